"""Fit a page's choices into an area as illustrated cards, and draw one."""

from typing import NamedTuple

from pygame import Rect

from game.dot_dungeon.dice import Dice, spell_dice
from game.engine.words import percent
from scenes import theme
from scenes.dot_dungeon.wording import words
from scenes.packs_in_use import has_packs
from scenes.theme import HEADING, INK, LABEL, NOTE, QUIET, WHITE, Metrics, Style
from scenes.widgets import pictures
from scenes.widgets.buttons import key_cap
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom, take_left, take_top
from scenes.widgets.meters import chance_meter
from scenes.widgets.text import Align, text_width, wrapped_height

GAP = 10
_LARGEST = {True: (215, 290), False: (400, 150)}  # by whether a card is upright
_ZOOMS = (1.0, 0.88, 0.76, 0.64, 0.5)
_LABEL, _NOTE, _ODDS = HEADING.sized(23), NOTE.sized(17), LABEL.sized(17)
_GOOD_PICTURE = 96


class Card(NamedTuple):
    label: str
    note: str  # or the reason that it is barred
    art: str
    number: int
    tint: str
    paper: str = WHITE
    is_barred: bool = False
    chance: float | None = None
    dice: Dice = ()  # to beat
    price: int = 0

    @property
    def has_footer(self) -> bool:
        return not self.is_barred and bool(self.chance is not None or self.dice or self.price)


class Plan(NamedTuple):
    across: int
    size: tuple[int, int]
    is_upright: bool
    zoom: float
    has_notes: bool  # without, they are tips
    text_height: int = 0  # of the wordiest card
    score: float = 0  # under 0, something doesn't fit


@cached(24)
def plan_for(m: Metrics, size: tuple[int, int], cards: tuple[Card, ...]) -> Plan:
    """Try each grid, way up and text size, and keep what shows most, and largest."""
    count, plans = len(cards), []
    for across in sorted({-(-count // down) for down in range(1, count + 1)}, reverse=True):
        for is_upright, (wide, tall) in _LARGEST.items():
            largest = m.roomy(wide), m.roomy(tall)
            cell = grid(Rect((0, 0), size), count, across, m.px(GAP), largest)[0]
            for zoom in _ZOOMS:
                for has_notes in (True, False) if zoom == _ZOOMS[-1] else (True,):
                    plan = Plan(across, cell.size, is_upright, zoom, has_notes)
                    height = max(sum(_heights(m, plan, card)) for card in cards)
                    plan = plan._replace(text_height=height)
                    plans.append(plan._replace(score=_score(m, plan, cards)))
    return max(plans, key=lambda plan: plan.score)


def _score(m: Metrics, plan: Plan, cards: tuple[Card, ...]) -> float:
    room = inset(Rect((0, 0), plan.size), m.px(7))
    width, font = _text_width(m, plan), _font(m, _LABEL, plan)
    spare = room.height - plan.text_height
    widest = max(text_width(it, _LABEL.face, font) for card in cards for it in card.label.split())
    picture = min(spare - m.px(4), width) if plan.is_upright else _side_picture(room)
    shortfall = max(0, -spare) + max(0, widest - width) + max(0, m.px(36) - picture)
    shortfall += 10 * max(0, theme.SMALLEST_TARGET - min(plan.size))
    if shortfall:
        return -shortfall
    legibility = font / m.font(_LABEL.size) * (1 if plan.has_notes else 0.1)
    return float(legibility * min(1, picture / m.px(_GOOD_PICTURE)) ** 0.6)


def _font(m: Metrics, style: Style, plan: Plan) -> int:
    return m.font(_zoomed(style, plan).size)


def _zoomed(style: Style, plan: Plan) -> Style:
    return style.sized(round(style.size * plan.zoom))


def _side_picture(room: Rect) -> int:
    return round(min(room.height, room.width * 0.3))


def _text_width(m: Metrics, plan: Plan) -> int:
    room = inset(Rect((0, 0), plan.size), m.px(7))
    return max(1, room.width - (0 if plan.is_upright else _side_picture(room) + m.px(8)))


def _heights(m: Metrics, plan: Plan, card: Card) -> tuple[int, int, int]:
    """Measure a card's label, note and footer."""
    width = _text_width(m, plan)
    label = wrapped_height(card.label, _LABEL.face, _font(m, _LABEL, plan), width)
    note = wrapped_height(card.note, _NOTE.face, _font(m, _NOTE, plan), width)
    footer = round(_font(m, _ODDS, plan) * 1.5) + m.px(6)
    return label, note * (plan.has_notes and bool(card.note)), footer * card.has_footer


def draw_card(frame: Frame, area: Rect, card: Card, plan: Plan) -> None:
    m = frame.m
    if card.is_barred:
        frame.panel(area, theme.DISABLED, theme.METAL, 12)
    else:
        frame.panel(area, card.paper, INK, 12, has_shadow=True)
    room = inset(area, m.px(7))
    label, note, footer = _heights(m, plan, card)
    height = min(room.height, label + note + footer)
    if plan.is_upright:
        text = take_bottom(room, min(room.height, plan.text_height), m.px(4))
        _draw_picture(frame, room, card)
    else:
        _draw_picture(frame, take_left(room, _side_picture(room), m.px(8)), card)
        text = centered(room, room.width, height)
    align: Align = "center" if plan.is_upright else "left"
    if footer:
        _draw_footer(frame, take_bottom(text, footer - m.px(3), m.px(3)), card, plan)
    style = _zoomed(_LABEL, plan).colored(QUIET if card.is_barred else INK)
    frame.text(card.label, take_top(text, label), style, align, may_clip=has_packs())
    if note:
        style = _zoomed(_NOTE, plan).colored(theme.RED if card.is_barred else INK)
        frame.text(card.note, text, style, align, "top", may_clip=has_packs())


def _draw_picture(frame: Frame, area: Rect, card: Card) -> None:
    m = frame.m
    if min(area.size) < m.px(24):
        return
    frame.panel(area, "#d3ccc3" if card.is_barred else card.tint, radius=8)
    inner = centered(area, area.width * 0.88, area.height * 0.86)
    if card.is_barred:
        frame.art(card.art, inner, is_gray=True)
        side = min(m.px(34), area.width // 2)
        frame.art("props/lock", Rect(0, 0, side, side).move_to(bottomright=area.bottomright))
    else:
        frame.piece(pictures.cut_picture(card.art, inner.size), inner.center)
    draw_number(frame, area.move(-m.px(3), -m.px(3)).topleft, card.number)


def draw_number(frame: Frame, corner: tuple[int, int], number: int) -> None:
    if 0 < number <= 9:
        side = max(18, frame.m.roomy(23))
        key_cap(frame, Rect(corner, (side, side)), str(number))


def _draw_footer(frame: Frame, area: Rect, card: Card, plan: Plan) -> None:
    gap, style, side = frame.m.px(4), _zoomed(_ODDS, plan), area.height
    count = words("book.times", n=len(card.dice)) if len(card.dice) > 1 else ""
    price = str(card.price or "")
    count_width, price_width = (
        frame.width_of(it, style) + gap if it else 0 for it in (count, price)
    )
    dice_width = count_width + side + gap if card.dice else 0
    if card.chance is not None:
        if area.width - dice_width < frame.width_of("99%", style) + gap:
            dice_width = 0  # the note names them too
    elif plan.is_upright:
        area = centered(area, dice_width + (side + price_width if price else 0), side)
    if price:
        frame.art("dot/byte", take_left(area, side), tip=words("book.tip.price", n=card.price))
        frame.name(price, take_left(area, price_width), style, "center")
    if dice_width:
        if count:
            frame.name(count, take_left(area, count_width), style, "center")
        tip = words("book.tip.beat", dice=spell_dice(card.dice))
        draw_die(frame, take_left(area, side, gap).inflate(gap, gap), card.dice[0], tip)
    if card.chance is not None:
        draw_chance(frame, inset(area, 0, 1), card.chance, style)


def draw_die(frame: Frame, area: Rect, sides: int, tip: str) -> None:
    frame.art(f"dot/die-{sides}", area, tip=tip)
    digits = centered(area, max(20, area.width * 0.46), area.height * 0.36)
    frame.name(str(sides), digits.move(0, area.height * 0.08 * (sides == 4)), theme.TITLE, "center")


def draw_chance(frame: Frame, area: Rect, chance: float, style: Style = _ODDS) -> None:
    """Fill a loading bar as far as the chance of winning."""
    chance_meter(frame, area, chance, 7)
    text = words("book.chance.long", n=percent(chance))
    if frame.width_of(text, style) + frame.m.px(8) > area.width:
        text = words("book.chance.short", n=percent(chance))
    frame.line(text, area, style, "center")
