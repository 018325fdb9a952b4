"""The guide's screenshot: a window on the scene, with the heroes and whoever they meet."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from assets.anchors import outline
from game.dot_dungeon.state import Hero
from scenes import theme
from scenes.dot_dungeon.book.binding import COVER, LILAC
from scenes.packs_in_use import has_packs
from scenes.table.crowd import crowd
from scenes.table.figures import figure
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_right, take_top

ENTRANCE = "guests-enter"
MOST_GUESTS = 4
_TITLE = theme.TITLE.sized(30).colored(theme.WHITE)
_PIXELS = ((0, 1), (1, 0), (2, 1), (2, 2), (3, 0), (3, 1), (4, 2), (4, 0), (4, 1))


def take_window(frame: Frame, area: Rect, title: str) -> Rect:
    """Draw an old desktop's window with a title bar. Give its pane."""
    m = frame.m
    frame.still(_draw_window, area, title)
    pane = inset(area, m.px(6))
    take_top(pane, _bar_height(m))
    return pane


def _bar_height(m: theme.Metrics) -> int:
    return min(m.line(30), m.roomy(39))


def _draw_window(frame: Frame, area: Rect, title: str) -> None:
    m = frame.m
    frame.panel(area, COVER, theme.INK, 12)
    bar = take_top(inset(area, m.px(14), m.px(3)), _bar_height(m) + m.px(2))
    side = m.px(9)
    corner = take_right(bar, 5 * side, m.px(6))
    for x, y in _PIXELS:
        pixel = Rect(corner.left + x * side, corner.centery + (y - 1.5) * side, side - 1, side - 1)
        frame.panel(pixel, theme.YELLOW if (x + y) % 3 == 1 else LILAC, radius=1)
    frame.text(title, bar, _TITLE, is_one_line=True, may_clip=has_packs())


def compose_scene(
    frame: Frame,
    area: Rect,
    table: Table,
    scene: str,
    heroes: Sequence[Hero],
    guests: Sequence[str] = (),
) -> None:
    m = frame.m
    backdrop = pictures.scenery(scene, area.size, m.px(8))
    frame.put(backdrop.image, area.topleft)
    unit = min(area.height, area.width * 0.72)
    ground = min(area.top + backdrop.ground + unit * 0.02, area.bottom - unit * 0.04)
    room = inset(area, round(area.width * 0.02), 0)
    with frame.clipped(area):
        if guests:
            share = 0.48 if len(guests) > 1 or _is_giant(guests[0]) else 0.34
            theirs = take_right(room.copy(), room.width * (share if heroes else 0.8))
            _put_guests(frame, theirs, table, guests[:MOST_GUESTS], ground, unit)
        places, height = _wings(len(heroes), room, ground, unit, has_guests=bool(guests))
        for hero, feet in sorted(zip(heroes, places, strict=True), key=lambda it: it[1].y):
            _put_hero(frame, table, hero.seat, feet, round(height))
    frame.panel(area, "", theme.INK, 8, 2)


def _wings(
    count: int, room: Rect, ground: float, unit: float, *, has_guests: bool
) -> tuple[list[Vector2], float]:
    """Stand heroes at the sides, as a scene's landmark is in its middle. Guests have the right."""
    on_left = count if has_guests else -(-count // 2)
    width = room.width * (0.3, 0.3, 0.38, 0.43, 0.47, 0.5)[on_left]
    tallest = unit * (0.48 if count == 1 else 0.43)
    places, height = crowd(on_left, room.left, room.left + width, ground, tallest)
    mirrored = [Vector2(2 * room.centerx - x, y) for x, y in places[: count - on_left]]
    return places + mirrored[::-1], height


def _put_guests(
    frame: Frame, room: Rect, table: Table, guests: Sequence[str], ground: float, unit: float
) -> None:
    """A wide one looms behind the rest. In a crowd, every other one stands a step back."""
    entering = table.motions.progress(ENTRANCE)
    slide = 0 if entering is None else room.width * (1 - entering) ** 3
    if _is_giant(guests[0]) and len(set(guests)) == len(guests):
        giant, *guests = guests
        shape = outline(giant)
        height = min(unit * 0.7, 1.2 * room.width * shape.height / shape.width)
        place = Rect(0, 0, height * shape.width / shape.height, height)
        rise = unit * 0.26 if guests else -height * 0.05
        frame.sticker(giant, place.move_to(bottomright=(room.right + slide, ground - rise)))
        if not guests:
            return
        unit *= 0.74
    width = room.width * (1, 0.66, 0.56, 0.5)[len(guests) - 1]
    pitch = (room.width - width) / max(1, len(guests) - 1)
    is_ranked = len(guests) > 2
    for index in sorted(range(len(guests)), key=lambda it: -(it % 2) if is_ranked else it):
        shape = outline(guests[index])
        height = min(unit * 0.54, 1.12 * width * shape.height / shape.width)
        place = Rect(0, 0, height * shape.width / shape.height, height)
        back = height * 0.36 * (index % 2) * is_ranked
        place.midbottom = (
            round(room.left + width / 2 + index * pitch + slide),
            round(ground + height * 0.05 - back),
        )
        frame.sticker(guests[index], place)


def _is_giant(art: str) -> bool:
    return outline(art).width > outline(art).height


def _put_hero(frame: Frame, table: Table, seat: int, feet: Vector2, height: int) -> None:
    if look := table.look(seat):
        shake = table.motions.shake(("hurt", seat), frame.m.px(10))
        frame.piece(figure(look, height), feet + Vector2(shake, 0))
        table.spots["figure", seat] = Rect(0, 0, height * 0.6, height).move_to(midbottom=feet)
