"""One hero of the album on the disk: a versioned JSON file, and its journal."""

import contextlib
import re
import secrets
from pathlib import Path
from urllib.parse import unquote

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.engine.drawings import Drawing
from game.engine.errors import BadFile, Damaged, trouble
from game.engine.folder_lock import taking_turns
from game.engine.journal import (
    JournaledFile,
    Stamp,
    journal_of,
    read_lines,
    read_with_journal,
    replayed,
    stamp_of,
    stamps_of,
)
from game.engine.requests import tidy_name
from game.engine.storage import DAMAGE, make_folder, write_whole
from game.engine.versioned import decode_versioned

FORMAT = 1
_SUBJECT = "hero"
_UNSAFE_IN_A_FILE_NAME = re.compile(r'^\.|[<>:"/\\|?*%\x00-\x1f]')


class Entry(Struct, frozen=True, omit_defaults=True):
    format: int
    name: str
    figure: str
    made: int  # nanoseconds since 1970
    drawing: Drawing = Drawing()
    deleted: int = 0  # when it went in the trash
    # Changed in the album, so that the game it came from must not simply replace it.
    is_renamed: bool = False
    is_retouched: bool = False
    edition: str = ""


def new_id() -> str:
    return f"hero-{secrets.token_hex(6)}"


def file_name(hero_id: str) -> str:
    return _UNSAFE_IN_A_FILE_NAME.sub(lambda sign: f"%{ord(sign[0]):02X}", hero_id) + ".json"


def id_of(path: Path) -> str:
    return unquote(path.stem)


def is_in_reach(folder: Path) -> bool:
    """Heroes already on screen stay there if their folder goes, as on an unplugged drive."""
    try:
        return folder.is_dir()
    except OSError:
        return False


def read_entry(path: Path) -> Entry:
    """Raises BadFile."""
    data, journal = read_with_journal(path)
    try:
        entry = decode_versioned(path, data, Entry, FORMAT)
        name = tidy_name(entry.name)
    except DAMAGE as error:
        raise Damaged(trouble("file.damaged", path=path), str(error)) from None
    lines, _ = read_lines(journal, entry.edition)
    drawing = replayed({_SUBJECT: entry.drawing}, lines)[_SUBJECT]
    return replace(entry, name=name, drawing=drawing, edition="")


class HeroFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.stored: Entry | None = None  # as last read or written
        self.damage = ""
        self._file = JournaledFile(path)
        self._stamps: tuple[Stamp, Stamp] = None, None

    @property
    def has_edits(self) -> bool:
        return self._file.has_edits

    def refresh(self) -> None:
        """Read the file, if it is new to us or another window has changed it."""
        stamps = stamps_of(self.path)
        if stamps == self._stamps or not is_in_reach(self.path.parent):
            return
        self._stamps, self._file = stamps, JournaledFile(self.path)
        self.stored, self.damage = None, ""
        try:
            self.stored = read_entry(self.path) if stamps[0] else None
        except BadFile as error:
            self.damage = error.headline

    def store(self, entry: Entry, *, is_whole: bool = False) -> None:
        """Raises BadFile."""
        make_folder(self.path.parent)
        with taking_turns(self.path):
            self._store(entry, is_whole)

    def _store(self, entry: Entry, is_whole: bool) -> None:
        drawings = {_SUBJECT: entry.drawing}
        is_only_drawn_on = self.stored and _undrawn(self.stored) == _undrawn(entry)
        if is_whole or not is_only_drawn_on or not self._file.append(drawings):
            if self._would_be_lost_to(entry):
                self._set_copy_aside()
            self._file.write(
                lambda edition: msgspec.json.encode(replace(entry, edition=edition)) + b"\n",
                drawings,
            )
        self.stored, self.damage, self._stamps = entry, "", stamps_of(self.path)

    def _would_be_lost_to(self, entry: Entry) -> bool:
        """Whether the file has work that `entry` does not stem from, or can't be read."""
        if not stamp_of(self.path):
            return False
        try:
            found = read_entry(self.path)
        except BadFile:
            return True
        known = [it for it in (self.stored, entry) if it]
        if found.is_retouched and not entry.is_retouched:
            return found.drawing != entry.drawing
        return all(found.drawing != it.drawing for it in known) or all(
            found.name != it.name for it in known
        )

    def _set_copy_aside(self) -> None:
        data, journal = read_with_journal(self.path)
        copy = self.path.with_name(file_name(new_id()))
        if journal:
            write_whole(journal_of(copy), journal)
        write_whole(copy, data)
        with contextlib.suppress(OSError):
            self.path.unlink()  # or each retry of a failing write would make another copy


def _undrawn(entry: Entry) -> Entry:
    return replace(entry, drawing=Drawing())
