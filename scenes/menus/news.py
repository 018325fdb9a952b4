"""A sheet of news, with the ways to go on from it."""

from functools import partial

from pygame import Rect

from game.engine.content import load_texts
from scenes import theme
from scenes.app import App
from scenes.menus.dialog import Dialog
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import grid, take_bottom, take_left
from scenes.widgets.targets import Action, Target


class News(Dialog):
    """The `ways` are by their labels' keys in album.yaml, and the last is the usual one."""

    size = (940, 460)

    def __init__(
        self, app: App, title: str, story: str, art: str, ways: dict[str, Action] | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.story, self._art = title, story, art
        self._ways = ways or {"got-it": lambda: None}

    def _go(self, act: Action) -> None:
        self.app.pop()
        act()

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m, count = frame.m, len(self._ways)
        row = take_bottom(area, max(m.target, m.roomy(64)), m.px(14))
        places = grid(row, count, count, m.px(16), (m.roomy(320), row.height))
        for (key, act), place in zip(self._ways.items(), places, strict=True):
            is_usual = place is places[-1]
            target = Target(key, place, partial(self._go, act), is_default=is_usual, is_final=True)
            button(
                frame,
                target,
                load_texts("album")(key),
                fill=theme.YELLOW if is_usual else theme.PAPER,
            )
        frame.sticker(self._art, take_left(area, m.roomy(130), m.px(26)))
        frame.text(self.story, area, theme.STORY, may_clip=True)
