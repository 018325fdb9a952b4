"""The heroes and monsters on the mat."""

from collections.abc import Sequence

from game.bag_of_dungeon.state import BagState
from game.engine.looks import Look
from scenes.bag_of_dungeon.mat import Mat
from scenes.table.figures import figure
from scenes.theme import seat_color
from scenes.widgets.frame import Frame


def draw_standees(frame: Frame, mat: Mat, view: BagState, looks: Sequence[Look]) -> None:
    """Stand everyone still where they are. `looks` are the heroes', by seat."""
    for hero in view.inside:
        square = mat.square(hero.cell)
        frame.piece(
            figure(looks[hero.seat], square.height, seat_color(hero.seat)), square.midbottom
        )
