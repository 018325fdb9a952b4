"""Branching stories as data: paragraphs, the choices between them, and how they are read.

A game adds its own effects, tests and fights by subclassing `Effects` and `Choice`.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Annotated, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct

from game.engine.content import Note, Picture, Title, spelled
from game.engine.requests import Asking, Step
from game.engine.spelling import as_id

Id = Annotated[str, spelled(as_id)]  # of a paragraph, a choice or a keyword
Label = Annotated[str, Meta(min_length=1, max_length=40)]
Prose = Annotated[str, Meta(max_length=600)]
Has = Callable[[str], bool]


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"


class Gate(Struct, frozen=True, kw_only=True):
    needs: tuple[Id, ...] = ()
    lacks: tuple[Id, ...] = ()

    def has_needs(self, has: Has) -> bool:
        return all(map(has, self.needs))

    def is_shut(self, has: Has) -> bool:
        return any(map(has, self.lacks))

    def is_open(self, has: Has) -> bool:
        return self.has_needs(has) and not self.is_shut(has)


class Redirect(Gate, frozen=True, kw_only=True):
    goto: Id


class Effects(Struct, frozen=True, kw_only=True):
    gain: tuple[Id, ...] = ()
    lose: tuple[Id, ...] = ()


class Choice(Gate, frozen=True, kw_only=True):
    label: Label
    id: Id = ""  # its number in the list, if blank
    note: Note = ""
    art: Picture | None = None
    locked: Note = ""  # said while its `needs` are unmet; with none, it is hidden until then
    once: bool = False  # gone after it succeeds
    goto: Id = ""
    pass_: Id = ""
    fail: Id = ""

    @property
    def is_trial(self) -> bool:
        """Whether it has a test or a fight."""
        return False

    @property
    def may_fail(self) -> bool:
        """Whether it has a test."""
        return False

    def __post_init__(self) -> None:
        if self.is_trial and (self.goto or not self.pass_):
            raise ValueError("a choice with a `test` or a `fight` needs `pass`, and no `goto`.")
        if not self.is_trial and (self.pass_ or not self.goto):
            raise ValueError("a choice needs `goto`, or else a `test` or a `fight` with `pass`.")
        if self.may_fail != bool(self.fail):
            raise ValueError("a choice with a `test` needs `fail`, and no other choice has one.")


C = TypeVar("C", bound=Choice)
E = TypeVar("E", bound=Effects)


class Paragraph(Struct, Generic[C, E], frozen=True, kw_only=True):
    redirect: tuple[Redirect, ...] = ()
    text: Prose = ""
    effects: E | None = None
    choices: Annotated[tuple[C, ...], Meta(max_length=6)] = ()
    goto: Id = ""
    ending: Ending | None = None
    title: Title | None = None
    scene: Picture | None = None
    figure: Picture | None = None

    def __post_init__(self) -> None:
        if sum(map(bool, (self.choices, self.goto, self.ending))) > 1:
            raise ValueError("a paragraph has only one of `choices`, `goto` and `ending`.")
        if len(self.choices_by_id) < len(self.choices):
            raise ValueError("two of this paragraph's choices have the same `id`.")

    @property
    def choices_by_id(self) -> dict[str, C]:
        return {choice.id or str(n): choice for n, choice in enumerate(self.choices, 1)}


P = TypeVar("P", bound=Paragraph)  # type: ignore[type-arg]


class Stop(NamedTuple, Generic[P]):
    """Where reading stopped: at choices, at an ending, or at nothing, which leads back."""

    id: str
    paragraph: P


def read_on(
    book: Mapping[str, P], start: str, has: Has, tell: Callable[[str, P], Step]
) -> Asking[Stop[P]]:
    """Read from `start`. `tell` gives a paragraph's text and plays its effects."""
    while True:
        paragraph = book[start]
        if turn := next((it for it in paragraph.redirect if it.is_open(has)), None):
            start = turn.goto
            continue
        yield from tell(start, paragraph)
        if not paragraph.goto:
            return Stop(start, paragraph)
        start = paragraph.goto
