"""Keep the monkey in a home of its own, away from other programs, and make its luck repeat.

An audit hook can't be taken off again, so the monkey needs a process to itself.
"""

import os
import sys
import tempfile
import threading
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from unittest.mock import patch

from printables.kits import Order, make_pdf
from scenes.speech_programs import Program
from tests.scenes.luck import repeatable_luck

_LAUNCHES = {"subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn"}
_LAUNCHES |= {"os.startfile", "webbrowser.open"}
# How many of an event's first arguments are paths that it changes.
_CHANGES = {"open": 1, "os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2, "os.link": 2}
_WATCHED = _LAUNCHES | set(_CHANGES)

_home = None
_faults = []


def _watch(event, facts):
    if event not in _WATCHED or _home is None:
        return
    if event in _LAUNCHES:
        raise FileNotFoundError(2, "The monkey has no other programs")
    if event == "open" and not facts[2] & (os.O_WRONLY | os.O_RDWR):
        return
    for name in facts[: _CHANGES[event]]:
        if isinstance(name, int) or name == os.devnull:
            continue
        if not Path(os.fsdecode(name)).resolve().is_relative_to(_home):
            _faults.append(PermissionError(13, "Outside the monkey's home", name))
            raise _faults[-1]


@cache
def _start_watching():
    sys.dont_write_bytecode = True
    sys.addaudithook(_watch)
    threading.excepthook = lambda failure: _faults.append(failure.exc_value)


def raise_hidden_fault():
    """Raise what went wrong in another thread, or was caught by the app."""
    if _faults:
        raise _faults.pop()


@contextmanager
def cage(seed, real_kits):
    """Give a new home folder. After `real_kits` kits, a small one stands in, as each is slow."""
    global _home
    _start_watching()
    _faults.clear()
    real = iter(range(real_kits))

    def make_kit(order, report):
        return _small_kit() if next(real, None) is None else make_pdf(order, report)

    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="monkey-"))).resolve()
        for change in (
            patch.dict(os.environ, CUTOUT_QUEST_HOME=str(home)),
            patch("scenes.voice.find_program", return_value=Program(("unheard",))),
            patch("scenes.voice.Voice.say"),
            repeatable_luck(seed),
            # Dice and ink work for so long a frame, so their clock must tick the same each time.
            patch("time.perf_counter", count(0.0, 0.0001).__next__),
            patch("scenes.menus.print_job.make_pdf", make_kit),
            # With no display there is no full screen to go to.
            patch("scenes.window.set_fullscreen"),
        ):
            stack.enter_context(change)
        _home = home
        try:
            yield home
        finally:
            _home = None


@cache
def _small_kit():
    return make_pdf(Order("cloud", 1, parts=("standees",)))
