"""A scenario: the whole dungeon, hidden things included. Views take only its looks from it."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.dungeon_crawl.board import Mapped
from game.dungeon_crawl.cast import Amount, Count, Dice, MonsterKind
from game.dungeon_crawl.state import Furniture
from game.engine.content import Picture, Title, spelled
from game.engine.requests import Cell
from game.engine.spelling import slug

Story = Annotated[tuple[str, ...], Meta(min_length=1, max_length=20)]
Id = Annotated[str, spelled(slug)]

INN = "scenery/crawl-won"  # it has a shield to hang any prize on
INN_SHIELD = 215, 96, 130, 130


class Treasure(Struct, frozen=True):
    story: str = ""
    potions: Amount = 0
    gold: Count = 0
    prize: Picture | None = None  # finding it wins the game


class RoomPlan(Struct, frozen=True):
    id: Id  # its page
    title: Title
    story: Story
    help: str = ""
    is_corridor: bool = False
    trap_dice: Dice | None = None
    extras: Id = ""  # the kind of monster on its digits
    treasure: Treasure | None = None
    # The rest is only for looks.
    scenery: Picture = "scenery/crawl-hallway"
    floor: Picture | None = None
    litter: Picture | None = None  # on some squares of the floor
    hanging: Picture | None = None  # on the north wall
    # Saves name the pictures of monsters and furniture, so a new look for one goes here.
    costumes: dict[Picture, Picture] = {}


class Lair(NamedTuple):
    """Where a monster waits, if the party has at least this many heroes."""

    at: Cell
    kind: str
    least_heroes: int


@dataclass(frozen=True)
class Scenario(Mapped):
    id: str
    title: str
    note: str
    intro: Story
    won: Story
    lost: Story
    rows: tuple[str, ...]  # the map as written
    rooms: dict[str, RoomPlan]  # by letter
    kinds: dict[str, MonsterKind]
    floor: dict[Cell, str]  # each square's room letter, under furniture too
    doors: dict[Cell, tuple[str, str]]  # the letters of the rooms joined, secret doors included
    secret_doors: frozenset[Cell]
    stairs: Cell
    starts: tuple[Cell, ...]  # by seat
    traps: dict[Cell, int]  # the dice of each
    lairs: tuple[Lair, ...]  # in reading order
    furniture: tuple[Furniture, ...]
    endings: dict[str, str]  # the scenery for each result

    @property
    def first_room(self) -> RoomPlan:
        return self.rooms[self.floor[self.stairs]]

    @property
    def prizes(self) -> list[str]:
        treasures = (room.treasure for room in self.rooms.values())
        return [it.prize for it in treasures if it and it.prize]

    def picture_of_furniture(self, piece: Furniture) -> str:
        return self._in_costume(piece.art, piece.at)

    def picture_of_monster(self, kind: str, art: str) -> str:
        lair = next((it for it in self.lairs if it.kind == kind), None)
        return self._in_costume(art, lair.at) if lair else art

    def kind_in_costume(self, kind: str) -> MonsterKind:
        monster = self.kinds[kind]
        return replace(monster, art=self.picture_of_monster(kind, monster.art))

    def _in_costume(self, art: str, at: Cell) -> str:
        return self.rooms[self.floor[at]].costumes.get(art, art)

    def lairs_in(self, letter: str, heroes: int) -> list[Lair]:
        return [
            lair
            for lair in self.lairs
            if self.floor[lair.at] == letter and lair.least_heroes <= heroes
        ]
