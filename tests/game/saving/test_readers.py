"""Every stored file is read, or refused with the cause, whatever is in it."""

import json
import os
import shutil

import pytest

from game.album_files import read_entry
from game.best_scores import best_score
from game.engine.errors import BadFile
from game.engine.journal import MAX_MARKS, journal_of
from game.engine.storage import DAMAGE
from game.engine.versioned import check_depth
from game.sitting import resume
from game.starting import new_match
from scenes.preferences import Preferences, load_preferences, save_preferences
from tests.game.saving.fuzz import READERS, outcomes
from tests.samples import DRAWN_ON


@pytest.mark.parametrize("reader", READERS)
def test_a_scrambled_file_or_answer_is_read_or_refused(reader):
    assert set(outcomes(reader, range(70), answers=2)) == {"read", "refused"}


def nested(depth):
    return b'{"a":[],"b":' * depth + b"0" + b"}" * depth


@pytest.mark.parametrize(
    "data", [b"[" * 30 + b"]" * 30, nested(29), json.dumps(['\\"[{' * 99] * 9)]
)
def test_thirty_levels_are_allowed_and_brackets_in_text_are_not_levels(data):
    check_depth(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(DAMAGE, match="30 levels"):
        check_depth(nested(30))


FILES = {
    "game.json": (resume, 200),
    "hero.json": (read_entry, 200),
    "scores.json": (lambda path: best_score(new_match("bag").settings), 5),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_past_the_limits_is_refused(home, name):
    (read, megabytes), path = FILES[name], home / name
    path.write_bytes(nested(100_000))
    with pytest.raises(BadFile, match="more than 30 levels"):
        read(path)
    os.truncate(path, megabytes * 1_000_000 + 1)
    with pytest.raises(BadFile, match=f"larger than {megabytes} MB"):
        read(path)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no named pipes in folders.")
def test_a_pipe_is_refused_rather_than_waited_on(path):
    os.mkfifo(path)
    with pytest.raises(BadFile, match="not an ordinary file"):
        resume(path)


def test_a_journal_that_doubles_a_drawing_over_and_over_stops_at_the_limit(path):
    shutil.copy(DRAWN_ON, path)
    edition = json.loads(path.read_bytes())["edition"]
    edits = ({"at": 0, "put": [[0, 2**power]]} for power in range(60))
    lines = (json.dumps({"edition": edition, "subject": "hero:0", "edit": it}) for it in edits)
    journal_of(path).write_text("\n".join(lines))
    assert 1000 < len(resume(path).drawings["hero:0"].marks) < MAX_MARKS


@pytest.mark.parametrize("data", [b"", b'{"volume": 7', b'{"volume": 700}', nested(1000)])
def test_damaged_settings_are_kept_aside(home, data):
    (home / "settings.json").write_bytes(data)
    assert load_preferences() == Preferences()
    assert save_preferences(Preferences(volume=10), "volume").read_bytes() == data
    assert load_preferences().volume == 10


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b'{"format": 2, "speed": 9}', "newer"), (bytes(1_000_001), "than 1 MB")],
    ids=["newer", "huge"],
)
def test_newer_or_huge_settings_are_never_overwritten(home, data, cause):
    (home / "settings.json").write_bytes(data)
    with pytest.raises(BadFile, match=cause):
        save_preferences(load_preferences(), "volume")
    assert (home / "settings.json").read_bytes() == data


def test_two_windows_keep_each_others_settings():
    save_preferences(Preferences(volume=10), "volume")
    save_preferences(Preferences(speed="fast"), "speed")
    assert load_preferences() == Preferences(speed="fast", volume=10)
