"""Sentences for players. Rules name a phrase; content holds its text; views fill it in."""

from __future__ import annotations

import re
from collections.abc import Mapping

from msgspec import Struct

from assets import content_cache

# `{name}`, or `{count|heart|hearts}` for the word that suits a number.
_BLANK = re.compile(r"\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}")


class Phrase(Struct, frozen=True):
    """The key of a text, and what goes in its blanks. `variant` picks among alternatives."""

    key: str
    blanks: Mapping[str, Words | int] = {}
    variant: int = 0


Words = Phrase | str


def phrase(key: str, /, **blanks: Words | int) -> Phrase:
    return Phrase(key, blanks)


def percent(chance: float) -> int:
    """Round a half up, but give 0 or 100 only for what is certain."""
    rounded = int(100 * chance + 0.5)
    return rounded if round(chance, 9) in (0, 1) else max(1, min(99, rounded))


def signed(number: int) -> str:
    """Write a change as `+2` or `−2`, with a real minus sign."""
    return f"+{number}" if number >= 0 else f"−{-number}"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def without_blanks(text: str) -> str:
    """Make a title from content safe to file as a text, where braces would mark a blank."""
    return text.replace("{", "(").replace("}", ")")


def blanks_in(text: str) -> set[str]:
    return {blank[1] for blank in _BLANK.finditer(text)}


@content_cache
def _split(text: str) -> tuple[str, tuple[tuple[str, str | None, str, str], ...]]:
    """Give the opening words, then each blank's name, two word forms, and the words after it."""
    opening, *rest = _BLANK.split(text)
    return opening, tuple(zip(rest[::4], rest[1::4], rest[2::4], rest[3::4], strict=True))


class Texts:
    """Texts by dotted key. A key may have several alternatives."""

    def __init__(self, entries: Mapping[str, tuple[str, ...]]) -> None:
        self.entries = entries

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def __or__(self, other: Texts) -> Texts:
        return Texts({**self.entries, **other.entries})

    def __call__(self, key: str, /, **blanks: Words | int) -> str:
        return self.spell(Phrase(key, blanks))

    def spell(self, words: Words) -> str:
        """Write words out. What fills a blank is never read as a template itself."""
        if isinstance(words, str):
            return words
        alternatives = self.entries[words.key]
        text = alternatives[words.variant % len(alternatives)]
        if "{" not in text:
            return text
        text, blanks = _split(text)
        for name, one, many, after in blanks:
            value = words.blanks[name]
            if one is not None:
                value = one if value == 1 else many
            elif isinstance(value, Phrase):
                value = self.spell(value)
            text = f"{text}{value}{after}"
        return text

    def join(self, names: list[str]) -> str:
        """List names as a sentence would: A, B and C."""
        if len(names) < 2:
            return "".join(names)
        return self("common.and", first=", ".join(names[:-1]), last=names[-1])
