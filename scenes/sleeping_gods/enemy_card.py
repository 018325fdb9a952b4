"""Draw an enemy's card, and say where its squares are."""

from typing import NamedTuple

from pygame import Rect

from game.engine.requests import Cell
from game.sleeping_gods.enemies import BLANK, SQUARE_NAMES, dreams, squares_of
from game.sleeping_gods.state import Fight
from game.sleeping_gods.wording import texts
from scenes import theme
from scenes.sleeping_gods.marks import icon_and_number
from scenes.sleeping_gods.part import DUSK, NIGHT, PALE_DUSK
from scenes.sleeping_gods.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, rows, take_bottom, take_left, take_top


class EnemyFacts(NamedTuple):
    kind: str
    name: str
    covered: tuple[Cell, ...]
    defense: int
    attack: int
    ability: str
    is_popped: bool


class CardLayout(NamedTuple):
    name: Rect
    picture: Rect
    numbers: Rect
    ability: Rect
    squares: dict[Cell, Rect]
    key: Rect  # to the signs, where there is room for one


def layout_of(m: theme.Metrics, area: Rect, kind: str) -> CardLayout:
    """A wide card has its grid beside its picture, and a tall one has it below."""
    dream, room = dreams()[kind], inset(area, m.px(10), m.px(8))
    name = take_top(room, m.roomy(32), m.px(2))
    ability = take_bottom(room, m.roomy(26) if dream.ability else 0, m.px(2))
    across, down = len(dream.grid[0]), len(dream.grid)
    if area.width > area.height * 0.9:
        picture = take_left(
            room,
            min(room.width * 0.4, room.width - across * theme.SMALLEST_TARGET - m.px(8)),
            m.px(8),
        )
        numbers = take_bottom(picture, m.roomy(40), m.px(4))
    else:
        picture = take_top(room, room.height * 0.42, m.px(4))
        numbers = take_top(room, m.roomy(36), m.px(4))
    side = min(room.width // across, room.height // down, m.px(96))
    wanted = key_height(m, kind)
    has_key = room.width > m.roomy(300) and room.height - side * down > wanted
    key = take_bottom(room, wanted * has_key)
    corner = centered(room, side * across, side * down)
    squares = {
        (x, y): Rect(corner.left + x * side, corner.top + y * side, side, side)
        for x, y in squares_of(kind)
    }
    return CardLayout(name, picture, numbers, ability, squares, key)


def _signs(kind: str) -> list[str]:
    return [it for it in SQUARE_NAMES if it != BLANK and it in squares_of(kind).values()]


def key_height(m: theme.Metrics, kind: str) -> int:
    return len(_signs(kind)) * m.roomy(42)


def _about_square(sign: str) -> str:
    return texts()(f"square.{SQUARE_NAMES[sign]}.note")


def enemy_name(fight: Fight, index: int) -> str:
    """Number those that are alike."""
    kinds, name = [it.kind for it in fight.enemies], fight.enemies[index].dream.name
    nth = kinds[: index + 1].count(kinds[index])
    return words("fight.twin", name=name, n=nth) if kinds.count(kinds[index]) > 1 else name


def draw_key(frame: Frame, area: Rect, kind: str) -> None:
    names = [SQUARE_NAMES[it] for it in _signs(kind)]
    for name, row in zip(names, rows(area, len(names)), strict=True):
        frame.art(f"gods/square-{name}", centered(take_left(row, row.height), row.height * 0.7))
        frame.text(texts()(f"square.{name}.note"), row, theme.ASIDE, may_clip=True)


def draw_enemy(frame: Frame, area: Rect, facts: EnemyFacts) -> None:
    m, dream, at = frame.m, dreams()[facts.kind], layout_of(frame.m, area, facts.kind)
    fill, edge = (theme.DISABLED, theme.METAL) if facts.is_popped else (theme.WHITE, theme.INK)
    frame.panel(area, fill, edge, 14, has_shadow=not facts.is_popped)
    frame.name(facts.name, at.name, theme.HEADING.sized(25).colored(NIGHT), "center")
    frame.panel(at.picture, DUSK, radius=10)
    frame.sticker("gods/pop" if facts.is_popped else dream.art, inset(at.picture, m.px(6)))
    numbers = (
        ("gods/accuracy", "defense", facts.defense),
        ("gods/square-bang", "attack", facts.attack),
    )
    for (icon, stat, number), chip in zip(numbers, columns(at.numbers, 2, m.px(4)), strict=True):
        frame.panel(chip, theme.INSET, radius=8)
        icon_and_number(
            frame, inset(chip, 2), icon, str(number), 26, words(f"fight.{stat}", n=number)
        )
    if facts.ability:
        row = at.ability.copy()
        style = theme.LABEL.sized(17)
        row = centered(
            row, min(row.width, row.height + frame.width_of(facts.ability, style) + 6), row.height
        )
        frame.art("gods/square-ability", take_left(row, row.height, 2))
        frame.name(facts.ability, row, style)
        frame.explain(at.ability, words("fight.ability", does=facts.ability))
    if at.key:
        draw_key(frame, at.key, facts.kind)
    for cell, place in at.squares.items():
        sign, is_covered = squares_of(facts.kind)[cell], cell in facts.covered
        frame.panel(inset(place, 1), PALE_DUSK, NIGHT, 8, 2)
        if sign != BLANK:
            frame.art(
                f"gods/square-{SQUARE_NAMES[sign]}",
                centered(place, place.width * 0.72),
                is_gray=is_covered,
            )
        if is_covered:
            frame.art("gods/square-cover", centered(place, place.width * 0.9))
        frame.explain(place, words("fight.covered") if is_covered else _about_square(sign))
