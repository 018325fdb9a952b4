"""Dungeon Crawl on paper."""

from game.dungeon_crawl.content import scenarios
from printables.dungeon_crawl.wording import paper
from printables.order import Part


def parts(has_party: bool) -> list[Part]:
    def for_each_scenario(kind: str, art: str) -> list[Part]:
        return [
            Part(f"{scenario.id}-{kind}", paper(f"part.{kind}", title=scenario.title), art)
            for scenario in scenarios().values()
        ]

    cards = paper("part.own-cards" if has_party else "part.cards")
    return [
        Part("start", paper("part.start"), "props/flag"),
        Part("rules", paper("part.rules"), "props/icon-dice"),
        Part("cards", cards, "crawl/hero-smackalot"),
        Part("standees", paper("part.standees"), "figures/goblin"),
        *for_each_scenario("board", "crawl/stairs"),
        Part("counters", paper("part.counters"), "crawl/trap"),
        *for_each_scenario("story", "crawl/icon-spell"),
    ]
