"""A hero's postal orders. Encoded as JSON, these types are the grammar of an orders file."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct, field

from game.bag_of_dungeon.tiles import Direction

MOST_STEPS, MOST_NESTING, MOST_LETTERS = 40, 3, 500
ANYONE = "anyone"

Way = tuple[Direction, ...]  # from where the hero stands; an empty one is here


class Span(Struct, frozen=True, omit_defaults=True):
    min: int | None = None
    max: int | None = None

    def holds(self, number: int) -> bool:
        return (self.min is None or self.min <= number) and (self.max is None or number <= self.max)


class Sighting(Struct, frozen=True):
    who: str  # a hero's id, or ANYONE
    at: Way


class Facts(Struct, frozen=True, omit_defaults=True):
    """All that are given must hold."""

    health: Span | None = None
    ap: Span | None = None
    monster_health: Span | None = None
    alone: bool | None = None
    ring: bool | None = None
    has: str | None = None
    caller: str | None = None
    monster_at: Way | None = None
    hero_at: Sighting | None = None
    collected: Sighting | None = None
    not_: Facts | bool | None = field(default=None, name="not")
    any: tuple[Facts | bool, ...] | None = None


Condition = Facts | bool


class Deed(Struct, frozen=True, omit_defaults=True):
    """One step. It has one verb; `to`, `with`, `then` and `else` only go with theirs."""

    equip: str | None = None
    unequip: str | None = None
    drop: str | None = None
    take: str | None = None
    give: str | None = None
    to: str | None = None
    move: Way | None = None
    use: str | None = None
    shoot: Direction | None = None
    with_: str | None = field(default=None, name="with")
    disarm: Direction | None = None
    heal: str | None = None
    attack: str | None = None
    if_: Facts | bool | None = field(default=None, name="if")
    then: tuple[Deed | Literal["drink", "leave"], ...] | None = None
    else_: tuple[Deed | Literal["drink", "leave"], ...] | None = field(default=None, name="else")

    @property
    def is_gear(self) -> bool:
        return bool(self.equip or self.unequip or self.drop or self.take or self.give)


Action = Deed | Literal["drink", "leave"]


class Call(Struct, frozen=True, omit_defaults=True):
    who: str
    if_: Condition = field(default=True, name="if")


class Reflex(Struct, frozen=True, omit_defaults=True):
    """Something to do before a round. It has one of the three verbs."""

    if_: Condition = field(default=True, name="if")
    escape: Literal["north", "east", "south", "west", "back"] | None = None
    use: str | None = None
    heal: str | None = None


class Combat(Struct, frozen=True, omit_defaults=True):
    weapon: str | None = None
    tag: tuple[Call, ...] = ()
    rounds: tuple[Reflex, ...] = ()
    loot: Literal["split", "keep"] = "split"


class Plan(Struct, frozen=True, omit_defaults=True):
    hero: str | None = None
    turn: int | None = None
    inventory: tuple[Deed, ...] = ()
    actions: tuple[Action, ...] = ()
    combat: Combat = Combat()
    accept_tag: Condition = False
    allow_bomb: Condition = False
    press: str = ""
    whisper: dict[str, str] = {}
