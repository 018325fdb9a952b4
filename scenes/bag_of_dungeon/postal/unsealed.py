"""The warning before leaving a letter half written, as only sealed orders are saved."""

from collections.abc import Callable

from pygame import Rect

from scenes.app import App
from scenes.bag_of_dungeon.wording import words
from scenes.menus.dialog import Dialog
from scenes.theme import STORY, YELLOW
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import columns, take_bottom, take_left
from scenes.widgets.targets import Target


class Unsealed(Dialog):
    size = (860, 400)

    def __init__(
        self, app: App, writer: str, leave: Callable[[], None], stay: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self.title, self._story = (
            words("postal.unsealed.title"),
            words("postal.unsealed.story", name=writer),
        )
        self._leave, self._stay = leave, stay

    def _leave_anyway(self) -> None:
        self.app.pop()
        self._leave()

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        left, right = columns(take_bottom(area, max(m.target, m.roomy(64)), m.px(14)), 2, m.px(16))
        frame.sticker("bag/envelope-open", take_left(area, m.roomy(150), m.px(26)))
        frame.text(self._story, area, STORY)
        leave = Target("leave", left, self._leave_anyway, is_final=True)
        button(frame, leave, words("postal.unsealed.leave"))
        stay = Target("stay", right, self._stay, is_default=True, is_final=True)
        button(frame, stay, words("postal.unsealed.stay"), fill=YELLOW)
