"""How a hero looks, on screen and on paper."""

from game.bag_of_dungeon.cast import cast
from game.bag_of_dungeon.state import Hero
from game.engine.drawings import Drawing
from game.engine.looks import Look


def hero_look(hero: Hero, drawing: Drawing | None = None) -> Look:
    return Look(cast().heroes[hero.id].art, drawing=drawing or Drawing())
