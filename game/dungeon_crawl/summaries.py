"""The table as data for the JSON protocol, and as lines for text play."""

from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from game.dungeon_crawl.board import DARK
from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.map_reading import FURNITURE, STAIRS, TRAP
from game.dungeon_crawl.state import CrawlState, Hero
from game.engine.requests import Cell
from game.engine.words import Texts

FLOOR, SPENT_TRAP = ".", "_"
_WITHOUT_LETTERS = str.maketrans(ascii_lowercase + ascii_uppercase, FLOOR * 26 + FURNITURE * 26)
_HERO_KEYS = ("id", "name", "health", "full_health", "at", "spells", "rages")
_MONSTER_KEYS = ("id", "kind", "name", "health", "full_health", "at")


def summary(view: CrawlState) -> dict[str, Any]:
    return {
        "heroes": [
            {key: getattr(hero, key) for key in _HERO_KEYS}
            | {"life_potion": hero.has_life_potion, "frightened": hero.is_frightened}
            for hero in view.heroes
        ],
        "monsters": [{key: getattr(it, key) for key in _MONSTER_KEYS} for it in view.monsters],
        "potions": view.potions,
        "gold": view.gold,
        "round": view.round,
        "turn": view.turn,
        "steps_left": view.steps_left,
        "acted": view.has_acted,
        "traps": [{"at": trap.at, "status": trap.status} for trap in view.traps],
        "map": ["".join(row) for row in _scenery(view)],
    }


def status(view: CrawlState, texts: Texts) -> list[str]:
    """Give one entry for each thing on the table. Text play repeats only those that change."""
    if not view.rooms:
        return []
    lines = [_map(view), texts("status.key")]
    lines += [_hero_line(hero, texts) for hero in view.heroes]
    for it in view.monsters:
        numbers = {"health": it.health, "attack": it.attack, "defense": it.defense}
        place = {"x": it.at[0], "y": it.at[1]}
        lines.append(texts("status.monster", name=it.name, sign=it.name[:1], **place, **numbers))
    return [*lines, texts("status.supplies", potions=view.potions, gold=view.gold)]


def _scenery(view: CrawlState) -> list[list[str]]:
    rows = [list(row.translate(_WITHOUT_LETTERS)) for row in view.rows]
    _mark(rows, view.stairs, STAIRS)
    for trap in view.traps:
        _mark(rows, trap.at, SPENT_TRAP if trap.is_spent else TRAP)
    return rows


def _mark(rows: list[list[str]], cell: Cell | None, sign: str) -> None:
    if cell is not None:
        rows[cell[1]][cell[0]] = sign


def _map(view: CrawlState) -> str:
    """Draw the revealed part of the board, with X along the top and Y down the side."""
    rows = _scenery(view)
    for monster in view.monsters:
        _mark(rows, monster.at, monster.name[:1])
    for hero in view.heroes:
        _mark(rows, hero.at, str(hero.seat + 1))
    return _numbered(tuple(map(tuple, rows)))


@lru_cache(1)  # most requests leave the board as it was
def _numbered(rows: tuple[tuple[str, ...], ...]) -> str:
    xs = [x for x, column in enumerate(zip(*rows, strict=True)) if set(column) != {DARK}]
    lines = [("", [str(x // 10 or DARK) for x in xs])] if xs[-1] >= 10 else []
    lines.append(("", [str(x % 10) for x in xs]))
    lines += [(str(y), [row[x] for x in xs]) for y, row in enumerate(rows) if set(row) != {DARK}]
    return "\n".join(f"{label:>2}  {' '.join(signs)}".rstrip() for label, signs in lines)


def _hero_line(hero: Hero, texts: Texts) -> str:
    if hero.at is None:
        return texts("status.fallen", number=hero.seat + 1, name=hero.name)
    card = cast().heroes[hero.id]
    details = (
        texts("status.health", health=hero.health, full=hero.full_health),
        texts("status.spells", n=hero.spells) if card.spells else "",
        texts("status.rages", n=hero.rages) if card.rages else "",
        texts("status.life-potion") if hero.has_life_potion else "",
        texts("status.frightened") if hero.is_frightened else "",
    )
    place = {"number": hero.seat + 1, "x": hero.at[0], "y": hero.at[1]}
    return texts("status.hero", name=hero.name, details=", ".join(filter(None, details)), **place)
