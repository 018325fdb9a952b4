"""Watch over the files that the open scenes are writing: retry, warn, and ask before leaving."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from pygame import Rect

from game.engine.content import load_texts
from scenes import theme
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_left

if TYPE_CHECKING:
    from game.engine.writer import Writer
    from scenes.app import App
    from scenes.scene import Scene

RETRY_SECONDS = 2.0
TROUBLE_ART = "props/sorry"


def say(key: str, /, **blanks: str | int) -> str:
    return load_texts("saves")(key, **blanks)


class Keeper(NamedTuple):
    """Something that writes for a scene. It must not refer to the scene."""

    writer: Writer
    finish: Callable[[], None]
    warning: str = ""  # the key of what to show while writing fails, unless the scene does that
    take_notice: Callable[[], str] = str  # gives a key
    on_crash: Callable[[], None] = lambda: None


class Safekeeping:
    def __init__(self, app: App) -> None:
        self._app = app
        self._keepers: WeakKeyDictionary[Scene, list[Keeper]] = WeakKeyDictionary()
        self._failing: Keeper | None = None
        self._retry_at = 0.0
        self._question: Scene | None = None

    def watch(self, scene: Scene, *keepers: Keeper) -> None:
        self._keepers.setdefault(scene, []).extend(keepers)

    @property
    def keepers(self) -> list[Keeper]:
        return [it for scene in self._app.scenes for it in self._keepers.get(scene, ())]

    @property
    def problem(self) -> str:
        """Why something is not saved, for as long as it isn't."""
        return next((cause for it in self.keepers if (cause := it.writer.problem)), "")

    @property
    def is_asking(self) -> bool:
        return self._question in self._app.scenes

    def tick(self) -> bool:
        """Say whether the picture may have changed. Raises what went wrong on a writer's thread."""
        app, failing, has_told = self._app, None, False
        for keeper in self.keepers:
            keeper.writer.check()
            if keeper.writer.problem:
                failing = failing or keeper
                if app.now >= self._retry_at:
                    keeper.writer.retry()
            if notice := keeper.take_notice():
                app.scene.tell(say(notice))
                has_told = True
        if app.now >= self._retry_at:
            self._retry_at = app.now + RETRY_SECONDS
        was_failing, self._failing = self._failing, failing
        return has_told or failing is not was_failing

    def before_leaving(self, leave: Callable[[], None]) -> None:
        """Leave once everything is written, or else once the players have been warned."""
        go_on = partial(self._leave_once_written, leave)
        questions = (scene.question_before_leaving(go_on) for scene in self._app.scenes)
        self._question = next(filter(None, questions), None)
        if self._question:
            self._app.push(self._question)
        else:
            go_on()

    def _leave_once_written(self, leave: Callable[[], None]) -> None:
        for keeper in self.keepers:
            keeper.finish()
        if not (cause := self.problem):
            leave()
            return
        from scenes.menus.news import News

        ways: dict[str, Callable[[], object]] = {
            "unsaved.leave": leave,
            "unsaved.retry": partial(self._leave_once_written, leave),
        }
        story = say("unsaved.story", cause=cause)
        self._question = News(self._app, say("unsaved.title"), story, TROUBLE_ART, ways)
        self._app.push(self._question)

    def compose(self, frame: Frame) -> None:
        """Pin the warning to the window's lower edge, where it covers least."""
        if not (self._failing and self._failing.warning):
            return
        m, words = frame.m, say(self._failing.warning)
        style = theme.LABEL.colored(theme.WHITE)
        height = m.line(style.size) + m.px(8)
        width = frame.width_of(words, style) + height + m.px(40)
        area = Rect(0, 0, width, height).move_to(midbottom=frame.area.midbottom)
        frame.panel(area.inflate(0, m.px(14)).move(0, m.px(7)), theme.RED, theme.WHITE, 12, 2)
        room = inset(area, m.px(14), m.px(2)).move(0, m.px(1))
        frame.art(TROUBLE_ART, take_left(room, room.height, m.px(8)))
        frame.line(words, room, style, "center")
