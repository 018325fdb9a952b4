from random import Random

import pytest

from game.dungeon_crawl.approach import aimed_at, approach, chance_to_wound
from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.state import Trap
from game.engine.requests import Option
from game.starting import new_match
from tests.game.dungeon_crawl.script import DINING_HALL, HALLWAY, TOMB, Table, duel, quiet

FOUND = {"traps": [Trap((4, 8), 3)]}


def plan(table, verb, target):
    return approach(table.view, table.request, verb, target)


@pytest.mark.parametrize(
    ("hero", "verb", "steps"),
    [
        ("smackalot", "attack", 5),
        ("smackalot", "rage", 5),
        ("facepunch", "hammer", 5),
        ("chunk", "sling", 2),
        ("fleming", "flare", 2),
    ],
)
def test_the_shortest_walk_makes_the_attack_legal(hero, verb, steps):
    table = Table(HALLWAY, **{hero: (5, 12)})
    move = plan(table, verb, (1, 10))
    assert len(move.path) == steps
    assert plan(table.play(move.id), verb, (1, 10)) is None
    assert aimed_at(table.request, verb, (1, 10)).piece == "goblin-1"


def test_chunk_steps_away_to_sling():
    assert len(plan(duel("chunk"), "sling", (10, 9)).path) == 1


def test_a_door_or_a_trap_is_approached_and_a_found_trap_avoided():
    table = quiet(HALLWAY, chunk=(2, 8), state=FOUND)
    assert plan(table, "disarm", (4, 8)).id == "move:3,8"
    assert (4, 8) not in plan(table, "open", (5, 7)).path


def test_what_no_walk_would_allow_gets_a_reason():
    far = Table(DINING_HALL, monsters={"goblin-2": (1, 1)}, smackalot=(5, 12))
    assert plan(far, "attack", (1, 1)).key == "barred.out-of-reach"
    assert plan(far, "flare", (1, 1)).key == "barred.no-ability"
    assert plan(far, "attack", (5, 11)).key == plan(far, "open", (5, 7)).key == "barred.no-target"
    assert plan(duel("fleming", first={"spells": 0}), "flare", (10, 9)).key == "barred.no-spells"
    spent = duel("chunk").play("attack:goblin-1").roll(0, 0)
    assert plan(spent, "sling", (10, 9)).key == "barred.acted"


def test_the_chance_to_wound_is_known_from_afar_with_its_dice():
    table = Table(TOMB, first={"is_frightened": True}, smackalot=(5, 12))
    assert chance_to_wound(table.view, 0, "rage", "tormagan") == (pytest.approx(4 / 9), 2, 2, 3)


def test_every_verb_a_hero_has_is_always_legal_or_barred_by_its_bare_name():
    match, luck = new_match("crawl", players=4, seed=2), Random(2)
    while request := match.request:
        if request.topic != "turn":
            match.let_bot_answer()
            continue
        card = cast().heroes[match.view().heroes[request.seat].id]
        legal = {option.verb for option in request.options}
        for verb in (*card.abilities, "move", "open", "search", "treasure", "drink", "end"):
            bare = request.offer(verb)
            assert (verb in legal) != (isinstance(bare, Option) and bare.reason is not None)
        match.answer(luck.choice([match.hint(), luck.choice(request.options).id]))
