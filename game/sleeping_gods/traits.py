"""The few fixed words of the game, with their names and icons."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.engine.words import Phrase

Small = Annotated[int, Meta(ge=0, le=9)]
Amount = Annotated[int, Meta(ge=0, le=99)]
Change = Annotated[int, Meta(ge=-99, le=99)]
Target = Annotated[int, Meta(ge=2, le=20)]


class Skill(StrEnum):
    STRENGTH = "strength"
    PERCEPTION = "perception"
    SAVVY = "savvy"
    CRAFT = "craft"
    CUNNING = "cunning"


class Status(StrEnum):
    VENOM = "venom"
    FRIGHTENED = "frightened"
    WEAKENED = "weakened"
    MADNESS = "madness"
    LOW_MORALE = "low-morale"


class Use(StrEnum):
    """What an ability, a card or a synergy token does."""

    SKILL = "skill"
    REDRAW = "redraw"
    ACCURACY = "accuracy"
    DAMAGE = "damage"
    BLOCK = "block"
    STOP = "stop"  # a counterattack
    HEAL = "heal"
    REST = "rest"
    CURE = "cure"
    REPAIR = "repair"
    DRAW = "draw"


def name_of(trait: Skill | Status | Use) -> Phrase:
    return Phrase(f"{type(trait).__name__.lower()}.{trait}.name")


def note_on(trait: Skill | Status) -> Phrase:
    return Phrase(f"{type(trait).__name__.lower()}.{trait}.note")


def icon_of(trait: Skill | Status) -> str:
    return f"gods/{type(trait).__name__.lower()}-{trait}"
