"""What happens to a fight and its mobs."""

from typing import Literal

from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.state import Band, DotState, Fight, Mob
from game.dot_dungeon.traits import LASTING_STATUSES
from game.engine.events import Event
from game.engine.words import Words, phrase

Outcome = Literal["won", "fled", "routed"]  # routed: everyone respawned, or time ran out


class FightBegan(Event, frozen=True):
    has_chandelier: bool

    def apply(self, state: DotState) -> None:
        state.fight = Fight(has_chandelier=self.has_chandelier)


class FightEvent(Event, frozen=True):
    def apply(self, state: DotState) -> None:
        assert state.fight is not None
        self.change(state.fight)

    def change(self, fight: Fight) -> None:
        """Write the new values into the fight."""


class BandChanged(FightEvent, frozen=True):
    band: Band

    def change(self, fight: Fight) -> None:
        fight.bands[self.band.kind] = self.band


class MobsJoined(FightEvent, frozen=True):
    mobs: tuple[Mob, ...]  # of one type
    how: Literal["start", "summoned", "split"]
    parent: int | None = None  # the mob that they split from

    def change(self, fight: Fight) -> None:
        fight.mobs |= {mob.id: mob for mob in self.mobs}

    def describe(self, state: DotState) -> Words:
        count = len(self.mobs)
        name = breed(self.mobs[0].kind).name_for(count)
        return phrase(f"log.joined.{self.how}", mob=name, n=count)


class SetKnockedOff(FightEvent, frozen=True):
    mob: Mob  # as it is afterward; with no sets left, it pops
    seat: int
    is_splitting: bool = False

    def change(self, fight: Fight) -> None:
        if self.mob.sets:
            fight.mobs[self.mob.id] = self.mob
        else:
            del fight.mobs[self.mob.id]

    def describe(self, state: DotState) -> Words:
        mob = self.mob
        return phrase(
            "log.knocked" if mob.sets else "log.wobbled" if self.is_splitting else "log.popped",
            mob=breed(mob.kind).name,
            dice=spell_dice(mob.beaten[-1]),
            n=len(mob.sets),
        )


class MobsLeft(FightEvent, frozen=True):
    kind: str
    ids: tuple[int, ...]
    why: Literal["morale", "parley", "boss"]

    def change(self, fight: Fight) -> None:
        for mob_id in self.ids:
            del fight.mobs[mob_id]

    def describe(self, state: DotState) -> Words:
        count = len(self.ids)
        return phrase(f"log.left.{self.why}", mob=breed(self.kind).name_for(count), n=count)


class GrudgeSet(Event, frozen=True):
    kind: str
    is_on: bool

    def apply(self, state: DotState) -> None:
        state.grudges = [it for it in state.grudges if it != self.kind] + [self.kind] * self.is_on


class OrderSet(FightEvent, frozen=True):
    early: tuple[int, ...]

    def change(self, fight: Fight) -> None:
        fight.early = self.early


class RoundBegan(FightEvent, frozen=True):
    round: int

    def change(self, fight: Fight) -> None:
        fight.round, fight.has_friend_helped = self.round, False

    def describe(self, state: DotState) -> Words:
        return phrase("log.round", n=self.round)


class TurnBegan(FightEvent, frozen=True):
    seat: int | None
    striker: str = ""

    def change(self, fight: Fight) -> None:
        fight.turn, fight.striker = self.seat, self.striker


class FriendHelped(FightEvent, frozen=True):
    def change(self, fight: Fight) -> None:
        fight.has_friend_helped = True


class ChandelierTried(FightEvent, frozen=True):
    has_fallen: bool

    def change(self, fight: Fight) -> None:
        fight.has_chandelier = False


class Attacked(FightEvent, frozen=True):
    """A hero, or their ally, goes for a mob. The contest follows."""

    seat: int
    mob: int
    is_ally: bool = False


class Struck(FightEvent, frozen=True):
    """A type of mob lands a strike. What it costs follows."""

    kind: str
    seat: int
    rolled: int


class Shrugged(Event, frozen=True):
    """Some or all of a hit is stopped."""

    seat: int
    amount: int
    by: Literal["defense", "tank", "helmet", "foil"]

    def describe(self, state: DotState) -> Words:
        return phrase(f"log.shrugged.{self.by}", name=state.name_of(self.seat), n=self.amount)


class FightEnded(Event, frozen=True):
    outcome: Outcome

    def apply(self, state: DotState) -> None:
        state.fight = None
        for hero in state.heroes:
            hero.tokens, hero.foils, hero.ally = [], [], None
            hero.statuses = {it: "" for it in hero.statuses if it in LASTING_STATUSES}
