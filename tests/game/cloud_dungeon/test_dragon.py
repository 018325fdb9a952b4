"""The throne room, the dragon and the endings."""

import pytest

from tests.game.cloud_dungeon.script import TEAM, start

WOUNDS = [("gentle", 1), ("standard", 2)]


def hearts(game):
    return game.view.dragon.hearts


def be_ignored(game, heroes=1):
    """Spend turns on the one thing that changes nothing."""
    for _ in range(heroes):
        game.choose("distract")
        game.fail()


def distract(game):
    game.choose("distract")
    game.succeed()


def dragon_rolls(die, heroes=1, **facts):
    game = start("dragon", heroes, **facts)
    be_ignored(game, len(game.view.heroes))
    assert game.asked == ("dragon.roll", TEAM)
    game.roll(die)
    return game


@pytest.mark.parametrize(("heroes", "full"), list(enumerate([21, 40, 60, 80, 95, 115], start=1)))
@pytest.mark.parametrize(("marks", "weakness"), [([], 0), (["B5"], 0), (["B4"], 4)])
def test_the_dragons_hearts_follow_the_party_and_an_apology(heroes, full, marks, weakness):
    dragon = start("dragon", heroes, marks=marks).view.dragon
    assert (dragon.hearts, dragon.is_sapphire) == (full - weakness, marks == ["B4"])


def test_ghosts_count_toward_the_hearts_and_difficulty_does_not():
    assert hearts(start("dragon", health=[8, 0], difficulty="standard")) == 40


def test_each_balloon_animal_or_glitter_bomb_takes_two_hearts_even_a_ghosts():
    game = start("dragon", items=[["balloon-animal"] * 2, ["glitter-bomb"]], health=[8, 0])
    assert hearts(game) == 40 - 6


def test_the_strongest_starts_and_the_order_is_then_fixed():
    game = start("dragon", strength=[7, 7, 6, 7])
    assert game.options == ["attack", "assist", "distract"]
    game.choose("assist")
    game.succeed()
    game.choose("hero:3")
    be_ignored(game, 3)
    game.roll(1)
    game.choose("hero:0")
    assert game.asked == ("dragon.turn", 0)


def test_turns_go_clockwise_from_the_strongest_even_a_ghost():
    assert dragon_rolls(1, strength=[6, 9, 6], health=[8, 0, 8]).seats == [1, 1, 2, 2, 0, 0, TEAM]


@pytest.mark.parametrize("difficulty", ["gentle", "standard"])
@pytest.mark.parametrize(
    ("throw", "damage", "health"), [((1, 2), 5, 8), ((3, 4), 1, 8), ((4, 4), 1, 8), ((4, 5), 0, 7)]
)
def test_an_attack_deals_the_points_under_and_at_least_one_or_costs_a_health(
    difficulty, throw, damage, health
):
    game = start("dragon", strength=8, difficulty=difficulty)
    game.choose("attack")
    game.roll(*throw)
    assert (hearts(game), game.each("health")) == (21 - damage, [health])


def test_a_ghost_may_assist_or_distract_but_not_attack():
    game = start("dragon", health=[0, 8])
    assert game.options == ["assist", "distract"]
    assert game.barred == {"attack": "Ghosts can’t attack"}


def test_a_good_assist_strengthens_a_living_hero_of_nine_or_less():
    game = start("dragon", strength=[10, 9, 5, 5], health=[8, 8, 0, 8], smarts=7)
    game.choose("assist")
    assert game.need == ("smarts", 7)
    game.succeed()
    assert (game.asked, game.options) == (("dragon.helped", 0), ["hero:1", "hero:3"])
    assert game.barred == {"hero:0": "Strong enough", "hero:2": "Barbarian is a ghost"}
    game.choose("hero:1")
    assert game.each("strength") == [10, 10, 5, 5]


def test_heroes_may_assist_themselves_and_the_gain_lasts():
    game = start("dragon")
    game.choose("assist")
    game.succeed()
    game.choose("hero:0")
    game.roll(1)
    game.choose("hero:0", "attack")
    assert game.need == ("strength", 7)


def test_a_failed_assist_costs_a_sanity():
    game = start("dragon")
    game.choose("assist")
    game.fail()
    assert (game.each("sanity"), game.each("health")) == ([5], [8])
    assert game.asked == ("dragon.roll", TEAM)


def test_assisting_is_barred_when_nobody_could_gain():
    game = start("dragon", strength=[10, 4], health=[8, 0])
    assert list(game.barred) == ["assist"]


def test_a_failed_distraction_does_nothing():
    game = start("dragon", sanity=8)
    before = game.view
    game.choose("distract")
    assert game.need == ("sanity", 8)
    game.fail()
    assert game.view == before


@pytest.mark.parametrize(
    ("die", "topic"),
    [
        (1, "dragon.turn"),
        (2, "dragon.bite"),
        (4, "dragon.bite"),
        (5, "dragon.tail.roll"),
        (6, "dragon.tail.roll"),
    ],
)
@pytest.mark.parametrize("heroes", [1, 2])
def test_any_number_of_distractions_take_one_off_the_die_and_zero_misses(die, topic, heroes):
    game = start("dragon", heroes)
    for _ in range(heroes):
        distract(game)
    game.roll(die)
    assert (game.asked[0], game.each("health")) == (topic, [8] * heroes)


def test_a_later_failure_does_not_spoil_a_distraction_but_it_lasts_one_attack():
    game = start("dragon", 2)
    distract(game)
    be_ignored(game)
    game.roll(1)
    be_ignored(game, 2)
    game.roll(1)
    assert game.asked == ("dragon.bite", TEAM)


@pytest.mark.parametrize(("difficulty", "wound"), WOUNDS)
@pytest.mark.parametrize("die", [1, 2, 3])
def test_on_one_to_three_the_team_picks_a_living_hero_for_two_wounds(die, difficulty, wound):
    game = dragon_rolls(die, health=[8, 0, 8], difficulty=difficulty)
    assert (game.asked, game.options) == (("dragon.bite", TEAM), ["hero:0", "hero:2"])
    assert game.barred == {"hero:1": "Wizard is a ghost"}
    game.choose("hero:2")
    assert (game.each("health"), game.asked) == ([8, 0, 8 - 2 * wound], ("dragon.turn", 0))


@pytest.mark.parametrize(("difficulty", "wound"), WOUNDS)
@pytest.mark.parametrize("die", [4, 5])
def test_on_four_or_five_the_living_roll_and_three_or_under_is_a_wound(die, difficulty, wound):
    game = dragon_rolls(die, health=[8, 0, 8, 8], strength=[6, 6, 9, 6], difficulty=difficulty)
    game.roll_each(3, 4, 1)
    assert game.seats[-3:] == [0, 2, 3]
    assert (game.each("health"), game.asked) == ([8 - wound, 0, 8, 8 - wound], ("dragon.turn", 2))


@pytest.mark.parametrize("difficulty", ["gentle", "standard"])
def test_on_six_the_living_each_lose_three_health_or_two_strength(difficulty):
    game = dragon_rolls(6, health=[8, 0, 8], strength=[6, 6, 9], difficulty=difficulty)
    assert game.options == ["health", "strength"]
    game.choose("health", "strength")
    assert game.seats[-2:] == [0, 2]
    assert (game.each("health"), game.each("strength")) == ([5, 0, 8], [6, 6, 7])


@pytest.mark.parametrize(
    ("strength", "barred"), [(4, {}), (3, {"strength": "You need strength 4"})]
)
def test_giving_up_strength_needs_four(strength, barred):
    assert dragon_rolls(6, strength=strength).barred == barred


@pytest.mark.parametrize(("strength", "result"), [(41, None), (42, "won"), (50, "won")])
def test_the_game_is_won_the_moment_the_hearts_are_gone(strength, result):
    game = start("dragon", strength=[strength, 6])
    game.choose("attack")
    game.roll(1, 1)
    assert (game.result, game.match.request is None) == (result, result == "won")


def test_enough_balloon_animals_win_before_a_turn_is_taken():
    game = start("dragon", items=[["balloon-animal"] * 11])
    assert (game.result, hearts(game)) == ("won", 0)


@pytest.mark.parametrize(("weapon", "name"), [("sword", "Lightning Sword"), ("club", "Cloud Club")])
def test_the_thrones_weapon_changes_only_the_ending_where_the_slayer_lifts_it(weapon, name):
    game = start("throne", strength=[22, 22])
    assert (game.asked, game.options) == (("throne", TEAM), ["sword", "club"])
    before = game.view.heroes
    game.choose(weapon)
    assert (game.view.heroes, hearts(game)) == (before, 40)
    for _ in range(2):
        game.choose("attack")
        game.roll(1, 1)
    assert game.result == "won"
    assert game.match.log()[-1].startswith(f"Wizard lifts the {name}")


def test_the_game_is_lost_when_the_last_hero_falls():
    game = dragon_rolls(1, health=[2, 0])
    game.choose("hero:0")
    assert (game.result, game.match.request) == ("lost", None)
    assert game.match.log()[-1].startswith("You are all ghosts")


def test_the_last_hero_can_fall_to_a_missed_attack():
    game = start("dragon", health=1)
    game.choose("attack")
    game.fail()
    assert game.result == "lost"
