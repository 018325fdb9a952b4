"""How the sensible player meets mobs, and fights them."""

from game.dot_dungeon.bot_creation import asked_of
from game.dot_dungeon.cast import Use, item
from game.dot_dungeon.dice import CHAIN
from game.dot_dungeon.numbers import is_ranged
from game.dot_dungeon.state import DotState
from game.engine.options import target_in, with_verb
from game.engine.requests import Choose, Option

WORTH_A_BLOCK, WORTH_A_HELMET = 4, 7
CROWD = 3  # of d4 mobs, worth a bomb or the chandelier
HOPELESS, WORTH_A_PARLEY = 0.4, 0.5
_MEETING_ORDER = ("greet", "accept", "chat", "walk", "slip", "challenge", "fight")


def option_to_use(options: list[Option], *uses: Use) -> Option | None:
    """Find something with one of these uses, the cheapest first."""
    usable = [it for it in with_verb(options, "use") if item(target_in(it.id)).use in uses]
    return min(usable, key=lambda option: option.price, default=None)


def meet(view: DotState, request: Choose) -> str:
    return next(way for way in _MEETING_ORDER if request.offer(way))


def prepare(view: DotState, request: Choose) -> str:
    """Powers are kept for a boss. Outside the tutorial they come back daily, so aren't hoarded."""
    assert view.fight is not None
    has_boss = any(band.is_boss for band in view.fight.standing)
    powers = [it for it in request.options if it.id in ("aspect", "wolf-knight")]
    if powers and (has_boss or view.region != "tutorial"):
        return powers[0].id
    fire = option_to_use(request.options, Use.FIRE)
    return fire.id if fire and has_boss else "ready"


def turn(view: DotState, request: Choose) -> str:
    assert view.fight is not None
    fight, options = view.fight, request.options
    attacks = with_verb(options, "attack")
    if not attacks:
        return (with_verb(options, "tilt") or options)[0].id
    if sum(mob.sets[0] == CHAIN[:1] for mob in fight.mobs.values()) >= CROWD:
        if bomb := option_to_use(options, Use.BOMB):
            return bomb.id
        if is_ranged(asked_of(view, request)) and any(it.id == "chandelier" for it in options):
            return "chandelier"
    best = max(attacks, key=lambda it: (fight.bands[it.piece].is_boss, it.chance or 0))
    return best.id if view.region == "tutorial" else (_way_round(options, best) or best).id


def _way_round(options: list[Option], attack: Option) -> Option | None:
    for option in with_verb(options, "parley"):
        if (option.chance or 0) >= WORTH_A_PARLEY:
            return option
    if (attack.chance or 0) >= HOPELESS:
        return None
    if magic := option_to_use(options, Use.ESCAPE, Use.OBLITERATE, Use.POLYMORPH, Use.SUMMON):
        return magic
    flee = next((option for option in options if option.id == "flee"), None)
    return flee if flee and (flee.chance or 0) > (attack.chance or 0) else None


def hit(view: DotState, request: Choose) -> str:
    """In the tutorial it respawns only to stay above 0 Sync."""
    take, *ways = request.options
    is_fatal = take.price >= view.sync
    for way in ways:
        if way.verb == "block":
            is_worth_it = take.price >= WORTH_A_BLOCK
        else:
            is_cheap = way.verb == "use" or view.fight is None
            is_worth_it = view.region != "tutorial" and is_cheap and take.price >= WORTH_A_HELMET
        if is_fatal or is_worth_it:
            return way.id
    return take.id
