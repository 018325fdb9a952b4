"""The game from start to end. A step is one hero's turn at the table, or a whole postal turn."""

from game.bag_of_dungeon import table_events
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.numbers import full_ap, team_score, winners
from game.bag_of_dungeon.obeying import PostalVoices
from game.bag_of_dungeon.party import gather
from game.bag_of_dungeon.postal_turn import open_turn, postal_turn
from game.bag_of_dungeon.state import COUNTDOWN, BagState
from game.bag_of_dungeon.table_turn import TableVoices, table_turn
from game.engine.events import Emit, Ended, PageTurned
from game.engine.requests import Step
from game.engine.settings import Settings


def play_step(state: BagState, settings: Settings, emit: Emit) -> Step:
    dungeon = Dungeon(state, emit)
    dungeon.voices = PostalVoices(dungeon, {}) if state.is_postal else TableVoices(dungeon)
    if not state.tiles:
        yield from gather(dungeon, settings)
        dungeon.say(f"story.opening.{state.mode}")
    elif state.is_postal:
        yield from postal_turn(dungeon)
    else:
        assert state.turn is not None
        yield from table_turn(dungeon, state.heroes[state.turn])
    if state.is_postal:
        yield from _next_postal_turn(dungeon)
    else:
        _next_table_turn(dungeon)


def _next_table_turn(dungeon: Dungeon) -> None:
    state = dungeon.state
    while True:
        hero = next((it for seat in state.waiting if (it := state.heroes[seat]).at), None)
        if hero is None:
            if state.ring_left_in or _is_hopeless(state):
                _end(dungeon)
                return
            dungeon.emit(table_events.RoundBegan(state.round + 1, tuple(state.order)))
            _count_down(dungeon)
            continue
        dungeon.emit(table_events.TurnBegan(hero.seat))
        if not hero.is_spent:
            ap, why = full_ap(state, hero) - hero.debt, "repaid" if hero.debt else "turn"
            dungeon.emit(table_events.Refilled(hero.seat, ap, why=why))
            return
        dungeon.emit(table_events.TurnMissed(hero.seat))


def _next_postal_turn(dungeon: Dungeon) -> Step:
    state = dungeon.state
    is_last_turn_next = state.round and state.ring_left_in == state.round and state.inside
    if (state.ring_left_in or _is_hopeless(state)) and not is_last_turn_next:
        _end(dungeon)
        return
    yield from open_turn(dungeon)
    _count_down(dungeon)
    if state.page != "orders":
        dungeon.emit(PageTurned("orders"))


def _is_hopeless(state: BagState) -> bool:
    return not state.inside or state.rounds_left <= 1


def _count_down(dungeon: Dungeon) -> None:
    if dungeon.state.rounds_left <= COUNTDOWN and not dungeon.state.ring_left_in:
        dungeon.remark(f"countdown.{dungeon.state.mode}", n=dungeon.state.rounds_left)


def _end(dungeon: Dungeon) -> None:
    state = dungeon.state
    dungeon.emit(Ended("won" if state.ring_left_in else "lost"))
    if not state.ring_left_in:
        dungeon.say("story.too-late" if state.inside else "story.all-out")
        return
    best = winners(state)
    dungeon.say("story.won" if all(hero.has_escaped for hero in state.heroes) else "story.won-some")
    dungeon.say("story.scores", names=", ".join(it.name for it in best), team=team_score(state))
