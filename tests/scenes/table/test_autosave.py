import shutil
import threading
from pathlib import Path

import pytest

from game.engine.drawings import Drawing
from game.engine.errors import BadFile
from game.engine.journal import journal_of
from game.engine.saves import backup_of
from game.sitting import Sitting, resume
from game.starting import new_match
from scenes.table.autosave import Autosave
from tests.game.marks import MUSTACHE, RETIRED, doodle, plus
from tests.samples import DRAWN_ON

HERO = "hero:0"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "saves").mkdir()
    return tmp_path / "saves" / "game.json"


@pytest.fixture
def sitting(path):
    return Sitting(new_match("cloud", seed=1), path)


def draw(autosave, *drawings, subject=HERO):
    """Draw, letting each change reach the disk but folding nothing in."""
    for drawing in drawings:
        autosave.draw(subject, drawing)
        autosave.writer.wait()


def growing(count):
    drawings = [doodle(0)]
    for number in range(1, count):
        drawings.append(plus(drawings[-1], number))
    return drawings


def test_strokes_go_to_the_journal_and_leave_the_save_alone(sitting, path):
    autosave, big = Autosave(sitting), doodle(*range(2000))
    draw(autosave, big)
    saved = path.read_bytes()
    draw(autosave, plus(big, 2000))
    draw(autosave, doodle(MUSTACHE), subject="creature:crabbit")
    assert path.read_bytes() == saved
    assert journal_of(path).stat().st_size < 400
    wanted = {HERO: plus(big, 2000), "creature:crabbit": doodle(MUSTACHE)}
    assert resume(path).drawings == sitting.drawings == wanted


def test_finishing_leaves_no_journal_and_no_thread_however_often_it_is_done(sitting, path):
    threads, autosave = set(threading.enumerate()), Autosave(sitting)
    for drawings in (growing(50), growing(3)):
        draw(autosave, drawings[0])
        for drawing in drawings:
            autosave.draw(HERO, drawing)
        autosave.finish()
        autosave.finish()
        assert set(path.parent.iterdir()) == {path, backup_of(path)}
        assert resume(path).drawings == {HERO: drawings[-1]}
        assert set(threading.enumerate()) <= threads


def test_a_stroke_never_displaces_the_move_before_it(sitting, path):
    autosave = Autosave(sitting)
    draw(autosave, doodle(1))
    sitting.match.answer("elf")
    autosave.save()
    draw(autosave, doodle(2))
    assert resume(path).match.view().heroes[0].figure == "elf"


def test_a_kill_at_any_line_leaves_the_drawing_before_or_after_that_change(sitting, path, tmp_path):
    autosave, drawings = Autosave(sitting), growing(5)
    drawings += [Drawing(drawings[-1].marks[1:]), Drawing(), drawings[2]]
    draw(autosave, drawings[0])
    disks = {}

    def photograph(frame, _event, _value):
        if Path(frame.f_code.co_filename).stem not in ("journal", "storage"):
            return None
        disks[step, tuple((f.name, f.read_bytes()) for f in path.parent.iterdir())] = None
        return photograph

    tracer = threading.gettrace()
    threading.settrace(photograph)
    try:
        for step in range(1, len(drawings)):
            draw(autosave, drawings[step])
            if step % 3 == 0:
                autosave.save()
                autosave.writer.wait()
        autosave.finish()
    finally:
        threading.settrace(tracer)
    assert len(disks) > 2 * len(drawings)
    for number, (step, files) in enumerate(disks):
        folder = tmp_path / str(number)
        folder.mkdir()
        for name, data in files:
            (folder / name).write_bytes(data)
        assert resume(folder / path.name).drawings[HERO] in drawings[step - 1 : step + 1]


def test_a_journal_cut_anywhere_gives_its_whole_lines(sitting, path):
    drawings = growing(3)
    draw(Autosave(sitting), *drawings)
    journal = journal_of(path).read_bytes()
    for length in range(len(journal)):
        journal_of(path).write_bytes(journal[:length])
        assert resume(path).drawings[HERO] == drawings[journal[: length + 1].count(b"\n")]


@pytest.fixture
def killed(path):
    shutil.copy(DRAWN_ON, path)
    shutil.copy(journal_of(DRAWN_ON), journal_of(path))
    return resume(path)


def test_a_format_1_save_with_strokes_and_a_torn_journal_keeps_loading(killed):
    assert killed.drawings == {
        HERO: Drawing(doodle(7, MUSTACHE, 2, 8).marks, (MUSTACHE,)),
        "creature:crabbit": doodle(3),
    }


def test_drawing_on_after_a_kill_survives_another(killed, path):
    more = plus(killed.drawings[HERO], 20)
    draw(Autosave(killed), more, plus(more, 21))
    assert resume(path).drawings[HERO] == plus(more, 21)


@pytest.mark.parametrize("leave", [Sitting.save, lambda sitting: Autosave(sitting).finish()])
def test_a_journal_left_by_a_kill_is_folded_in(killed, path, leave):
    leave(killed)
    assert set(path.parent.iterdir()) == {path, backup_of(path)}
    assert resume(path).drawings == killed.drawings


def test_a_sticker_that_no_longer_exists_is_hidden_and_stays_in_the_file(path):
    Sitting(new_match("cloud"), path, {HERO: doodle(1, RETIRED, 2)}).save()
    sitting = resume(path)
    assert sitting.drawings == {HERO: doodle(1, 2)}
    more = plus(sitting.drawings[HERO], 3)
    draw(Autosave(sitting), more, plus(more, 4))
    assert resume(path).as_save().drawings == {HERO: doodle(1, RETIRED, 2, 3, 4)}


def test_two_windows_on_one_save_never_mix_their_edits(sitting, path):
    first, mine = Autosave(sitting), growing(3)
    draw(first, *mine[:2])
    theirs = doodle(7, 8, 9)
    draw(Autosave(resume(path)), theirs, plus(theirs, 10))
    draw(first, mine[2])
    assert resume(path).drawings == {HERO: plus(theirs, 10)}
    assert resume(sitting.path).drawings == {HERO: mine[2]}
    assert [first.take_notice(), first.take_notice()] == ["copied", ""]


def test_a_failure_is_told_once_and_nothing_drawn_meanwhile_is_lost(sitting, path):
    autosave, drawings = Autosave(sitting), growing(4)
    draw(autosave, *drawings[:2])
    shutil.rmtree(path.parent)
    path.parent.touch()
    draw(autosave, drawings[2])
    assert "can't be made" in autosave.take_problem()
    draw(autosave, drawings[3])
    assert autosave.take_problem() == ""
    path.parent.unlink()
    autosave.finish()
    assert resume(path).drawings == {HERO: drawings[3]}


def test_with_no_way_to_journal_the_save_is_written_whole(sitting, path):
    journal_of(path).mkdir()
    autosave = Autosave(sitting)
    draw(autosave, *growing(2))
    with pytest.raises(BadFile, match=r"game\.json\.journal can't be read"):
        resume(path)
    journal_of(path).rmdir()
    assert (resume(path).drawings, autosave.take_problem()) == ({HERO: doodle(0, 1)}, "")
