"""Autosave an answer and resume, in the last turns of a campaign against in the first."""

import statistics
import tempfile
import time
from itertools import zip_longest
from pathlib import Path

from game.sitting import Sitting, resume
from game.starting import new_match
from scenes.table.autosave import Autosave

SEEDS, PLAYERS, TURNS = (1, 2, 3), 4, 4


def _campaign(seed):
    return new_match("gods", players=PLAYERS, seed=seed, mode="campaign")


def _last_turn(seed):
    match = _campaign(seed)
    while match.request:
        match.let_bot_answer()
    return match.glimpse().turn


def _answer(match, autosave):
    match.mark_shown()
    match.let_bot_answer()
    start = time.perf_counter()
    autosave.save()
    autosave.writer.wait()
    return time.perf_counter() - start


def _evening(seed, first_turn, path):
    """Save every answer from the start, as a table does, and time those of a few turns."""
    match = _campaign(seed)
    autosave = Autosave(Sitting(match, path))
    while match.glimpse().turn < first_turn:
        _answer(match, autosave)
    while match.request and match.glimpse().turn < first_turn + TURNS:
        saving, start = _answer(match, autosave), time.perf_counter()
        resumed = resume(path)
        yield 1000 * (saving + time.perf_counter() - start)
        assert resumed.match.record().reaches == match.record().reaches


def measure():
    pairs = []
    with tempfile.TemporaryDirectory() as folder:
        for seed in SEEDS:
            late = _evening(seed, _last_turn(seed) - TURNS + 1, Path(folder, f"late-{seed}.json"))
            early = _evening(seed, 1, Path(folder, f"early-{seed}.json"))
            pairs += zip_longest(late, early)  # by turns, so that a busy disk slows both alike
    ours, baseline = (statistics.mean(filter(None, it)) for it in zip(*pairs, strict=True))
    return ours, baseline, "ms"
