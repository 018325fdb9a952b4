"""The last good copy, two players of one save, and errors in the terminal."""

import json
import shutil
from pathlib import Path

import pytest

from game import crashes
from game.engine.errors import BadFile
from game.engine.journal import journal_of
from game.engine.match import Match
from game.engine.saves import backup_of
from game.engine.storage import saves_folder
from game.sitting import new_sitting, resume
from game.starting import new_match
from game.terminal.host import Host
from tests.game.marks import MUSTACHE, doodle
from tests.game.saving.games import (
    HERO,
    MANY_STROKES,
    act,
    broken_disk,
    files,
    keep,
    position,
    started,
)
from tests.samples import CRAWL, SAMPLES

BOT = '{"bot": "sensible"}\n'


def played(path, strokes=1, actions=5):
    sitting = started(path, strokes)
    for number in range(actions):
        act(sitting, number)
        keep(sitting)
    return sitting


def edit(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))


HARMS = {
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:300]),
    "empty": lambda path: path.write_bytes(b""),
    "zeroed": lambda path: path.write_bytes(bytes(4096)),
    "missing": Path.unlink,
}


@pytest.mark.parametrize("strokes", [1, MANY_STROKES])
@pytest.mark.parametrize("harm", HARMS)
def test_a_harmed_save_falls_back_with_every_move_and_stroke_and_is_kept(path, harm, strokes):
    wanted = position(played(path, strokes))
    HARMS[harm](path)
    before = files(path.parent)
    sitting = resume(path)
    assert sitting.was_recovered and position(sitting) == wanted
    assert files(path.parent) == before
    keep(sitting)
    assert files(path.parent).get("game.json.damaged") == before.get("game.json")
    assert not resume(path).was_recovered and position(resume(path)) == wanted


def test_a_save_that_no_longer_replays_is_damaged_unless_its_backup_does_not_either(path):
    wanted = position(played(path))
    edit(path, b'"reaches":"', b'"reaches":"0')
    sitting = resume(path)
    assert sitting.was_recovered and not sitting.was_rewound and position(sitting) == wanted
    shutil.copy(path, backup_of(path))
    assert resume(path).was_rewound and not resume(path).was_recovered


def test_another_games_backup_never_stands_in_for_a_rewound_save(path):
    played(path)
    other = backup_of(path).read_bytes()
    started(copied := path.with_name("other.json"), seed=2).save()
    edit(copied, b'"reaches":"', b'"reaches":"0')
    backup_of(copied).write_bytes(other)
    assert resume(copied).was_rewound and resume(copied).match.settings.seed == 2


def test_each_damaged_file_is_kept_even_if_it_happens_during_play(path):
    sitting = played(path)
    for junk in (b"one", b"two"):
        path.write_bytes(junk)
        sitting.match.let_bot_answer()
        keep(sitting)
    kept = files(path.parent)
    assert (kept["game.json.damaged"], kept["game.json.damaged-2"]) == (b"one", b"two")
    assert position(resume(path)) == position(sitting)


def test_a_journal_damaged_in_the_middle_is_owned_up_to_and_kept(path):
    played(path, MANY_STROKES, actions=4)
    first, *rest = journal_of(path).read_bytes().splitlines(keepends=True)
    journal_of(path).write_bytes(harmed := b"".join([first, b"?", *rest]))
    sitting = resume(path)
    assert sitting.was_recovered
    assert position(sitting) == position(played(None, MANY_STROKES, actions=2))
    sitting.save()
    assert files(path.parent)["game.json.journal.damaged"] == harmed


def test_a_position_that_would_not_load_never_replaces_the_last_good_copy(path):
    sitting = played(path)
    good = position(sitting)
    sitting.match = Match(sitting.match.game, sitting.match.settings, impossible(sitting.match))
    sitting.save()
    assert resume(path).was_recovered and position(resume(path)) == good


def impossible(match):
    state = match.game.read_snapshot(match.record().snapshot.state, match.settings)
    state.gold = -1
    return state


def test_with_both_copies_damaged_the_save_is_refused_and_left_alone(path):
    played(path)
    for copy in (path, backup_of(path)):
        copy.write_bytes(b"{")
    before = files(path.parent)
    with pytest.raises(BadFile, match=r"game\.json is not a Cutout Quest save"):
        resume(path)
    assert files(path.parent) == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"format":1', b'"format":2', "newer Cutout Quest"),
        (b'"packs":[]', b'"packs":[{"id":"moon","name":"Moon Rats","folder":"gone"}]', "Moon Rats"),
    ],
)
def test_a_newer_save_or_a_missing_pack_is_refused_with_no_fallback(
    run_command, path, old, new, cause
):
    played(path)
    edit(path, old, new)
    before = files(path.parent)
    status, _, err = run_command("resume", path, "--json", typed=BOT)
    assert status == 2 and cause in err
    assert files(path.parent) == before


@pytest.mark.parametrize("view", ["--text", "--json"])
def test_the_terminal_says_once_that_it_fell_back(run_command, path, view):
    played(path)
    path.write_bytes(b"{")
    outs = [" ".join(run_command("resume", path, view).out.split()) for _ in range(2)]
    assert ["last good copy" in out for out in outs] == [True, False]
    assert files(path.parent)["game.json.damaged"] == b"{"


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*-format-*.json")), ids=lambda it: it.name)
def test_every_frozen_save_loads_exactly_and_plays_on(sample):
    sitting = resume(sample, (SAMPLES / "pack-format-1",) if "with-pack" in sample.name else ())
    assert not (sitting.was_rewound or sitting.was_recovered)
    sitting.match.let_bot_answer()


def test_a_format_1_crawl_save_with_moves_in_its_journal_keeps_loading(path):
    sitting = resume(CRAWL)
    assert [hero.name for hero in sitting.match.view().heroes] == ["Zoë", "Fleming"]
    assert sitting.drawings == {HERO: doodle(MUSTACHE, 1)}
    assert resume(shutil.copy(CRAWL, path)).match.log_length < sitting.match.log_length


@pytest.mark.parametrize("game", ["cloud", "crawl", "bag"])
def test_a_game_resumed_over_and_over_rolls_and_shuffles_as_one_played_straight(path, game):
    straight, sitting = started(None, game=game, seed=7), started(path, game=game, seed=7)
    for number in range(150):
        straight.match.let_bot_answer()
        sitting.match.let_bot_answer()
        if number % 7 == 0:
            sitting.save()
            sitting = resume(path)
    assert position(sitting) == position(straight)


# Two players of one save


@pytest.mark.parametrize("strokes", [1, MANY_STROKES])
def test_the_second_to_move_goes_on_in_a_copy_and_says_so(path, strokes):
    first = Host(played(path, strokes))
    first.play_on()
    second = Host(resume(path))
    second.play_on()
    for host in (first, second, second, first, second):
        host.act(host.match.let_bot_answer)
    assert (first.sitting.path, second.sitting.path.name) == (path, "game-2.json")
    assert first.take_notices() == [] and "game-2.json" in second.take_notices()[0]
    for host in (first, second):
        assert position(resume(host.sitting.path)) == position(host.sitting)


def test_only_looking_at_a_save_takes_it_from_nobody(path):
    first = played(path, MANY_STROKES)
    resume(path).save()
    act(first, 0)
    keep(first)
    assert first.path == path and position(resume(path)) == position(first)


def test_two_new_games_given_one_name_both_survive(path):
    sittings = [new_sitting(new_match("cloud", seed=seed), path) for seed in (1, 2)]
    for sitting in sittings:
        sitting.save()
    assert [resume(sitting.path).match.settings.seed for sitting in sittings] == [1, 2]


def test_a_save_that_a_newer_release_took_over_is_left_to_it(path):
    sitting = played(path)
    path.write_bytes(b'{"format": 2}')
    sitting.save()
    assert path.read_bytes() == b'{"format": 2}'
    assert position(resume(sitting.path)) == position(sitting)


# A disk that fails


def test_json_requests_and_the_text_prompt_show_that_the_game_is_unsaved(run_command, path):
    played(path)
    with broken_disk():
        out = run_command("resume", path, "--json", typed=BOT * 2).out
        text = run_command("resume", path, "--text", typed="1\nquit\nstatus\nquit\nquit\n1\n").out
    assert ["unsaved" in json.loads(line) for line in out.splitlines()] == [False, True, True]
    assert (text.count("(not saved) >"), text.count("Wait! The latest moves")) == (4, 2)


def test_saving_resumes_when_the_disk_does(path, capsys):
    with Host(played(path)) as host, broken_disk():
        host.act(host.match.let_bot_answer)
        assert "no space left" in host.problem
    assert "being saved again" in capsys.readouterr().err
    assert position(resume(path)) == position(host.sitting)


# Errors that nobody expected


@pytest.fixture
def crash_in_mid_step(monkeypatch):
    """Break the rules once a third answer is half applied."""
    real, answers = Match._enter, []

    def enter(match, answer, by):
        answers.append(answer)
        if len(answers) == 3:
            match._state.page = "half-done"
            raise ZeroDivisionError(f"in {Path.home() / 'rules.py'}")
        return real(match, answer, by)

    monkeypatch.setattr(Match, "_enter", enter)


@pytest.mark.usefixtures("crash_in_mid_step")
@pytest.mark.parametrize("has_file", [True, False])
def test_an_error_keeps_the_last_whole_move_writes_a_log_and_is_kind(
    run_command, path, home, has_file
):
    options = ("--save", path) if has_file else ()
    status, _, err = run_command("play", "cloud", "--json", "--seed", 1, *options, typed=BOT * 5)
    (save,) = [path] if has_file else saves_folder().glob("*.json")
    (log,) = (home / "logs").iterdir()
    assert status == 1 and len(err.splitlines()) == 4 and "Traceback" not in err
    assert f"resume {save}" in err and str(log) in err
    assert "Traceback" in log.read_text() and f"in {Path('~/rules.py')}" in log.read_text()
    sitting = resume(save)
    assert len(sitting.match.record().answers) == 2
    assert not (sitting.was_rewound or sitting.was_recovered)


def test_only_the_latest_logs_are_kept(home):
    logs = [crashes.write_log(ValueError(number)) for number in range(crashes.MOST_LOGS + 3)]
    assert sorted((home / "logs").iterdir()) == logs[3:]


def test_an_error_is_told_even_if_no_log_can_be_written():
    with broken_disk():
        told = crashes.report_crash(KeyError("rat"))
    assert "could not be written down" in told and "KeyError: 'rat'" in told
