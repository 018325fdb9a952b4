"""The table as the JSON protocol gives it, and as text play shows it."""

from typing import Any

from game.engine.words import Texts, Words, phrase
from game.sleeping_gods.captions import listed, spell_effects
from game.sleeping_gods.cast import ability_deck, cast, every_card
from game.sleeping_gods.crew_events import card_name
from game.sleeping_gods.enemies import squares_of
from game.sleeping_gods.event_deck import events_left
from game.sleeping_gods.events import amount_of, place_name
from game.sleeping_gods.numbers import (
    attack_of,
    eased,
    fate_of,
    is_popped,
    ship_limit,
    skill_of,
    team_score,
    total_of,
)
from game.sleeping_gods.state import Challenge, Enemy, GodsState, Sailor
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import Skill, name_of

COVERED = "x"
_STORES = ("coins", "materials", "xp")
_AS_THEY_ARE = (*_STORES, "region", "turn", "active", "actions", "passes", "defeats")
_LISTS = ("totems", "cards", "quests", "keywords", "seen", "ongoing", "spent")


def summary(view: GodsState) -> dict[str, Any]:
    """These keys are public: add, but never change."""
    fight = view.fight
    return {
        "crew": [_sailor_summary(view, it) for it in view.crew.values()],
        "ship_damage": view.ship_damage,
        "rooms": {room: view.damage.get(room, 0) for room in cast().rooms},
        "figure": view.figure or None,
        **{key: getattr(view, key) for key in (*_AS_THEY_ARE, *_LISTS)},
        "players": [
            {"command": it.command, "hand": list(map(_card_summary, it.hand))}
            for it in view.players
        ],
        "events_left": events_left(view),
        "paragraph": view.paragraph or None,
        "challenge": view.challenge and _challenge_summary(view.challenge),
        "round": fight and fight.round,
        "tokens": fight and fight.tokens,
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


def _sailor_summary(view: GodsState, sailor: Sailor) -> dict[str, Any]:
    return {
        "id": sailor.id,
        "name": sailor.name,
        "seat": view.seat_of(sailor),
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


def _grid(enemy: Enemy) -> list[str]:
    rows = [list(row) for row in enemy.dream.grid]
    for across, down in filter(squares_of(enemy.kind).__contains__, enemy.covered):
        rows[down][across] = COVERED
    return list(map("".join, rows))


def _enemy_summary(view: GodsState, enemy: Enemy) -> dict[str, Any]:
    return {
        "id": enemy.kind,
        "defense": eased(view, enemy.dream.defense),
        "attack": attack_of(enemy),
        "grid": _grid(enemy),
        "popped": is_popped(enemy),
    }


def status(view: GodsState, texts: Texts) -> list[str]:
    """Each line names its subject, as only the lines that change are shown again."""
    lines = [*_voyage_lines(view), *map(_sailor_line, view.crew.values())]
    for seat, player in enumerate(view.players):
        hand = listed(list(map(card_name, player.hand))) or phrase("status-line.no-cards")
        name = view.name_of(seat)
        lines.append(phrase("status-line.player", name=name, n=player.command, hand=hand))
    enemies = view.fight.enemies if view.fight else ()
    lines += [_enemy_line(view, it) for it in enemies if not is_popped(it)]
    return list(map(texts.spell, lines))


def _voyage_lines(view: GodsState) -> list[Words]:
    book, rooms = storybook(), cast().rooms
    page, stores = book.pages[view.here.page].title, [(it, getattr(view, it)) for it in _STORES]
    lists: dict[str, list[Words]] = {
        "stores": [amount_of(*it) for it in stores],
        "damage": [f"{rooms[key].name} {n}" for key, n in view.damage.items() if n],
        "cards": [every_card()[it].name for it in view.cards],
        "totems": [every_card()[it].name for it in view.totems],
        "quests": [
            phrase("status-line.quest", title=it.title, place=place_name(it.to), region=where)
            for it in map(book.quests.__getitem__, view.quests)
            for where in [book.places[it.to].at]
        ],
        "ongoing": [book.events[it].title for it in view.ongoing],
    }
    return [
        phrase("status-line.where", region=view.region, page=page),
        phrase("status-line.ship", n=view.ship_damage, limit=ship_limit()),
        *(phrase(f"status-line.{key}", list=listed(it)) for key, it in lists.items() if it),
    ]


def _sailor_line(sailor: Sailor) -> Words:
    levels = {it: skill_of(sailor, it) for it in Skill}
    details: list[Words] = [
        phrase("status-line.skill", skill=name_of(it), n=n) for it, n in levels.items() if n
    ]
    details += [amount_of("fatigue", sailor.fatigue)] * bool(sailor.fatigue)
    details += [*map(name_of, sailor.statuses), *(every_card()[it].name for it in sailor.weapons)]
    health = {"health": sailor.health, "full": sailor.full_health}
    return phrase("status-line.crew", name=sailor.name, list=listed(details), **health)


def _enemy_line(view: GodsState, enemy: Enemy) -> Words:
    dream = enemy.dream
    return phrase(
        "status-line.enemy-with-ability" if dream.ability else "status-line.enemy",
        name=dream.name,
        defense=eased(view, dream.defense),
        attack=attack_of(enemy),
        grid=" / ".join(_grid(enemy)),
        ability=spell_effects(dream.ability) if dream.ability else "",
    )
