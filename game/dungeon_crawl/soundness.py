"""Refuse a state that the rules could not have reached, such as a damaged save's."""

from assets import art_names, content_cache
from game.dungeon_crawl.board import CLOSED_DOOR, OPEN_DOOR, WALL, board_of
from game.dungeon_crawl.cast import MOST_DICE, cast
from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.party import new_state
from game.dungeon_crawl.rooms import signs_of
from game.dungeon_crawl.scenario import Scenario
from game.dungeon_crawl.state import PARTY_PAGE, STEPS, CrawlState
from game.engine.settings import Settings

_WRONG_MAP = "its map is not the scenario's"


def check(state: CrawlState, settings: Settings) -> None:
    """Raises ValueError."""
    _require(state.scenario == settings.mode, "its scenario is not its mode")
    scenario = scenarios()[state.scenario]
    _check_rooms(state, scenario)
    _check_heroes(state, settings.players)
    _check_monsters(state, scenario, may_differ=bool(settings.packs))
    squares = [hero.square for hero in state.standing] + [it.at for it in state.monsters]
    _require(len(set(squares)) == len(squares), "two figures share a square")
    squares += [hero.fell_at for hero in state.heroes if hero.fell_at]
    _require(all(at in state.board.exits for at in squares), "a figure is off the floor")
    _require(min(state.potions, state.gold, state.round) >= 0, "a count is below zero")
    _require(0 <= state.steps_left <= STEPS, "the steps left are out of range")
    _require(state.turn in (None, *range(len(state.heroes))), "it is nobody's turn")


def _require(is_sound: bool, cause: str) -> None:
    if not is_sound:
        raise ValueError(cause)


def _check_rooms(state: CrawlState, scenario: Scenario) -> None:
    rooms = {room.letter: room.id for room in state.rooms}
    known = {letter: plan.id for letter, plan in scenario.rooms.items()}
    _require(rooms.items() <= known.items() and len(rooms) == len(state.rooms), _WRONG_MAP)
    pages = rooms.values() or (PARTY_PAGE, scenario.first_room.id)
    _require(state.page in pages, "its page is not a revealed room")
    _check_rows(scenario.id, state.rows, tuple(rooms))
    _require(state.stairs == (scenario.stairs if rooms else None), _WRONG_MAP)
    _require(set(state.furniture) <= set(scenario.furniture), _WRONG_MAP)
    for trap in state.traps:
        is_real = scenario.traps.get(trap.at) == trap.dice and trap.at in state.board.exits
        _require(is_real, _WRONG_MAP)
    for room in state.rooms:
        treasure = scenario.rooms[room.letter].treasure
        has_won = room.is_looted and treasure and treasure.prize
        _require(not has_won or state.result == "won", "the prize is gone")
        doors = [door for door in scenario.secret_doors if room.letter in scenario.doors[door]]
        _require(not room.is_swept or all(state.rows[y][x] != WALL for x, y in doors), _WRONG_MAP)


@content_cache
def _check_rows(mode: str, rows: tuple[str, ...], letters: tuple[str, ...]) -> None:
    """The rows must show exactly the revealed rooms, joined to the stairs by open doors."""
    scenario = scenarios()[mode]
    expected = [list(row) for row in new_state(mode).rows]
    _require(list(map(len, rows)) == list(map(len, expected)), _WRONG_MAP)
    for letter in letters:
        for (x, y), sign in signs_of(scenario, letter).items():
            expected[y][x] = sign
    for (x, y), joined in scenario.doors.items():
        sign, sides = rows[y][x], sum(letter in letters for letter in joined)
        if (sign == CLOSED_DOOR and sides) or (sign == OPEN_DOOR and sides == 2):
            expected[y][x] = sign
    _require(rows == tuple(map("".join, expected)), _WRONG_MAP)
    if letters:
        board = board_of(rows)
        _require(scenario.stairs in board.exits, _WRONG_MAP)
        _require(len(board.distances(scenario.stairs)) == len(board.exits), _WRONG_MAP)


def _check_heroes(state: CrawlState, players: int) -> None:
    heroes = state.heroes
    _require(len(heroes) == players if state.rooms else len(heroes) <= players, "a seat is empty")
    _require(len({hero.id for hero in heroes}) == len(heroes), "a hero is there twice")
    _require(bool(state.standing or state.result or not state.rooms), "no hero is standing")
    for seat, hero in enumerate(heroes):
        _require(hero.id in cast().heroes and hero.seat == seat, "a hero is unknown")
        _require(0 <= hero.health <= hero.full_health, "a hero's health is out of range")
        _require(min(hero.spells, hero.rages) >= 0, "a count is below zero")
        has_fallen = hero.health == 0
        _require((hero.fell_at is not None) == has_fallen, "a hero has half fallen")
        _require((hero.at is None) == (has_fallen or not state.rooms), "a hero is misplaced")


def _check_monsters(state: CrawlState, scenario: Scenario, *, may_differ: bool) -> None:
    """A pack may have been edited since a monster came out, and it keeps the numbers it had."""
    ids = [monster.id for monster in state.monsters]
    _require(len(set(ids) - cast().heroes.keys()) == len(ids), "two figures share an id")
    for monster in state.monsters:
        kind = scenario.kinds.get(monster.kind)
        stats = monster.attack, monster.defense, monster.art
        is_usual = kind is not None and stats == (kind.beef, kind.zip, kind.art)
        is_playable = kind is not None and all(0 < dice <= MOST_DICE for dice in stats[:2])
        is_known = is_usual or (may_differ and is_playable and monster.art in art_names())
        _require(is_known, "a monster is unknown")
        _require(0 < monster.health <= monster.full_health, "a monster's health is out of range")
