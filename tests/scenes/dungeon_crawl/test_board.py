"""Dungeon Crawl on the table."""

import pygame
import pytest

from game.engine.settings import Preset
from game.sitting import Sitting
from game.starting import new_match
from scenes.dungeon_crawl.board_art import dungeon
from tests.scenes.positions import in_the_tomb

SMALL, LARGE = (1024, 640), (1600, 900)


def bot_game(**options):
    match = new_match("crawl", **options)
    while match.request:
        match.let_bot_answer()
    return match


def square(player, x, y):
    return player.table.presenter.board.square((x, y)).center


def hero(player, seat=0):
    return player.table.view.heroes[seat]


@pytest.fixture
def in_the_hallway(sit):
    """Open the first door, and stand beside it at 4,12. The goblin waits at 1,10."""

    def start(hero_id, **options):
        player = sit(in_the_tomb(hero_id, **options), LARGE)
        player.read_on()
        player.drag(f"standee:{hero_id}", square(player, 3, 12))
        player.read_on()
        return player

    return start


def test_the_tomb_is_played_from_the_shelf_to_its_end_with_the_mouse(sit):
    player = sit(size=SMALL)
    for target in ("box:crawl", "start"):
        player.click(target)
    player.play_with_mouse()
    assert player.table.view == player.table.match.view()
    assert player.table.view.result in ("won", "lost")


@pytest.mark.parametrize("mode", ["tomb", "cake"])
def test_h_then_enter_finishes_a_game_just_as_the_bot_would(sit, mode):
    options = {"players": 4, "bots": 2, "seed": 3, "mode": mode}
    player = sit(Sitting(new_match("crawl", **options)), SMALL)
    for _ in range(6000):
        player.key(pygame.K_h)
        player.key(pygame.K_RETURN)
        if player.table.view.result:
            break
    assert player.table.view == bot_game(**options).view()


def test_dropping_on_a_door_walks_there_and_opens_it_in_mid_move(in_the_hallway):
    player = in_the_hallway("smackalot")
    view = player.table.view
    assert (hero(player).at, view.steps_left, view.page) == ((4, 12), 5, "hallway")


def test_dropping_on_a_far_monster_walks_up_and_attacks(in_the_hallway):
    player = in_the_hallway("smackalot")
    player.drag("standee:smackalot", square(player, 1, 10))
    player.settle()
    assert hero(player).at in ((1, 11), (2, 10))  # each is four steps away
    assert (player.table.asked.topic, len(player.table.asked.dice)) == ("attack", 4)


def test_the_path_and_the_chance_to_wound_show_before_the_drop(in_the_hallway):
    player = in_the_hallway("smackalot")
    labels = []
    compose = player.table.hand.compose
    player.table.hand.compose = lambda frame: (
        labels.append(player.table.hand.label[0]),
        compose(frame),
    )
    player.press("standee:smackalot")
    player.carry(square(player, 2, 12))
    assert labels[-1] == "2 steps"
    player.carry(square(player, 1, 10))
    assert labels[-1] == "66% to wound"  # 21/32
    assert len(player.table.presenter.board.attended.move.path) == 4


def test_an_ability_in_hand_is_what_a_monster_is_attacked_with(in_the_hallway):
    player = in_the_hallway("fleming")
    player.click("take-up:flare")
    player.click(square(player, 1, 10))
    player.settle()
    assert (hero(player).at, hero(player).spells) == ((3, 12), 9)  # the doorway is in both rooms
    assert len(player.table.asked.dice) == 3


def test_undo_takes_back_the_whole_of_a_walk_and_attack(in_the_hallway):
    player = in_the_hallway("smackalot")
    before = player.table.match.view()
    player.drag("standee:smackalot", square(player, 1, 10))
    player.settle()
    player.click("undo")
    assert player.table.view == before


def test_a_friend_in_the_way_of_a_door_is_named(sit):
    player = sit(in_the_tomb("smackalot", "chunk", "fleming"), LARGE)
    player.read_on()
    player.click(square(player, 3, 12))
    assert "Fleming is next to that door" in player.scene.notice.message


def test_the_way_to_win_is_pointed_out_once_the_tomb_is_quiet(sit):
    sitting = in_the_tomb("smackalot", page="tomb")
    while sitting.match.hint() != "treasure":
        sitting.match.let_bot_answer()
    player = sit(sitting)
    player.read_on()
    assert "Treasure" in player.table.presenter.instruction(player.table.asked)
    player.click("turn/treasure")
    assert sitting.match.result == "won"


def test_a_barred_action_says_why(in_the_hallway):
    player = in_the_hallway("chunk")
    player.click("turn/search")
    barred = player.table.asked.offer("search")
    assert player.scene.notice.message == player.table.spell(barred.reason)


def test_attack_and_defense_are_one_throw_whose_successes_cancel(sit):
    sitting = in_the_tomb("smackalot", until="attack")
    player = sit(sitting, speed="fast")
    player.read_on()
    player.click("throw")
    while player.table.tray.is_tumbling:
        assert len(player.table.view.monsters) == 1
        player.tick()
    attack, defense = player.table.tray.result
    hits, blocks = (sum(face >= 4 for face in it.faces) for it in (attack, defense))
    assert (len(attack.faces), len(defense.faces)) == (4, 2)
    assert player.table.tray.rolling.clash.damage == max(0, hits - blocks)
    player.settle()
    assert (not player.table.view.monsters) == (hits > blocks)


def test_real_dice_are_entered_for_the_attack_and_then_the_defense(sit):
    player = sit(in_the_tomb("smackalot", until="attack", real_dice=True))
    for faces in ((6, 5, 1, 1), (4, 2)):
        player.read_on()
        for face in faces:
            player.click(f"face:{face}")
    player.settle()
    assert player.table.view.monsters == []
    assert [it.faces for it in player.table.tray.result] == [(6, 5, 1, 1), (4, 2)]


def test_a_room_stays_dark_until_its_door_opens(sit):
    def brightness(view):
        board = dungeon(view, 20)
        return sum(board.get_at((2 * 20 + 10, 9 * 20 + 10))[:3])

    player = sit(in_the_tomb("smackalot"), LARGE)
    player.read_on()
    assert brightness(player.table.view) < 200
    player.click(square(player, 3, 12))
    player.settle()
    assert brightness(player.table.view) > 600


def test_monsters_are_seen_to_walk(sit):
    player = sit(in_the_tomb("smackalot"), LARGE, "normal")
    player.read_on()
    player.click(square(player, 3, 12))
    player.read_on()
    player.click("turn/end")
    walks, places = player.table.presenter.board.walks, set()
    while player.table.asked is None:
        goblin = player.table.view.monsters[0]
        places.add(round(walks.place_of(goblin.id, goblin.at).x, 1))
        player.tick()
    assert len(places) > 8


def test_a_crawl_hero_can_be_drawn_on(sit):
    match = new_match("crawl", players=1, presets=(Preset("chunk"),))
    player = sit(Sitting(match))
    player.read_on()
    player.click("card:0")
    card = max(player.scene.targets, key=lambda t: t.grabs_at_once * t.area.width).area
    player.drag(card.center, card.move(60, 20).center)
    player.click("done")
    assert len(player.table.look(0).drawing.marks) == 1


def test_a_hero_whose_friend_stands_at_the_only_door_is_told_to_end_the_turn(sit):
    player = sit(in_the_tomb("smackalot", "chunk", "fleming"), SMALL)
    table = player.table
    for _ in ("smackalot", "chunk"):
        player.read_on()
        assert table.presenter.instruction(table.asked) == "End turn, and Fleming can open the door"
        assert player.find("turn/end").is_default
        player.click("turn/end")
    player.read_on()
    assert table.presenter.instruction(table.asked) == "Drag up to 6 squares, or onto a door"
