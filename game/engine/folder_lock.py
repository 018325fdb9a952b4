"""Take turns at writing in a folder. The system holds the lock, so a crash releases it."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PATIENCE_SECONDS = 2.0  # then we go ahead: a frozen program must not stop this one saving
_POLL_SECONDS = 0.002

_held: set[tuple[int, str]] = set()  # by thread and folder


@contextmanager
def taking_turns(path: Path) -> Iterator[bool]:
    """Keep other writers out of a file's folder. Gives False if that could not be done."""
    folder = str(Path(os.path.realpath(path)).parent)
    holder = threading.get_ident(), folder
    if holder in _held:
        yield True
        return
    with ExitStack() as stack:
        is_locked = False
        with suppress(OSError):  # no such folder, or a file system without locks
            descriptor = _open(folder)
            stack.callback(os.close, descriptor)
            is_locked = _wait_for(descriptor)
        if is_locked:
            _held.add(holder)
            stack.callback(_held.discard, holder)
            stack.callback(_unlock, descriptor)
        yield is_locked


def _wait_for(descriptor: int) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            _lock(descriptor)
        except (BlockingIOError, PermissionError):
            if time.monotonic() > deadline:
                return False
            time.sleep(_POLL_SECONDS)
        else:
            return True


if sys.platform == "win32":
    import msvcrt

    def _open(folder: str) -> int:
        """Windows can't lock a folder, so an empty file stands in for it."""
        import tempfile
        import zlib

        name = f"cutout-quest-{zlib.crc32(os.fsencode(os.path.normcase(folder))):08x}.lock"
        return os.open(Path(tempfile.gettempdir()) / name, os.O_RDWR | os.O_CREAT)

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        with suppress(OSError):
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _open(folder: str) -> int:
        return os.open(folder, os.O_RDONLY | os.O_DIRECTORY)

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_UN)
