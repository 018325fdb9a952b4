"""How the crew and the pages look, on screen and on paper."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.drawings import Drawing, hero_subject
from game.engine.looks import Look, wear
from game.sleeping_gods.cast import every_card
from game.sleeping_gods.state import GodsState, Sailor
from game.sleeping_gods.storybook import storybook

AT_SEA = "gods/scene-deck"


class Stage(NamedTuple):
    title: str  # blank, where the page has none of its own
    scene: str
    figure: str  # blank, if the crew are alone


def crew_subject(state: GodsState, crew_id: str) -> str:
    """Name a crew member as something to draw on. The one that a player picked is their hero."""
    seats = (seat for seat, player in enumerate(state.players) if player.lead == crew_id)
    return next(map(hero_subject, seats), f"crew:{crew_id}")


def atlas_subject(page_id: str) -> str:
    """Name an atlas page as something to write and doodle on."""
    return f"atlas:{page_id}"


def crew_look(state: GodsState, sailor: Sailor, drawings: Mapping[str, Drawing]) -> Look:
    """The mop comes out only to attack."""
    attack = state.fight and state.fight.attack
    held = [attack.weapon] if attack and attack.crew == sailor.id else sailor.weapons
    figure, gear = sailor.member.art, tuple((every_card()[it].art, "hand") for it in held)
    return Look(figure, wear(figure, gear), drawings.get(crew_subject(state, sailor.id), Drawing()))


def stage_of(state: GodsState) -> Stage:
    stage = Stage("", AT_SEA, "")
    if place := storybook().places.get(state.page):
        stage = Stage(place.title, place.scene, place.figure or "")
    elif event := storybook().events.get(state.event):
        stage = Stage(event.title, AT_SEA, "")
    if it := storybook().paragraphs.get(state.staged):
        figure = it.figure or ("" if it.scene else stage.figure)
        return Stage(it.title or stage.title, it.scene or stage.scene, figure)
    return stage


def number_of(paragraph_id: str) -> str:
    """Write a paragraph's id as the book does."""
    return paragraph_id.upper()
