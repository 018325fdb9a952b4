"""Who gets a card and a standee: the family's own heroes, or every hero to choose from."""

from game.bag_of_dungeon.cast import cast
from game.bag_of_dungeon.looks import hero_look
from game.bag_of_dungeon.party import new_hero
from game.bag_of_dungeon.state import Hero
from printables.characters import Character as AnyCharacter
from printables.characters import of_party, to_print
from printables.order import Order, Party
from printables.pieces import Piece, standee

Character = AnyCharacter[Hero]


def characters(order: Order) -> list[Character]:
    return to_print(order, cast().heroes, new_hero, hero_look)


def chosen(party: Party) -> list[Character]:
    return of_party(party, hero_look)


def standees(order: Order) -> list[Piece]:
    return [standee(it.hero.name, it.look, it.color, it.tint) for it in characters(order)]
