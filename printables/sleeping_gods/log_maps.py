"""The journey log's maps, with the places seen and the players' own notes and doodles."""

from functools import partial

from game.engine.drawings import Stroke
from game.sleeping_gods.atlas import ACROSS, DOWN, regions_of_page
from game.sleeping_gods.chart import PAGE_SIZE
from game.sleeping_gods.storybook import storybook
from printables.geometry import Box
from printables.order import Order
from printables.palette import INK
from printables.paragraphs import BODY, HEADING, LABEL, NOTE, Span
from printables.pen import RIGHT, Pen
from printables.pieces import Page
from printables.sleeping_gods.atlas import draw_chart, draw_numbers
from printables.sleeping_gods.contents import atlas_pages, label_of
from printables.sleeping_gods.saved import doodles_on
from printables.sleeping_gods.shapes import draw_ticked
from printables.sleeping_gods.wording import paper
from printables.symbols import draw_write_line

_ON_A_PAGE, _MAP_WIDTH, _LEAST_ROWS = 2, 132, 10


def map_pages(order: Order) -> list[Page]:
    def draw(pen: Pen, box: Box, page_ids: list[str]) -> None:
        for place, page_id in zip(box.rows(_ON_A_PAGE, 4), page_ids, strict=False):
            _draw_map(pen, place, order, page_id)

    pages = atlas_pages()
    return [
        Page(paper("log.maps"), partial(draw, page_ids=pages[at : at + _ON_A_PAGE]))
        for at in range(0, len(pages), _ON_A_PAGE)
    ]


def _draw_map(pen: Pen, box: Box, order: Order, page_id: str) -> None:
    book, drawing, view = storybook(), doodles_on(order, page_id), order.view
    scale, regions = _MAP_WIDTH / PAGE_SIZE[0], regions_of_page(page_id)
    heading, rest = box.split_top(7, 0.5)
    middle, notes = rest.split_top(PAGE_SIZE[1] * scale, 1)
    sea, side = middle.split_left(_MAP_WIDTH, 3)
    hint, title = heading.split_right(65)
    pen.write(
        paper("atlas.title", n=page_id, title=book.pages[page_id].title), title, HEADING.sized(15)
    )
    pen.write(paper("log.draw"), hint, NOTE, RIGHT)
    draw_chart(pen, sea, page_id)
    with pen.inside(sea), pen.at((sea.x, sea.y), scale=scale):
        pen.scribble(it for it in drawing.marks if isinstance(it, Stroke))
    draw_numbers(pen, sea, page_id)
    places = [key for key, it in book.places.items() if any(it.at == r.id for r in regions)]
    for row, key in zip(side.rows(max(_LEAST_ROWS, len(places))), places, strict=False):
        name = paper("book.heading", n=label_of(key), title=book.places[key].title)
        draw_ticked(pen, row, name, view is not None and key in view.seen, BODY.sized(10))
    for place, region in zip(notes.grid(ACROSS, DOWN, 1), regions, strict=True):
        label, space = place.split_left(min(20, Span(region.id, LABEL).width + 1.5))
        pen.write(region.id, label, LABEL)
        pen.write(dict(drawing.notes).get(region.id, ""), space, NOTE.colored(INK))
        draw_write_line(pen, space)
