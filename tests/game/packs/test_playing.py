"""Games with packs: played, saved and resumed."""

import json
import shutil
import subprocess
import sys

import pytest

from assets import ROOT
from game.engine.errors import BadFile
from game.packs import packs_folder
from game.sitting import Sitting, resume
from game.starting import new_match
from tests.game.packs.fuzz import try_pack, try_setup
from tests.game.packs.making import PICNIC, play_out, write_pack
from tests.samples import SAMPLES

RATS = "cloud/rats.yaml"


def played(match, steps):
    for _ in range(steps):
        match.let_bot_answer()
    return match


def saved(path, match):
    Sitting(match, path).save()
    return path


@pytest.mark.parametrize("bot", ["sensible", "random"])
@pytest.mark.parametrize(
    ("game", "mode"), [("cloud", "prologue"), ("crawl", "picnic"), ("bag", "postal")]
)
def test_the_frozen_pack_plays_to_the_end_through_saves(tmp_path, game, mode, bot):
    def story(save):
        match = new_match(game, mode=mode, players=3, seed=4, packs=(PICNIC,))
        return play_out(match, bot, save, look_every=7).log()

    assert story(tmp_path / "save.json") == story(None)


def test_a_rat_that_is_always_dealt_is_met_in_text_play(run_command, tmp_path):
    (setup := tmp_path / "setup.yaml").write_text("page: rats")
    for seed in range(3):
        options = "--players", 1, "--bots", 1, "--seed", seed, "--setup", setup
        status, out, _ = run_command("play", "cloud", *options, "--pack", PICNIC, "--text")
        assert status == 0 and "Fluffy" in out


def test_a_packs_scenario_plays_in_json_and_in_simulation(run_command):
    options = "crawl", "--mode", "picnic", "--pack", PICNIC, "--seed", 1, "--json"
    status, out, _ = run_command("play", *options, "--bots", 2)
    assert status == 0 and json.loads(out)["ask"] == "end" and "Wasp 1" in out
    totals = json.loads(run_command("simulate", *options, "--games", 3).out)
    assert totals["pages"] == {"party": 3, "picnic-a": 3, "picnic-b": 3}


def test_the_bot_uses_a_packs_attack_and_buys_its_armor(tmp_path):
    (setup := tmp_path / "setup.yaml").write_text("heroes: [{id: granny}]")
    match = new_match("crawl", mode="picnic", setup=setup, seed=1, packs=(PICNIC,))
    assert any("Scold" in line for line in play_out(match).log())
    setup.write_text("page: armor\nheroes: [{gold: 20}]")
    match = new_match("cloud", setup=setup, seed=1, packs=(PICNIC,))
    assert "colander" in played(match, 4).view().heroes[0].items


@pytest.mark.parametrize(("mode", "players"), [("table", 1), ("postal", 3)])
def test_frail_heroes_who_find_a_lot_play_against_a_frail_dragon(pack, tmp_path, mode, players):
    cast = (
        "kinds: {healer: {health: 2, extra-items: 3}}\nmonsters: {red-dragon: {health: 1}}\n"
        "heroes: {duric: {kind: healer}}\nitems: {potion: {copies: 99}, strength-brew: {copies: 9}}"
    )
    (setup := tmp_path / "setup.yaml").write_text(
        str({"heroes": [{"id": it} for it in ("rill", "tarak", "duric")[:players]]})
    )
    packs = (pack({"bag/cast.yaml": cast}),)
    assert play_out(new_match("bag", mode=mode, setup=setup, seed=1, packs=packs)).result


def test_a_pack_that_changes_nothing_that_matters_gives_the_same_game(pack):
    packs = (pack({RATS: "drip: {bounty: 1}"}),)
    stories = [play_out(new_match("cloud", seed=3, packs=it)).log() for it in ((), packs)]
    assert stories[0] == stories[1]


def test_matches_played_in_turns_each_keep_their_own_content():
    def start(packs):
        return new_match("crawl", seed=2, players=4, packs=packs)

    alone = [played(start(packs), 40) for packs in ((), (PICNIC,))]
    in_turns = [start(()), start((PICNIC,))]
    for _ in range(4):
        for match in in_turns:
            played(match, 10)
    assert [it.view() for it in in_turns] == [it.view() for it in alone]
    assert alone[0].view() != alone[1].view()


def test_no_pack_code_is_imported_without_packs():
    code = "import main, sys; main.main(['simulate', 'crawl', '--games', '1']); print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT.parent, capture_output=True, check=True
    )
    assert b"game.starting" in run.stdout
    assert b"game.packs" not in run.stdout and b"requirements" not in run.stdout


def test_a_save_whose_pack_is_missing_is_refused_until_it_is_found(tmp_path, run_command):
    folder = write_pack(tmp_path / "mine", {"pack.yaml": "name: My rats", RATS: "a:"})
    save = saved(tmp_path / "save.json", new_match("cloud", packs=(folder,)))
    before, moved = save.read_bytes(), folder.rename(tmp_path / "renamed")
    status, _, err = run_command("resume", save, "--text")
    assert status == 2 and "needs the pack `My rats`" in err and "--pack DIR" in err
    assert save.read_bytes() == before
    assert resume(save, (moved,)).match.settings.packs[0].folder == str(moved.resolve())
    shutil.copytree(moved, packs_folder() / "Mine")
    assert not resume(save).was_rewound


def test_a_pack_cannot_join_a_saved_game(tmp_path, run_command):
    save = saved(tmp_path / "save.json", new_match("cloud"))
    status, _, err = run_command("resume", save, "--pack", PICNIC, "--text")
    assert status == 2 and "started without the pack" in err


@pytest.mark.parametrize(
    ("game", "name", "before", "after"),
    [
        ("cloud", RATS, "a:", "a: {bounty: 9}\nb:"),
        (
            "crawl",
            "crawl/cast.yaml",
            "monsters: {goblin: {health: 50}}",
            "monsters: {goblin: {zip: 1}}",
        ),
        ("bag", "bag/cast.yaml", "items: {a: {}}", "items: {a: {copies: 3}}\nmonsters: {b: {}}"),
    ],
)
def test_a_save_goes_on_with_an_edited_pack(pack, tmp_path, game, name, before, after):
    folder = pack({name: before})
    save = saved(tmp_path / "save.json", played(new_match(game, seed=1, packs=(folder,)), 45))
    write_pack(folder, {name: after})
    assert play_out(resume(save).match, look_every=10).result


@pytest.mark.parametrize(
    ("after", "cause"),
    [
        ("items: {b: {}}", "`pack-1` has been changed, and this game no longer fits it.*no `a`"),
        ("items: {a: {copys: 1}}", "needs mending first:\n.*cast.yaml:1: unknown key `copys`"),
    ],
)
def test_a_save_that_an_edit_has_broken_is_refused_untouched(pack, tmp_path, after, cause):
    folder = pack({"bag/cast.yaml": "items: {a: {}}"})
    save = saved(tmp_path / "save.json", new_match("bag", packs=(folder,)))
    before = save.read_bytes()
    write_pack(folder, {"bag/cast.yaml": after})
    with pytest.raises(BadFile, match=cause):
        resume(save)
    assert save.read_bytes() == before


def test_the_frozen_save_goes_on_with_the_frozen_pack():
    sitting = resume(SAMPLES / "cloud-format-1-with-pack.json", (PICNIC,))
    view = sitting.match.view()
    assert not sitting.was_rewound and view.page == "rats"
    assert (view.heroes[0].figure, view.heroes[0].pet) == ("zoe", "ant")
    assert "fluffy" in [card.rat for card in view.rats]
    assert play_out(sitting.match).result


def test_odd_packs_are_refused_clearly_or_played(tmp_path):
    outcomes = {try_pack(n, tmp_path / str(n), ("sensible",), look_every=50) for n in range(10)}
    assert outcomes == {"refused", "played"}


def test_odd_setup_files_are_refused_clearly_or_played(tmp_path):
    assert {try_setup(n, tmp_path / str(n)) for n in range(25)} == {"refused", "played"}
