"""The mobs' stat blocks."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.dot_dungeon.cast import DamageType, Small
from game.dot_dungeon.dice import MOST_SETS, Dice, Written, amount_in, dice_in, sets_in
from game.dot_dungeon.effects import Reward
from game.dot_dungeon.traits import STATUSES, VOCABULARIES
from game.engine.content import Name, Note, Picture, load, one_of
from game.engine.story import Id

MOST_PLAYERS = 5
MOST_IN_A_BAND = 14
RANDOM_STATUS = "random"
ByParty = Annotated[tuple[Small, ...], Meta(min_length=MOST_PLAYERS, max_length=MOST_PLAYERS)]


class Ability(StrEnum):
    AFFLICT = "afflict"
    SUMMON = "summon"
    SPLIT = "split"
    PACK = "pack"
    FLURRY = "flurry"
    BREATH = "breath"
    THORNS = "thorns"
    BURST = "burst"
    FLIGHT = "flight"
    SUNLIGHT = "sunlight"
    DARKNESS = "darkness"
    ABSORB = "absorb"
    ADVANTAGE = "advantage"


class Tougher(Struct, frozen=True):
    """On standard, more sets go in front of a mob's own."""

    dice: Written
    sets: ByParty
    bonus: Small = 0

    def __post_init__(self) -> None:
        dice_in(self.dice)


class Breed(Struct, frozen=True, kw_only=True):
    name: Name
    art: Picture
    dice: Annotated[tuple[Written, ...], Meta(min_length=1)]
    plural: Name | None = None
    text: Note = ""  # said on meeting it
    appearing: Written = "1"
    bonus: Small = 0
    init: Small = 4
    morale: Small = 0  # 0 is none: it never leaves, and won't talk
    immune: tuple[DamageType, ...] = ()
    weak: tuple[DamageType, ...] = ()
    abilities: tuple[Ability, ...] = ()
    afflicts: Annotated[str, one_of("affliction")] | None = None
    summons: Id = ""
    drop: Reward | None = None  # in place of loot rolls
    gift: Reward | None = None  # it is friendly, and gives this
    boss: bool = False
    no_challenge: bool = False
    no_fight: bool = False
    random_types: bool = False  # it rolls for one immunity and one weakness
    backup: Id = ""  # comes instead, on a 6
    standard: Tougher | None = None

    def __post_init__(self) -> None:
        if len(self.sets) > MOST_SETS:
            raise ValueError(f"it has {len(self.sets)} sets of dice; {MOST_SETS} is the most.")
        check_count(self.appearing)
        for ability, key in ((Ability.AFFLICT, "afflicts"), (Ability.SUMMON, "summons")):
            if (ability in self.abilities) != bool(getattr(self, key)):
                raise ValueError(f"the ability `{ability}` and the key `{key}` go together.")
        is_one_die = all(len(dice) == 1 for dice in self.sets)
        if Ability.ADVANTAGE in self.abilities and not is_one_die:
            raise ValueError("`advantage` is for sets of one die.")
        if Ability.SPLIT in self.abilities and not (is_one_die and len(self.sets) == 1):
            raise ValueError("`split` is for a mob of one die.")
        if self.no_fight and not self.gift:
            raise ValueError("a mob with `no-fight` needs a `gift`.")

    @property
    def sets(self) -> tuple[Dice, ...]:
        return tuple([dice for written in self.dice for dice in sets_in(written)])

    def sets_against(self, heroes: int, *, is_gentle: bool) -> tuple[Dice, ...]:
        if is_gentle or not self.standard:
            return self.sets
        return (dice_in(self.standard.dice),) * self.standard.sets[heroes - 1] + self.sets

    def extra_bonus(self, *, is_gentle: bool) -> int:
        return 0 if is_gentle or not self.standard else self.standard.bonus

    def name_for(self, count: int) -> str:
        return self.name if count == 1 else self.plural or self.name


def check_count(written: str) -> None:
    count = amount_in(written)
    if isinstance(count, int) and not 1 <= count <= MOST_IN_A_BAND:
        raise ValueError(f"1 to {MOST_IN_A_BAND} of a mob can appear, not {count}.")


@content_cache
def bestiary() -> dict[str, Breed]:
    words = {**VOCABULARIES, "affliction": (*STATUSES, RANDOM_STATUS)}
    return load(content_path("dot_dungeon/bestiary"), dict[Id, Breed], words)


@content_cache
def breed(kind: str) -> Breed:
    return bestiary()[kind]
