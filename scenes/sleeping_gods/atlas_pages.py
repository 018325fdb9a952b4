"""Lay atlas pages out in an area, and draw them with their locations, quests, notes and doodles."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from assets.admitted import in_role
from assets.anchors import outline
from game.engine.drawings import Drawing, Mark
from game.sleeping_gods.atlas import Region, regions_of_page
from game.sleeping_gods.chart import PAGE_SIZE, SIDE, Box, hazard_box, place_boxes, region_box
from game.sleeping_gods.looks import atlas_subject
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.storybook import storybook
from scenes import theme
from scenes.sleeping_gods.wording import words
from scenes.table.ink import Ink
from scenes.table.marks import Lens
from scenes.widgets.buttons import tick
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left
from scenes.widgets.pictures import draw_art, svg_body, with_round_corners
from scenes.widgets.shapes import paint, path

_DIAMOND = ((0.5, -0.12), (1.12, 0.5), (0.5, 1.12), (-0.12, 0.5))
NAMED_SIDE = 200  # that a region needs for its locations' names


class _Signs(NamedTuple):
    quests: tuple[str, ...]
    retry: tuple[str, ...]
    seen: tuple[str, ...]
    noted: tuple[str, ...]  # regions


class AtlasPages:
    def __init__(self, pages: Sequence[str], area: Rect, gap: int = 0) -> None:
        self._room, self._gap = area.copy(), gap
        spots = {
            it: Vector2(storybook().pages[it].at[0], storybook().pages[it].at[1]) for it in pages
        }
        first = Vector2(min(it.x for it in spots.values()), min(it.y for it in spots.values()))
        across, down = (
            int(max(it[axis] for it in spots.values()) - first[axis]) + 1 for axis in (0, 1)
        )
        fits = (area.width + gap) / across - gap, (area.height + gap) / down - gap
        self.side = int(min(fits[0] / PAGE_SIZE[0], fits[1] / PAGE_SIZE[1]) * SIDE)  # of a region
        self.zoom = self.side / SIDE
        size = Vector2(PAGE_SIZE) * self.zoom
        pitch = size + Vector2(gap)
        self.area = centered(area, pitch.x * across - gap, pitch.y * down - gap)
        self.pages = {
            key: Rect(
                self.area.topleft + (at - first).elementwise() * pitch,
                (round(size.x), round(size.y)),
            )
            for key, at in spots.items()
        }

    @property
    def regions(self) -> Iterator[Region]:
        return (region for page in self.pages for region in regions_of_page(page))

    def locate(self, region: Region, box: Box | None = None) -> Rect:
        left, top, width, height = (round(it * self.zoom) for it in box or region_box(region))
        return Rect(left, top, width, height).move(self.pages[region.page].topleft)

    def lens(self) -> Lens:
        return Lens(self.zoom, (0, 0, *PAGE_SIZE))

    def compose(self, frame: Frame, view: GodsState, drawings: Mapping[str, Drawing]) -> None:
        m = frame.m
        for page, area in self.pages.items():
            frame.put(page_picture(page, area.size, m.px(8)), area.topleft)
            if marks := drawings.get(atlas_subject(page), Drawing()).marks:
                frame.put(_doodles(page, marks, self.lens()), area.topleft)
        drawn = (drawings.get(atlas_subject(page), Drawing()) for page in self.pages)
        noted = tuple(at for drawing in drawn for at, _ in drawing.notes)
        signs = _Signs(tuple(view.quests), tuple(view.retry), tuple(view.seen), noted)
        frame.still(_draw_signs, self._room, tuple(self.pages), self._gap, signs)

    def compose_signs(self, frame: Frame, signs: _Signs) -> None:
        quests = {storybook().quests[it].to: it for it in signs.quests}
        for region in self.regions:
            self._compose_region(frame, region, has_note=region.id in signs.noted)
            for key, box in place_boxes(region).items():
                area = self.locate(region, box)
                self._compose_name(frame, region, area, key)
                self._compose_marker(frame, area, signs, key, quests.get(key, ""))
        for region in self.regions:
            self._compose_label(frame, region)

    def _compose_label(self, frame: Frame, region: Region) -> None:
        area, m, style = self.locate(region), frame.m, theme.HEADING.sized(18)
        width = min(self.side // 2, frame.width_of(region.id, style) + m.px(8))
        chip = Rect(area.left + m.px(3), area.top + m.px(4), width, m.smallest_font + m.px(8))
        frame.panel(chip, theme.PAPER, radius=6, opacity=0.8)
        frame.name(region.id, chip, style, "center")

    def _compose_region(self, frame: Frame, region: Region, *, has_note: bool) -> None:
        area, m = self.locate(region), frame.m
        signs = ["port"] * region.has_port + ["market"] * region.has_market + ["note"] * has_note
        side = max(18, round(self.side * 0.15))
        left, top = area.left + m.px(6), area.top + m.smallest_font + m.px(12)  # under the label
        for index, sign in enumerate(signs):
            frame.sticker(f"gods/{sign}", place := Rect(left, top + index * side, side, side))
            frame.explain(place, words(f"table.sign.{sign}"))

    def _compose_name(self, frame: Frame, region: Region, place: Rect, key: str) -> None:
        if self.side < frame.m.px(NAMED_SIDE):
            return
        m, title, style = frame.m, storybook().places[key].title, theme.LABEL.sized(17)
        room, number = (
            inset(self.locate(region), m.px(3)),
            theme.HEADING.sized(16).colored(theme.WHITE),
        )
        height, badge = max(20, m.px(27)), max(24, m.px(32))
        width = min(room.width, frame.width_of(title, style) + badge + m.px(14))
        label = Rect(0, 0, width, height).move_to(midtop=place.midbottom).clamp(room)
        frame.panel(label, theme.PAPER, theme.INK, 99, 2)
        frame.panel(disc := take_left(label, badge), theme.RED, theme.INK, 99, 2)
        frame.name(key, disc, number, "center")
        frame.name(title, inset(label, m.px(3), 0), style, "center")

    def _compose_marker(
        self, frame: Frame, place: Rect, signs: _Signs, key: str, quest: str
    ) -> None:
        side = max(26, round(self.side * 0.2))
        pin = Rect(0, 0, side, side).move_to(
            center=(place.right - side // 3, place.top + side // 2)
        )
        if quest or key in signs.retry:
            frame.panel(pin, theme.YELLOW if quest else theme.WHITE, theme.INK, 99, has_shadow=True)
            it = storybook().quests.get(quest)
            tip = words("sheet.pair", name=it.title, note=it.note) if it else words("log.retry")
            frame.art(it.art if it else "props/icon-redo", centered(pin, side * 0.78), tip=tip)
        elif key in signs.seen:
            tick(frame, pin.center, 30 if self.side >= frame.m.px(NAMED_SIDE) else 22)
            frame.explain(pin, words("table.sign.seen"))


def _draw_signs(frame: Frame, area: Rect, pages: tuple[str, ...], gap: int, signs: _Signs) -> None:
    AtlasPages(pages, area, gap).compose_signs(frame, signs)


def _placed(art: str, box: Box) -> str:
    shape = outline(art)
    zoom = min(box[2] / shape.width, box[3] / shape.height)
    left, top = box[0] + (box[2] - shape.width * zoom) / 2, box[1] + box[3] - shape.height * zoom
    return f'<g transform="translate({left} {top}) scale({zoom})">{svg_body(art)}</g>'


@cached(10)
def page_picture(page_id: str, size: tuple[int, int], radius: int) -> Surface:
    book = storybook()
    sea = in_role(book.pages[page_id].art, "scenery")
    stretch = f"{PAGE_SIZE[0] / outline(sea).width} {PAGE_SIZE[1] / outline(sea).height}"
    body = f'<g transform="scale({stretch})">{svg_body(sea)}</g>'
    for region in regions_of_page(page_id):
        body += "".join(
            _placed(book.places[it].art, box) for it, box in place_boxes(region).items()
        )
        if region.hazard:
            left, top, side, _ = hazard_box(region)
            corners = [(left + side * x, top + side * y) for x, y in _DIAMOND]
            body += f'<path d="{path(corners)}" {paint(theme.YELLOW, theme.INK, 4)}/>'
            body += _placed(region.hazard.art, (left + 7, top + 7, side - 14, side - 14))
    return with_round_corners(draw_art(body, size, (0, 0, *PAGE_SIZE)), radius)


@cached(6)
def _ink(page_id: str, lens: Lens) -> tuple[Ink, Surface]:
    ink = Ink(lens)
    return ink, ink.surface


@cached(6)
def _doodles(page_id: str, marks: tuple[Mark, ...], lens: Lens) -> Surface:
    """A page's ink is kept, so that one more stroke costs only that stroke."""
    ink, _ = _ink(page_id, lens)
    ink.aim(marks)
    ink.work()
    return ink.surface.copy()
