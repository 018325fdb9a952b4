"""The table. It holds only what has been revealed; the rest stays in the scenario."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.dungeon_crawl.board import Board, Mapped, board_of
from game.engine.events import State
from game.engine.requests import Cell

MOST_PLAYERS = 4
STEPS = 6
PARTY_PAGE = "party"


class Hero(Struct, kw_only=True, omit_defaults=True):
    id: str
    seat: int
    name: str
    health: int
    full_health: int
    at: Cell | None = None  # None before the stairs, and when fallen
    spells: int = 0
    rages: int = 0
    has_life_potion: bool = True
    is_frightened: bool = False
    is_newly_hurt: bool = False  # since their own turn
    fell_at: Cell | None = None

    @property
    def square(self) -> Cell:
        """Where a hero who is on the board stands."""
        assert self.at is not None
        return self.at


class Monster(Struct, kw_only=True, omit_defaults=True):
    id: str
    kind: str
    name: str
    art: str
    health: int
    full_health: int
    at: Cell
    attack: int  # dice
    defense: int
    is_boss: bool = False
    has_terror: bool = False
    turns: int = 0  # begun so far


class Room(Struct, kw_only=True, omit_defaults=True):
    id: str  # its page
    letter: str
    is_corridor: bool = False
    searched_by: tuple[int, ...] = ()  # seats
    is_swept: bool = False  # a search succeeded, so no trap or door is still hidden
    is_looted: bool = False


class Furniture(Struct, frozen=True):
    art: str
    at: Cell  # the top left square
    size: tuple[int, int]


class Trap(Struct):
    at: Cell
    dice: int
    status: Literal["found", "sprung", "disarmed"] = "found"

    @property
    def is_spent(self) -> bool:
        return self.status != "found"


class Square(NamedTuple):
    at: Cell
    kind: Literal["wall", "floor", "stairs", "door-closed", "door-open"]
    room: str = ""  # the id, for floor and stairs


class CrawlState(State, Mapped, kw_only=True, omit_defaults=True):
    scenario: str
    rows: tuple[str, ...]  # the revealed map, in the signs of board.py
    stairs: Cell | None = None
    rooms: list[Room] = []
    furniture: list[Furniture] = []
    traps: list[Trap] = []
    heroes: list[Hero] = []
    monsters: list[Monster] = []  # the living, in the order they act
    potions: int = 0
    gold: int = 0
    round: int = 0
    turn: int | None = None  # a seat, or None while the monsters act
    acting_monster: str = ""
    steps_left: int = 0
    has_acted: bool = False

    @property
    def board(self) -> Board:
        return board_of(self.rows)

    @property
    def is_combat(self) -> bool:
        return bool(self.monsters)

    @property
    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.at is not None]

    @property
    def armed_traps(self) -> tuple[Cell, ...]:
        """List where traps have been found, and can still spring."""
        return tuple([trap.at for trap in self.traps if trap.status == "found"])

    def monster(self, monster_id: str) -> Monster:
        return next(monster for monster in self.monsters if monster.id == monster_id)

    def figure(self, figure_id: str) -> Hero | Monster:
        """Find a hero or a monster by its id."""
        hero = next((hero for hero in self.heroes if hero.id == figure_id), None)
        return hero or self.monster(figure_id)

    def room(self, room_id: str) -> Room:
        return next(room for room in self.rooms if room.id == room_id)

    def room_at(self, cell: Cell) -> Room | None:
        """Find the room of a floor square. A doorway has none."""
        letter = self.board.floor.get(cell)
        for room in self.rooms:
            if room.letter == letter:
                return room
        return None

    def trap_at(self, cell: Cell) -> Trap | None:
        return next((trap for trap in self.traps if trap.at == cell), None)

    def squares(self) -> list[Square]:
        """List every revealed square. Furniture stands on floor."""
        board, ids = self.board, {room.letter: room.id for room in self.rooms}
        return [
            *(Square(cell, "wall") for cell in board.walls),
            *(Square(cell, "door-closed") for cell in board.closed_doors),
            *(Square(cell, "door-open") for cell in board.open_doors),
            *(
                Square(cell, "stairs" if cell == self.stairs else "floor", ids[letter])
                for cell, letter in board.floor.items()
            ),
        ]
