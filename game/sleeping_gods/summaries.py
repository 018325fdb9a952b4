"""The table as the JSON protocol gives it."""

from typing import Any

from game.sleeping_gods.cast import ability_deck, cast
from game.sleeping_gods.enemies import squares_of
from game.sleeping_gods.numbers import (
    attack_of,
    eased,
    fate_of,
    is_popped,
    skill_of,
    team_score,
    total_of,
)
from game.sleeping_gods.state import Challenge, Enemy, GodsState, Sailor
from game.sleeping_gods.traits import Skill

COVERED = "x"
STORES = ("coins", "materials", "xp")
_AS_THEY_ARE = (*STORES, "region", "turn", "active", "passes", "defeats")
_LISTS = ("totems", "cards", "quests", "keywords", "seen", "ongoing", "spent")


def summary(view: GodsState) -> dict[str, Any]:
    """These keys are public: add, but never change."""
    fight = view.fight
    return {
        "crew": [_sailor_summary(it) for it in view.crew.values()],
        "ship_damage": view.ship_damage,
        "room_damage": {room: view.damage.get(room, 0) for room in cast().rooms},
        "figure": view.figure or None,
        **{key: getattr(view, key) for key in (*_AS_THEY_ARE, *_LISTS)},
        "players": [
            {"command": it.command, "hand": list(map(_card_summary, it.hand))}
            for it in view.players
        ],
        "actions_left": view.actions,
        "events_left": view.events_left,
        "paragraph": view.paragraph or None,
        "challenge": view.challenge and _challenge_summary(view.challenge),
        "round": fight and fight.round,
        "action_tokens": fight and fight.tokens,
        "enemies": [_enemy_summary(view, it) for it in fight.enemies] if fight else [],
        "brutal": view.is_brutal,
        "score": team_score(view),
    }


def _card_summary(card: int) -> dict[str, Any]:
    return {
        "id": card,
        "skill": ability_deck()[card].skill.value,
        "fate": ability_deck()[card].fate,
    }


def _sailor_summary(sailor: Sailor) -> dict[str, Any]:
    return {
        "id": sailor.id,
        "name": sailor.name,
        "seat": sailor.seat,
        "health": sailor.health,
        "max_health": sailor.full_health,
        "fatigue": sailor.fatigue,
        "statuses": [it.value for it in sailor.statuses],
        "skills": {it.value: skill_of(sailor, it) for it in Skill},
        "equipped": list(map(_card_summary, sailor.equipped)),
        "weapons": sailor.weapons,
        "level": sailor.level,
    }


def _challenge_summary(challenge: Challenge) -> dict[str, Any]:
    is_drawn = challenge.card is not None
    return {
        "kind": challenge.kind,
        "skill": challenge.skill and challenge.skill.value,
        "target": challenge.target or None,
        "crew": challenge.crew,
        "fate": fate_of(challenge) if is_drawn else None,
        "total": total_of(challenge) if is_drawn else None,
    }


def grid_of(enemy: Enemy) -> list[str]:
    rows = [list(row) for row in enemy.dream.grid]
    for across, down in filter(squares_of(enemy.kind).__contains__, enemy.covered):
        rows[down][across] = COVERED
    return list(map("".join, rows))


def _enemy_summary(view: GodsState, enemy: Enemy) -> dict[str, Any]:
    return {
        "id": enemy.kind,
        "defense": eased(view, enemy.dream.defense),
        "attack": attack_of(enemy),
        "grid": grid_of(enemy),
        "popped": is_popped(enemy),
    }
