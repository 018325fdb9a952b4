"""Setup files: name the heroes, and perhaps what they carry."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.bag_of_dungeon.cast import RING, Health, cast, item
from game.bag_of_dungeon.party import new_hero, new_state
from game.bag_of_dungeon.state import LIVES, MOST_PLAYERS, PACK_SIZE, BagState, Hero
from game.engine.content import HeroName, load, one_of
from game.engine.locating import blaming

ItemId = Annotated[str, one_of("item")]


class HeroSetup(Struct):
    id: Annotated[str, one_of("hero")]
    name: HeroName = ""
    health: Health | None = None
    lives: Annotated[int, Meta(ge=1, le=LIVES)] = LIVES
    worn: list[ItemId] = []
    pack: Annotated[list[ItemId], Meta(max_length=PACK_SIZE)] = []

    def __post_init__(self) -> None:
        for index, worn in enumerate(self.worn):
            if not item(worn).is_worn:
                raise ValueError(f"`{worn}` can't be worn; put it in `pack`.")
            if any(item(other).use is item(worn).use for other in self.worn[:index]):
                raise ValueError(
                    f"a hero wears one {item(worn).use.value}; put `{worn}` in `pack`."
                )


class Setup(Struct):
    heroes: Annotated[list[HeroSetup], Meta(min_length=1, max_length=MOST_PLAYERS)] | None = None
    betrayal: bool | None = None


def read_setup(path: Path, players: int, mode: str) -> tuple[BagState, int]:
    """Read a party. If the file lists no heroes, the seed deals them."""
    items = tuple(item_id for item_id in cast().items if item_id != RING)
    setup = load(path, Setup, {"hero": tuple(cast().heroes), "item": items})
    state = new_state(mode)
    if setup.betrayal is not None:
        state.has_betrayal = setup.betrayal
    for seat, described in enumerate(setup.heroes or ()):
        with blaming(path, "heroes", seat):
            state.heroes.append(_hero(state, seat, described))
    return state, len(state.heroes) or players


def _hero(state: BagState, seat: int, described: HeroSetup) -> Hero:
    if any(described.id == earlier.id for earlier in state.heroes):
        raise ValueError(f"`{described.id}` is listed twice.")
    hero = new_hero(described.id, seat, described.name)
    hero.health, hero.lives = described.health or hero.health, described.lives
    hero.full_health = max(hero.full_health, hero.health)
    hero.worn, hero.pack = described.worn, described.pack
    for held in hero.belongings:
        if held not in state.item_bag:
            raise ValueError(f"there is no `{held}` left; the game has {item(held).copies}.")
        state.item_bag.remove(held)
    return hero
