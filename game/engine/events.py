"""What happened. Events are the only way state changes, so a view can follow by applying them."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from typing import Any, ClassVar, Literal

from msgspec import Struct

from game.engine.requests import Choose, Faces, Option, Roll
from game.engine.words import Words, phrase

Result = Literal["won", "lost"]
USUAL_SIDES = 6


class State(Struct, kw_only=True, omit_defaults=True):
    """What every game's state has. Omitting defaults keeps old saves valid as fields are added."""

    page: str
    result: Result | None = None

    def name_of(self, seat: int | None) -> Words:
        """Name a seat after its hero, in a state that has `heroes`, or else by its number."""
        if seat is None:
            return phrase("common.team")
        # Not a field here: it would come first in every save, and change their hashes.
        heroes = getattr(self, "heroes", ())
        return heroes[seat].name if seat < len(heroes) else phrase("common.seat", number=seat + 1)

    def name_of_subject(self, subject: str) -> Words:
        """Name what is drawn on, which may not be the artist's own hero."""
        return self.name_of(int(subject.removeprefix("hero:")))


class Event(Struct, frozen=True):
    reveals: ClassVar[bool] = False  # shows something hidden, so undo can't go back past it
    is_secret: ClassVar[bool] = False  # changes only what is hidden, so no view is told of it
    opens_chapter: ClassVar[bool] = False  # the log from here on is what a report covers

    def apply(self, state: Any) -> None:
        """Write the new values into a state or a view of it."""

    def describe(self, state: Any) -> Words | None:
        """Give the line for the log, after `apply`."""
        return None


Emit = Callable[[Event], None]


class Said(Event, frozen=True):
    """Narration. A remark is a passing line; anything else waits to be read."""

    words: Words
    is_remark: bool = False

    def describe(self, state: State) -> Words:
        return self.words


class Chose(Event, frozen=True):
    request: Choose
    option: Option

    def describe(self, state: State) -> Words:
        return phrase("log.chose", name=state.name_of(self.request.seat), label=self.option.label)


class Rolled(Event, frozen=True):
    request: Roll
    faces: Faces

    def describe(self, state: State) -> Words:
        need = self.request.need
        name = self.request.roller or state.name_of(self.request.seat)
        if need and need.is_per_die:
            dice = ", ".join(map(str, self.faces))
            return phrase("log.successes", name=name, dice=dice, n=need.successes(self.faces))
        rolled = phrase("log.rolled", name=name, dice=spell_roll(self.request, self.faces))
        if need is None:
            return rolled
        return phrase(
            "log.made-it" if need.is_met_by(self.faces) else "log.missed",
            rolled=rolled,
            need=need.wording,
        )


class PageTurned(Event, frozen=True):
    page: str

    def apply(self, state: State) -> None:
        state.page = self.page


class Invited(Event, frozen=True):
    """The player at `seat` may draw on `subject`. The first sticker is the ready-made one."""

    seat: int
    subject: str
    prompt: Words
    stickers: tuple[str, ...]


class Ended(Event, frozen=True):
    result: Result

    def apply(self, state: State) -> None:
        state.result = self.result


def spell_roll(request: Roll, faces: Faces) -> Words:
    """Write out the sum, such as `(3 + 3) × 2 + 5 (+2) = 19`, naming any unusual dice."""
    result = ", ".join(map(str, faces)) if request.counts_each else _spell_sum(request, faces)
    if set(request.dice) == {USUAL_SIDES} and not request.is_hosted:
        return result
    groups = [(sides, len(list(run))) for sides, run in groupby(request.dice)]
    dice = " + ".join(f"{count if count > 1 else ''}d{sides}" for sides, count in groups)
    return phrase("log.named-dice", dice=dice, result=result)


def _spell_sum(request: Roll, faces: Faces) -> Words:
    total, bonus = request.total(faces), f" ({request.bonus:+})" if request.bonus else ""
    if request.drops_lower:
        rest = "".join(f" + {face}" for face in faces[2:]) + bonus
        rest += f" = {total}" if rest else ""
        return phrase("log.higher-die", kept=max(faces[:2]), dropped=min(faces[:2]), rest=rest)
    if total == sum(faces):
        return spell_faces(faces)
    terms = list(map(str, faces))
    if total != sum(faces) + request.bonus:
        terms[:2] = [f"({faces[0]} + {faces[1]}) × 2"]
    return f"{' + '.join(terms)}{bonus} = {total}"


@lru_cache(512)
def spell_faces(faces: Faces) -> str:
    return str(faces[0]) if len(faces) == 1 else f"{' + '.join(map(str, faces))} = {sum(faces)}"
