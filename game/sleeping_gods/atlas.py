"""The sea of one voyage: its regions, what lies in them, and the ways between them."""

from typing import NamedTuple

from assets import content_cache
from game.engine.requests import Cell
from game.engine.squares import Exits, Route, distances, exits_among, routes
from game.sleeping_gods.storybook import Hazard, storybook

LETTERS, ACROSS, DOWN = "abcdef", 3, 2
MOST_IN_A_REGION = 2  # locations


class Region(NamedTuple):
    id: str
    page: str
    cell: Cell  # across and down the whole atlas
    places: tuple[str, ...]
    hazard: Hazard | None
    has_port: bool
    has_market: bool


@content_cache
def regions_of_page(page_id: str) -> tuple[Region, ...]:
    page, regions = storybook().pages[page_id], []
    for index, letter in enumerate(LETTERS):
        key = page_id + letter
        cell = page.at[0] * ACROSS + index % ACROSS, page.at[1] * DOWN + index // ACROSS
        places = {n: it for n, it in storybook().places.items() if it.at == key}
        services = (any(getattr(it, s) for it in places.values()) for s in ("port", "market"))
        regions.append(Region(key, page_id, cell, (*places,), page.hazards.get(letter), *services))
    return tuple(regions)


@content_cache
def regions(mode: str) -> dict[str, Region]:
    pages = storybook().voyages[mode].pages
    return {it.id: it for page in pages for it in regions_of_page(page)}


@content_cache
def regions_by_cell(mode: str) -> dict[Cell, Region]:
    return {it.cell: it for it in regions(mode).values()}


@content_cache
def places_in(mode: str) -> tuple[str, ...]:
    return tuple(key for key, it in storybook().places.items() if it.at in regions(mode))


@content_cache
def _exits(mode: str) -> Exits:
    return exits_among(regions_by_cell(mode))


@content_cache
def distances_from(mode: str, start: str) -> dict[str, int]:
    steps = distances(_exits(mode), regions(mode)[start].cell)
    return {regions_by_cell(mode)[cell].id: count for cell, count in steps.items()}


@content_cache
def courses(mode: str, start: str, distance: int) -> dict[str, Route]:
    """Give the way to each region in reach: past the fewest hazards, and then the shortest."""
    by_cell = regions_by_cell(mode)
    hazards = {cell for cell, it in by_cell.items() if it.hazard}
    found = routes(_exits(mode), regions(mode)[start].cell, distance, hazards=hazards)
    return {by_cell[cell].id: route for cell, route in found.items()}


def nearest_ports(mode: str, start: str) -> list[str]:
    steps = distances_from(mode, start)
    ports = {key: steps[key] for key, it in regions(mode).items() if it.has_port}
    return [key for key, count in ports.items() if count == min(ports.values())]
