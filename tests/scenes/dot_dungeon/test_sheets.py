"""Making heroes and picking skills, by mouse and by keyboard."""

import pygame
import pytest

from game.dot_dungeon.traits import Stat
from game.engine.drawings import Stroke
from game.sitting import Sitting
from game.starting import new_match
from scenes.widgets.text import clipped
from tests.scenes.dot_dungeon.positions import FIGHTER, played_until, set_up
from tests.scenes.player import Player

SMALLEST = (1024, 640)


def asked_for(topic, players=2, speed="instant", text_percent=100):
    sitting = played_until(lambda view, request: request.topic == topic, players)
    player = Player(sitting, SMALLEST, speed, text_percent)
    player.read_on()
    return player


def is_open(player):
    presenter = player.table.presenter
    return presenter.spread is presenter.sheets


def hero(player, seat=0):
    return player.table.view.heroes[seat]


def drag_die(player, start, stat, sides):
    player.app.now += 1
    player.press(start)
    player.move(player.at + pygame.Vector2(0, 12))
    player.carry(f"dice/place:{stat},{sides}", steps=1)
    player.release()
    player.settle()


def test_dice_are_dragged_onto_stats_and_swapped_between_them():
    player = asked_for("dice")
    drag_die(player, "stat-die:20", "build", 20)
    drag_die(player, "stat-die:4", "rng", 4)
    assert hero(player).dice == {Stat.BUILD: 20, Stat.RNG: 4}
    drag_die(player, "stat-die:20", "rng", 20)
    assert hero(player).dice == {Stat.BUILD: 4, Stat.RNG: 20}
    player.drag("stat-die:8", (40, 300))
    assert len(hero(player).dice) == 2
    assert player.scene.notice.message == "Dice go on the six stats."
    player.click("stat-die:8")
    player.click("dice/place:hands,8")
    assert hero(player).dice[Stat.HANDS] == 8
    player.click("dice/done")
    assert player.scene.notice.message == "Every stat needs a die first."
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert Stat.HANDS not in hero(player).dice
    assert is_open(player)


def test_a_sheet_is_filled_with_enter_and_the_digits():
    player = asked_for("dice")
    player.key(pygame.K_TAB)
    player.key(pygame.K_RETURN)
    player.key(pygame.K_6)
    for _ in range(10):
        player.key(pygame.K_RETURN)
    assert list(hero(player).dice.values()) == [20, 12, 10, 8, 6, 4]
    player.key(pygame.K_RETURN)
    player.settle()
    assert player.table.asked.seat == 1


def test_a_hint_takes_up_the_die_that_it_would_place():
    player = asked_for("dice")
    for _ in range(7):
        player.key(pygame.K_h)
        player.key(pygame.K_RETURN)
    player.settle()
    assert len(hero(player).dice) == 6
    assert player.table.asked.seat == 1


def test_a_weapon_is_dragged_to_the_hero_but_not_one_that_needs_training():
    player = Player(Sitting(set_up("room-4", {"skills": ["lore"]})), SMALLEST)
    player.read_on()
    figure = player.table.spots["figure", 0].center
    player.drag("weapon/weapon:great-lance", figure)
    assert hero(player).items == []
    player.drag("weapon/weapon:bow", figure)
    player.settle()
    assert hero(player).weapon == "bow"


def test_a_weapon_tells_what_this_hero_would_roll():
    player = Player(Sitting(set_up("room-4", {"skills": ["melee"], "hands": 8})), SMALLEST)
    player.read_on()
    sheets, request = player.table.presenter.sheets, player.table.asked

    def title(weapon):
        option = request.offer(f"weapon:{weapon}")
        return sheets._boards["weapon"].caption(sheets._picking, option).title

    assert title("great-hammer") == "Great Hammer: d20+3, Smash"
    assert title("bow") == "Bow: d8, Pierce"


@pytest.mark.parametrize("topic", ["sign", "job", "role", "skill", "trade", "aspect", "any-skill"])
def test_every_choice_fits_the_smallest_window_and_a_click_picks_it(topic):
    clipped.clear()
    player = asked_for(topic, text_percent=150)
    request = player.table.asked
    for option in request.options:
        target = player.find(f"{topic}/{option.id}")
        assert min(target.area.size) >= 44
        assert player._top_at(player.spot(target.id)) == target.id
    last = request.options[-1]
    player.click(f"{topic}/{last.id}")
    assert player.table.match.events[0].option == last
    assert not clipped


def test_the_room_and_its_story_stay_up_from_hero_to_hero_and_through_a_bots_pick():
    match = new_match("dot", players=3, bots=1, seed=1)
    while match.request.topic != "job":
        match.let_bot_answer()
    player = Player(Sitting(match, is_resumed=True), SMALLEST, "normal")
    player.read_on()
    while not hero(player, 2).skills:
        assert is_open(player)
        assert player.table.playback.narration.text.startswith("A tree grows")
        if player.table.asked:
            player.click("job/skill:sneak")
        else:
            player.tick(0.2)
    player.settle()
    assert not is_open(player)


def test_an_idea_in_a_fight_gives_way_to_the_battlefield_for_its_roll():
    player = Player(Sitting(set_up("room-6", FIGHTER)), SMALLEST)
    match = player.table.match
    for answer in ("do:fight", "idea", "skill:vibes"):
        player.read_on()
        while not (player.table.choice and player.table.choice.offer(answer)):
            player.key(pygame.K_h)
            player.key(pygame.K_RETURN)
            player.read_on()
        assert is_open(player) == (answer == "skill:vibes")
        player.table.presenter.bring_forward(answer)
        player.table.compose_again()
        player.tick()
        player.click(f"{match.request.topic}/{answer}")
    player.settle()
    assert match.request.is_opposed
    assert not is_open(player)


def test_what_is_drawn_on_the_mirror_shows_on_the_avatar():
    player = Player(Sitting(set_up("room-7")), SMALLEST)
    while not player.table.invitation:
        player.settle()
        if not player.table.invitation:
            player.click("read-on")
    player.click("draw")
    easel = max(player.scene.targets, key=lambda it: it.area.width * it.area.height)
    player.drag(easel.area.center, easel.area.move(30, 30).center)
    player.escape()
    player.settle()
    assert player.scene is player.table
    assert [type(mark) for mark in player.table.look(0).drawing.marks] == [Stroke]


def test_a_fingers_first_tap_only_explains():
    player = asked_for("sign")

    def tap(target_id):
        player.app.now += 1
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            player.post(kind, pos=tuple(player.spot(target_id)), button=1, touch=True)
        player.settle()

    tap("sign/sign:fox")
    tap("sign/sign:crow")
    assert not hero(player).sign
    tap("sign/sign:crow")
    assert hero(player).sign == "crow"
