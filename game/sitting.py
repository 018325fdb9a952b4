"""A match together with its drawings and the file it is saved in."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.drawings import Drawing
from game.engine.errors import BadFile, BadSettings, Damaged, as_typed, trouble
from game.engine.journal import journal_of, stamps_of
from game.engine.lost_stickers import Lost, with_lost, without_lost
from game.engine.match import Match
from game.engine.record import Bookmark
from game.engine.save_file import NO_FILES, SaveFile
from game.engine.saves import FORMAT, Save, backup_of, damaged, read_save
from game.engine.storage import DAMAGE, check_creatable
from game.starting import game_for


class Moment(NamedTuple):
    """The game between two answers, which can be written later or on another thread."""

    save: Save
    is_sound: bool  # it will load again, so it may replace the last good copy


@dataclass
class Sitting:
    match: Match[Any]
    path: Path | None = None  # becomes a copy's, if someone else plays on in the same file
    drawings: dict[str, Drawing] = field(default_factory=dict)
    is_resumed: bool = False
    was_rewound: bool = False  # the rules changed since it was saved, so the page starts over
    bookmark: Bookmark | None = None  # where the table was in the story, when it was left
    lost: dict[str, Lost] = field(default_factory=dict)  # left out of `drawings`, by subject
    was_recovered: bool = False  # the save was damaged or missing, and this is its last good copy
    file: SaveFile | None = field(default=None, init=False, repr=False, compare=False)

    def drawings_to_save(self) -> dict[str, Drawing]:
        return {
            subject: with_lost(drawing, self.lost.get(subject, ()))
            for subject, drawing in self.drawings.items()
        }

    def as_save(self) -> Save:
        return Save(FORMAT, self.match.settings, self.match.record(), self.drawings_to_save())

    def moment(self) -> Moment:
        self.match.use_content()
        save = self.as_save()
        try:
            self.match.game.read_snapshot(save.record.snapshot.state, save.settings)
        except DAMAGE:
            return Moment(save, is_sound=False)
        return Moment(save, is_sound=True)

    def save(self) -> None:
        """Write the whole game to its file, if it has one. Raises BadFile."""
        if self.file:
            self.file.insist()
        self.write(self.moment(), is_whole=True)

    def write(self, moment: Moment, *, is_whole: bool) -> None:
        """Unless `is_whole`, what has changed may go to the journal. Raises BadFile."""
        if self.path is None:
            return
        if self.file is None or self.file.path != self.path:
            self.file = SaveFile(self.path)
        try:
            self.file.store(moment.save, is_whole=is_whole, is_sound=moment.is_sound)
        finally:
            self.path = self.file.path


def new_sitting(match: Match[Any], path: Path | None) -> Sitting:
    """Sit down to a new match, to be saved in a file that isn't there yet. Raises BadFile."""
    if path is None:
        return Sitting(match)
    try:
        check_creatable(path)
    except FileExistsError:
        raise BadFile(trouble("save.exists", path=path, typed=as_typed(path))) from None
    sitting = Sitting(match, path)
    sitting.file = SaveFile(path, NO_FILES)
    return sitting


def resume(path: Path, packs: tuple[Path, ...] = ()) -> Sitting:
    """Open a save, or else its last good copy, at the request where it stopped.

    No file changes until the game is next saved. Raises BadFile.
    """
    try:
        sitting = _open(path, packs, from_backup=False)
    except BadFile as error:
        is_lost = isinstance(error, Damaged) or not os.path.lexists(path)
        if not (is_lost and os.path.lexists(backup_of(path))):
            raise
        try:
            return _open(path, packs, from_backup=True)
        except Damaged:
            raise error from None
    return _exact_copy_of(sitting, path, packs) or sitting


def _exact_copy_of(sitting: Sitting, path: Path, packs: tuple[Path, ...]) -> Sitting | None:
    """Changed rules rewind a backup too. If it replays, then the save itself is damaged."""
    if not sitting.was_rewound:
        return None
    try:
        copy = _open(path, packs, from_backup=True)
    except BadFile:
        return None
    is_same_game = copy.match.settings == sitting.match.settings
    return copy if is_same_game and not copy.was_rewound else None


def _open(path: Path, packs: tuple[Path, ...], *, from_backup: bool) -> Sitting:
    stamps = stamps_of(path)
    save, is_journal_damaged = read_save(path, from_backup=from_backup)
    try:
        game, settings = game_for(save.settings, packs)
        state = game.read_snapshot(save.record.snapshot.state, settings)
        match = Match(game, settings, state)
        is_exact = match.restore(save.record)
    except BadSettings as error:
        raise BadFile(trouble("save.unplayable", path=path, cause=error)) from None
    except (*DAMAGE, LookupError, AssertionError) as error:  # a position the rules can't play from
        raise damaged(path, error) from None
    harmed = path if from_backup else journal_of(path) if is_journal_damaged else None
    sitting = Sitting(match, path, is_resumed=True, was_rewound=not is_exact)
    sitting.bookmark, sitting.was_recovered = save.record.bookmark, harmed is not None
    sitting.file = SaveFile(path, stamps, save, harmed)
    for subject, drawing in save.drawings.items():
        sitting.drawings[subject], sitting.lost[subject] = without_lost(drawing)
    return sitting
