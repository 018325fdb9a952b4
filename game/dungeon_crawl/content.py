"""The scenarios there are, and every text of the game."""

from collections.abc import Iterator

from assets import ROOT, content_cache
from game.dungeon_crawl.scenario import Scenario
from game.dungeon_crawl.scenario_file import read_scenario
from game.engine.content import load_game_texts
from game.engine.locating import files_in
from game.engine.words import Texts

FIRST_SCENARIO = "tomb"
SCENARIO_FOLDER = ROOT / "dungeon_crawl" / "scenarios"


@content_cache
def scenarios() -> dict[str, Scenario]:
    """Read every scenario file, by id. Raises BadFile."""
    paths = sorted(files_in(SCENARIO_FOLDER), key=lambda path: path.stem != FIRST_SCENARIO)
    taken, found = pages_in_use(), {}
    for path in paths:
        found[path.stem] = scenario = read_scenario(path, taken)
        taken |= {room.id for room in scenario.rooms.values()}
    return found


@content_cache
def texts() -> Texts:
    own = {key: (text,) for scenario in scenarios().values() for key, text in _texts_of(scenario)}
    return _shared_texts() | Texts(own)


def pages_in_use() -> set[str]:
    """A room's id starts the keys of its texts, so it can't be one of these."""
    return {word for key in _shared_texts().entries for word in _page_like_words(key)}


@content_cache
def _shared_texts() -> Texts:
    return load_game_texts("dungeon_crawl", "story", "rules")


def _page_like_words(key: str) -> Iterator[str]:
    if key.startswith("rules."):
        yield key.removeprefix("rules.")
    if key.endswith(".title"):
        yield key.removesuffix(".title")


def _texts_of(scenario: Scenario) -> Iterator[tuple[str, str]]:
    yield f"mode.{scenario.id}.title", scenario.title
    yield f"mode.{scenario.id}.note", scenario.note
    for room in scenario.rooms.values():
        usual_help = _shared_texts()("rules.corridor" if room.is_corridor else "rules.room")
        yield f"{room.id}.title", room.title
        yield f"rules.{room.id}", f"{room.help}\n{usual_help}".strip()
