"""Setup files: name the heroes, and start at the stairs without choosing them."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.dungeon_crawl.cast import Count, Health, cast
from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.party import new_hero, new_state
from game.dungeon_crawl.state import MOST_PLAYERS, CrawlState, Hero
from game.engine.content import HeroName, load, one_of
from game.engine.errors import BadFile
from game.engine.locating import place_of


class HeroSetup(Struct):
    id: Annotated[str, one_of("hero")]
    name: HeroName = ""
    health: Health | None = None
    spells: Count | None = None
    rages: Count | None = None
    life_potion: bool = True


class Setup(Struct):
    heroes: Annotated[list[HeroSetup], Meta(min_length=1, max_length=MOST_PLAYERS)] | None = None
    potions: Count = 0
    gold: Count = 0


def read_setup(path: Path, players: int, mode: str) -> tuple[CrawlState, int]:
    """Read a party. A file that lists no heroes gets the first `players` of them."""
    setup = load(path, Setup, {"hero": tuple(cast().heroes)})
    described = setup.heroes or [HeroSetup(hero_id) for hero_id in cast().heroes][:players]
    state = new_state(mode)
    state.page = scenarios()[mode].first_room.id
    state.potions, state.gold = setup.potions, setup.gold
    for seat, hero in enumerate(described):
        if any(hero.id == earlier.id for earlier in state.heroes):
            raise BadFile(f"{place_of(path, 'heroes', seat)}: `{hero.id}` is listed twice.")
        state.heroes.append(_hero(seat, hero))
    return state, len(described)


def _hero(seat: int, described: HeroSetup) -> Hero:
    hero = new_hero(described.id, seat, described.name)
    hero.health = described.health or hero.health
    hero.full_health = max(hero.full_health, hero.health)
    hero.spells = hero.spells if described.spells is None else described.spells
    hero.rages = hero.rages if described.rages is None else described.rages
    hero.has_life_potion = described.life_potion
    return hero
