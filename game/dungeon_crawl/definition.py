"""Dungeon Crawl, as the engine sees it."""

from game.dungeon_crawl.bot import sensible
from game.dungeon_crawl.content import scenarios, texts
from game.dungeon_crawl.gifts import gifts
from game.dungeon_crawl.party import new_state
from game.dungeon_crawl.rounds import play_turn
from game.dungeon_crawl.setup_file import read_setup
from game.dungeon_crawl.soundness import check
from game.dungeon_crawl.state import MOST_PLAYERS, PARTY_PAGE, CrawlState
from game.dungeon_crawl.summaries import status, summary
from game.engine.definition import Game


def define() -> Game[CrawlState]:
    mode_pages = {
        mode: (PARTY_PAGE, *(room.id for room in scenario.rooms.values()))
        for mode, scenario in scenarios().items()
    }
    return Game(
        id="crawl",
        players=range(1, MOST_PLAYERS + 1),
        modes=tuple(scenarios()),
        default_difficulty="gentle",
        pages=tuple(dict.fromkeys(page for pages in mode_pages.values() for page in pages)),
        mode_pages=mode_pages,
        creation_page=PARTY_PAGE,
        longest=500_000,  # random play wanders
        state_type=CrawlState,
        texts=texts,
        new_state=new_state,
        read_setup=read_setup,
        step=play_turn,
        hide=lambda state: state,  # hidden things stay in the scenario until they are revealed
        check=check,
        summary=summary,
        status=status,
        sensible=sensible,
        gifts=gifts,
    )
