"""A file that holds drawings, and beside it a journal of the changes made since it was written.

Each writing of the file has a new `edition`, and each line of the journal names the edition
that it follows. Replacing the file thus retires the journal in the same instant, so no crash
can leave an edit both folded in and waiting to be applied.
"""

import contextlib
import os
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.drawings import Drawing
from game.engine.edits import Edit, difference, edited
from game.engine.record import Count, Record
from game.engine.storage import DAMAGE, clear_drafts, make_folder, read_whole, write_whole
from game.engine.versioned import check_depth

Drawings = Mapping[str, Drawing]  # by subject
Stamp = tuple[int, int, int] | None

MAX_MARKS = 200_000  # that edits may add to a drawing, as a line can repeat all that are there
FOLD_BYTES = 100_000  # a journal is folded in once it outgrows both this and its file


class Move(Struct, frozen=True):
    """The game's whole record, but for the first `log_kept` lines of its log."""

    log_kept: Count
    record: Record


class Line(Struct, frozen=True, omit_defaults=True):
    edition: str
    subject: str = ""
    edit: Edit | None = None
    move: Move | None = None


def journal_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}.journal")


def read_with_journal(path: Path) -> tuple[bytes, bytes]:
    """Read a file and its journal, which may be missing. Raises BadFile."""
    # The journal first: if a window folds it in meanwhile, the file then has its edits.
    journal = read_whole(journal_of(path), if_missing=b"")
    return read_whole(path), journal


def read_lines(journal: bytes, edition: str) -> tuple[list[Line], bool]:
    """Give an edition's lines up to the first bad one, and whether that is worse than torn."""
    lines: list[Line] = []
    for text in journal.splitlines(keepends=True):
        try:
            check_depth(text)
            line = msgspec.json.decode(text, type=Line)
        except DAMAGE:
            return lines, text.endswith(b"\n")
        if line.edition == edition:
            lines.append(line)
    return lines, False


def replayed(drawings: Drawings, lines: list[Line]) -> dict[str, Drawing]:
    edits: dict[str, list[Edit]] = {}
    growth: dict[str, int] = {}
    for line in lines:
        if edit := line.edit:
            put = sum(max(0, it[1] - it[0]) if isinstance(it, tuple) else 1 for it in edit.put)
            growth[line.subject] = growth.get(line.subject, 0) + put - edit.drop
            if growth[line.subject] > MAX_MARKS:
                break
            edits.setdefault(line.subject, []).append(edit)
    changed = {it: edited(drawings.get(it, Drawing()), edits[it]) for it in edits}
    return {**drawings, **changed}


def discard_journal(path: Path) -> None:
    with contextlib.suppress(OSError):
        journal_of(path).unlink()


def stamp_of(path: Path) -> Stamp:
    """Give something that changes whenever a file does."""
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_ino, facts.st_mtime_ns, facts.st_size


def stamps_of(path: Path) -> tuple[Stamp, Stamp]:
    return stamp_of(path), stamp_of(journal_of(path))


class JournaledFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.edition = ""  # the last that was written from here
        self._can_append = False
        self._stamp: Stamp = None
        self._written: Drawings = {}
        self._file_bytes = self._journal_bytes = 0

    @property
    def has_edits(self) -> bool:
        """Whether some are in the journal only."""
        return self._journal_bytes > 0

    @property
    def size(self) -> int:
        return self._file_bytes + self._journal_bytes

    def write(
        self, encode: Callable[[str], bytes], drawings: Drawings, twin: Path | None = None
    ) -> None:
        """Replace the file, and any `twin`, with what `encode` makes of a new edition.

        Raises BadFile.
        """
        self._can_append, edition = False, secrets.token_hex(6)
        make_folder(self.path.parent)
        if not self.edition:
            clear_drafts(self.path)
        data = encode(edition)
        if twin:
            write_whole(twin, data)
        write_whole(self.path, data)
        self.edition, self._stamp, self._written = edition, stamp_of(self.path), drawings
        self._can_append, self._file_bytes, self._journal_bytes = True, len(data), 0
        discard_journal(self.path)

    def append(self, drawings: Drawings, move: Move | None = None) -> bool:
        """Add what has changed to the journal, or say False if the file must be written whole."""
        is_due = self._journal_bytes > max(FOLD_BYTES, self._file_bytes)
        if is_due or not self._can_append or stamp_of(self.path) != self._stamp:
            return False
        lines = [
            Line(self.edition, subject, difference(self._written.get(subject, Drawing()), drawing))
            for subject, drawing in drawings.items()
            if drawing is not self._written.get(subject)
        ]
        if move:
            lines.append(Line(self.edition, move=move))
        data = msgspec.json.Encoder().encode_lines(lines)
        self._can_append = False  # after half a line, nothing more would be read
        try:
            with journal_of(self.path).open("ab" if self.has_edits else "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            return False
        self._written, self._can_append = drawings, True
        self._journal_bytes += len(data)
        return True
