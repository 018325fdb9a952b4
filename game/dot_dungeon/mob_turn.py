"""One type of mob's turn: its strikes, and then its ability."""

from game.dot_dungeon.battle import Battle, Troop
from game.dot_dungeon.bestiary import RANDOM_STATUS, Ability
from game.dot_dungeon.checks import strength_of
from game.dot_dungeon.contests import contest, pay_for_loss
from game.dot_dungeon.dice import Hand
from game.dot_dungeon.fight_events import Struck, TurnBegan
from game.dot_dungeon.harm import risk_status, take_hit
from game.dot_dungeon.numbers import stat_hand, strike_count, strike_die, twice
from game.dot_dungeon.quest import host_rolls
from game.dot_dungeon.state import Band, Hero
from game.dot_dungeon.traits import STATUSES, Stat, name_of
from game.engine.requests import Asking, Step
from game.engine.words import phrase

MOST_SUMMONS = 2


def mob_turn(battle: Battle, kind: str) -> Step:
    quest, band = battle.quest, battle.fight.bands[kind]
    name = band.breed.name_for(len(battle.fight.of_kind(kind)))
    quest.emit(TurnBegan(None, kind))
    if band.misses:
        quest.remark("mob-misses", mob=name)
        battle.change_band(kind, misses=band.misses - 1, is_held=False)
        return
    first_struck = yield from _strike(battle, band, name)
    if first_struck and band.can(Ability.AFFLICT):
        yield from _afflict(battle, band, first_struck)
    if band.can(Ability.BREATH):
        yield from _breathe(battle, band)
    if band.can(Ability.SUMMON) and battle.summons[kind] < MOST_SUMMONS and not battle.is_over:
        battle.summons[kind] += 1
        yield from battle.muster(Troop(band.breed.summons, 1), "summoned")
    if band.is_held:
        battle.change_band(kind, is_held=False)


def _strike(battle: Battle, band: Band, name: str) -> Asking[Hero | None]:
    """Strikes pass round the heroes who can be seen. Give the first one struck."""
    quest, state = battle.quest, battle.quest.state
    seen = [hero for hero in state.present if "invisible" not in hero.statuses]
    if not seen:
        quest.remark("nobody-to-strike", mob=name)
        return None
    dice = (strike_die(battle.fight, band),) * strike_count(state, band)
    charmed = [hero for hero in state.present if hero.statuses.get("charmed") == band.kind]
    faces, struck = list((yield from host_rolls("strike", dice, band.breed.name, group=name))), []
    for hero in charmed:
        faces[0] += sum((yield from host_rolls("charmed", (hero.dice[Stat.BUILD],), hero.name)))
    for face in faces:
        hero = next((it for it in seen if it.seat > battle.last_struck), seen[0])
        battle.last_struck = hero.seat
        struck.append(hero)
        quest.emit(Struck(band.kind, hero.seat, face))
        why = phrase("why.struck", name=hero.name, mob=band.breed.name, n=face)
        yield from take_hit(quest, hero, face, why)
    return struck[0]


def _afflict(battle: Battle, band: Band, hero: Hero) -> Step:
    status = band.breed.afflicts
    assert status is not None
    if status == RANDOM_STATUS:
        (face,) = yield from host_rolls("status", (len(STATUSES),), band.breed.name)
        status = STATUSES[face - 1]
    yield from risk_status(battle.quest, hero, status, band.kind)


def _breathe(battle: Battle, band: Band) -> Step:
    """The two best Build dice make the check."""
    quest, state = battle.quest, battle.quest.state
    quest.remark("breath", mob=band.breed.name)
    best = sorted(state.present, key=lambda it: -strength_of(stat_hand(state, it, Stat.BUILD)))[:2]
    team = [(it, stat_hand(state, it, Stat.BUILD, leads=it is best[0])) for it in best]
    if len(team) == 1:
        team = [(best[0], twice(team[0][1]))]
    theirs, what = Hand(battle.fight.of_kind(band.kind)[0].sets[0]), name_of("stat", Stat.BUILD)
    result = yield from contest(quest, "breath", what, team, theirs, band.breed.name)
    if not result.is_won:
        yield from pay_for_loss(quest, best[0], result)
