"""The signs, in a ring round the present that each one gives."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate, pairwise

from pygame import Rect, Vector2

from game.dot_dungeon.cast import cast, item
from game.engine.options import target_in
from game.engine.requests import Option
from scenes import theme
from scenes.dot_dungeon.sheets.backdrops import GOLD, dusk, oval, put_backdrop
from scenes.dot_dungeon.sheets.board import Board
from scenes.dot_dungeon.sheets.picking import Picking
from scenes.dot_dungeon.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_top
from scenes.widgets.shapes import paint

_ORBIT = 0.405, 0.385  # of the board's width and height, from its middle
_MOST_PRESENTS = 3


class Orrery(Board):
    has_caption = False

    def compose(self, frame: Frame, area: Rect, picking: Picking) -> None:
        put_backdrop(frame, area, _brass_rings)
        attended, offers = picking.attended(frame), picking.request.offers
        middle = centered(area, area.width * 0.5, area.height * 0.48)
        if attended:
            sign = cast().signs[target_in(attended.id)]
            is_foil = any(item(it).kind == "foil" for it in sign.items)
            note = words("sheets.sign.foil", note=sign.note) if is_foil else sign.note
            frame.still(_draw_present, middle, sign.name, note, _presents(attended))
        else:
            frame.still(_draw_sun, middle)
        side = max(frame.m.target, round(min(area.height * 0.19, area.width * 1.6 / len(offers))))
        for index, at in enumerate(_round_the_orbit(area.size, len(offers))):
            place = Rect(0, 0, side, side).move_to(center=at + area.topleft)
            _compose_sign(frame, place, picking, offers[index], theme.TINTS[index % 6])


def _presents(option: Option) -> tuple[str, ...]:
    sign = cast().signs[target_in(option.id)]
    return (*(item(it).art for it in sign.items), *["dot/byte"] * sign.bytes)[:_MOST_PRESENTS]


def _compose_sign(frame: Frame, area: Rect, picking: Picking, option: Option, tint: str) -> None:
    place = picking.offer(frame, option, area, is_round=True)
    is_attended = option == picking.attended(frame)
    frame.panel(place, GOLD, theme.INK, 999, has_shadow=True)
    frame.panel(inset(place, frame.m.px(7)), theme.WHITE if is_attended else tint, radius=999)
    frame.art(option.art, centered(place, place.width * (0.92 if is_attended else 0.74)))
    picking.explain(frame, option, area)
    picking.mark(frame, option, place, 999)
    for art in _presents(option)[:1]:
        corner = inset(place, place.width // 7).bottomleft
        frame.sticker(art, centered(place, place.width * 0.42).move_to(center=corner))
    if frame.focus:
        picking.show_key(frame, option, place.topleft)
    takers = [hero for hero in picking.view.heroes if hero.sign == target_in(option.id)]
    picking.show_takers(frame, takers, inset(place, place.width // 9).bottomright)


def _brass_rings(width: int, height: int) -> str:
    orbit, line = (width / 2, height / 2, width * _ORBIT[0], height * _ORBIT[1]), height / 60
    ring = oval(*orbit, paint("", theme.INK, line * 1.6)) + oval(*orbit, paint("", GOLD, line))
    return dusk(width, height) + ring


@lru_cache(4)
def _round_the_orbit(size: tuple[int, int], count: int) -> list[Vector2]:
    """Space points evenly along the ellipse, clockwise from its top."""
    middle, reach = Vector2(size) / 2, Vector2(size).elementwise() * Vector2(_ORBIT)
    points = [middle + Vector2(0, -1).rotate(turn).elementwise() * reach for turn in range(361)]
    lengths = list(accumulate(a.distance_to(b) for a, b in pairwise(points)))
    return [points[bisect(lengths, lengths[-1] * index / count)] for index in range(count)]


def _draw_sun(frame: Frame, area: Rect) -> None:
    style = theme.HEADING.sized(24).colored(theme.WHITE)
    frame.text(words("sheets.sign.peek"), take_bottom(area, area.height * 0.3), style, "center")
    frame.sticker("dot/type-solar", centered(area, area.height * 0.95))


def _draw_present(frame: Frame, area: Rect, name: str, note: str, arts: tuple[str, ...]) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, theme.INK, 40, has_shadow=True)
    room = inset(area, m.px(18), m.px(10))
    frame.line(name, take_top(room, room.height * 0.18), theme.TITLE.sized(34), "center")
    frame.text(note, take_bottom(room, max(48, room.height * 0.38)), theme.STORY, "center")
    side = min(room.height, room.width // _MOST_PRESENTS + m.px(20))
    for index, art in enumerate(arts):
        frame.art(art, centered(room, side).move((index - (len(arts) - 1) / 2) * side * 0.75, 0))
