"""What happens to the crew, and to the players' command and ability cards."""

from typing import ClassVar

from game.engine.events import Event
from game.engine.words import Phrase, Words, phrase
from game.sleeping_gods.captions import spell_level
from game.sleeping_gods.cast import ability_deck, every_card, source_of
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.traits import Status, name_of


def card_name(card: int) -> Phrase:
    return phrase("ability-card", skill=name_of(ability_deck()[card].skill))


class HealthChanged(Event, frozen=True):
    crew: str
    by: int
    why: Status | None = None

    def apply(self, state: GodsState) -> None:
        state.crew[self.crew].damage -= self.by

    def describe(self, state: GodsState) -> Words:
        sailor = state.crew[self.crew]
        key = "log.healed" if self.by > 0 else "log.hurt" if sailor.health else "log.down"
        line = phrase(key, name=sailor.name, n=abs(self.by), now=sailor.health)
        return phrase("log.because", why=name_of(self.why), line=line) if self.why else line


class FatigueChanged(Event, frozen=True):
    crew: str
    by: int

    def apply(self, state: GodsState) -> None:
        state.crew[self.crew].fatigue += self.by

    def describe(self, state: GodsState) -> Words:
        sailor, key = state.crew[self.crew], "log.tired" if self.by > 0 else "log.rested"
        return phrase(key, name=sailor.name, n=abs(self.by), now=sailor.fatigue)


class StatusSet(Event, frozen=True):
    crew: str
    status: Status
    is_on: bool

    def apply(self, state: GodsState) -> None:
        statuses = state.crew[self.crew].statuses
        (statuses.append if self.is_on else statuses.remove)(self.status)

    def describe(self, state: GodsState) -> Words:
        key = "log.status" if self.is_on else "log.cured"
        return phrase(key, name=state.crew[self.crew].name, status=name_of(self.status))


class LevelGained(Event, frozen=True):
    crew: str

    def apply(self, state: GodsState) -> None:
        state.crew[self.crew].level += 1

    def describe(self, state: GodsState) -> Words:
        sailor = state.crew[self.crew]
        return phrase(
            "log.level", name=sailor.name, n=sailor.level, does=spell_level(self.crew, sailor.level)
        )


class WeaponHanded(Event, frozen=True):
    weapon: str
    giver: str
    taker: str

    def apply(self, state: GodsState) -> None:
        state.crew[self.giver].weapons.remove(self.weapon)
        state.crew[self.taker].weapons.append(self.weapon)

    def describe(self, state: GodsState) -> Words:
        card = every_card()[self.weapon].name
        return phrase("log.armed", name=state.crew[self.taker].name, card=card)


class CommandChanged(Event, frozen=True):
    """Command comes from the supply, or goes back to it."""

    seat: int
    by: int

    def apply(self, state: GodsState) -> None:
        state.players[self.seat].command += self.by

    def describe(self, state: GodsState) -> Words:
        key = "log.command" if self.by > 0 else "log.command-paid"
        now = state.players[self.seat].command
        return phrase(key, name=state.name_of(self.seat), n=abs(self.by), now=now)


class Activated(Event, frozen=True):
    """Command is put on an ability, a card or a totem."""

    source: str
    seat: int
    cost: int

    def apply(self, state: GodsState) -> None:
        state.players[self.seat].command -= self.cost
        state.spent[self.source] = self.cost

    def describe(self, state: GodsState) -> Words:
        source = source_of(self.source).name
        name, now = state.name_of(self.seat), state.players[self.seat].command
        return phrase("log.activated", name=name, n=self.cost, source=source, now=now)


class Cleared(Event, frozen=True):
    source: str
    left: int  # command on it

    def apply(self, state: GodsState) -> None:
        state.spent[self.source] = self.left
        if not self.left:
            del state.spent[self.source]

    def describe(self, state: GodsState) -> Words:
        key = "log.half-cleared" if self.left else "log.cleared"
        return phrase(key, source=source_of(self.source).name, n=self.left)


class CardDrawn(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    card: int

    def apply(self, state: GodsState) -> None:
        state.players[self.seat].hand.append(self.card)

    def describe(self, state: GodsState) -> Words:
        return phrase("log.drew", name=state.name_of(self.seat), card=card_name(self.card))


class CardDiscarded(Event, frozen=True):
    seat: int
    card: int

    def apply(self, state: GodsState) -> None:
        state.players[self.seat].hand.remove(self.card)
        state.discards.append(self.card)

    def describe(self, state: GodsState) -> Words:
        return phrase("log.discarded", name=state.name_of(self.seat), card=card_name(self.card))


class CardHeldUp(Event, frozen=True):
    card: int | None

    def apply(self, state: GodsState) -> None:
        state.equipping = self.card


class CardEquipped(Event, frozen=True):
    seat: int
    card: int
    crew: str
    replaced: int | None = None

    def apply(self, state: GodsState) -> None:
        state.players[self.seat].hand.remove(self.card)
        state.crew[self.crew].equipped.append(self.card)
        if self.replaced is not None:
            state.crew[self.crew].equipped.remove(self.replaced)
            state.discards.append(self.replaced)

    def describe(self, state: GodsState) -> Words:
        skill = name_of(ability_deck()[self.card].skill)
        return phrase("log.equipped", name=state.crew[self.crew].name, skill=skill)


class Reshuffled(Event, frozen=True):
    def apply(self, state: GodsState) -> None:
        state.discards = []

    def describe(self, state: GodsState) -> Words:
        return phrase("log.reshuffled")
