"""The table teaches itself: tooltips, F1, and the roll behind a hit."""

import pytest

from game.dot_dungeon.wording import texts
from game.engine.requests import Choose
from game.sitting import Sitting
from scenes.dot_dungeon.help_at_hand import help_at_hand
from tests.scenes.dot_dungeon.brawls import fighting
from tests.scenes.dot_dungeon.map_positions import setting_out
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER, played_until, set_up
from tests.scenes.widgets.finger import hold, point_at

SMALL = (1024, 640)
ABOUT_THE_PLACE = {"page", "rider"}
IN_FIGHTS = {"turn", "berserk", "target"}


def tooltips(player):
    player.read_on()
    return [it.words for it in player.scene.frame().tooltips]


def title_of_help(view, topic):
    page = help_at_hand(view, Choose(topic, 0, "", ()))
    assert texts()(f"rules.{page}")
    return texts()(f"{page}.title")


def test_every_kind_of_choice_has_its_own_help():
    topics = {key[4:] for key in texts().entries if key.startswith("ask.")} - {"avatar"}
    in_a_room, in_a_fight = set_up("room-6").view(), fighting("room-6").match.view()
    for topic in topics - IN_FIGHTS:
        is_about_the_place = title_of_help(in_a_room, topic) == "The dining room"
        assert is_about_the_place == (topic in ABOUT_THE_PLACE), topic
    assert {title_of_help(in_a_fight, topic) for topic in IN_FIGHTS} == {"Fights"}
    assert title_of_help(in_a_fight, "hit") == "Getting hit"


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("sign", "Crow: A foil that opens one lock."),
        ("aspect", "Beast: +2 to your attacks."),
        ("job", "Sneak: +2 to tiptoe past trouble."),
    ],
)
def test_what_can_be_picked_has_a_tooltip(sit, topic, words):
    sitting = played_until(lambda view, request: request.topic == topic, players=1)
    assert words in tooltips(sit(sitting, SMALL))


def test_a_cards_icons_and_a_packs_slots_have_tooltips(sit):
    player = sit(Sitting(set_up("hex-1", *[ARCHER] * 5)), SMALL)
    shown = tooltips(player)
    assert "RNG d4: Luck and loot." in shown
    assert "DPS: The bonker. +1 to your rolls in a fight." in shown
    player.click("sheet:0")
    assert point_at(player, "slot:0") == "Bow: Pierces from afar with Accuracy."


def test_a_held_finger_reads_the_partys_standee(sit):
    player = sit(setting_out("room-3"), SMALL)
    player.read_on()
    assert hold(player, "standee:party") == "Your party: The indoor tree"


def test_a_hit_that_is_resumed_or_returned_to_shows_its_roll(sit):
    player = sit(fighting("room-6", FIGHTER, ARCHER, until="hit"), SMALL)
    player.settle()
    (rolled,) = player.table.tray.result
    assert (rolled.request.roller, rolled.request.dice) == ("Goblin", (4,))
    player.choose("block:0")
    player.click("undo")
    player.settle()
    assert list(player.table.tray.result) == [rolled]


def test_a_lost_check_that_is_resumed_says_by_how_much(sit):
    match = set_up("room-6", FIGHTER, ARCHER, options={"real_dice": True})
    for answer in ("do:sneak", [1], [2], [9]):
        match.answer(answer)
    player = sit(Sitting(match, is_resumed=True), SMALL)
    player.settle()
    card = player.table.tray.rolling.tally.answer
    assert (card.above, card.beside) == ("2 against 9", "Lost by 7")
