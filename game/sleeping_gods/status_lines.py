"""The table as text play shows it."""

from functools import lru_cache

import msgspec

from assets import content_cache
from game.engine.words import Texts, Words, phrase
from game.sleeping_gods.atlas import Region, distances_from, regions_by_cell
from game.sleeping_gods.captions import amount_of, listed, place_name, spell_effects
from game.sleeping_gods.cast import cast, every_card
from game.sleeping_gods.crew_events import card_name
from game.sleeping_gods.enemies import GAP
from game.sleeping_gods.numbers import (
    attack_of,
    eased,
    is_popped,
    ship_limit,
    skill_of,
)
from game.sleeping_gods.state import Enemy, Fight, GodsState, Sailor
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.summaries import STORES, grid_of
from game.sleeping_gods.traits import Skill, name_of

PORT_SIGN, MARKET_SIGN, HAZARD_SIGN = "+", "$", "~"


def status(view: GodsState, texts: Texts) -> list[str]:
    """Each line names its subject, as only the lines that change are shown again."""
    crew = [_spelled_sailor(msgspec.json.encode(it), texts) for it in view.crew.values()]
    lines = [*_voyage_lines(view), *crew]
    for seat, player in enumerate(view.players):
        hand = listed(list(map(card_name, player.hand))) or phrase("status-line.no-cards")
        name = view.name_of(seat)
        lines.append(phrase("status-line.player", name=name, n=player.command, hand=hand))
    if view.fight:
        lines += _fight_lines(view, view.fight)
    return list(map(texts.spell, lines))


def _voyage_lines(view: GodsState) -> list[Words]:
    book, rooms = storybook(), cast().rooms
    page, stores = book.pages[view.here.page].title, [(it, getattr(view, it)) for it in STORES]
    lists: dict[str, list[Words]] = {
        "stores": [amount_of(*it) for it in stores],
        "damage": [f"{rooms[key].name} {n}" for key, n in view.damage.items() if n],
        "cards": [every_card()[it].name for it in view.cards],
        "totems": [every_card()[it].name for it in view.totems],
        "ongoing": [book.events[it].title for it in view.ongoing],
    }
    return [
        phrase(
            "status-line.where", region=view.region, page=page, chart=_chart(view.mode, view.region)
        ),
        phrase("status-line.turns", n=view.turns_left),
        phrase("status-line.ship", n=view.ship_damage, limit=ship_limit()),
        *(phrase(f"status-line.{key}", list=listed(it)) for key, it in lists.items() if it),
        *(_quest_line(view, it) for it in view.quests),
    ]


@content_cache
def _chart(mode: str, here: str) -> str:
    def mark(region: Region | None) -> str:
        if region is None:
            return ""
        signs = PORT_SIGN * region.has_port + MARKET_SIGN * region.has_market
        label = region.id + signs + HAZARD_SIGN * bool(region.hazard)
        return f"[{label}]" if region.id == here else f" {label}"

    cells = regions_by_cell(mode)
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


@lru_cache(64)
def _spelled_sailor(encoded: bytes, texts: Texts) -> str:
    """Most of the crew are just as they were at the last question."""
    return texts.spell(_sailor_line(msgspec.json.decode(encoded, type=Sailor)))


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
        grid="\n".join("  " + " ".join(row.replace(GAP, " ")) for row in grid_of(enemy)),
        ability=spell_effects(dream.ability) if dream.ability else "",
    )
