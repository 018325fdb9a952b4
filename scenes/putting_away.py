"""Free what one game kept at hand, when another comes to the table."""

import gc
import sys
from weakref import WeakKeyDictionary

from assets import forget_content
from assets.anchors import outline
from game.registry import folder_of
from scenes.app import App
from scenes.widgets.caching import release_caches, set_aside
from scenes.widgets.glyphs import close_fonts
from scenes.widgets.pictures import svg_body

CODE_BYTES = 3_000_000  # about what importing a game's rules and scenes takes

_played: WeakKeyDictionary[App, list[str]] = WeakKeyDictionary()  # each once, the latest last


def make_room_for(app: App, game_id: str) -> None:
    played = _played.get(app, [])
    if played and played[-1] != game_id:
        forget_content()
        _forget_workings(played[-1])
        outline.cache_clear()
        svg_body.cache_clear()
        close_fonts()
        gc.collect()
        release_caches()
    others = [it for it in played if it != game_id]
    # Python can't safely unload their code, so the pictures make do with that much less.
    set_aside(CODE_BYTES * len(others))
    _played[app] = [*others, game_id]


def _forget_workings(game_id: str) -> None:
    """Empty the `functools` caches that a game's own modules define."""
    packages = tuple(f"{layer}.{folder_of(game_id)}." for layer in ("game", "scenes"))
    for name, module in sys.modules.copy().items():
        for value in vars(module).values() if name.startswith(packages) else ():
            if hasattr(value, "cache_clear") and value.__module__ == name:
                value.cache_clear()
