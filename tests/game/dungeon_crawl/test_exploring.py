import msgspec
import pytest

from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.state import Trap
from game.starting import new_match
from tests.game.dungeon_crawl.script import DINING_HALL, HALLWAY, STORAGE, TOMB, Table, quiet

PARTY_HALL = [(5, 14), (2, 11), (8, 9)]
PANTRY_DOOR = (12, 11)


def kinds(table):
    return {square.at: square.kind for square in table.view.squares()}


def test_a_successful_search_finds_only_this_rooms_traps():
    table = quiet(STORAGE, smackalot=(1, 1)).play("search", [4])
    assert table.view.armed_traps == ((5, 5),)


@pytest.mark.parametrize("face", [3, 4])
def test_each_hero_searches_a_room_once_success_or_not(face):
    table = quiet(HALLWAY, smackalot=(1, 9), chunk=(2, 9)).play("search", [face], "end")
    assert len(table.view.traps) == (face == 4) and "search" in table.legal
    assert table.play("end").why_not("search") == "searched"


def test_with_no_door_left_to_open_anyone_may_search_again():
    assert "search" in quiet(TOMB, smackalot=(1, 1)).play("search", [1], "end").legal


def test_combat_anywhere_bars_both_searches_and_so_does_a_doorway():
    fighting = Table(TOMB, monsters={"tormagan": (14, 13)}, smackalot=(5, 12))
    assert fighting.why_not("search") == fighting.why_not("treasure") == "combat"
    between = quiet(DINING_HALL, smackalot=(5, 7))
    assert between.why_not("search") == between.why_not("treasure") == "doorway"


@pytest.mark.parametrize(
    ("square", "potions", "gold"), [((5, 12), 0, 0), ((1, 1), 2, 0), ((9, 1), 0, 35)]
)
def test_treasure_needs_no_roll_and_is_found_once_for_the_party(square, potions, gold):
    table = quiet(STORAGE, smackalot=square, chunk=(square[0] + 1, square[1]))
    table.play("treasure", "end")
    assert (table.view.potions, table.view.gold) == (potions, gold)
    assert table.why_not("treasure") == "looted"


def test_a_corridor_has_no_treasure_to_search_for():
    assert quiet(HALLWAY, smackalot=(1, 9)).why_not("treasure") == "corridor"


def test_the_necklace_wins_with_no_walk_home():
    table = quiet(TOMB, smackalot=(9, 7)).play("treasure")
    assert (table.match.result, table.request) == ("won", None)


def beside_trap(hero="chunk", square=(3, 8)):
    found = {"traps": [Trap((4, 8), 3)]}
    return Table(HALLWAY, monsters={"goblin-1": (1, 12)}, state=found, **{hero: square})


def test_chunk_disarms_an_adjacent_found_trap_even_in_combat():
    table = beside_trap().play("disarm:4,8", [4], "move:4,8")
    assert (table.request.topic, table.view.traps[0].status) == ("turn", "disarmed")
    assert beside_trap(square=(3, 9)).why_not("disarm:4,8") == "not-adjacent"
    assert beside_trap("fleming").request.offer("disarm:4,8") is None
    assert quiet(HALLWAY, chunk=(3, 8)).why_not("disarm") == "no-traps"


def test_a_failed_disarm_springs_the_trap_on_chunk_where_he_stands():
    table = beside_trap().play("disarm:4,8", [3]).roll(3, 1)
    assert (table.hero.health, table.hero.at, table.view.traps[0].status) == (5, (3, 8), "sprung")


def test_a_secret_door_is_a_wall_until_found_and_then_a_closed_door():
    table = quiet(PARTY_HALL, mode="cake", smackalot=(12, 10))
    assert kinds(table)[PANTRY_DOOR] == "wall" and table.request.offer("open:12,11") is None
    assert kinds(table.play("search", [4]))[PANTRY_DOOR] == "door-closed"
    assert (12, 12) not in kinds(table)
    assert table.play("open:12,11").match.page == "pantry"


def test_the_first_view_shows_only_the_entrance():
    table = Table(smackalot=(5, 12))
    assert set(kinds(table)) == {(x, y) for x in range(3, 8) for y in range(10, 15)}
    assert (kinds(table)[5, 12], kinds(table)[3, 12]) == ("stairs", "door-closed")
    assert (table.view.width, table.view.height) == (16, 15)


@pytest.mark.parametrize("mode", scenarios())
def test_nothing_enters_the_view_without_a_reveal(mode):
    def known(view):
        lit = {(it.at, it.kind == "wall") for it in view.squares()}
        return lit, {trap.at for trap in view.traps}, len(view.rooms), view.gold

    match = new_match("crawl", players=2, seed=1, mode=mode)
    plans = scenarios()[mode].rooms.values()
    while match.request:
        before = known(match.view())
        happened = match.let_bot_answer()
        view = match.view()
        assert known(view) == before or any(event.reveals for event in happened)
        assert all(monster.at in view.board.exits for monster in view.monsters)
        named = {plan.id for plan in plans if f'"id":"{plan.id}"'.encode() in encoded(view)}
        assert named == {square.room for square in view.squares()} - {""}


def encoded(view):
    return msgspec.json.encode(view)
