"""The saves folder and its trash. Listing them opens no save and changes nothing."""

import contextlib
import os
import time
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.engine.storage import make_folder, move, read_whole, saves_folder, write_whole

_games_started = count(1)


class Shelved(NamedTuple):
    path: Path
    saved_at: float  # seconds since 1970


def trash_folder() -> Path:
    return saves_folder() / "trash"


def new_save_path(game_id: str) -> Path:
    """Name a save so that no other window picks the same name."""
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    return saves_folder() / f"{game_id}-{stamp}-{os.getpid()}-{next(_games_started)}.json"


def list_saves(folder: Path) -> list[Shelved]:
    """List the saves, the latest first, with those of which only the backup is left."""
    times: dict[str, float] = {}
    with contextlib.suppress(OSError), os.scandir(folder) as scan:
        entries = {entry.name: entry for entry in scan}
        for name in {it.removesuffix(".backup") for it in entries}:
            if name.endswith(".json") and not name.startswith("._"):  # macOS's notes on a file
                parts = (
                    entries.get(name) or entries[f"{name}.backup"],
                    entries.get(f"{name}.journal"),
                )
                with contextlib.suppress(OSError):
                    times[name] = max(part.stat().st_mtime for part in parts if part)
    latest_first = sorted(times, key=lambda name: (times[name], name), reverse=True)
    return [Shelved(folder / name, times[name]) for name in latest_first]


def throw_away(path: Path) -> Path:
    """Put a save in the trash, and give its place there. Raises BadFile."""
    return _move_save(path, trash_folder())


def bring_back(path: Path) -> Path:
    """Raises BadFile."""
    return _move_save(path, saves_folder())


def _move_save(path: Path, folder: Path) -> Path:
    """Move in such an order that a kill leaves the whole game in one place or in both."""
    # Imported late: the title lists saves before it needs any of the engine.
    from game.engine.folder_lock import taking_turns
    from game.engine.save_file import free_name

    make_folder(folder)
    with taking_turns(path):
        target = free_name(folder / path.name)
        journal = Path(f"{path}.journal")
        if lines := read_whole(journal, if_missing=b""):
            write_whole(Path(f"{target}.journal"), lines)
        for ending in ("", ".backup"):
            if os.path.lexists(f"{path}{ending}"):
                move(Path(f"{path}{ending}"), Path(f"{target}{ending}"))
        with contextlib.suppress(OSError):
            journal.unlink()
    return target
