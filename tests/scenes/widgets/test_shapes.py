from pygame import Rect

from scenes.widgets.shapes import dashed_box, draw_svg
from scenes.window import open_display


def test_a_dashed_box_stays_inside_its_outline_at_every_size():
    open_display((100, 100))
    dashes = f'<path d="{dashed_box((16, 16, 68, 68), 11, 6, 7)}" fill="none" stroke="#000"/>'
    for side in range(40, 240):
        drawn = draw_svg(dashes, (side, side), (0, 0, 100, 100)).get_bounding_rect(50)
        assert drawn.width > side * 0.6
        assert drawn in Rect(side * 0.14, side * 0.14, side * 0.72, side * 0.72).inflate(4, 4)
