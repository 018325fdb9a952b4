"""A small tile, held up to be read. Only the button on it spends anything."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.events import Chose, Event
from game.engine.requests import Choose
from scenes import theme
from scenes.sleeping_gods.desk import is_on_desk
from scenes.sleeping_gods.part import NIGHT, PALE_DUSK, Part
from scenes.table.table import Table
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_right, take_top
from scenes.widgets.targets import Target
from scenes.wording import ui


class Tile(NamedTuple):
    option_id: str
    art: str
    title: str
    does: str
    note: str
    button: str
    when: str  # said in place of the button, while the option isn't on offer
    tip: str


class CloseUp(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._open = ""  # an option's id
        self._held: tuple[Tile, Rect] | None = None  # found among this frame's tiles

    def close(self) -> None:
        self._open = ""

    def react(self, event: Event) -> float:
        if isinstance(event, Chose):
            self.close()
        return 0

    def bring_forward(self, option_id: str) -> None:
        self.close()

    def on_key(self, event: pygame.Event) -> bool:
        if closes := bool(self._open) and event.key == pygame.K_ESCAPE:
            self.close()
        return closes

    def tile_target(self, tile: Tile, name: str, area: Rect) -> Target:
        """A click holds the tile up. The keyboard has its tip to read, so Enter uses it at once."""
        toggle = partial(self._toggle, tile.option_id)
        if tile.option_id == self._open:
            self._held = tile, area.copy()
            return Target(name, area, toggle, is_focusable=False)
        target = self._use_target(tile, name, area)
        if target is None:
            return Target(name, area, toggle, tip=tile.tip, is_focusable=False)
        target.key_act, target.act, target.tip = target.act, toggle, tile.tip
        target.reason = target.reason and f"{tile.tip} {target.reason}"
        return target

    def _toggle(self, option_id: str) -> None:
        self._open = "" if option_id == self._open else option_id

    def _use_target(self, tile: Tile, name: str, area: Rect) -> Target | None:
        option, asked = self.offer(tile.option_id), self.table.asked
        if option and isinstance(asked, Choose) and is_on_desk(self.view, asked, option):
            return self.shortcut_to(option, name, area)
        return self.target_of(option, area)

    def compose(self, frame: Frame) -> None:
        """Call this after every tile has been composed."""
        m, held, self._held = frame.m, self._held, None
        if held is None or self.table.hand.piece:
            self.close()
            return
        tile, spot = held
        card, gap = Rect(0, 0, m.roomy(440), m.roomy(170) + 2 * m.target), m.px(14)
        is_in_chest = spot.top < self.table.spots["boards"].top
        if is_in_chest:
            card.midright = self.table.spots["chest"].left - gap, spot.centery
        else:
            card.midbottom = spot.centerx, self.table.spots["boards"].top - gap
        card.clamp_ip(inset(frame.area, m.margin))
        frame.ring(inset(spot, 3), 8)
        frame.add(Target("close-up", card, self.close, is_focusable=False))
        frame.panel(card, PALE_DUSK, NIGHT, 16, 4, has_shadow=True)
        self._compose_card(frame, inset(card, m.px(14)), tile)

    def _compose_card(self, frame: Frame, room: Rect, tile: Tile) -> None:
        m = frame.m
        heading, row = take_top(room, m.target, m.px(4)), take_bottom(room, m.target, m.px(6))
        close = Target("close-up:close", take_right(heading, m.target, m.px(8)), self.close)
        close.tip, close.is_final = ui("menu.close"), True
        button(frame, close, icon="props/icon-cross")
        frame.name(tile.title, heading, theme.HEADING.colored(NIGHT))
        side = min(room.height, room.width // 4)
        frame.sticker(tile.art, centered(take_left(room, side, m.px(12)), side))
        frame.text(tile.does, take_top(room, room.height * 0.42), theme.HEADING.sized(23))
        frame.text(tile.note, room, theme.NOTE, level="top", may_clip=True)
        if target := self._use_target(tile, "close-up:use", row):
            button(frame, target, tile.button, fill=theme.YELLOW, style=theme.HEADING.sized(22))
        else:
            frame.panel(row, theme.DISABLED, radius=12)
            frame.text(tile.when, inset(row, m.px(6), 2), theme.LABEL, "center", may_clip=True)
