"""A grown-up may bend the rules, by giving someone a little health or money."""

from functools import reduce
from operator import getitem
from typing import Any, ClassVar, Literal, NamedTuple

from game.engine.events import Event
from game.engine.words import Words, phrase

RICHEST = 99  # no gift of money goes past this

Path = tuple[str | int, ...]  # of attributes, indexes and keys, from the state to a number


class Gift(NamedTuple):
    kind: Literal["health", "money"]
    path: Path
    to: Words  # whom it is for
    what: Words  # the game's word for it
    icon: str
    now: int
    most: int = RICHEST
    amount: int = 1
    is_counted_down: bool = False  # the state keeps what is missing
    is_out: bool = False  # only the rules can bring them back

    @property
    def id(self) -> str:
        return "/".join(map(str, self.path))

    @property
    def by(self) -> int:
        return min(self.amount, self.most - self.now)

    @property
    def reason(self) -> Words | None:
        """Say why it can't be given."""
        if self.is_out:
            return phrase("gift.out", name=self.to)
        return phrase(f"gift.full.{self.kind}", name=self.to) if self.by <= 0 else None


class Gifted(Event, frozen=True):
    reveals: ClassVar[bool] = True  # so undo stops here
    gift: Gift

    def apply(self, state: Any) -> None:
        *way, last = self.gift.path
        owner = reduce(_within, way, state)
        change = -self.gift.by if self.gift.is_counted_down else self.gift.by
        setattr(owner, str(last), _within(owner, last) + change)

    def describe(self, state: Any) -> Words:
        gift = self.gift
        return phrase("gift.given", name=gift.to, n=gift.by, what=gift.what, now=gift.now + gift.by)


def _within(whole: Any, key: str | int) -> Any:
    return getitem(whole, key) if hasattr(whole, "__getitem__") else getattr(whole, str(key))


def health_gift(seat: int, name: str, health: int, most: int, *, is_out: bool = False) -> Gift:
    """Make the gift for one of a state's `heroes`."""
    path, word = ("heroes", seat, "health"), phrase("gift.health")
    return Gift(
        "health", path, name, word, "props/heart", health, most, is_out=is_out or not health
    )


def team_gift(store: str, what: Words, icon: str, now: int, amount: int = 1) -> Gift:
    return Gift("money", (store,), phrase("common.team"), what, icon, now, amount=amount)
