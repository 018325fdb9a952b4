"""An evening at .dungeon's camp."""

import pygame

from game.engine.requests import Roll
from scenes.table.table import option_target_id
from scenes.widgets.text import clipped
from tests.scenes.dot_dungeon.map_positions import at_camp
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER

SMALL = (1024, 640)
MAKER = {"skills": ["crafting", "alchemy"]}


def seated(sit, sitting, **options):
    player = sit(sitting, SMALL, **options)
    player.read_on()
    return player


def give(player, piece, seat, spot="figure"):
    player.drag(piece, player.table.spots[spot, seat].center)
    player.settle()
    return player.table.match.view()


def test_a_ware_dropped_on_a_hero_is_theirs_and_one_undo_takes_it_back(sit):
    player = seated(sit, at_camp(FIGHTER, ARCHER, bytes=5))
    player.click("shelf:gear")
    for seat, spot in ((1, "figure"), (0, "card")):
        view = give(player, "camp/buy:shield", seat, spot)
        assert view.bytes == 2
        assert ["shield" in hero.items for hero in view.heroes] == [seat == 0, seat == 1]
        player.key(pygame.K_z, pygame.KMOD_CTRL)
        player.settle()
        assert (player.table.view.bytes, player.table.asked.topic) == (5, "camp")


def test_a_click_on_a_ware_and_another_on_a_figure_buy_it(sit):
    player = seated(sit, at_camp(FIGHTER, ARCHER, bytes=5))
    player.click("shelf:gear")
    player.click("camp/buy:shield")
    player.settle()
    player.click(player.table.spots["figure", 0].center)
    assert "shield" in player.table.match.view().heroes[0].items


def test_a_ware_goes_only_to_a_hero_who_may_have_it(sit):
    player = seated(sit, at_camp(MAKER, ARCHER, materials=2))
    player.click("shelf:crafting")
    assert give(player, "camp/craft:sword", 1).materials == 2
    assert player.scene.notice.message == "You need the Crafting skill."
    assert give(player, "camp/craft:sword", 0).materials == 0


def test_a_second_card_pack_is_not_passed_to_another_hero(sit):
    sitting = at_camp(FIGHTER, ARCHER, bytes=5)
    sitting.match.answer("buy:foil-pack")
    sitting.match.answer("hero:0")
    while sitting.match.request.topic != "camp":
        sitting.match.let_bot_answer()
    player = seated(sit, sitting)
    assert give(player, "camp/buy:foil-pack", 0).bytes == 4
    assert player.scene.notice.message == "One pack a hero each night."


def test_the_hero_who_is_handed_a_rest_die_rolls_a_d20(sit):
    player = seated(sit, at_camp(FIGHTER, ARCHER, sync=50))
    assert give(player, "rest-die", 1).rest_dice == 0
    roll = player.table.asked
    assert isinstance(roll, Roll) and (roll.seat, roll.dice) == (1, (20,))


def test_every_offer_can_be_brought_within_reach_in_the_smallest_window(sit):
    clipped.clear()
    sitting = at_camp(MAKER, *[ARCHER] * 4, bytes=30, materials=30, sync=50)
    player = seated(sit, sitting, text_percent=150)
    request = player.table.asked
    for option in (it for it in request.offers if it.verb != "pack"):
        player.table.presenter.bring_forward(option.id)
        player.scene.frame()
        target = player.find(option_target_id(request, option.id))
        assert min(target.area.size) >= 44, option.id
        assert player._top_at(player.spot(target.id)) == target.id
    assert not clipped


def test_selling_and_sleeping_and_the_sunrise_that_can_be_skipped(sit):
    player = seated(sit, at_camp(materials=1), speed="normal")
    player.click("camp/sell")
    player.settle()
    assert (player.table.view.materials, player.table.view.bytes) == (0, 2)
    player.click("camp/sleep")
    presenter = player.table.presenter
    while player.table.view.day == 1:
        player.tick(0.1)
    assert presenter.spread is presenter.camp
    player.key(pygame.K_SPACE)
    assert presenter.spread is presenter.book
