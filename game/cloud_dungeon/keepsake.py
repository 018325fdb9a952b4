"""What became of a hero, for the ending and its souvenir page."""

from collections.abc import Mapping
from typing import NamedTuple

from game.cloud_dungeon.content import content
from game.cloud_dungeon.looks import hero_look
from game.cloud_dungeon.shapes import Doodle
from game.cloud_dungeon.state import Hero
from game.engine.drawings import Drawing, arrival_subject, hero_subject
from game.engine.looks import Look


class Keepsake(NamedTuple):
    before: Look
    after: Look
    changes: list[Doodle]  # quirks, then what befell the hero, in order


def keepsake_of(hero: Hero, drawings: Mapping[str, Drawing]) -> Keepsake:
    after = hero_look(hero, drawings.get(hero_subject(hero.seat)))
    before = Look(after.figure, drawing=drawings.get(arrival_subject(hero.seat), Drawing()))
    quirks = [content().quirk(quirk) for quirk in hero.quirks]
    return Keepsake(before, after, quirks + [content().doodles[it] for it in hero.befell])
