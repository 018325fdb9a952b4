"""The games there are. Each has a folder of this name in game, assets, scenes and printables."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from assets import content_cache
from game.engine.errors import BadSettings, quoted, suggest, trouble

if TYPE_CHECKING:
    from game.engine.definition import Game

FOLDERS = {
    "cloud": "cloud_dungeon",
    "crawl": "dungeon_crawl",
    "bag": "bag_of_dungeon",
    "dot": "dot_dungeon",
    "gods": "sleeping_gods",
}


def folder_of(game_id: str) -> str:
    if game_id not in FOLDERS:
        hint = suggest(game_id, FOLDERS)
        raise BadSettings(trouble("start.game", game=quoted(game_id), hint=hint))
    return FOLDERS[game_id]


@content_cache
def find_game(game_id: str) -> "Game[Any]":
    """Give a game as the packs in use make it."""
    game: Game[Any] = import_module(f"game.{folder_of(game_id)}.definition").define()
    return game
