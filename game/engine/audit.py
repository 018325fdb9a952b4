"""Look content over for what a game's rules take for granted, noting every problem."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from yaml import Node

from assets import content_path
from game.engine.errors import BadFile, quoted, suggest
from game.engine.locating import keys_in, place_of
from game.engine.yaml_file import kept_built_in

T = TypeVar("T")
MOST_PROBLEMS = 200


@dataclass
class Audit:
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    proofs: list[str] = field(default_factory=list)  # what was shown to hold, for `check` to tell
    # By content file, the texts that it may gain, each with the blanks that it may use.
    optional_texts: dict[str, dict[str, Collection[str]]] = field(default_factory=dict)

    def built_in(self, name: str) -> Node:
        """Give a content file as it is without packs."""
        return kept_built_in(content_path(name))

    def attempt(self, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except BadFile as error:
            self.problems += str(error).splitlines()
            return None

    def of(self, name: str, *keys: str | int) -> "Part":
        return Part(self, name, keys)


@dataclass(frozen=True)
class Part:
    """A content file, or what lies under some keys of it."""

    audit: Audit
    name: str
    keys: tuple[str | int, ...]

    def at(self, *keys: str | int) -> "Part":
        return Part(self.audit, self.name, (*self.keys, *keys))

    def built_in_keys(self) -> list[str]:
        return keys_in(self.audit.built_in(self.name), *self.keys)

    def refuse(self, cause: str, below: int = 0) -> None:
        self._note(self.audit.problems, cause, below)

    def remark(self, message: str) -> None:
        self._note(self.audit.remarks, message, 0)

    def require(self, holds: object, cause: str) -> None:
        if not holds:
            self.refuse(cause)

    def count(self, what: str, entries: Collection[object], least: int, most: int) -> None:
        cause = f"there should be {least} to {most:,} {what}, and this leaves {len(entries):,}."
        self.require(least <= len(entries) <= most, cause)

    def keep(self, needed: Iterable[str], present: Collection[str]) -> None:
        for key in needed:
            self.at(key).require(key in present, f"the rules need `{key}`, so it can't be removed.")

    def only(self, what: str, known: Collection[str], present: Iterable[str]) -> None:
        for key in present:
            if key not in known:
                self.at(key).refuse(f"unknown {what} {quoted(key)}; {suggest(key, known)}")

    def refer(self, what: str, ids: Iterable[str], known: Collection[str]) -> None:
        """A blank id refers to nothing, and is fine."""
        for key in ids:
            if key and key not in known:
                self.refuse(f"there is no {what} {quoted(key)}; {suggest(key, known)}")

    def exactly(self, what: str, needed: Collection[str], present: Collection[str]) -> None:
        self.keep(needed, present)
        self.only(what, needed, present)

    def reserve(self, words: Iterable[str], present: Collection[str]) -> None:
        for word in words:
            self.at(word).require(word not in present, f"the id `{word}` is taken; use another.")

    def _note(self, notes: list[str], message: str, below: int) -> None:
        if len(notes) < MOST_PROBLEMS:
            notes.append(f"{place_of(content_path(self.name), *self.keys, below=below)}: {message}")
