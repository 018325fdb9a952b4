"""Free what one game kept at hand, when another comes to the table."""

import gc
from weakref import WeakKeyDictionary

from assets import forget_content
from assets.anchors import outline
from scenes.app import App
from scenes.widgets.caching import release_caches
from scenes.widgets.glyphs import close_fonts
from scenes.widgets.pictures import svg_body

_last_game: WeakKeyDictionary[App, str] = WeakKeyDictionary()


def make_room_for(app: App, game_id: str) -> None:
    if _last_game.get(app, game_id) != game_id:
        forget_content()
        outline.cache_clear()
        svg_body.cache_clear()
        close_fonts()
        gc.collect()
        release_caches()
    _last_game[app] = game_id
