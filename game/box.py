"""What a game's box says. Reading it loads none of the game."""

from msgspec import Struct

from assets import content_cache, content_path
from game.engine.content import Picture, load
from game.registry import folder_of


class Box(Struct, frozen=True):
    title: str
    tagline: str
    cover: Picture
    color: str
    players: str
    length: str
    age: str
    credit: str


@content_cache
def read_box(game_id: str) -> Box:
    return load(content_path(f"{folder_of(game_id)}/box"), Box)
