"""Choose the heroes, and send them down the stairs."""

from game.dungeon_crawl import events
from game.dungeon_crawl.board import DARK
from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.dungeon import Dungeon
from game.dungeon_crawl.rooms import reveal
from game.dungeon_crawl.state import PARTY_PAGE, CrawlState, Hero
from game.engine.requests import Choose, Option, Step
from game.engine.words import phrase


def new_state(mode: str) -> CrawlState:
    scenario = scenarios()[mode]
    dark = (DARK * scenario.width,) * scenario.height
    return CrawlState(page=PARTY_PAGE, scenario=mode, rows=dark)


def new_hero(hero_id: str, seat: int, name: str = "") -> Hero:
    card = cast().heroes[hero_id]
    return Hero(
        id=hero_id,
        seat=seat,
        name=name or card.name,
        health=card.health,
        full_health=card.health,
        spells=card.spells,
        rages=card.rages,
    )


def gather(dungeon: Dungeon) -> Step:
    """Presets are claimed first, so that an earlier seat can't take a later seat's hero."""
    settings = dungeon.settings
    seats = range(len(dungeon.state.heroes), settings.players)
    claimed = settings.claimed_figures(cast().heroes)
    for seat in seats:
        if seat not in claimed:
            claimed[seat] = yield _party_request(seat, set(claimed.values()))
        dungeon.emit(events.HeroJoined(new_hero(claimed[seat], seat, settings.preset(seat).name)))


def _party_request(seat: int, taken: set[str]) -> Choose:
    reason = phrase("barred.taken")
    offers = tuple(
        Option(hero_id, card.name, card.blurb, card.art, reason if hero_id in taken else None)
        for hero_id, card in cast().heroes.items()
    )
    return Choose("party", seat, phrase("party.prompt"), offers)


def descend(dungeon: Dungeon) -> None:
    scenario = dungeon.scenario
    reveal(dungeon, scenario.floor[scenario.stairs])
    for hero in dungeon.state.heroes:
        dungeon.emit(events.HeroPlaced(hero.seat, scenario.starts[hero.seat]))
    dungeon.tell(*scenario.intro, *scenario.first_room.story)
