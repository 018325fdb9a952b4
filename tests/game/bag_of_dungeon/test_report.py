"""The postal report, press and whispers, and what stays secret."""

import pytest

from game.bag_of_dungeon.report import turn_report
from game.starting import new_match
from tests.game.bag_of_dungeon.script import Post, at


def outline(report):
    return [(passage.seat, passage.title) for passage in report.passages]


def test_a_report_tells_the_turn_hero_by_hero():
    plan = "S $ ?^ ?~ ?. ?. ?. ?. ?."
    post = Post(plan, duric=at(0, pack=["sword"]), rill=0, sirrus=0, items=["bow"])
    post.orders(duric="inventory: [{equip: sword}]", rill="{actions: [{move: [east]}], press: Hi}")
    report, walked = post.report, "Rill moves east, and has 2 action points left."
    assert (report.turn, report.press, report.next_order) == (1, [(1, "Hi")], [1, 2, 0])
    assert [tuple(passage) for passage in report.passages[:4]] == [
        (None, "Packing", ["Duric puts on the Sword. The roll is now 2 dice plus 5."]),
        (0, "Duric", ["Duric stays put."]),
        (1, "Rill", [walked, "Rill opens the chest.", "Rill finds the Bow."]),
        (2, "Sirrus", ["Sirrus stays put."]),
    ]
    assert report.passages[4].lines[0] == "Near Rill: spikes and the pool."
    assert post.play({}).report == report


def test_the_next_report_has_only_its_own_turn():
    post = Post("S .", duric=0, rill=0, sirrus=at(None, lives=0))
    report = post.orders(duric="{actions: [{move: [east]}], press: Hi}").orders().report
    assert (report.turn, report.press, report.next_order) == (2, [], [0, 1])
    assert [it.lines for it in report.passages] == [["Rill stays put."], ["Duric stays put."]]


def test_the_report_before_the_first_turn():
    match = new_match("bag", players=3, seed=1, mode="postal")
    report = turn_report(match.view(), match.chapter(), match.texts)
    assert (report.turn, report.next_order) == (0, [0, 1, 2])
    assert outline(report) == [(None, "Setting out"), (None, "Newly revealed")]


def test_the_countdown_and_the_ending_are_passages_of_their_own():
    post = Post("S", duric=0, state={"round": 29}).orders()
    assert outline(post.report) == [(0, "Duric"), (None, "Hurry!")]
    report = post.orders().report
    assert (report.turn, report.next_order) == (30, [])
    assert outline(report) == [(0, "Duric"), (None, "The end")]
    assert report.passages[0].lines == ["Duric stays put."]


def test_heroes_of_one_name_and_press_that_looks_like_the_log_confuse_nothing():
    post = Post("S .", duric=at(0, name="Bo"), rill=at(0, name="Bo"))
    report = post.orders(rill="{actions: [{move: [east]}], press: It is Bo’s turn.}").report
    assert [(it.seat, it.lines) for it in report.passages] == [
        (0, ["Bo stays put."]),
        (1, ["Bo moves east, and has 2 action points left."]),
    ]


def heard(post):
    """Go through a turn, and give the whispers that each hero was shown."""
    whispers = {}
    for _ in post.view.waiting:
        whispers[post.asked[1]] = [post.match.texts.spell(it) for it in post.request.whispers]
        post.play({})
    return {hero: lines for hero, lines in whispers.items() if lines}


@pytest.mark.parametrize(
    ("rill", "arrives"), [((1, 0), True), ((2, 0), True), ((3, 0), False), ((1, 1), False)]
)
def test_a_whisper_carries_to_the_same_or_a_joined_tile_at_the_turns_end(rill, arrives):
    post = Post("S . . .\n- ./ew", duric=0, rill=rill, sirrus=1)
    post.orders(duric="{actions: [{move: [east]}], whisper: {rill: Psst}}")
    assert heard(post) == ({"rill": ["Duric whispers: “Psst”"]} if arrives else {})
    assert heard(post) == {}


def all_that_is_shown(post):
    return post.view, post.events, post.log, post.report


def test_whispers_and_orders_that_never_come_into_play_leave_no_trace():
    secrets = """{whisper: {rill: Psst}, accept_tag: true, allow_bomb: true,
        actions: [{if: false, then: [{attack: rill}]}], combat: {weapon: sword, loot: keep}}"""
    plain, sly = (Post("S", duric=0, rill=0).orders(duric=it) for it in ("{}", secrets))
    assert all_that_is_shown(plain) == all_that_is_shown(sly)


def test_nothing_shows_until_all_orders_are_in():
    busy = {"actions": [{"move": ["east"]}], "press": "Hi"}
    plain, sly = (Post("S .", duric=0, rill=0).play(it) for it in ({}, busy))
    assert (all_that_is_shown(plain), plain.request) == (all_that_is_shown(sly), sly.request)
    assert not sly.match.can_undo


def test_what_is_hidden_makes_no_difference_to_what_is_shown():
    def peek(hidden):
        steps = "[{if: {monster_at: [east, east]}, then: [drink]}, {move: [east, east]}]"
        return Post(f"S . {hidden} ?. ?. ?.", duric=0).orders(duric=f"actions: {steps}")

    assert peek("?M2").report.passages[0] == peek("?./ew").report.passages[0]
    far_off = [Post(f"S ?. ?. {it}", duric=0).orders() for it in ("?M2 ?~", "?^/ew ?$")]
    assert all_that_is_shown(far_off[0]) == all_that_is_shown(far_off[1])


@pytest.mark.parametrize("players", [3, 4])
def test_a_new_game_names_no_hidden_tile(players):
    match = new_match("bag", players=players, seed=4, mode="postal")
    view = match.view()
    shown = repr((view, match.events, match.request, match.opening))
    face_up = {tile.id for tile in view.tiles}
    lairs = {f"lair-{n}" for n in range(1, 11)} | {"exit", "pool-1"}
    assert {it for it in lairs if f"'{it}'" in shown} == lairs & face_up != lairs


def test_the_page_turns_to_the_play_out_and_back_to_the_orders():
    post = Post("S rat", duric=1).orders()
    assert [post.match.page, post.play([6, 6], [1]).match.page] == ["play-out", "orders"]
