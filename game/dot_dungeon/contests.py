"""Contests: the higher total wins, and a tie is rolled again."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.dot_dungeon.dice import Hand
from game.dot_dungeon.events import Contested
from game.dot_dungeon.fight_events import FriendHelped
from game.dot_dungeon.harm import take_hit
from game.dot_dungeon.hero_events import BoonSet
from game.dot_dungeon.numbers import has_friend
from game.dot_dungeon.quest import Quest
from game.dot_dungeon.state import Hero
from game.engine.requests import TEAM, Asking, Roll, Step
from game.engine.words import Words, phrase


class Result(NamedTuple):
    margin: int  # ours less theirs
    was_tied: bool

    @property
    def is_won(self) -> bool:
        return self.margin > 0


def our_roll(topic: str, hero: Hero, hand: Hand, what: Words, ally: Words = "") -> Roll:
    return Roll(
        topic,
        hero.seat,
        phrase("roll.contest", name=ally or hero.name, what=what),
        hand.dice,
        is_opposed=True,
        roller=ally or None,
        bonus=hand.bonus,
        is_hosted=bool(ally),
        drops_lower=hand.drops_lower,
    )


def their_roll(hand: Hand, rival: Words, against: int | None = None) -> Roll:
    return Roll(
        "oppose",
        TEAM,
        phrase("roll.oppose", name=rival),
        hand.dice,
        roller=rival,
        bonus=hand.bonus,
        against=against,
        is_hosted=True,
        drops_lower=hand.drops_lower,
    )


def roll_off(quest: Quest, ours: Sequence[Roll], theirs: Hand, rival: Words) -> Asking[Result]:
    """The highest of our rolls counts."""
    was_tied, seat = False, ours[0].seat
    assert seat is not None
    rolls = [their_roll(theirs, rival, against=0)]
    for roll in reversed(ours):
        rolls.insert(0, replace(roll, followers=tuple(rolls)))
    while True:
        totals = []
        for roll in rolls[:-1]:
            totals.append(roll.total((yield roll)))
        answering = their_roll(theirs, rival, max(totals))
        margin = max(totals) - answering.total((yield answering))
        quest.emit(Contested(seat, margin, was_tied))
        if margin:
            return Result(margin, was_tied)
        was_tied = True
        quest.remark("tie")


def contest(
    quest: Quest,
    topic: str,
    what: Words,
    team: Sequence[tuple[Hero, Hand]],
    theirs: Hand,
    rival: Words,
) -> Asking[Result]:
    """Roll for heroes, whose boons are then spent."""
    ours = [our_roll(topic, hero, hand, what) for hero, hand in team]
    result = yield from roll_off(quest, ours, theirs, rival)
    for hero, _ in team:
        if hero.boon:
            quest.emit(BoonSet(hero.seat, 0))
    if quest.state.fight and has_friend(quest.state):
        quest.emit(FriendHelped())
    return result


def pay_for_loss(
    quest: Quest, hero: Hero, result: Result, *, is_attack: bool = False, most: int = 999
) -> Step:
    """The loser takes the margin, which a fumble doubles."""
    is_fumble = (is_attack and result.was_tied) or "confused" in hero.statuses
    if is_fumble:
        quest.remark("fumble", name=hero.name)
    damage = min(most, -result.margin * (2 if is_fumble else 1))
    why = phrase("why.fumbled" if is_fumble else "why.lost", name=hero.name, n=-result.margin)
    yield from take_hit(quest, hero, damage, why, is_lost_contest=True)
