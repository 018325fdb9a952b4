"""Sittings on the road and at camp."""

from itertools import cycle, product

from game.dot_dungeon.state import Hex
from game.dot_dungeon.tables import tables
from game.engine.match import Match
from game.sitting import Sitting
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER, set_up


def _until_offered(match, verb):
    while not any(it.verb == verb for it in getattr(match.request, "offers", ())):
        match.let_bot_answer()
    return match


def setting_out(page, *heroes, **keys):
    return Sitting(_until_offered(set_up(page, *heroes, **keys), "go"), is_resumed=True)


def at_camp(*heroes, **keys):
    match = _until_offered(set_up("hex-1", *heroes, **keys), "camp")
    match.answer("camp")
    return Sitting(match, is_resumed=True)


def with_the_world_charted():
    """Five heroes amid 61 hexes, which is a whole summer's walking."""
    match = setting_out("waystation", *[FIGHTER, ARCHER] * 2, FIGHTER, supplies=20).match
    state, terrains = match.view(), tables().terrains.items()
    features = cycle((name, place) for name, it in terrains for place in it.features.values())
    cells = [it for it in product(range(-4, 5), repeat=2) if abs(sum(it)) <= 4 and any(it)]
    for (terrain, place), cell in zip(features, cells, strict=False):
        pins = {"has_dungeon": sum(cell) % 3 == 1, "is_waystation": cell[0] % 4 == 2}
        state.hexes.append(Hex(cell=cell, terrain=terrain, place=place, **pins))
    state.visited += cells
    state.bytes, state.heroes[0].items = 50, ["liminalis"]
    return Sitting(Match(match.game, match.settings, state), is_resumed=True)
