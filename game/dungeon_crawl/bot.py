"""The sensible bot. It sees only the view and the request, so it can't cheat."""

from functools import lru_cache
from heapq import heappop, heappush

from msgspec.structs import replace

from game.dungeon_crawl.approach import aimed_at, approach
from game.dungeon_crawl.board import Board
from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.state import STEPS, CrawlState, Hero, Monster
from game.engine.requests import Cell, Choose, Option, Text
from game.engine.squares import neighbors

SPELLS_TO_SPARE = 7  # with fewer, they are kept for dangerous monsters
SPELLS_TO_HEAL = 4
HEALTH_TO_HEAL = 4
TRAP_DETOUR = 100  # the steps that it would walk to go round a trap


def sensible(view: CrawlState, request: Choose | Text) -> str:
    assert isinstance(request, Choose) and request.seat is not None
    if request.topic == "party":
        return request.options[0].id
    hero = view.heroes[request.seat]
    if 2 * hero.health <= hero.full_health and _is_legal(request, "drink"):
        return "drink"
    if request.topic == "drink":
        return "wait"
    return (_fight if view.is_combat else _explore)(view, request, hero) or "end"


def _fight(view: CrawlState, request: Choose, hero: Hero) -> str | None:
    if view.has_acted:
        return None
    if len(view.standing) > 1 and any(map(_is_dangerous, view.monsters)):
        request = _without_doorways(view, request)
    steps = view.board.distances(hero.square)
    nearest = min(view.monsters, key=lambda monster: steps[monster.at])
    for verb in _attacks_on(nearest, hero):
        if answer := _go_and(view, request, verb, nearest.at):
            return answer
    return _walk_toward(view, request, hero, (nearest.at,))


def _is_dangerous(monster: Monster) -> bool:
    return monster.attack > 1


def _without_doorways(view: CrawlState, request: Choose) -> Choose:
    """A hard fight takes the whole party, and a hero in a doorway shuts the rest out."""
    doorways = view.board.open_doors
    offers = tuple(it for it in request.offers if not (it.path and it.cell in doorways))
    return replace(request, offers=offers)


def _attacks_on(monster: Monster, hero: Hero) -> list[str]:
    """List the attacks worth making, the best first."""
    is_worth_a_spell = _is_dangerous(monster) or hero.spells >= SPELLS_TO_SPARE
    wanted = {
        "rage": monster.is_boss and hero.rages,
        "flare": is_worth_a_spell and hero.spells,
        "hammer": is_worth_a_spell and hero.spells,
        "sling": True,
        "attack": True,
    }
    abilities = cast().heroes[hero.id].abilities
    stronger = [
        verb
        for verb, ability in abilities.items()
        if verb not in (*wanted, "fireball")
        and ability.dice > abilities["attack"].dice
        and (ability.cost is None or _is_dangerous(monster))
    ]
    return [*stronger, *(verb for verb in wanted if wanted[verb] and verb in abilities)]


def _explore(view: CrawlState, request: Choose, hero: Hero) -> str | None:
    room = view.room_at(hero.square)
    if _is_legal(request, "treasure"):
        return "treasure"
    is_done_searching = room and room.is_swept and hero.seat in room.searched_by
    if not is_done_searching and _is_legal(request, "search"):
        return "search"
    for trap in view.armed_traps:
        if view.room_at(trap) is room and (answer := _go_and(view, request, "disarm", trap)):
            return answer
    needs_healing = hero.health <= HEALTH_TO_HEAL and hero.spells >= SPELLS_TO_HEAL
    if needs_healing and _is_legal(request, "heal"):
        return "heal"
    for option in request.options:
        # It opens a door with a whole turn in hand, ready for whatever is behind it.
        if option.verb == "open":
            return option.id if view.steps_left == STEPS and not view.has_acted else None
    return _walk_toward(view, request, hero, _places_to_go(view))


def _places_to_go(view: CrawlState) -> tuple[Cell, ...]:
    """A closed door; or failing that, a room that may hide treasure, and then a secret door."""
    board = view.board
    if doors := board.closed_doors:
        return tuple(cell for door in doors for cell in neighbors(door) if cell in board.exits)
    unlooted = [room.letter for room in view.rooms if not (room.is_looted or room.is_corridor)]
    letters = unlooted or [room.letter for room in view.rooms if not room.is_swept]
    return tuple(cell for cell in board.exits if board.floor.get(cell) in letters)


def _is_legal(request: Choose, option_id: str) -> bool:
    offer = request.offer(option_id)
    return offer is not None and offer.reason is None


def _go_and(view: CrawlState, request: Choose, verb: str, target: Cell) -> str | None:
    option = aimed_at(request, verb, target) or approach(view, request, verb, target)
    return option.id if isinstance(option, Option) else None


def _walk_toward(
    view: CrawlState, request: Choose, hero: Hero, goals: tuple[Cell, ...]
) -> str | None:
    traps = view.armed_traps
    efforts = _efforts(view.board, goals, traps)

    def effort(move: Option) -> int:
        return efforts[move.path[-1]] + TRAP_DETOUR * sum(cell in traps for cell in move.path)

    best = min((move for move in request.offers if move.path), key=effort, default=None)
    return best.id if best and effort(best) < efforts[hero.square] else None


@lru_cache(128)
def _efforts(board: Board, goals: tuple[Cell, ...], traps: tuple[Cell, ...]) -> dict[Cell, int]:
    """Count the steps from each square to the nearest goal, a trap counting as a long detour."""
    efforts: dict[Cell, int] = {}
    queue = sorted((0, goal) for goal in goals)
    while queue:
        effort, cell = heappop(queue)
        if cell not in efforts:
            efforts[cell] = effort
            for near in board.exits[cell]:
                heappush(queue, (effort + 1 + TRAP_DETOUR * (cell in traps), near))
    return efforts
