import pytest

from tests.game.cloud_dungeon.script import start


def hold_on(game):
    game.choose("smarts")
    game.succeed()


def fumble(game):
    game.choose("smarts")
    game.fail()


def toss(game, seat, die=6):
    game.choose(f"hero:{seat}")
    game.roll(die)


def meters(game):
    return game.view.skull.time, game.view.skull.skeletons


def test_the_lowest_smarts_starts_with_the_skull():
    game = start("bones", smarts=[6, 4, 4])
    assert (game.asked, game.options) == (("bones", 1), ["smarts", "strength", "sanity"])


@pytest.mark.parametrize(("stat", "value"), [("smarts", 5), ("strength", 7), ("sanity", 9)])
def test_the_holder_may_roll_any_stat(stat, value):
    game = start("bones", smarts=5, strength=7, sanity=9)
    game.choose(stat)
    assert game.need == (stat, value)


def test_success_advances_time_and_the_holder_passes_to_anyone_else_even_a_ghost():
    game = start("bones", health=[8, 8, 0])
    hold_on(game)
    assert meters(game) == (1, 0)
    assert "Time 1 of 6. Skeletons 0 of" in game.match.log()[-1]
    assert (game.asked, game.options) == (("bones.pass", 0), ["hero:1", "hero:2"])


@pytest.mark.parametrize(("die", "health"), [(1, 7), (2, 8), (6, 8)])
def test_the_thrower_rolls_and_on_a_one_the_catcher_is_hurt_but_holds_it_next(die, health):
    game = start("bones", 3)
    hold_on(game)
    toss(game, 2, die)
    assert game.seats == [0, 0, 0, 0]
    assert (game.each("health"), game.asked) == ([8, 8, health], ("bones", 2))


def test_a_solo_hero_tosses_and_catches():
    game = start("bones")
    hold_on(game)
    assert game.options == ["hero:0"]
    toss(game, 0, die=1)
    assert game.each("health") == [7]


@pytest.mark.parametrize("meter", range(1, 6))
@pytest.mark.parametrize(("over", "health"), [(0, 8), (1, 7)])
def test_failure_keeps_the_skull_and_hurts_if_a_die_beats_the_raised_meter(meter, over, health):
    game = start("bones", 2)
    for _ in range(meter - 1):
        fumble(game)
        game.roll(1)
    fumble(game)
    game.roll(meter + over)
    assert (meters(game), game.each("health")) == ((0, meter), [health, 8])
    assert game.asked == ("bones", 0)


@pytest.mark.parametrize(("heroes", "boxes"), [(1, 4), (2, 4), (3, 6), (4, 8), (5, 10), (6, 12)])
def test_a_full_time_meter_ends_the_page_with_no_toss(heroes, boxes):
    game = start("bones", heroes)
    for passes in range(1, boxes):
        hold_on(game)
        toss(game, passes % heroes)
    hold_on(game)
    assert game.page == "throne"


def test_a_full_skeleton_meter_ends_the_page_with_no_die():
    game = start("bones")
    for _ in range(5):
        fumble(game)
        game.roll(1)
    fumble(game)
    assert (game.page, game.each("health")) == ("throne", [8])


def test_a_ghost_holds_the_skull_and_rolls_without_harm():
    game = start("bones", health=[0, 8])
    fumble(game)
    game.roll(6)
    assert (game.seats, game.each("health"), meters(game)) == ([0, 0, 0], [0, 8], (0, 1))
