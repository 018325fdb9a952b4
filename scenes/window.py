"""Open the real window."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from assets import art_path
from game.engine.errors import BadInput
from scenes.theme import DESIGN_SIZE, SMALLEST_WINDOW

SHARE_OF_DESKTOP = 0.86
_HEADLESS_DRIVERS = ("offscreen", "dummy")
_NO_DISPLAY = (
    "There is no display to open a window on. To play in this terminal, "
    "add --text to `play` or `resume`, as in `cutout-quest play cloud --text`."
)
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the window, and blurs it
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_SHOW_UI": "1",
}


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    zoom = SHARE_OF_DESKTOP * min(desktop[0] / DESIGN_SIZE[0], desktop[1] / DESIGN_SIZE[1])
    width, height = (round(length * zoom) for length in DESIGN_SIZE)
    return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])


def open_display(size: tuple[int, int] | None = None) -> None:
    """Raises BadInput where there is no display, unless SDL was told to do without."""
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    with _needing_display():
        pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _HEADLESS_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise BadInput(_NO_DISPLAY)
    pygame.font.init()
    pygame.display.set_caption("Cutout Quest")
    side = 256 if sys.platform == "darwin" else 64  # a Mac shows it large, in the Dock
    icon = pygame.image.load_sized_svg(art_path("props/icon-scissors"), (side, side))
    pygame.display.set_icon(icon)
    with _needing_display():
        desktop = next(iter(pygame.display.get_desktop_sizes()), DESIGN_SIZE)
        pygame.display.set_mode(size or first_size(desktop), pygame.RESIZABLE)
    _window().minimum_size = SMALLEST_WINDOW


def set_fullscreen(is_fullscreen: bool) -> None:
    if is_fullscreen:
        _window().set_fullscreen(desktop=True)
    else:
        _window().set_windowed()


@contextmanager
def _needing_display() -> Iterator[None]:
    try:
        yield
    except pygame.error as error:
        raise BadInput(f"{_NO_DISPLAY} ({error})") from None


def _window() -> pygame.Window:
    # Only the display module can update part of a window, and only a Window has a minimum size.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        return pygame.Window.from_display_module()
