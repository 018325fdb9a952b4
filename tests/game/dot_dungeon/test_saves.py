import json
import shutil

import pytest

from game.engine.errors import BadFile
from game.sitting import resume
from tests.samples import SAMPLES

WORLD = SAMPLES / "dot-world-format-1.json"


@pytest.mark.parametrize(
    ("name", "page", "sync", "mobs"), [("fight", "room-14", 54, 1), ("world", "dungeon", 94, 0)]
)
def test_the_format_1_samples_open_where_they_were_left(name, page, sync, mobs, tmp_path):
    sitting = resume(shutil.copy(SAMPLES / f"dot-{name}-format-1.json", tmp_path / "game.json"))
    match, view = sitting.match, sitting.match.view()
    assert not sitting.was_rewound
    assert (view.page, view.sync, len(view.fight.mobs) if view.fight else 0) == (page, sync, mobs)
    while match.request:
        match.let_bot_answer()
    assert match.result in ("won", "lost")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda state: state["heroes"][0]["items"].append("spork"), "no `spork`"),
        (lambda state: state["heroes"][1]["dice"].pop("tilt"), "its dice"),
        (lambda state: state["hexes"].pop(0), "its map"),
        (lambda state: state.update(cell=[40, 40]), "where the party is"),
        (lambda state: state.update(at="nowhere"), "no `nowhere`"),
        (lambda state: state.update(sync=101), "its Sync"),
    ],
)
def test_a_save_that_the_rules_could_not_reach_is_refused_with_its_cause(damage, cause, tmp_path):
    save = json.loads(WORLD.read_text("utf-8"))
    damage(save["record"]["snapshot"]["state"])
    (path := tmp_path / "game.json").write_text(json.dumps(save))
    with pytest.raises(BadFile, match=cause):
        resume(path)
