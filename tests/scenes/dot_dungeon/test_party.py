"""The heroes' cards, their packs, the stores and the questions about them."""

import pygame
import pytest
from pygame import Rect

from game.dot_dungeon.at_a_glance import is_spent, remedy_of, stat_rolled, thresholds_left
from game.dot_dungeon.traits import STAT_OF, Stat
from game.engine.requests import Roll
from game.sitting import Sitting
from scenes.dot_dungeon.party.sync_track import piece_place
from scenes.widgets.text import clipped
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER, played_until, set_up
from tests.scenes.player import Player

MEDIC = {**FIGHTER, "items": ["buster-sword", "heal", "healing-foil", "bow"]}
HOARD = ["bow", "sword", "spear", "mallet", "shield", "helmet", "crowbar", "wall", "buff", "meteor"]


def at_the_church(*heroes, text_percent=100, **keys):
    sitting = Sitting(set_up("hex-1", *heroes, **keys), is_resumed=True)
    player = Player(sitting, (1024, 640), text_percent=text_percent)
    player.read_on()
    return player


def items_of(player):
    return [hero.items for hero in player.table.view.heroes]


def test_a_thing_dragged_to_a_card_is_handed_over_once_and_one_undo_takes_it_back():
    player = at_the_church(MEDIC, ARCHER)
    player.click("sheet:0")
    player.drag("slot:2", "receiver:1")
    player.settle()
    assert items_of(player) == [["buster-sword", "heal", "bow"], ["bow", "healing-foil"]]
    player.drag("slot:1", "receiver:1")
    assert "one thing" in player.scene.notice.message
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    player.settle()
    assert items_of(player) == [MEDIC["items"], ["bow"]]
    assert player.table.asked.topic == "page"


def test_a_hurt_partys_pack_opens_at_what_heals_for_free():
    player = at_the_church(MEDIC, sync=50, bytes=20)
    player.click("page/pack:0")
    player.settle()
    player.click("pack/use:healing-foil")
    player.settle()
    assert not player.find("sheet")
    player.click("throw")
    player.settle()
    assert 51 <= player.table.view.sync <= 56


def test_every_pack_option_can_be_brought_forward_and_escape_shuts_the_pack():
    player = at_the_church(MEDIC, ARCHER, sync=50, bytes=20)
    player.click("page/pack:0")
    player.settle()
    for option in player.table.asked.options:
        player.table.presenter.bring_forward(option.id)
        player.move((1, 1))
        player.table.compose_again()
        player.tick()
        assert not player.find(f"pack/{option.id}").reason
    player.escape()
    player.settle()
    assert player.scene is player.table
    assert player.table.asked.topic == "page"
    assert not player.find("sheet")


def test_the_keyboard_wields_and_what_lies_under_the_sheet_is_out_of_reach():
    player = at_the_church(MEDIC)
    player.click("sheet:0")
    player.key(pygame.K_1)
    assert player.table.asked.topic == "page"
    for wanted in ("slot:3", "pack/wield:bow"):
        for _ in player.scene.targets:
            if player.scene.focus.id != wanted:
                player.key(pygame.K_TAB)
        player.key(pygame.K_RETURN)
    player.settle()
    assert player.table.view.heroes[0].weapon == "bow"


def test_in_a_fight_a_sheet_is_only_read_and_a_hint_puts_it_away():
    player = Player(played_until(lambda view, request: request.topic == "turn"), (1024, 640))
    player.read_on()
    before = [list(items) for items in items_of(player)]
    player.click("pack:0")
    player.drag("slot:0", "receiver:1")
    assert "fight" in player.scene.notice.message
    assert items_of(player) == before
    player.key(pygame.K_h)
    assert not player.find("sheet")


@pytest.mark.parametrize("way", ["drag", "click", "key"])
def test_a_prize_goes_to_the_hero_picked(way):
    match = set_up("room-8", FIGHTER, ARCHER)
    while match.request.topic != "taker":
        match.let_bot_answer()
    player = Player(Sitting(match, is_resumed=True), (1024, 640))
    player.read_on()
    if way == "drag":
        player.drag("prize", "taker/hero:1")
    elif way == "click":
        player.click("taker/hero:1")
    else:
        player.key(pygame.K_2)
    player.settle()
    assert items_of(player) == [["buster-sword"], ["bow", "heal"]]


def test_a_crowded_table_fits_and_a_full_pack_asks_what_to_leave():
    scholar = {**MEDIC, "name": "W" * 24, "skills": list(STAT_OF), "aspect": "knight"}
    heroes = [scholar, {**ARCHER, "items": HOARD}, FIGHTER, FIGHTER, FIGHTER]
    clipped.clear()
    player = at_the_church(*heroes, text_percent=150, bytes=999, keywords=["crustwarrior"])
    player.click("sheet:0")
    player.click("slot:2")
    assert all(min(target.area.size) >= 44 for target in player.scene.targets)
    player.click("pack/give:healing-foil,1")
    player.settle()
    assert all(min(target.area.size) >= 44 for target in player.scene.targets)
    player.click("full/drop:meteor")
    player.settle()
    assert items_of(player)[1] == [*HOARD[:-1], "healing-foil"]
    assert not clipped


def test_a_portrait_opens_the_studio():
    player = at_the_church(FIGHTER)
    player.click("card:0")
    assert type(player.scene).__name__ == "Studio"


def test_the_track_has_a_hundred_places_apart():
    track = Rect(10, 10, 214, 23)
    places = [piece_place(track, index) for index in range(100)]
    assert all(track.contains(it) and len(it.collidelistall(places)) == 1 for it in places)


def test_what_a_card_and_the_stores_say_of_the_rules():
    view = set_up("hex-1", {**MEDIC, "hands": 20, "build": 6, "aspect": "beast"}).view()
    hero = view.heroes[0]
    assert stat_rolled(hero, Roll("attack", 0, "", (6, 8), is_opposed=True)) is Stat.BUILD
    assert stat_rolled(hero, Roll("heal", 0, "", (6,))) is None
    assert remedy_of(view, hero) == ""
    view.sync, view.done_today, view.done = 70, ["aspect:0", "below:100"], ["below:80"]
    assert remedy_of(view, hero) == "healing-foil"
    assert is_spent(view, hero, "aspect")
    assert thresholds_left(view) == (60, 40, 20)
