import json

import pytest

from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.text_map import draw_map
from game.bag_of_dungeon.tiles import Tile
from game.best_scores import best_score
from game.sitting import resume
from game.starting import new_match
from tests.game.bag_of_dungeon.test_orders_file import DURIC, PARTY

BOT = {"bot": "sensible"}
SOLO = ("play", "bag", "--players", 1, "--difficulty", "gentle")


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def postal(tmp_path, save):
    (tmp_path / "party.yaml").write_text("heroes: [{id: duric}, {id: alendra}, {id: sirrus}]")
    setup = ("--setup", tmp_path / "party.yaml", "--save", save)
    return ("play", "bag", "--mode", "postal", "--seed", 1, *setup)


@pytest.fixture
def talk(run_command):
    def talk(command, *answers):
        typed = "".join(f"{json.dumps(answer)}\n" for answer in answers)
        status, out, err = run_command(*command, "--json", typed=typed)
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return talk


@pytest.fixture
def play(run_command):
    """Type lines, and get what was shown before the first and after each, on one line."""

    def play(command, *lines):
        typed = "".join(f"{line}\n" for line in lines)
        status, out, err = run_command(*command, "--text", typed=typed)
        assert (status, err) == (0, "")
        return [" ".join(shown.split()) for shown in out.split("\n> \n")]

    return play


def mail(tmp_path, **orders):
    folder = tmp_path / "turn 1"
    folder.mkdir(exist_ok=True)
    for hero in PARTY:
        (folder / f"{hero}.yaml").write_text(orders.get(hero, "{}"))
    return folder


def won_game():
    """Give a seed that the bot wins alone, and its score."""
    for seed in range(20):
        match = new_match("bag", players=1, difficulty="gentle", seed=seed)
        while match.request:
            match.let_bot_answer()
        if match.result == "won":
            return seed, match.game.team_score(match.view())
    raise AssertionError("the bot never wins")


# JSON lines


def test_orders_are_asked_of_each_hero_in_the_order_of_play(talk, postal):
    asked = talk(postal, {"orders": {"press": "Hello"}}, {"orders": {}}, BOT)
    assert [(it["ask"], it["hero"], it["turn"]) for it in asked] == [
        ("orders", "duric", 1),
        ("orders", "alendra", 1),
        ("orders", "sirrus", 1),
        ("orders", "alendra", 2),
    ]
    assert "Hello" not in json.dumps(asked[:3]) and asked[2]["state"]["sealed"] == [0, 1]
    first, last = asked[0]["state"], asked[3]["state"]
    assert (first["tiles_out"], len(first["tiles"]), first["ring"]) == (12, 15, False)
    assert (last["tiles_out"], last["order"], last["press"]) == (18, [1, 2, 0], {"duric": "Hello"})
    duric = {"id": "duric", "health": 12, "lives": 3, "ap": 2}
    assert first["heroes"][0].items() >= duric.items()


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"orders": {"actions": [{"heal": "rill"}]}}, "`orders.actions[0].heal`"),
        ({"orders": {"press": "\ud800"}}, "can't be shown"),
        ({"orders": "{}"}, "takes an object"),
        ({"choose": "end"}, "takes `orders`"),
        ({"undo": True}, "nothing to undo"),
    ],
)
def test_a_bad_answer_gets_the_same_request_again(talk, postal, answer, cause):
    _, asked, refusal, again = talk(postal, BOT, answer)
    assert cause in refusal["error"] and again == asked


def test_a_whisper_reaches_only_its_hero(talk, postal):
    asked = talk(postal, {"orders": {"whisper": {"duric": "Buy milk"}}}, *[{"orders": {}}] * 4)
    assert [it["hero"] for it in asked if "Buy milk" in json.dumps(it)] == ["duric"]
    assert asked[-1]["whispers"] == ["Duric whispers: “Buy milk”"]


def test_a_fight_with_real_dice_gives_its_numbers_and_can_be_undone(talk):
    asked = talk((*SOLO, "--seed", 1, "--dice", "real"), *[BOT] * 60)
    index = next(n for n, it in enumerate(asked) if it.get("doubles"))
    ours, theirs, undone = talk(
        (*SOLO, "--seed", 1, "--dice", "real"), *[BOT] * index, {"roll": [2, 2]}, {"undo": True}
    )[-3:]
    hero, fight = ours["state"]["heroes"][0], ours["state"]["fight"]
    assert ours.get("bonus", 0) == hero["combat"] and theirs["against"] == 8 + hero["combat"]
    assert (fight["fighter"], len(theirs["dice"])) == (0, fight["monster"]["dice"])
    assert undone == ours


def test_the_end_gives_the_scores_and_keeps_the_best(talk, play, save):
    seed, score = won_game()
    end = talk((*SOLO, "--seed", seed, "--save", save), *[BOT] * 2000)[-1]
    (hero,) = end["state"]["scores"]["heroes"]
    assert (hero["ring"], hero["lives"]) == (25, 10 * end["state"]["heroes"][0]["lives"])
    assert (end["score"], hero["total"], end["to_beat"]) == (score, score, None)
    assert best_score(resume(save).match.settings) == score
    assert f"{score} is your first team score" in play(("resume", save))[0]
    assert f"score to beat is {score}" in play(SOLO)[0]


def test_damaged_scores_are_a_warning_and_are_left_alone(run_command, home):
    (home / "scores.json").write_text("{oops")
    for view in ("--text", "--json"):
        status, _, err = run_command(*SOLO, "--seed", 1, "--bots", 1, view)
        assert status == 0 and "Warning" in err and "scores.json" in err
    assert (home / "scores.json").read_text() == "{oops"


# Text play


def test_the_map_shows_doors_that_lead_somewhere():
    tiles = [
        Tile("start-1", "start", 15),
        Tile("lair-1", "lair", 10, at=(1, 0), items=["ring"]),
        Tile("item-1", "item", 2, at=(0, 1)),  # its back is to the start's south door
    ]
    hero = Hero(id="duric", seat=0, name="Duric", health=1, full_health=1, at=(0, 0))
    view = BagState(page="explore", mode="table", tiles=tiles, heroes=[hero])
    assert draw_map(view).splitlines() == [
        "      0     1",
        "      |",
        "  0-[S1 ]-[M O]-",
        "",
        "  1 [C  ]-",
    ]


def test_a_wide_map_keeps_every_tile_within_80_columns():
    tiles = [Tile("pool-1", "pool", 15, at=(x, -10)) for x in range(-15, 15)]
    drawn = draw_map(BagState(page="explore", mode="table", tiles=tiles))
    assert drawn.count("[~  ]") == 30 and max(map(len, drawn.splitlines())) < 76


def test_a_direction_moves_one_tile_if_it_can(play, save):
    *_, refused, _, _ = play((*SOLO, "--seed", 1, "--save", save), "draw", "1", "south", "North")
    assert "can’t move south" in refused
    assert resume(save).match.view().heroes[0].at == (0, -1)


def test_orders_are_read_back_and_sealed_only_on_a_yes(play, postal, save):
    passing, asked, read_back, still, dropped, _, _ = play(postal, "", DURIC, "", "no", "yes")
    assert "Pass the computer to Duric" in passing and "Duric: Give your orders" in asked
    assert "Otherwise: walk 2 east." in read_back and read_back == still
    assert dropped == asked and resume(save).match.view().sealed == []
    shown = play(("resume", save), f'"{DURIC}"', "y", "{press: Hi}", "y", "none", "yes")
    assert "Pass the computer to Alendra" in shown[2] and "beard comb" not in shown[2]
    assert resume(save).match.view().press.keys() == {0, 1}


def test_the_hint_is_offered_as_orders(play, postal, save):
    assert "Your orders say" in play(postal, "hint", "yes")[1]
    assert resume(save).match.view().sealed == [0]


@pytest.mark.parametrize(
    "typed", ["actions: [dance]", "lost.yaml", "a\0", "~nobody-here/x", "x" * 5000]
)
def test_refused_orders_take_the_place_of_earlier_ones(play, postal, save, typed):
    *_, refusal, asked, _ = play(postal, "none", typed, "yes")
    assert "unknown step" in refusal or "no file called" in refusal
    assert "Duric: Give your orders" in asked and resume(save).match.view().sealed == []


def test_a_whisper_waits_until_its_hero_has_the_computer(play, postal):
    turn = ("whisper: {duric: Buy milk}", "yes", *["none", "yes"] * 4)
    _, _, *between, seated, _ = play(postal, *turn, "status", "")
    assert "Buy milk" not in "".join(between) and "Buy milk" in seated


def test_a_folder_of_mail_plays_a_turn_and_gets_the_whispers(play, postal, tmp_path, save):
    folder = mail(tmp_path, duric="whisper: {duric: Buy milk}", sirrus="press: Onward")
    (folder / "sirrus.yaml").rename(folder / "Sirrus.YAML.txt")
    shown = play(postal, folder)[1]
    assert "Sirrus says: “Onward”" in shown and "Buy milk" not in shown
    assert resume(save).match.view().round == 2
    (written,) = folder.glob("whispers-*")
    assert written.name == "whispers-for-duric.txt" and "Buy milk" in written.read_text("utf-8")


def test_bots_and_heroes_who_have_sealed_need_no_mail(play, postal, tmp_path, save):
    (tmp_path / "alendra.yaml").write_text("press: Me too")
    play((*postal, "--bots", 1), "none", "yes", tmp_path)
    assert resume(save).match.view().press == {1: "Me too"}


def test_one_faulty_letter_stops_the_whole_turn(play, postal, tmp_path, save):
    folder = mail(tmp_path, alendra="\nturn: 9")
    (folder / "sirrus.yaml").unlink()
    refusal = play(postal, folder)[1].replace(" ", "")
    assert "alendra.yaml:2:" in refusal and "sirrus.yaml:thereisnosuchfile" in refusal
    assert resume(save).match.record().answers == ()


def test_the_orders_flag_plays_one_turn_or_none(run_command, tmp_path):
    save, setup = tmp_path / "mail.json", tmp_path / "party.yaml"
    setup.write_text("heroes: [{id: alendra}, {id: duric}, {id: sirrus}]")
    run_command("play", "bag", "--mode", "postal", "--setup", setup, "--json", "--save", save)
    before = save.read_bytes()
    refused = run_command("resume", save, "--orders", mail(tmp_path, duric="\nturn: 9"))
    assert (refused.status, save.read_bytes()) == (2, before)
    assert "duric.yaml:2:" in refused.err
    played = run_command("resume", save, "--orders", mail(tmp_path, duric="press: Hello"))
    assert played.status == 0 and "Hello" in played.out
    assert resume(save).match.view().round == 2


def test_the_orders_flag_refuses_a_game_that_takes_none(run_command, tmp_path):
    save = tmp_path / "table.json"
    run_command("play", "bag", "--json", "--save", save)
    refused = run_command("resume", save, "--orders", mail(tmp_path))
    assert refused.status == 2 and "not waiting for orders" in refused.err
