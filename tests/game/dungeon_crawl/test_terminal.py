import json

import pytest

from game.engine.errors import BadFile
from game.engine.saves import backup_of
from game.sitting import Sitting, resume
from game.starting import new_match


@pytest.fixture
def solo(tmp_path):
    (path := tmp_path / "setup.yaml").write_text("heroes: [{id: smackalot}]")
    return "play", "crawl", "--setup", path, "--dice", "real"


def test_text_play_draws_the_map_and_takes_squares_and_verbs(run_command, solo):
    typed = ["hint", "4, 12", "open", "move 2,10", "attack", "4 4 1 1", "1 6"]
    _, out, _ = run_command(*solo, "--text", typed="\n".join(typed) + "\n")
    first, _, _, opened, beside, _, _, after = out.split("\n> \n")[:8]
    assert "12  + . 1 . #" in first and "G" not in first.split("# wall")[0].split("3 4 5")[1]
    assert "typing a square: 4,11 4,12 4,13 5,11 5,13 6,11 6,12 6,13" in first
    assert "The Hallway" in opened and "10  # G . #" in opened and "12  # . . / 1 < . #" in opened
    assert "1. Broadsword on Goblin 1 (4 dice against 2: 66% to wound)" in beside
    assert "Goblin 1 rolls 1, 6: 1 success." in after and "10  # . 1 #" in after


def test_a_square_with_two_things_to_do_asks_which(run_command, solo):
    _, out, _ = run_command(*solo, "--text", typed="4,12\nopen\n2,10\n1,10\n")
    assert "Which one? Type one of: attack:goblin-1, rage:goblin-1" in out


def test_json_lines_carry_paths_odds_and_opposed_rolls(run_command, solo):
    answers = [{"choose": it} for it in ("move:4,12", "open:3,12", "move:2,10", "attack:goblin-1")]
    typed = "".join(json.dumps(answer) + "\n" for answer in [*answers, {"roll": [4, 5, 1, 1]}])
    _, out, _ = run_command(*solo, "--json", typed=typed)
    first, _, _, beside, attack, defense = map(json.loads, out.splitlines())
    assert (first["page"], first["state"]["monsters"]) == ("entrance", [])
    assert {it["id"]: it for it in first["options"]}["move:4,11"]["path"] == [[5, 11], [4, 11]]
    figures = beside["state"]["heroes"] + beside["state"]["monsters"]
    assert [(it["id"], it["health"], it["at"]) for it in figures] == [
        ("smackalot", 7, [2, 10]),
        ("goblin-1", 1, [1, 10]),
    ]
    aimed = {"cell": [1, 10], "piece": "goblin-1", "chance": 21 / 32}
    assert aimed.items() <= beside["options"][0].items()
    assert (attack["opposed"], attack["need"]["at_least"], attack["need"]["per_die"]) == (
        True,
        4,
        True,
    )
    assert (defense["seat"], defense["roller"], defense["blocks"]) == (None, "Goblin 1", 2)


def test_simulate_counts_the_pages_of_the_chosen_scenario(run_command):
    _, out, _ = run_command("simulate", "crawl", "--games", 3, "--mode", "cake", "--json")
    pages = json.loads(out)["pages"]
    assert pages["party"] == pages["doormat"] == 3 and "entrance" not in pages


def test_an_unknown_scenario_is_refused_even_with_a_setup_file(run_command, solo):
    status, _, err = run_command(*solo, "--mode", "tome", "--text")
    assert status == 2 and "did you mean `tomb`?" in err


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state["heroes"][0].update(at=[0, 0]),
        lambda state: state["heroes"][0].update(id="nobody"),
        lambda state: state["heroes"][0].update(health=0),
        lambda state: state["monsters"][0].update(attack=10**9),
        lambda state: state["rows"].pop(),
        lambda state: state["rooms"].pop(),
        lambda state: state.update(turn=5),
        lambda state: state.update(page="tomb"),
        lambda state: state.update(scenario="cake"),
    ],
)
def test_a_save_of_an_impossible_position_is_refused(tmp_path, damage):
    match, path = new_match("crawl", players=1, seed=1), tmp_path / "game.json"
    for answer in ("chunk", "move:4,12", "open:3,12", "end"):
        match.answer(answer)
    match.throw()
    Sitting(match, path).save()
    save = json.loads(path.read_text(encoding="utf-8"))
    damage(save["record"]["snapshot"]["state"])
    path.write_text(json.dumps(save))
    backup_of(path).unlink()
    with pytest.raises(BadFile, match="damaged"):
        resume(path)
