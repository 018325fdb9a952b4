"""How heroes, monsters and revealed rooms look."""

from typing import NamedTuple

from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.state import CrawlState, Furniture, Hero, Monster
from game.engine.drawings import Drawing
from game.engine.looks import Look, wear

_OUTSIDE = "scenery/crawl-stairs"


class Decor(NamedTuple):
    floor: str | None
    litter: str | None
    hanging: str | None


def hero_look(hero: Hero, drawing: Drawing | None = None) -> Look:
    return card_look(hero.id, drawing)


def card_look(hero_id: str, drawing: Drawing | None = None) -> Look:
    figure = cast().heroes[hero_id].art
    gear = tuple([(art, "") for art in cast().gear.get(figure, ())])
    return Look(figure, wear(figure, gear), drawing or Drawing())


def monster_look(view: CrawlState, monster: Monster) -> Look:
    return Look(scenarios()[view.scenario].picture_of_monster(monster.kind, monster.art))


def scenery_of(view: CrawlState) -> str:
    """Picture the room last opened, or the way in, or the ending."""
    if view.result:
        return scenarios()[view.scenario].endings[view.result]
    return room_scenery(view, view.page) if view.rooms else _OUTSIDE


def room_scenery(view: CrawlState, room_id: str) -> str:
    return scenarios()[view.scenario].rooms[view.room(room_id).letter].scenery


def decor_of(scenario_id: str, letter: str) -> Decor:
    room = scenarios()[scenario_id].rooms[letter]
    return Decor(room.floor, room.litter, room.hanging)


def furniture_art(scenario_id: str, piece: Furniture) -> str:
    return scenarios()[scenario_id].picture_of_furniture(piece)
