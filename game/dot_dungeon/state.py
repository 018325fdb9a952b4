"""The table. Nothing on it is hidden: what is still to come has not been rolled yet."""

from typing import Literal

from msgspec import Struct

from game.dot_dungeon.atlas import DUNGEON, Place, RegionName, places
from game.dot_dungeon.bestiary import Ability, Breed, breed
from game.dot_dungeon.cast import Use, item, items_called
from game.dot_dungeon.dice import Dice
from game.dot_dungeon.tables import Room, tables
from game.dot_dungeon.traits import Stat
from game.engine.events import State
from game.engine.requests import Cell

FULL_SYNC = 100
RESPAWNS = 3
SLOTS = 10
MOVES_A_DAY = 3
SEALS_TO_WIN = 3
CHALLENGE_LENGTH = 3  # wins, or losses

Counter = Literal["bytes", "supplies", "materials", "rest_dice", "seals", "moves"]
Mood = Literal["angry", "wary", "calm", "curious", "kind", "friendly"]
# What a hero has done or is doing in this fight. `blocked` is the Tank's, once a fight.
Token = Literal["out", "aiming", "defending", "blocked", "idea", "aspect"]


class Ally(Struct, frozen=True):
    kind: str  # a mob, or blank for a copy of its owner
    sets: tuple[Dice, ...]


class Hero(Struct, kw_only=True, omit_defaults=True):
    seat: int
    figure: str
    name: str
    whim: int = 0  # a number dealt with the hero, from which a bot takes its tastes
    sign: str = ""
    dice: dict[Stat, int] = {}
    skills: dict[str, int] = {}  # what each adds; the first is the pretend job's
    role: str = ""
    found_roles: list[str] = []
    aspect: str = ""
    items: list[str] = []
    weapon: str = ""  # one of the items, or bare hands
    respawns: int = RESPAWNS  # left
    statuses: dict[str, str] = {}  # each with the mob that caused it, if one did
    boon: int = 0  # a die's sides
    tokens: list[Token] = []
    foils: list[str] = []  # on the weapon for this fight
    ally: Ally | None = None

    @property
    def slots(self) -> int:
        return SLOTS + sum([item(bag).amount for bag in self.bags])

    @property
    def bags(self) -> list[str]:
        """One of each kind adds slots, and fills none."""
        return [held for held in dict.fromkeys(self.items) if item(held).use is Use.BAG]

    @property
    def free_slots(self) -> int:
        return self.slots - len(self.items) + len(self.bags)

    def holding(self, use: Use) -> str | None:
        for held in self.items:
            if item(held).use is use:
                return held
        return None


class Mob(Struct, frozen=True):
    id: int
    kind: str
    sets: tuple[Dice, ...]  # the current one first
    beaten: tuple[Dice, ...] = ()  # knocked off already


class Band(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What all mobs of one type share in a fight."""

    kind: str
    bonus: int = 0
    immune: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    is_boss: bool = False
    is_disarmed: bool = False
    is_held: bool = False
    misses: int = 0  # turns
    has_parleyed: bool = False
    has_absorbed: bool = False  # a spell, for a d10 in its next contest

    @property
    def breed(self) -> Breed:
        return breed(self.kind)

    def can(self, ability: Ability) -> bool:
        return not self.is_held and ability in breed(self.kind).abilities


class Fight(Struct, kw_only=True, omit_defaults=True):
    mobs: dict[int, Mob] = {}
    bands: dict[str, Band] = {}
    has_chandelier: bool = False
    round: int = 0  # 0 until initiative is rolled
    early: tuple[int, ...] = ()  # the seats that beat the mobs' initiative
    turn: int | None = None  # the seat that acts
    striker: str = ""  # the type of mob that does
    has_friend_helped: bool = False  # this round

    def of_kind(self, kind: str) -> list[Mob]:
        return [mob for mob in self.mobs.values() if mob.kind == kind]

    @property
    def standing(self) -> list[Band]:
        kinds = {mob.kind for mob in self.mobs.values()}
        return [band for band in self.bands.values() if band.kind in kinds]


class Meeting(Struct, frozen=True):
    kind: str
    count: int
    mood: Mood


class Challenge(Struct, frozen=True):
    kind: str
    wins: int = 0
    losses: int = 0
    last_stat: Stat | None = None


class Hex(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A hex of the open world."""

    cell: Cell
    terrain: str
    place: str
    is_waystation: bool = False
    has_dungeon: bool = False  # one whose guardian still stands
    depth: int = 0  # rooms entered
    room: Room = Room.ENTRANCE
    left_at: str = ""  # the paragraph that the party left the dungeon from

    @property
    def had_dungeon(self) -> bool:
        return self.has_dungeon or self.depth > 0


class Sky(Struct, frozen=True, kw_only=True, omit_defaults=True):
    sun: str = ""
    weather: str = ""
    is_eclipse: bool = False
    swoop: str = ""  # the place that the dragon dives on today


class DotState(State, kw_only=True, omit_defaults=True):
    mode: Literal["island", "tutorial"]
    is_gentle: bool = False
    heroes: list[Hero] = []
    sync: int = FULL_SYNC
    bytes: int = 0
    supplies: int = 0
    materials: int = 0
    rest_dice: int = 0
    seals: int = 0
    rider: int | None = None  # the seat that carries Tinnitus
    region: RegionName = "tutorial"
    cell: Cell = (0, 0)
    came_from: Cell | None = None
    checkpoint: Cell | None = None
    visited: list[Cell] = []  # in this region
    hexes: list[Hex] = []
    at: str = ""  # the paragraph whose choices are on offer; blank before the game begins
    reading: str = ""  # the paragraph whose title, scene and figure are on show
    day: int = 0
    moves: int = 0  # hex moves left today
    wanderings: int = 0  # room moves and retried fights today
    sky: Sky = Sky()
    is_camping: bool = False
    keywords: list[str] = []
    done: list[str] = []  # what happens once a game
    done_today: list[str] = []
    done_here: list[str] = []  # since arriving on this page
    grudges: list[str] = []  # mobs that ran away, and come back cross
    meeting: Meeting | None = None
    challenge: Challenge | None = None
    fight: Fight | None = None

    @property
    def place(self) -> Place:
        return places()[self.page]

    @property
    def last_day(self) -> int:
        summer = tables().days_of_summer
        return summer.gentle if self.is_gentle else summer.standard

    @property
    def present(self) -> list[Hero]:
        """Everyone, but for those who have respawned out of this fight."""
        return [hero for hero in self.heroes if "out" not in hero.tokens]

    @property
    def is_delving(self) -> bool:
        return self.page == DUNGEON

    @property
    def is_indoors(self) -> bool:
        """Whether the party is in a dungeon, or in the middle of something, and so can't camp."""
        return self.region == "tutorial" or self.is_delving or self.at != self.page

    def hex_at(self, cell: Cell) -> Hex | None:
        for charted in reversed(self.hexes):
            if charted.cell == cell:
                return charted
        return None

    def has(self, word: str) -> bool:
        """Whether the party has a keyword, an item, or an item with this use."""
        if word in self.keywords or word == f"mode-{self.mode}":
            return True
        wanted = items_called(word)
        return bool(wanted) and any(it in wanted for hero in self.heroes for it in hero.items)

    def local(self, deed: str) -> str:
        """Name a deed as done in this very hex or dungeon room, as open-world places repeat."""
        if self.region != "world":
            return deed
        here = self.hex_at(self.cell) if self.is_delving else None
        return f"{deed}@{self.cell[0]},{self.cell[1]}" + (f",{here.depth}" if here else "")
