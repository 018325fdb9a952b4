"""A hero as they would be with another weapon in hand."""

from msgspec.structs import replace

from game.dot_dungeon.dice import Hand
from game.dot_dungeon.numbers import attack_hand
from game.dot_dungeon.state import DotState, Hero


def armed_with(hero: Hero, weapon_id: str) -> Hero:
    return replace(hero, weapon=weapon_id)


def hand_with(state: DotState, hero: Hero, weapon_id: str) -> Hand:
    return attack_hand(state, armed_with(hero, weapon_id))
