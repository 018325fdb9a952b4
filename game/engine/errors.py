"""Refusals. Each has a message fit to show a player, and leaves everything as it was."""

import errno
from collections.abc import Iterable
from itertools import islice

_MOST_COMPARED = 1_000  # so that a suggestion is quick however many cards there are
_MOST_SHOWN = 40
_CAUSES = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "read-only",
    errno.ENOENT: "missing",
    errno.EISDIR: "folder",
    errno.EEXIST: "in-the-way",
    errno.ENOTDIR: "in-the-way",
    errno.ENAMETOOLONG: "long-name",
    errno.EIO: "faulty",
}


class BadInput(Exception):
    """Something a person gave us can't be used."""

    @property
    def headline(self) -> str:
        """The message, less any detail that only a programmer can use."""
        return str(self)


class BadSettings(BadInput):
    """A match can't start with these settings."""


class BadAnswer(BadInput):
    """An answer doesn't fit the request."""


class BadFile(BadInput):
    """A file can't be read or written."""


class Damaged(BadFile):
    """A file that we wrote is broken, rather than too new or out of reach.

    Its arguments are the headline, and what the decoder or the rules found.
    """

    @property
    def headline(self) -> str:
        return str(self.args[0])

    def __str__(self) -> str:
        return f"{self.headline.removesuffix('.')} ({self.args[1]})."


def trouble(key: str, /, **blanks: object) -> str:
    """Word a refusal from troubles.yaml, as the packs in use have it."""
    from game.engine.content import load_texts  # late, as reading content can itself be refused

    plain = {name: it if isinstance(it, int) else str(it) for name, it in blanks.items()}
    return load_texts("troubles")(key, **plain)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """Ask whether the known word most like this one was meant, or give "" if none is close."""
    from difflib import get_close_matches

    close = get_close_matches(word[:100].casefold(), islice(known, _MOST_COMPARED), 1, cutoff)
    return trouble("hint.nearest", word=close[0]) if close else ""


def suggest(word: str, known: Iterable[str]) -> str:
    """Finish a message about an unknown word with the nearest known one, or with them all."""
    choices = list(islice(known, _MOST_COMPARED))
    shown = choices[:_MOST_SHOWN] + ["…"] * (len(choices) > _MOST_SHOWN)
    return nearest(word, choices) or trouble("hint.any", words=", ".join(shown))


def quoted(text: object, limit: int = 40) -> str:
    """Quote what a person typed, short enough and safe enough to print."""
    safe = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text)[: limit + 1])
    return f"`{safe[:limit]}…`" if len(safe) > limit else f"`{safe}`"


def os_cause(error: OSError) -> str:
    """Say why the system refused: for the usual reasons, in words that a pack can translate."""
    cause = _CAUSES.get(error.errno or 0)
    return trouble(f"cause.{cause}") if cause else system_words(error)


def system_words(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def as_typed(path: object) -> str:
    """Write a path so that it can be pasted into a command, on any system."""
    return f'"{path}"' if any(sign in str(path) for sign in " '()&;") else str(path)
