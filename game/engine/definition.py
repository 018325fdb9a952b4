"""All that the engine knows about a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

import msgspec

from game.engine.errors import BadSettings, quoted, trouble
from game.engine.events import Emit, State
from game.engine.gifts import Gift
from game.engine.overlay import Overlay, overlay_in_use, use_overlay
from game.engine.requests import Orders, Step
from game.engine.settings import Difficulty, Settings
from game.engine.words import Texts

S = TypeVar("S", bound=State)


class _Misfit(BadSettings, ValueError):
    """A saved game is whole, but needs something that its pack no longer has."""


@dataclass(frozen=True)
class Game(Generic[S]):
    id: str
    players: range
    modes: tuple[str, ...]  # the default first
    default_difficulty: Difficulty
    pages: tuple[str, ...]  # of every mode
    creation_page: str
    longest: int  # no game has more requests than this
    state_type: type[S]
    texts: Callable[[], Texts]
    new_state: Callable[[str], S]  # given the mode
    # Given the players wanted and the mode, gives the players found.
    read_setup: Callable[[Path, int, str], tuple[S, int]]
    step: Callable[[S, Settings, Emit], Step]  # plays one short stretch, such as a page
    hide: Callable[[S], S]  # replaces what players can't see, in a shallow copy of the state
    check: Callable[[S, Settings], None]  # raises ValueError for a state the rules can't reach
    summary: Callable[[S], dict[str, Any]]  # a view as the JSON protocol gives it
    status: Callable[[S, Texts], list[str]]  # a view as lines for text play
    sensible: Callable[[S, Any], str]  # answers any request of this game but a roll
    mode_pages: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # where modes differ
    mode_players: Mapping[str, range] = field(default_factory=dict)
    switches: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # optional rules, by mode
    random_orders: Callable[[S, Orders, Random], str] | None = None
    team_score: Callable[[S], int] | None = None  # of a finished game, where there is one to beat
    gifts: Callable[[S], list[Gift]] = lambda state: []  # that a grown-up can give
    has_dice: bool = True  # or else all its luck is in shuffles
    # Like `check`, for what must hold of the whole state between steps but not of a view.
    check_snapshot: Callable[[S], None] = lambda state: None
    overlay: Overlay = field(default_factory=overlay_in_use)  # the content it was defined by
    edited_packs: tuple[str, ...] = ()  # the names of those that have changed since it was saved

    def read_snapshot(self, encoded: msgspec.Raw, settings: Settings) -> S:
        """Raises one of DAMAGE if play can't go on from it."""
        use_overlay(self.overlay)
        state = msgspec.json.decode(encoded, type=self.state_type)
        try:
            self.check(state, settings)
            self.check_snapshot(state)
        except ValueError as error:
            if self.edited_packs:
                names = reduce(_either, map(quoted, self.edited_packs))
                raise _Misfit(trouble("pack.changed", names=names, cause=error)) from None
            raise
        if state.result is not None:
            raise ValueError("its snapshot is from after the end")
        return state

    def pages_of(self, mode: str) -> tuple[str, ...]:
        return self.mode_pages.get(mode, self.pages)

    def players_of(self, mode: str) -> range:
        return self.mode_players.get(mode, self.players)


def _either(first: str, last: str) -> str:
    return trouble("pack.either", first=first, last=last)
