"""What a grown-up can give: health. There is no money in this game."""

from game.bag_of_dungeon.state import BagState
from game.engine.gifts import Gift, health_gift


def gifts(state: BagState) -> list[Gift]:
    return [
        health_gift(it.seat, it.name, it.health, it.full_health, is_out=it.at is None)
        for it in state.heroes
    ]
