"""Seat the heroes, and begin."""

from msgspec.structs import replace

from game.dot_dungeon.atlas import region
from game.dot_dungeon.cast import BLANK_FIGURE, cast
from game.dot_dungeon.hero_events import Gathered
from game.dot_dungeon.quest import Quest
from game.dot_dungeon.reading import read
from game.dot_dungeon.ready_made import filled_in
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.travel import enter_region, stand_at
from game.engine.requests import Asking, Step, pick_unseen
from game.engine.settings import Settings

MODES = ("island", "tutorial")
WHIMS = 2880  # every mix of a bot's tastes


def new_state(mode: str) -> DotState:
    return DotState(
        page=region("tutorial").start, mode="island" if mode == "island" else "tutorial"
    )


def begin(quest: Quest) -> Step:
    """A setup file may have made the heroes already, and put them somewhere."""
    state, is_gentle = quest.state, quest.settings.difficulty == "gentle"
    is_set_up = bool(state.heroes)
    heroes = []
    for hero in state.heroes or (yield from _deal(quest.settings)):
        heroes.append(replace(hero, whim=(yield from pick_unseen(range(WHIMS)))))
    quest.emit(Gathered(tuple(heroes), is_gentle))
    if is_set_up:
        yield from read(quest, stand_at(quest, state.cell, is_jump=True))
        return
    yield from enter_region(quest, "tutorial")
    are_ready = all(quest.settings.preset(hero.seat).has_sheet for hero in heroes)
    if are_ready and state.place.if_ready and state.at == state.page and not state.result:
        yield from read(quest, state.place.if_ready)


def _deal(settings: Settings) -> Asking[list[Hero]]:
    figures, seats = cast().figures, range(settings.players)
    wanted = [settings.preset(seat).figure for seat in seats]
    free = [it for it in figures if it not in (*wanted, BLANK_FIGURE)]
    heroes = []
    for seat, figure in zip(seats, wanted, strict=True):
        if figure not in figures:
            figure = yield from pick_unseen(free or list(figures))
            free = [it for it in free if it != figure]
        preset = settings.preset(seat)
        hero = Hero(seat=seat, figure=figure, name=preset.name or figures[figure].name)
        heroes.append(filled_in(hero) if preset.has_sheet else hero)
    return heroes
