"""Bag of Dungeon's hero cards, and handling items by drag, by click and by keyboard."""

from functools import cache

import pygame
import pytest

from game.engine.requests import Choose
from game.sitting import Sitting
from game.starting import new_match
from scenes.table.table import option_target_id
from scenes.widgets.text import clipped

SMALL = (1024, 640)
PARTY = """heroes:
- {id: rill, health: 2, worn: [sword, wooden-shield], pack: [bow, potion, bomb, chain-mail]}
- {id: marria, health: 9, worn: [morning-star], pack: [lucky-charm, fireball]}
- {id: firkin, pack: [dagger, phoenix-feather, potion, smoke-puff]}
- {id: torvok, pack: [strength-brew]}
"""


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    path = tmp_path_factory.mktemp("party") / "party.yaml"
    path.write_text(PARTY)
    return path


@cache
def first_offer(party, topic, prefix):
    """Find a seed, and how many answers the bot gives in it, before an option comes up."""
    for seed in range(1, 40):
        match, answers = new_match("bag", seed=seed, setup=party), 0
        while request := match.request:
            is_topic = isinstance(request, Choose) and request.topic == topic
            if is_topic and any(option.id.startswith(prefix) for option in request.options):
                return seed, answers
            match.let_bot_answer()
            answers += 1
    raise AssertionError(f"No game offered {prefix}.")


@pytest.fixture
def offered(sit, party):
    """Sit down at the first request of a topic that has such an option."""

    def start(topic="turn", prefix="", **options):
        seed, answers = first_offer(party, topic, prefix)
        match = new_match("bag", seed=seed, setup=party)
        for _ in range(answers):
            match.let_bot_answer()
        player = sit(Sitting(match, is_resumed=True), SMALL, **options)
        player.read_on()
        return player

    return start


def hero(player, seat=0):
    return player.table.view.heroes[seat]


def actor(player):
    return hero(player, player.table.asked.seat)


def floor(player, seat=0):
    return player.table.view.tile(hero(player, seat).at).items


def bare_mat(player):
    return player.table.presenter.mat.viewport.move(4, 4).topleft


def option(player, prefix):
    return next(it for it in player.table.asked.options if it.id.startswith(prefix))


def drag(player, thing, place):
    """Places to drop on appear only once something is in the air."""
    player.app.now += 1
    player.press(thing)
    player.move(player.at + pygame.Vector2(0, -12))
    player.carry(place, steps=2)
    player.release()


def tab_to(player, target_id):
    for _ in player.scene.targets:
        if player.scene.focus.id == target_id:
            return
        player.key(pygame.K_TAB)
    raise AssertionError(f"Tab never reached {target_id}.")


def by_drag(player, thing, place, button):
    drag(player, thing, place)


def by_clicking_the_place(player, thing, place, button):
    player.click(thing)
    player.click(place)


def by_clicking_the_paper(player, thing, place, button):
    player.click(thing)
    player.click(button)


def by_keyboard(player, thing, place, button):
    for target_id in (thing, button):
        tab_to(player, target_id)
        player.key(pygame.K_RETURN)


every_way = pytest.mark.parametrize(
    "way", [by_drag, by_clicking_the_place, by_clicking_the_paper, by_keyboard]
)


@every_way
def test_items_are_worn_taken_off_given_used_and_dropped(offered, way):
    player = offered()
    way(player, "pack:chain-mail", "to:wearing", "turn/equip:chain-mail")
    assert hero(player).worn == ["sword", "wooden-shield", "chain-mail"]
    way(player, "worn:sword", "to:pack", "turn/unequip:sword")
    assert hero(player).pack == ["bow", "potion", "bomb", "sword"]
    way(player, "pack:bow", "to:card:1", "turn/give:bow,marria")
    assert hero(player, 1).pack == ["lucky-charm", "fireball", "bow"]
    way(player, "pack:potion", "to:card:0", "turn/use:potion")
    assert hero(player).health == 2 + 6
    way(player, "pack:bomb", "to:floor", "turn/drop:bomb")
    assert (hero(player).pack, floor(player)) == (["sword"], ["bomb"])


def test_items_are_dragged_to_standees_and_the_mat(offered):
    player = offered()
    drag(player, "pack:potion", "to:figure:0")
    assert hero(player).health == 2 + 6
    drag(player, "pack:bow", "to:figure:1")
    assert "bow" in hero(player, 1).pack
    drag(player, "worn:sword", bare_mat(player))
    assert floor(player) == ["sword"]


def test_things_on_the_floor_are_taken_by_drag_click_and_key(offered):
    player = offered()
    for dropped in ("bow", "potion", "bomb"):
        drag(player, f"pack:{dropped}", "to:floor")
    drag(player, "turn/take:bow", "to:pack")
    player.click("turn/take:potion")
    tab_to(player, "turn/take:bomb")
    player.key(pygame.K_RETURN)
    assert (hero(player).pack, floor(player)) == (["chain-mail", "bow", "potion", "bomb"], [])


def test_the_ring_is_pointed_out_and_needs_no_room(offered):
    player = offered("turn", "take:ring")
    taker = actor(player)
    pack = list(taker.pack)
    assert "Ring" in player.table.presenter.cards.instruction(player.table.asked)
    player.click("turn/take:ring")
    assert (taker.has_ring, taker.pack) == (True, pack)
    drag(player, "pack:ring", "to:floor")
    assert not taker.has_ring


@every_way
def test_the_healer_picks_a_patient(offered, way):
    player = offered()
    way(player, "skill", "to:card:1", "turn/heal:marria")
    player.key(pygame.K_SPACE)
    player.settle()
    assert hero(player, 1).health > 9
    assert (hero(player).health, hero(player).ap) == (2, 5 - 1)


@every_way
def test_a_bow_is_shot_at_a_lit_target(offered, way):
    player = offered("turn", "shoot:bow")
    shot, archer = option(player, "shoot:bow"), actor(player)
    ap = archer.ap
    way(player, "pack:bow", f"to:{shot.id}", f"turn/{shot.id}")
    player.read_on()
    assert (player.table.asked.topic, archer.ap) == ("shot", ap - 2)


def test_a_shot_that_misses_its_target_is_not_dropped(offered):
    player = offered("turn", "shoot:bow")
    drag(player, "pack:bow", bare_mat(player))
    assert "up to 2 tiles" in player.scene.notice.message
    assert "bow" in actor(player).pack


def test_an_illegal_drop_goes_home_with_the_reason(offered):
    player = offered()
    request = player.table.asked
    for thing, place, reason in (
        ("pack:potion", "to:wearing", "That can’t be worn."),
        ("worn:sword", "to:pack", "The pack is full."),
        ("pack:potion", "to:card:2", "Their pack is full."),
        ("skill", "to:card:3", "There is nothing to heal."),
        ("pack:bomb", "to:figure:2", "Their pack is full."),
        ("pack:potion", (500, 20), "Drop it on a lit place."),
    ):
        drag(player, thing, place)
        assert player.scene.notice.message == reason
        assert player.table.asked is request
        assert player.table.hand.piece is None


def test_a_barred_button_gives_its_reason_and_escape_closes_the_paper(offered):
    player = offered()
    by_keyboard(player, "pack:bow", "", "turn/shoot:bow")
    assert player.scene.notice.message == "Nobody fights on a start tile."
    player.escape()
    assert player.scene is player.table
    assert (player.find("item-paper"), player.scene.focus.id) == (None, "pack:bow")


def test_pressing_enter_twice_on_an_item_never_drops_it(offered):
    player = offered("turn", "take:ring")
    player.click("turn/take:ring")
    bearer = actor(player)
    tab_to(player, "pack:ring")
    player.key(pygame.K_RETURN)
    player.key(pygame.K_RETURN)
    assert "ring" not in player.table.view.tile(bearer.at).items


def test_in_a_fight_a_potion_works_but_gear_stays_put(offered):
    player = offered("fight", "use:potion")
    fighter = actor(player)
    health, worn = fighter.health, list(fighter.worn)
    drag(player, f"worn:{worn[0]}", bare_mat(player))
    assert player.scene.notice.message == "Not with a monster right here!"
    drag(player, "pack:potion", f"to:card:{fighter.seat}")
    assert (fighter.health, fighter.worn) == (min(health + 6, fighter.full_health), worn)


@pytest.mark.parametrize("is_dragged", [True, False])
def test_a_pack_that_is_too_full_lets_one_thing_go(offered, is_dragged):
    player = offered("excess")
    owner = actor(player)
    count, first = len(owner.pack), owner.pack[0]
    if is_dragged:
        drag(player, f"pack:{first}", bare_mat(player))
    else:
        player.click(f"excess/drop:{first}")
    assert len(owner.pack) == count - 1
    assert first in floor(player, owner.seat)


def test_a_helper_picks_their_share(offered):
    player = offered("loot")
    helper, picked = actor(player), player.table.asked.options[1]
    before = helper.belongings.count(picked.piece)
    player.click(f"loot/{picked.id}")
    player.read_on()
    assert helper.belongings.count(picked.piece) == before + 1


@pytest.mark.parametrize(
    ("topic", "prefix"),
    [("turn", ""), ("turn", "shoot:bomb"), ("fight", "heal"), ("excess", ""), ("loot", "")],
)
def test_every_option_can_be_pressed_in_a_small_window_with_large_text(offered, topic, prefix):
    player = offered(topic, prefix, text_percent=150)
    request, verbs = player.table.asked, ("take", "drop", "equip", "unequip", "use", "give")
    clipped.clear()
    for each in request.options:
        if each.verb in (*verbs, "shoot", "heal", "pick"):
            player.table.presenter.bring_forward(each.id)
            player.move((1, 1))
            target = player.find(option_target_id(request, each.id))
            on_top = next(
                it for it in reversed(player.scene.targets) if it.covers(player.spot(target.id))
            )
            assert on_top is target
            assert min(target.area.size) >= 44
            assert player.app.screen.get_rect().contains(target.area)
    assert not clipped


def test_another_heros_card_can_be_read_but_not_rearranged(offered):
    player = offered()
    player.click("card:1")
    assert "Works by itself" in player.find("pack:lucky-charm").tip
    drag(player, "pack:lucky-charm", (300, 300))
    assert hero(player, 1).pack == ["lucky-charm", "fireball"]
    player.escape()
    assert player.find("pack:potion").grab


def test_the_portrait_opens_the_studio(offered):
    player = offered()
    player.click("portrait:0")
    assert type(player.scene).__name__ == "Studio"


def test_a_dragged_item_lands_and_then_nothing_moves(offered):
    player = offered(speed="normal")
    drag(player, "pack:potion", "to:card:0")
    player.wait(3, step=0.1)
    assert hero(player).health == 2 + 6
    assert not player.table.update()


def test_every_thing_in_an_overfull_pack_can_be_picked(offered):
    player = offered("excess")
    slots = [it.id for it in player.scene.targets if it.id.startswith("pack:")]
    assert len(slots) == len(actor(player).pack) > 4
    for slot in slots:
        player.click(slot)
        assert player.table.hand.holds(slot)
