"""Refusals. Each has a message fit to show a player, and leaves everything as it was."""

from collections.abc import Iterable
from itertools import islice

_MOST_COMPARED = 1_000  # so that a suggestion is quick however many cards there are


class BadInput(Exception):
    """Something a person gave us can't be used."""


class BadSettings(BadInput):
    """A match can't start with these settings."""


class BadAnswer(BadInput):
    """An answer doesn't fit the request."""


class BadFile(BadInput):
    """A file can't be read or written."""


def suggest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """Finish a message about an unknown word with the nearest known one, or with them all."""
    from difflib import get_close_matches

    choices = list(islice(known, _MOST_COMPARED))
    if close := get_close_matches(word[:100].casefold(), choices, n=1, cutoff=cutoff):
        return f"did you mean `{close[0]}`?"
    shown = ", ".join(choices[:40])
    return f"use one of: {shown}{', …' if len(choices) > 40 else ''}"


def quoted(text: object, limit: int = 40) -> str:
    """Quote what a person typed, short enough and safe enough to print."""
    safe = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text)[: limit + 1])
    return f"`{safe[:limit]}…`" if len(safe) > limit else f"`{safe}`"


def os_cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def as_typed(path: object) -> str:
    """Write a path so that it can be pasted into a command, on any system."""
    return f'"{path}"' if any(sign in str(path) for sign in " '()&;") else str(path)
