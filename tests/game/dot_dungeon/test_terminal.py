import json

import pytest

ADA = "{name: Ada, skills: [magic, crafting], role: tank, items: [sword, buff, helmet, helmet]}"


@pytest.fixture
def run(run_command, tmp_path):
    def run(page, style, *lines):
        path = tmp_path / "setup.yaml"
        path.write_text(f"{{page: {page}, bytes: 9, materials: 2, heroes: [{ADA}]}}")
        command = ("play", "dot", "--setup", path, "--seed", 1, "--dice", "real", style)
        status, out, err = run_command(*command, typed="".join(f"{it}\n" for it in lines))
        assert (status, err) == (0, "")
        return out

    return run


@pytest.fixture
def play(run):
    """Type lines, and get what was shown before the first and after each, on one line."""

    def play(page, *lines):
        return [" ".join(it.split()) for it in run(page, "--text", *lines).split("\n> \n")]

    return play


def test_dice_are_placed_by_typing_a_stat_and_a_die(play):
    asked, placed, *_ = play("room-2", "hands d20")
    assert "like `build d20`" in asked
    assert "36." not in asked
    assert "Ada’s dice: Build d12, Meta d8, Presence d10, Hands d20" in placed


def test_a_page_is_named_once_and_shows_the_pack_and_each_checks_chance(play):
    shown = play("hex-10")[0]
    assert shown.count("The singing garden") == 1
    assert "Ada’s pack: Sword (in hand), Buff, Helmet × 2" in shown
    assert "Vibes against d6. Safe; 90% to win" in shown


def test_prices_are_in_bytes_or_materials(play):
    shown = play("hex-3", "camp")[1]
    assert "Shield (3 Bytes;" in shown
    assert "Make: Crowbar (2 Materials;" in shown


def test_a_fight_reads_well(play):
    _, _, met, struck, *_ = play("hex-4", "do enter", "1 2", "4")
    assert "gold" not in met + struck
    assert "Glitch Goblin rolls" in struck
    assert "1. Lose 4 Sync 2." in struck
    assert not any(marks in met + struck for marks in ("..", "!.", "?."))


def test_alike_mobs_share_a_line_with_their_weakness(play):
    shown = play("hex-4", "do enter", "1 2")[2]
    assert "3 Glitch Goblins: d4, 1 set left each. Weak to: Neon. Immune to: Slash." in shown


def test_json_gives_the_fight_and_the_challenge(run):
    def state(page, *answers):
        out = run(page, "--json", *map(json.dumps, answers))
        return json.loads(out.splitlines()[-1])["state"]

    (mob,) = state("hex-2", {"choose": "do:fight"})["mobs"]
    assert (mob["bonus"], mob["immune"], mob["weak"]) == (6, ["pierce"], ["pop", "neon"])
    tally = state("hex-2", {"choose": "challenge:fight"})["challenge"]
    assert tally == {"kind": "island-dragon", "wins": 0, "losses": 0}
