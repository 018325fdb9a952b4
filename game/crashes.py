"""What happens after an error that nobody expected."""

import contextlib
import os
import platform
import time
import traceback
from pathlib import Path

from game.engine.errors import BadFile
from game.engine.storage import home, make_folder, write_whole

MOST_LOGS = 10
LONGEST_LOG = 100_000  # characters
_LAST_RESORT = "Something went wrong."  # for when even the game's words can't be read


def report_crash(error: Exception) -> str:
    """Write a log, and give what to tell the player, with any notes added to the error."""
    log = write_log(error)
    try:
        from game.engine.content import load_texts

        texts = load_texts("terminal")
        opening = texts("terminal.crash.sorry")
        details = (
            texts("terminal.crash.log", path=str(log)) if log else texts("terminal.crash.no-log")
        )
    except Exception:
        opening, details = _LAST_RESORT, str(log or "")
    cause = traceback.format_exception_only(error)[0].strip()[:200]
    return "\n".join([opening, *getattr(error, "__notes__", ()), details, f"({cause})"])


def write_log(error: BaseException) -> Path | None:
    """Keep the traceback, with the latest few others. Gives None if it can't be written."""
    folder = home() / "logs"
    seconds, fraction = divmod(time.time_ns(), 10**9)
    name = f"crash-{time.strftime('%Y-%m-%d-%H%M%S', time.localtime(seconds))}-{fraction:09}.txt"
    try:
        make_folder(folder)
        write_whole(folder / name, _describe(error).encode(errors="backslashreplace"))
    except BadFile:
        return None
    with contextlib.suppress(OSError):
        others = sorted(set(folder.glob("crash-*.txt")) - {folder / name}, reverse=True)
        for old in others[MOST_LOGS - 1 :]:
            old.unlink()
    return folder / name


def _describe(error: BaseException) -> str:
    from importlib import metadata

    try:
        version = metadata.version("cutout-quest")
    except metadata.PackageNotFoundError:
        version = "from source"
    heading = f"Cutout Quest {version}, Python {platform.python_version()}, {platform.system()}"
    story = "".join(traceback.format_exception(error))[-LONGEST_LOG:]
    with contextlib.suppress(RuntimeError):  # there is no home folder
        if (own := Path.home()).name:  # it usually bears the user's name
            story = story.replace(f"{own}{os.sep}", f"~{os.sep}")
    return f"{heading}\n\n{story}"
