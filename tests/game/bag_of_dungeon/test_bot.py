"""The sensible bot, and the odds that it and the window go by."""

from random import Random

import pytest

from game.bag_of_dungeon.odds import chance_to_win
from game.bag_of_dungeon.party import new_hero
from game.bag_of_dungeon.tiles import Monster
from game.starting import new_match
from game.terminal.simulation import simulate

TABLES = [("table", n) for n in (1, 2, 3, 4)] + [("postal", 3), ("postal", 4)]


def fought_out(luck, health, bonus, block, tie, rage, monster, has_help):
    """Play a fight by the rules, with no code of the game's."""
    theirs = monster.health
    while health > 0 and theirs > 0:
        a, b = luck.randint(1, 6), luck.randint(1, 6)
        ours = (a + b) * (1 + (a == b)) + bonus + has_help * luck.randint(1, 6)
        ours += rage * (health <= 6)
        margin = ours - sum(luck.randint(1, 6) for _ in range(monster.dice)) - monster.bonus
        if margin < 0:
            health -= max(1, -margin - block)
        else:
            theirs -= margin or tie
    return health > 0


@pytest.mark.parametrize(
    ("hero_id", "worn", "numbers", "monster", "has_help"),
    [
        ("rill", [], (9, 0, 0, 0, 0), Monster("orc", 10, 10, 2, 2), False),
        ("sirrus", ["dagger"], (10, 3, 0, 2, 0), Monster("troll", 13, 13, 3, 0), False),
        (
            "torvok",
            ["great-axe", "iron-shield"],
            (13, 6, 0, 0, 2),
            Monster("red-dragon", 9, 20, 4, 6),
            False,
        ),
        (
            "duric",
            ["dragon-spear", "chain-mail"],
            (12, 8, 2, 0, 0),
            Monster("red-dragon", 20, 20, 4, 6),
            True,
        ),
    ],
)
def test_the_chance_to_win_is_how_often_the_fight_is_won(hero_id, worn, numbers, monster, has_help):
    hero, luck, fights = new_hero(hero_id, 0), Random(1), 8000
    hero.worn = worn
    won = sum(fought_out(luck, *numbers, monster, has_help) for _ in range(fights))
    assert chance_to_win(hero, monster, has_help=has_help) == pytest.approx(won / fights, abs=0.02)


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_the_bot_finishes_and_wins_far_more_than_chance(mode, players):
    table = {"games": 8, "players": players, "seed": 1, "mode": mode}
    sensible, random = simulate("bag", **table), simulate("bag", bot="random", **table)
    assert sensible.unfinished == random.unfinished == 0
    assert sensible.won >= random.won + 3


@pytest.mark.parametrize("seed", [23, 64, 78])
def test_the_bot_fights_its_way_on_when_every_doorway_is_in_a_lair(seed):
    match = new_match("bag", players=1, bots=1, seed=seed)
    while match.request:
        match.let_bot_answer()
    view = match.view()
    assert not view.tiles_left or not view.inside
