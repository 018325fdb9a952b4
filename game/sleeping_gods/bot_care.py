"""How the bot keeps house: ship rooms, command, cards, repairs, shopping and sharing out."""

from game.engine.options import target_in, with_verb
from game.engine.requests import Choose, Option
from game.sleeping_gods.bot_tools import best, legal, own, with_use
from game.sleeping_gods.cast import BRIDGE, DECK, GALLEY, QUARTERS, SICK_BAY, ability_deck, cast
from game.sleeping_gods.health import ROOM_FOR
from game.sleeping_gods.numbers import skill_of
from game.sleeping_gods.port import INN_PRICE
from game.sleeping_gods.ship import is_wrecked
from game.sleeping_gods.state import LEVEL_PRICES, MOST_EQUIPPED, GodsState
from game.sleeping_gods.traits import Use

SAVINGS = 3  # coins kept back from the market
SPARE_COMMAND = 1
_ROOMS_TO_SPARE = (BRIDGE, GALLEY, DECK, QUARTERS, SICK_BAY)  # from damage, dearest first


def _fatigue(view: GodsState) -> int:
    return sum(it.fatigue for it in view.crew.values())


def _wounds(view: GodsState) -> int:
    return sum(it.damage for it in view.crew.values())


def needs_port(view: GodsState, *, is_passing: bool = False) -> bool:
    """It takes less to stop at a port than to sail to one."""
    margin = 2 if is_passing else 1
    is_leaking = view.ship_damage * margin >= 7 and view.coins + view.materials >= 2
    is_weary = (_wounds(view) + _fatigue(view)) * margin >= 32 and view.coins >= INN_PRICE
    may_learn = any(it.level < len(LEVEL_PRICES) for it in view.crew.values())
    return is_leaking or is_weary or (is_passing and may_learn and view.xp >= 3 * LEVEL_PRICES[0])


def chore(view: GodsState, request: Choose) -> Option | None:
    """Find something worth the asked player's command while nothing is pressing."""
    options = own(request)
    if ended := next((it for it in options if it.verb == "end"), None):
        return ended
    worst = max(it.damage for it in view.crew.values())
    needs = {Use.CURE: 9, Use.REST: _fatigue(view) - 1, Use.REPAIR: view.ship_damage - 1}
    for use, need in (needs | {Use.HEAL: worst}).items():
        for option, amount in with_use(options, use):
            if need >= amount:
                return option
    equips = [it for it in options if it.verb == "equip"]
    is_flush = equips and view.players[view.active].command >= equips[0].price + SPARE_COMMAND
    return equips[0] if is_flush and _has_free_slot(view) else None


def _has_free_slot(view: GodsState) -> bool:
    return any(len(it.equipped) < MOST_EQUIPPED for it in view.standing)


def _room(view: GodsState, request: Choose) -> Option | None:
    spent = sum(view.spent.values())
    appeals = {
        BRIDGE: spent * 0.8,
        QUARTERS: 1 + min(spent, 2) * 0.7,
        GALLEY: 0.5 + min(_fatigue(view), 5) * 0.45,
        DECK: 3 - view.coins / 4,
        SICK_BAY: min(_wounds(view), 12) / 8,
    }
    return best(with_verb(request.options, "room"), lambda it: appeals[it.piece])


def _search(view: GodsState, request: Choose) -> Option | None:
    finds = [cast().search[it] for it in view.finds]
    is_safe = view.ship_damage < 5 and not any(it.damage for it in finds)
    if (is_safe or not finds) and view.ship_damage < 9 and (more := legal(request, "search")):
        return more
    worths = [it.coins + it.materials * 0.9 for it in finds]
    return legal(request, f"keep:{worths.index(max(worths))}" if finds else "skip")


def _hand(view: GodsState, request: Choose) -> Option | None:
    equips = with_verb(request.options, "equip") if _has_free_slot(view) else []
    return next(iter(equips), None)


def _wearer(view: GodsState, request: Choose) -> Option | None:
    assert view.equipping is not None
    skill = ability_deck()[view.equipping].skill

    def appeal(option: Option) -> float:
        sailor = view.crew[option.piece]
        return skill_of(sailor, skill) - 99 * (len(sailor.equipped) >= MOST_EQUIPPED)

    return best(with_verb(request.options, "crew"), appeal)


def _holder(view: GodsState, request: Choose) -> Option | None:
    def appeal(option: Option) -> float:
        sailor = view.crew[option.piece]
        return sailor.full_health - 9 * len(sailor.weapons)

    return best(with_verb(request.options, "crew"), appeal)


def _share(view: GodsState, request: Choose) -> Option | None:
    room_for = ROOM_FOR.get(request.topic, ROOM_FOR["heal"])

    def appeal(option: Option) -> float:
        sailor = view.crew[option.piece]
        skill = max(skill_of(sailor, it) for it in sailor.member.skills)
        return room_for(sailor) + skill * {"rest": 0.6, "tire": -0.6}.get(request.topic, 0)

    is_about_health = request.topic in ("hurt", "heal")
    return legal(request, *["evenly"] * is_about_health) or best(
        with_verb(request.options, "crew"), appeal
    )


def _afflict(view: GodsState, request: Choose) -> Option | None:
    return best(request.options, lambda it: view.crew[it.piece].health)


def _dent(view: GodsState, request: Choose) -> Option | None:
    def appeal(option: Option) -> float:
        if option.piece not in _ROOMS_TO_SPARE:
            return 99
        return _ROOMS_TO_SPARE.index(option.piece) - 9 * view.damage.get(option.piece, 0)

    return best(request.options, appeal)


def _repair(view: GodsState, request: Choose) -> Option | None:
    rooms = with_verb(request.options, "room") + with_verb(request.options, "repair")
    return best(rooms, lambda it: it.piece in _ROOMS_TO_SPARE and 1 + is_wrecked(view, it.piece))


def _market(view: GodsState, request: Choose) -> Option | None:
    """It buys until it is no longer rich, so that it has no cause to come straight back."""

    def appeal(option: Option) -> float:
        weapon = cast().cards[option.piece].weapon
        armed = sum(bool(it.weapons) for it in view.crew.values())
        return weapon.damage + weapon.accuracy + weapon.block / 2 - armed if weapon else 3

    wares = [it for it in with_verb(request.options, "buy") if view.coins - it.price >= SAVINGS]
    return best(wares, appeal) or legal(request, "leave")


def _port(view: GodsState, request: Choose) -> Option | None:
    is_weary = _wounds(view) + 2 * _fatigue(view) >= 12
    mend = _repair(view, request)
    patients = [
        it for it in with_verb(request.options, "healer") if view.crew[it.piece].damage >= 4
    ]
    return (
        (mend if view.ship_damage >= 5 or view.materials else None)
        or legal(request, *["inn"] * is_weary)
        or mend
        or next(iter(patients), None)
        or best(
            with_verb(request.options, "level"),
            lambda it: len(view.crew[it.piece].weapons) - it.price,
        )
        or legal(request, "leave")
    )


def _clear(view: GodsState, request: Choose) -> Option | None:
    return best(request.options, lambda it: view.spent[target_in(it.id)])


def _first(view: GodsState, request: Choose) -> Option | None:
    return request.options[0]


POLICIES = {
    "room": _room,
    "search": _search,
    "hand": _hand,
    "wearer": _wearer,
    "holder": _holder,
    "afflict": _afflict,
    "dent": _dent,
    "repair": _repair,
    "market": _market,
    "port": _port,
    "clear": _clear,
    **dict.fromkeys(("hurt", "heal", "tire", "rest", "patient"), _share),
    **dict.fromkeys(("galley", "replace", "cure", "tow"), _first),
}
