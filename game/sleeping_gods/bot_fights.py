"""How the bot fights: who attacks what, and which squares to cover."""

from functools import lru_cache

from game.engine.options import with_verb
from game.engine.requests import Cell, Choose, Option
from game.engine.squares import neighbors
from game.sleeping_gods.bot_tools import best, legal, own, with_use
from game.sleeping_gods.cast import weapons
from game.sleeping_gods.enemies import ABILITY, BANG, HEART, STAR, squares_of
from game.sleeping_gods.fight_events import attack_in, fight_in, foe_in
from game.sleeping_gods.fights import target_offers
from game.sleeping_gods.numbers import attack_of, counterattack_of, damage_of
from game.sleeping_gods.state import Enemy, GodsState, Sailor
from game.sleeping_gods.traits import Use

_WORTH = {HEART: 4, BANG: 3, ABILITY: 2, STAR: 1}
_POP = 20

Squares = frozenset[tuple[Cell, str]]


@lru_cache(2048)
def _plan(free: Squares, placed: frozenset[Cell], damage: int) -> tuple[int, Cell | None]:
    """Give the most that this much damage can be worth, and the square to start on."""
    if all(sign != HEART for _, sign in free):
        return _POP + damage, None
    beside = {near for cell in placed for near in neighbors(cell)}
    plans = [
        (_WORTH.get(sign, 0) + _plan(free - {(cell, sign)}, placed | {cell}, damage - 1)[0], cell)
        for cell, sign in (sorted(free) if damage else ())
        if not placed or cell in beside
    ]
    return max(plans, default=(0, None))


def _plan_for(enemy: Enemy, damage: int, placed: list[Cell]) -> tuple[int, Cell | None]:
    free = frozenset(it for it in squares_of(enemy.kind).items() if it[0] not in enemy.covered)
    return _plan(free, frozenset(placed), min(damage, 5))


def _worth(view: GodsState, sailor: Sailor, attack: Option) -> float:
    enemy, weapon = fight_in(view).enemies[int(attack.piece)], attack.id.partition(",")[2]
    gain, _ = _plan_for(enemy, damage_of(sailor, weapon), [])
    risk = max(0, attack_of(enemy) - weapons()[weapon].block) / sailor.health
    return gain * (attack.chance or 0) - 4 * risk


def _fight(view: GodsState, request: Choose) -> Option | None:
    def appeal(option: Option) -> float:
        sailor = view.crew[option.piece]
        worth = max(_worth(view, sailor, it) for it in target_offers(view, sailor))
        return worth + (sailor.id in fight_in(view).synergy.values())

    fighters = with_verb(request.options, "fighter")
    ours = [it for it in fighters if view.seat_of(view.crew[it.piece]) == request.seat]
    return best(ours or fighters, appeal) or legal(request, "waive")


def _target(view: GodsState, request: Choose) -> Option | None:
    sailor = view.crew[fight_in(view).fighter]
    return best(with_verb(request.options, "attack"), lambda it: _worth(view, sailor, it))


def _cover(view: GodsState, request: Choose) -> Option | None:
    attack, enemy = attack_in(view), foe_in(view)
    worth, cell = _plan_for(enemy, attack.damage, attack.placed)
    for boost, amount in with_use(own(request), Use.DAMAGE):
        gain = _plan_for(enemy, attack.damage + amount, attack.placed)[0] - worth
        if worth < _POP and gain >= (_WORTH[BANG] if boost.price else 1):
            return boost
    return next(
        (it for it in request.options if cell and it.cell == cell), legal(request, "enough")
    )


def _totem(view: GodsState, request: Choose) -> Option | None:
    def appeal(option: Option) -> float:
        kind = fight_in(view).enemies[int(option.piece)].kind
        return {BANG: 2, HEART: 1}.get(squares_of(kind)[option.cell or (0, 0)], 0)

    return best(request.options, appeal)


def _counter(view: GodsState, request: Choose) -> Option | None:
    damage = counterattack_of(foe_in(view), attack_in(view))
    guards = with_use(own(request), Use.BLOCK, Use.STOP)
    return next((it for it, _ in guards if damage > it.price), legal(request, "take"))


def _healthiest(view: GodsState, request: Choose) -> Option | None:
    """Keep the armed for attacking."""
    crew = with_verb(request.options, "crew")
    return best(crew, lambda it: view.crew[it.piece].health - 3 * len(view.crew[it.piece].weapons))


def _synergy(view: GodsState, request: Choose) -> Option | None:
    crew = with_verb(request.options, "crew")
    return best(crew, lambda it: view.crew[it.piece].health + 9 * len(view.crew[it.piece].weapons))


POLICIES = {
    "fight": _fight,
    "target": _target,
    "cover": _cover,
    "harder": _cover,
    "totem": _totem,
    "counter": _counter,
    "victim": _healthiest,
    "synergy": _synergy,
}
