"""The party's shared Sync, and what its thresholds give."""

from game.dot_dungeon.cast import Use, item
from game.dot_dungeon.dice import Dice
from game.dot_dungeon.events import SyncChanged
from game.dot_dungeon.hero_events import ItemLost, RespawnsCleared, SpellCast
from game.dot_dungeon.numbers import healing_bonus
from game.dot_dungeon.quest import OutOfSync, Quest, hero_rolls
from game.dot_dungeon.state import FULL_SYNC, RESPAWNS, Hero
from game.engine.requests import Step
from game.engine.words import Words, phrase

DAILY_THRESHOLDS = (100, 60, 20)  # healing up to one of these clears the respawns
ONCE_THRESHOLDS = (80, 40)
THRESHOLDS = tuple(sorted(DAILY_THRESHOLDS + ONCE_THRESHOLDS, reverse=True))


def threshold_deed(threshold: int) -> str:
    return f"below:{threshold}"


def lose_sync(quest: Quest, amount: int, why: Words, seat: int | None = None) -> None:
    """Raises OutOfSync."""
    state, before = quest.state, quest.state.sync
    if amount <= 0:
        return
    quest.emit(SyncChanged(-min(amount, before), max(0, before - amount), why, seat))
    for line in THRESHOLDS:
        if state.sync < line <= before and quest.mark(
            threshold_deed(line), "done_today" if line in DAILY_THRESHOLDS else "done"
        ):
            quest.count("rest_dice", 1, phrase("why.threshold", n=line))
    if not state.sync:
        _cast_omega(quest)


def _cast_omega(quest: Quest) -> None:
    for hero in quest.state.heroes:
        tome = hero.holding(Use.OMEGA)
        can_cast = "magic" in hero.skills and "silenced" not in hero.statuses
        if tome and can_cast and quest.state.bytes >= item(tome).cost:
            quest.emit(SpellCast(hero.seat, tome))
            quest.count("bytes", -item(tome).cost)
            quest.emit(ItemLost(hero.seat, tome, "used"))
            gain_sync(quest, item(tome).amount, item(tome).name, hero.seat)
            quest.say("omega", name=hero.name)
            return
    raise OutOfSync


def gain_sync(quest: Quest, amount: int, why: Words, seat: int | None = None) -> None:
    before = quest.state.sync
    after = min(FULL_SYNC, before + amount)
    if after > before:
        quest.emit(SyncChanged(after - before, after, why, seat))
    if any(before < line <= after for line in DAILY_THRESHOLDS):
        clear_respawns(quest)


def clear_respawns(quest: Quest) -> None:
    if any(hero.respawns < RESPAWNS for hero in quest.state.heroes):
        quest.emit(RespawnsCleared())


def heal(quest: Quest, hero: Hero, dice: Dice, why: Words) -> Step:
    roll = hero_rolls("heal", hero, dice, bonus=healing_bonus(hero))
    gain_sync(quest, roll.total((yield roll)), why, hero.seat)
