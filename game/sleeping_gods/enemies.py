"""Enemies are stray dreams, each a grid of squares to cover."""

from typing import Annotated

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.engine.content import Name, Note, Picture, load
from game.engine.requests import Cell
from game.engine.story import Id
from game.sleeping_gods.effects import Effects
from game.sleeping_gods.traits import Target

HEART, BANG, STAR, ABILITY, BLANK, GAP = SIGNS = ("H", "!", "*", "A", ".", "-")
SQUARE_NAMES = {HEART: "heart", BANG: "bang", STAR: "star", ABILITY: "ability", BLANK: "blank"}
MOST_ACROSS, MOST_DOWN = 5, 4


class Dream(Struct, frozen=True, kw_only=True):
    name: Name
    art: Picture
    note: Note = ""
    defense: Target
    attack: Annotated[int, Meta(ge=1, le=9)]
    ability: Effects | None = None  # at the end of a round, while an `A` is open
    grid: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_DOWN)]

    def __post_init__(self) -> None:
        signs = "".join(self.grid)
        if set(signs) - set(SIGNS):
            raise ValueError("a `grid` is written with `H`, `!`, `*`, `A`, `.` and `-`.")
        if len(set(map(len, self.grid))) > 1 or len(self.grid[0]) > MOST_ACROSS:
            raise ValueError(f"a `grid` needs rows of one length, up to {MOST_ACROSS} squares.")
        if HEART not in signs:
            raise ValueError("a `grid` needs at least one heart, `H`.")
        if (ABILITY in signs) != (self.ability is not None):
            raise ValueError("an `ability` and an `A` in the `grid` go together.")


@content_cache
def dreams() -> dict[str, Dream]:
    return load(content_path("sleeping_gods/enemies"), dict[Id, Dream])


@content_cache
def squares_of(kind: str) -> dict[Cell, str]:
    """Give each square's sign, by [across, down]."""
    rows = enumerate(dreams()[kind].grid)
    return {(x, y): sign for y, row in rows for x, sign in enumerate(row) if sign != GAP}
