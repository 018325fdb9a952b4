"""What a grown-up can give: health to any of the crew, and coins."""

from game.engine.gifts import Gift, team_gift
from game.engine.words import phrase
from game.sleeping_gods.state import GodsState

COINS_A_GIFT = 2


def gifts(state: GodsState) -> list[Gift]:
    word = phrase("gift.health")
    health = [
        Gift(
            "health",
            ("crew", key, "damage"),
            it.name,
            word,
            "props/heart",
            it.health,
            it.full_health,
            is_counted_down=True,
        )
        for key, it in state.crew.items()
    ]
    return [
        *health,
        team_gift("coins", phrase("gift.coins"), "props/coin", state.coins, COINS_A_GIFT),
    ]
