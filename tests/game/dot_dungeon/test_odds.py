import pytest

from game.dot_dungeon.dice import Hand
from game.dot_dungeon.odds import chance, chance_to_reach, odds
from tests.game.dot_dungeon.script import Table, fight


@pytest.mark.parametrize(
    ("ours", "theirs", "counts", "expected"),
    [
        ([Hand((4,))], Hand((4,)), (6, 4, 6), 1 / 2),
        ([Hand((12,), 2)], Hand((4,)), (45, 2, 1), 45 / 46),
        ([Hand((8,))], Hand((12,)), (28, 8, 60), 7 / 22),
        ([Hand((20,), 3)], Hand((12,), 1), (185, 10, 45), 37 / 46),
        ([Hand((8,)), Hand((6,))], Hand((6,)), (197, 36, 55), 197 / 252),
        ([Hand((8, 6), drops_lower=True)], Hand((6,)), (197, 36, 55), 197 / 252),
        ([Hand((12,), 2)], Hand((6, 10), 1), (250, 54, 416), 125 / 333),
        ([Hand((20,), 2)], Hand((6, 6, 6), 6), (1193, 212, 2915), 1193 / 4108),
    ],
)
def test_exact_odds(ours, theirs, counts, expected):
    assert odds(tuple(ours), theirs) == counts
    assert chance(tuple(ours), theirs) == round(expected, 4)


def test_tilt_passes_a_quarter_on_a_d4_and_17_in_20_on_a_d20():
    assert (chance_to_reach(4, 4), chance_to_reach(20, 4)) == (1 / 4, 17 / 20)


def test_an_attack_shows_its_chance_with_immunity_counted():
    table = fight("1 skeleton", {"build": 12, "skills": ["melee"], "items": ["sword"]})
    assert table.request.offer("attack:1").chance == round(125 / 333, 4)


def test_a_check_shows_the_chance_of_its_best_two_heroes():
    table = Table("hex-10", {"presence": 4}, {"presence": 8}, {"presence": 6})
    assert table.request.offer("do:sing").chance == round(197 / 252, 4)


def test_a_blinded_heros_chance_counts_finding_the_target():
    table = fight("1 goblin", {"build": 4, "rng": 6, "statuses": {"blinded": ""}})
    assert table.request.offer("attack:1").chance == 1 / 2 * 1 / 2
    assert table.play("idea").request.offer("skill:strength").chance == 1 / 2 * 1 / 2


@pytest.mark.parametrize(("start", "left", "leaving"), [(8, 4, 15), (4, 2, 13)])
def test_four_goblins_leave_15_times_in_256_and_two_13_in_16(start, left, leaving):
    table = fight(f"{start} goblin", *[{}] * left)
    for mob in range(1, left + 1):
        table.play(f"attack:{mob}").win()
    assert (table.topic, table.dice) == ("morale", f"{left}d4")
    stay = table.request.need.target
    assert odds((Hand(table.request.dice),), Hand((), stay)).losses == leaving
