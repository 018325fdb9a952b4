"""Drag a piece about each game's fullest board, and take the worst."""

from itertools import starmap

from pygame import Vector2

from scenes.sleeping_gods.sea import SHIP_PIECE
from tests.benchmarks.timing import FULL_HD, blit_and_flip, percentile, time_frames
from tests.scenes.bag_of_dungeon.positions import with_all_tiles_out
from tests.scenes.dot_dungeon.map_positions import with_the_world_charted
from tests.scenes.player import Player
from tests.scenes.positions import in_the_tomb, played_until
from tests.scenes.sleeping_gods.positions import LATE, set_up

DRAGS, FRAMES_A_DRAG = 4, 300
STANDEE, CAMPAIGN = "standee:", {"mode": "campaign"}


def fullest_boards():
    """Give each with the start of the id of what to drag."""
    yield played_until("wall.turn", players=6, times=7), STANDEE
    sitting = in_the_tomb("smackalot", "chunk", "fleming", "facepunch", page="dining-hall")
    while sitting.match.request.topic != "turn" or sitting.match.view().steps_left < 6:
        sitting.match.let_bot_answer()
    yield sitting, STANDEE
    yield with_all_tiles_out("galhorn", "marria", "firkin", "rill"), STANDEE
    yield with_the_world_charted(), STANDEE
    yield _sailing_the_whole_atlas(), SHIP_PIECE
    yield _fighting_three(), "fight/fighter:"


def _sailing_the_whole_atlas():
    sitting = set_up("sea", "travel", options=CAMPAIGN, region="2a", **LATE)
    if sitting.match.request.topic == "helmsman":
        sitting.match.let_bot_answer()
    assert sitting.match.request.topic == "sail"
    return sitting


def _fighting_three():
    sitting = set_up("42", "do:3", "do:1", options=CAMPAIGN, **LATE)
    assert len(sitting.match.view().fight.enemies) == 3
    return sitting


def _drag_about(sitting, wanted):
    player = Player(sitting, FULL_HD, "normal")
    player.read_on()
    player.wait(1)
    piece = next(it.id for it in player.scene.targets if it.id.startswith(wanted) and it.grab)
    home, request = player.spot(piece), sitting.match.request
    times = time_frames(player.app)
    for _ in range(DRAGS):
        player.press(piece)
        for frame in range(FRAMES_A_DRAG):
            # Out across the lit spaces and the board beyond, and back to where it stood.
            reach = 420 * (1 - abs(2 * frame / (FRAMES_A_DRAG - 1) - 1))
            player.move(home + Vector2(reach, 0).rotate(frame * 4))
        assert player.table.hand.is_dragging
        player.release()
        player.wait(0.3)
    assert sitting.match.request is request
    player.app.quit()
    return percentile(times, 0.99)


def measure():
    return max(starmap(_drag_about, fullest_boards())), blit_and_flip(), "ms"
