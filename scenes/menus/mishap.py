"""After an unexpected error: keep what can be kept, say sorry, and lead back to the shelf."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.crashes import write_log
from scenes import routes, theme
from scenes.app import App
from scenes.safekeeping import say
from scenes.scene import Scene
from scenes.widgets.backdrops import wood
from scenes.widgets.buttons import button, main_button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_left, take_top
from scenes.widgets.targets import Target
from scenes.wording import ui


def recover(app: App, error: Exception) -> None:
    """Close every scene, whatever state it is in, and show the apology instead."""
    log, keepers = write_log(error), app.safekeeping.keepers
    for keeper in keepers:
        keeper.on_crash()
    while app.scenes:
        _survives(app.scene.pointer.cancel)  # a stroke under way is kept
        _survives(app.scenes.pop().on_close)
    # The first try may only bring out an earlier error from the writer's thread.
    failed = [it for it in keepers if not (_survives(it.finish) or _survives(it.finish))]
    waiting = [it for it in keepers if it.writer.problem and it not in failed]
    had_game = any(it.warning for it in keepers)
    outcome = "not-saved" if failed or waiting else "saved" if had_game else ""
    app.push(Mishap(app, outcome, log))
    app.safekeeping.watch(app.scene, *waiting)
    app.refit()


def _survives(action: Callable[[], object]) -> bool:
    try:
        action()
    except Exception:
        return False
    return True


class Mishap(Scene):
    def __init__(self, app: App, outcome: str, log: Path | None) -> None:
        super().__init__(app)
        self.outcome, self._log = outcome, log

    def on_escape(self) -> None:
        routes.to_title(self.app)

    def compose(self, frame: Frame) -> None:
        m = frame.m
        frame.put(wood(frame.area.size, m.scale), (0, 0))
        sheet = centered(frame.area, m.roomy(1120), m.roomy(540)).clip(inset(frame.area, m.margin))
        frame.panel(sheet, theme.PAPER, theme.INK, 22, has_shadow=True)
        room = inset(sheet, m.roomy(30))
        picture = take_left(room, room.width * 0.3, m.roomy(30))
        frame.panel(picture, theme.PALE_SKY, radius=14)
        frame.sticker("figures/rat-um", inset(picture, m.px(16)))
        self._compose_ways(frame, take_bottom(room, max(m.target, m.roomy(72)), m.px(16)))
        frame.line(say("mishap.title"), take_top(room, m.line(40), m.px(12)), theme.TITLE)
        if self._log:
            words = say("mishap.log", path=str(self._log))
            note = take_bottom(room, 4 * m.line(16), m.px(8))
            frame.text(words, note, theme.CAPTION, may_clip=True)
        if self.outcome:
            style = theme.HEADING.colored(theme.GREEN if self.outcome == "saved" else theme.RED)
            frame.text(say(f"mishap.{self.outcome}"), take_bottom(room, room.height / 2), style)
        frame.text(say("mishap.story"), room, theme.STORY)

    def _compose_ways(self, frame: Frame, area: Rect) -> None:
        left, right = columns(area, 2, frame.m.px(16))
        leave = Target("quit", left, self.app.ask_to_quit, is_final=True)
        button(frame, leave, ui("menu.quit"), "props/icon-quit")
        go_back = partial(routes.to_title, self.app)
        shelf = Target("shelf", right, go_back, is_default=True, is_final=True)
        main_button(frame, shelf, ui("pause.shelf"), "props/icon-home")
