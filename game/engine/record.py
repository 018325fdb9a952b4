"""The record from which a match can be played again: a snapshot, and the answers since."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from game.engine.requests import Answer

Source = Literal["person", "bot", "chance"]
Count = Annotated[int, Meta(ge=0, le=10**12)]


class Entry(Struct, frozen=True):
    answer: Answer
    by: Source


class Snapshot(Struct, frozen=True):
    """A match at the start of a step."""

    state: Raw
    draws: Count  # how many numbers the generator had given
    log_length: Count
    heard: Count = 0  # how long the log was when a person last answered
    chapter: Count = 0  # where in the log the latest chapter opened
    # A grown-up's gifts in this step: after how many of its events and answers, and which.
    gifts: tuple[tuple[Count, str], ...] = ()


class Bookmark(Struct, frozen=True):
    """How far a table had got in showing the game: through the first `shown` of these answers."""

    snapshot: Snapshot
    answers: tuple[Entry, ...]
    shown: int


class Record(Struct, frozen=True, omit_defaults=True):
    snapshot: Snapshot
    answers: tuple[Entry, ...]
    log: tuple[str, ...]
    reaches: str  # a hash of where replaying the answers should lead
    bookmark: Bookmark | None = None  # only while some of the story has not been shown
    language: str = ""  # the digest of the translation that it was played in
