"""The table as the JSON protocol gives it, and as text play shows it."""

from typing import Any

from game.engine.words import Texts, Words, phrase
from game.sleeping_gods.atlas import Region, distances_from, regions_by_cell
from game.sleeping_gods.captions import listed, spell_effects
from game.sleeping_gods.cast import ability_deck, cast, every_card
from game.sleeping_gods.crew_events import card_name
from game.sleeping_gods.enemies import GAP, squares_of
from game.sleeping_gods.event_deck import events_left, turns_left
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
from game.sleeping_gods.state import Challenge, Enemy, Fight, GodsState, Sailor
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import Skill, name_of

COVERED = "x"
PORT_SIGN, MARKET_SIGN, HAZARD_SIGN = "+", "$", "~"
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
    if view.fight:
        lines += _fight_lines(view, view.fight)
    return list(map(texts.spell, lines))


def _voyage_lines(view: GodsState) -> list[Words]:
    book, rooms = storybook(), cast().rooms
    page, stores = book.pages[view.here.page].title, [(it, getattr(view, it)) for it in _STORES]
    lists: dict[str, list[Words]] = {
        "stores": [amount_of(*it) for it in stores],
        "damage": [f"{rooms[key].name} {n}" for key, n in view.damage.items() if n],
        "cards": [every_card()[it].name for it in view.cards],
        "totems": [every_card()[it].name for it in view.totems],
        "ongoing": [book.events[it].title for it in view.ongoing],
    }
    return [
        phrase("status-line.where", region=view.region, page=page, chart=_chart(view)),
        phrase("status-line.turns", n=turns_left(view)),
        phrase("status-line.ship", n=view.ship_damage, limit=ship_limit()),
        *(phrase(f"status-line.{key}", list=listed(it)) for key, it in lists.items() if it),
        *(_quest_line(view, it) for it in view.quests),
    ]


def _chart(view: GodsState) -> str:
    def mark(region: Region | None) -> str:
        if region is None:
            return ""
        signs = PORT_SIGN * region.has_port + MARKET_SIGN * region.has_market
        label = region.id + signs + HAZARD_SIGN * bool(region.hazard)
        return f"[{label}]" if region.id == view.region else f" {label}"

    cells = regions_by_cell(view.mode)
    columns, rows = (sorted(set(it)) for it in zip(*cells, strict=True))
    marks = [[mark(cells.get((x, y))) for x in columns] for y in rows]
    width = max(len(it) for row in marks for it in row) + 1
    return "\n".join("  " + "".join(it.ljust(width) for it in row) for row in marks)


def _quest_line(view: GodsState, quest_id: str) -> Words:
    quest = storybook().quests[quest_id]
    region = storybook().places[quest.to].at
    away = distances_from(view.mode, view.region).get(region, 0)
    key = "status-line.far-quest" if away else "status-line.quest"
    return phrase(key, title=quest.title, place=place_name(quest.to), region=region, n=away)


def _sailor_line(sailor: Sailor) -> Words:
    levels = {it: skill_of(sailor, it) for it in Skill}
    details: list[Words] = [
        phrase("status-line.skill", skill=name_of(it), n=n) for it, n in levels.items() if n
    ]
    details += [amount_of("fatigue", sailor.fatigue)] * bool(sailor.fatigue)
    details += [*map(name_of, sailor.statuses), *(every_card()[it].name for it in sailor.weapons)]
    health = {"health": sailor.health, "full": sailor.full_health}
    return phrase("status-line.crew", name=sailor.name, list=listed(details), **health)


def _fight_lines(view: GodsState, fight: Fight) -> list[Words]:
    lines: list[Words] = [phrase("status-line.signs")]
    kinds = [it.kind for it in fight.enemies]
    for number, enemy in enumerate(fight.enemies, 1):
        name: Words = enemy.dream.name
        if kinds.count(enemy.kind) > 1:
            name = phrase("status-line.twin", label=name, n=number)
        if not is_popped(enemy):
            lines.append(_enemy_line(view, enemy, name))
    return lines + [
        phrase("status-line.synergy", holder=view.crew[holder].name, owner=view.crew[owner].name)
        for owner, holder in fight.synergy.items()
    ]


def _enemy_line(view: GodsState, enemy: Enemy, name: Words) -> Words:
    dream = enemy.dream
    return phrase(
        "status-line.enemy-with-ability" if dream.ability else "status-line.enemy",
        name=name,
        defense=eased(view, dream.defense),
        attack=attack_of(enemy),
        grid="\n".join("  " + " ".join(row.replace(GAP, " ")) for row in _grid(enemy)),
        ability=spell_effects(dream.ability) if dream.ability else "",
    )
