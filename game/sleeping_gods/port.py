"""A port: the inn, the shipyard, the healer, and level cards."""

from game.engine.options import barred
from game.engine.requests import Option, Step
from game.engine.words import Phrase, Words, phrase
from game.sleeping_gods.captions import spell_level
from game.sleeping_gods.cast import cast
from game.sleeping_gods.crew_events import LevelGained
from game.sleeping_gods.health import cure_all, heal, rest
from game.sleeping_gods.helm import Helm, plain, too_dear
from game.sleeping_gods.ship import change_room, damaged_rooms
from game.sleeping_gods.state import LEVEL_PRICES, PORT, GodsState, Sailor
from game.sleeping_gods.using import ask_calmly

INN_PRICE, INN_HEALTH, INN_REST, HEALER_PRICE, REPAIR_PRICE = 4, 2, 1, 1, 1


def visit_port(helm: Helm) -> Step:
    state, has_slept = helm.state, False
    helm.turn_to(PORT)

    def offers() -> list[Option]:
        return [_inn_option(state, has_slept), *_services(state), plain("leave", "gods/act-leave")]

    while (answer := (yield from ask_calmly(helm, "port", offers))) != "leave":
        verb, _, target = answer.partition(":")
        if verb == "inn":
            has_slept = True
            helm.count("coins", -INN_PRICE)
            for sailor in state.crew.values():
                heal(helm, sailor, INN_HEALTH)
                rest(helm, sailor, INN_REST)
        elif verb == "repair":
            helm.count("materials" if state.materials else "coins", -REPAIR_PRICE)
            change_room(helm, target, -1)
        elif verb == "healer":
            helm.count("coins", -HEALER_PRICE)
            heal(helm, state.crew[target], state.crew[target].damage)
            cure_all(helm, state.crew[target])
        else:
            helm.count("xp", -LEVEL_PRICES[state.crew[target].level])
            helm.emit(LevelGained(target))


def _price_check(held: int, store: str, price: int) -> Words | None:
    return too_dear(store, price) if held < price else None


def _inn_option(state: GodsState, has_slept: bool) -> Option:
    reason = _price_check(state.coins, "coins", INN_PRICE)
    if has_slept:
        reason = barred("slept")
    elif not any(it.damage or it.fatigue for it in state.crew.values()):
        reason = barred("needless.inn")
    note = phrase("option.inn-note", health=INN_HEALTH, rest=INN_REST)
    return Option("inn", Phrase("option.inn"), note, "gods/inn", reason, price=INN_PRICE)


def _services(state: GodsState) -> list[Option]:
    crew = state.crew.values()
    return [
        *(_repair_option(state, room) for room in damaged_rooms(state)),
        *(_healer_option(state, it) for it in crew if it.damage or it.statuses),
        *(_level_option(state, it) for it in crew if it.level < len(LEVEL_PRICES)),
    ]


def _repair_option(state: GodsState, room_id: str) -> Option:
    room = cast().rooms[room_id]
    return Option(
        f"repair:{room_id}",
        phrase("option.repair", room=room.name),
        art=room.art,
        reason=None if state.materials or state.coins else barred("no-planks"),
        price=REPAIR_PRICE,
        piece=room_id,
    )


def _healer_option(state: GodsState, sailor: Sailor) -> Option:
    return Option(
        f"healer:{sailor.id}",
        phrase("option.healer", name=sailor.name),
        art="gods/healer",
        reason=_price_check(state.coins, "coins", HEALER_PRICE),
        price=HEALER_PRICE,
        piece=sailor.id,
    )


def _level_option(state: GodsState, sailor: Sailor) -> Option:
    price = LEVEL_PRICES[sailor.level]
    return Option(
        f"level:{sailor.id}",
        phrase("option.level", name=sailor.name),
        spell_level(sailor.id, sailor.level + 1),
        "gods/level",
        _price_check(state.xp, "xp", price),
        price=price,
        piece=sailor.id,
    )
