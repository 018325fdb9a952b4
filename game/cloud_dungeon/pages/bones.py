"""The Block of Bones: keep the skull moving."""

from game.cloud_dungeon import table_events as events
from game.cloud_dungeon.asking import (
    ONE_DIE,
    choose,
    choose_seat,
    die,
    hero_option,
    passes,
    roll,
    stat_need,
    stat_option,
)
from game.cloud_dungeon.party import Party
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import SKELETON_BOXES, Hero
from game.engine.requests import Need, Step
from game.engine.words import phrase

TIME_BOXES_PER_HERO = 2
FEWEST_TIME_BOXES = 4
TOSS = "bones.toss"
CAUGHT, DROPPED = (6,), (1,)  # what a player's own flick of the skull counts as

_CATCH = Need(phrase("bones.toss-need"), 2, is_minimum=True)


def time_boxes(heroes: int) -> int:
    return max(FEWEST_TIME_BOXES, TIME_BOXES_PER_HERO * heroes)


def bones(party: Party) -> Step:
    first = party.lowest(Stat.SMARTS)
    party.say("bones.intro", name=first.name)
    party.emit(events.SkullFell(first.seat, time_boxes(len(party.heroes))))
    skull = party.state.skull
    assert skull
    while skull.time < skull.time_boxes and skull.skeletons < SKELETON_BOXES:
        holder = party.heroes[skull.holder]
        offers = [stat_option(stat, need=stat_need(holder, stat)) for stat in Stat]
        stat = Stat((yield from choose("bones", holder, *offers)))
        if (yield from passes("bones.roll", holder, stat)):
            party.emit(events.MetersMoved(skull.time + 1, skull.skeletons))
            if skull.time < skull.time_boxes:
                yield from _toss(party, holder)
        else:
            party.remark("bones.stirred", name=holder.name)
            party.emit(events.MetersMoved(skull.time, skull.skeletons + 1))
            if skull.skeletons < SKELETON_BOXES:
                yield from _dodge(party, holder, skull.skeletons)
    party.emit(events.PackedAway())
    party.say("bones.escaped" if skull.time == skull.time_boxes else "bones.tangled")


def _toss(party: Party, thrower: Hero) -> Step:
    others = [hero for hero in party.heroes if hero is not thrower] or [thrower]
    catcher = party.heroes[
        (yield from choose_seat("bones.pass", thrower, map(hero_option, others)))
    ]
    party.emit(events.SkullAimed(catcher.seat))
    is_caught = _CATCH.is_met_by(
        (yield from roll(TOSS, thrower, ONE_DIE, _CATCH, name=catcher.name))
    )
    party.emit(events.SkullThrown(catcher.seat, is_caught))
    party.remark("bones.caught" if is_caught else "bones.dropped", name=catcher.name)
    if not is_caught:
        party.harm(catcher, 1)


def _dodge(party: Party, hero: Hero, skeletons: int) -> Step:
    if (
        yield from die("bones.dodge", hero, Need(phrase("bones.dodge-need"), skeletons))
    ) > skeletons:
        party.remark("bones.poked", name=hero.name)
        party.harm(hero, 1)
    else:
        party.remark("bones.dodged")
