"""The paper track of Sync: a hundred pieces, which tear off and are stuck back on."""

import math

from pygame import Rect, Surface, Vector2

from game.dot_dungeon.state import FULL_SYNC
from game.dot_dungeon.sync import THRESHOLDS
from scenes import theme
from scenes.table.effects import Spot
from scenes.table.motions import Motions, ease_out
from scenes.widgets import shapes
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, take_left

ROWS = 4
COLUMNS = FULL_SYNC // ROWS
BLOCK = FULL_SYNC // len(THRESHOLDS)
BLOCK_GAP = 0.4  # of a column
COLORS = ("#e8553f", "#f79b3b", "#ffcd42", "#8cc84f", "#41bdb2")
FALL_SECONDS, MEND_SECONDS, RIPPLE_SECONDS = 0.9, 0.45, 0.4
MENDING = "sync-mending"


def piece_place(track: Rect, index: int) -> Rect:
    """Pieces count up each column, from the left."""
    pitch = track.width / (COLUMNS + BLOCK_GAP * (len(THRESHOLDS) - 1))
    column, row = divmod(index, ROWS)
    left, rise = (column + BLOCK_GAP * (index // BLOCK)) * pitch, track.height // ROWS
    width = round(left + pitch) - round(left)
    return Rect(track.left + round(left), track.bottom - (row + 1) * rise, width, rise)


def draw_track(frame: Frame, track: Rect, pieces: int) -> None:
    frame.put(_track(track.size, pieces), track.topleft)


@cached(3)
def _track(size: tuple[int, int], pieces: int) -> Surface:
    whole, body = Rect((0, 0), size), []
    for index in range(FULL_SYNC):
        x, y, width, height = piece_place(whole, index)
        color = COLORS[index // BLOCK]
        paint = _paper(color) if index < pieces else shapes.paint(theme.DISABLED)
        box = f'x="{x + 0.5}" y="{y + 0.5}" width="{width - 1}" height="{height - 1}"'
        body.append(f'<rect {box} rx="1.5" {paint}/>')
    return shapes.draw_svg("".join(body), size)


def draw_thresholds(frame: Frame, row: Rect, left: tuple[int, ...]) -> None:
    """Each block ends in its number, with a Rest Die while falling below it still gives one."""
    style = theme.CAPTION.sized(14)
    for line in THRESHOLDS:
        last = piece_place(row, line - 1)
        room = Rect(row).move_to(left=piece_place(row, line - BLOCK).left)
        room.width = last.right - room.left
        written = frame.line(str(line), room, style, "right")
        room.width -= written.width + 1
        side = min(row.height, room.width)
        take_left(room, room.width - side)
        frame.art("dot/rest-die", centered(room, side), is_gray=line not in left)


def tear_pieces(motions: Motions, track: Spot, before: int, after: int) -> None:
    def draw(frame: Frame, progress: float) -> None:
        if (place := track()) is None:
            return
        for order, index in enumerate(range(before - 1, after - 1, -1)):
            time = progress * (RIPPLE_SECONDS + FALL_SECONDS)
            fallen = (time - RIPPLE_SECONDS * order / (before - after)) / FALL_SECONDS
            if fallen < 1:
                _draw_loose(frame, place, index, max(0, fallen), 1)

    motions.fly(RIPPLE_SECONDS + FALL_SECONDS, draw)
    motions.sound("tear")
    if before - after > ROWS:
        motions.sound("tear", RIPPLE_SECONDS / 2)


def mend_pieces(motions: Motions, track: Spot, before: int, after: int) -> None:
    """Until the motion `MENDING` ends, the track itself must leave these pieces out."""

    def draw(frame: Frame, progress: float) -> None:
        if (place := track()) is None:
            return
        for order, index in enumerate(range(before, after)):
            time = progress * (RIPPLE_SECONDS + MEND_SECONDS)
            risen = (time - RIPPLE_SECONDS * order / (after - before)) / MEND_SECONDS
            if risen > 0:
                _draw_loose(frame, place, index, 1 - ease_out(min(1, risen)), -1)

    motions.start(MENDING, RIPPLE_SECONDS + MEND_SECONDS, draw)
    motions.sound("sparkle")


def _draw_loose(frame: Frame, track: Rect, index: int, away: float, spin: int) -> None:
    """Draw a piece that is from 0 to 1 of the way from its place."""
    size, drift = piece_place(track, 0).size, math.sin(index * 12.9)
    zoom = 1 + round(min(1, 5 * away) * 2) / 2
    offset = Vector2(drift * 60 * away + 12 * math.sin(away * 9), 260 * away**2 - 50 * away)
    turn = 30 * (round(away * 14 * drift * spin) % 6)
    middle = piece_place(track, index).center + offset * frame.m.scale
    frame.center(_scrap(COLORS[index // BLOCK], size, turn, zoom), middle)


@cached(64)
def _scrap(color: str, size: tuple[int, int], turn: int, zoom: float) -> Surface:
    width, height, side = (size[0] - 1) * zoom, (size[1] - 1) * zoom, round(1.5 * max(size) * zoom)
    box = f'x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}"'
    body = f'<rect {box} rx="1.5" transform="rotate({turn})" {_paper(color)}/>'
    return shapes.draw_svg(body, (side, side), (-side / 2, -side / 2, side, side))


def _paper(color: str) -> str:
    return shapes.paint(color, theme.mix(color, theme.INK, 0.45), 1)
