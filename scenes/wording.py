"""The window's own words."""

from assets import content_cache
from game.engine.content import load_texts
from game.engine.words import Texts, Words
from game.registry import FOLDERS


@content_cache
def window_texts() -> Texts:
    return load_texts("common") | load_texts("window")


def ui(key: str, /, **blanks: Words | int) -> str:
    """Look up a text. One that starts with a game's id is in that game's own window.yaml."""
    first, _, rest = key.partition(".")
    if first in FOLDERS:
        return load_texts(f"{FOLDERS[first]}/window")(rest, **blanks)
    return window_texts()(key, **blanks)
