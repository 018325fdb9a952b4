import inspect
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.sitting import resume
from tests.samples import FORMAT_1, MOAT

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")
MODES = [(name, mode) for name, modes in game.games().items() for mode in modes]
FILE = "str | os.PathLike[str]"
PROMISED = {
    "games": "() -> dict[str, dict[str, list[int]]]",
    "start": (
        "(game: str, *, players: int | None = None, bots: int = 0, seed: int | None = None, "
        "difficulty: Literal['gentle', 'standard'] | None = None, mode: str | None = None, "
        f"dice: Literal['screen', 'real'] = 'screen', setup: {FILE} | None = None, "
        f"packs: Iterable[{FILE}] = (), save: {FILE} | None = None) -> Match"
    ),
    "load": f"(file: {FILE}, *, packs: Iterable[{FILE}] = ()) -> Match",
    "Match.request": "property(self) -> dict[str, Any]",
    "Match.result": "property(self) -> Literal['won', 'lost'] | None",
    "Match.can_undo": "property(self) -> bool",
    "Match.answer": "(self, answer: Mapping[str, Any]) -> None",
    "Match.undo": "(self) -> None",
    "Match.hint": "(self) -> dict[str, Any]",
    "Match.save": f"(self, file: {FILE}, *, overwrite: bool = False) -> Path",
}
ERRORS = ["BadAnswer", "BadFile", "BadInput", "BadSettings"]


def spelled(member):
    if isinstance(member, property):
        return f"property{spelled(member.fget)}"
    text = re.sub(
        r"typing\.|collections\.abc\.|game\.api\.|pathlib\.(_local\.)?",
        "",
        str(inspect.signature(member)),
    )
    return re.sub(r"Optional\[(.*?\])\]", r"\1 | None", text)


def at_the_moat(**options):
    return game.start("cloud", setup=MOAT, seed=1, **options)


def test_the_names_and_signatures_are_as_promised():
    assert game.__all__ == [*ERRORS, "Match", "games", "load", "start"]
    assert set(game.__all__) <= set(dir(game))
    found = {name: getattr(game, name) for name in ("games", "start", "load")}
    found |= {f"Match.{name}": it for name, it in vars(game.Match).items() if name[0] != "_"}
    assert {name: spelled(it) for name, it in found.items()} == PROMISED
    assert all(issubclass(getattr(game, name), game.BadInput) for name in ERRORS)
    assert [name for name in vars(at_the_moat()) if name[0] != "_"] == []


def test_every_name_and_option_is_documented():
    names = [*ERRORS, *PROMISED, *inspect.signature(game.start).parameters]
    assert [it for it in names if not re.search(rf"`{it.rpartition('.')[2]}[`(]", PAGE)] == []


def test_the_api_is_imported_only_when_asked_for_and_needs_no_screen():
    code = (
        "import game, sys; assert not {'game.api', 'msgspec', 'yaml'} & set(sys.modules);"
        "from game import *; start('crawl'); assert not {'pygame', 'reportlab'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


@pytest.mark.parametrize(("name", "mode"), MODES)
def test_the_documented_bot_finishes(name, mode, monkeypatch, capsys, home):
    (bot,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert len(bot.splitlines()) == 10
    monkeypatch.setattr(sys, "argv", ["bot.py", name, mode])
    exec(bot, {})
    assert capsys.readouterr().out in ("won\n", "lost\n")
    assert list(home.iterdir()) == []  # no best score is set


@pytest.mark.parametrize(("name", "mode"), MODES)
def test_hints_play_the_same_game_as_the_json_protocols_bot(name, mode, run_command):
    options = "--players 3 --bots 1 --seed 5 --difficulty standard --dice real --json"
    typed = '{"bot": "sensible"}\n' * 30
    lines = run_command("play", name, "--mode", mode, *options.split(), typed=typed).out
    first, *rest = map(json.loads, lines.splitlines())
    match = game.start(
        name, mode=mode, players=3, bots=1, seed=5, difficulty="standard", dice="real"
    )
    assert match.request == first and len(rest) > 5
    for request in rest:
        match.answer(match.hint())
        assert match.request == request


def test_games_lists_modes_and_players():
    assert game.games()["bag"] == {"table": [1, 2, 3, 4], "postal": [3, 4]}
    assert list(game.games()["cloud"]) == ["adventure", "prologue"]


def test_changing_a_request_changes_nothing():
    match = at_the_moat()
    match.request["state"]["heroes"].clear()
    assert len(match.request["state"]["heroes"]) == 2


def test_undo_gives_the_request_back():
    match = at_the_moat()
    first = match.request
    assert not match.can_undo
    match.answer({"choose": "hop"})
    assert match.can_undo and match.request["seat"] == 1
    match.undo()
    assert match.request == first


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("hop", "JSON object"),
        (None, "JSON object"),
        ({}, "one key"),
        ({"choose": "fly"}, "fly"),
        ({"choose": 1}, "as a string"),
        ({"choose": {"hop"}}, "only what JSON can"),
        ({"choose": "\ud800"}, "only what JSON can"),
        ({"roll": (3, 4)}, "takes `choose`"),
        ({"undo": True}, "nothing to undo"),
    ],
)
def test_a_bad_answer_names_its_cause_and_changes_nothing(answer, cause):
    match = at_the_moat()
    with pytest.raises(game.BadAnswer, match=cause):
        match.answer(answer)
    assert match.request == at_the_moat().request


def test_a_finished_game_has_a_score_and_takes_no_more():
    match = game.start("bag", players=1, bots=1, seed=1)
    end = match.request
    assert (end["ask"], end["result"], end["to_beat"]) == ("end", match.result, None)
    assert end["score"] == end["state"]["scores"]["team"] and not match.can_undo
    for call in (match.hint, match.undo, lambda: match.answer({"bot": "sensible"})):
        with pytest.raises(game.BadAnswer, match="over"):
            call()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "clod"}, "did you mean `cloud`"),
        ({"game": None}, "`game` takes a string"),
        ({"players": 7}, "1 to 6"),
        ({"players": "2"}, "whole number"),
        ({"players": True}, "whole number"),
        ({"bots": None}, "whole number"),
        ({"seed": 1.5}, "whole number"),
        ({"difficulty": "brutal"}, "brutal"),
        ({"difficulty": ""}, "difficulty"),
        ({"mode": "postal"}, "postal"),
        ({"dice": "reel"}, "did you mean `real`"),
        ({"setup": 3}, "takes a path"),
        ({"save": ""}, "takes a path"),
        ({"packs": "rats"}, "list of folders"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(game.BadSettings, match=cause):
        game.start(**{"game": "cloud"} | options)


def test_bad_files_name_themselves(tmp_path):
    missing = tmp_path / "nowhere" / "nothing"
    for call in (
        lambda: game.load(missing),
        lambda: game.start("cloud", setup=missing),
        lambda: game.start("cloud", packs=[missing]),
        lambda: game.start("cloud", save=missing),
        lambda: at_the_moat().save(missing),
    ):
        with pytest.raises(game.BadFile, match="nothing"):
            call()


def test_a_loaded_game_has_the_same_future(tmp_path):
    match = at_the_moat()
    match.answer({"choose": "hop"})
    match.save(str(tmp_path / "Zoë’s game.json"))
    twin = game.load(tmp_path / "Zoë’s game.json")
    for _ in range(10):
        assert twin.request == match.request
        for each in (match, twin):
            each.answer(each.hint())


def test_a_file_given_to_start_follows_every_answer(tmp_path):
    match = at_the_moat(save=tmp_path / "game.json")
    match.answer({"choose": "hop"})
    assert game.load(tmp_path / "game.json").request == match.request
    match.save(tmp_path / "game.json")
    match.undo()
    assert game.load(tmp_path / "game.json").request == match.request


def test_a_familys_save_changes_only_when_saved_and_keeps_its_drawings(tmp_path):
    path = Path(shutil.copy(FORMAT_1, tmp_path))
    drawings = resume(path).drawings
    match = game.load(path)
    match.answer(match.hint())
    assert path.read_bytes() == FORMAT_1.read_bytes()
    match.save(path)
    assert game.load(path).request == match.request
    assert drawings and resume(path).drawings == drawings


def test_another_games_file_is_replaced_only_on_request(tmp_path):
    path = Path(shutil.copy(FORMAT_1, tmp_path))
    match = at_the_moat()
    with pytest.raises(game.BadFile, match="overwrite"):
        match.save(path)
    assert path.read_bytes() == FORMAT_1.read_bytes()
    match.save(path, overwrite=True)
    match.save(path)
    assert game.load(path).request["page"] == "moat"


def test_saving_spares_a_game_that_someone_has_played_on(tmp_path):
    path = at_the_moat().save(tmp_path / "game.json")
    ours, theirs = game.load(path), game.load(path)
    theirs.answer({"choose": "hop"})
    assert theirs.save(path) == path
    ours.answer({"choose": "wade"})
    copy = ours.save(path)
    assert game.load(path).request == theirs.request != ours.request == game.load(copy).request


def test_a_damaged_save_opens_at_its_last_good_copy_and_says_so(tmp_path):
    match = at_the_moat(save=tmp_path / "game.json")
    (tmp_path / "game.json").write_text("{oops")
    _notice, *said = game.load(tmp_path / "game.json").request["said"]
    assert said == match.request["said"]
    assert (tmp_path / "game.json").read_text() == "{oops"


def test_a_match_keeps_its_pack_beside_one_without(tmp_path):
    (tmp_path / "pack/cloud").mkdir(parents=True)
    (tmp_path / "pack/cloud/rats.yaml").write_text("gloop: {name: Sir Soggy}")
    (setup := tmp_path / "setup.yaml").write_text("page: rats\nheroes: [{health: 40}]")
    packed = game.start("cloud", seed=1, setup=setup, packs=[str(tmp_path / "pack")])
    plain = game.start("cloud", seed=1, setup=setup)
    told = {packed: [], plain: []}
    while packed.request["page"] == "rats":
        for match, said in told.items():
            match.answer(match.hint())
            said += match.request["said"]
    assert "Sir Soggy" in str(told[packed]) and "Sir Soggy" not in str(told[plain])
