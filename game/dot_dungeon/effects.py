"""What a paragraph, a table's row or a beaten mob can do to the party."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.dot_dungeon.cast import Price, Small
from game.dot_dungeon.dice import Written, amount_in, dice_in
from game.engine import story
from game.engine.content import one_of
from game.engine.story import Id

COUNTERS = ("bytes", "supplies", "materials")
Few = Annotated[int, Meta(ge=0, le=5)]
Status = Annotated[str, one_of("status")]


class Reward(story.Effects, frozen=True, kw_only=True):
    """Each `Written` amount is a number or dice."""

    bytes: Written = ""
    supplies: Written = ""
    materials: Written = ""
    per_hero: bool = False  # those three are for each hero
    sync: Written = ""
    rest_dice: Few = 0
    moves: Annotated[int, Meta(ge=-9, le=3)] = 0  # hex moves today
    items: Annotated[tuple[Id, ...], Meta(max_length=5)] = ()
    foils: Few = 0  # random ones
    packs: Few = 0  # of foils
    spells: Few = 0  # random ones
    boon: Written = ""  # a die, for one hero
    role: Annotated[str, one_of("found role")] | None = None
    status: Status | None = None  # for one hero, unless they pass Tilt
    everyone: bool = False  # the boon and the status are for each hero
    cure: bool = False
    clear_respawns: bool = False

    def __post_init__(self) -> None:
        for amount in (self.bytes, self.supplies, self.materials, self.sync):
            amount_in(amount)
        if self.boon and len(dice_in(self.boon)) > 1:
            raise ValueError("a boon is one die, such as `d8`.")


class Prize(Reward, frozen=True, kw_only=True):
    loot: Few = 0  # rolls on that table
    chests: Few = 0


class Rite(StrEnum):
    """Something that heroes do in turn, by rules of its own."""

    SIGN = "sign"
    DICE = "dice"
    JOB = "job"
    WEAPON = "weapon"
    ROLE = "role"
    AVATAR = "avatar"
    SKILL = "skill"
    ASPECT = "aspect"
    EXPERTISE = "expertise"
    RIDER = "rider"  # one hero carries a helper, for +2 Melee
    FISH = "fish"


class Effects(Prize, frozen=True, kw_only=True):
    ask: Annotated[tuple[Rite, ...], Meta(max_length=5)] = ()
    meet: Id = ""  # a mob: a friendly one, or one that wants a fight
    encounter: bool = False  # one from this terrain's table
    waystation: bool = False  # this hex becomes one
    seal: bool = False  # and this hex's dungeon is done
    move: Id = ""  # to `island` or `world`, once the reading stops


class Pay(Struct, frozen=True, kw_only=True):
    bytes: Price = 0
    supplies: Price = 0
    materials: Price = 0
    moves: Small = 0
    item: Id = ""
