"""The atlas: a sheet for each page, with what lies over its edges."""

from functools import partial

from assets.admitted import in_role
from game.sleeping_gods import chart
from game.sleeping_gods.atlas import Region, regions_of_page
from game.sleeping_gods.storybook import storybook
from printables.geometry import Box
from printables.order import Order
from printables.palette import FAINT, INK, QUIET, WHITE, YELLOW
from printables.paragraphs import HEADING, LABEL, NOTE, TITLE, Span
from printables.pen import CENTER, Pen
from printables.pictures import picture
from printables.pieces import Piece
from printables.sleeping_gods.contents import atlas_pages, label_of
from printables.sleeping_gods.effects import spell_test
from printables.sleeping_gods.shapes import draw_pill, sideways
from printables.sleeping_gods.wording import paper
from printables.symbols import draw_labeled

_MARGIN, _MAP_SCALE = 7.5, 0.25
_EDGES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_TURNS = {"east": 90, "west": -90}
_SIGN = 36  # a port's or a market's, in the page's own units


def atlas(order: Order) -> list[Piece]:
    pages = storybook().pages
    return [sideways(pages[it].title, partial(_draw_sheet, page_id=it)) for it in atlas_pages()]


def _placed(box: chart.Box, page: Box) -> Box:
    scale = page.width / chart.PAGE_SIZE[0]
    left, top, width, height = (it * scale for it in box)
    return Box(page.x + left, page.y + top, width, height)


def draw_chart(pen: Pen, box: Box, page_id: str) -> None:
    """Draw the sea, its regions and the pictures of what lies in them."""
    book = storybook()
    sea = in_role(book.pages[page_id].art, "scenery")
    frame = picture(sea).frame
    scale = max(box.width / frame.width, box.height / frame.height)
    with pen.inside(box), pen.at((box.x, box.y), scale=scale):
        pen.stamp(sea)
    for region in regions_of_page(page_id):
        area = _placed(chart.region_box(region), box)
        pen.box(area, None, QUIET, width=0.3)
        for key, place in chart.place_boxes(region).items():
            pen.art(book.places[key].art, _placed(place, box).inset(0.5))
        if region.hazard:
            pen.art(region.hazard.art, _placed(chart.hazard_box(region), box))
        left, top, *_ = chart.region_box(region)
        signs = ["gods/port"] * region.has_port + ["gods/market"] * region.has_market
        for at, art in enumerate(signs):
            sign = _placed((left + 6, top + 50 + at * (_SIGN + 8), _SIGN, _SIGN), box)
            pen.box(sign.inset(-0.4), WHITE, INK, sign.width / 4, width=0.3)
            pen.art(art, sign.inset(0.3))
        style = HEADING.sized(12 if area.width > 60 else 9)
        tag = Box(area.x + 1, area.y + 1, Span(region.id, style).width + 4, style.em + 1.6)
        draw_pill(pen, tag, region.id, style)
    pen.box(box, None, INK)


def draw_number(pen: Pen, box: Box, place_id: str, size: float) -> None:
    pen.box(box, YELLOW, INK, box.height / 2, width=0.3)
    pen.write(label_of(place_id), box, HEADING.sized(size), CENTER)


def draw_numbers(pen: Pen, box: Box, page_id: str) -> None:
    for region in regions_of_page(page_id):
        for key, place in chart.place_boxes(region).items():
            area = _placed(place, box)
            draw_number(pen, Box.around((area.middle[0], area.bottom), 7.5, 4.6), key, 9.5)


def _draw_sheet(pen: Pen, box: Box, page_id: str) -> None:
    page = storybook().pages[page_id]
    width, height = (it * _MAP_SCALE for it in chart.PAGE_SIZE)
    title, rest = box.inset(_MARGIN, 2).split_top(11, _MARGIN - 1)
    sea = Box(box.middle[0] - width / 2, rest.y, width, height)
    pen.write(paper("atlas.title", n=page_id, title=page.title), title, TITLE.sized(24), CENTER)
    draw_chart(pen, sea, page_id)
    for region in regions_of_page(page_id):
        _draw_names(pen, sea, region)
        _draw_hazard(pen, sea, region)
    for edge in _EDGES:
        _draw_edge(pen, sea, page_id, edge)
    key = rest.split_top(height, _MARGIN + 1)[1].inset(0, 1)
    signs = {"port": "gods/port", "market": "gods/market", "damage": "gods/ship-damage"}
    for place, (name, art) in zip(key.columns(len(signs), 3), signs.items(), strict=True):
        draw_labeled(pen, place, art, paper(f"atlas.{name}"), NOTE.colored(INK))


def _draw_names(pen: Pen, sea: Box, region: Region) -> None:
    room, style = _placed(chart.region_box(region), sea).inset(1), HEADING.sized(10.5)
    for key, place in chart.place_boxes(region).items():
        area, title = _placed(place, sea), storybook().places[key].title
        width = min(room.width, Span(title, style).width + 14)
        left = min(max(area.middle[0] - width / 2, room.x), room.right - width)
        label = Box(left, area.bottom, width, 6.4)
        pen.box(label, WHITE, INK, label.height / 2, width=0.3)
        number, name = label.split_left(10)
        draw_number(pen, number, key, 13)
        pen.write(title, name.inset(1, 0.3), style, CENTER)


def _draw_hazard(pen: Pen, sea: Box, region: Region) -> None:
    if not (hazard := region.hazard):
        return
    badge = _placed(chart.hazard_box(region), sea)
    label = Box(badge.right - 26, badge.bottom + 0.5, 26, 12.5)
    if len(region.places) == 1:
        label = Box(badge.x - label.width - 0.5, badge.y + 1, label.width, label.height)
    pen.box(label, WHITE, INK, 2, width=0.3)
    text = paper("atlas.hazard", name=hazard.name, test=spell_test(hazard.test), n=hazard.damage)
    pen.write(text, label.inset(0.8, 0.4), LABEL, CENTER)


def _beyond(page_id: str, edge: str) -> list[str]:
    book = storybook()
    spot = tuple(a + b for a, b in zip(book.pages[page_id].at, _EDGES[edge], strict=True))
    near = (key for it in book.voyages.values() if page_id in it.pages for key in it.pages)
    return [key for key in dict.fromkeys(near) if book.pages[key].at == spot]


def _draw_edge(pen: Pen, sea: Box, page_id: str, edge: str) -> None:
    (across, down), (x, y) = _EDGES[edge], sea.middle
    middle = x + across * (sea.width + _MARGIN - 1) / 2, y + down * (sea.height + _MARGIN - 1) / 2
    pages, style = storybook().pages, HEADING.sized(11)
    text = " ".join(
        paper("atlas.edge", n=it, title=pages[it].title) for it in _beyond(page_id, edge)
    )
    with pen.at(middle, turn=_TURNS.get(edge, 0)):
        strip = Box.around((0, 0), sea.height - 20, _MARGIN - 2)
        if not text:
            pen.write(paper("atlas.no-edge"), strip, NOTE.colored(FAINT), CENTER)
            return
        pen.write(text, strip, style, CENTER)
        reach, tip = (
            min(Span(text, style).width, strip.width) / 2 + 5,
            1.6 if edge == "south" else -1.6,
        )
        for side in (-reach, reach):
            pen.polygon([(side - 2, -tip), (side + 2, -tip), (side, tip)], INK, bare="keep")
