"""The inventory and the steps of postal orders, and their conditions."""

import pytest
from msgspec import convert
from yaml import safe_load

from game.bag_of_dungeon.limits import why_not
from game.bag_of_dungeon.obeying import act_for
from game.bag_of_dungeon.orders import Deed
from tests.game.bag_of_dungeon.script import BETRAYAL, Post, at

FULL = ["bow", "bomb", "fireball", "smoke-puff"]
WIN = [6, 6], [1]


def does(steps):
    return f"actions: [{steps}]"


def test_doing_nothing_is_staying_refusing_and_fighting_to_the_end():
    post = Post("S golem", duric=1, rill=0)
    post.orders([1, 2], [4, 4, 4], [1, 2], [4, 4, 4], duric="combat: {tag: [{who: rill}]}")
    assert (post.hero.lives, post["rill"].at) == (2, (0, 0))
    assert "Rill doesn’t come" in post.log


@pytest.mark.parametrize(
    ("plan", "x", "why"),
    [("S . ./ns", 1, "no-way"), ("S . ?. ?. ?. ?.", 1, "no-way"), ("S . . .", 2, "no-ap")],
    ids=["a wall", "a hidden tile", "too far"],
)
def test_a_blocked_or_unaffordable_move_ends_the_actions(plan, x, why):
    post = Post(plan, duric=at(0, pack=["bow"]))
    post.orders(duric=does("{move: [east, east, east]}, {drop: bow}"))
    assert (post.hero.at, post.hero.pack, post.skipped) == ((x, 0), ["bow"], [why])


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("{equip: sword}", "not-held"),
        ("{unequip: sword}", "not-wearing"),
        ("{drop: ring}", "not-held"),
        ("{take: ring}", "not-here"),
        ("{give: bow, to: rill}", "apart"),
        ("{use: potion}", "not-held"),
        ("{shoot: east, with: bow}", "no-target"),
        ("{disarm: east}", "no-spikes"),
        ("{heal: duric}", "no-healer"),
        ("{attack: rill}", "friends"),
        ("drink", "no-pool"),
        ("leave", "no-exit"),
    ],
)
def test_any_other_impossible_step_is_skipped_with_its_reason(step, why):
    post = Post("S . . .", duric=at(1, pack=["bow"]), rill=0)
    post.orders(duric=does(f"{step}, {{move: [east, east]}}"))
    assert (post.skipped, post.hero.at) == ([why], (3, 0))
    assert post.match.texts(f"barred.{why}") in post.report.passages[0].lines[0]


def test_gear_steps():
    duric = at(0, worn=["dagger", "iron-shield"], pack=["bow"])
    post = Post("S .", duric=duric, rill=1, floor={(1, 0): ["sword", "ring"]})
    steps = """{drop: bow}, {move: [east]}, {take: sword}, {take: ring}, {equip: sword},
        {unequip: iron-shield}, {give: iron-shield, to: rill}, {give: ring, to: rill}"""
    post.orders(duric=does(steps))
    assert (post.hero.worn, post.hero.pack, post.tile(0).items) == (["sword"], ["dagger"], ["bow"])
    assert (post["rill"].pack, post["rill"].has_ring) == (["iron-shield"], True)


def test_a_full_pack_takes_nothing_during_the_turn():
    post = Post("S", duric=at(0, pack=FULL), floor={(0, 0): ["potion"]})
    assert post.orders(duric=does("{take: potion}")).skipped == ["pack-full"]


def test_using_disarming_healing_and_drinking():
    post = Post("S ~ ^", rill=at(1, health=1, pack=["potion"]), duric=at(1, health=1))
    steps = does("{use: potion}, {heal: duric}, {disarm: east}")
    post.orders([2], [3], rill=steps)
    assert (post.hero.health, post["duric"].health, post.tile(2).is_spent) == (7, 3, True)
    assert post.orders(duric=does("drink"))["duric"].health == 12


def test_traps_act_and_a_fall_ends_the_actions():
    post = Post("S ^ .", rill=at(0, health=2))
    post.orders([1], rill=does("{move: [east, east]}, {move: [east]}"))
    assert (post.hero.at, post.hero.lives) == ((0, 0), 2)


@pytest.mark.parametrize("other", ["{move: [west]}", "{use: potion}", "{if: true, then: [drink]}"])
def test_a_victor_does_the_free_steps_up_to_the_first_other_one(other):
    rill = at(0, health=1, pack=["potion"])
    post = Post("S rat .", rill=rill, floor={(1, 0): ["bow", "bomb"]})
    post.orders(*WIN, rill=does(f"{{move: [east, east]}}, {{take: bow}}, {other}, {{take: bomb}}"))
    assert (post.hero.at, post.hero.pack) == ((1, 0), ["potion", "bow"])


def test_a_hero_who_escapes_does_no_more():
    post = Post("S rat", rill=0, floor={(0, 0): ["bow"]})
    steps = does("{move: [east]}, {take: bow}")
    post.orders(rill=f"{steps}\ncombat: {{rounds: [{{escape: back}}]}}")
    assert (post.hero.at, post.hero.pack) == ((0, 0), [])


def test_a_shot_that_kills_ends_the_actions():
    post = Post("S . rat", rill=at(1, pack=["elven-bow"]))
    post.orders([3], rill=does("{shoot: east, with: elven-bow}, {move: [east]}"))
    assert (post.hero.slain, post.hero.at) == (["rat"], (1, 0))


@pytest.mark.parametrize(("plan", "health"), [("S . . rat", 12), ("S . . .", 8)])
def test_a_traitors_shot_hits_a_hero_only_when_no_monster_is_in_line(plan, health):
    post = Post(plan, rill=at(1, pack=["bow"]), duric=2, state=BETRAYAL)
    assert post.orders([4], rill=does("{shoot: east, with: bow}"))["duric"].health == health


def test_an_attack_ends_the_actions():
    post = Post("S . .", duric=1, rill=1, state=BETRAYAL)
    post.orders([1, 3], [1, 2], duric=does("{attack: rill}, {move: [east]}"))
    assert (post.hero.at, post["rill"].health) == ((1, 0), 5)


def test_a_hero_who_falls_before_their_go_still_has_it():
    post = Post("S . .", duric=2, rill=at(2, health=1), state=BETRAYAL)
    post.orders([1, 3], [1, 2], duric=does("{attack: rill}"), rill=does("{move: [east]}"))
    assert (post["rill"].lives, post["rill"].at) == (2, (1, 0))


def test_everyones_inventory_comes_before_anyone_moves():
    post = Post("S .", duric=at(0, health=1), rill=at(0, pack=["potion"]))
    steps = does("{move: [east]}, {use: potion}")
    assert post.orders(duric=steps, rill="inventory: [{give: potion, to: duric}]").hero.health == 7


def test_boots_put_on_in_the_inventory_count_this_turn():
    post = Post("S . . .", duric=at(0, pack=["swift-boots"]))
    post.orders(duric="inventory: [{equip: swift-boots}]\n" + does("{move: [east, east, east]}"))
    assert post.hero.at == (3, 0)


def test_an_item_drawn_this_turn_waits_for_the_next_and_never_goes_on_by_itself():
    post = Post("S $ $", duric=at(0, health=1), items=["sword", "potion"])
    post.orders(duric=does("{move: [east, east]}, {equip: sword}, {use: potion}"))
    assert (post.skipped, post.hero.worn) == (["too-new"] * 2, [])
    post.orders(duric=does("{equip: sword}, {use: potion}"))
    assert (post.hero.worn, post.hero.health) == (["sword"], 7)


def test_a_feather_drawn_this_turn_saves_nobody():
    post = Post("S $ ^", duric=at(0, health=1), items=["phoenix-feather"])
    post.orders([1], duric=does("{move: [east, east]}"))
    assert (post.hero.lives, post.tile(2).items) == (2, ["phoenix-feather"])


@pytest.mark.parametrize(
    ("inventory", "dropped"),
    [("", ["potion", "sword"]), ("{equip: sword}", ["potion"]), ("{drop: bow}", ["bow", "potion"])],
)
def test_excess_drops_after_the_next_inventory_newest_first(inventory, dropped):
    post = Post("S $ $", duric=at(0, pack=FULL), items=["sword", "potion"])
    assert len(post.orders(duric=does("{move: [east, east]}")).hero.pack) == 6
    post.orders(duric=f"inventory: [{inventory}]\n" + does("{move: [west]}"))
    assert (post.tile(2).items, len(post.hero.pack)) == (dropped, 4)


@pytest.mark.parametrize(
    ("condition", "is_so"),
    [
        ("true", True),
        ("false", False),
        ("{health: {min: 7, max: 7}}", True),
        ("{health: {min: 8}}", False),
        ("{health: {max: 6}}", False),
        ("{ap: {min: 1, max: 1}}", True),
        ("{ap: {min: 2}}", False),
        ("{ap: {max: 0}}", False),
        ("{monster_health: {min: 0}}", False),
        ("{alone: true}", True),
        ("{alone: false}", False),
        ("{ring: false}", True),
        ("{ring: true}", False),
        ("{has: bow}", True),
        ("{has: dagger}", True),
        ("{has: ring}", False),
        ("{caller: rill}", False),
        ("{monster_at: [east]}", True),
        ("{monster_at: [east, east]}", True),
        ("{monster_at: [east, east, east]}", False),
        ("{monster_at: []}", False),
        ("{hero_at: {who: rill, at: [south]}}", True),
        ("{hero_at: {who: anyone, at: [south]}}", True),
        ("{hero_at: {who: rill, at: [west, south]}}", False),
        ("{hero_at: {who: anyone, at: []}}", False),
        ("{collected: {who: rill, at: [south]}}", True),
        ("{collected: {who: anyone, at: [south]}}", True),
        ("{collected: {who: duric, at: [south]}}", False),
        ("{collected: {who: anyone, at: [south, east]}}", False),
        ("{not: {has: bow}}", False),
        ("{not: false}", True),
        ("{any: [false, {has: bow}]}", True),
        ("{any: [false, {has: bomb}]}", False),
        ("{has: bow, ring: false}", True),
        ("{has: bow, ring: true}", False),
    ],
)
def test_a_condition_is_read_when_it_is_reached(condition, is_so):
    plan = "S . rat M2 ?M3 ?. ?. ?. ?.\n. $ $"
    post = Post(plan, rill=(0, 1), duric=at(0, health=7, worn=["dagger"], pack=["bow"]))
    choice = f"{{if: {condition}, then: [{{drop: bow}}], else: [{{drop: dagger}}]}}"
    post.orders(rill=does("{move: [east]}"), duric=does(f"{{move: [east]}}, {choice}"))
    assert post.tile(1).items == ["bow" if is_so else "dagger"]


def test_ifs_nest_and_the_steps_after_them_go_on():
    post = Post("S . . .", rill=0)
    inner = "{if: false, then: [{move: [west]}]}, {if: true, then: [{move: [east]}]}"
    post.orders(rill=does(f"{{if: true, then: [{inner}]}}, {{move: [east]}}"))
    assert post.hero.at == (2, 0)


def test_after_the_ring_leaves_the_rest_play_this_turn_and_one_more():
    post = Post("S . . . E", duric=at(4, has_ring=True), marria=0, torvok=0)
    walk = does("{move: [east, east]}")
    post.orders(duric=does("leave"), marria=walk)
    assert (post.match.result, post.view.waiting) == (None, [1, 2])
    post.orders(marria=walk, torvok=walk)
    assert post.match.result == "won"
    assert [hero.has_escaped for hero in post.view.heroes] == [True, True, False]


def test_no_last_turn_is_played_when_nobody_is_left_inside():
    post = Post("S E", duric=at(1, has_ring=True), rill=0, sirrus=1)
    post.orders(
        duric=does("leave"), rill=does("{move: [east]}, {if: {ap: {min: 0}}, then: [leave]}")
    )
    assert (post.match.result, post.view.round) == ("won", 1)


def test_steps_aimed_at_the_wrong_hero_or_with_the_wrong_item_are_skipped():
    post = Post("S . .", duric=at(1, pack=["potion"]), rill=2, state=BETRAYAL)
    steps = """{attack: rill}, {attack: duric}, {give: potion, to: duric},
        {shoot: east, with: potion}"""
    # These go straight to the rules, as a file with the last three may be refused sooner.
    acts = [act_for(post.view, post.hero, convert(it, Deed)) for it in safe_load(f"[{steps}]")]
    view = post.view
    reasons = [why_not(view, view.heroes[0], act) for act in acts]
    assert reasons == ["apart", "yourself", "yourself", "not-a-shot"]
