"""Drag a standee about each game's fullest board, and take the worst."""

from pygame import Vector2

from tests.benchmarks.timing import FULL_HD, blit_and_flip, percentile, time_frames
from tests.scenes.bag_of_dungeon.positions import with_all_tiles_out
from tests.scenes.dot_dungeon.map_positions import with_the_world_charted
from tests.scenes.player import Player
from tests.scenes.positions import in_the_tomb, played_until

DRAGS, FRAMES_A_DRAG = 4, 300


def fullest_boards():
    yield played_until("wall.turn", players=6, times=7)
    sitting = in_the_tomb("smackalot", "chunk", "fleming", "facepunch", page="dining-hall")
    while sitting.match.request.topic != "turn" or sitting.match.view().steps_left < 6:
        sitting.match.let_bot_answer()
    yield sitting
    yield with_all_tiles_out("galhorn", "marria", "firkin", "rill")
    yield with_the_world_charted()


def _drag_about(sitting):
    player = Player(sitting, FULL_HD, "normal")
    player.read_on()
    player.wait(1)
    standee = next(it.id for it in player.scene.targets if it.id.startswith("standee:"))
    home = player.spot(standee)
    times = time_frames(player.app)
    for _ in range(DRAGS):
        player.press(standee)
        for frame in range(FRAMES_A_DRAG):
            # Out across the lit spaces and the board beyond, and back to where it stood.
            reach = 420 * (1 - abs(2 * frame / (FRAMES_A_DRAG - 1) - 1))
            player.move(home + Vector2(reach, 0).rotate(frame * 4))
        player.release()
        player.wait(0.3)
    player.app.quit()
    return percentile(times, 0.99)


def measure():
    return max(map(_drag_about, fullest_boards())), blit_and_flip(), "ms"
