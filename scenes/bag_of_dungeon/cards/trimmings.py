"""Small things that large and small cards both show."""

from pygame import Rect

from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.state import LIVES
from scenes import theme
from scenes.bag_of_dungeon import dice_marks
from scenes.bag_of_dungeon.cards.faces import HeroFace
from scenes.bag_of_dungeon.explaining import item_tip
from scenes.bag_of_dungeon.wording import words
from scenes.theme import CAPTION, HEADING, INK, WHITE, Metrics, Style
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_left
from scenes.widgets.papers import tag

COMBAT, BLOCK, AP, POINTS = "crawl/icon-attack", "props/shield", "bag/icon-ap", "props/icon-star"
SMALLEST_ITEM = 24
PACK_TINT = "#d3eeea"
NUMBER = HEADING.sized(22)
_STATE_FILLS = {"out": theme.PLUM, "escaped": theme.GREEN, "helping": theme.GREEN}


def split_card(m: Metrics, area: Rect) -> tuple[Rect, Rect]:
    """Give the card and the row of tabs under it."""
    card = area.copy()
    return card, inset(take_bottom(card, m.roomy(28)), m.px(12), 0).move(0, -1)


def life_places(area: Rect) -> list[Rect]:
    return [centered(cell, min(cell.size)) for cell in columns(area, LIVES)]


def draw_lives(frame: Frame, area: Rect, lives: int) -> None:
    for index, place in enumerate(life_places(area)):
        frame.art("bag/icon-life", place, is_gray=index >= lives)
        if index >= lives:
            frame.art("props/icon-cross", centered(place, place.width * 0.85))
    frame.explain(area, words("cards.tip.lives", n=lives))


def badge_places(area: Rect, count: int) -> list[Rect]:
    """Line badges up against the right edge."""
    side = min(area.height, area.width // max(1, count))
    first = Rect(0, 0, side, side).move_to(midright=area.midright)
    return [first.move(-index * side, 0) for index in range(count)]


def draw_badges(frame: Frame, area: Rect, hero: HeroFace) -> None:
    for badge, place in zip(hero.badges, badge_places(area, len(hero.badges)), strict=True):
        frame.art(badge.icon, place, tip=badge.tip)


def draw_number(
    frame: Frame, area: Rect, icon: str, text: str, tip: str, style: Style = NUMBER
) -> None:
    """Write a number after its icon, which gives way where there is no room for both."""
    m, room = frame.m, area.copy()
    least = frame.width_of(text, style.sized(1)) + 3
    side = min(round(area.height * 0.85), m.roomy(26), area.width - least)
    if side >= 10:
        frame.art(icon, centered(take_left(room, side, 3), side))
    frame.line(text, room, style)
    frame.explain(area, tip)


def draw_combat(frame: Frame, area: Rect, hero: HeroFace, style: Style = NUMBER) -> None:
    """Show the hero's dice after a sword, which gives way where there is no room for both."""
    room, side = area.copy(), min(round(area.height * 0.85), frame.m.roomy(26))
    if area.width >= side + dice_marks.width_of(frame, hero.combat, style):
        frame.art(COMBAT, centered(take_left(room, side, 3), side))
    dice_marks.draw_throw(frame, room, hero.combat, style)
    frame.explain(area, hero.tips.combat)


def draw_belongings(frame: Frame, area: Rect, items: tuple[str, ...], fresh: int) -> None:
    """Show as many as fit at a size that can be made out, and count the rest."""
    frame.panel(area, theme.INSET, radius=9)
    room = inset(area, 3, 1)
    fitting = max(2, room.width // min(room.height, max(SMALLEST_ITEM, frame.m.px(30))))
    shown = len(items) if len(items) <= fitting else fitting - 1
    pitch = min(round(room.height * 1.08), room.width // max(1, min(len(items), fitting)))
    for index, item_id in enumerate(items[:shown]):
        is_fresh, place = index >= len(items) - fresh, take_left(room, pitch)
        tip = item_tip(item_id, "fresh" if is_fresh else "item")
        frame.art(item(item_id).art, centered(place, min(place.size)), is_gray=is_fresh, tip=tip)
    if rest := [item(it).name for it in items[shown:]]:
        frame.line(words("cards.more", n=len(rest)), room, HEADING.sized(18), "center")
        frame.explain(room, ", ".join(rest))


def draw_state(frame: Frame, card: Rect, at: tuple[int, int], state: str) -> None:
    if state:
        fill, style = _STATE_FILLS.get(state, theme.PLUM), CAPTION.colored(WHITE).sized(14)
        within = card.inflate(frame.m.px(12), card.height)
        tag(frame, words(f"cards.state.{state}"), at, fill=fill, style=style, within=within)


def draw_pip(frame: Frame, slot: Rect, text: str, fill: str = INK) -> None:
    """Pin a bonus or a count on a slot's corner."""
    m, style = frame.m, HEADING.sized(15).colored(WHITE)
    height = m.font(15) + m.px(7)
    pip = Rect(0, 0, max(height, frame.width_of(text, style) + m.px(12)), height)
    pip.midright = slot.right + m.px(2), slot.top + m.px(2)
    frame.panel(pip, fill, radius=9)
    frame.line(text, pip, style, "center")


def draw_gap(frame: Frame, area: Rect, radius: float = 10, color: str = "#b3a5a0") -> None:
    """Outline, in dashes, where something could be."""
    (width, height), line = area.size, max(1.5, 2 * frame.m.scale)
    box = line, line, width - 2 * line, height - 2 * line
    corner = min(frame.m.px(radius), height / 2 - line)
    dashes = shapes.dashed_box(box, corner, 2 * line, 2.5 * line)
    body = (
        f'<rect x="{line}" y="{line}" width="{box[2]}" height="{box[3]}" rx="{corner}" '
        f'fill="{WHITE}" fill-opacity="0.5"/><path d="{dashes}" {shapes.paint("", color, line)}/>'
    )
    frame.put(shapes.shape(body, area.size), area.topleft)
