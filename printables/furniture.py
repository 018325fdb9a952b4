"""What surrounds the pieces: cut and fold lines, the header, and the footer with its ruler."""

from collections.abc import Sequence

from game.engine.content import load_texts
from printables.geometry import Box, Point
from printables.palette import FOLD, INK, QUIET, WHITE
from printables.paragraphs import LABEL, NOTE, TITLE
from printables.pen import HAIRLINE, RIGHT, Pen
from printables.pieces import HEIGHT, WIDTH

RULER = 50  # millimeters
_RULER_STEP = 10
_HEADER, _FOOTER = 11.0, 5.0
_MARGIN = 8.5
_WIDEST_GAP = 5.0


def regions(paper: tuple[float, float]) -> tuple[Box, Box, Box]:
    """Place the header, the body and the footer on a size of paper."""
    width, height = paper
    gap = min(_WIDEST_GAP, (height - 2 * _MARGIN - _HEADER - HEIGHT - _FOOTER) / 2)
    used = Box.around((width / 2, height / 2), WIDTH, _HEADER + HEIGHT + _FOOTER + 2 * gap)
    header, rest = used.split_top(_HEADER, gap)
    footer, body = rest.split_bottom(_FOOTER, gap)
    return header, body, footer


def cut_line(pen: Pen, start: Point, end: Point) -> None:
    pen.line(start, end, INK, 0.3, (1.8, 1.2))


def fold_line(pen: Pen, start: Point, end: Point) -> None:
    pen.line(start, end, FOLD, 0.45)


def draw_header(pen: Pen, box: Box, art: str, title: str, game: str) -> None:
    icon, rest = box.split_left(12, 3)
    corner, middle = rest.split_right(34, 3)
    pen.art(art, icon.inset(0, 0.5))
    pen.write(title, middle, TITLE)
    pen.write(game, corner, LABEL.sized(10).colored(QUIET), RIGHT)


def draw_footer(pen: Pen, box: Box, number: int, has_key: bool) -> None:
    words = load_texts("printing")
    pen.write(words("footer.page", n=number), box.split_right(50)[0], NOTE, RIGHT)
    if not has_key:
        return
    x, y = box.x, box.middle[1]
    pen.art("props/icon-scissors", box.split_left(6)[0])
    cut_line(pen, (x + 8, y), (x + 19, y))
    pen.write(words("footer.cut"), Box(x + 21, box.y, 12, box.height), LABEL)
    fold_line(pen, (x + 33, y), (x + 44, y))
    pen.write(words("footer.fold"), Box(x + 46, box.y, 12, box.height), LABEL)
    draw_ruler(pen, (box.middle[0] - RULER / 2, y))


def draw_ruler(pen: Pen, start: Point) -> None:
    bar = Box(start[0], start[1] - 1, RULER, 2)
    pen.box(bar.inset(HAIRLINE / 2), WHITE, INK, width=HAIRLINE)
    for step in bar.columns(RULER // _RULER_STEP)[::2]:
        pen.box(step, INK, bare="keep")
    label = load_texts("printing")("footer.ruler", n=RULER)
    pen.write(label, Box(bar.right + 2, bar.y - 2, 16, 6), LABEL)


def page_list(numbers: Sequence[int]) -> str:
    """Write page numbers briefly: 2–4, 7."""
    listed = set(numbers)
    starts = [n for n in numbers if n - 1 not in listed]
    ends = [n for n in numbers if n + 1 not in listed]
    return ", ".join(f"{a}–{b}" if a < b else f"{a}" for a, b in zip(starts, ends, strict=True))
