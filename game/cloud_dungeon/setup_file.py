"""Setup files: start from a described position, such as a paper game's."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.cloud_dungeon.book import ORDER
from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Count, ItemId
from game.cloud_dungeon.state import LOWEST_STAT, MARKS, MOST_PLAYERS, CloudState, Hero
from game.engine.content import HeroName, load, one_of
from game.engine.errors import BadFile

FIRST_PAGE = "boots"
USUAL_STAT = 6

StatValue = Annotated[int, Meta(ge=LOWEST_STAT, le=99)]
Tabs = Annotated[int, Meta(ge=0, le=99)]


class HeroSetup(Struct):
    name: HeroName = ""
    figure: Annotated[str, one_of("figure")] | None = None
    smarts: StatValue = USUAL_STAT
    strength: StatValue = USUAL_STAT
    sanity: StatValue = USUAL_STAT
    health: Tabs | None = None
    armor: Tabs = 0
    gold: Count = 0
    items: Annotated[tuple[ItemId, ...], Meta(max_length=50)] = ()
    pet: Annotated[str, one_of("pet")] | None = None


class Setup(Struct):
    page: Annotated[str, one_of("page")] = FIRST_PAGE
    marks: tuple[Annotated[str, one_of("mark")], ...] = ()
    heroes: Annotated[list[HeroSetup], Meta(min_length=1, max_length=MOST_PLAYERS)] | None = None


def read_setup(path: Path, players: int) -> tuple[CloudState, int]:
    """Read a position. A file that lists no heroes gets `players` ordinary ones."""
    cast = content().cast
    vocabularies = {
        "page": ORDER,
        "mark": MARKS,
        "item": content().items,
        "figure": (*cast.heroes, *cast.throwbacks),
        "pet": tuple(cast.pets),
    }
    setup = load(path, Setup, vocabularies)
    described = setup.heroes or [HeroSetup()] * players
    marks = list(dict.fromkeys(setup.marks))
    if setup.page == "prologue":
        raise BadFile(
            f"{path}: a game can't start at `prologue`, which is in the middle of `creation`. "
            f"Play it with `--mode prologue` and no setup file, or start at `{FIRST_PAGE}`."
        )
    if setup.page == "creation":
        if setup.heroes:
            raise BadFile(
                f"{path}: heroes that are listed skip `creation`; start at `{FIRST_PAGE}`."
            )
        return CloudState(page=setup.page, marks=marks), players
    figures = _figures(described)
    heroes = [_hero(seat, figures[seat], hero) for seat, hero in enumerate(described)]
    return CloudState(page=setup.page, marks=marks, heroes=heroes), len(heroes)


def _figures(described: list[HeroSetup]) -> list[str]:
    """Give a hero with no figure the one for that seat, or a spare if another hero has it."""
    usual = list(content().cast.heroes)
    chosen = [hero.figure for hero in described]
    figures = [
        f or (None if usual[seat] in chosen else usual[seat]) for seat, f in enumerate(chosen)
    ]
    spares = [figure for figure in usual if figure not in figures]
    return [figure or spares.pop(0) for figure in figures]


def _hero(seat: int, figure: str, described: HeroSetup) -> Hero:
    cast = content().cast
    health = cast.health if described.health is None else described.health
    return Hero(
        seat=seat,
        figure=figure,
        name=described.name or cast.figure(figure).name,
        smarts=described.smarts,
        strength=described.strength,
        sanity=described.sanity,
        health=health,
        full_health=max(health, cast.health - (cast.pet_cost if described.pet else 0)),
        armor=described.armor,
        full_armor=described.armor,
        pet=described.pet or "",
        pet_tabs=cast.pet_tabs if described.pet else 0,
        gold=described.gold,
        items=list(described.items),
    )
