"""The heroes, monsters, items and tiles, as the YAML describes them, and every text."""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.engine.content import (
    Name,
    Note,
    Picture,
    load,
    load_game_texts,
    one_of,
    spelled,
)
from game.engine.locating import keys_of
from game.engine.words import Texts

Amount = Annotated[int, Meta(ge=0, le=99)]
Health = Annotated[int, Meta(ge=1, le=99)]
Dice = Annotated[int, Meta(ge=1, le=8)]

# A letter for each tile's shape.
Shapes = Annotated[str, spelled(lambda letters: "".join(letters.upper().split()))]

RING, DRAGON = "ring", "red-dragon"
SIDES = 6


class HeroCard(Struct, frozen=True):
    name: Name
    kind: Annotated[str, one_of("kind")]
    art: Picture


class HeroKind(Struct, frozen=True):
    title: Name
    skill: Name
    note: Note
    health: Health
    ap: Annotated[int, Meta(ge=3, le=12)]
    combat: Amount
    tie_damage: Amount = 0
    ignores_rocks: bool = False
    always_disarms: bool = False
    bow_bonus: Amount = 0
    can_heal: bool = False
    rage_bonus: Amount = 0
    rages_at: Amount = 0  # this health or less
    is_nimble: bool = False  # unhurt by spikes and escapes
    extra_items: Annotated[int, Meta(ge=0, le=3)] = 0


class MonsterKind(Struct, frozen=True):
    name: Name
    art: Picture
    entrance: Annotated[str, Meta(min_length=1, max_length=200)]
    health: Health
    dice: Dice
    bonus: Amount = 0


class Fury(Struct, frozen=True):
    pair: Amount
    party: Amount  # of three or four
    postal: Amount
    sturdy_solo: Amount
    frail_solo: Amount
    sturdy_health: Health


class Use(Enum):
    WEAPON = "weapon"
    SHIELD = "shield"
    ARMOR = "armor"
    BOOTS = "boots"
    SHOT = "shot"
    HEAL = "heal"
    BREW = "brew"
    SMOKE = "smoke"
    HOME = "home"
    REVIVE = "revive"
    CHARM = "charm"
    PRIZE = "prize"


SLOTS = (Use.WEAPON, Use.SHIELD, Use.ARMOR, Use.BOOTS)
USED_BY_HAND = (Use.HEAL, Use.BREW, Use.SMOKE, Use.HOME)


class Item(Struct, frozen=True):
    name: Name
    note: Note
    art: Picture
    use: Use
    copies: Amount = 1
    ap: Annotated[int, Meta(ge=0, le=12)] = 0  # what using it costs
    amount: Amount = 0  # healed, or added to AP, combat or a shot
    combat: Amount = 0
    against_dragon: Amount = 0
    needs_both_hands: bool = False
    block: Amount = 0
    range: Annotated[int, Meta(ge=0, le=12)] = 0
    dice: Annotated[int, Meta(ge=0, le=8)] = 0
    is_bow: bool = False  # any other shot is used up
    has_blast: bool = False

    @property
    def is_worn(self) -> bool:
        return self.use in SLOTS


class Cast(Struct, frozen=True):
    heroes: dict[str, HeroCard]
    kinds: dict[str, HeroKind]
    monsters: dict[str, MonsterKind]
    fury: Fury
    items: dict[str, Item]  # with the Ring, which has no copy in the bag
    tiles: dict[str, Shapes]  # by kind


@content_cache
def cast() -> Cast:
    path = content_path("bag_of_dungeon/cast")
    return load(path, Cast, {"kind": dict.fromkeys(keys_of(path, "kinds"))})


def kind_of(hero_id: str) -> HeroKind:
    everyone = cast()
    return everyone.kinds[everyone.heroes[hero_id].kind]


def item(item_id: str) -> Item:
    return cast().items[item_id]


@content_cache
def texts() -> Texts:
    return load_game_texts("bag_of_dungeon", "story", "rules", "orders", "status")
