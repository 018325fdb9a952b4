import json
import shutil

import pytest

from game.engine.errors import BadFile
from game.engine.saves import encode_save
from game.sitting import Sitting, resume
from game.starting import new_match
from tests.samples import SAMPLES

LATE = SAMPLES / "gods-campaign-format-1.json"


def test_the_format_1_sample_of_a_fight_opens_where_it_was_left(tmp_path):
    sitting = resume(shutil.copy(SAMPLES / "gods-fight-format-1.json", tmp_path / "game.json"))
    assert not sitting.was_rewound
    assert sitting.match.request.topic == "cover"


def test_the_format_1_sample_of_a_campaign_keeps_its_notes_and_plays_to_the_end(tmp_path):
    sitting = resume(shutil.copy(LATE, tmp_path / "game.json"))
    match, atlas = sitting.match, sitting.drawings["atlas:2"]
    assert not sitting.was_rewound
    assert (match.view().passes, match.view().name_of(0)) == (2, "Zoë")
    assert (atlas.notes, len(atlas.marks)) == ((("2c", "Bear needs a button"),), 1)
    while match.request:
        match.let_bot_answer()
    assert match.view().is_finale


def test_a_late_save_replays_no_more_than_an_early_one_and_holds_about_as_much_state():
    match, early, late = new_match("gods", players=4, seed=1), [], []
    while match.request:
        record = match.record()
        (early if match.view().passes < 2 else late).append(
            (len(record.answers), len(record.snapshot.state))
        )
        match.let_bot_answer()
    longest_step = 80  # answers, in the longest fight
    assert max(answers for answers, _ in early + late) < longest_step
    assert max(size for _, size in late) < 5_000
    assert len(encode_save(Sitting(match).as_save())) < 250_000


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda state: state["totems"].append("spork"), "no `spork`"),
        (lambda state: state.update(region="9z"), "no `9z`"),
        (lambda state: state["crew"]["bram"].update(damage=40), "Bram’s board"),
        (lambda state: state["players"][0].update(command=15), "its command"),
        (lambda state: state.update(discards=[3, 3]), "its ability cards"),
        (lambda state: state.update(damage={"hull": 2}), "its ship"),
        (lambda state: state.update(passes=3), "its event deck"),
        (lambda state: state.update(ongoing=["wrinkle"]), "its ongoing events"),
    ],
)
def test_a_save_that_the_rules_could_not_reach_is_refused_with_its_cause(damage, cause, tmp_path):
    save = json.loads(LATE.read_text("utf-8"))
    damage(save["record"]["snapshot"]["state"])
    (path := tmp_path / "game.json").write_text(json.dumps(save))
    with pytest.raises(BadFile, match=cause):
        resume(path)
