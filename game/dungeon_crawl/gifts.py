"""What a grown-up can give: health to each hero, and gold to the party."""

from game.dungeon_crawl.state import CrawlState
from game.engine.gifts import Gift, health_gift, team_gift
from game.engine.words import phrase


def gifts(state: CrawlState) -> list[Gift]:
    health = [health_gift(it.seat, it.name, it.health, it.full_health) for it in state.heroes]
    return [*health, team_gift("gold", phrase("gift.gold"), "props/coin", state.gold)]
