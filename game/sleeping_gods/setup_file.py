"""Setup files: start anywhere in a voyage, for instance where a paper game left off."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.content import HeroName, load, one_of
from game.engine.errors import BadFile
from game.engine.locating import place_of
from game.sleeping_gods.atlas import places_in, regions
from game.sleeping_gods.cast import MOP, MOST_PLAYERS, ability_deck, cast, weapons
from game.sleeping_gods.numbers import draw_pile, ship_limit
from game.sleeping_gods.party import STARTING_COINS, STARTING_COMMAND, deal, deckhands, new_state
from game.sleeping_gods.state import (
    ALL_COMMAND,
    HAND_LIMIT,
    LEVEL_PRICES,
    MARKET,
    MOST_EQUIPPED,
    MOST_FATIGUE,
    PAGES,
    PORT,
    STORY,
    GodsState,
    Sailor,
)
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import Amount, Skill, Small, Status


class PlayerSetup(Struct):
    id: Annotated[str, one_of("deckhand")] | None = None
    name: HeroName = ""
    command: Annotated[int, Meta(ge=0, le=ALL_COMMAND)] = STARTING_COMMAND
    hand: Annotated[list[Skill], Meta(max_length=HAND_LIMIT)] = []


class SailorSetup(Struct):
    health: Amount | None = None
    fatigue: Annotated[int, Meta(ge=0, le=MOST_FATIGUE)] = 0
    statuses: list[Status] = []
    equipped: Annotated[list[Skill], Meta(max_length=MOST_EQUIPPED)] = []
    weapons: Annotated[list[Annotated[str, one_of("weapon")]], Meta(max_length=9)] = []
    level: Annotated[int, Meta(ge=0, le=len(LEVEL_PRICES))] = 0


class Setup(Struct):
    heroes: Annotated[list[PlayerSetup], Meta(min_length=1, max_length=MOST_PLAYERS)] | None = None
    brutal: bool = False
    page: Annotated[str, one_of("page")] = STORY
    region: Annotated[str, one_of("region")] | None = None
    crew: dict[Annotated[str, one_of("crew member")], SailorSetup | None] = {}
    ship: dict[Annotated[str, one_of("room")], Small] = {}
    coins: Amount = STARTING_COINS
    materials: Amount = 0
    xp: Amount = 0
    cards: list[Annotated[str, one_of("card")]] = []
    totems: list[Annotated[str, one_of("totem")]] = []
    keywords: list[Annotated[str, one_of("keyword")]] = []
    seen: list[Annotated[str, one_of("location")]] = []
    ongoing: list[Annotated[str, one_of("ongoing event")]] = []
    passes: Small = 0
    events_left: Amount | None = None  # in this pass
    defeats: Amount = 0


class _Misfit(Exception):
    def __init__(self, cause: str, *keys: str | int) -> None:
        self.cause, self.keys = cause, keys


def read_setup(path: Path, players: int, mode: str) -> tuple[GodsState, int]:
    setup, state = load(path, Setup, _vocabularies(mode)), new_state(mode)
    try:
        _seat(state, setup.heroes or [PlayerSetup()] * players)
        for key, described in setup.crew.items():
            _fit_out(state, state.crew[key], described or SailorSetup())
        _stock(state, setup)
        _put_at(state, setup)
    except _Misfit as misfit:
        raise BadFile(f"{place_of(path, *misfit.keys)}: {misfit.cause}") from None
    return state, len(state.players)


def _vocabularies(mode: str) -> dict[str, tuple[str, ...]]:
    everyone, book = cast(), storybook()
    gained = [word for it in book.paragraphs.values() if it.effects for word in it.effects.gain]
    return {
        "keyword": tuple(dict.fromkeys([*book.quests, *book.notes, *gained])),
        "deckhand": tuple(deckhands()),
        "crew member": tuple(everyone.crew),
        "weapon": tuple(it for it in weapons() if it != MOP),
        "card": tuple(everyone.cards),
        "totem": tuple(everyone.totems),
        "room": tuple(everyone.rooms),
        "page": (*PAGES, *places_in(mode)),
        "location": places_in(mode),
        "region": tuple(regions(mode)),
        "ongoing event": tuple(key for key, it in book.events.items() if it.each_turn),
    }


def _require(holds: object, cause: str, *keys: str | int) -> None:
    if not holds:
        raise _Misfit(cause, *keys)


def _take_card(state: GodsState, skill: Skill, *keys: str | int) -> int:
    """Take the middle card of a skill, so that fate stays about as kind as it was."""
    cards = [it for it in draw_pile(state) if ability_deck()[it].skill is skill]
    _require(cards, f"the deck has no more `{skill}` cards.", *keys)
    return cards[len(cards) // 2]


def _seat(state: GodsState, heroes: list[PlayerSetup]) -> None:
    leads = [it.id for it in heroes if it.id]
    _require(len(set(leads)) == len(leads), "two players have the same `id`.", "heroes")
    state.players, crew = deal([it.id or "" for it in heroes], [it.name for it in heroes])
    state.crew = {it.id: it for it in crew}
    for seat, (player, described) in enumerate(zip(state.players, heroes, strict=True)):
        player.command = described.command
        for skill in described.hand:
            player.hand.append(_take_card(state, skill, "heroes", seat))
    _require(state.supply >= 0, f"the players can have {ALL_COMMAND} command in all.", "heroes")


def _fit_out(state: GodsState, sailor: Sailor, described: SailorSetup) -> None:
    sailor.level, sailor.fatigue = described.level, described.fatigue
    sailor.statuses, sailor.weapons = list(dict.fromkeys(described.statuses)), described.weapons
    sailor.damage = 0 if described.health is None else sailor.full_health - described.health
    cause = f"{sailor.name} can have up to {sailor.full_health} health."
    _require(sailor.damage >= 0, cause, "crew", sailor.id, "health")
    _require(state.standing, "someone in the crew needs health.", "crew")
    for skill in described.equipped:
        sailor.equipped.append(_take_card(state, skill, "crew", sailor.id))


def _stock(state: GodsState, setup: Setup) -> None:
    for card in setup.cards:
        cause = f"`{card}` is a weapon; list it in someone's `weapons`, under `crew`."
        _require(card not in weapons(), cause, "cards")
    for room, damage in setup.ship.items():
        most = cast().rooms[room].holds
        _require(damage <= most, f"this room can take up to {most} damage.", "ship", room)
    state.damage, state.is_brutal = setup.ship, setup.brutal
    _require(state.ship_damage < ship_limit(), "that much damage is a defeat.", "ship")
    state.coins, state.materials, state.xp = setup.coins, setup.materials, setup.xp
    for key in ("cards", "totems", "keywords", "seen", "ongoing"):
        setattr(state, key, list(dict.fromkeys(getattr(setup, key))))
    state.bought = [weapon for sailor in state.crew.values() for weapon in sailor.weapons]


def _put_at(state: GodsState, setup: Setup) -> None:
    voyage, place = state.voyage, storybook().places.get(setup.page)
    state.page, state.region = setup.page, setup.region or (place.at if place else state.region)
    if place:
        cause = f"location {setup.page} is in region {place.at}."
        _require(place.at == state.region, cause, "region")
    is_missing = {MARKET: not state.here.has_market, PORT: not state.here.has_port}.get(setup.page)
    _require(not is_missing, f"region {state.region} has no {setup.page}.", "page")
    most_passes, most_events = len(voyage.readings) - 1, len(voyage.tiers)
    cause = f"`passes` can be at most {most_passes} in {state.mode} mode."
    _require(setup.passes <= most_passes, cause, "passes")
    left = most_events if setup.events_left is None else setup.events_left
    _require(left <= most_events, f"`events-left` can be 0 to {most_events}.", "events-left")
    state.passes, state.events_gone, state.defeats = setup.passes, most_events - left, setup.defeats
