"""How heroes and pages look, on screen and on paper."""

from typing import NamedTuple

from game.dot_dungeon.atlas import book
from game.dot_dungeon.cast import Use, cast, item
from game.dot_dungeon.state import DotState, Hero
from game.engine.drawings import Drawing
from game.engine.looks import Look, wear


class Stage(NamedTuple):
    title: str
    scene: str
    figures: tuple[str, ...]  # besides the heroes


def hero_look(hero: Hero, drawing: Drawing | None = None) -> Look:
    figure = cast().figures[hero.figure].art
    worn = (hero.holding(Use.SHIELD), hero.holding(Use.HELMET), hero.weapon)
    slots = ("chest", "hat", "hand")
    gear = tuple((item(it).art, slot) for it, slot in zip(worn, slots, strict=True) if it)
    return Look(figure, wear(figure, gear), drawing or Drawing())


def stage_of(state: DotState) -> Stage:
    place, paragraph = state.place, book().get(state.reading)
    figures = tuple(it.art for it in place.locals if it.is_open(state.has))
    if paragraph is None:
        return Stage(place.title, place.scene, figures)
    if paragraph.figure or paragraph.scene:
        figures = (paragraph.figure,) if paragraph.figure else ()
    return Stage(paragraph.title or place.title, paragraph.scene or place.scene, figures)
