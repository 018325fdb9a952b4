"""Which packs the window shows, and which were last chosen for each game."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from game.engine.overlay import NO_PACKS, Overlay, overlay_in_use, use_overlay
from scenes.widgets.caching import clear_caches

if TYPE_CHECKING:
    from game.engine.match import Match
    from scenes.app import App

_drawn_with = NO_PACKS
_choices: WeakKeyDictionary[App, dict[str, tuple[Path, ...]]] = WeakKeyDictionary()


def show_content(overlay: Overlay) -> None:
    """Put content in use, and forget the images that were drawn with other words."""
    global _drawn_with
    use_overlay(overlay)
    if overlay is not _drawn_with:
        _drawn_with = overlay
        clear_caches()


def has_packs() -> bool:
    """Whether words may be a pack's. The built-in ones always fit, but these may be cut short."""
    return overlay_in_use() is not NO_PACKS


def chosen_packs(app: App) -> dict[str, tuple[Path, ...]]:
    """Give the folders by game id. They are remembered until the window closes."""
    return _choices.setdefault(app, {})


def sit_down(app: App, match: Match[Any]) -> None:
    """Show a match's packs, and offer them again for the next game of its kind."""
    show_content(match.game.overlay)
    chosen_packs(app)[match.game.id] = folders_of(match)


def folders_of(match: Match[Any]) -> tuple[Path, ...]:
    return tuple(Path(it.folder) for it in match.settings.packs)
