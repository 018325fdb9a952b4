"""Which heroes an offer at camp can go to, for a view that asks for both at once."""

from game.dot_dungeon.cast import item
from game.dot_dungeon.market import _CRAFTS, FOIL_PACK, _makers, _pack_buyers
from game.dot_dungeon.quest import barred, target_in
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.traits import name_of
from game.engine.requests import Option
from game.engine.words import Words


def why_not_for(state: DotState, option: Option, hero: Hero) -> Words | None:
    ware = target_in(option.id)
    if option.verb == "buy" and ware == FOIL_PACK and hero not in _pack_buyers(state):
        return barred("packs-bought")
    if option.verb == "craft" and hero not in _makers(state, kind := item(ware).kind):
        if _CRAFTS[kind] in hero.skills:
            return barred("crafted")
        return barred("untrained", skill=name_of("skill", _CRAFTS[kind]))
    return None
