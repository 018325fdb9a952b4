"""The same situations in every game: a piece to carry, and each kind of request."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.engine.saves import encode_save
from game.sitting import Sitting, resume
from game.starting import new_match
from scenes import routes
from tests.scenes.bag_of_dungeon.positions import new_game, offering
from tests.scenes.bag_of_dungeon.postal_tour import at_durics_orders, open_form, tile
from tests.scenes.dot_dungeon.map_positions import at_camp, setting_out
from tests.scenes.positions import at_page, in_the_tomb
from tests.scenes.sleeping_gods.positions import set_up

SMALL = (1024, 640)


class Errand(NamedTuple):
    piece: str
    goal: str
    is_done: Callable[[], bool]


def _climber(player):
    _sit_at(player, at_page("wall"))
    for choice in ("front", "move:0,0", "move:6,0"):
        player.choose(choice)
    return Errand(
        "standee:0", "wall.turn/move:0,1", lambda: _view(player).race.climbers[0] == (0, 1)
    )


def _gear(player):
    _sit_at(player, at_page("armor", {"gold": 2}))
    return Errand("armor.buy/leggings", "card:0", lambda: bool(_view(player).heroes[0].items))


def _crawler(player):
    _sit_at(player, in_the_tomb("smackalot"))
    return _step(player, "standee:smackalot")


def _walker(player):
    _sit_at(player, offering("move", "duric"))
    return _step(player, "standee:0")


def _step(player, standee):
    option = next(it for it in player.table.asked.options if it.cell and len(it.path) == 1)
    return Errand(standee, f"turn/{option.id}", lambda: _view(player).heroes[0].at == option.cell)


def _tile(player):
    _sit_at(player, Sitting(new_game("duric")))
    player.choose("draw")
    cell, option = next(iter(player.table.presenter.laying.fits().items()))
    return Errand("held-tile", f"lay/{option.id}", lambda: cell in _view(player).floor.tiles)


def _item(player):
    _sit_at(player, Sitting(new_game({"id": "duric", "worn": [], "pack": ["dagger"]})))
    return Errand("pack:dagger", "to:wearing", lambda: "dagger" in _view(player).heroes[0].worn)


def _route(player):
    _sit_at(player, at_durics_orders())
    draft = open_form(player).draft

    def is_done():
        return [step.move for step in draft.plan.actions] == [("north",)]

    return Errand("my-standee", tile(draft.hero.cell, 0, -1), is_done)


def _parcel(player):
    _sit_at(player, at_durics_orders())
    draft = open_form(player).draft
    player.click("page:pack")
    return Errand(
        "pack:rusty-armor",
        "to:floor",
        lambda: "rusty-armor" not in draft.packed.heroes[draft.seat].belongings,
    )


def _party(player):
    _sit_at(player, setting_out("hex-1"))
    return Errand("standee:party", "page/go:1,0", lambda: _view(player).moves == 2)


def _rest_die(player):
    _sit_at(player, at_camp(sync=50))
    return Errand("rest-die", "camp/rest:0", lambda: _view(player).rest_dice == 0)


def _ship(player):
    _sit_at(player, set_up("sea", "travel", "draw"))
    return Errand("ship", "sail/go:1f", lambda: _view(player).region == "1f")


def _figure(player):
    _sit_at(player, set_up("ship"))
    return Errand("figure", "room/room:galley", lambda: _view(player).figure == "galley")


ON_BOARDS = {
    "cloud-standee": _climber,
    "crawl-standee": _crawler,
    "bag-standee": _walker,
    "bag-tile": _tile,
    "postal-standee": _route,
    "dot-standee": _party,
}
ERRANDS = ON_BOARDS | {"cloud-gear": _gear, "bag-item": _item, "postal-item": _parcel}
ERRANDS |= {"dot-rest-die": _rest_die, "gods-ship": _ship, "gods-figure": _figure}


def _view(player):
    return player.table.match.view()


def _sit_at(player, sitting):
    routes._open_table(player.app, sitting)  # with no question about unsealed orders
    player.tick()
    player.read_on()


# These have dozens of pages or rolls that differ only in their words.
_ONE_KIND_IN = {"cloud": 5, "dot": 4, "gods": 2}


def each_kind_of_request(game, folder, is_wanted, seed=3):
    """Follow the bot. Give a way to copy the game at each new kind of wanted request."""
    match, seen = new_match(game, players=2, seed=seed), set()
    while request := match.request:
        kind = request.topic, ""
        if hasattr(request, "options"):
            kind = request.topic, request.offer(match.hint()).verb if game != "cloud" else ""
        if kind not in seen and is_wanted(match):
            seen.add(kind)
            if len(seen) % _ONE_KIND_IN.get(game, 1) == 0:
                yield kind, partial(_copy, encode_save(Sitting(match).as_save()), folder)
        match.let_bot_answer()


def _copy(save, folder):
    path = folder / f"{len(list(folder.iterdir()))}.json"
    path.write_bytes(save)
    return Sitting(resume(path).match, is_resumed=True)


def open_table(player, sitting):
    """Change games in the same window, which keeps its pictures."""
    routes.to_table(player.app, sitting)
    player.tick()
    player.settle()


def pixels(player):
    player.move((2, 2))
    return pygame.image.tobytes(player.app.screen, "RGB")
