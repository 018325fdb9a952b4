"""Draw one crew member's board."""

from typing import NamedTuple

from pygame import Rect

from game.engine.looks import Look
from game.sleeping_gods.captions import power_icon
from game.sleeping_gods.cast import Power, every_card
from game.sleeping_gods.numbers import skill_of
from game.sleeping_gods.state import Sailor
from game.sleeping_gods.traits import Skill, icon_of
from scenes import theme
from scenes.table.figures import face
from scenes.table.tabs import HEALTH, Tabs, draw_tabs
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_left, take_top

MOST_SKILLS = 3  # on a board; the sheet has them all


class Facts(NamedTuple):
    name: str
    look: Look
    color: str
    health: Tabs
    fatigue: int
    badges: tuple[str, ...]  # statuses, a weapon, and tokens in a fight
    skills: tuple[tuple[str, int], ...]


class Layout(NamedTuple):
    card: Rect
    name: Rect
    face: Rect
    ability: Rect
    skills: Rect
    tabs: Rect


def board_height(m: theme.Metrics) -> int:
    return _name_height(m) + _face_side(m) + _skill_height(m) + _tab_height(m) + m.px(14)


def _name_height(m: theme.Metrics) -> int:
    return max(20, m.px(28))


def _face_side(m: theme.Metrics) -> int:
    return max(theme.SMALLEST_TARGET + 4, m.px(82))


def _skill_height(m: theme.Metrics) -> int:
    return max(20, m.px(30))


def _tab_height(m: theme.Metrics) -> int:
    return max(16, m.px(26))


def layout_of(m: theme.Metrics, area: Rect) -> Layout:
    card = area.copy()
    tabs = inset(take_bottom(card, _tab_height(m)), m.px(5), 0)
    room = inset(card, m.px(5), 0)
    name = take_top(room, _name_height(m) + m.px(2), m.px(4))
    row = take_top(room, _face_side(m), m.px(2))
    portrait = take_left(row, min(row.height, row.width - theme.SMALLEST_TARGET - 2), 2)
    return Layout(card, name, portrait, row, take_top(room, _skill_height(m)), tabs)


def facts_of(
    sailor: Sailor, look: Look, color: str, tested: Skill | None, tokens: tuple[str, ...]
) -> Facts:
    """In a challenge, a board shows only the skill that counts."""
    levels = [(it, skill_of(sailor, it)) for it in ([tested] if tested else Skill)]
    best = sorted((it for it in levels if it[1] or tested), key=lambda it: -it[1])[:MOST_SKILLS]
    weapon = (every_card()[it].art for it in sailor.weapons[:1])
    badges = (*tokens, *map(icon_of, sailor.statuses), *weapon)
    health = Tabs(HEALTH, sailor.health, sailor.full_health)
    skills = tuple((icon_of(it), level) for it, level in best)
    return Facts(sailor.name, look, color, health, sailor.fatigue, badges, skills)


def draw_board(frame: Frame, area: Rect, facts: Facts, is_dim: bool) -> None:
    m, at = frame.m, layout_of(frame.m, area)
    is_gray = is_dim or not facts.health.left
    draw_tabs(frame, at.tabs, (facts.health,))
    fill = theme.DISABLED if is_gray else theme.PAPER
    frame.panel(at.card, fill, theme.METAL if is_gray else theme.INK, 12, has_shadow=not is_gray)
    band = at.name.move(0, m.px(4)).inflate(0, -m.px(2))
    frame.panel(band, theme.mix(facts.color, theme.WHITE, 0.45), radius=8)
    frame.name(facts.name, band.inflate(m.px(4), 0), theme.HEADING.sized(20), "center")
    portrait = face(facts.look, min(at.face.size), facts.color, m.px(12))
    frame.center(pictures.grayed(portrait) if is_gray else portrait, at.face.center)
    side = max(20, m.px(32))
    for index in range(facts.fatigue):
        corner = at.face.left + side * (0.3 + 0.8 * index), at.face.top + side * 0.4
        _badge(frame, "gods/fatigue", Rect(0, 0, side, side).move_to(center=corner))
    pitch = min(side * 0.9, at.face.width / max(1, len(facts.badges)))
    for index, art in enumerate(facts.badges):
        corner = at.face.left + side * 0.3 + pitch * index, at.face.bottom - side * 0.3
        _badge(frame, art, Rect(0, 0, side, side).move_to(center=corner))
    for (icon, level), cell in zip(
        facts.skills, columns(at.skills, len(facts.skills) or 1), strict=False
    ):
        icon_and_number(frame, cell, icon, str(level))


def icon_and_number(frame: Frame, area: Rect, icon: str, number: str, size: int = 22) -> None:
    style = theme.HEADING.sized(size)
    width = min(frame.width_of(number, style) + 2, area.width * 0.66)
    side = round(min(area.height * 0.95, area.width - width))
    room = centered(area, side + width + 1, area.height)
    frame.art(icon, centered(take_left(room, side, 1), side))
    frame.name(number, room, style, "center")


def _badge(frame: Frame, art: str, area: Rect) -> None:
    frame.panel(area, theme.WHITE, theme.INK, 99, 1.5)
    frame.art(art, centered(area, area.width * 0.8))


def draw_power(frame: Frame, area: Rect, art: str, power: Power, spent: int, is_live: bool) -> None:
    """Draw an ability or a card as a small tile. Command that lies on it covers it."""
    m = frame.m
    fill = theme.DISABLED if spent else theme.PALE_YELLOW if is_live else theme.INSET
    frame.panel(area, fill, theme.INK if is_live else "#d8cbb4", 10, 2)
    room = inset(area, m.px(4))
    pip = max(10, m.px(16))
    if not art:
        pips = centered(take_bottom(room, pip), pip * power.cost, pip)
        for place in columns(pips, power.cost) if not spent else ():
            frame.art("gods/command", place)
    frame.art(art or power_icon(power), centered(room, min(room.size)), is_gray=bool(spent))
    side = round(min(area.size) * 0.62)
    for index in range(spent):
        shift = (index - (spent - 1) / 2) * side * 0.4
        frame.sticker("gods/command", centered(area, side).move(shift, side * 0.15))
