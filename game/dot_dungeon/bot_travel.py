"""What the sensible player does on a page, and at camp."""

from game.dot_dungeon.atlas import FERRY, Choice, book, choices_at, troop_in
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.bot_fights import option_to_use
from game.dot_dungeon.bot_routes import island_goal, next_room, step_toward, world_goal
from game.dot_dungeon.cast import Use
from game.dot_dungeon.choices import boss_of, deed_of
from game.dot_dungeon.item_limits import use_options
from game.dot_dungeon.numbers import healing_bonus
from game.dot_dungeon.state import MOVES_A_DAY, DotState
from game.engine.options import target_in
from game.engine.requests import Cell, Choose, Option

HEAL_BEFORE_A_BOSS = 88
WEARY, FIT, RESTED = 40, 55, 80
DAYS_TO_SAIL = 10
SPARE_BYTES = 120


def page(view: DotState, request: Choose) -> str:
    options = {option.id: option for option in request.options}
    choices = {it: choices_at(view.at)[target_in(it)] for it in options if it.startswith("do:")}
    fresh = {it: choices[it] for it in choices if deed_of(view, it[3:]) not in view.done_here}
    if view.region == "tutorial":
        return _tutorial(view, options, fresh) or next(iter(choices or options))
    if view.sync < WEARY and (healer := _healer(view)):
        return healer
    if "do:sail" in options and "do:stop" in options:
        return "do:sail" if view.last_day - view.day >= DAYS_TO_SAIL else "do:stop"
    wanted = [(_appeal(view, option, fresh), it) for it, option in options.items()]
    appeal, best = max(wanted, key=lambda pair: pair[0])
    if appeal > 0:
        return best
    if book()[view.at].must and "leave" not in options:
        return max(choices, key=lambda it: options[it].chance or 0)
    return _move_on(view, options)


def _healer(view: DotState) -> str | None:
    for hero in view.heroes:
        if option_to_use([it for it in use_options(view, hero) if not it.reason], Use.HEAL):
            return f"pack:{hero.seat}"
    return None


def _tutorial(view: DotState, options: dict[str, Option], choices: dict[str, Choice]) -> str | None:
    """It fights rather than sneaks, searches every room, and always goes for the key."""
    for option_id, choice in choices.items():
        is_boss = any(breed(troop_in(it)[1]).boss for it in choice.fight)
        if is_boss and view.sync <= HEAL_BEFORE_A_BOSS and (healer := _healer(view)):
            return healer
        if not choice.pay:
            return option_id
    return _go(next_room(view), options)


def _go(cell: Cell | None, options: dict[str, Option]) -> str | None:
    return next((it for it, option in options.items() if cell and option.cell == cell), None)


def _appeal(view: DotState, option: Option, choices: dict[str, Choice]) -> float:
    """Rate a story's option. It is taken if that is above 0."""
    is_at_ferry = view.page == FERRY
    if option.verb == "challenge":
        return 0.5 if view.sync >= (WEARY if is_at_ferry else FIT) else 0
    if not (choice := choices.get(option.id)):
        return 0
    if choice.test:
        return 2 if choice.safe else (option.chance or 0) - 0.5
    if choice.fight:
        return 0.01 if view.sync >= FIT and not boss_of(choice) else 0
    if choice.pay:
        return 1 if is_at_ferry or not (choice.pay.item or choice.pay.moves) else 0
    if choice.once or choice.daily:
        return 1
    return 0.005 if view.sync >= FIT else 0


def _move_on(view: DotState, options: dict[str, Option]) -> str:
    if "deeper" in options and view.sync >= WEARY:
        return "deeper"
    if "leave" in options:
        return "leave"
    if "delve" in options and view.sync >= FIT:
        return "camp" if "delve" in view.done_here else "delve"
    home, has_time = view.checkpoint, view.last_day - view.day > 1
    if has_time and view.sync < (RESTED if view.cell == home else WEARY):
        is_near = view.region == "island" or view.moves == MOVES_A_DAY
        if view.cell == home or view.rest_dice or not (home and is_near):
            return "camp"
        return _go(step_toward(view, home), options) or "camp"
    goal = island_goal(view) if view.region == "island" else world_goal(view)
    if goal == view.cell or ("delve" in options and view.rest_dice):
        return "camp"
    return _go(step_toward(view, goal), options) or "camp"


def camp(view: DotState, request: Choose) -> str:
    options = {option.id for option in request.options}
    rest = f"rest:{max(view.heroes, key=healing_bonus).seat}"
    is_short = view.supplies < len(view.heroes) * MOVES_A_DAY
    wishes = {
        rest: view.sync <= HEAL_BEFORE_A_BOSS,
        "sell": True,
        "buy:supplies": is_short,
        "buy:healing-foil": view.sync < RESTED and any(it.free_slots for it in view.heroes),
        **{f"train:{hero.seat}": view.bytes > SPARE_BYTES for hero in view.heroes},
    }
    if rest not in options and view.sync < RESTED and (healer := _healer(view)):
        return healer
    return next((it for it, is_wished in wishes.items() if is_wished and it in options), "sleep")


def pack(view: DotState, request: Choose) -> str:
    remedy = option_to_use(request.options, Use.HEAL)
    return remedy.id if remedy else "back"
