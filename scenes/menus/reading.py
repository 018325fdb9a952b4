"""Sheets of text to leaf through: the rules of a page, and the story so far."""

from typing import Any

import pygame
from pygame import Event, Rect

from game.engine.match import Match
from scenes import theme
from scenes.app import App
from scenes.menus.dialog import Dialog
from scenes.menus.page_turner import page_turner
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_bottom, take_left, take_right, take_top
from scenes.widgets.targets import Target
from scenes.widgets.text import wrapped_height
from scenes.wording import ui

_HEADING_MARK = "\t"  # starts a paragraph that is a heading; no player's text can hold a tab


class Reading(Dialog):
    size = (1000, 800)

    def __init__(
        self, app: App, title: str, paragraphs: list[str], *, starts_at_end: bool = False
    ) -> None:
        super().__init__(app)
        self.title = title
        self._paragraphs = paragraphs
        self._sheet = -1 if starts_at_end else 0
        self._sheets: list[list[tuple[str, int]]] = []
        self._laid_out_for: object = None
        self._read_out: list[tuple[str, int]] | None = None

    def _turn(self, by: int) -> None:
        self._sheet = max(0, min(self._sheet + by, len(self._sheets) - 1))

    def update(self) -> bool:
        """Read each sheet aloud as it is turned to."""
        sheet = self._sheets[self._sheet] if self._sheets else None
        if sheet and sheet is not self._read_out and self.app.is_reading_aloud:
            self._read_out = sheet
            self.app.voice.hush()
            for paragraph, _ in sheet:
                self.app.voice.say(paragraph)
        return False

    def on_wheel(self, notches: int) -> None:
        self._turn(-notches)

    def on_key(self, event: Event) -> bool:
        if event.key == pygame.K_F1:
            self.on_escape()
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn(1 if event.key == pygame.K_PAGEDOWN else -1)
        else:
            return False
        return True

    def _lay_out(self, m: theme.Metrics, area: Rect) -> None:
        self._sheets, used = [[]], 0
        for paragraph in self._paragraphs:
            style = _style_of(paragraph)
            height = wrapped_height(
                paragraph.strip(), style.face, m.font(style.size), area.width
            ) + m.px(10)
            keep_with_next = 2 * height if paragraph.startswith(_HEADING_MARK) else 0
            if used and used + height + keep_with_next > area.height:
                self._sheets.append([])
                used = 0
            self._sheets[-1].append((paragraph, min(height, area.height)))
            used += height
        self._sheet = (
            len(self._sheets) - 1 if self._sheet < 0 else min(self._sheet, len(self._sheets) - 1)
        )

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        row = take_bottom(area, m.target, m.px(10))
        if self._laid_out_for != m:
            self._laid_out_for = m
            self._lay_out(m, area)
        for paragraph, height in self._sheets[self._sheet]:
            frame.text(paragraph.strip(), take_top(area, height), _style_of(paragraph), level="top")
        done = Target(
            "done",
            take_right(row, m.roomy(190), m.px(20)),
            self.on_escape,
            is_default=True,
            is_final=True,
        )
        if len(self._sheets) > 1:
            turner = take_left(row, min(row.width, m.roomy(220) + 3 * m.target))
            page_turner(frame, turner, self._sheet, len(self._sheets), self._turn, theme.LABEL)
        button(frame, done, ui("menu.got-it"), fill=theme.YELLOW)


def _style_of(paragraph: str) -> theme.Style:
    return (
        theme.HEADING.colored(theme.RED)
        if paragraph.startswith(_HEADING_MARK)
        else theme.STORY.sized(21)
    )


def rules_help(app: App, match: Match[Any], page: str) -> Reading:
    texts = match.texts
    sections = (
        (texts(f"{page}.title"), texts(f"rules.{page}")),
        (ui("help.basics"), texts("rules.basics")),
        (ui("help.keys-title"), ui("help.keys")),
    )
    paragraphs = [
        line for title, body in sections for line in (_HEADING_MARK + title, *body.split("\n"))
    ]
    return Reading(app, ui("help.title"), paragraphs)
