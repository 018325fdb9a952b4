"""Read a scenario's YAML file. A broken one is refused with its file, line and cause."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, NoReturn

from msgspec import Meta, Struct

from game.dungeon_crawl.cast import Count, MonsterKind, cast
from game.dungeon_crawl.map_reading import EXTRAS, FURNITURE, SECRET_DOOR, TRAP, Map, spell
from game.dungeon_crawl.scenario import Lair, RoomPlan, Scenario, Story
from game.dungeon_crawl.state import Furniture
from game.engine.content import Picture, load, place_of
from game.engine.errors import BadFile, quoted, suggest
from game.engine.requests import Cell

Pair = Annotated[tuple[Count, ...], Meta(min_length=2, max_length=2)]
_ID = re.compile(r"[a-z]+(-[a-z]+)*")


class _Piece(Struct):
    art: Picture
    at: Pair
    size: Pair = (1, 1)


class _File(Struct):
    title: str
    note: str
    intro: Story
    won: Story
    lost: Story
    map: str
    rooms: dict[str, RoomPlan]
    furniture: tuple[_Piece, ...] = ()
    monsters: dict[str, MonsterKind] = {}


def read_scenario(path: Path, taken_pages: Collection[str] = ()) -> Scenario:
    """Raises BadFile. No room's id may be among `taken_pages`."""
    return _Reader(path).read(taken_pages)


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = load(path, _File)
        self._kinds = cast().monsters | self._file.monsters

    def read(self, taken_pages: Collection[str]) -> Scenario:
        file, kinds_by_sign = self._file, self._kinds_by_sign()
        self._check_rooms(taken_pages)
        plan = Map(file.map, file.rooms, kinds_by_sign, self._refuse_row)
        for letter in file.rooms:
            if letter not in plan.floor.values():
                self._refuse(f"room `{letter}` is not on the map.", "rooms", letter)
        return Scenario(
            id=self._path.stem,
            title=file.title,
            note=file.note,
            intro=file.intro,
            won=file.won,
            lost=file.lost,
            rows=plan.rows,
            rooms=file.rooms,
            kinds=self._kinds,
            floor=plan.floor,
            doors=plan.doors,
            secret_doors=frozenset(plan.marked(SECRET_DOOR)),
            stairs=plan.stairs,
            starts=plan.starts,
            traps={cell: self._trap_dice(plan, cell) for cell in plan.marked(TRAP)},
            lairs=self._lairs(plan, kinds_by_sign),
            furniture=self._furniture(plan),
        )

    def _refuse(self, cause: str, *keys: str | int, below: int = 0) -> NoReturn:
        raise BadFile(f"{place_of(self._path, *keys, below=below)}: {cause}")

    def _refuse_row(self, row: int | None, cause: str) -> NoReturn:
        self._refuse(cause, "map", below=0 if row is None else row + 1)

    def _kinds_by_sign(self) -> dict[str, str]:
        kinds: dict[str, str] = {}
        for kind, monster in self._kinds.items():
            if not _ID.fullmatch(kind) or kind in cast().heroes:
                cause = f"{quoted(kind)} can't be a monster's id; use small letters, and no hero's."
                self._refuse(cause, "monsters", kind)
            if rival := kinds.get(monster.sign):
                self._refuse(f"`{rival}` has the sign `{monster.sign}` too.", "monsters", kind)
            kinds[monster.sign] = kind
        return kinds

    def _check_rooms(self, taken_pages: Collection[str]) -> None:
        taken, rooms = set(taken_pages), self._file.rooms
        for letter, room in rooms.items():
            if not re.fullmatch("[a-z]", letter):
                self._refuse("a room's key should be one small letter.", "rooms", letter)
            if not _ID.fullmatch(room.id):
                self._refuse("an id should be small letters and hyphens.", "rooms", letter, "id")
            if room.id in taken:
                self._refuse(f"the id `{room.id}` is already in use.", "rooms", letter, "id")
            taken.add(room.id)
            if room.extras and room.extras not in self._kinds:
                hint = suggest(room.extras, self._kinds)
                cause = f"unknown monster {quoted(room.extras)}; {hint}"
                self._refuse(cause, "rooms", letter, "extras")
            if room.is_corridor and room.treasure:
                self._refuse("a corridor can't hold treasure.", "rooms", letter, "treasure")
        if not any(room.treasure and room.treasure.prize for room in rooms.values()):
            self._refuse("no room's treasure has a `prize`, so nobody can win.", "rooms")

    def _trap_dice(self, plan: Map, cell: Cell) -> int:
        letter = plan.floor[cell]
        cause = f"the trap at {{at}} needs `trap-dice` in room `{letter}`."
        return self._file.rooms[letter].trap_dice or plan.refuse_at(cell, cause)

    def _lairs(self, plan: Map, kinds_by_sign: dict[str, str]) -> tuple[Lair, ...]:
        lairs: list[Lair] = []
        for cell in plan.marked({*kinds_by_sign, *EXTRAS}):
            sign, letter = plan.signs[cell], plan.floor[cell]
            kind = kinds_by_sign.get(sign) or self._file.rooms[letter].extras
            if not kind:
                plan.refuse_at(cell, f"the `{sign}` at {{at}} needs `extras` in room `{letter}`.")
            if self._kinds[kind].is_boss and any(lair.kind == kind for lair in lairs):
                plan.refuse_at(cell, f"there is a second `{kind}` at {{at}}; a boss appears once.")
            lairs.append(Lair(cell, kind, int(sign) if sign in EXTRAS else 1))
        return tuple(lairs)

    def _furniture(self, plan: Map) -> tuple[Furniture, ...]:
        pieces, uncovered = [], plan.marked(FURNITURE)
        for index, piece in enumerate(self._file.furniture):
            (left, top), (width, height) = piece.at, piece.size
            if not width * height:
                self._refuse("a `size` should be at least [1, 1].", "furniture", index)
            for cell in ((left + x, top + y) for y in range(height) for x in range(width)):
                if cell not in uncovered:
                    cause = f"this covers {spell(cell)}, which is not a free `{FURNITURE}`."
                    self._refuse(cause, "furniture", index)
                uncovered.remove(cell)
            pieces.append(Furniture(piece.art, (left, top), (width, height)))
        if uncovered:
            plan.refuse_at(uncovered[0], "nothing in `furniture` covers the `=` at {at}.")
        return tuple(pieces)
