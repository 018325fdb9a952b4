"""Read a scenario's YAML file. A broken one is refused with its file, line and cause."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Annotated, NoReturn

from msgspec import Meta, Struct

from game.dungeon_crawl.cast import Count, MonsterKind, cast
from game.dungeon_crawl.map_reading import EXTRAS, FURNITURE, SECRET_DOOR, TRAP, Map, spell
from game.dungeon_crawl.scenario import INN, Lair, RoomPlan, Scenario, Story
from game.dungeon_crawl.state import Furniture
from game.engine.content import MAX_PROBLEMS, Note, Picture, Title, load
from game.engine.errors import BadFile, quoted, suggest
from game.engine.locating import place_of
from game.engine.requests import Cell
from game.engine.words import blanks_in

Pair = Annotated[tuple[Count, ...], Meta(min_length=2, max_length=2)]
MOST_MONSTERS = 80
_NUMBERED = re.compile(r"(.*)-[0-9]+")


class _Piece(Struct):
    art: Picture
    at: Pair
    size: Pair = (1, 1)


class _File(Struct):
    title: Title
    note: Note
    intro: Story
    won: Story
    lost: Story
    map: str
    rooms: dict[str, RoomPlan]
    furniture: tuple[_Piece, ...] = ()
    monsters: dict[str, MonsterKind] = {}
    won_scenery: Picture = INN
    lost_scenery: Picture = "scenery/crawl-lost"


def read_scenario(path: Path, taken_pages: Collection[str] = ()) -> Scenario:
    """Raises BadFile. No room's id may be among `taken_pages`."""
    return _Reader(path).read(taken_pages)


def check_shape(path: Path) -> None:
    """Check as much of a scenario as needs no monsters. Raises BadFile."""
    load(path, _File)


def monster_problems(kinds: Mapping[str, MonsterKind]) -> Iterator[tuple[str, str]]:
    """Find the monsters that can't be told from another figure, each with the cause."""
    heroes = {match[1] if (match := _NUMBERED.fullmatch(it)) else it for it in cast().heroes}
    owners: dict[str, str] = {}
    for kind, monster in kinds.items():
        if kind in heroes or _NUMBERED.fullmatch(kind):
            yield kind, f"a monster's id can't be a hero's or end in a number, as `{kind}` does."
        if (rival := owners.setdefault(monster.sign, kind)) != kind:
            yield (
                kind,
                f"`{rival}` has the sign `{monster.sign}` too; give `{kind}` another `sign`.",
            )


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = load(path, _File)
        self._kinds = cast().monsters | self._file.monsters
        self._problems: list[str] = []

    def read(self, taken_pages: Collection[str]) -> Scenario:
        file = self._file
        kinds_by_sign = {monster.sign: kind for kind, monster in self._kinds.items()}
        for kind, cause in monster_problems(self._kinds):
            self._note(cause, "monsters", kind)
        self._check_rooms(taken_pages)
        self._check_texts()
        plan = Map(file.map, file.rooms, kinds_by_sign, self._refuse_row)
        for letter in file.rooms:
            if letter not in plan.floor.values():
                cause = f"room `{letter}` is not on the map; draw it, or write `{letter}: remove`."
                self._note(cause, "rooms", letter)
        self._raise_problems()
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
            endings={"won": file.won_scenery, "lost": file.lost_scenery},
        )

    def _note(self, cause: str, *keys: str | int, below: int = 0) -> None:
        if len(self._problems) < MAX_PROBLEMS:
            self._problems.append(f"{place_of(self._path, *keys, below=below)}: {cause}")

    def _raise_problems(self) -> None:
        if self._problems:
            raise BadFile("\n".join(self._problems))

    def _refuse(self, cause: str, *keys: str | int, below: int = 0) -> NoReturn:
        """Stop at a problem that would only cause others."""
        self._note(cause, *keys, below=below)
        raise BadFile("\n".join(self._problems))

    def _refuse_row(self, row: int | None, cause: str) -> NoReturn:
        self._refuse(cause, "map", below=0 if row is None else row + 1)

    def _check_rooms(self, taken_pages: Collection[str]) -> None:
        taken, rooms = set(taken_pages), self._file.rooms
        for letter, room in rooms.items():
            if not re.fullmatch("[a-z]", letter):
                self._refuse("a room's key should be one small letter.", "rooms", letter)
            if room.id in taken or not 0 < len(room.id) <= 60:
                state = "is already in use" if room.id in taken else "won't do"
                cause = f"the id {quoted(room.id)} {state}; pick another, or leave the line out."
                self._note(cause, "rooms", letter, "id")
            taken.add(room.id)
            if room.extras and room.extras not in self._kinds:
                hint = suggest(room.extras, self._kinds)
                cause = f"unknown monster {quoted(room.extras)}; {hint}"
                self._note(cause, "rooms", letter, "extras")
            if room.is_corridor and room.treasure:
                self._note("a corridor can't hold treasure.", "rooms", letter, "treasure")
        if not any(room.treasure and room.treasure.prize for room in rooms.values()):
            self._note("no room's treasure has a `prize`, so nobody can win.", "rooms")

    def _check_texts(self) -> None:
        """These join the game's other texts, but nothing would fill a blank in them."""
        texts: dict[tuple[str, ...], str] = {
            ("title",): self._file.title,
            ("note",): self._file.note,
        }
        for letter, room in self._file.rooms.items():
            texts |= {("rooms", letter, "title"): room.title, ("rooms", letter, "help"): room.help}
        for keys, text in texts.items():
            if blanks_in(text):
                self._note("this text has no blanks; take out the `{ }`.", *keys)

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
        if len(lairs) > MOST_MONSTERS:
            self._refuse(f"a map can hold {MOST_MONSTERS} monsters, not {len(lairs)}.", "map")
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
