"""Which tips the family has seen, and whether they want any, kept between games."""

from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import BadFile
from game.engine.folder_lock import taking_turns
from game.engine.storage import (
    DAMAGE,
    clear_drafts,
    home,
    make_folder,
    read_whole,
    set_aside,
    write_whole,
)
from game.engine.versioned import decode_versioned

FORMAT = 1
FILE_NAME = "tips.json"
MAX_BYTES = 1_000_000
IS_ON_AT_FIRST = True


class _Kept(Struct, frozen=True):
    format: int = FORMAT
    is_on: bool = True
    seen: frozenset[str] = frozenset()


class SeenTips:
    """A change that can't be written still holds until the window closes."""

    def __init__(self) -> None:
        self._path = home() / FILE_NAME
        self._kept = _Kept(is_on=IS_ON_AT_FIRST)
        with suppress(BadFile, *DAMAGE):
            self._kept = self._read()

    def __contains__(self, tip_id: str) -> bool:
        return tip_id in self._kept.seen

    @property
    def is_on(self) -> bool:
        return self._kept.is_on

    def add(self, tip_id: str) -> None:
        with suppress(BadFile):  # seeing a tip twice is not worth a warning
            self._change(lambda kept: replace(kept, seen=kept.seen | {tip_id}))

    def switch(self, is_on: bool) -> None:
        """Raises BadFile."""
        self._change(lambda kept: replace(kept, is_on=is_on))

    def start_over(self) -> None:
        """Raises BadFile."""
        self._change(lambda _: _Kept())

    def _change(self, change: Callable[[_Kept], _Kept]) -> None:
        """Make the change to the file as it is, since another window may have added to it."""
        self._kept = change(self._kept)
        make_folder(self._path.parent)
        with taking_turns(self._path):
            try:
                kept = change(self._read())
            except DAMAGE:
                set_aside(self._path)
                kept = self._kept
            clear_drafts(self._path)
            data = msgspec.json.encode(kept, order="deterministic")
            write_whole(self._path, msgspec.json.format(data))

    def _read(self) -> _Kept:
        data = read_whole(self._path, if_missing=msgspec.json.encode(self._kept), limit=MAX_BYTES)
        return decode_versioned(self._path, data, _Kept, FORMAT)
