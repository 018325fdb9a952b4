"""A box to type in. It reads text events, so input methods and dead keys work."""

import unicodedata
from collections.abc import Callable

import pygame
from pygame import Event, Rect

from game.engine.requests import MAX_NAME_LENGTH
from scenes.theme import HEADING, INK, METAL, NOTE, PALE_SKY, QUIET, WHITE, Style
from scenes.widgets import keys
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_top
from scenes.widgets.targets import Action, Target
from scenes.widgets.wrapping import broken_lines


class TextField:
    def __init__(
        self,
        field_id: str,
        text: str = "",
        placeholder: str = "",
        on_change: Callable[[str], object] | None = None,
        limit: int = MAX_NAME_LENGTH,
    ) -> None:
        self.id = field_id
        self.text = text
        self.placeholder = placeholder
        self._on_change = on_change
        self._limit = limit
        self._composing = ""
        self._suggested = ""

    def suggest(self, text: str) -> None:
        """Fill the box with a text that is selected, so that typing replaces it."""
        self.text = self._suggested = text

    @property
    def _is_selected(self) -> bool:
        return bool(self.text) and self.text == self._suggested

    @property
    def _kept(self) -> str:
        return "" if self._is_selected else self.text

    def handle(self, event: Event) -> bool:
        """Take an event meant for the box. Enter, Tab, Esc and the like are left to the scene."""
        if event.type == pygame.TEXTEDITING:
            self._composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            typed = "".join(c for c in event.text if unicodedata.category(c) not in ("Cc", "Cs"))
            self._change(unicodedata.normalize("NFC", self._kept + typed)[: self._limit])
        elif event.type != pygame.KEYDOWN:
            return False
        elif self._composing:
            return True
        elif event.key in keys.DELETE:
            self._change("" if keys.is_command(event) else self._kept[:-1])
        else:
            passing = (*keys.ENTER, *keys.ARROWS, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_F1)
            return event.key not in passing and not keys.is_command(event)
        return True

    def _change(self, text: str) -> None:
        self.text, self._suggested = text, ""
        if self._on_change:
            self._on_change(text)

    def compose(
        self,
        frame: Frame,
        area: Rect,
        style: Style = HEADING,
        on_enter: Action | None = None,
        *,
        is_default: bool = False,
    ) -> None:
        self._compose_box(frame, area, on_enter, is_default)
        room = inset(area, frame.m.px(10), frame.m.px(4))
        shown = self._kept + self._composing or self.text
        drawn = frame.name(
            shown or self.placeholder, room, style if shown else style.colored(QUIET), "center"
        )
        if self._is_selected and frame.focus == self.id:
            with frame.beneath():
                frame.panel(drawn.inflate(frame.m.px(8), 0).clip(area), PALE_SKY, radius=4)
        left = drawn.right + 1 if shown else drawn.left - frame.m.px(5)
        self._compose_caret(frame, left, room)

    def compose_wrapped(
        self, frame: Frame, area: Rect, style: Style = NOTE, on_enter: Action | None = None
    ) -> None:
        """Show a longer text: as many of its last lines as fit."""
        m = frame.m
        self._compose_box(frame, area, on_enter, False)
        room, step = inset(area, m.px(14), m.px(8)), m.line(style.size)
        shown = self.text + self._composing
        lines = broken_lines(shown or self.placeholder, style.face, m.font(style.size), room.width)
        for line in lines[-max(1, room.height // step) :]:
            row = take_top(room, step)
            drawn = frame.line(line, row, style if shown else style.colored(QUIET))
        if shown:
            self._compose_caret(frame, drawn.right + 1, row)
        else:
            self._compose_caret(frame, row.left - m.px(4), row.move_to(top=area.top + m.px(8)))

    def _compose_box(
        self, frame: Frame, area: Rect, on_enter: Action | None, is_default: bool
    ) -> None:
        frame.add(
            Target(self.id, area, key_act=on_enter, is_default=is_default, typing=self.handle)
        )
        is_active = frame.focus == self.id
        if is_active:
            frame.ring(area, 10)
        else:
            self._composing = ""  # the input method sends the rest to whatever has the focus
        frame.panel(area, WHITE, INK if is_active else METAL, 10)

    def _compose_caret(self, frame: Frame, left: int, row: Rect) -> None:
        if frame.focus == self.id:
            caret = Rect(left, 0, max(2, frame.m.px(2)), row.height * 0.7)
            frame.panel(caret.move_to(centery=row.centery), INK, radius=0)
