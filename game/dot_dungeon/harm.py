"""Hits, and the ways out of them; statuses, and the Tilt rolls that shake them off."""

from game.dot_dungeon.cast import Use, item
from game.dot_dungeon.fight_events import Shrugged
from game.dot_dungeon.hero_events import ItemLost, Respawned, StatusEnded, StatusGained, TokenSet
from game.dot_dungeon.numbers import damage_reduction, has_aspect, shame_of
from game.dot_dungeon.quest import Quest, at_least, choose, hero_rolls
from game.dot_dungeon.state import Hero
from game.dot_dungeon.sync import lose_sync
from game.dot_dungeon.traits import Stat, icon_of, name_of
from game.engine.options import seat_in, target_in
from game.engine.requests import Asking, Option, Step
from game.engine.words import Phrase, Words, phrase

TILT_TARGET = 4
TANK_DIE = 6
TRIPPED_EXTRA = 2
HELPLESS = ("paralyzed", "sleeping")
ONLY_TILT = ("charmed", *HELPLESS)


def take_hit(
    quest: Quest, hero: Hero, amount: int, why: Words, *, is_lost_contest: bool = False
) -> Step:
    """Take damage, unless something stops it. Only a lost contest allows a respawn."""
    if is_lost_contest and "poisoned" in hero.statuses and hero.respawns:
        quest.remark("poisoned-out", name=hero.name)
        yield from force_respawn(quest, hero)
        return
    amount = _after_statuses_and_armor(quest, hero, amount)
    if "sleeping" in hero.statuses:
        quest.emit(StatusEnded(hero.seat, "sleeping"))
    while amount and (ways := _ways_out(quest, hero, is_lost_contest)):
        take = Option("take", phrase("hit.take", n=amount), art="dot/sync", price=amount)
        answer = yield choose("hit", hero, [take, *ways], n=amount)
        if answer == "take":
            break
        amount -= yield from _get_out(quest, hero, answer, amount)
    lose_sync(quest, amount, why, hero.seat)


def _after_statuses_and_armor(quest: Quest, hero: Hero, amount: int) -> int:
    if statuses := hero.statuses:
        amount *= 2 if any(status in statuses for status in HELPLESS) else 1
        amount += TRIPPED_EXTRA * ("tripped" in statuses)
    if quest.state.fight and (stopped := min(amount, damage_reduction(hero))):
        quest.emit(Shrugged(hero.seat, stopped, "defense"))
        return amount - stopped
    return amount


def may_only_tilt(hero: Hero) -> bool:
    return any(status in ONLY_TILT for status in hero.statuses)


def _ways_out(quest: Quest, hero: Hero, is_lost_contest: bool) -> list[Option]:
    ways = []
    for tank in quest.state.present if quest.state.fight else ():
        if tank.role == "tank" and "blocked" not in tank.tokens and not may_only_tilt(tank):
            label, art = phrase("hit.block", name=tank.name), icon_of("role", "tank")
            ways.append(Option(f"block:{tank.seat}", label, Phrase("hit.block-note"), art))
    if helmet := hero.holding(Use.HELMET):
        ways.append(_item_option(helmet))
    if is_lost_contest and (foil := hero.holding(Use.REVIVE)):
        ways.append(_item_option(foil))
    if is_lost_contest and hero.respawns:
        note = phrase("hit.sit-out" if quest.state.fight else "hit.mark", n=hero.respawns)
        ways.append(Option("respawn", Phrase("hit.respawn"), note, "dot/respawn"))
    return ways


def _item_option(item_id: str) -> Option:
    return Option(f"use:{item_id}", item(item_id).name, item(item_id).note, item(item_id).art)


def _get_out(quest: Quest, hero: Hero, answer: str, amount: int) -> Asking[int]:
    """Give how much is stopped."""
    if answer == "respawn":
        respawn(quest, hero)
        return amount
    if answer.startswith("block"):
        tank = quest.state.heroes[seat_in(answer)]
        quest.emit(TokenSet(tank.seat, "blocked"))
        (face,) = yield hero_rolls("block", tank, (TANK_DIE,))
        quest.emit(Shrugged(tank.seat, stopped := min(amount, int(face)), "tank"))
        return stopped
    is_foil = item(used := target_in(answer)).use is Use.REVIVE
    quest.emit(ItemLost(hero.seat, used, "used"))
    quest.emit(Shrugged(hero.seat, amount, "foil" if is_foil else "helmet"))
    if is_foil:
        cure(quest, hero)
    return amount


def respawn(quest: Quest, hero: Hero) -> None:
    quest.emit(Respawned(hero.seat, hero.respawns - 1))
    if quest.state.fight:
        shame(quest, hero)
        quest.emit(TokenSet(hero.seat, "out"))
    quest.remark("respawned" if quest.state.fight else "respawned-here", name=hero.name)


def force_respawn(quest: Quest, hero: Hero) -> Step:
    """A foil can stand in even for a respawn that nobody chose."""
    if foil := hero.holding(Use.REVIVE):
        offers = [Option("respawn", Phrase("hit.respawn"), art="dot/respawn"), _item_option(foil)]
        if (yield choose("forced", hero, offers)) != "respawn":
            quest.emit(ItemLost(hero.seat, foil, "used"))
            cure(quest, hero)
            return
    respawn(quest, hero)


def shame(quest: Quest, hero: Hero) -> None:
    if has_aspect(hero, "knight") and quest.mark(shame_of(hero)):
        quest.remark("knight-shamed", name=hero.name)


def roll_tilt(hero: Hero, status: str) -> Asking[bool]:
    need = at_least(phrase("need.tilt", status=name_of("status", status)), TILT_TARGET)
    return need.is_met_by((yield hero_rolls("tilt", hero, (hero.dice[Stat.TILT],), need)))


def risk_status(quest: Quest, hero: Hero, status: str, cause: str = "") -> Step:
    if status in hero.statuses:
        return
    if (yield from roll_tilt(hero, status)):
        quest.remark("tilt.kept-cool", name=hero.name)
    else:
        quest.emit(StatusGained(hero.seat, status, cause))


def cure(quest: Quest, hero: Hero) -> None:
    for status in ailments(hero):
        quest.emit(StatusEnded(hero.seat, status))


def ailments(hero: Hero) -> list[str]:
    """Nobody wants to be cured of being invisible."""
    return [status for status in hero.statuses if status != "invisible"]
