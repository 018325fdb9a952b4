"""Everything on the table. The order of the face-down rats is not here, so no view can show it."""

from msgspec import Struct

from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Stat
from game.engine.events import State
from game.engine.requests import Cell
from game.engine.words import Words

MARKS = ("A1", "A2", "A3", "A4", "A5", "B1", "B2", "B3", "B4", "B5")
LOWEST_STAT = 2
MOST_PLAYERS = 6
BUNNY_HEARTS = 6
SKELETON_BOXES = 6
QUIRK_TABLES = ("looks", "habits")
MAGIC_TABLE = "magic"  # after the prologue, it may replace one of the others
NO_TABLE = "neither"


def creature_subject(creature_id: str) -> str:
    """Name one of the prologue's creatures as something to draw on."""
    return f"creature:{creature_id}"


def creature_of(subject: str) -> str | None:
    """Give the id of the creature that a subject names, if it names one."""
    kind, _, creature_id = subject.partition(":")
    return creature_id if kind == "creature" else None


class Hero(Struct, kw_only=True, omit_defaults=True):
    seat: int
    figure: str
    name: str
    smarts: int
    strength: int
    sanity: int
    health: int
    full_health: int  # with `full_armor`, how many tabs the card had, torn or not
    armor: int = 0
    full_armor: int = 0
    pet: str = ""
    pet_tabs: int = 0
    gold: int = 0
    items: list[str] = []
    on_head: str = ""  # an item that has been glued there
    quirks: list[str] = []
    befell: list[str] = []  # doodle ids

    @property
    def is_ghost(self) -> bool:
        return self.health == 0

    @property
    def tabs(self) -> int:
        return self.armor + self.pet_tabs + self.health

    def stat(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value

    def first_of(self, *items: str) -> str | None:
        """Find the first of these items that the hero has."""
        return next((item for item in items if item in self.items), None)


class RatCard(Struct, omit_defaults=True):
    rat: str = ""  # blank while face down
    is_faced: bool = False
    is_beaten: bool = False


class Shop(Struct):
    stock: dict[str, int | None]  # None never runs out


class BunnyFight(Struct):
    hearts: list[int]  # by seat


class Race(Struct):
    side: str
    spiders: list[Cell]
    climbers: dict[int, Cell] = {}  # by seat
    winners: list[int] = []


class SkullGame(Struct):
    holder: int
    time_boxes: int
    time: int = 0
    skeletons: int = 0
    catcher: int | None = None


class Dragon(Struct):
    hearts: int
    full_hearts: int
    is_sapphire: bool
    is_distracted: bool = False


class CloudState(State, kw_only=True, omit_defaults=True):
    heroes: list[Hero] = []
    marks: list[str] = []
    creatures: dict[int, str] = {}  # claimed in the prologue, by seat
    magic_replaces: str = ""  # a quirk table
    weapon: str = "sword"
    guest: str = ""  # the picture of someone met on this page
    spotlight: int | None = None  # the seat that the picture is about, if only one
    round: int = 0
    rounds: int = 0  # how many the contest on the table may last
    # At most one of these is laid out at a time.
    rats: list[RatCard] | None = None
    shop: Shop | None = None
    bunnies: BunnyFight | None = None
    race: Race | None = None
    skull: SkullGame | None = None
    dragon: Dragon | None = None

    def name_of_subject(self, subject: str) -> Words:
        if creature_id := creature_of(subject):
            return content().prologue.creatures[creature_id].name
        return super().name_of_subject(subject)
