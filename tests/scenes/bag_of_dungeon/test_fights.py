"""Fights at the table: one gesture a round, contests in the tray, help, bombs and duels."""

import pygame
import pytest
from pygame import Vector2

from game.engine.requests import Roll
from scenes.dice.solids import solid
from scenes.table.top_bar import announcement
from scenes.table.tray.roll_cards import contest_card, result_card
from scenes.widgets import text
from tests.scenes.bag_of_dungeon.fight_positions import offering, played_until


@pytest.fixture(autouse=True)
def nothing_clipped_yet():
    text.clipped.clear()


def in_a_fight(**options):
    return played_until(offering("fight"), players=2, **options)


def seated(sit, sitting, *arguments, **options):
    player = sit(sitting, *arguments, **options)
    player.read_on()
    return player


def landed(player):
    while player.table.tray.is_tumbling:
        player.tick(0.1)
    return player.table.tray.rolling


def enter(player, *faces):
    player.settle()
    for face in faces:
        player.click(f"face:{face}")


def flick(player):
    player.press("dice")
    player.carry(player.at + Vector2(-300, -40))
    player.release()


@pytest.mark.parametrize(
    "gesture",
    [
        lambda player: player.click("fight/fight"),
        lambda player: player.click("dice"),
        lambda player: player.key(pygame.K_SPACE),
        lambda player: player.key(pygame.K_1),
        flick,
    ],
)
def test_one_gesture_chooses_to_fight_and_throws_both_sides_dice(sit, gesture):
    twin = in_a_fight().match
    twin.answer("fight")
    faces = twin.throw()[0].faces + twin.throw()[0].faces
    player = seated(sit, in_a_fight(), speed="fast")
    gesture(player)
    assert player.table.match.log() == twin.log()
    throw = landed(player).tumble.throw
    assert (
        tuple(solid(6).number_shown(it.rotation) for it in throw.poses_at(throw.seconds)) == faces
    )
    assert not player.table.match.can_undo


def test_nobody_is_hurt_on_show_until_the_dice_rest_and_then_as_the_tray_says(sit):
    player = seated(sit, in_a_fight(), speed="normal")
    table = player.table
    hero, foe = table.view.heroes[table.asked.seat], table.view.foe
    before = hero.health, foe.health
    player.key(pygame.K_SPACE)
    while table.tray.is_tumbling:
        assert (hero.health, foe.health) == before
        assert table.tray.card(table.frame()).verdict is None
        player.tick(0.1)
    verdict = table.tray.card(table.frame()).beside
    assert any(line.removeprefix("The ").startswith(verdict) for line in table.match.log()[-8:])


def test_real_dice_come_a_side_at_a_time_and_a_pair_counts_twice(sit):
    player = seated(sit, in_a_fight(real_dice=True), (1024, 640), text_percent=150)
    table = player.table
    foe = table.view.foe
    assert player.find("dice").grab is None
    player.click("fight/fight")
    player.settle()
    bonus = table.asked.bonus
    enter(player, 6, 6)
    assert contest_card(landed(player).contest).number == str(24 + bonus)
    enter(player, *[1] * foe.dice)
    contest = landed(player).contest
    theirs = foe.dice + foe.bonus
    assert [side.total for side in contest.sides] == [24 + bonus, theirs]
    assert table.acting_seat == table.view.fight.fighter
    assert [side.is_doubled for side in contest.sides] == [True, False]
    assert contest_card(contest).beside == f"{foe.name} loses {24 + bonus - theirs} health"
    assert not text.clipped


def test_undo_takes_back_real_dice_and_then_the_choice_to_fight(sit):
    player = seated(sit, in_a_fight(real_dice=True))
    player.key(pygame.K_SPACE)
    enter(player, 1, 2)
    topics = []
    for _ in range(2):
        player.settle()
        player.click("undo")
        player.settle()
        topics.append(player.table.asked.topic)
    assert topics == ["combat", "fight"]
    assert player.find("fight/fight")
    assert not player.table.tray.wants_real_dice


@pytest.mark.parametrize("text_percent", [100, 150])
def test_a_friend_is_called_and_asked_and_their_die_is_marked(sit, text_percent):
    sitting = played_until(offering("fight", "tag"), players=4)
    player = seated(sit, sitting, (1024, 640), text_percent=text_percent)
    table, fighter = player.table, player.table.asked.seat
    call = next(option for option in table.asked.options if option.verb == "tag")
    player.click(f"fight/{call.id}")
    player.read_on()
    assert (table.asked.topic, table.acting_seat) == ("accept", call.seat)
    player.click("accept/yes")
    player.read_on()
    player.click("fight/fight")
    assert landed(player).contest.sides[0].owners == [fighter, fighter, call.seat]
    assert not text.clipped


def test_a_friend_who_cannot_come_gives_the_reason(sit):
    def has_barred_call(match):
        return offering("fight")(match) and any(it.verb == "tag" for it in match.request.barred)

    player = seated(sit, played_until(has_barred_call, players=4))
    request = player.table.asked
    call = next(option for option in request.barred if option.verb == "tag")
    player.click(f"fight/{call.id}")
    assert player.scene.notice.message == player.table.spell(call.reason)
    assert player.table.asked is request


@pytest.mark.parametrize("size", [(1024, 640), (1600, 900)])
def test_the_panel_never_hides_a_way_to_escape(sit, size):
    for seed in range(1, 7):
        sitting = played_until(
            lambda it: offering("fight", "escape")(it) and it.view().round > 5, [seed], players=3
        )
        player = seated(sit, sitting, size)
        player.wait(0.1)
        presenter = player.table.presenter
        for option in player.table.asked.options:
            if option.verb == "escape":
                assert not presenter.fight.area.colliderect(presenter.mat.square(option.cell))


def test_a_bomb_asks_the_hero_it_would_hurt(sit):
    sitting = played_until(may_bomb_a_friend, players=4)
    match = sitting.match
    match.answer(bombing(match))
    player = seated(sit, sitting, (1024, 640), text_percent=150)
    asked = player.table.asked
    assert (asked.topic, player.table.acting_seat) == ("bomb", asked.seat)
    assert player.find("bomb/yes")
    player.click("bomb/no")
    player.read_on()
    assert "bomb" in player.table.view.heroes[player.table.asked.seat].pack
    assert not text.clipped


def bombing(match):
    view = match.view()
    for option in match.request.options:
        if option.id.startswith("shoot:bomb"):
            near = (option.cell, *view.floor.exits[option.cell])
            if any(it.at in near and it.seat != match.request.seat for it in view.heroes):
                return option.id
    return None


def may_bomb_a_friend(match):
    return offering("turn", "shoot")(match) and bombing(match)


def test_hero_against_hero_is_one_throw_in_two_colors(sit):
    sitting = played_until(offering("turn", "attack"), players=4, switches=("betrayal",))
    match, traitor = sitting.match, sitting.match.request.seat
    attack = next(option for option in match.request.options if option.verb == "attack")
    player = seated(sit, sitting)
    player.table.answer(attack.id)
    player.read_on()
    assert player.table.presenter.fight.area
    player.click("throw")
    contest = landed(player).contest
    assert [side.owners for side in contest.sides] == [[traitor] * 2, [attack.seat] * 2]
    assert contest.is_good_news is None


@pytest.mark.parametrize("topic", ["shot", "ring"])
def test_a_plain_roll_shows_its_total(sit, topic):
    def is_there(match):
        roll = match.request
        return isinstance(roll, Roll) and roll.topic == topic and (roll.bonus or topic == "ring")

    player = seated(sit, played_until(is_there, players=3, real_dice=True))
    roll = player.table.asked
    enter(player, *[5] * len(roll.dice))
    card = result_card(landed(player).rolls[0], player.table)
    assert card.number == str(5 * len(roll.dice) + roll.bonus)


def test_the_game_master_throws_without_being_asked_and_can_be_hurried(sit):
    def is_hosting(match):
        return isinstance(match.request, Roll) and match.request.is_opposed

    player = sit(played_until(is_hosting, players=3, mode="postal"), speed="normal")
    table = player.table
    assert "game master" in announcement(table)[1]
    player.wait(0.5, 0.1)
    assert table.tray.is_tumbling
    player.key(pygame.K_SPACE)
    assert len(table.tray.result) == 2
