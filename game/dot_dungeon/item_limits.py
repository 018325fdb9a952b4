"""When a foil or a spell can be used, and on what."""

from game.dot_dungeon.atlas import HEAD_START
from game.dot_dungeon.belongings import item_option
from game.dot_dungeon.cast import Item, Kind, Use, item
from game.dot_dungeon.dice import CHAIN
from game.dot_dungeon.events import amount_of
from game.dot_dungeon.harm import ailments
from game.dot_dungeon.numbers import strike_die
from game.dot_dungeon.state import FULL_SYNC, DotState, Fight, Hero, Mob
from game.engine.options import barred
from game.engine.requests import Option
from game.engine.words import Words

ON_MOBS = frozenset(
    {Use.BOMB, Use.SMITE, Use.POLYMORPH, Use.OBLITERATE, Use.METEOR}
    | {Use.BUBBLE, Use.TENDRIL, Use.SONG}
)
IN_FIGHTS = ON_MOBS | {Use.ESCAPE, Use.DISGUISE, Use.VANISH, Use.MIMIC, Use.SUMMON}
OUT_OF_FIGHTS = frozenset({Use.PORTAL, Use.CELLAR, Use.HEAD_START})
USABLE = IN_FIGHTS | OUT_OF_FIGHTS | {Use.HEAL, Use.BUFF, Use.CURE, Use.CURE_ALL, Use.HOME}


def use_options(state: DotState, hero: Hero) -> list[Option]:
    return [
        item_option("use", held, why_unusable(state, hero, item(held)), item(held).cost)
        for held in dict.fromkeys(hero.items)
        if item(held).use in USABLE
    ]


def why_unusable(state: DotState, hero: Hero, thing: Item) -> Words | None:
    if thing.kind is Kind.TOME:
        if "magic" not in hero.skills:
            return barred("no-magic")
        if "silenced" in hero.statuses:
            return barred("silenced")
        if state.bytes < thing.cost:
            return barred("costs", amount=amount_of("bytes", thing.cost))
    if thing.use in (OUT_OF_FIGHTS if state.fight else IN_FIGHTS):
        return barred("not-in-fights" if state.fight else "only-in-fights")
    why = _why_pointless(state, hero, thing)
    return barred(why) if why else None


def _why_pointless(state: DotState, hero: Hero, thing: Item) -> str:
    match thing.use:
        case Use.HEAL if state.sync == FULL_SYNC:
            return "sync-full"
        case Use.BUFF if all(it.boon >= thing.amount for it in state.present):
            return "boons-held"
        case Use.CURE | Use.CURE_ALL if not any(map(ailments, state.present)):
            return "all-well"
        case Use.HOME if state.checkpoint is None:
            return "no-checkpoint"
        case Use.HOME if (
            state.checkpoint == state.cell and state.at == state.page and not state.fight
        ):
            return "at-checkpoint"
        case Use.PORTAL if state.region == "tutorial" or len(state.visited) < 2:
            return "nowhere-to-go"
        case Use.CELLAR if state.region == "tutorial" or not state.is_indoors:
            return "no-cellar"
        case Use.HOME | Use.PORTAL | Use.CELLAR if state.is_camping:
            return "camping"
        case Use.HEAD_START if HEAD_START in state.keywords:
            return "already-on"
        case Use.DISGUISE if "invisible" in hero.statuses:
            return "already-on"
        case Use.VANISH if all("invisible" in it.statuses for it in state.present):
            return "already-on"
        case Use.MIMIC | Use.SUMMON if hero.ally:
            return "has-ally"
    if state.fight and thing.use in ON_MOBS and not targets_of(state.fight, thing):
        return "no-target"
    return ""


def targets_of(fight: Fight, thing: Item) -> list[Mob]:
    """Mobs that are immune to magic ignore spells."""
    return [
        mob
        for mob in fight.mobs.values()
        if not (thing.kind is Kind.TOME and "magic" in fight.bands[mob.kind].immune)
        and _is_affected(fight, mob, thing)
    ]


def _is_affected(fight: Fight, mob: Mob, thing: Item) -> bool:
    current = mob.sets[0]
    match thing.use:
        case Use.BOMB:
            return current == CHAIN[:1]
        case Use.SMITE:
            return len(current) == 1 and current[0] <= thing.amount
        case Use.POLYMORPH:
            return len(mob.sets) == 1
        case Use.TENDRIL:
            return strike_die(fight, fight.bands[mob.kind]) <= thing.amount
    return True
