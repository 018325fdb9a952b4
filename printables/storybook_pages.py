"""Set a storybook's entries in two columns, with each page's numbers in its heading."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from typing import NamedTuple

from assets.fonts import Face
from printables.furniture import page_list
from printables.geometry import Box
from printables.palette import ALERT, CREAM, INK, MINT, WHITE
from printables.paragraphs import HEADING, LABEL, Span, Style
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, WIDTH, Page
from printables.storybook import Entry, Offer, book_words, keyword_name
from printables.strips import Strip, beside, bulleted, dressed, fill_up, padded, stacked, text_strip

_GUTTER, _GAP = 5, 1.5
COLUMN = (WIDTH - _GUTTER) / 2
_NUMBER, _BULLET, _PADDING = 9.0, 4.5, 1.8
STORY = Style(Face.BODY, 9.5, leading=1.16)
ASIDE = Style(Face.BODY, 9, leading=1.16)
_ORDERS = LABEL.colored(ALERT)


class Block(NamedTuple):
    """Something to keep in one column, if it fits."""

    strip: Strip
    numbers: tuple[int, ...] = ()
    bookmark: str = ""


def _spans(*parts: tuple[str, Style]) -> list[Span]:
    return [Span(text, style) for text, style in parts if text] or [Span("", STORY)]


def _hanging(strip: Strip, indent: float, mark: Callable[[Pen, Box], None]) -> Strip:
    def draw(pen: Pen, box: Box, length: Strip) -> None:
        margin, rest = box.split_left(indent)
        mark(pen, margin)
        length.draw(pen, rest)

    return dressed(strip, lambda it: Strip(it.height, partial(draw, length=it)))


def draw_small_tick(pen: Pen, box: Box, is_ticked: bool) -> None:
    pen.box(box, WHITE, INK, 0.7, width=0.3)
    if is_ticked:
        inner = box.inset(box.width / 5)  # drawn in lines, so that line art keeps it dark
        corner = inner.x + inner.width / 3, inner.bottom
        pen.line((inner.x, inner.middle[1]), corner, INK, 0.6)
        pen.line(corner, (inner.right, inner.y), INK, 0.6)


def _offer_strip(offer: Offer, width: float) -> Strip:
    def mark(pen: Pen, box: Box) -> None:
        x, y = box.x + 1.6, box.y + 2
        if offer.is_used is None:
            pen.polygon([(x - 1, y - 1.2), (x + 1.2, y), (x - 1, y + 1.2)], INK, bare="keep")
        else:
            draw_small_tick(pen, Box.around((x, y), 3), offer.is_used)

    spans = _spans((offer.label, HEADING.sized(9.5)), (offer.terms, ASIDE), (offer.leads, _ORDERS))
    return _hanging(text_strip(spans, width - _BULLET), _BULLET, mark)


def offers_box(offers: Sequence[Offer], width: float, tint: str, heading: str = "") -> Strip:
    width -= 2 * _PADDING
    lines = [text_strip([Span(heading, LABEL)], width)] if heading else []
    lines += [_offer_strip(it, width) for it in offers]
    return padded(stacked(lines, 0.7), _PADDING, 1.1, tint, is_outlined=bool(heading))


def entry_block(entry: Entry) -> Block:
    def mark(pen: Pen, box: Box) -> None:
        badge = Box(box.x, box.y - 0.2, _NUMBER - 1.4, 4.3)
        pen.box(badge, MINT, radius=1.6)
        pen.write(str(entry.number), badge, HEADING.sized(9.5), CENTER)

    width = COLUMN - _NUMBER
    spans = _spans(
        (entry.detours, _ORDERS),
        (entry.title, HEADING.sized(9.5)),
        (entry.text, STORY),
        (entry.orders, _ORDERS),
    )
    strips = [text_strip(spans, width)]
    if entry.offers:
        strips.append(offers_box(entry.offers, width, CREAM))
    return Block(_hanging(stacked(strips, 0.8), _NUMBER, mark), (entry.number,))


def under_heading(heading: Strip, bookmark: str, blocks: Sequence[Block]) -> list[Block]:
    """Keep a heading with the first entry under it."""
    first, *others = blocks
    return [Block(stacked([heading, first.strip], _GAP), first.numbers, bookmark), *others]


def how_to_read(title: str, text: str) -> Block:
    """Each line of the text is a bullet."""
    lines = [bulleted([Span(line, ASIDE)], COLUMN - 5) for line in text.splitlines()]
    heading = text_strip([Span(title, HEADING)], COLUMN)
    return Block(padded(stacked([heading, *lines], 0.6), 2.5, 2, CREAM))


def keyword_list(keywords: Sequence[str], ticked: Callable[[str], bool]) -> Block:
    def cell(word: str) -> Strip:
        name = text_strip([Span(keyword_name(word), ASIDE)], (COLUMN - 5) / 3 - _BULLET)
        return _hanging(
            name,
            _BULLET,
            lambda pen, box: draw_small_tick(pen, Box(box.x, box.y + 0.2, 3.2, 3.2), ticked(word)),
        )

    heading = text_strip([Span(book_words("keywords"), HEADING)], COLUMN)
    cells = [cell(it) for it in keywords]
    rows = [beside(cells[at : at + 3], 3, 0) for at in range(0, len(cells), 3)]
    return Block(padded(stacked([heading, *rows], 1), 2.5, 2, MINT))


def book_pages(title: str, blocks: Sequence[Block]) -> list[Page]:
    blocks = [it._replace(strip=length) for it in blocks for length in it.strip.lengths(HEIGHT)]
    columns = fill_up([it.strip for it in blocks], repeat(HEIGHT), _GAP)
    pages, start = [], 0
    for at in range(0, len(columns), 2):
        pair = columns[at : at + 2]
        here = blocks[start : (start := start + sum(map(len, pair)))]
        numbers = [number for it in here for number in it.numbers]
        entries = page_list(sorted(set(numbers)))
        heading = book_words("page", title=title, entries=entries) if numbers else title
        draw = beside([stacked(column, _GAP) for column in pair], 2, _GUTTER).draw
        pages.append(Page(heading, draw, tuple(it.bookmark for it in here if it.bookmark)))
    return pages
