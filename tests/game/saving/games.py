"""Games to save, and ways to tell where one has got to."""

import errno
import os
from contextlib import contextmanager

import pytest

from game.sitting import Sitting
from game.starting import new_match
from tests.game.marks import doodle, plus

HERO = "hero:0"
MANY_STROKES = 1500  # enough to send moves to the journal


def started(path, strokes=1, game="crawl", seed=1):
    return Sitting(new_match(game, seed=seed), path, {HERO: doodle(*range(strokes))})


def act(sitting, number):
    """Draw a stroke, or give an answer."""
    if number % 3 == 1:
        sitting.drawings[HERO] = plus(sitting.drawings[HERO], 5000 + number)
    else:
        sitting.match.let_bot_answer()


def keep(sitting):
    sitting.write(sitting.moment(), is_whole=False)


def position(sitting):
    record = sitting.match.record()
    return record.reaches, record.log, sitting.drawings[HERO]


def files(folder):
    return {it.name: it.read_bytes() for it in folder.iterdir() if it.is_file()}


@contextmanager
def broken_disk(code=errno.ENOSPC):
    def refuse(_descriptor):
        raise OSError(code, os.strerror(code))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield
