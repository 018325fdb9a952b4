"""Bag of Dungeon, as the engine sees it."""

from game.bag_of_dungeon.bot import sensible
from game.bag_of_dungeon.cast import texts
from game.bag_of_dungeon.gifts import gifts
from game.bag_of_dungeon.numbers import team_score
from game.bag_of_dungeon.party import BETRAYAL, new_state
from game.bag_of_dungeon.random_orders import random_orders
from game.bag_of_dungeon.rounds import play_step
from game.bag_of_dungeon.setup_file import read_setup
from game.bag_of_dungeon.soundness import PAGES, check, check_snapshot
from game.bag_of_dungeon.state import MOST_PLAYERS, BagState
from game.bag_of_dungeon.summaries import status, summary
from game.engine.definition import Game


def _hide(state: BagState) -> BagState:
    state.hidden, state.whispers = [], []
    return state


def define() -> Game[BagState]:
    return Game(
        id="bag",
        players=range(1, MOST_PLAYERS + 1),
        mode_players={"postal": range(3, MOST_PLAYERS + 1)},
        modes=tuple(PAGES),
        switches={"table": (BETRAYAL,)},
        default_difficulty="standard",
        pages=tuple(page for pages in PAGES.values() for page in pages),
        mode_pages=PAGES,
        creation_page="",  # heroes are dealt, not made
        longest=100_000,
        state_type=BagState,
        texts=texts,
        new_state=new_state,
        read_setup=read_setup,
        step=play_step,
        hide=_hide,
        check=check,
        check_snapshot=check_snapshot,
        summary=summary,
        status=status,
        sensible=sensible,
        gifts=gifts,
        random_orders=random_orders,
        team_score=team_score,
    )
