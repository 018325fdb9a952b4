"""How the sensible player makes a hero. Its tastes come from the hero's `whim`."""

from functools import lru_cache
from random import Random

from game.dot_dungeon.cast import item
from game.dot_dungeon.dice import CHAIN
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.traits import STAT_OF, Stat
from game.engine.options import target_in
from game.engine.requests import Choose


def asked_of(view: DotState, request: Choose) -> Hero:
    assert request.seat is not None
    return view.heroes[request.seat]


@lru_cache(256)
def _taste(whim: int, topic: str) -> float:
    return Random(f"{whim} {topic}").random()


def by_whim(view: DotState, request: Choose) -> str:
    options = request.options
    return options[int(_taste(asked_of(view, request).whim, request.topic) * len(options))].id


@lru_cache(64)
def _plan(whim: int) -> dict[Stat, int]:
    """Melee or ranged, with a d12 or a d20, at even chances. The other dice fall anywhere."""
    main, spare = (Stat.HANDS, Stat.BUILD) if whim % 2 else (Stat.BUILD, Stat.HANDS)
    big = CHAIN[-1 - whim // 2 % 2]
    rest = sorted((it for it in CHAIN if it != big), key=lambda it: _taste(whim, f"d{it}"))
    rest.remove(second := next(it for it in rest if it < big))
    others = [stat for stat in Stat if stat not in (main, spare)]
    return {main: big, spare: second, **dict(zip(others, rest, strict=True))}


def place_a_die(view: DotState, request: Choose) -> str:
    """What a person has placed already stays."""
    hero = asked_of(view, request)
    plan, free = _plan(hero.whim), [it for it in CHAIN if it not in hero.dice.values()]
    for stat, sides in plan.items():
        if stat not in hero.dice:
            return f"place:{stat},{sides if sides in free else free[-1]}"
    return "done"


def _weapon_skill(hero: Hero) -> str:
    is_archer = hero.dice.get(Stat.HANDS, 0) > hero.dice.get(Stat.BUILD, 0)
    return "accuracy" if is_archer else "melee"


def job(view: DotState, request: Choose) -> str:
    hero = asked_of(view, request)
    is_wizard = hero.whim // 4 % 2 and "magic" not in hero.skills
    return "skill:magic" if is_wizard else skill(view, request)


def skill(view: DotState, request: Choose) -> str:
    """After the three that every hero wants, it learns what suits its largest dice."""
    hero = asked_of(view, request)
    for wanted in (_weapon_skill(hero), "magic", "defense"):
        if wanted not in hero.skills:
            return f"skill:{wanted}"

    def merit(name: str) -> tuple[int, float]:
        stat = STAT_OF[name]
        is_new_stat = all(STAT_OF[known] is not stat for known in hero.skills)
        return hero.dice.get(stat, 0) * (1 + is_new_stat), _taste(hero.whim, name)

    return max(request.options, key=lambda option: merit(target_in(option.id))).id


def weapon(view: DotState, request: Choose) -> str:
    hero = asked_of(view, request)

    def merit(item_id: str) -> tuple[bool, int, float]:
        thing = item(item_id)
        return thing.skill == _weapon_skill(hero), thing.amount, _taste(hero.whim, str(thing.type))

    return max(request.options, key=lambda option: merit(target_in(option.id))).id


def role(view: DotState, request: Choose) -> str:
    turn = view.heroes[0].whim // 8 + asked_of(view, request).seat
    return request.options[turn % len(request.options)].id
