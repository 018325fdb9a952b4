"""The three regions' places, and the paragraphs that tell of them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.dot_dungeon.bestiary import ByParty, check_count
from game.dot_dungeon.dice import Dice, Written, dice_in
from game.dot_dungeon.effects import Effects, Pay
from game.dot_dungeon.traits import VOCABULARIES
from game.engine import story
from game.engine.content import Note, Picture, Title, load, one_of, spelled
from game.engine.requests import Cell
from game.engine.spelling import as_id
from game.engine.story import Gate, Id

RegionName = Literal["tutorial", "island", "world"]
REGIONS: tuple[RegionName, ...] = ("tutorial", "island", "world")

# Places and paragraphs that the rules turn to.
WAYSTATION, DUNGEON = "waystation", "dungeon"
EMPTY_ROOM, HALL, TREASURE, GUARDIAN = (
    f"{DUNGEON}.{room}" for room in ("empty", "hall", "treasure", "guardian")
)
FERRY = "hex-6"
OUT_OF_SYNC, SUMMER_OVER = "ending.sync", "ending.summer"

# Keywords that the rules act on. The rules also give `mode-tutorial` or `mode-island`.
FRIEND = "crustwarrior"  # adds a d4 to one roll a check or round
DISCOUNT = "discount"
LOREMASTER = "loremaster"  # labels the island's map, and adds 1 to Lore
RIDER = "tinnitus"  # the hero who carries him adds 2 to Melee
DRAGON_BEATEN = "dragon-beaten"
GUIDED = "guided"  # the next new hex has a dungeon
HEAD_START = "pool-cast"  # the next Challenge starts with one win
RULE_KEYWORDS = (FRIEND, DISCOUNT, LOREMASTER, RIDER, DRAGON_BEATEN, GUIDED, HEAD_START)

Troop = Annotated[str, spelled(lambda text: " ".join(text.casefold().split()))]


def troop_in(written: str) -> tuple[str, str]:
    """Read `2d6 goblin` as a count and a mob. With no count, the bestiary's holds."""
    count, _, kind = written.partition(" ")
    if kind and (count[0].isdigit() or count[1:].isdigit()):
        return count, as_id(kind)
    return "", as_id(written)


def map_number(place_id: str) -> str:
    """The rules speak of rooms and island hexes by the number in their ids, if they have one."""
    number = place_id.rpartition("-")[2]
    return number if number.isdigit() else ""


class Choice(story.Choice, frozen=True, kw_only=True):
    pay: Pay | None = None
    daily: bool = False  # it comes back each morning
    test: dict[Annotated[str, one_of("tested skill")], Written] = {}
    safe: bool = False  # losing the test costs no Sync
    each: bool = False  # every hero takes the test alone
    fight: Annotated[tuple[Troop, ...], Meta(max_length=3)] = ()
    standard_count: ByParty | None = None  # of the first mob, on standard
    ambush: bool = False  # the mobs act first
    chandelier: bool = False
    head_start: Id = ""  # with this keyword, its Challenge starts with one win

    @property
    def is_trial(self) -> bool:
        return bool(self.test or self.fight)

    @property
    def may_fail(self) -> bool:
        return bool(self.test)

    @property
    def against(self) -> Dice:
        return dice_in(next(iter(self.test.values())))

    def __post_init__(self) -> None:
        if self.test and self.fight:
            raise ValueError("a choice has a `test` or a `fight`, not both.")
        if len(set(map(dice_in, self.test.values()))) > 1:
            raise ValueError("each skill of a `test` should face the same dice.")
        troops = [troop_in(written) for written in self.fight]
        for count in [*(it for it, _ in troops if it), *map(str, self.standard_count or ())]:
            check_count(count)
        if len({kind for _, kind in troops}) < len(troops):
            raise ValueError("a `fight` lists each mob once; write `2 goblin` for two.")
        super().__post_init__()


class Paragraph(story.Paragraph[Choice, Effects], frozen=True, kw_only=True):
    must: bool = False  # the party can't leave until one of its choices is made


class Local(Gate, frozen=True, kw_only=True):
    """Someone who stands in a place's picture."""

    art: Picture


class Place(Struct, frozen=True, kw_only=True):
    """The paragraph with its id holds its standing choices, and is read on coming back."""

    title: Title
    scene: Picture
    tile: Picture | None = None  # on the map
    at: Annotated[tuple[Annotated[int, Meta(ge=-9, le=9)], ...], Meta(max_length=2)] = ()
    first: Id = ""  # the paragraph for the first visit
    if_ready: Id = ""  # read next, in the starting room, to a party that has no heroes to make
    help: Id = ""  # its key in rules.yaml, if not its region's
    locals: tuple[Local, ...] = ()
    doors: tuple[Id, ...] = ()  # a room's ways on; each works both ways
    needs: tuple[Id, ...] = ()  # to come in
    locked: Note = ""  # said until then; with none, it is off the map until then
    no_ideas: bool = False
    checkpoint: bool = False
    dungeon: bool = False  # an open-world feature that always has one
    supplies: Annotated[int, Meta(ge=0, le=3)] = 1  # a hero, to come in
    loot: Annotated[int, Meta(ge=1, le=3)] = 1  # rolls for each mob

    @property
    def cell(self) -> Cell:
        return self.at[0], self.at[1]


class Region(Struct, frozen=True):
    start: Id
    places: dict[Id, Place]
    paragraphs: dict[Id, Paragraph]


@content_cache
def region(name: RegionName) -> Region:
    return load(content_path(f"dot_dungeon/{name}"), Region, VOCABULARIES)


@content_cache
def places() -> dict[str, Place]:
    return {key: it for name in REGIONS for key, it in region(name).places.items()}


@content_cache
def book() -> dict[str, Paragraph]:
    return {key: it for name in REGIONS for key, it in region(name).paragraphs.items()}


@content_cache
def choices_at(paragraph_id: str) -> dict[str, Choice]:
    return book()[paragraph_id].choices_by_id


@content_cache
def places_by_cell(name: RegionName) -> dict[Cell, str]:
    """Map the tutorial or the island. The open world has no fixed map."""
    return {it.cell: key for key, it in region(name).places.items() if it.at}


@content_cache
def doors_of(room: str) -> tuple[str, ...]:
    rooms = region("tutorial").places
    return (*(key for key, it in rooms.items() if room in it.doors), *rooms[room].doors)
