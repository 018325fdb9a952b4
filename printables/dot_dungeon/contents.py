"""The order of the host's book, which gives every paragraph its number."""

from typing import NamedTuple

from assets import content_cache
from game.dot_dungeon import atlas
from game.dot_dungeon.atlas import REGIONS, RegionName, region
from game.dot_dungeon.tables import tables
from printables.storybook import reached_from

_DUNGEON_ROOMS = (atlas.EMPTY_ROOM, atlas.HALL, atlas.TREASURE, atlas.GUARDIAN)


class Section(NamedTuple):
    id: str  # a place, or else `traps`, `others` or `endings`
    is_place: bool
    paragraphs: list[str]


@content_cache
def sections(name: RegionName) -> list[Section]:
    """File each paragraph under the first place that leads to it."""
    places, left = region(name).places, dict(region(name).paragraphs)
    endings = [key for key, it in left.items() if it.ending and key not in places]
    stops, found = {*places, *endings}, []

    def file(section_id: str, starts: list[str], *, is_place: bool = False) -> None:
        keys = reached_from(left, starts, stops)
        for key in keys:
            del left[key]
        if keys:
            found.append(Section(section_id, is_place, keys))

    for key in sorted(places, key=lambda it: it == atlas.DUNGEON):
        rooms = _DUNGEON_ROOMS if key == atlas.DUNGEON else ()
        first = places[key].first
        file(key, [key, *rooms, *[first] * (first not in places)], is_place=True)
    file("traps", list(tables().traps.values()))
    # On paper every party is read the same rooms, so what only ready-made ones hear is left out.
    unprinted = [*endings, *reached_from(left, [it.if_ready for it in places.values()], stops)]
    file("others", [key for key in left if key not in unprinted])
    file("endings", endings)
    return found


@content_cache
def numbers() -> dict[str, int]:
    keys = (key for name in REGIONS for it in sections(name) for key in it.paragraphs)
    return {key: number for number, key in enumerate(keys, 1)}


def opening(place_id: str) -> int:
    """Give the entry for a first visit."""
    return numbers()[atlas.places()[place_id].first or place_id]
