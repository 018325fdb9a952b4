"""In every game, a roll stays secret until the dice rest, and undo takes back all it should."""

import pygame
import pytest

from game.engine.chance import Chance
from game.engine.events import Rolled
from game.engine.requests import Choose, Roll
from game.registry import FOLDERS, find_game
from game.sitting import Sitting
from scenes.bag_of_dungeon.story import Story
from scenes.dice.throws import Die
from scenes.table.tray.dice_tray import DiceTray
from tests.scenes.bag_of_dungeon.fight_positions import offering, played_until
from tests.scenes.dice.throw_checks import resting_faults
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER, set_up
from tests.scenes.pitfalls.sights import SMALL, each_kind_of_request, open_table, pixels
from tests.scenes.positions import at_page, in_the_tomb

every_game = pytest.mark.parametrize("game", FOLDERS)
WITH_DICE = [game for game in FOLDERS if find_game(game).has_dice]


@pytest.mark.parametrize("game", WITH_DICE)
def test_while_dice_tumble_the_table_is_the_same_whatever_they_will_show(
    sit, tmp_path, monkeypatch, game
):
    def is_wanted(match):
        return isinstance(match.request, Roll) and not match.is_bots_turn

    def sight_while_rolling(sitting, face_of):
        open_table(player, sitting)
        player.wait(2, 1)
        with monkeypatch.context() as patch:
            patch.setattr(Chance, "roll", lambda _, dice: tuple(map(face_of, dice)))
            player.key(pygame.K_SPACE)
        player.tick(0.1)
        assert player.table.tray.is_tumbling
        table = pixels(player), [(it.id, it.reason, it.tip) for it in player.scene.targets]
        player.escape()
        return hash(table[0]), table[1], sitting.match.log()[: player.scene._log_length]

    monkeypatch.setattr(DiceTray, "compose_above", lambda tray, frame: None)
    player, kinds = sit(size=SMALL, speed="normal"), 0
    for kind, copy in each_kind_of_request(game, tmp_path, is_wanted):
        low = sight_while_rolling(copy(), lambda sides: 1)
        assert low == sight_while_rolling(copy(), lambda sides: sides), kind
        kinds += 1
    assert kinds >= 2


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize(
    "start",
    [
        lambda: at_page("dragon", {"health": 20}, {"health": 20}),
        lambda: in_the_tomb("smackalot", "chunk", until="attack"),
        lambda: played_until(offering("fight"), players=2, bots=1),
        lambda: Sitting(set_up("room-6", FIGHTER, ARCHER)),
    ],
    ids=WITH_DICE,
)
def test_hammering_the_keys_shows_each_roll_once_and_in_order(sit, monkeypatch, start, speed):
    player, rolled, shown = sit(start(), SMALL, speed), [], []
    playback, add = player.table.playback, player.table.playback.add

    def note(events):
        rolled.extend(event for event in events if isinstance(event, Rolled))
        add(events)

    monkeypatch.setattr(playback, "add", note)
    for step in range(1000):
        player.app.now += 0.03
        player.key((pygame.K_h, pygame.K_RETURN, pygame.K_SPACE)[step % 3])
        result = player.table.tray.result
        shown += [it for it in result if not any(it is last for last in shown[-len(result) :])]
        if len(shown) >= 5:
            break
    assert len(shown) >= 5
    assert shown == rolled[: len(shown)]


def test_twelve_skipped_dice_lie_flat_and_apart_in_the_smallest_window(sit):
    player = sit(at_page("boots", *[{"gold": 4}] * 6, seed=1), SMALL, "normal", 150)
    player.choose("haggle")
    player.click("together")
    player.key(pygame.K_SPACE)
    tumble = player.table.tray.rolling.tumble
    assert not player.table.tray.is_tumbling
    dice = [Die(6, face) for face in Chance(1).roll((6,) * 12)]
    assert resting_faults(tumble.throw, dice, tumble.tray) == []


@every_game
def test_undo_brings_back_the_same_options_and_the_same_picture(sit, tmp_path, monkeypatch, game):
    def is_wanted(match):
        return isinstance(match.request, Choose)

    def sight():
        table = player.table
        player.key(pygame.K_h)  # which may turn a tile, or take up a weapon
        table.focus.id, table.focus.is_visible = "", False
        player.tick(2)
        picture = hash(pixels(player))
        assert table.view == table.match.view()
        offers = table.match.view(), table.asked, [(it.id, it.reason) for it in table.targets]
        return offers, [it.area for it in table.targets], picture

    monkeypatch.setattr(Story, "lines", lambda story: ())  # the last two of the log, on an undo
    player, compared = sit(size=SMALL), 0
    for kind, copy in each_kind_of_request(game, tmp_path, is_wanted):
        open_table(player, copy())
        offers, places, picture = sight()
        for _ in range(2):
            player.key(pygame.K_h)
            player.key(pygame.K_RETURN)
            player.settle()
            if not player.table.match.can_undo:
                break
            player.key(pygame.K_z, pygame.KMOD_LCTRL)
        else:
            after = sight()
            assert after[0] == offers, kind
            if after[1] == places:  # or else a camera has followed the move
                assert after[2] == picture, kind
                compared += 1
    assert compared >= 5
