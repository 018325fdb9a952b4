"""What a grown-up can give: health and gold, to each hero."""

from game.cloud_dungeon.state import CloudState
from game.engine.gifts import Gift, health_gift
from game.engine.words import phrase


def gifts(state: CloudState) -> list[Gift]:
    gold = phrase("gift.gold")
    return [
        gift
        for it in state.heroes
        for gift in (
            health_gift(it.seat, it.name, it.health, it.full_health),
            Gift("money", ("heroes", it.seat, "gold"), it.name, gold, "props/coin", it.gold),
        )
    ]
