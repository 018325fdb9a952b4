"""Fighting by post, and the rulebook's sample orders down each of their branches."""

import pytest

from tests.game.bag_of_dungeon.script import Post, at

CALL = "combat: {tag: [{who: sirrus}]}"
ACCEPT = "accept_tag: true"
WIN_WITH_HELP = [6, 6, 6], [1, 1, 1]


def test_rounds_are_gone_down_once_before_each_round():
    post = Post("S golem", rill=at(1, health=1, pack=["potion", "potion", "strength-brew"]))
    rounds = """[{escape: north}, {use: smoke-puff}, {if: {health: {max: 7}}, use: potion},
        {if: {monster_health: {max: 14}}, use: strength-brew}]"""
    post.orders(rill=f"combat: {{rounds: {rounds}}}")
    assert (post.hero.health, post.request.bonus) == (7, 0)
    post.play([1, 3], [1, 1, 1])
    assert (post.hero.health, post.hero.pack, post.request.bonus) == (9, [], 3)


def test_a_healer_heals_and_then_escapes():
    post = Post("S golem", rill=at(1, health=1))
    post.orders([3], rill="combat: {rounds: [{escape: west}, {heal: rill}, {escape: west}]}")
    assert (post.hero.at, post.hero.health) == ((0, 0), 3)


def test_back_is_the_tile_the_hero_came_from():
    post = Post("S golem\n. .", rill=0)
    post.orders(
        rill="{actions: [{move: [south, east, north]}], combat: {rounds: [{escape: back}]}}"
    )
    assert (post.hero.at, post.hero.ap, post.orders().hero.ap) == ((1, 1), 2, 3)


@pytest.mark.parametrize(("pack", "bonus"), [(["sword"], 2), ([], 1)])
def test_the_named_weapon_goes_on_if_it_is_held(pack, bonus):
    post = Post("S golem", rill=at(1, worn=["dagger"], pack=pack))
    assert post.orders(rill="combat: {weapon: sword}").request.bonus == bonus
    assert post.hero.pack == ["dagger"] * len(pack)


def test_only_a_hero_yet_to_go_can_be_tagged():
    post = Post("S golem", sirrus=0, duric=1).orders(sirrus=ACCEPT, duric=CALL)
    assert (post.skipped, len(post.request.dice)) == (["has-gone"], 2)


@pytest.mark.parametrize(
    ("plan", "x", "dice"),
    [("golem . . S", 3, 3), ("golem . . . S", 4, 2), ("golem ?. S", 2, 2)],
    ids=["in reach", "too far", "by a hidden tile"],
)
def test_a_helper_needs_the_ap_and_known_tiles(plan, x, dice):
    post = Post(plan, duric=0, sirrus=x).orders(duric=CALL, sirrus=ACCEPT)
    assert len(post.request.dice) == dice


def test_calls_go_down_the_list_until_one_is_accepted():
    post = Post("S golem", duric=1, rill=0, sirrus=0, torvok=0)
    post.orders(
        duric="""combat: {tag: [{who: torvok, if: {monster_health: {max: 14}}},
            {who: rill}, {who: sirrus}, {who: torvok}]}""",
        rill="accept_tag: {caller: sirrus}",
        sirrus="accept_tag: {caller: duric, monster_health: {min: 15}}",
        torvok=ACCEPT,
    )
    assert post.view.fight.helpers == [2]


def test_helping_replaces_this_turns_actions_only():
    post = Post("S golem", duric=1, sirrus=0)
    back = "actions: [{move: [west]}]"
    post.orders(*WIN_WITH_HELP, duric=CALL, sirrus=f"{ACCEPT}\n{back}")
    assert (post["sirrus"].at, post["sirrus"].ap) == ((1, 0), 3)
    assert post.orders(sirrus=back)["sirrus"].at == (0, 0)


def test_a_helper_who_takes_over_follows_their_own_orders():
    post = Post("S golem", duric=1, sirrus=at(0, pack=["sword", "strength-brew"]))
    post.orders(
        duric="combat: {tag: [{who: sirrus}], rounds: [{if: {alone: false}, escape: west}]}",
        sirrus=ACCEPT + "\ncombat: {weapon: sword, rounds: [{use: strength-brew}]}",
    )
    assert (post.asked, post.request.bonus) == (("combat", "sirrus"), 2 + 2 + 3)
    assert (len(post.request.dice), post["sirrus"].ap) == (2, 3 - 1 - 1)


def test_a_bystander_helps_though_they_have_gone_and_would_refuse():
    post = Post("S . golem", rill=1, duric=at(1, pack=["bow"]))
    assert len(post.orders([1], duric="actions: [{shoot: east, with: bow}]").request.dice) == 3


@pytest.mark.parametrize(
    ("loot", "packs"), [("split", [["bow"], ["bomb"]]), ("keep", [["bow", "bomb"], []])]
)
def test_the_helper_gets_the_second_item_unless_it_is_kept(loot, packs):
    post = Post("S golem", duric=1, sirrus=0, items=["bow", "bomb"])
    orders = f"combat: {{tag: [{{who: sirrus}}], loot: {loot}}}"
    post.orders(*WIN_WITH_HELP, duric=orders, sirrus=ACCEPT)
    assert [hero.pack for hero in post.view.heroes] == packs


@pytest.mark.parametrize(
    ("orders", "then"),
    [("{}", "orders"), ("allow_bomb: {health: {min: 10}}", "orders"), ("allow_bomb: true", "shot")],
)
def test_a_bomb_needs_permission_in_the_orders(orders, then):
    post = Post("S . . golem", duric=at(1, pack=["bomb"]), rill=2)
    post.orders(duric="actions: [{shoot: east, with: bomb}]", rill=orders)
    assert post.request.topic == then


DURIC = """
hero: duric
inventory: [{equip: magic-armor}, {drop: rusty-armor}]
actions:
  - if: {not: {collected: {who: alendra, at: [north, north]}}}
    then: [{move: [north, north]}]
    else: [{move: [east, east]}]
combat:
  weapon: morning-star
  tag: [{who: sirrus, if: {monster_health: {min: 11}}}]
  rounds: [{if: {alone: true, health: {min: 2, max: 5}}, escape: south}]
  loot: split
accept_tag: {health: {min: 7}}
press: The Ring won't turn this dwarf!
"""
MAP = """
$ . -
. rat -
S . M5
- - .
"""
TAKES_THE_ITEM = "actions: [{move: [west]}]"


def sample(monster="orc", alendra=TAKES_THE_ITEM, sirrus="{}", health=12):
    duric = at((0, 2), health=health, worn=["rusty-armor"], pack=["magic-armor", "morning-star"])
    party = {"alendra": (1, 0), "duric": duric, "sirrus": (2, 3), "rill": (2, 3)}
    post = Post(MAP, **party, monsters=[monster], items=["potion", "bow", "bomb"])
    return post.orders(alendra=alendra, duric=DURIC, sirrus=sirrus)


def test_duric_changes_his_armor_and_takes_the_item_that_alendra_left():
    post = sample(alendra="{}")
    assert (post["duric"].worn, post.tile(0, 2).items) == (["magic-armor"], ["rusty-armor"])
    assert (post["duric"].at, post["duric"].pack) == ((0, 0), ["morning-star", "potion"])
    assert post.report.press == [(1, "The Ring won't turn this dwarf!")]


def test_duric_fights_a_monster_of_ten_alone_with_the_morning_star():
    post = sample(sirrus=ACCEPT)
    assert (post["duric"].at, post.request.dice, post.request.bonus) == ((2, 2), (6, 6), 3 + 3)


def test_duric_tags_sirrus_against_eleven_and_they_have_an_item_each():
    post = sample("mummy", sirrus=ACCEPT).play([6, 6, 6], [1, 1])
    assert (post["duric"].pack, post["sirrus"].pack) == (["bow"], ["bomb"])


@pytest.mark.parametrize("monster", ["orc", "mummy"], ids=["never called", "refused"])
def test_duric_alone_escapes_south_at_five_health_on_a_borrowed_ap(monster):
    post = sample(monster, health=7).play([1, 2], [6, 6])
    assert (post["duric"].at, post["duric"].health, post["duric"].ap) == ((2, 3), 4, 1)


@pytest.mark.parametrize(("health", "sirrus"), [(6, "{}"), (1, "{}"), (5, ACCEPT)])
def test_duric_stays_at_six_at_one_or_with_help(health, sirrus):
    assert sample("mummy", sirrus=sirrus, health=health).asked == ("combat", "duric")


@pytest.mark.parametrize(("health", "helpers"), [(7, [1]), (6, [])])
def test_duric_accepts_a_tag_at_seven_health(health, helpers):
    alendra = "{actions: [{move: [south]}], combat: {tag: [{who: duric}]}}"
    assert sample(alendra=alendra, health=health).view.fight.helpers == helpers
