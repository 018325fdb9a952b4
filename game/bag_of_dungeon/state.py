"""The table. Only `hidden` and `whispers` are kept from the players."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.bag_of_dungeon.cast import RING, HeroKind, Use, item, kind_of
from game.bag_of_dungeon.floor import Floor
from game.bag_of_dungeon.tiles import Monster, Tile
from game.engine.events import State
from game.engine.requests import Cell

MOST_PLAYERS = 4
LIVES = 3
PACK_SIZE = 4
LAST_ROUND = {"table": 60, "postal": 30}
COUNTDOWN = 10  # the last rounds are counted down
POSTAL_AP_COST = 2
LIFE_POINTS, RING_POINTS = 10, 25


class Hero(Struct, kw_only=True, omit_defaults=True):
    id: str
    seat: int
    name: str
    health: int
    full_health: int
    lives: int = LIVES
    ap: int = 0
    debt: int = 0  # AP borrowed from the next turn
    start: Cell = (0, 0)
    at: Cell | None = None  # None once out of lives, or escaped
    came_from: Cell | None = None
    worn: list[str] = []
    pack: list[str] = []  # oldest first
    fresh: list[str] = []  # drawn this postal turn, so not yet of any use
    has_ring: bool = False
    slain: list[str] = []
    has_escaped: bool = False
    has_drunk: bool = False  # at the pool
    has_healed: bool = False  # this turn
    is_spent: bool = False  # their next turn went on helping
    is_smoky: bool = False  # the next escape is free
    brew: int = 0  # added to combat for this fight

    @property
    def kind(self) -> HeroKind:
        return kind_of(self.id)

    @property
    def cell(self) -> Cell:
        """Where a hero who is in the dungeon stands."""
        assert self.at is not None
        return self.at

    @property
    def belongings(self) -> list[str]:
        return [*self.worn, *self.pack, *self.fresh, *[RING] * self.has_ring]

    def wearing(self, slot: Use) -> str | None:
        for worn in self.worn:
            if item(worn).use is slot:
                return worn
        return None

    def packed(self, use: Use) -> str | None:
        return next((packed for packed in self.pack if item(packed).use is use), None)


class Fight(Struct, kw_only=True, omit_defaults=True):
    at: Cell
    lair: Cell  # the monster's own tile; not `at` if it has charged
    fighter: int
    helpers: list[int] = []  # in the order they would take over
    bystanders: list[int] = []  # those drawn in by a shot, who may spend no AP


class Whisper(Struct, frozen=True):
    sender: int
    seat: int
    text: str


class BagState(State, kw_only=True, omit_defaults=True, dict=True):
    mode: Literal["table", "postal"]
    is_gentle: bool = False
    has_betrayal: bool = False
    heroes: list[Hero] = []
    tiles: list[Tile] = []  # face up, in the order they came out
    held_tile: Tile | None = None  # drawn, and waiting to be laid
    tiles_left: int = 0  # in the bag, or still hidden
    tile_bag: list[str] = []  # bags have no order: each draw asks the seed
    item_bag: list[str] = []
    monster_bag: list[str] = []
    used_items: list[str] = []
    round: int = 0  # the postal game calls it the turn
    order: list[int] = []  # of play, this round
    waiting: list[int] = []  # the seats yet to go this round
    turn: int | None = None  # the seat whose go it is
    fight: Fight | None = None
    is_ring_in_play: bool = False
    ring_left_in: int = 0  # the round in which it was carried out
    is_dragon_slain: bool = False
    sealed: list[int] = []  # the seats whose orders are in
    press: dict[int, str] = {}  # from the last postal turn, by seat
    hidden: list[Tile] = []
    whispers: list[Whisper] = []

    @property
    def floor(self) -> Floor:
        """How the face-up tiles join. It is worked out once, and kept up as tiles are added."""
        floor: Floor | None = self.__dict__.get("floor")
        if floor is None:
            floor = self.__dict__["floor"] = Floor(self.tiles)
        elif len(floor.tiles) < len(self.tiles):
            for tile in self.tiles[len(floor.tiles) :]:
                floor.add(tile)
        return floor

    def __copy__(self) -> "BagState":
        """A shallow copy has the same tiles, so it can have the same floor."""
        twin = replace(self)
        twin.__dict__["floor"] = self.floor
        return twin

    def tile(self, cell: Cell) -> Tile:
        return self.floor.tiles[cell]

    @property
    def is_postal(self) -> bool:
        return self.mode == "postal"

    @property
    def tiles_out(self) -> int:
        return sum([tile.kind != "start" for tile in self.tiles])

    @property
    def rounds_left(self) -> int:
        """How many rounds there are still to get the Ring out, this one included."""
        return LAST_ROUND[self.mode] - self.round + 1

    @property
    def inside(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.at is not None]

    @property
    def may_betray(self) -> bool:
        return self.has_betrayal and self.is_ring_in_play

    @property
    def foe(self) -> Monster | None:
        """The monster that is being fought."""
        return self.tile(self.fight.lair).monster if self.fight else None

    def hero(self, hero_id: str) -> Hero:
        return next(hero for hero in self.heroes if hero.id == hero_id)

    def heroes_at(self, cell: Cell) -> list[Hero]:
        return [hero for hero in self.heroes if hero.at == cell]

    def first_tile(self, kind: str) -> Tile | None:
        return next((tile for tile in self.tiles if tile.kind == kind), None)
