"""Setup files: start with made heroes, in a room, on the island or in the open world."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.dot_dungeon.atlas import DUNGEON, REGIONS, WAYSTATION, places, region
from game.dot_dungeon.bestiary import MOST_PLAYERS
from game.dot_dungeon.cast import Price, Skill, Small, Use, cast, item
from game.dot_dungeon.dice import CHAIN
from game.dot_dungeon.numbers import can_wield
from game.dot_dungeon.party import new_state
from game.dot_dungeon.state import FULL_SYNC, MOVES_A_DAY, RESPAWNS, DotState, Hero, Hex
from game.dot_dungeon.tables import tables
from game.dot_dungeon.traits import EXPERT, TRAINED, USUAL_ORDER, VOCABULARIES, Stat
from game.engine.content import HeroName, load, one_of
from game.engine.locating import blaming
from game.engine.story import Id

USUAL_DICE = dict(zip(USUAL_ORDER, reversed(CHAIN), strict=True))
Sides = Annotated[str, one_of("die")]


class HeroSetup(Struct):
    name: HeroName = ""
    figure: Annotated[str, one_of("figure")] | None = None
    sign: Annotated[str, one_of("sign")] | None = None
    build: Sides | None = None
    meta: Sides | None = None
    presence: Sides | None = None
    hands: Sides | None = None
    tilt: Sides | None = None
    rng: Sides | None = None
    skills: list[Skill] = []
    expert: list[Skill] = []
    role: Annotated[str, one_of("role")] | None = None
    found_roles: list[Annotated[str, one_of("found role")]] = []
    aspect: Annotated[str, one_of("aspect")] | None = None
    items: list[Annotated[str, one_of("item")]] = []
    respawns: Annotated[int, Meta(ge=0, le=RESPAWNS)] = RESPAWNS

    def dice(self) -> dict[Stat, int]:
        """The stats left out take the dice left over, largest first. Raises ValueError."""
        given = {it: int(die.removeprefix("d")) for it in USUAL_DICE if (die := getattr(self, it))}
        if len(set(given.values())) < len(given):
            raise ValueError("a hero has one of each die, so no two stats can share one.")
        spare = (sides for sides in USUAL_DICE.values() if sides not in given.values())
        dice = {stat: given.get(stat) or next(spare) for stat in USUAL_DICE}
        return {stat: dice[stat] for stat in Stat}


class Setup(Struct):
    heroes: Annotated[list[HeroSetup], Meta(min_length=1, max_length=MOST_PLAYERS)] | None = None
    page: Annotated[str, one_of("page")] | None = None
    keywords: list[Id] = []
    sync: Annotated[int, Meta(ge=1, le=FULL_SYNC)] = FULL_SYNC
    bytes: Price = 0
    supplies: Price = 0
    materials: Price = 0
    rest_dice: Small = 0
    day: Annotated[int, Meta(ge=1, le=99)] = 1


def read_setup(path: Path, players: int, mode: str) -> tuple[DotState, int]:
    pages = region("tutorial").places if mode == "tutorial" else places()
    words = {
        **VOCABULARIES,
        "die": [f"{prefix}{sides}" for prefix in ("d", "") for sides in CHAIN],
        "figure": tuple(cast().figures),
        "sign": tuple(cast().signs),
        "item": tuple(cast().items),
        "page": [page for page in pages if page != DUNGEON],
    }
    setup, state = load(path, Setup, words), new_state(mode)
    described = setup.heroes or ([HeroSetup()] * players if setup.page else [])
    for seat, hero in enumerate(described):
        with blaming(path, "heroes", seat):
            state.heroes.append(_hero(seat, hero))
    state.sync, state.bytes, state.rest_dice = setup.sync, setup.bytes, setup.rest_dice
    state.supplies, state.materials = setup.supplies, setup.materials
    state.keywords = list(dict.fromkeys(setup.keywords))
    if state.heroes:
        _put_at(state, setup.page or state.page, setup.day)
    return state, len(state.heroes) or players


def _hero(seat: int, described: HeroSetup) -> Hero:
    figures = cast().figures
    figure = described.figure or list(figures)[seat % len(figures)]
    hero = Hero(
        seat=seat,
        figure=figure,
        name=described.name or figures[figure].name,
        sign=described.sign or "",
        dice=described.dice(),
        skills=dict.fromkeys(described.skills, TRAINED) | dict.fromkeys(described.expert, EXPERT),
        role=described.role or "",
        found_roles=list(dict.fromkeys(described.found_roles)),
        aspect=described.aspect or "",
        items=list(described.items),
        respawns=described.respawns,
    )
    if hero.free_slots < 0:
        raise ValueError(
            f"this hero has {hero.slots} slots, and {-hero.free_slots} too many items."
        )
    weapons = (it for it in hero.items if item(it).use is Use.WEAPON and can_wield(hero, item(it)))
    hero.weapon = next(weapons, "")
    return hero


def _put_at(state: DotState, page: str, day: int) -> None:
    """The way here counts as walked."""
    state.page, state.region = page, next(it for it in REGIONS if page in region(it).places)
    if state.region == "tutorial":
        _walk_to(state, page)
        return
    state.day, state.moves = day, MOVES_A_DAY
    if state.region == "island":
        state.cell, state.checkpoint = places()[page].cell, places()[region("island").start].cell
        state.visited = [state.checkpoint]
        return
    terrains = tables().terrains
    homes = (key for key, it in terrains.items() if page in it.features.values())
    terrain = next(homes, next(iter(terrains)))
    state.hexes = [Hex(cell=(0, 0), terrain=terrain, place=WAYSTATION, is_waystation=True)]
    if page != WAYSTATION:
        state.cell, state.checkpoint, state.visited = (1, 0), (0, 0), [(0, 0)]
        has_dungeon = places()[page].dungeon
        state.hexes.append(Hex(cell=(1, 0), terrain=terrain, place=page, has_dungeon=has_dungeon))


def _walk_to(state: DotState, room: str) -> None:
    rooms, way = region("tutorial").places, [room]
    while before := next((k for k, it in rooms.items() if way[0] in it.doors and k not in way), ""):
        way.insert(0, before)
    state.cell, state.visited = rooms[room].cell, [rooms[it].cell for it in way[:-1]]
    state.came_from = state.visited[-1] if state.visited else None
    needs = [keyword for it in way for keyword in rooms[it].needs]
    state.keywords = list(dict.fromkeys([*state.keywords, *needs]))
    state.checkpoint = next((rooms[it].cell for it in reversed(way) if rooms[it].checkpoint), None)
