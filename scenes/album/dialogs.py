"""The sheets that the album lays on top: a figure to start from, and a name."""

import random
from collections.abc import Callable
from functools import partial

from pygame import Rect

from assets import art_names
from game.album import BLANK_FIGURE
from game.engine.names import random_name
from scenes import theme
from scenes.album.wording import say
from scenes.app import App
from scenes.menus.dialog import Dialog
from scenes.widgets.buttons import button, button_face, main_button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, grid, inset, take_bottom
from scenes.widgets.targets import Target
from scenes.widgets.text_field import TextField

_HEROES = "figures/hero-"


class FigureDialog(Dialog):
    size = (1180, 660)

    def __init__(self, app: App, choose: Callable[[str], None]) -> None:
        super().__init__(app)
        self.title, self._choose = say("new.title"), choose
        others = sorted(art for art in art_names() - {BLANK_FIGURE} if art.startswith(_HEROES))
        self._figures = [BLANK_FIGURE, *others]

    def _pick(self, art: str) -> None:
        self.app.pop()
        self._choose(art)

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m, count = frame.m, len(self._figures)
        places = grid(area, count, max(5, -(-count // 3)), m.px(14))
        for index, (art, place) in enumerate(zip(self._figures, places, strict=True)):
            is_blank = art == BLANK_FIGURE
            act = partial(self._pick, art)
            target = Target(art, place, act, is_default=is_blank, is_final=True)
            fill = theme.YELLOW if is_blank else theme.WHITE
            room = inset(button_face(frame, target, fill), m.px(9))
            if is_blank:
                label = take_bottom(room, m.line(22), m.px(2))
                frame.line(say("new.blank"), label, theme.HEADING.sized(22), "center")
            frame.panel(room, theme.TINTS[index % len(theme.TINTS)], radius=10)
            frame.sticker(art, inset(room, m.px(8)))


class NameDialog(Dialog):
    size = (720, 330)

    def __init__(self, app: App, name: str, rename: Callable[[str], None]) -> None:
        super().__init__(app)
        self.title, self._rename = say("rename.title"), rename
        self.field = TextField("name", placeholder=name)

    def _surprise(self) -> None:
        self.field.text = random_name(random.Random())

    def _finish(self) -> None:
        self.app.pop()
        if self.field.text.strip():
            self._rename(self.field.text)

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        tall = max(m.target, m.roomy(68))
        surprise, done = columns(take_bottom(area, tall, m.px(16)), 2, m.px(16))
        place = centered(area, area.width, tall)
        self.field.compose(frame, place, theme.TITLE.sized(34), self._finish, is_default=True)
        target = Target("surprise", surprise, self._surprise)
        button(frame, target, say("rename.surprise"), "props/icon-dice")
        target = Target("done", done, self._finish, is_final=True)
        main_button(frame, target, say("rename.done"), "props/icon-check")
