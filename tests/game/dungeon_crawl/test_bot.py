from math import sqrt

import pytest

from game.dungeon_crawl.state import Trap
from game.engine.random_bot import RandomBot
from game.starting import new_match
from tests.game.dungeon_crawl.script import HALLWAY, STORAGE, TOMB, Table, duel, quiet
from tests.game.dungeon_crawl.win_rates import PARTIES, win_rate

GAMES, TOLERANCE = 30, 8
EXPECTED = [
    *zip(PARTIES, ["gentle"] * 7, (99, 75, 60, 66, 84, 83, 82), strict=True),
    *zip(PARTIES[4:], ["standard"] * 3, (52, 62, 58), strict=True),
]


@pytest.mark.parametrize(("party", "difficulty", "percent"), EXPECTED)
def test_the_tomb_is_won_about_as_often_as_intended(party, difficulty, percent):
    sampling_error = sqrt(percent * (100 - percent) / GAMES)
    rate = win_rate(party, difficulty, GAMES)
    assert rate == pytest.approx(percent, abs=TOLERANCE + sampling_error)


@pytest.mark.parametrize("party", PARTIES, ids="+".join)
def test_the_bot_finds_the_secret_door_to_the_cake(party):
    assert win_rate(party, "gentle", 6, mode="cake") > 30


@pytest.mark.parametrize("mode", ["tomb", "cake"])
@pytest.mark.parametrize("players", [1, 4])
def test_random_play_comes_to_an_end(mode, players):
    match, bot = new_match("crawl", players=players, seed=1, mode=mode), RandomBot(1)
    for _ in range(match.game.longest):
        if match.request is None:
            return
        bot.answer(match)
    pytest.fail("The game never ended.")


@pytest.mark.parametrize(
    ("hero", "monster", "changes", "hint"),
    [
        ("smackalot", "orc-1", {}, "attack:orc-1"),
        ("smackalot", "tormagan", {}, "rage:tormagan"),
        ("fleming", "goblin-1", {"spells": 7}, "flare:goblin-1"),
        ("fleming", "goblin-1", {"spells": 6}, "attack:goblin-1"),
        ("facepunch", "orc-1", {"spells": 1}, "hammer:orc-1"),
        ("chunk", "goblin-1", {}, "move:10,7"),
        ("smackalot", "orc-1", {"health": 3}, "drink"),
        ("smackalot", "orc-1", {"health": 4}, "attack:orc-1"),
    ],
)
def test_what_the_bot_does_in_combat(hero, monster, changes, hint):
    assert duel(hero, monster, first=changes, state={"potions": 1}).match.hint() == hint


def test_out_of_combat_it_loots_then_searches_then_heals():
    table = quiet(STORAGE, facepunch=(1, 1), first={"health": 4})
    assert table.match.hint() == "treasure"
    assert table.play("treasure", "end").match.hint() == "search"
    assert table.play("search", [1], "end").match.hint() == "heal"


def test_it_walks_round_a_found_trap_and_opens_the_door_on_its_next_turn():
    table = quiet(HALLWAY, smackalot=(3, 8), state={"traps": [Trap((4, 8), 3)]})
    table.play("search", [1])
    assert table.play(table.match.hint()).hero.at == (5, 8)
    assert table.match.hint() == "end"
    assert table.play("end").match.hint() == "open:5,7"


def test_it_keeps_the_doorway_clear_for_its_friends_against_a_boss():
    table = Table(TOMB, monsters={"tormagan": (11, 10)}, fleming=(13, 5), chunk=(13, 4))
    assert table.match.hint() == "move:13,7"
