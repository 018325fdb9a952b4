"""What happens to one hero."""

from copy import deepcopy
from typing import Literal

from game.dot_dungeon.cast import cast, item
from game.dot_dungeon.state import RESPAWNS, Ally, DotState, Hero, Token
from game.dot_dungeon.traits import EXPERT, Stat, name_of, note_on
from game.engine.events import Event
from game.engine.words import Words, phrase


class Gathered(Event, frozen=True):
    reveals = True
    heroes: tuple[Hero, ...]
    is_gentle: bool

    def apply(self, state: DotState) -> None:
        state.heroes, state.is_gentle = deepcopy(list(self.heroes)), self.is_gentle


class HeroEvent(Event, frozen=True):
    seat: int

    def apply(self, state: DotState) -> None:
        self.change(state.heroes[self.seat])

    def change(self, hero: Hero) -> None:
        """Write the new values onto the hero."""

    def line(self, state: DotState, key: str, /, **blanks: Words | int) -> Words:
        return phrase(f"log.{key}", name=state.heroes[self.seat].name, **blanks)


class Named(HeroEvent, frozen=True):
    name: str

    def change(self, hero: Hero) -> None:
        hero.name = self.name


class SignChosen(HeroEvent, frozen=True):
    sign: str

    def change(self, hero: Hero) -> None:
        hero.sign = self.sign

    def describe(self, state: DotState) -> Words:
        return self.line(state, "sign", sign=cast().signs[self.sign].name)


class DicePlaced(HeroEvent, frozen=True):
    dice: tuple[tuple[Stat, int], ...]  # all that are on the sheet

    def change(self, hero: Hero) -> None:
        hero.dice = dict(self.dice)


class SkillLearned(HeroEvent, frozen=True):
    skill: str
    level: int

    def change(self, hero: Hero) -> None:
        hero.skills[self.skill] = self.level

    def describe(self, state: DotState) -> Words:
        key = "expert" if self.level == EXPERT else "trained"
        return self.line(state, key, skill=name_of("skill", self.skill), n=self.level)


class RoleChosen(HeroEvent, frozen=True):
    role: str

    def change(self, hero: Hero) -> None:
        hero.role = self.role


class RoleFound(HeroEvent, frozen=True):
    role: str

    def change(self, hero: Hero) -> None:
        hero.found_roles.append(self.role)

    def describe(self, state: DotState) -> Words:
        role, note = name_of("role", self.role), note_on("role", self.role)
        return self.line(state, "role-found", role=role, note=note)


class AspectChosen(HeroEvent, frozen=True):
    aspect: str

    def change(self, hero: Hero) -> None:
        hero.aspect = self.aspect


class ItemGained(HeroEvent, frozen=True):
    item: str
    giver: int | None = None

    def change(self, hero: Hero) -> None:
        hero.items.append(self.item)

    def describe(self, state: DotState) -> Words:
        return self.line(state, "item.gained", item=item(self.item).name)


class ItemLost(HeroEvent, frozen=True):
    item: str
    why: Literal["used", "dropped", "paid", "given", "traded"]

    def change(self, hero: Hero) -> None:
        hero.items.remove(self.item)
        if hero.weapon not in hero.items:
            hero.weapon = ""

    def describe(self, state: DotState) -> Words:
        return self.line(state, f"item.{self.why}", item=item(self.item).name)


class Wielded(HeroEvent, frozen=True):
    weapon: str

    def change(self, hero: Hero) -> None:
        hero.weapon = self.weapon


class SpellCast(HeroEvent, frozen=True):
    tome: str

    def describe(self, state: DotState) -> Words:
        return self.line(state, "cast", spell=item(self.tome).name)


class Respawned(HeroEvent, frozen=True):
    left: int

    def change(self, hero: Hero) -> None:
        hero.respawns, hero.statuses = self.left, {}

    def describe(self, state: DotState) -> Words:
        return self.line(state, "respawned", n=self.left)


class RespawnsCleared(Event, frozen=True):
    def apply(self, state: DotState) -> None:
        for hero in state.heroes:
            hero.respawns = RESPAWNS

    def describe(self, state: DotState) -> Words:
        return phrase("log.respawns-cleared", n=RESPAWNS)


class StatusGained(HeroEvent, frozen=True):
    status: str
    cause: str = ""

    def change(self, hero: Hero) -> None:
        hero.statuses[self.status] = self.cause

    def describe(self, state: DotState) -> Words:
        status, note = name_of("status", self.status), note_on("status", self.status)
        return self.line(state, "status.gained", status=status, note=note)


class StatusEnded(HeroEvent, frozen=True):
    status: str

    def change(self, hero: Hero) -> None:
        del hero.statuses[self.status]

    def describe(self, state: DotState) -> Words:
        return self.line(state, "status.ended", status=name_of("status", self.status))


class BoonSet(HeroEvent, frozen=True):
    sides: int  # 0 once it is spent

    def change(self, hero: Hero) -> None:
        hero.boon = self.sides

    def describe(self, state: DotState) -> Words:
        return self.line(state, "boon" if self.sides else "boon-spent", sides=self.sides)


class TokenSet(HeroEvent, frozen=True):
    token: Token
    is_on: bool = True

    def change(self, hero: Hero) -> None:
        hero.tokens = [it for it in hero.tokens if it != self.token] + [self.token] * self.is_on


class FoilInserted(HeroEvent, frozen=True):
    foil: str

    def change(self, hero: Hero) -> None:
        hero.foils.append(self.foil)


class AllySet(HeroEvent, frozen=True):
    ally: Ally | None

    def change(self, hero: Hero) -> None:
        hero.ally = self.ally


class RiderChosen(HeroEvent, frozen=True):
    def apply(self, state: DotState) -> None:
        state.rider = self.seat
