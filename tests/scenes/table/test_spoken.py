"""What the voice says of dice, squares and icons, and to a finger."""

import pygame
import pytest

from game.engine.chance import Chance
from scenes.preferences import Preferences, save_preferences
from scenes.table.spoken_labels import label_of
from tests.scenes.positions import at_page, in_the_tomb, played_until
from tests.scenes.widgets.finger import hold, point_at, tap


@pytest.fixture
def said(monkeypatch):
    lines = []
    monkeypatch.setattr("scenes.voice.Voice.is_available", True)
    monkeypatch.setattr("scenes.voice.Voice.say", lambda _, text: lines.append(text))
    save_preferences(Preferences(reads_aloud=True))
    return lines


def test_a_roll_is_told_once_when_the_dice_rest(sit, said):
    player = sit(at_page("boots", {"smarts": 7}, seed=1))
    player.choose("haggle")
    said.clear()
    player.key(pygame.K_SPACE)
    player.wait(0.5, 0.1)
    total = sum(Chance(1).roll((6, 6)))
    told = f"Needed 7 or under. {total} {'Made it!' if total <= 7 else 'Missed.'}"
    assert said[0] == told and said.count(told) == 1


@pytest.mark.parametrize(
    "sitting",
    [lambda: in_the_tomb("chunk"), lambda: played_until("wall.turn")],
    ids=["tomb", "wall"],
)
def test_a_square_is_not_named_by_its_coordinates(sit, sitting):
    player = sit(sitting())
    player.read_on()
    move = next(it.id for it in player.scene.targets if "/move:" in it.id and not it.reason)
    assert label_of(player.table, move).startswith("Move here.")


def test_an_icons_tooltip_is_read(sit, said):
    player = sit(at_page("top"))
    player.read_on()
    die = next(it for it in player.scene.frame().tooltips if it.words.startswith("A die"))
    point_at(player, die.area.center)
    player.wait(0.6, 0.1)
    assert said[-1] == die.words


def test_a_held_finger_hears_a_choice_and_a_tap_picks_it(sit, said):
    player = sit(at_page("boots"))
    player.read_on()
    request = player.table.asked
    hold(player, "boots/haggle")
    assert said[-1].startswith("Haggle.") and player.table.asked is request
    tap(player, "boots/haggle")
    assert player.table.match.request is not request
