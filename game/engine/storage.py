"""Where the family's files live, and how to write one without ever leaving half of it."""

import contextlib
import os
import time
from codecs import BOM_UTF8
from collections.abc import Callable
from itertools import count
from pathlib import Path
from stat import S_ISREG
from typing import TypeVar

import msgspec

from game.engine.errors import BadFile, os_cause, trouble
from game.engine.folder_lock import taking_turns

T = TypeVar("T")

MAX_BYTES = 200_000_000
DAMAGE = (msgspec.DecodeError, ValueError, RecursionError)  # what decoding a bad file can raise
_DRAFT_ENDING = ".cutout.tmp"
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2)


def home() -> Path:
    if override := os.environ.get("CUTOUT_QUEST_HOME"):
        return Path(override)
    import platformdirs

    return platformdirs.user_data_path("cutout-quest", appauthor=False)


def saves_folder() -> Path:
    return home() / "saves"


def pictures_folder() -> Path:
    if os.environ.get("CUTOUT_QUEST_HOME"):
        return home() / "pictures"
    import platformdirs

    return platformdirs.user_pictures_path() / "Cutout Quest"


def read_whole(path: Path, if_missing: bytes | None = None, limit: int = MAX_BYTES) -> bytes:
    """Read a file, less any byte-order mark that an editor added. Raises BadFile."""
    try:
        facts = path.stat()
        if not S_ISREG(facts.st_mode):
            raise _refusal("unreadable", path, _why_no_file(path))
        if facts.st_size > limit:
            raise _refusal("unreadable", path, trouble("cause.large", n=limit // 1_000_000))
        data = _patiently(path.read_bytes) if os.name == "nt" else path.read_bytes()
    except OSError as error:
        if if_missing is not None and not os.path.lexists(path):
            return if_missing
        raise _refusal("unreadable", path, os_cause(error)) from None
    return data.removeprefix(BOM_UTF8)


def is_stored_file(path: Path) -> bool:
    """Tell our own versioned files by how they start, even if they are cut short."""
    with contextlib.suppress(OSError):
        if path.is_file():  # a pipe would never end
            with path.open("rb") as file:
                start = file.read(100).removeprefix(BOM_UTF8)
            return b"".join(start.split()).startswith(b'{"format":')
    return False


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file all at once, or raise BadFile and leave it as it was."""
    target = Path(os.path.realpath(path))  # a link to the file stays a link
    draft = target.parent / f".{target.name[:40]}.{os.getpid()}{_DRAFT_ENDING}"
    with taking_turns(target):
        try:
            if target.exists() and not target.is_file():
                raise _refusal("unwritable", path, _why_no_file(target))
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _patiently(lambda: draft.replace(target))
        except OSError as error:
            raise _unwritable(path, error) from None
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()


def clear_drafts(path: Path) -> None:
    """Remove the half-written files that killed programs have left in a file's folder."""
    with taking_turns(path) as is_alone, contextlib.suppress(OSError):
        folder = Path(os.path.realpath(path)).parent
        for draft in list(folder.glob(f".*{_DRAFT_ENDING}")) if is_alone else ():
            draft.unlink()


def move(path: Path, to: Path) -> None:
    """Raises BadFile."""
    try:
        _patiently(lambda: path.replace(to))
    except OSError as error:
        raise _refusal("unmovable", path, os_cause(error)) from None


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name of its own, and give that. Raises BadFile."""
    real = Path(os.path.realpath(path))
    names = (Path(f"{real}.damaged{f'-{n}' if n > 1 else ''}") for n in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    move(real, aside)
    return aside


def check_creatable(path: Path) -> None:
    """Try making a new file, and leave none behind. Raises FileExistsError or BadFile."""
    try:
        if path.is_dir():
            raise BadFile(trouble("file.is-folder", path=path, example=path / "game.json"))
        path.touch(exist_ok=False)
        path.unlink()
    except FileExistsError:
        raise
    except OSError as error:
        raise _unwritable(path, error) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _refusal("no-folder", folder, os_cause(error)) from None


def _unwritable(path: Path, error: OSError) -> BadFile:
    is_homeless = isinstance(error, FileNotFoundError)
    cause = trouble("cause.homeless", path=path.parent) if is_homeless else os_cause(error)
    return _refusal("unwritable", path, cause)


def _refusal(key: str, path: Path, cause: str) -> BadFile:
    return BadFile(trouble(f"file.{key}", path=path, cause=cause))


def _why_no_file(path: Path) -> str:
    return trouble("cause.folder" if path.is_dir() else "cause.odd")


def _patiently(operation: Callable[[], T]) -> T:
    """Windows refuses a file for as long as another program has it open."""
    for seconds in _WAITS:
        with contextlib.suppress(PermissionError):
            return operation()
        time.sleep(seconds)
    return operation()
