"""Log in with a screen name. Unlike the table's own form, this asks for nothing real."""

import random

from pygame import Rect

from game.dot_dungeon.cast import BLANK_FIGURE
from game.engine.drawings import hero_subject
from game.engine.requests import Text
from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table
from scenes.widgets.buttons import button, main_button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, take_top
from scenes.widgets.targets import Target
from scenes.widgets.text_field import TextField


class Login(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._request: Text | None = None
        self._name = TextField("name")
        self._random = random.Random()

    def _surprise(self) -> None:
        first, last = (
            self._random.choice(words(f"book.login.{part}").split()) for part in ("first", "last")
        )
        self._name.text = f"{first}{last}{self._random.choice(words('book.login.tail').split())}"

    @property
    def _seat(self) -> int:
        assert self._request and self._request.seat is not None
        return self._request.seat

    def _draw(self) -> None:
        self.table.artwork.open_studio(hero_subject(self._seat))

    def _finish(self) -> None:
        """A hero who is still a blank cutout goes straight to the studio."""
        table, seat = self.table, self._seat
        table.answer(self._name.text)
        is_named = table.match.request is not self._request
        is_drawn = hero_subject(seat) in table.sitting.drawings
        if is_named and self.view.heroes[seat].figure == BLANK_FIGURE and not is_drawn:
            self._draw()

    def compose(self, frame: Frame, area: Rect, request: Text) -> None:
        if request is not self._request:
            self._request, self._name = request, TextField("name", placeholder=request.default)
        m = frame.m
        gap = m.px(16)
        tall = max(theme.SMALLEST_TARGET, min(m.roomy(68), (area.height - 2 * gap) // 3))
        width = min(area.width - 2 * frame.ring_reach, m.roomy(560))
        room = centered(area, width, 3 * tall + 2 * gap)
        field = take_top(room, tall, gap)
        self._name.compose(frame, field, theme.TITLE.sized(34), self._finish, is_default=True)
        dice, pencil = columns(take_top(room, tall, gap), 2, m.px(14))
        surprise = Target("surprise", dice, self._surprise)
        button(frame, surprise, words("book.login.surprise"), "props/icon-dice")
        studio = Target("draw-hero", pencil, self._draw, is_final=True)
        button(frame, studio, words("book.login.draw"), "props/icon-pencil")
        finish = Target("name-done", room, self._finish, is_final=True)
        main_button(frame, finish, words("book.login.done"), "props/icon-check")
