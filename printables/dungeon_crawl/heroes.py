"""Who gets a card and a standee: the family's own heroes, or every hero to choose from."""

from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.looks import hero_look
from game.dungeon_crawl.party import new_hero
from game.dungeon_crawl.state import Hero
from printables.characters import Character as AnyCharacter
from printables.characters import to_print
from printables.order import Order

Character = AnyCharacter[Hero]


def characters(order: Order) -> list[Character]:
    return to_print(order, cast().heroes, new_hero, hero_look)
