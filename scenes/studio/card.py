"""The hero's card on its cutting mat, and what is shown over its picture."""

from functools import partial

from pygame import Rect, Surface, Vector2

from game.engine.drawings import CANVAS
from game.engine.looks import FIGURE_MIDDLE
from scenes.studio.board import Board
from scenes.studio.easel import Easel
from scenes.studio.wording import say, stat_name
from scenes.table.tabs import draw_tabs
from scenes.theme import FELT, INK, INSET, PAPER, SEATS, TITLE, WHITE, Metrics, mix
from scenes.widgets import shapes
from scenes.widgets.buttons import button
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_right
from scenes.widgets.pictures import picture
from scenes.widgets.targets import Target

_RIM = 16
_PANS = {
    "left": ((-1, 0), "midleft", 180),
    "right": ((1, 0), "midright", 0),
    "up": ((0, -1), "midtop", 270),
    "down": ((0, 1), "midbottom", 90),
}


@cached(1)
def mat(size: tuple[int, int], m: Metrics) -> Surface:
    image = shapes.rounded(size, m.px(18), FELT, INK, max(1.5, 2.5 * m.scale)).copy()
    ruled, line = inset(image.get_rect(), m.px(16)), max(1, m.px(1.5))
    for x in range(ruled.left, ruled.right, m.px(40))[1:]:
        image.fill(mix(FELT, WHITE, 0.09), (x, ruled.top, line, ruled.height))
    for y in range(ruled.top, ruled.bottom, m.px(40))[1:]:
        image.fill(mix(FELT, WHITE, 0.09), (ruled.left, y, ruled.width, line))
    image.blit(shapes.rounded(ruled.size, m.px(10), "", mix(FELT, WHITE, 0.3), line + 0.5), ruled)
    return image


def compose_card(frame: Frame, room: Rect, easel: Easel) -> Rect:
    """Draw the card as large as fits, and give the place for its picture."""
    m = frame.m
    rim, header, tabs = m.px(_RIM), m.roomy(72), m.px(40) if easel.tabs else 0
    zoom = min((room.width - 2 * rim) / CANVAS[2], (room.height - header - rim - tabs) / CANVAS[3])
    paper = Rect(0, 0, round(CANVAS[2] * zoom), round(CANVAS[3] * zoom))
    card = centered(room, paper.width + 2 * rim, paper.height + header + rim).move(0, -tabs // 2)
    paper.topleft = card.left + rim, card.top + header
    if easel.tabs:
        width = min(card.width - 4 * rim, round(sum(run.full for run in easel.tabs) * tabs * 1.2))
        draw_tabs(frame, Rect(card.centerx - width // 2, card.bottom, width, tabs), easel.tabs)
    frame.panel(card, PAPER, radius=16, has_shadow=True)
    heading = inset(Rect(paper.left, card.top, paper.width, header), 0, m.px(11))
    for icon, number in reversed(easel.stats):
        width = min(m.roomy(98), round(paper.width * 0.62) // len(easel.stats))
        _compose_stat(frame, take_right(heading, width, m.px(7)), icon, number)
    frame.name(easel.name, inset(heading, m.px(6), 0), TITLE)
    return paper


def _compose_stat(frame: Frame, area: Rect, icon: str, number: int) -> None:
    frame.panel(area, INSET, radius=10)
    room = inset(area, frame.m.px(7), frame.m.px(5))
    frame.art(icon, take_left(room, min(room.height, room.width // 2)))
    frame.line(str(number), room, TITLE.sized(32), "center")
    frame.explain(area, stat_name(icon))


def compose_over_picture(frame: Frame, board: Board, color: str) -> None:
    m, viewport = frame.m, board.viewport
    if board.kit.is_mirrored:
        with frame.clipped(viewport.area):
            x = viewport.pixel((FIGURE_MIDDLE, 0)).x
            frame.center(_fold(viewport.area.height, max(2, m.px(2))), (x, viewport.area.centery))
    # The paper-colored rim rounds off the picture's corners.
    frame.panel(viewport.area.inflate(m.px(12), m.px(12)), "", PAPER, 15, 8)
    frame.panel(viewport.area.inflate(m.px(4), m.px(4)), "", color, 11, 3.5)


def compose_pans(frame: Frame, board: Board) -> None:
    m, viewport = frame.m, board.viewport
    for name, (direction, side, turn) in _PANS.items():
        if viewport.level and viewport.can_pan(direction):
            edge = getattr(viewport.area.inflate(m.px(_RIM), m.px(_RIM)), side)
            area = Rect(0, 0, m.target, m.target).move_to(**{side: edge})
            target = Target(f"pan:{name}", area, partial(viewport.pan, direction), tip=say("pan"))
            target.is_final = not viewport.can_pan(direction, 2)  # or a second click would draw
            button(frame, target, icon="props/icon-arrow", icon_turn=turn)


def compose_tool(frame: Frame, board: Board, at: Vector2) -> None:
    """Show the tool at the pointer, with a ring as wide as the mark it will make."""
    kit = board.kit
    width = round(kit.width * board.viewport.lens.zoom) if kit.tool != "hand" else 0
    color = WHITE if kit.tool in ("eraser", "rainbow") else kit.color
    frame.center(_nib(max(width, 6), color), at)
    side, gap = frame.m.px(58), width * 0.3
    frame.put(picture(f"props/icon-{kit.tool}", (side, side)), (at.x + gap, at.y - side - gap))


@cached(4)
def _nib(width: int, color: str) -> Surface:
    side = width + 6
    ring = f'<circle cx="{side / 2}" cy="{side / 2}" r="{width / 2}" fill="none"'
    return shapes.draw_svg(
        f'{ring} stroke="{INK}" stroke-width="3.5"/>{ring} stroke="{color}" stroke-width="2"/>',
        (side, side),
    )


@cached(1)
def _fold(height: int, line: int) -> Surface:
    dashes = f'stroke-dasharray="{4 * line} {4 * line}"'
    body = f'<path d="M{line} 0V{height}" {shapes.paint("", SEATS[2], line)} {dashes}/>'
    return shapes.draw_svg(body, (2 * line, height))
