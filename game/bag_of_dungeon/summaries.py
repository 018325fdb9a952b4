"""The table as data for the JSON protocol, and as lines for text play."""

from typing import Any

from game.bag_of_dungeon.state import BagState
from game.engine.words import Texts


def summary(view: BagState) -> dict[str, Any]:
    keys = ("id", "name", "health", "lives", "ap", "at")
    return {
        "heroes": [{key: getattr(hero, key) for key in keys} for hero in view.heroes],
        "turn": view.round,
        "tiles_out": view.tiles_out,
        "ring": view.is_ring_in_play,
    }


def status(view: BagState, texts: Texts) -> list[str]:
    return [hero.name for hero in view.heroes]
