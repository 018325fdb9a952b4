"""The drawers of stickers, down the right."""

from collections.abc import Callable
from functools import cache, partial

from pygame import Rect

from assets import content_path
from game.engine.content import load
from scenes.studio.board import Board
from scenes.studio.handling import Fetching
from scenes.studio.wording import say, sticker_name
from scenes.theme import DARK_WOOD, INK, INSET, LABEL, PALE_WOOD, PALE_YELLOW, PAPER, WHITE
from scenes.widgets.buttons import button, raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    columns,
    grid,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.targets import Target

_ACROSS = 3
_ICONS = {"faces": "extra-nose", "hats": "crown", "bodies": "wing", "things": "ducks"}


@cache
def drawers() -> dict[str, tuple[str, ...]]:
    return load(content_path("stickers"), dict[str, tuple[str, ...]])


class Drawer:
    def __init__(
        self, board: Board, suggested: tuple[str, ...], stick_by_key: Callable[[str], None]
    ) -> None:
        self._board, self._suggested, self._stick_by_key = board, suggested, stick_by_key
        self.name = next(iter(drawers()))
        self.page = 0
        self.area = Rect()
        self._pages = 1

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % self._pages

    def _open(self, name: str) -> None:
        self.name, self.page = name, 0

    def compose(self, frame: Frame, area: Rect) -> None:
        m, self.area = frame.m, area.copy()
        self._compose_tabs(frame, inset(take_top(area, m.target), m.px(12), 0))
        frame.panel(area, DARK_WOOD, INK, 18, has_shadow=True)
        room = inset(area, m.px(12))
        pager = take_bottom(room, m.target, m.px(8)).move(0, m.px(2))
        frame.panel(room, INSET, INK, 10)
        room = inset(room, m.px(8))
        side = room.width // _ACROSS
        if self._suggested:
            self._compose_suggested(frame, take_top(room, side * 0.94 + m.line(18), m.px(4)))
        count = _ACROSS * max(1, round(room.height / side))
        names = drawers()[self.name]
        self._pages = -(-len(names) // count)
        self.page = min(self.page, self._pages - 1)
        for name, cell in zip(names[self.page * count :], grid(room, count, _ACROSS), strict=False):
            self._compose_sticker(frame, f"sticker:{name}", name, cell)
        self._compose_pager(frame, pager)

    def _compose_tabs(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        for name, cell in zip(drawers(), columns(area, len(drawers()), m.px(4)), strict=True):
            is_open = name == self.name
            target = Target(f"drawer:{name}", cell, partial(self._open, name))
            target.tip = say(f"drawer.{name}")
            frame.add(target)
            drop = 0 if is_open else m.px(4 if frame.hover == target.id else 8)
            tab = Rect(cell.left, cell.top + drop, cell.width, cell.height + m.px(24))
            if frame.focus == target.id:
                frame.ring(tab)
            frame.panel(tab, PAPER if is_open else PALE_WOOD, INK)
            face = Rect(tab.topleft, (cell.width, cell.height - drop + m.px(2)))
            icon = _ICONS.get(name, drawers()[name][0])
            frame.art(f"stickers/{icon}", centered(face, face.height * 0.8))

    def _compose_suggested(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        frame.panel(area, PALE_YELLOW, radius=10)
        heading = inset(take_top(area, m.line(18)), m.px(8), 0).move(0, m.px(4))
        frame.art("props/icon-star", take_left(heading, heading.height, m.px(6)))
        frame.line(say("suggested"), heading, LABEL)
        names = self._suggested[:_ACROSS]
        cells = grid(area, len(names), len(names), 0, (area.width // _ACROSS, area.height))
        for name, cell in zip(names, cells, strict=True):
            self._compose_sticker(frame, f"suggested:{name}", name, cell)

    def _compose_sticker(self, frame: Frame, target_id: str, name: str, cell: Rect) -> None:
        art = f"stickers/{name}"
        target = Target(target_id, cell, partial(self._board.stick_in_place, art), is_final=True)
        target.tip = sticker_name(name)
        target.grab = partial(Fetching, self._board, art)
        target.key_act = partial(self._stick_by_key, art)
        area = raised(frame, target)
        if frame.focus == target.id:
            frame.ring(inset(area, frame.m.px(6)))
        frame.sticker(art, centered(area, min(cell.size) * 0.86))

    def _compose_pager(self, frame: Frame, area: Rect) -> None:
        width = frame.m.target * 1.4
        for name, by, take in (("earlier", -1, take_left), ("later", 1, take_right)):
            target = Target(name, take(area, width), partial(self.turn, by), tip=say("drawer.turn"))
            button(frame, target, icon="props/icon-arrow", icon_turn=0 if by > 0 else 180)
        count = say("drawer.page", page=self.page + 1, pages=self._pages)
        frame.line(count, area, LABEL.sized(20).colored(WHITE), "center")
