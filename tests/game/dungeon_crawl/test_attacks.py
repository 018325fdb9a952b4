from fractions import Fraction
from math import sqrt

import pytest
from msgspec.structs import replace

from game.dungeon_crawl.events import Wounded
from game.engine.match import Match
from game.registry import find_game
from tests.game.dungeon_crawl.script import (
    DINING_HALL,
    HIT,
    MISS,
    TOMB,
    Table,
    duel,
    position,
    quiet,
)

SCARED = {"is_frightened": True}


def test_damage_is_attack_successes_less_defense_successes():
    table = Table(TOMB, monsters={"tormagan": (10, 9)}, smackalot=(10, 8), chunk=(14, 13))
    attack = table.play("attack:tormagan").request
    assert (attack.seat, attack.is_opposed, attack.blocks) == (0, True, None)
    defense = table.play([6, 5, HIT, MISS]).request
    assert (defense.seat, defense.roller, defense.blocks) == (None, "Tormagan", 3)
    assert table.play([HIT, MISS]).view.monster("tormagan").health == 8 - 2
    assert "Tormagan rolls 4, 3: 1 success." in table.match.log()


def test_the_defense_is_rolled_even_after_no_successes_and_heals_nobody():
    table = duel("smackalot").play("attack:goblin-1").roll(0)
    assert (table.request.topic, table.request.blocks) == ("defense", 0)
    assert table.roll(2).view.monster("goblin-1").health == 1


@pytest.mark.parametrize(("hero", "verb"), [("chunk", "attack"), ("facepunch", "hammer")])
def test_adjacent_never_means_diagonal(hero, verb):
    table = Table(TOMB, monsters={"goblin-1": (11, 9)}, **{hero: (10, 8)})
    assert table.why_not(f"{verb}:goblin-1") == table.why_not(verb) == "not-adjacent"


def test_rage_hits_on_three_and_can_be_used_twice():
    table = duel("smackalot", "tormagan").play("rage:tormagan", [3, 2, 2, 2])
    assert (table.request.blocks, table.request.need.target) == (1, 4)
    assert table.roll(1).hero.rages == 1
    table.play("end").roll(0, 0, 0).play("rage:tormagan").roll(0, 0).play("end").roll(0, 0)
    assert table.why_not("rage") == "no-rage"


def test_the_log_counts_the_rages_left_and_the_damage_of_a_last_blow():
    table = duel("smackalot", "goblin-1").play("rage:goblin-1").roll(3, 0)
    log = " ".join(table.match.log())
    assert "has 1 rage left." in log and "takes 3 damage and has no health left." in log


def test_the_sling_needs_the_same_room_and_some_distance_from_its_target_only():
    monsters = {"goblin-1": (5, 9), "goblin-2": (5, 5), "goblin-3": (1, 1)}
    table = Table(DINING_HALL, monsters=monsters, chunk=(5, 6))
    assert table.why_not("sling:goblin-1") == "other-room"
    assert table.why_not("sling:goblin-2") == "too-close"
    assert "sling:goblin-3" in table.legal


def test_a_doorway_is_in_both_rooms():
    monsters = {"goblin-1": (1, 12), "goblin-2": (5, 6)}
    inside = Table(DINING_HALL, monsters=monsters, fleming=(5, 7))
    assert {"flare:goblin-1", "flare:goblin-2"} <= set(inside.legal)
    assert (
        "flare:goblin-1" in Table(DINING_HALL, monsters={"goblin-1": (5, 7)}, fleming=(1, 1)).legal
    )


@pytest.mark.parametrize(("hero", "verb"), [("fleming", "flare"), ("facepunch", "hammer")])
def test_a_spell_is_spent_even_if_it_misses(hero, verb):
    table = duel(hero, first={"spells": 1}).play(f"{verb}:goblin-1").roll(0, 0)
    assert table.play("end").roll(0, 0).why_not(verb) == "no-spells"
    assert "attack:goblin-1" in table.legal


def test_a_fireball_makes_each_monster_in_the_room_defend_and_spares_heroes():
    monsters = {"goblin-1": (1, 9), "goblin-2": (1, 1), "goblin-3": (5, 6)}
    table = Table(DINING_HALL, monsters=monsters, fleming=(6, 6), chunk=(4, 6)).play("fireball")
    assert (table.request.dice, table.request.is_opposed) == ((6,), False)
    table.roll(1, 1, 0)
    assert table.happened(Wounded) == [Wounded("goblin-3", 1, 0)]
    assert (list(table.monsters), table.hero.spells) == (["goblin-1", "goblin-2"], 9)


def test_nobody_defends_against_a_failed_fireball_and_an_empty_room_bars_it():
    assert duel("fleming").play("fireball").roll(0).request.topic == "turn"
    elsewhere = Table(DINING_HALL, monsters={"goblin-1": (1, 9)}, fleming=(1, 1))
    assert elsewhere.why_not("fireball") == "none-in-room"


@pytest.mark.parametrize(("face", "health"), [(2, 5), (6, 7)])
def test_heal_gives_the_die_up_to_full_health_even_when_frightened(face, health):
    hero = duel("facepunch", first={"health": 3} | SCARED).play("heal", [face]).hero
    assert (hero.health, hero.spells, hero.is_frightened) == (health, 6, True)


def test_healing_is_not_offered_at_full_health():
    table = quiet(TOMB, facepunch=(9, 9), state={"potions": 1})
    assert table.why_not("heal") == table.why_not("drink") == "full-health"


@pytest.mark.parametrize(("before", "after"), [(1, 6), (4, 7)])
def test_a_potion_gives_five_and_is_no_action(before, after):
    table = duel("chunk", first={"health": before}, state={"potions": 1}).play("drink")
    assert (table.hero.health, table.view.potions) == (after, 0)
    assert "attack:goblin-1" in table.legal and table.why_not("drink") == "no-potions"


def test_fright_lasts_for_one_attack():
    table = duel("smackalot", first=SCARED).play("attack:goblin-1")
    assert len(table.request.dice) == 2
    table.roll(0, 0).play("end").roll(0, 0).play("attack:goblin-1")
    assert len(table.request.dice) == 4


@pytest.mark.parametrize(("option", "spells"), [("attack:goblin-1", 10), ("fireball", 9)])
def test_one_frightened_die_rolls_nothing_but_ends_the_fright(option, spells):
    table = duel("fleming", first=SCARED).play(option)
    assert (table.request.topic, table.view.has_acted) == ("turn", True)
    assert (table.hero.is_frightened, table.hero.spells) == (False, spells)


# Hero, verb, frightened, and the exact chance to wound and mean damage against 2 defense dice.
ATTACKS = [
    ("fleming", "attack", False, "1/8", "1/8"),
    ("fleming", "fireball", False, "1/8", "1/8"),
    ("fleming", "flare", True, "1/8", "1/8"),
    ("chunk", "attack", False, "5/16", "3/8"),
    ("facepunch", "attack", False, "5/16", "3/8"),
    ("smackalot", "attack", True, "5/16", "3/8"),
    ("chunk", "sling", False, "1/2", "23/32"),
    ("fleming", "flare", False, "1/2", "23/32"),
    ("facepunch", "hammer", False, "1/2", "23/32"),
    ("smackalot", "attack", False, "21/32", "9/8"),
    ("smackalot", "rage", False, "68/81", "46/27"),
    ("smackalot", "rage", True, "4/9", "5/9"),
]
DEFENSES = [
    (monster, hero, wound, mean)
    for monster, row in {
        "goblin-1": ["1/4 1/4", "1/8 1/8", "1/16 1/16", "1/16 1/16"],
        "orc-1": ["11/16 17/16", "1/2 23/32", "11/32 15/32", "11/32 15/32"],
        "tormagan": ["247/256 769/256", "233/256 1291/512", "53/64 529/256", "53/64 529/256"],
    }.items()
    for hero, cell in zip(("facepunch", "smackalot", "chunk", "fleming"), row, strict=True)
    for wound, mean in [cell.split()]
]
TRIALS = 500


def assert_measures(state, settings, answer, wound, mean):
    """Throw from many seeds. Both figures must be within four standard errors."""
    damages = []
    for seed in range(TRIALS):
        match, happened = Match(find_game("crawl"), replace(settings, seed=seed), state), []
        match.answer(answer)
        while match.request.topic != "turn":
            happened += match.throw()
        damages.append(sum(event.damage for event in happened if isinstance(event, Wounded)))
    wound, mean = Fraction(wound), Fraction(mean)
    spread = sqrt(sum((damage - mean) ** 2 for damage in damages) / TRIALS)
    wounds = sum(map(bool, damages)) / TRIALS
    assert wounds == pytest.approx(float(wound), abs=4 * sqrt(wound * (1 - wound) / TRIALS))
    assert sum(damages) / TRIALS == pytest.approx(float(mean), abs=4 * spread / sqrt(TRIALS))


@pytest.mark.parametrize(("hero", "verb", "is_frightened", "wound", "mean"), ATTACKS)
def test_a_heros_attack_shows_its_exact_odds_and_meets_them(hero, verb, is_frightened, wound, mean):
    target = (10, 10) if verb == "sling" else (10, 9)
    state, settings = position(TOMB, monsters={"goblin-1": target}, **{hero: (10, 8)})
    state.heroes[0].is_frightened = is_frightened
    (option,) = [
        it for it in Match(find_game("crawl"), settings, state).request.options if it.verb == verb
    ]
    assert option.chance == pytest.approx(float(Fraction(wound)))
    assert_measures(state, settings, option.id, wound, mean)


@pytest.mark.parametrize(("monster", "hero", "wound", "mean"), DEFENSES)
def test_a_monsters_attack_meets_its_odds(monster, hero, wound, mean):
    state, settings = position(TOMB, monsters={monster: (10, 9)}, **{hero: (10, 8)})
    assert_measures(state, settings, "end", wound, mean)


@pytest.mark.parametrize(
    ("hero", "wound", "mean"),
    [("facepunch", "1/2", "5/8"), ("smackalot", "5/16", "3/8"), ("chunk", "3/16", "7/32")],
)
def test_the_storage_trap_meets_its_odds(hero, wound, mean):
    state, settings = position(TOMB, monsters={}, **{hero: (13, 4)})
    assert_measures(state, settings, "move:13,5", wound, mean)
