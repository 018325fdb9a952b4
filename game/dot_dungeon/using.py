"""Use a foil, or cast a spell."""

from game.dot_dungeon.atlas import HEAD_START
from game.dot_dungeon.battle import Battle
from game.dot_dungeon.bestiary import Ability, breed
from game.dot_dungeon.cast import Item, Kind, Use, item
from game.dot_dungeon.charts import cell_in, cell_option
from game.dot_dungeon.fight_offers import pick_mob
from game.dot_dungeon.harm import ailments, cure
from game.dot_dungeon.hero_events import AllySet, ItemLost, SpellCast, StatusGained
from game.dot_dungeon.item_limits import ON_MOBS, targets_of
from game.dot_dungeon.nightfall import make_camp
from game.dot_dungeon.quest import Quest, Whisked, choose, pick_hero
from game.dot_dungeon.rewards import give_boon
from game.dot_dungeon.state import Ally, Hero, Mob
from game.dot_dungeon.sync import heal
from game.dot_dungeon.traits import Stat
from game.engine.requests import Step

MOST_SETS_FROM_A_BOSS = 2
ALL_OF_THEM = 20  # the largest `amount`


def use_item(quest: Quest, hero: Hero, item_id: str, battle: Battle | None = None) -> Step:
    """Raises Whisked, for a way home."""
    thing = item(item_id)
    if thing.kind is Kind.TOME:
        quest.emit(SpellCast(hero.seat, item_id))
        quest.count("bytes", -thing.cost)
    else:
        quest.emit(ItemLost(hero.seat, item_id, "used"))
    yield from _work_anywhere(quest, hero, thing)
    if battle is None:
        return
    if thing.use in ON_MOBS:
        yield from _work_on_mobs(battle, hero, thing)
    else:
        yield from _work_in_a_fight(battle, hero, thing)
    for band in battle.fight.standing if thing.kind is Kind.TOME else ():
        if band.can(Ability.ABSORB):
            battle.change_band(band.kind, has_absorbed=True)


def _work_anywhere(quest: Quest, hero: Hero, thing: Item) -> Step:
    state = quest.state
    match thing.use:
        case Use.HEAL:
            yield from heal(quest, hero, (thing.amount,), thing.name)
        case Use.BUFF:
            for each in state.present:
                give_boon(quest, each, thing.amount)
        case Use.CURE:
            cure(quest, (yield from pick_hero("patient", list(filter(ailments, state.present)))))
        case Use.CURE_ALL:
            for each in state.present:
                cure(quest, each)
        case Use.HOME:
            assert state.checkpoint is not None
            raise Whisked(state.checkpoint)
        case Use.PORTAL:
            offers = [cell_option(state, cell) for cell in state.visited if cell != state.cell]
            raise Whisked(cell_in((yield choose("portal", None, offers))))
        case Use.CELLAR:
            make_camp(quest, "camp.cellar")
        case Use.HEAD_START:
            quest.set_keyword(HEAD_START)
            quest.remark("head-start")


def _work_in_a_fight(battle: Battle, hero: Hero, thing: Item) -> Step:
    quest = battle.quest
    match thing.use:
        case Use.ESCAPE:
            battle.has_fled = True
        case Use.DISGUISE:
            quest.emit(StatusGained(hero.seat, "invisible"))
        case Use.VANISH:
            for _ in range(thing.amount):
                if seen := [it for it in quest.state.present if "invisible" not in it.statuses]:
                    hidden = yield from pick_hero("hidden", seen)
                    quest.emit(StatusGained(hidden.seat, "invisible"))
        case Use.MIMIC:
            quest.emit(AllySet(hero.seat, Ally("", ((hero.dice[Stat.BUILD],),))))
        case Use.SUMMON:
            quest.emit(AllySet(hero.seat, Ally(thing.ally, breed(thing.ally).sets)))


def _work_on_mobs(battle: Battle, hero: Hero, thing: Item) -> Step:
    targets = targets_of(battle.fight, thing)
    if thing.use not in (Use.BOMB, Use.METEOR, Use.SONG):
        targets = [(yield from pick_mob(hero, targets))]
    match thing.use:
        case Use.BOMB | Use.SMITE:
            battle.knock_off_each(
                hero, targets[: thing.amount if thing.amount < ALL_OF_THEM else None]
            )
        case Use.POLYMORPH | Use.OBLITERATE | Use.METEOR:
            # Bosses go last, so that their followers are caught before they can leave.
            for mob in sorted(targets, key=lambda it: battle.fight.bands[it.kind].is_boss):
                _remove(battle, hero, mob)
        case Use.BUBBLE | Use.TENDRIL | Use.SONG:
            turns = 2 if thing.use is Use.TENDRIL else 1
            for kind in dict.fromkeys(mob.kind for mob in targets):
                battle.change_band(kind, misses=max(turns, battle.fight.bands[kind].misses))


def _remove(battle: Battle, hero: Hero, mob: Mob) -> None:
    is_boss = battle.fight.bands[mob.kind].is_boss
    for _ in mob.sets[: MOST_SETS_FROM_A_BOSS if is_boss else None]:
        if mob.id in battle.fight.mobs:
            battle.knock_off(hero, mob.id, may_split=False)
