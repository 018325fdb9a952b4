"""What the rules can ask for. Every game and every view shares these few."""

import unicodedata
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from game.engine.errors import BadAnswer, quoted, trouble
from game.engine.words import Texts, Words, phrase

TEAM = None  # the seat of a request that the whole table answers
MAX_NAME_LENGTH = 24

Cell = tuple[int, int]
Faces = tuple[int, ...]
Answer = str | Faces


class Need(Struct, frozen=True):
    """What a roll's total must be, or with `is_per_die`, what makes each die a success."""

    label: Words
    target: int
    stat: str = ""
    is_minimum: bool = False
    is_per_die: bool = False

    def successes(self, faces: Faces) -> int:
        """Count the dice at or over the target. A total is one success or none."""
        if self.is_per_die:
            return sum([face >= self.target for face in faces])
        return int(self.is_met_by(faces))

    @property
    def wording(self) -> Words:
        is_minimum = self.is_minimum or self.is_per_die
        return phrase("need.at-least" if is_minimum else "need.at-most", n=self.target)

    def is_met_by(self, faces: Faces) -> bool:
        if self.is_per_die:
            return self.successes(faces) > 0
        return sum(faces) >= self.target if self.is_minimum else sum(faces) <= self.target


class Option(Struct, frozen=True):
    """One choice, with all that a view needs to offer it. With a `reason`, it is barred."""

    id: str
    label: Words
    note: Words | None = None
    art: str = ""
    reason: Words | None = None
    need: Need | None = None
    price: int = 0
    cell: Cell | None = None
    seat: int | None = None
    path: tuple[Cell, ...] = ()  # the squares that a move steps on, in order
    piece: str = ""  # the id of the piece aimed at
    chance: float | None = None  # that an attack wounds, or a check is won

    @property
    def verb(self) -> str:
        """Give the id without its target: `move` for `move:3,4`."""
        return self.id.partition(":")[0]


class Choose(Struct, frozen=True):
    """Pick one option. `offers` holds the legal and the barred, in the order to show them."""

    topic: str
    seat: int | None
    prompt: Words
    offers: tuple[Option, ...]

    @property
    def options(self) -> list[Option]:
        return [offer for offer in self.offers if offer.reason is None]

    @property
    def barred(self) -> list[Option]:
        return [offer for offer in self.offers if offer.reason is not None]

    def offer(self, option_id: str) -> Option | None:
        for offer in self.offers:
            if offer.id == option_id:
                return offer
        return None

    def accept(self, answer: object, texts: Texts) -> str:
        offer = self.offer(answer) if isinstance(answer, str) else None
        if offer is None:
            legal = ", ".join(option.id for option in self.options)
            raise BadAnswer(trouble("answer.unknown", answer=quoted(answer), options=legal))
        if offer.reason is not None:
            raise BadAnswer(trouble("answer.barred", id=offer.id, reason=texts.spell(offer.reason)))
        return offer.id


class Roll(Struct, frozen=True):
    """Roll dice with these numbers of sides. `company` are the seats that roll the same next."""

    topic: str
    seat: int | None
    prompt: Words
    dice: tuple[int, ...]
    need: Need | None = None
    company: tuple[int, ...] = ()
    is_opposed: bool = False  # the next request is a teammate's roll, or the one that answers it
    blocks: int | None = None  # on a defense, the attack's successes
    roller: Words | None = None  # who rolls when no seat does, such as a monster
    bonus: int = 0  # added to the total
    doubles_pair: bool = False  # the first two dice count double if they match
    against: int | None = None  # in a contest of totals, the total that this roll answers
    is_hosted: bool = False  # the computer is game master, and throws without being asked
    drops_lower: bool = False  # of the first two dice, only the higher counts
    counts_each: bool = False  # each die is a result of its own, so they are not added up
    followers: tuple["Roll", ...] = ()  # the rest of its contest, where that is known already

    def total(self, faces: Faces) -> int:
        if self.drops_lower:
            return sum(faces) - min(faces[:2]) + self.bonus
        is_pair = self.doubles_pair and faces[0] == faces[1]
        return sum(faces) + self.bonus + (2 * faces[0] if is_pair else 0)

    def accept(self, answer: object, texts: Texts) -> Faces:
        count = len(self.dice)
        if not isinstance(answer, list | tuple) or len(answer) != count:
            raise BadAnswer(trouble("answer.dice", n=count, answer=quoted(answer)))
        for face, sides in zip(answer, self.dice, strict=True):
            if type(face) is not int or not 1 <= face <= sides:
                raise BadAnswer(trouble("answer.face", sides=sides, answer=quoted(face)))
        return tuple(answer)


class Text(Struct, frozen=True):
    """Type a name. A blank answer takes the `default`."""

    topic: str
    seat: int | None
    prompt: Words
    default: str

    def accept(self, answer: object, texts: Texts) -> str:
        if not isinstance(answer, str):
            raise BadAnswer(trouble("answer.text", answer=quoted(answer)))
        try:
            return tidy_name(answer)
        except ValueError as error:
            raise BadAnswer(str(error)) from None


class Orders(Struct, frozen=True):
    """Give sealed orders. A game's subclass knows their grammar; answers are kept as JSON text."""

    topic: str
    seat: int
    prompt: Words
    whispers: tuple[Words, ...]  # for this seat's eyes only

    def accept(self, answer: object, texts: Texts) -> str:
        """Take a mapping, or its JSON text. Raises BadAnswer."""
        raise NotImplementedError

    def read_file(self, path: Path, texts: Texts) -> str:
        """Read a YAML file as an answer. Raises BadFile."""
        raise NotImplementedError

    def read_back(self, answer: str, texts: Texts) -> list[str]:
        """Say an accepted answer in plain words."""
        raise NotImplementedError


class Shuffle(Struct, frozen=True):
    """Put `count` things in a random order. The seed always answers; no view sees it."""

    count: int
    take: int | None = None  # give only the first few


Request = Choose | Roll | Text | Orders

T = TypeVar("T")
Asking = Generator[Request | Shuffle, Any, T]
Step = Asking[None]


def pick_unseen(things: Sequence[T]) -> Asking[T]:
    """Let the seed pick one, as a hand does from a bag."""
    (index,) = yield Shuffle(len(things), take=1)
    picked: T = things[index]
    return picked


def tidy_name(text: str) -> str:
    """Trim a typed name, or raise ValueError saying why it won't do."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(trouble("name.long", most=MAX_NAME_LENGTH, n=len(name)))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise ValueError(trouble("name.unshowable", name=quoted(name)))
    return name
