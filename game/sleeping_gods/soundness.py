"""Tell whether a saved table is one that the rules could have reached."""

from game.engine.settings import Settings
from game.engine.soundness import MOST, require, require_known
from game.sleeping_gods.atlas import places_in, regions
from game.sleeping_gods.cast import ability_deck, cast, powers, weapons
from game.sleeping_gods.enemies import dreams
from game.sleeping_gods.numbers import ship_limit
from game.sleeping_gods.state import (
    ACTIONS,
    HAND_LIMIT,
    LEVEL_PRICES,
    MOST_EQUIPPED,
    MOST_FATIGUE,
    PAGES,
    GodsState,
    Sailor,
)
from game.sleeping_gods.storybook import storybook


def check(state: GodsState, settings: Settings) -> None:
    """Raises ValueError."""
    require(state.mode == settings.mode, "its mode")
    require_known("region", [state.region], regions(state.mode))
    require_known("page", [state.page], (*PAGES, *places_in(state.mode)))
    if state.players or state.crew or state.stage != "setup":
        _check_crew(state, settings.players)
    counts = [state.coins, state.materials, state.xp, state.turn, state.defeats, state.events_gone]
    require(0 <= min(counts) <= max(counts) <= MOST, "its counters")
    require(0 <= state.actions <= ACTIONS and 0 <= state.active < settings.players, "its turn")
    require(0 <= state.passes <= len(state.voyage.readings), "its event deck")
    _check_ship(state)
    _check_cards(state)
    _check_story(state)


def check_snapshot(state: GodsState) -> None:
    is_clear = not (state.fight or state.challenge or state.finds or state.is_finale)
    require(is_clear and state.equipping is None, "its turn")
    require(state.ship_damage < ship_limit(), "its ship")
    require(state.standing or not state.crew, "its crew")
    require(all(len(it.hand) <= HAND_LIMIT for it in state.players), "its hands")
    require(state.passes < len(state.voyage.readings), "its event deck")
    drawn = [storybook().events[it].tier for it in state.events_now]
    gone = state.voyage.tiers[: state.events_gone]
    require(all(drawn.count(tier) <= gone.count(tier) for tier in drawn), "its event deck")


def _check_crew(state: GodsState, players: int) -> None:
    require(len(state.players) == players, "its seats")
    require_known("crew member", state.crew, cast().crew)
    require_known("crew member", [it.lead for it in state.players], state.crew)
    for key, sailor in state.crew.items():
        require(key == sailor.id and sailor.seat in (None, *range(players)), "its seats")
        _check_sailor(sailor)
    command = [*(it.command for it in state.players), *state.spent.values(), state.supply]
    require(min(command) >= 0 and all(state.spent.values()), "its command")


def _check_sailor(sailor: Sailor) -> None:
    require_known("weapon", sailor.weapons, weapons())
    is_sound = (
        0 <= sailor.level <= len(LEVEL_PRICES)
        and 0 <= sailor.damage <= sailor.full_health
        and 0 <= sailor.fatigue <= MOST_FATIGUE
        and len(sailor.equipped) <= MOST_EQUIPPED
        and len(set(sailor.statuses)) == len(sailor.statuses)
    )
    require(is_sound, f"{sailor.name}’s board")


def _check_ship(state: GodsState) -> None:
    rooms = cast().rooms
    require_known("room", filter(None, [state.figure]), rooms)
    require_known("room", state.damage, rooms)
    require(all(0 <= n <= rooms[key].holds for key, n in state.damage.items()), "its ship")


def _check_cards(state: GodsState) -> None:
    require_known("card", [*state.cards, *state.bought, *filter(None, state.wares)], cast().cards)
    require_known("totem", state.totems, cast().totems)
    require_known("power", [*state.spent, *state.cards], powers())
    require(len(set(state.totems)) == len(state.totems), "its totems")
    cards = state.discards + [card for it in state.players for card in it.hand]
    cards += [card for it in state.crew.values() for card in it.equipped]
    is_whole = len(set(cards)) == len(cards) and all(0 <= it < len(ability_deck()) for it in cards)
    require(is_whole, "its ability cards")


def _check_story(state: GodsState) -> None:
    book = storybook()
    require_known("location", [*state.seen, *state.retry], places_in(state.mode))
    require_known("paragraph", filter(None, (state.paragraph, state.staged)), book.paragraphs)
    events = [*state.events_seen, *state.events_now, *state.ongoing, *filter(None, [state.event])]
    require_known("event", events, book.events)
    require(all(book.events[it].pay for it in state.ongoing), "its ongoing events")
    if state.fight:
        require_known("enemy", [it.kind for it in state.fight.enemies], dreams())
