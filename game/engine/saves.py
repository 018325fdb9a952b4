"""What a save holds: one versioned JSON document, brought up to date by its journal."""

import os
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.engine.drawings import Drawing
from game.engine.errors import Damaged, trouble
from game.engine.journal import Line, journal_of, read_lines, replayed
from game.engine.record import Record
from game.engine.settings import Settings
from game.engine.storage import DAMAGE, read_whole
from game.engine.versioned import decode_versioned

FORMAT = 1
BACKUP_ENDING = ".backup"


class Save(Struct, frozen=True, omit_defaults=True):
    format: int
    settings: Settings
    record: Record
    drawings: dict[str, Drawing]  # by subject
    edition: str = ""  # which lines of the journal follow it


class Reading(NamedTuple):
    save: Save
    is_journal_damaged: bool


def backup_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}{BACKUP_ENDING}")


def encode_save(save: Save, edition: str = "") -> bytes:
    return msgspec.json.encode(replace(save, edition=edition)) + b"\n"


def read_save(path: Path, *, from_backup: bool = False) -> Reading:
    """Read a save, with the moves and strokes that are only in its journal. Raises BadFile."""
    # The journal first: if a window folds it in meanwhile, the file then has its lines.
    journal = read_whole(journal_of(path), if_missing=b"")
    source = backup_of(path) if from_backup else path
    try:
        save = decode_versioned(source, read_whole(source), Save, FORMAT)
    except DAMAGE as error:
        raise damaged(source, error) from None
    lines, is_damaged = read_lines(journal, save.edition)
    drawings = replayed(save.drawings, lines)
    return Reading(replace(save, record=_moved(save.record, lines), drawings=drawings), is_damaged)


def damaged(path: Path, cause: Exception) -> Damaged:
    return Damaged(trouble("save.damaged", path=path), str(cause))


def _moved(record: Record, lines: list[Line]) -> Record:
    log = list(record.log)
    for line in lines:
        if move := line.move:
            if move.log_kept > len(log):
                break
            record, log[move.log_kept :] = move.record, move.record.log
    return replace(record, log=tuple(log))
