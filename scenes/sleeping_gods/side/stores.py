"""The top of the side column: what the crew share, and how much time is left."""

from functools import partial

from pygame import Rect

from game.engine.events import Event
from game.sleeping_gods.captions import ICONS
from game.sleeping_gods.events import Counted, EventsDiscarded, ShipChanged, TotemGained
from game.sleeping_gods.numbers import ship_limit
from scenes import theme
from scenes.sleeping_gods.marks import icon_and_number
from scenes.sleeping_gods.part import Part
from scenes.sleeping_gods.wording import words
from scenes.table.effects import pop_up
from scenes.widgets.frame import Frame
from scenes.widgets.layout import grid, inset, take_bottom
from scenes.widgets.text import text_width

_LABEL = theme.CAPTION.sized(15)
_ICONS = {**ICONS, "totems": "gods/totem", "turns": "gods/event"}


class Stores(Part):
    def react(self, event: Event) -> float:
        match event:
            case Counted():
                self.table.motions.sound("coin" if event.store == "coins" else "pick")
                self._pop(event.store, event.by, is_good=event.by > 0)
            case ShipChanged():
                self.table.motions.sound("hit" if event.by > 0 else "drop")
                self._pop("ship", event.by, is_good=event.by < 0)
            case EventsDiscarded():
                self._pop("turns", -event.count, is_good=False)
            case TotemGained():
                self.table.motions.sound("fanfare")
                self._pop("totems", 1, is_good=True)
            case _:
                return 0
        return 0.25

    def _pop(self, store: str, by: int, *, is_good: bool) -> None:
        spot = partial(self.table.spots.get, ("store", store))
        pop_up(self.table.motions, f"{by:+}", spot, _ICONS[store], is_good=is_good)

    def compose(self, frame: Frame, area: Rect) -> None:
        view = self.view
        counts = {"coins": view.coins, "materials": view.materials, "xp": view.xp}
        counts |= {"totems": len(view.totems), "ship": view.ship_damage, "turns": view.turns_left}
        frame.still(_draw_counts, area, tuple(counts.items()))
        for store, cell in zip(counts, grid(area, len(counts), 3), strict=True):
            self.table.spots["store", store] = cell


def _draw_counts(frame: Frame, area: Rect, counts: tuple[tuple[str, int], ...]) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, theme.INK, has_shadow=True)
    cells = grid(inset(area, m.px(3)), len(counts), 3)
    labels = [words(f"table.store-name.{store}") for store, _ in counts]
    widest = max(text_width(it, _LABEL.face, m.smallest_font) for it in labels)
    for (store, count), label, cell in zip(counts, labels, cells, strict=True):
        room = cell.copy()
        if widest <= cell.width:  # a translation's may not fit
            line = take_bottom(room, max(18, m.px(20))).move(0, -m.px(2))
            frame.name(label, line, _LABEL, "center")
        room = inset(room, m.px(4), max(0, room.height - m.px(40)) // 2)
        icon_and_number(frame, room, _ICONS[store], str(count), 28)
        frame.explain(cell, words(f"table.store.{store}", n=count, limit=ship_limit()))
