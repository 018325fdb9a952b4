"""The sensible bot: a pure function of the view and the request."""

from collections.abc import Callable, Iterable
from functools import cache

from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import CloudState, Hero
from game.engine.options import target_in
from game.engine.requests import Choose, Option, Text

MOST_HEROES_TO_HAGGLE = 3
GOLD_KEPT_FOR_WEAPONS = 2
SANITY_FOR_HAMSTER_BALL = 6
FEWEST_TABS_AFTER_BUYING = 5
STRENGTH_TO_ATTACK = 6
TABS_TO_TAKE_FIRE = 6

# The first of these that is legal. For any other topic, the first option.
_PREFERENCES = {
    "traveler": ("cash",),
    "rats.adopt": ("no",),
    "armor.stat": ("strength",),
    "trapped": ("calm",),
    "criminal": ("bribe", "fight"),
    "moat": ("wade",),
    "beasts.sneaky": ("refuse",),
}

Tactic = Callable[[CloudState, Choose], Iterable[str]]


def sensible(view: CloudState, request: Choose | Text) -> str:
    if isinstance(request, Text):
        return ""
    legal = [option.id for option in request.options]
    tactic = _TACTICS.get(request.topic)
    wishes = tactic(view, request) if tactic else _PREFERENCES.get(request.topic, ())
    return next((wish for wish in wishes if wish in legal), legal[0])


def _me(view: CloudState, request: Choose) -> Hero:
    assert request.seat is not None
    return view.heroes[request.seat]


def _best(options: Iterable[Option], worth: Callable[[Option], float]) -> list[str]:
    """Rank options; ties keep the order they were listed in."""
    return [option.id for option in sorted(options, key=worth, reverse=True)]


@cache
def _chance(target: int) -> int:
    """Count the ways, of 36, that two dice total `target` or less."""
    return sum(max(0, min(6, target - first)) for first in range(1, 7))


def _spread_points(view: CloudState, request: Choose) -> list[str]:
    me = _me(view, request)
    return [it.value for it in sorted((Stat.STRENGTH, Stat.SMARTS, Stat.SANITY), key=me.stat)]


def _starting_item(view: CloudState, request: Choose) -> list[str]:
    return [request.options[_me(view, request).seat % len(request.options)].id]


def _own_creature(view: CloudState, request: Choose) -> list[str]:
    return [view.creatures[_me(view, request).seat]]


def _boots(view: CloudState, request: Choose) -> list[str]:
    return ["haggle"] if len(view.heroes) <= MOST_HEROES_TO_HAGGLE else ["pay", "haggle"]


def _rat(view: CloudState, request: Choose) -> list[str]:
    cards = view.rats or []

    def worth(option: Option) -> float:
        if option.need is None:
            return -1
        rat = content().rats[cards[int(target_in(option.id))].rat]
        return _chance(option.need.target) * rat.bounty

    return _best(request.options, worth)


def _easiest_roll(view: CloudState, request: Choose) -> list[str]:
    return _best(request.options, lambda option: option.need.target if option.need else 0)


def _most_tabs(view: CloudState, request: Choose) -> list[str]:
    return _best(request.options, lambda option: view.heroes[option.seat or 0].tabs)


def _strongest(view: CloudState, request: Choose) -> list[str]:
    return _best(request.options, lambda option: view.heroes[option.seat or 0].strength)


def _armor(view: CloudState, request: Choose) -> list[str]:
    me = _me(view, request)
    ball = ["hamster-ball"] if me.sanity >= SANITY_FOR_HAMSTER_BALL else []
    budget = me.gold - GOLD_KEPT_FOR_WEAPONS
    items, for_sale = content().items, content().gear.armor
    others = [it for it in for_sale if it != "hamster-ball" and items[it].armor > items[it].hurts]
    wishes = [it for it in (*ball, "chest-plate", "leggings", "helmet", *others) if it in for_sale]
    return [*(item for item in wishes if items[item].price <= budget), "done"]


def _weapon(view: CloudState, request: Choose) -> list[str]:
    me, items = _me(view, request), content().items

    def is_worth_it(option: Option) -> bool:
        item = items.get(option.id)
        if item is None or (item.hurts and me.tabs - item.hurts < FEWEST_TABS_AFTER_BUYING):
            return False
        return item.strength > 0 or item.ambush > 0

    return [*_best(filter(is_worth_it, request.options), lambda o: items[o.id].strength), "done"]


def _climb(view: CloudState, request: Choose) -> list[str]:
    assert view.race
    _, row = view.race.climbers[_me(view, request).seat]
    return [*(o.id for o in request.options if o.cell and o.cell[1] > row), "wait"]


def _door(view: CloudState, request: Choose) -> list[str]:
    poppable = ["inflatable"] if _me(view, request).first_of("nail", "nail-board") else []
    return [*poppable, "old", "sneaky", "hungry", "ears"]


def _battle(view: CloudState, request: Choose) -> list[str]:
    me = _me(view, request)
    strongest = max(hero.strength for hero in view.heroes if not hero.is_ghost)
    attack = ["attack"] if me.strength >= min(STRENGTH_TO_ATTACK, strongest) else []
    return [*attack, "assist", "distract"]


def _fire(view: CloudState, request: Choose) -> list[str]:
    return ["health" if _me(view, request).tabs >= TABS_TO_TAKE_FIRE else "strength"]


_TACTICS: dict[str, Tactic] = {
    "creation.points": _spread_points,
    "creation.item": _starting_item,
    "prologue.part": _own_creature,
    "boots": _boots,
    "rats.fight": _rat,
    "armor.buy": _armor,
    "weapons.buy": _weapon,
    "bunnies": _easiest_roll,
    "wall.turn": _climb,
    "criminal.fighter": _easiest_roll,
    "criminal.speaker": _easiest_roll,
    "beasts": _door,
    "bones": _easiest_roll,
    "bones.pass": _most_tabs,
    "dragon.turn": _battle,
    "dragon.helped": _strongest,
    "dragon.bite": _most_tabs,
    "dragon.fire": _fire,
}
