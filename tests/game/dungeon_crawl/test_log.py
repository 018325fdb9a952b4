"""The log explains the numbers on the table."""

from tests.game.dungeon_crawl.script import DINING_HALL, quiet


def test_steps_rounds_and_potions_are_accounted_for():
    table = quiet(DINING_HALL, smackalot=(1, 1), first={"health": 1})
    log = table.play("move:3,1", "treasure", "drink", "end").match.log()
    told = [
        "Smackalot takes 2 steps, and has 4 left.",
        "Smackalot acts after walking, and so has no steps left.",
        "The party has 2 Healing Potions and 0 gold.",
        "The party has 1 Healing Potion and 0 gold.",
        "Round 2: Smackalot has 6 steps and an action.",
    ]
    assert [line for line in log if line in told] == told
