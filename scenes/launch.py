"""Start the window, at the title or at a game."""

from __future__ import annotations

import gc
import os
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from game.sitting import Sitting
    from scenes.app import App
    from scenes.preferences import Speed


def open_window(sitting: Sitting | None = None, speed: str | None = None) -> None:
    """Play until the window is closed. Raises BadInput where there is no display."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.disable()  # loading makes many objects and no garbage
    try:
        app = start_app(sitting, cast("Speed | None", speed))
    finally:
        gc.freeze()
        gc.enable()
    app.run()


def speak_chosen_language() -> str:
    """Call before making a match for the window. Gives a note if it has to be English instead."""
    from scenes.preferences import load_preferences

    if not (language := load_preferences().language):  # then no pack code is loaded
        return ""
    from scenes.language import speak_or_english

    return speak_or_english(language)


def start_app(
    sitting: Sitting | None = None, speed: Speed | None = None, size: tuple[int, int] | None = None
) -> App:
    from scenes import routes
    from scenes.app import App
    from scenes.preferences import load_preferences
    from scenes.window import open_display

    open_display(size)
    note = speak_chosen_language()
    app = App(load_preferences(), speed)
    if sitting is None:
        routes.to_title(app)
    else:
        routes.to_table(app, sitting)
    if note:
        app.scene.tell(note)
    return app
