"""Tabs that hang from a card and tear off."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from scenes.theme import HEADING, INK
from scenes.widgets import shapes
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered
from scenes.widgets.pictures import picture
from scenes.wording import ui

MOST_TABS = 20  # with more than this, each kind is one tab with a number


class TabKind(NamedTuple):
    icon: str
    paper: str


HEALTH = TabKind("props/heart", "#ffffff")


class Tabs(NamedTuple):
    kind: TabKind
    left: int
    full: int
    tip: str = ""  # hearts have one of their own


def tab_places(area: Rect, runs: Sequence[Tabs]) -> list[list[Rect]]:
    """Place every tab, torn or not, run by run."""
    if sum(run.full for run in runs) > MOST_TABS:
        width = area.width // len(runs)
        return [
            [Rect(area.left + i * width, area.top, width - 4, area.height)] * run.full
            for i, run in enumerate(runs)
        ]
    pitch = min(area.height * 1.2, area.width / max(1, sum(run.full for run in runs)))
    places, count = [], 0
    for run in runs:
        lefts = [area.left + round((count + index) * pitch) for index in range(run.full)]
        places.append([Rect(left, area.top, pitch * 0.94, area.height) for left in lefts])
        count += run.full
    return places


def draw_tabs(frame: Frame, area: Rect, runs: tuple[Tabs, ...]) -> None:
    is_counted = sum(run.full for run in runs) > MOST_TABS
    for run, places in zip(runs, tab_places(area, runs), strict=True):
        if is_counted and places:
            frame.panel(places[0], run.kind.paper, radius=4)
            icon = Rect(places[0].topleft, (area.height, area.height))
            frame.art(run.kind.icon, centered(icon, area.height * 0.8))
            number = Rect(icon.topright, (places[0].width - icon.width, area.height))
            frame.line(str(run.left), number, HEADING.sized(20))
        else:
            for index, place in enumerate(places):
                is_whole, size = index < run.left, place.size
                image = tab(run.kind, size) if is_whole else stub(run.kind.paper, size, index)
                frame.put(image, place.topleft)
        if places:
            frame.explain(places[0].unionall(places), run.tip or _usual_tip(run))


def _usual_tip(run: Tabs) -> str:
    return ui("table.health", n=run.left, of=run.full) if run.kind.icon == HEALTH.icon else ""


@cached(24)
def tab(kind: TabKind, size: tuple[int, int]) -> Surface:
    width, height = size
    body = (
        f'<rect y="-6" width="{width}" height="{height + 8}" rx="4" fill="{INK}" opacity="0.2"/>'
        f'<rect y="-6" width="{width}" height="{height + 6}" rx="4" fill="{kind.paper}"/>'
        f'<path d="M1 1H{width}" stroke="#b3a5b0" stroke-width="1.5" stroke-dasharray="3 4"/>'
    )
    image = shapes.draw_svg(body, (width, height + 2))
    side = round(min(width * 0.9, height * 0.82))
    icon = picture(kind.icon, (side, side))
    image.blit(icon, icon.get_rect(center=(width / 2, height * 0.54)))
    return image


@cached(48)
def stub(paper: str, size: tuple[int, int], index: int) -> Surface:
    """Draw the ragged edge that a torn tab leaves. Each is ragged in its own way."""
    width, height = size
    teeth = [
        (width * tooth / 6, height * (0.16 + 0.07 * ((tooth * 7 + index * 5) % 4)))
        for tooth in range(6, -1, -1)
    ]
    outline = shapes.path([(0, 0), (width, 0), *teeth])
    return shapes.draw_svg(f'<path d="{outline}" fill="{paper}"/>', (width, height // 2))
