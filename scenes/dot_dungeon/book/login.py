"""Log in with a screen name. Unlike the table's own form, this asks for nothing real."""

import random

from pygame import Rect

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

    def _finish(self) -> None:
        self.table.answer(self._name.text)

    def compose(self, frame: Frame, area: Rect, request: Text) -> None:
        if request is not self._request:
            self._request, self._name = request, TextField("name", placeholder=request.default)
        m = frame.m
        gap, tall = m.px(20), max(m.target, m.roomy(68))
        room = centered(area, min(area.width - 2 * frame.ring_reach, m.roomy(560)), 2 * tall + gap)
        field = take_top(room, tall, gap)
        self._name.compose(frame, field, theme.TITLE.sized(34), self._finish, is_default=True)
        dice, done = columns(room, 2, m.px(14))
        surprise = Target("surprise", dice, self._surprise)
        button(frame, surprise, words("book.login.surprise"), "props/icon-dice")
        finish = Target("name-done", done, self._finish, is_final=True)
        main_button(frame, finish, words("book.login.done"), "props/icon-check")
