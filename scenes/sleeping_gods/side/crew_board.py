"""Draw one crew member's board."""

from typing import NamedTuple

from pygame import Rect

from game.engine.looks import Look
from game.sleeping_gods.cast import every_card
from game.sleeping_gods.fights import MOST_ATTACKS
from game.sleeping_gods.state import MOST_FATIGUE, GodsState, Sailor
from game.sleeping_gods.traits import Skill, Status, icon_of
from scenes import theme
from scenes.sleeping_gods.marks import icon_and_number, team_mark
from scenes.sleeping_gods.side.board_numbers import Number, numbers_of
from scenes.sleeping_gods.wording import about_card, about_trait, words
from scenes.table.figures import face
from scenes.table.tabs import HEALTH, Tabs, draw_tabs
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_left, take_top


class Facts(NamedTuple):
    name: str
    look: Look
    seat: int
    team: str  # its name; blank with one player
    health: Tabs
    fatigue: int
    tokens: tuple[str, ...]  # in a fight
    statuses: tuple[Status, ...]
    weapons: tuple[str, ...]
    numbers: tuple[Number, ...]
    is_wanted: bool  # whether the numbers would help in the test at hand


class Layout(NamedTuple):
    card: Rect
    name: Rect
    face: Rect
    ability: Rect
    numbers: Rect
    tabs: Rect


def board_height(m: theme.Metrics) -> int:
    return _name_height(m) + _face_side(m) + _number_height(m) + _tab_height(m) + m.px(14)


def _name_height(m: theme.Metrics) -> int:
    return max(20, m.px(28))


def _face_side(m: theme.Metrics) -> int:
    return max(theme.SMALLEST_TARGET + 4, m.px(82))


def _number_height(m: theme.Metrics) -> int:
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
    return Layout(card, name, portrait, row, take_top(room, _number_height(m)), tabs)


def facts_of(
    view: GodsState, sailor: Sailor, look: Look, team: str, at_stake: list[Skill]
) -> Facts:
    numbers, fight = numbers_of(view, sailor, at_stake), view.fight
    is_fit = sailor.health > 0 and sailor.fatigue < MOST_FATIGUE
    acted, holders = (fight.acted, [*fight.synergy.values()]) if fight else ([], [])
    return Facts(
        sailor.name,
        look,
        view.seat_of(sailor),
        team,
        Tabs(HEALTH, sailor.health, sailor.full_health),
        sailor.fatigue,
        ("action",) * acted.count(sailor.id) + ("synergy",) * holders.count(sailor.id),
        tuple(sailor.statuses),
        tuple(sailor.weapons[:1]),
        numbers,
        bool(at_stake and numbers) and is_fit,
    )


def _badges(facts: Facts) -> list[tuple[str, str]]:
    """Give each one's picture and tooltip."""
    weapons = map(every_card().__getitem__, facts.weapons)
    return [
        *((f"gods/{it}", words(f"table.token.{it}", most=MOST_ATTACKS)) for it in facts.tokens),
        *((icon_of(it), about_trait(it)) for it in facts.statuses),
        *((it.art, about_card(it)) for it in weapons),
    ]


def draw_board(frame: Frame, area: Rect, facts: Facts, is_dim: bool) -> None:
    m, at = frame.m, layout_of(frame.m, area)
    is_gray, color = is_dim or not facts.health.left, theme.seat_color(facts.seat)
    draw_tabs(frame, at.tabs, (facts.health,))
    fill = theme.DISABLED if is_gray else theme.PAPER
    frame.panel(at.card, fill, theme.METAL if is_gray else theme.INK, 12, has_shadow=not is_gray)
    band = at.name.move(0, m.px(4)).inflate(0, -m.px(2))
    frame.panel(band, theme.mix(color, theme.WHITE, 0.45), radius=8)
    frame.name(facts.name, band.inflate(m.px(4), 0), theme.HEADING.sized(20), "center")
    portrait = face(facts.look, min(at.face.size), color, m.px(12))
    frame.center(pictures.grayed(portrait) if is_gray else portrait, at.face.center)
    side = max(20, m.px(32))
    tired = words("table.tired", n=facts.fatigue, most=MOST_FATIGUE)
    for index in range(facts.fatigue):
        corner = at.face.left + side * (0.3 + 0.8 * index), at.face.top + side * 0.4
        _badge(frame, Rect(0, 0, side, side).move_to(center=corner), "gods/fatigue", tired)
    badges = _badges(facts)
    pitch = min(side * 0.9, at.face.width / max(1, len(badges)))
    for index, badge in enumerate(badges):
        corner = at.face.left + side * 0.3 + pitch * index, at.face.bottom - side * 0.3
        _badge(frame, Rect(0, 0, side, side).move_to(center=corner), *badge)
    if facts.is_wanted and not is_gray:
        frame.panel(at.numbers, theme.PALE_YELLOW, radius=8)
    cells = columns(at.numbers, len(facts.numbers) or 1)
    for number, cell in zip(facts.numbers, cells, strict=False):
        icon_and_number(frame, cell, number.icon, str(number.value), tip=number.tip)
    if facts.team:
        tip = words("table.run-by", name=facts.name, team=facts.team)
        team_mark(frame, (at.card.left + m.px(6), at.card.top + 1), facts.seat, tip)


def _badge(frame: Frame, area: Rect, art: str, tip: str) -> None:
    frame.panel(area, theme.WHITE, theme.INK, 99, 1.5)
    frame.art(art, centered(area, area.width * 0.8), tip=tip)
