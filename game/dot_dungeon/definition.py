""".dungeon, as the engine sees it."""

from game.dot_dungeon.atlas import places, region
from game.dot_dungeon.bestiary import MOST_PLAYERS
from game.dot_dungeon.bot import sensible
from game.dot_dungeon.gifts import gifts
from game.dot_dungeon.pages import play_step
from game.dot_dungeon.party import MODES, new_state
from game.dot_dungeon.setup_file import read_setup
from game.dot_dungeon.soundness import check, check_snapshot
from game.dot_dungeon.state import DotState
from game.dot_dungeon.summaries import status, summary
from game.dot_dungeon.wording import texts
from game.engine.definition import Game


def define() -> Game[DotState]:
    return Game(
        id="dot",
        players=range(1, MOST_PLAYERS + 1),
        modes=MODES,
        default_difficulty="standard",
        pages=tuple(places()),
        mode_pages={"tutorial": tuple(region("tutorial").places)},
        creation_page="",  # making heroes is the tutorial, so nobody skips it
        longest=100_000,
        state_type=DotState,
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
    )
