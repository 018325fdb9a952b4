"""A kill or a failing disk, at any moment, loses at most the last action."""

import errno
import os
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from random import Random

import pytest

from game.engine import folder_lock
from game.engine.errors import BadFile
from game.engine.journal import journal_of
from game.engine.saves import backup_of
from game.engine.storage import write_whole
from game.save_shelf import bring_back, list_saves, throw_away, trash_folder
from game.sitting import resume
from tests.game.saving.games import MANY_STROKES, act, files, keep, position, started

ROOT = Path(__file__).parents[3]
SIZES = pytest.mark.parametrize("strokes", [1, MANY_STROKES])
OPERATIONS = (os, "fsync"), (os, "replace"), (os, "unlink"), (os, "mkdir"), (Path, "open")


def positions(strokes, actions):
    sitting = started(None, strokes)
    found = [position(sitting)]
    for number in range(actions):
        act(sitting, number)
        found.append(position(sitting))
    return found


def kill_and_check(path, strokes, seed):
    luck = Random(seed)
    command = [sys.executable, "-m", "tests.game.saving.victim", path, str(strokes)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as victim:
        counted = [victim.stdout.readline() for _ in range(luck.randint(2, 20))]
        time.sleep(luck.random() / 200)
        victim.kill()
        saved = int(b"".join([*counted, victim.stdout.read()]).split()[-1])
    allowed = positions(strokes, saved + 1)[-2:]
    sitting = resume(path)
    assert position(sitting) in allowed and not sitting.was_recovered
    path.write_bytes(b"")
    sitting = resume(path)
    assert position(sitting) in allowed
    sitting.save()
    assert set(files(path.parent)) == {"game.json", "game.json.backup", "game.json.damaged"}


@SIZES
@pytest.mark.parametrize("seed", [1, 2])
def test_a_killed_process_leaves_a_save_and_a_backup_with_all_it_had_saved(path, strokes, seed):
    kill_and_check(path, strokes, seed)


class Kill(BaseException):
    """Once it has struck, no file operation does anything more."""


def fail_operation(patch, nth, mishap):
    """Make the nth file operation from now raise. Give a list that then has an item."""
    calls, struck = count(), []

    def guard(real):
        def operation(*arguments, **options):
            if next(calls) == nth or (struck and mishap is Kill):
                struck.append(real)
                raise mishap
            return real(*arguments, **options)

        return operation

    for owner, name in OPERATIONS:
        patch.setattr(owner, name, guard(getattr(owner, name)))
    return struck


@SIZES
@pytest.mark.parametrize("mishap", [OSError(errno.EIO, "Input/output error"), Kill])
def test_whichever_operation_fails_both_copies_are_whole_and_saving_recovers(
    tmp_path, monkeypatch, strokes, mishap
):
    wanted = positions(strokes, 3)
    for nth in count():
        path = tmp_path / str(nth) / "game.json"
        sitting, done = started(path, strokes), 0
        keep(sitting)
        with monkeypatch.context() as patch:
            struck = fail_operation(patch, nth, mishap)
            try:
                for number in range(3):
                    act(sitting, number)
                    keep(sitting)
                    done += 1
                sitting.save()
            except (BadFile, Kill):
                pass
        if not struck:
            break
        assert position(resume(path)) in wanted[done : done + 2]
        path.rename(path.with_name("away"))
        assert position(resume(path)) in wanted[done : done + 2]
        path.with_name("away").rename(path)
        if mishap is not Kill:
            sitting.save()
            assert sitting.path == path and position(resume(path)) == position(sitting)
    assert nth > 10


def test_a_kill_on_the_way_to_the_trash_leaves_the_whole_game_somewhere(home, monkeypatch):
    for nth in count():
        monkeypatch.setenv("CUTOUT_QUEST_HOME", str(home / str(nth)))
        sitting = started(home / str(nth) / "saves" / "game.json", MANY_STROKES)
        for number in range(3):
            act(sitting, number)
            keep(sitting)
        with monkeypatch.context() as patch:
            struck = fail_operation(patch, nth, Kill)
            try:
                bring_back(throw_away(sitting.path))
                break
            except Kill:
                assert struck
        left = list_saves(sitting.path.parent) + list_saves(trash_folder())
        assert {position(resume(it.path)) for it in left} == {position(sitting)}
    assert nth > 10 and position(resume(sitting.path)) == position(sitting)


def test_drafts_left_by_a_kill_are_cleared_and_other_programs_files_are_not(path):
    for name in (".other.json.4242.cutout.tmp", ".notes.4242.tmp"):
        path.with_name(name).write_text("half")
    started(path).save()
    assert set(files(path.parent)) == {".notes.4242.tmp", "game.json", "game.json.backup"}


def test_a_file_that_another_program_has_open_is_tried_again(path, monkeypatch):
    real, refusals = os.replace, iter(range(2))

    def replace_as_on_windows(*arguments):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        real(*arguments)

    monkeypatch.setattr(os, "replace", replace_as_on_windows)
    write_whole(path, b"new")
    assert path.read_bytes() == b"new"


def test_a_frozen_program_cannot_stop_saving_and_a_killed_one_leaves_no_lock(path, monkeypatch):
    monkeypatch.setattr(folder_lock, "PATIENCE_SECONDS", 0.01)
    hold = (
        "import sys; from game.engine.folder_lock import taking_turns\n"
        "with taking_turns(sys.argv[1]): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold, path], cwd=ROOT, **pipes) as holder:
        holder.stdout.readline()
        with folder_lock.taking_turns(path) as is_alone:
            assert not is_alone
        write_whole(path, b"saved")
        holder.kill()
    with folder_lock.taking_turns(path) as is_alone:
        assert is_alone
    assert files(path.parent) == {"game.json": b"saved"}


def test_an_answer_writes_as_little_in_a_long_much_drawn_game(path):
    sitting = started(path, 10 * MANY_STROKES)
    while sitting.match.log_length < 250:
        sitting.match.let_bot_answer()
    keep(sitting)
    before = path.read_bytes()
    for _ in range(10):
        sitting.match.let_bot_answer()
        keep(sitting)
    assert path.read_bytes() == backup_of(path).read_bytes() == before
    assert journal_of(path).stat().st_size < 10 * 4000
    assert position(resume(path)) == position(sitting)


@pytest.mark.parametrize("game", ["cloud", "bag"])
def test_journaled_answers_and_undos_load_as_they_were_played(path, game, monkeypatch):
    monkeypatch.setattr("game.engine.save_file.SMALL_BYTES", 0)
    monkeypatch.setattr("game.engine.journal.FOLD_BYTES", 30_000)
    sitting, luck = started(path, game=game), Random(1)
    for _ in range(80):
        match = sitting.match
        match.undo() if match.can_undo and luck.random() < 0.3 else match.let_bot_answer()
        keep(sitting)
        assert position(resume(path)) == position(sitting)
        assert len(files(path.parent).get("game.json.journal", b"")) < 45_000
