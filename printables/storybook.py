"""Number a story's paragraphs, and put their gates, effects and choices in plain words."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.content import load_texts
from game.engine.story import Choice, Effects, Gate, Paragraph
from game.engine.story_checks import all_beyond

C = TypeVar("C", bound=Choice)
P = TypeVar("P", bound=Paragraph[Any, Any])


class Offer(NamedTuple):
    label: str
    terms: str  # what it needs, costs and tests
    leads: str
    is_used: bool | None = None  # None if it has no box to tick


class Entry(NamedTuple):
    number: int
    title: str
    detours: str  # looked at before reading
    text: str
    orders: str  # carried out after reading
    offers: tuple[Offer, ...]


def book_words(key: str, /, **blanks: str | int) -> str:
    return load_texts("storybook")(f"storybook.{key}", **blanks)


def keyword_name(keyword: str) -> str:
    return keyword.replace("-", " ")


def reached_from(book: Mapping[str, P], starts: Iterable[str], stops: Collection[str]) -> list[str]:
    """List, in the book's order, all that `starts` lead to without entering `stops`."""
    starts = [it for it in starts if it in book]
    found = set(all_beyond(book, starts, lambda link: link.to in book and link.to not in stops))
    return [key for key in book if key in found]


def keywords_in(paragraphs: Iterable[Paragraph[Any, Any]]) -> list[str]:
    """List the keywords that these paragraphs give."""
    return sorted({word for it in paragraphs if it.effects for word in it.effects.gain})


def keyword_orders(effects: Effects) -> list[str]:
    return [
        *(book_words("lose", word=keyword_name(it)) for it in effects.lose),
        *(book_words("gain", word=keyword_name(it)) for it in effects.gain),
    ]


class Storybook(Generic[P, C]):
    """A game overrides the last four methods, to word what it adds to the story format."""

    def __init__(self, book: Mapping[str, P], order: Iterable[str]) -> None:
        self.book = book
        self.numbers = {key: number for number, key in enumerate(order, 1)}

    def entry(self, key: str) -> Entry:
        paragraph = self.book[key]
        orders = self.orders(paragraph)
        if paragraph.goto:
            orders.append(book_words("goto", n=self.numbers[paragraph.goto]))
        if paragraph.ending:
            orders.append(book_words(f"ending.{paragraph.ending}"))
        detours = (
            book_words(
                "redirect" if it.needs or it.lacks else "always",
                conditions=self.conditions(it),
                n=self.numbers[it.goto],
            )
            for it in paragraph.redirect
        )
        return Entry(
            self.numbers[key],
            paragraph.title or "",
            " ".join(detours),
            paragraph.text,
            " ".join(orders),
            tuple(self._offer(key, *it) for it in paragraph.choices_by_id.items()),
        )

    def conditions(self, gate: Gate) -> str:
        needs = [self.condition(it, is_held=True) for it in gate.needs]
        lacks = [self.condition(it, is_held=False) for it in gate.lacks]
        return load_texts("common").join(needs + lacks)

    def _offer(self, key: str, choice_id: str, choice: C) -> Offer:
        terms = [choice.note, *self.terms(key, choice)]
        if conditions := self.conditions(choice):
            terms.insert(0, book_words("only-if", conditions=conditions))
        ways = {"goto": choice.goto, "won": choice.pass_, "lost": choice.fail}
        leads = " ".join(book_words(way, n=self.numbers[to]) for way, to in ways.items() if to)
        is_used = self.is_used(key, choice_id) if choice.once else None
        return Offer(choice.label, " ".join(filter(None, terms)), leads, is_used)

    def condition(self, word: str, *, is_held: bool) -> str:
        return book_words("has" if is_held else "lacks", word=keyword_name(word))

    def orders(self, paragraph: P) -> list[str]:
        return keyword_orders(paragraph.effects) if paragraph.effects else []

    def terms(self, key: str, choice: C) -> list[str]:
        return []

    def is_used(self, key: str, choice_id: str) -> bool | None:
        """Say whether a `once` choice's box is ticked, or with None give it no box."""
        return False
