"""What every rule has to hand: the table, the scenario behind it, the narrator and the dice."""

from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.odds import SIDES
from game.dungeon_crawl.offers import ONE_SUCCESS
from game.dungeon_crawl.state import CrawlState, Hero, Monster
from game.engine.events import Emit, Said
from game.engine.narrator import Narrator
from game.engine.requests import Asking, Faces, Roll
from game.engine.settings import Settings
from game.engine.words import Words, phrase


class PartyFell(Exception):
    """No hero is standing, which ends the game at once."""


class Dungeon(Narrator):
    def __init__(self, state: CrawlState, settings: Settings, emit: Emit) -> None:
        super().__init__(emit, first_remark=state.round + (state.turn or 0))
        self.state = state
        self.settings = settings
        self.scenario = scenarios()[state.scenario]

    def tell(self, *lines: Words) -> None:
        for line in lines:
            self.emit(Said(line))


def succeeds(topic: str, figure: Hero | Monster) -> Asking[bool]:
    """Roll one die for a success."""
    seat, roller = who_rolls(figure)
    prompt = phrase(f"roll.{topic}")
    faces: Faces = yield Roll(topic, seat, prompt, (SIDES,), ONE_SUCCESS, roller=roller)
    return ONE_SUCCESS.is_met_by(faces)


def who_rolls(figure: Hero | Monster) -> tuple[int | None, Words | None]:
    """Give a roll's `seat` and `roller`."""
    return (figure.seat, None) if isinstance(figure, Hero) else (None, figure.name)
