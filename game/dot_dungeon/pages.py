"""One step of the game: the table decides what to do on this page, and does it."""

from typing import cast

from game.dot_dungeon.atlas import OUT_OF_SYNC, RegionName, book
from game.dot_dungeon.backpacks import open_options, open_pack
from game.dot_dungeon.camp import play_camp
from game.dot_dungeon.charts import cell_in, travel_options
from game.dot_dungeon.choices import play_choice, story_options
from game.dot_dungeon.delving import enter_dungeon, go_deeper, leave_dungeon, note_progress
from game.dot_dungeon.events import ChallengeChanged, Met
from game.dot_dungeon.ideas import idea_options, try_something_else
from game.dot_dungeon.nightfall import make_camp
from game.dot_dungeon.party import begin
from game.dot_dungeon.quest import Interruption, Quest, Whisked, choose
from game.dot_dungeon.reading import Moving, read, return_to_place
from game.dot_dungeon.state import DotState
from game.dot_dungeon.tables import Room
from game.dot_dungeon.travel import enter_region, go, stand_at, wander
from game.engine.events import Emit
from game.engine.requests import Option, Step
from game.engine.settings import Settings
from game.engine.words import Phrase

_ART = {"camp": "act-camp", "leave": "act-back", "delve": "pin-dungeon", "deeper": "act-door"}
_PLAIN = {
    verb: Option(verb, Phrase(f"page.{verb}.name"), Phrase(f"page.{verb}.note"), f"dot/{art}")
    for verb, art in _ART.items()
}


def play_step(state: DotState, settings: Settings, emit: Emit) -> Step:
    quest = Quest(state, settings, emit)
    step = begin(quest) if not state.at else play_camp(quest) if state.is_camping else _page(quest)
    while True:
        try:
            return (yield from step)
        except Interruption as interruption:
            step = _after(quest, interruption)


def _after(quest: Quest, interruption: Interruption) -> Step:
    state = quest.state
    if state.meeting:
        quest.emit(Met(None))
    if state.challenge:
        quest.emit(ChallengeChanged(None))
    if isinstance(interruption, Moving):
        yield from enter_region(quest, cast(RegionName, interruption.region))
    elif isinstance(interruption, Whisked):
        if state.is_delving:
            note_progress(quest)
        stand_at(quest, interruption.to, is_jump=True)
        quest.remark("whisked")
    else:
        yield from read(quest, OUT_OF_SYNC)


def page_offers(state: DotState) -> list[Option]:
    offers = [*story_options(state), *idea_options(state)]
    is_stuck = book()[state.at].must and any(it.reason is None and it.verb == "do" for it in offers)
    if not is_stuck:
        offers += _ways_on(state)
    return offers + open_options(state)


def _ways_on(state: DotState) -> list[Option]:
    here = state.hex_at(state.cell)
    if state.is_delving:
        has_more = here is not None and here.room is not Room.STAIRS
        return [_PLAIN["deeper"]] * has_more + [_PLAIN["leave"]]
    if state.at != state.page:
        return [_PLAIN["leave"]]
    ways = [_PLAIN["delve"]] if here and here.has_dungeon else []
    return ways + [_PLAIN["camp"]] * (not state.is_indoors) + travel_options(state)


def _page(quest: Quest) -> Step:
    state = quest.state
    answer = yield choose("page", None, page_offers(state))
    verb, _, target = answer.partition(":")
    match verb:
        case "do" | "challenge":
            yield from play_choice(quest, target, is_challenge=verb == "challenge")
        case "idea":
            yield from try_something_else(quest)
        case "go":
            yield from go(quest, cell_in(answer))
        case "camp":
            make_camp(quest)
        case "pack":
            yield from open_pack(quest, state.heroes[int(target)])
        case "delve":
            if not quest.mark("delve", "done_here"):
                wander(quest)
            yield from enter_dungeon(quest)
        case "deeper":
            yield from go_deeper(quest)
        case "leave" if state.is_delving:
            leave_dungeon(quest)
        case "leave":
            return_to_place(quest)
