"""Avatars, signs, and everything that fills a slot: gear, foils and tomes."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.dot_dungeon.traits import VOCABULARIES
from game.engine.content import Name, Note, Picture, load, one_of
from game.engine.story import Id

BLANK_FIGURE = "blank"  # to draw on; it is never dealt

Small = Annotated[int, Meta(ge=0, le=20)]
Price = Annotated[int, Meta(ge=0, le=999)]
Skill = Annotated[str, one_of("skill")]
DamageType = Annotated[str, one_of("damage type")]


class Use(StrEnum):
    """What an item does. `amount` is a die's sides, or a plain number, as each says."""

    WEAPON = "weapon"  # attacks with `skill` and `type`, adding `amount`
    SHIELD = "shield"
    HELMET = "helmet"
    TOOL = "tool"  # adds `amount` to `skill`
    BAG = "bag"  # `amount` more slots
    ROD = "rod"  # fishes, `amount` steps up the chain
    PENDANT = "pendant"  # `amount` Sync each morning
    LOCKPICK = "lockpick"  # only a story's `pay` spends it
    LUCKY = "lucky"
    REVIVE = "revive"
    OMEGA = "omega"  # at 0 Sync, go to `amount`
    FIRE = "fire"  # before a fight: adds `amount` to attacks
    IMBUE = "imbue"  # before a fight: attacks are of `type`
    HEAL = "heal"  # by a die
    BUFF = "buff"  # a die as a boon for everyone
    CURE = "cure"
    CURE_ALL = "cure-all"
    HOME = "home"
    PORTAL = "portal"
    CELLAR = "cellar"
    HEAD_START = "head-start"
    ESCAPE = "escape"
    BOMB = "bomb"  # up to `amount` d4 sets, and with 20 all of them
    SMITE = "smite"  # one set of one die, up to `amount` sides
    POLYMORPH = "polymorph"
    OBLITERATE = "obliterate"
    METEOR = "meteor"
    BUBBLE = "bubble"
    TENDRIL = "tendril"  # holds a type that strikes with up to `amount` sides
    SONG = "song"
    DISGUISE = "disguise"
    VANISH = "vanish"  # `amount` heroes
    MIMIC = "mimic"
    SUMMON = "summon"  # calls `ally`


class Kind(StrEnum):
    GEAR = "gear"
    FOIL = "foil"
    TOME = "tome"


class Item(Struct, frozen=True, kw_only=True):
    name: Name
    art: Picture
    use: Use
    note: Note = ""
    kind: Kind = Kind.GEAR
    price: Price = 0  # at camp; 0 is not for sale
    cost: Price = 0  # in Bytes, to cast it
    amount: Small = 0
    skill: Skill | None = None
    type: DamageType | None = None
    needs_training: bool = False  # in its `skill`
    sold_in: Id = ""  # the only weather that it is sold in
    ally: Id = ""

    @property
    def is_ranged(self) -> bool:
        return self.skill == "accuracy"


class Sheet(Struct, frozen=True):
    """What a figure starts with as a ready-made hero."""

    best: tuple[Annotated[str, one_of("stat")], ...] = ()  # these take the largest dice, in order
    job: Skill = "melee"
    role: Annotated[str, one_of("role")] = "dps"
    weapon: Id = ""
    sign: Id = ""


class Figure(Struct, frozen=True):
    name: Name
    art: Picture
    sheet: Sheet = Sheet()


class Sign(Struct, frozen=True):
    name: Name
    art: Picture
    note: Note = ""
    items: Annotated[tuple[Id, ...], Meta(max_length=5)] = ()
    bytes: Small = 0


class Cast(Struct, frozen=True):
    figures: dict[Id, Figure]
    signs: dict[Id, Sign]
    starting_weapons: tuple[Id, ...]
    items: dict[Id, Item]


@content_cache
def cast() -> Cast:
    return load(content_path("dot_dungeon/cast"), Cast, VOCABULARIES)


@content_cache
def items_called(word: str) -> frozenset[str]:
    """Find the items that have this id, or this use."""
    return frozenset(key for key, it in cast().items.items() if word in (key, it.use))


@content_cache
def item(item_id: str) -> Item:
    return cast().items[item_id]
