"""The numbers that follow from the table: skills, totals, chances, attacks and the score."""

from collections.abc import Iterable, Sequence

from game.engine.requests import Cell
from game.engine.squares import neighbors
from game.sleeping_gods.cast import ability_deck, cast, weapons
from game.sleeping_gods.enemies import BANG, HEART, squares_of
from game.sleeping_gods.state import Attack, Challenge, Enemy, GodsState, Sailor
from game.sleeping_gods.traits import Skill, Status

WEAKNESS, SYNERGY = 2, 2
TRAVEL_TOTALS = (0, 4, 6, 8)  # the least for one region, two, three and four
POINTS = {"totems": 10, "places": 1, "levels": 2, "defeats": -5, "won": 20}

Odds = Sequence[float]  # the chance of drawing at least each fate, from 0


def skill_of(sailor: Sailor, skill: Skill) -> int:
    printed = sailor.member.skills
    level = printed.get(skill, 0) + (sailor.level > 0 and skill is next(iter(printed)))
    for card in sailor.equipped:
        level += ability_deck()[card].skill is skill
    return max(0, level - WEAKNESS) if Status.WEAKENED in sailor.statuses else level


def crew_skill(state: GodsState, crew: Iterable[str], skill: Skill) -> int:
    return sum([skill_of(state.crew[it], skill) for it in crew])


def eased(state: GodsState, target: int) -> int:
    """Give a target or a defense at this difficulty."""
    return target - state.is_gentle


def draw_pile(state: GodsState) -> list[int]:
    """List the ability cards left to draw, by number and so by fate."""
    away = set(state.discards)
    for player in state.players:
        away.update(player.hand)
    for sailor in state.crew.values():
        away.update(sailor.equipped)
    return [card for card in range(len(ability_deck())) if card not in away]


def fate_counts(state: GodsState) -> list[int]:
    """Count the cards that the next draw can be, by fate from 1."""
    counts, deck = [0] * len(cast().fate), ability_deck()
    for card in draw_pile(state) or state.discards:
        counts[deck[card].fate - 1] += 1
    return counts


def fate_odds(state: GodsState) -> Odds:
    counts = fate_counts(state)
    cards = sum(counts)
    return [1.0, *(sum(counts[n:]) / cards for n in range(len(counts))), 0.0]


def chance_of(odds: Odds, short_by: int) -> float:
    """Give the chance that fate alone makes up a difference."""
    return odds[min(max(short_by, 0), len(odds) - 1)]


def fate_of(challenge: Challenge) -> int:
    return 0 if challenge.card is None else ability_deck()[challenge.card].fate


def total_of(challenge: Challenge) -> int:
    return challenge.base + fate_of(challenge) + challenge.bonus


def distance_for(total: int) -> int:
    return sum([total >= least for least in TRAVEL_TOTALS])


def total_for(distance: int) -> int:
    """Give the least total that sails this far. Nothing sails past the table's end."""
    return max(1, TRAVEL_TOTALS[distance - 1]) if distance <= len(TRAVEL_TOTALS) else 99


def damage_of(sailor: Sailor, weapon: str) -> int:
    return weapons()[weapon].damage + (sailor.level > 1)


def is_popped(enemy: Enemy) -> bool:
    return not enemy.count_open(HEART)


def attack_of(enemy: Enemy) -> int:
    return enemy.dream.attack + enemy.count_open(BANG)


def block_of(attack: Attack) -> int:
    return weapons()[attack.weapon].block + attack.block


def counterattack_of(enemy: Enemy, attack: Attack) -> int:
    return 0 if attack.is_stopped else max(0, attack_of(enemy) - block_of(attack))


def coverable(enemy: Enemy, placed: Sequence[Cell] = ()) -> list[Cell]:
    """List the free squares that are beside those placed, or all of them for a first."""
    beside = {near for cell in placed for near in neighbors(cell)}
    free = (cell for cell in squares_of(enemy.kind) if cell not in enemy.covered)
    return [cell for cell in free if not placed or cell in beside]


def ship_limit() -> int:
    """Give the damage that defeats the ship."""
    return sum([room.holds for room in cast().rooms.values()])


def score_counts(state: GodsState) -> dict[str, int]:
    """Count each thing that POINTS gives a score for."""
    return {
        "totems": len(state.totems),
        "places": len(state.seen),
        "levels": sum(sailor.level for sailor in state.crew.values()),
        "defeats": state.defeats,
        "won": int(state.result == "won"),
    }


def team_score(state: GodsState) -> int:
    return sum(POINTS[what] * count for what, count in score_counts(state).items())
