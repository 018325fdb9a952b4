"""Checks: up to two heroes roll a skill against the page's dice, and the higher counts."""

from collections.abc import Sequence
from typing import NamedTuple

from game.dot_dungeon.contests import contest, pay_for_loss
from game.dot_dungeon.dice import Dice, Hand, spell_dice
from game.dot_dungeon.numbers import skill_hand, twice
from game.dot_dungeon.odds import chance
from game.dot_dungeon.quest import Quest, choose, hero_option
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.traits import ANY_SKILL, SKILLS, STAT_OF, Stat, icon_of, name_of, note_on
from game.engine.options import barred, seat_in, target_in
from game.engine.requests import Asking, Choose, Option
from game.engine.words import Phrase, Words, phrase

HOST = Phrase("host")
EVERY_SKILL = tuple(STAT_OF)


class Check(NamedTuple):
    skills: tuple[str, ...]  # each hero rolls their best of these
    against: Dice
    is_safe: bool = False
    rival: Words = HOST
    allows_noclip: bool = True


class Entrant(NamedTuple):
    hero: Hero
    skill: str
    hand: Hand


def strength_of(hand: Hand) -> int:
    """Twice the mean, less a little."""
    return sum(hand.dice) + len(hand.dice) + 2 * hand.bonus


def entrant(state: DotState, hero: Hero, skills: Sequence[str], *, leads: bool = True) -> Entrant:
    if len(skills) == 1:
        return Entrant(hero, skills[0], skill_hand(state, hero, skills[0], leads=leads))
    ways = [Entrant(hero, it, skill_hand(state, hero, it, leads=leads)) for it in skills]
    return max(ways, key=lambda way: strength_of(way.hand))


def ranked(state: DotState, skills: Sequence[str]) -> list[Hero]:
    return sorted(state.heroes, key=lambda it: -strength_of(entrant(state, it, skills).hand))


def team_of(state: DotState, heroes: Sequence[Hero], skills: Sequence[str]) -> list[Entrant]:
    first = entrant(state, heroes[0], skills)
    if len(heroes) == 1:
        return [first._replace(hand=twice(first.hand))]
    return [first, entrant(state, heroes[1], skills, leads=False)]


def chance_of(team: Sequence[Entrant], against: Dice) -> float:
    return chance(tuple([it.hand for it in team]), Hand(against))


def best_chance(state: DotState, skills: Sequence[str], against: Dice) -> float:
    if ANY_SKILL in skills:
        return max([it.chance or 0 for it in skill_options(state, against)])
    return chance_of(team_of(state, ranked(state, skills), skills), against)


def chance_for_all(state: DotState, skills: Sequence[str], against: Dice) -> float:
    """Give the chance that every hero wins alone."""
    together = 1.0
    for hero in state.heroes:
        ways = EVERY_SKILL if ANY_SKILL in skills else skills
        together *= chance_of([entrant(state, hero, ways, leads=not hero.seat)], against)
    return round(together, 4)


def skill_option(skill: str, odds: float | None = None, reason: Words | None = None) -> Option:
    name, note, art = name_of("skill", skill), note_on("skill", skill), icon_of("skill", skill)
    return Option(f"skill:{skill}", name, note, art, reason, chance=odds)


def skill_options(state: DotState, against: Dice, rested: Stat | None = None) -> list[Option]:
    """Offer every skill with the best team's chance. A Challenge rests the stat just used."""
    options = []
    for stat, skills in SKILLS.items():
        reason = barred("same-stat", stat=name_of("stat", stat)) if stat is rested else None
        for skill in skills:
            odds = None if reason else best_chance(state, (skill,), against)
            options.append(skill_option(skill, odds, reason))
    return options


def pick_skill(state: DotState, against: Dice, rested: Stat | None = None) -> Asking[str]:
    offers = skill_options(state, against, rested)
    return target_in((yield choose("any-skill", None, offers, dice=spell_dice(against))))


def run_check(quest: Quest, check: Check) -> Asking[bool]:
    state = quest.state
    if ANY_SKILL in check.skills:
        check = check._replace(skills=((yield from pick_skill(state, check.against)),))
    heroes = ranked(state, check.skills)
    ghosts = _ghosts(state, check)
    if len(heroes) > 2 or ghosts:
        answer = yield _ask_who(state, check, heroes, ghosts)
        leader = state.heroes[seat_in(answer)]
        if answer.startswith("noclip"):
            quest.mark(f"noclip:{leader.seat}")
            quest.say("noclip", name=leader.name)
            return True
        heroes = [leader, *(it for it in heroes if it is not leader)]
    if len(heroes) > 2:
        offers = [
            _entry(state, check, it, [heroes[0], it]) for it in state.heroes if it is not leader
        ]
        heroes = [
            leader,
            state.heroes[seat_in((yield choose("helper", None, offers, name=leader.name)))],
        ]
    return (yield from roll_check(quest, check, team_of(state, heroes, check.skills)))


def _ghosts(state: DotState, check: Check) -> list[Hero]:
    """List who could Noclip through it."""
    if not check.allows_noclip or len(check.against) > 1:
        return []
    ghosts = [hero for hero in state.heroes if "noclip" in hero.found_roles]
    return [hero for hero in ghosts if f"noclip:{hero.seat}" not in state.done_today]


def _ask_who(state: DotState, check: Check, best: list[Hero], ghosts: list[Hero]) -> Choose:
    offers = [
        _entry(state, check, hero, [hero, *(it for it in best if it is not hero)])
        for hero in state.heroes
    ]
    name, note = name_of("role", "noclip"), note_on("role", "noclip")
    art = icon_of("role", "noclip")
    offers += [Option(f"noclip:{it.seat}", name, note, art, chance=1.0) for it in ghosts]
    return choose("leader", None, offers, dice=spell_dice(check.against))


def _entry(state: DotState, check: Check, hero: Hero, team: list[Hero]) -> Option:
    way = entrant(state, hero, check.skills, leads=hero is team[0])
    dice = spell_dice(way.hand.dice, way.hand.bonus)
    note = phrase("check.rolls", skill=name_of("skill", way.skill), dice=dice)
    return hero_option(hero, note, chance_of(team_of(state, team, check.skills), check.against))


def roll_check(quest: Quest, check: Check, team: Sequence[Entrant]) -> Asking[bool]:
    what, hands = name_of("skill", team[0].skill), [(it.hero, it.hand) for it in team]
    result = yield from contest(quest, "check", what, hands, Hand(check.against), check.rival)
    if not (result.is_won or check.is_safe):
        yield from pay_for_loss(quest, team[0].hero, result)
    return result.is_won


def run_check_for_each(quest: Quest, check: Check) -> Asking[bool]:
    """Every hero rolls alone. Say whether all of them won."""
    skills, wins = EVERY_SKILL if ANY_SKILL in check.skills else check.skills, []
    for hero in quest.state.heroes:
        way = entrant(quest.state, hero, skills, leads=not hero.seat)
        wins.append((yield from roll_check(quest, check, [way])))
    return all(wins)
