"""Leaving, last turns, the round limit, scores and betrayal."""

import pytest

from game.bag_of_dungeon.numbers import score, team_score, winners
from game.bag_of_dungeon.party import new_state
from game.engine.match import Match
from game.engine.settings import Settings
from game.registry import find_game
from tests.game.bag_of_dungeon.script import BETRAYAL, Post, Table, at


def bearer(x, **card):
    return at(x, has_ring=True, **card)


def test_only_the_bearer_leaves_and_only_from_an_unguarded_exit():
    assert Table("S E", duric=1).why_not("leave") == "no-ring"
    assert not Table("S E", duric=bearer(0)).legal("leave")
    assert not Table("S red-dragon", duric=bearer(1)).legal("leave")
    assert Table("S E", duric=bearer(1, ap=0)).play("leave").match.result == "won"


def test_the_dragons_slayer_may_take_the_ring_and_leave_at_once():
    table = Table("S red-dragon", duric=at(1, worn=["great-axe"]), floor={(1, 0): ["ring"]})
    table.fight([6, 6], [1] * 4).play("take:ring", "leave")
    assert (table.match.result, team_score(table.view)) == ("won", 20 + 30 + 25)


def test_everyone_else_has_one_last_turn_even_one_spent_helping():
    table = Table("S . E", rill=0, duric=bearer(2), sirrus=at(0, is_spent=True), torvok=2)
    table.play("end", "leave")
    assert (table["torvok"].has_escaped, table.match.result) == (True, None)
    assert (table.asked, table["sirrus"].ap) == (("turn", "sirrus"), 5)
    assert table.play("move:2,0").asked == ("turn", "rill")
    assert table.play("move:1,0", "end").match.result == "won"
    assert [hero.has_escaped for hero in table.view.heroes] == [False, True, True, True]


def test_in_the_last_turns_only_a_turn_still_to_come_can_go_on_helping():
    table = Table("rat S E", duric=bearer(2), rill=1, sirrus=1, torvok=1)
    assert table.play("leave", "end", "move:0,0").legal("tag") == {"tag:torvok"}
    table.play("tag:torvok", "yes").fight([6, 6, 6], [1])
    assert table.play("end").match.result == "won"


def test_the_game_is_lost_when_everyone_is_out():
    table = Table("S orc", rill=at(1, health=1, lives=1)).fight([1, 2], [6, 6])
    assert (table.match.result, table.request) == ("lost", None)


def test_the_last_ten_of_sixty_rounds_are_counted_down():
    table = Table("S", duric=0, rill=0).play(*["end"] * 99)
    assert (table.view.round, "closing" in table.log) == (50, False)
    assert "10 rounds left" in table.play("end").log
    assert table.play(*["end"] * 19).match.result is None
    assert (table.log.count("closing"), "1 round left" in table.log) == (10, True)
    assert table.play("end").match.result == "lost"


def test_a_postal_game_has_thirty_turns():
    post = Post("S", duric=0, rill=0, sirrus=0).play(*[{}] * (3 * 29))
    assert (post.view.round, post.log.count("closing")) == (30, 10)
    assert post.orders().match.result == "lost"


def test_a_ring_that_leaves_in_the_last_round_still_gives_last_turns():
    table = Table("S E", rill=0, duric=bearer(1), state={"round": 60}).play("end", "leave")
    assert table.play("move:1,0").match.result == "won"
    post = Post("S E", rill=0, duric=bearer(1), state={"round": 30})
    post.orders(duric="actions: [leave]").orders(rill="actions: [{move: [east]}]")
    assert (post.match.result, post.hero.has_escaped) == ("won", True)


def test_scores_count_monsters_lives_and_the_ring_for_those_who_escape():
    table = Table(
        "S E",
        duric=bearer(1, lives=1, slain=["rat", "orc"]),
        rill=at(1, lives=2, slain=["red-dragon", "golem"]),
        sirrus=at(0, slain=["troll", "minotaur", "ogre"]),
    )
    view = table.play("leave", "end").view
    assert [score(hero).total for hero in view.heroes] == [14 + 10 + 25, 35 + 20, 0]
    assert ([hero.id for hero in winners(view)], team_score(view)) == (["rill"], 104)


def test_tied_scores_share_the_win():
    table = Table("S E", duric=bearer(1, lives=1), rill=at(1, slain=["bats"])).play("leave")
    assert "Top score: Duric, Rill. Team score: 70." in table.log


@pytest.mark.parametrize(
    ("mode", "difficulty", "switches", "is_on"),
    [
        ("table", "standard", (), False),
        ("table", "standard", ("betrayal",), True),
        ("table", "gentle", ("betrayal",), False),
        ("postal", "standard", (), True),
        ("postal", "gentle", (), False),
    ],
)
def test_when_betrayal_is_on(mode, difficulty, switches, is_on):
    settings = Settings(
        game="bag", players=3, seed=1, difficulty=difficulty, mode=mode, switches=switches
    )
    view = Match(find_game("bag"), settings, new_state(mode)).view()
    assert (view.has_betrayal, view.is_gentle) == (is_on, difficulty == "gentle")


@pytest.mark.parametrize("state", [{"has_betrayal": True}, {"is_ring_in_play": True}])
def test_betrayal_needs_both_the_option_and_the_ring(state):
    table = Table("S . .", duric=at(1, pack=["bow"]), rill=1, sirrus=2, state=state)
    assert not table.legal("attack") | table.legal("shoot")


def test_nobody_is_attacked_on_a_start_from_afar_or_for_free():
    for duric, rill in ((0, 0), (at(1, pack=["bow"]), 0), (1, 2), (at(1, ap=0), 1)):
        table = Table("S . .", duric=duric, rill=rill, state=BETRAYAL)
        assert not table.legal("attack") | table.legal("shoot")


@pytest.mark.parametrize(
    ("ours", "theirs", "healths"),
    [
        ([3, 4], [1, 2], [12, 4]),
        ([1, 2], [3, 3], [8, 9]),
        ([1, 2], [2, 4], [12, 9]),
        ([1, 2], [3, 4], [11, 9]),
    ],
)
def test_an_attack_is_one_round_with_block_and_no_helpers(ours, theirs, healths):
    duric, rill = at(1, worn=["chain-mail"]), at(1, worn=["iron-shield"])
    table = Table("S .", duric=duric, rill=rill, sirrus=1, state=BETRAYAL)
    table.play("attack:rill", ours, theirs)
    assert [hero.health for hero in table.view.heroes[:2]] == healths
    assert (table.hero.ap, table.asked) == (3, ("turn", "rill"))


def test_a_fighter_wins_a_tied_attack_from_either_side():
    table = Table("S .", rill=1, sirrus=1, state=BETRAYAL).play("attack:sirrus", [2, 3], [1, 2])
    assert (table.hero.health, table["sirrus"].health) == (7, 10)
    assert table.play("attack:rill", [1, 2], [2, 3]).hero.health == 5


def test_a_traitor_who_fells_the_bearer_may_pick_up_the_ring():
    table = Table("S .", duric=1, rill=bearer(1, health=1), state=BETRAYAL)
    table.play("attack:rill", [3, 4], [1, 2], "take:ring", "end")
    assert (table.hero.has_ring, table.asked, table["rill"].ap) == (True, ("turn", "rill"), 5)


def test_a_shot_at_a_hero_is_less_block_and_brings_no_charge():
    rill = at(3, worn=["chain-mail"])
    table = Table("S . . .", duric=at(1, pack=["bow"]), rill=rill, state=BETRAYAL)
    table.play("shoot:bow,east,rill", [5], "shoot:bow,east,rill", [1])
    assert (table["rill"].health, table.hero.ap, table.asked) == (6, 0, ("turn", "duric"))
