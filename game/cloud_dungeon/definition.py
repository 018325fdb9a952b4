"""The Cloud Dungeon, as the engine sees it."""

from game.cloud_dungeon.book import ORDER, play_page
from game.cloud_dungeon.bot import sensible
from game.cloud_dungeon.content import texts
from game.cloud_dungeon.gifts import gifts
from game.cloud_dungeon.setup_file import read_setup
from game.cloud_dungeon.soundness import check
from game.cloud_dungeon.state import MOST_PLAYERS, CloudState
from game.cloud_dungeon.summaries import status, summary
from game.engine.definition import Game


def define() -> Game[CloudState]:
    return Game(
        id="cloud",
        players=range(1, MOST_PLAYERS + 1),
        modes=("adventure", "prologue"),
        default_difficulty="gentle",
        pages=ORDER,
        creation_page="creation",
        longest=10_000,
        state_type=CloudState,
        texts=texts,
        new_state=lambda mode: CloudState(page="creation"),
        read_setup=lambda path, players, mode: read_setup(path, players),
        step=play_page,
        hide=lambda state: state,
        check=check,
        summary=summary,
        status=status,
        sensible=sensible,
        gifts=gifts,
    )
