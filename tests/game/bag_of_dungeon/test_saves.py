import json
import shutil

import pytest

from game.engine.errors import BadFile
from game.engine.saves import backup_of
from game.sitting import Sitting, resume
from game.starting import new_match
from tests.samples import SAMPLES


def saved_with(path, mode, change):
    Sitting(new_match("bag", mode=mode, seed=1), path).save()
    save = json.loads(path.read_text())
    change(save["record"]["snapshot"]["state"])
    path.write_text(json.dumps(save))
    backup_of(path).unlink()
    return path


def test_a_postal_save_without_its_hidden_tiles_is_refused(tmp_path):
    with pytest.raises(BadFile, match="hidden tiles"):
        resume(saved_with(tmp_path / "game.json", "postal", lambda state: state.pop("hidden")))


def test_a_save_with_a_tile_in_hand_between_turns_is_refused(tmp_path):
    def hold_a_tile(state):
        state["tile_bag"].remove("plain-1")
        state["tiles_left"] -= 1
        state["held_tile"] = {"id": "plain-1", "kind": "plain", "doors": 5}

    with pytest.raises(BadFile, match="its turn"):
        resume(saved_with(tmp_path / "game.json", "table", hold_a_tile))


@pytest.mark.parametrize("mode", ["table", "postal"])
def test_the_format_1_samples_open_where_they_were_left_and_can_be_finished(mode, tmp_path):
    sitting = resume(shutil.copy(SAMPLES / f"bag-{mode}-format-1.json", tmp_path / "game.json"))
    assert not sitting.was_rewound
    assert sitting.match.view().round == 5
    while sitting.match.request:
        sitting.match.let_bot_answer()
    assert sitting.match.result in ("won", "lost")
