"""The sensible player. It sees only the view and the request."""

from collections.abc import Callable
from typing import Any

from game.dot_dungeon import bot_creation, bot_fights, bot_travel
from game.dot_dungeon.belongings import is_better_weapon
from game.dot_dungeon.cast import Kind, item
from game.dot_dungeon.state import DotState, Hero
from game.engine.options import target_in, with_verb
from game.engine.requests import Choose
from game.engine.words import Phrase

WORTH_A_NOCLIP = 0.75


def sensible(view: DotState, request: Any) -> str:
    if not isinstance(request, Choose):
        return ""
    return _BY_TOPIC.get(request.topic, _likeliest)(view, request)


def _likeliest(view: DotState, request: Choose) -> str:
    return max(request.options, key=lambda option: option.chance or 0).id


def _leader(view: DotState, request: Choose) -> str:
    heroes = with_verb(request.options, "hero")
    best = max(heroes, key=lambda option: option.chance or 0)
    return best.id if (best.chance or 0) >= WORTH_A_NOCLIP else _likeliest(view, request)


def _taker(view: DotState, request: Choose) -> str:
    assert isinstance(request.prompt, Phrase)
    item_id = str(request.prompt.blanks["id"])

    def merit(hero: Hero) -> tuple[bool, bool, int]:
        can_cast = item(item_id).kind is Kind.TOME and "magic" in hero.skills
        return can_cast, is_better_weapon(view, hero, item_id), hero.free_slots

    return f"hero:{max(view.heroes, key=merit).seat}"


def _drop(view: DotState, request: Choose) -> str:
    assert request.seat is not None
    hero = view.heroes[request.seat]

    def worth(item_id: str) -> tuple[bool, int]:
        return item_id == hero.weapon, item(item_id).price or 6

    return min(request.options, key=lambda option: worth(target_in(option.id))).id


def _last(view: DotState, request: Choose) -> str:
    return request.options[-1].id


_BY_TOPIC: dict[str, Callable[[DotState, Choose], str]] = {
    "sign": bot_creation.by_whim,
    "aspect": bot_creation.by_whim,
    "dice": bot_creation.place_a_die,
    "job": bot_creation.job,
    "skill": bot_creation.skill,
    "weapon": bot_creation.weapon,
    "trade": bot_creation.weapon,
    "role": bot_creation.role,
    "page": bot_travel.page,
    "camp": bot_travel.camp,
    "pack": bot_travel.pack,
    "meet": bot_fights.meet,
    "prepare": bot_fights.prepare,
    "turn": bot_fights.turn,
    "berserk": bot_fights.turn,
    "hit": bot_fights.hit,
    "leader": _leader,
    "taker": _taker,
    "full": _drop,
    "lucky": _last,
    "forced": _last,
}
