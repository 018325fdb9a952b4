"""The scenery behind each board, painted to fit. A painter writes SVG for a size in pixels."""

import random
from collections.abc import Callable

from pygame import Rect, Surface

from scenes import theme
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.pictures import with_round_corners
from scenes.widgets.shapes import Size, draw_svg, paint, path

Painter = Callable[[int, int], str]

NIGHT, DUSK, GOLD = "#353070", "#7568ad", "#ffcd42"
_BRIGHT, _FAINT = ("#b9b2ea", theme.PALE_YELLOW), ("#5d57a8", "#6f69b8")  # words lie over these
_BARK, _LEAVES = "#c4874a", ("#45996a", "#62b05c", "#8cc84f")


def put_backdrop(frame: Frame, area: Rect, painter: Painter) -> None:
    frame.put(_backdrop(painter, area.size, frame.m.px(12)), area.topleft)
    frame.panel(area, "", theme.INK, 12)


@cached(2)
def _backdrop(painter: Painter, size: Size, radius: int) -> Surface:
    return with_round_corners(draw_svg(painter(*size), size), radius)


def box(x: float, y: float, width: float, height: float, painted: str, radius: float = 0) -> str:
    return (
        f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
        f'rx="{radius:.1f}" {painted}/>'
    )


def oval(x: float, y: float, across: float, down: float, painted: str) -> str:
    return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{across:.1f}" ry="{down:.1f}" {painted}/>'


def _sparkle(x: float, y: float, reach: float, color: str) -> str:
    waist = reach * 0.28
    points = [(0, -reach), (waist, -waist), (reach, 0), (waist, waist)]
    points += [(-across, -down) for across, down in points]
    return f'<path d="{path((x + a, y + b) for a, b in points)}" {paint(color)}/>'


def _stars(width: int, height: int, count: int, colors: tuple[str, ...]) -> str:
    scatter = random.Random(9)
    return "".join(
        _sparkle(
            scatter.uniform(0, width),
            scatter.uniform(0, height),
            height * scatter.uniform(0.004, 0.013),
            scatter.choice(colors),
        )
        for _ in range(count)
    )


def _bricks(width: int, height: int, wall: str) -> str:
    scatter, long, tall = random.Random(4), height / 7, height / 16
    brick = paint(theme.mix(wall, theme.WHITE, 0.16))
    return box(0, 0, width, height, paint(wall)) + "".join(
        box((column + row % 2 / 2) * long, row * tall, long * 0.92, tall * 0.84, brick, tall / 6)
        for row in range(16)
        for column in range(-1, round(width / long) + 1)
        if scatter.random() < 0.25
    )


def dusk(width: int, height: int) -> str:
    glow = oval(width / 2, height / 2, width * 0.3, height * 0.29, paint("#655899"))
    return box(0, 0, width, height, paint(DUSK)) + glow + _stars(width, height, 46, _BRIGHT)


def night(width: int, height: int) -> str:
    domes = "".join(
        oval(width / 2, height, width * reach, height * reach * 1.5, paint(color))
        for reach, color in ((0.62, "#3d387d"), (0.4, "#46418a"))
    )
    return box(0, 0, width, height, paint(NIGHT)) + domes + _stars(width, height, 90, _FAINT)


def tree(width: int, height: int) -> str:
    scatter, line, middle = random.Random(3), height / 190, width / 2
    trunk = (
        f'<path d="M{middle - width * 0.11} {height}Q{middle - width * 0.03} {height * 0.85} '
        f"{middle - width * 0.025} {height * 0.15}Q{middle - width * 0.05} {height * 0.1} "
        f"{width * 0.01} {height * 0.085}Q{middle - width * 0.05} {height * 0.02} "
        f"{middle} {height * 0.08}Q{middle + width * 0.05} {height * 0.02} "
        f"{width * 0.99} {height * 0.085}Q{middle + width * 0.05} {height * 0.1} "
        f"{middle + width * 0.025} {height * 0.15}Q{middle + width * 0.03} "
        f'{height * 0.85} {middle + width * 0.11} {height}Z" {paint(_BARK, theme.PLUM, line)}/>'
    )
    leaves = "".join(
        oval(
            width * (index + scatter.uniform(-0.2, 0.2)) / 8,
            height * (down + scatter.uniform(-0.04, 0.04) - abs(index - 4) ** 2 * 0.008),
            width * 0.095,
            height * 0.17,
            paint(color, "#3a7f5c", line),
        )
        for color, down in zip(_LEAVES, (0.42, 0.24, 0.05), strict=True)
        for index in (0, 8, 1, 7, 2, 6, 3, 5, 4)
    )
    knot = oval(middle, height * 0.5, width * 0.013, height * 0.035, paint(theme.DARK_WOOD))
    grass = oval(middle, height * 1.04, width * 0.7, height * 0.13, paint("#b5dc84"))
    return box(0, 0, width, height, paint(theme.PALE_SKY)) + grass + leaves + trunk + knot


def chalkboard(width: int, height: int) -> str:
    rim = height / 60
    slate = paint(theme.FELT, theme.DARK_FELT, rim / 2)
    return box(0, 0, width, height, paint(_BARK)) + box(
        rim, rim, width - 2 * rim, height - 2 * rim, slate, rim
    )


def barracks(width: int, height: int) -> str:
    return _bricks(width, height, "#d9ab8c")


def hall(width: int, height: int) -> str:
    floor = oval(width / 2, height * 1.05, width * 0.9, height * 0.26, paint("#dce4ec"))
    return _bricks(width, height, "#7fa9c9") + floor


def shrine(width: int, height: int) -> str:
    hub, reach = (width / 2, height * 1.05), width * 0.125
    rays = "".join(
        f'<path d="{path((hub, (left, -1), (left + reach, -1)))}" {paint("#c9b8ec")}/>'
        for left in (width / 2 + reach * (2 * ray - 0.5) for ray in range(-6, 7))
    )
    return box(0, 0, width, height, paint("#b8a2e0")) + rays
