"""Sleeping Gods, as the engine sees it."""

from game.engine.definition import Game
from game.sleeping_gods.atlas import places_in
from game.sleeping_gods.bot import sensible
from game.sleeping_gods.cast import MOST_PLAYERS
from game.sleeping_gods.gifts import gifts
from game.sleeping_gods.numbers import team_score
from game.sleeping_gods.party import BRUTAL, new_state
from game.sleeping_gods.setup_file import read_setup
from game.sleeping_gods.soundness import check, check_snapshot
from game.sleeping_gods.state import PAGES, GodsState
from game.sleeping_gods.status_lines import status
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.summaries import summary
from game.sleeping_gods.turns import play_step
from game.sleeping_gods.wording import texts


def define() -> Game[GodsState]:
    modes = tuple(storybook().voyages)
    return Game(
        id="gods",
        players=range(1, MOST_PLAYERS + 1),
        modes=modes,
        default_difficulty="standard",
        pages=(*PAGES, *storybook().places),
        mode_pages={mode: (*PAGES, *places_in(mode)) for mode in modes},
        switches=dict.fromkeys(modes, (BRUTAL,)),
        creation_page="",
        longest=100_000,
        state_type=GodsState,
        texts=texts,
        new_state=new_state,
        read_setup=read_setup,
        step=play_step,
        hide=lambda state: state,
        check=check,
        check_snapshot=check_snapshot,
        summary=summary,
        status=status,
        sensible=sensible,
        gifts=gifts,
        team_score=team_score,
        has_dice=False,
    )
