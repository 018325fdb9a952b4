"""Keep one game on the disk: in its file and its backup, and never over someone else's play."""

import os
from functools import partial
from itertools import count
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.engine.errors import BadFile, Damaged
from game.engine.folder_lock import taking_turns
from game.engine.journal import JournaledFile, Move, Stamp, journal_of, stamp_of, stamps_of
from game.engine.record import Record
from game.engine.saves import Save, backup_of, encode_save, read_save
from game.engine.storage import make_folder, set_aside, write_whole

SMALL_BYTES = 100_000  # up to here, a move rewrites the file, so that the file alone is the game

Stamps = tuple[Stamp, Stamp]
NO_FILES: Stamps = None, None


class SaveFile:
    def __init__(
        self,
        path: Path,
        stamps: Stamps | None = None,
        known: Save | None = None,
        damaged: Path | None = None,
    ) -> None:
        """`known` is what was read when the files had these `stamps`, despite a `damaged` one.

        With no stamps, whatever is at the path is ours to replace.
        """
        self._file = JournaledFile(path)
        self._stamps = stamps
        self._known = known and replace(known, edition="")
        self._damaged = damaged
        self._is_wanted = damaged is not None  # even if the game has not changed

    @property
    def path(self) -> Path:
        """This changes to a copy's, if someone else has played on in the file."""
        return self._file.path

    @property
    def is_untouched(self) -> bool:
        """Whether the files are as we last read or wrote them."""
        return self._stamps in (None, stamps_of(self.path))

    def insist(self) -> None:
        """Have the next `store` write, whether or not the game has changed."""
        self._is_wanted = True

    def store(self, save: Save, *, is_whole: bool, is_sound: bool = True) -> None:
        """Bring the files up to date; with `is_whole`, leave no journal. Raises BadFile."""
        with taking_turns(self.path):
            is_untouched = self.is_untouched
            needs_folding = is_whole and is_untouched and stamp_of(journal_of(self.path))
            if save == self._known and not (needs_folding or self._is_wanted):
                return
            if not is_untouched:
                self._make_way()
            elif self._stamps is None and self._is_a_damaged_save():
                self._damaged = self.path
            if not is_sound:
                self._write_without_backup(save)
            elif is_whole or not is_untouched or not self._append(save):
                self._write(save)
            self._known, self._stamps = save, stamps_of(self.path)
            self._is_wanted = False

    def _append(self, save: Save) -> bool:
        if self._known is None or save.settings != self._known.settings:
            return False
        if save.record is self._known.record:
            return self._file.append(save.drawings)
        is_large = self._file.size > SMALL_BYTES
        return is_large and self._file.append(save.drawings, _move(self._known.record, save.record))

    def _write(self, save: Save) -> None:
        self._keep_damaged()
        self._file.write(partial(encode_save, save), save.drawings, backup_of(self.path))

    def _write_without_backup(self, save: Save) -> None:
        """The backup and its journal stay as they are, at the last position that will load."""
        self._keep_damaged()
        make_folder(self.path.parent)
        write_whole(self.path, encode_save(save))
        self._file = JournaledFile(self.path)

    def _keep_damaged(self) -> None:
        if self._damaged and os.path.lexists(self._damaged):
            aside = set_aside(self._damaged)
            if self._damaged == journal_of(self.path):
                # Its good lines are needed until the next edition has been written.
                write_whole(self._damaged, aside.read_bytes())
        self._damaged = None

    def _make_way(self) -> None:
        """The files have changed behind our back. Keep whatever is in them that isn't ours."""
        self._damaged = None
        if not os.path.lexists(self.path):
            return
        try:
            found, is_journal_damaged = read_save(self.path)
            if self._is_ours(found):
                self._damaged = journal_of(self.path) if is_journal_damaged else None
                return
        except Damaged:
            self._damaged = self.path
            return
        except BadFile:  # newer, or unreadable
            pass
        self._file = JournaledFile(free_name(self.path))
        self._known, self._stamps = None, NO_FILES

    def _is_a_damaged_save(self) -> bool:
        try:
            if os.path.lexists(backup_of(self.path)):
                read_save(self.path)
        except BadFile as error:
            return isinstance(error, Damaged)
        return False

    def _is_ours(self, found: Save) -> bool:
        if found.edition and found.edition == self._file.edition:
            return True
        known = self._known and msgspec.json.decode(encode_save(self._known), type=Save)
        return replace(found, edition="") == known


def free_name(path: Path) -> Path:
    """Find a name like this one that no save has."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(it for it in names if not any(map(os.path.lexists, (it, backup_of(it)))))


def _move(before: Record, after: Record) -> Move:
    kept = min(before.snapshot.log_length, after.snapshot.log_length, len(before.log))
    return Move(kept, replace(after, log=after.log[kept:]))
