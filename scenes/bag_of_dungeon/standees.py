"""The heroes and monsters on the mat: where each stands, and how it looks."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.bag_of_dungeon.cast import RING, cast
from game.bag_of_dungeon.numbers import Throw
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import Monster, beside
from game.engine.looks import Look
from game.engine.requests import Cell
from scenes import theme
from scenes.bag_of_dungeon import dice_marks
from scenes.bag_of_dungeon.explaining import standee_tip
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.tile_art import draw_held_up_ring, draw_number, draw_ring, resized
from scenes.table.figures import face, figure
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_top
from scenes.widgets.papers import tag
from scenes.widgets.pictures import Cutout, cut_picture

Key = tuple[str, int | Cell]  # ("figure", seat) or ("monster", lair), as in `table.spots`

# By how many share a tile: their height, and where their feet go. A monster takes the last place.
_CROWDS = (
    (0.94, ((0.5, 0.8),)),
    (0.78, ((0.22, 0.76), (0.78, 0.84))),
    (0.64, ((0.22, 0.9), (0.5, 0.5), (0.78, 0.9))),
    (0.58, ((0.2, 0.92), (0.36, 0.46), (0.64, 0.92), (0.8, 0.46))),
    (0.54, ((0.16, 0.92), (0.28, 0.45), (0.5, 0.92), (0.72, 0.45), (0.84, 0.92))),
)
SMALLEST_WHOLE = 60  # on a smaller tile of a still map, a face is easier to find than a figure
_NAME = theme.HEADING.sized(23).colored(theme.WHITE)
_NUMBERS = _NAME.sized(21)
_BADGE = theme.HEADING.sized(16).colored(theme.WHITE)


class Standee(NamedTuple):
    key: Key
    who: Hero | Monster
    cell: Cell
    feet: Vector2  # on the mat, in tiles
    height: float  # in tiles


def line_up(view: BagState, moved: Mapping[int, Cell] | None = None) -> list[Standee]:
    """Find everyone a place, from back to front. `moved` puts heroes on other tiles, by seat."""
    crowds: dict[Cell, list[tuple[Key, Hero | Monster]]] = defaultdict(list)
    for hero in view.inside:
        crowds[(moved or {}).get(hero.seat, hero.cell)].append((("figure", hero.seat), hero))
    for tile in view.tiles:
        if tile.monster:
            cell = view.fight.at if view.fight and view.fight.lair == tile.at else tile.at
            crowds[cell].append((("monster", tile.at), tile.monster))
    standees = []
    for cell, crowd in crowds.items():
        height, places = _CROWDS[len(crowd) - 1]
        standees += [
            Standee(key, who, cell, Vector2(cell) + place, height)
            for (key, who), place in zip(crowd, places, strict=True)
        ]
    return sorted(standees, key=lambda it: it.feet.y)


def cutout_of(standee: Standee, mat: Mat, look: Look | None, zoom: float = 1) -> Cutout:
    """Cut a standee out, to be placed by its feet. A monster needs no `look`."""
    who, camera = standee.who, mat.camera
    height = round(camera.goal_side * standee.height)
    if isinstance(who, Monster):
        cutout = cut_picture(cast().monsters[who.id].art, (round(height * 1.25), height))
        cutout = cutout._replace(origin=(cutout.origin[0], cutout.origin[1] + height * 42 // 100))
    else:
        assert look
        cutout = figure(look, height, theme.seat_color(who.seat))
    zoom *= camera.side / camera.goal_side
    if zoom == 1:
        return cutout
    image, shadow, (x, y) = cutout
    size = max(1, round(image.width * zoom)), max(1, round(image.height * zoom))
    return Cutout(resized(image, size), resized(shadow, size), (round(x * zoom), round(y * zoom)))


def body_of(standee: Standee, mat: Mat) -> Rect:
    """Find the part of the screen that a standee at rest fills."""
    height = standee.height * mat.camera.side
    feet = mat.camera.to_screen(standee.feet + Vector2(0, 0.08 * standee.height))
    return Rect(0, 0, height * 0.66, height).move_to(midbottom=feet)


def explain_standee(frame: Frame, mat: Mat, standee: Standee) -> None:
    frame.explain(body_of(standee, mat), standee_tip(standee.who))


def draw_standees(frame: Frame, mat: Mat, view: BagState, looks: Sequence[Look]) -> None:
    """Stand everyone still where they are. `looks` are the heroes', by seat."""
    standees = line_up(view)
    with frame.clipped(mat.viewport):
        for it in standees:
            look = looks[it.who.seat] if isinstance(it.who, Hero) else None
            if look and mat.camera.goal_side < SMALLEST_WHOLE:
                _draw_face(frame, mat, it, look)
            else:
                frame.piece(cutout_of(it, mat, look), mat.camera.to_screen(it.feet))
            explain_standee(frame, mat, it)
        draw_sought_ring(frame, mat, view, standees)
        for it in standees:
            draw_marks(frame, mat, it, it.feet, view, view.floor.tiles)


def draw_sought_ring(frame: Frame, mat: Mat, view: BagState, standees: Iterable[Standee]) -> None:
    """No standee may hide the Ring, or the number of the tile that it is on."""
    for tile in map(view.tile, {it.cell for it in standees}):
        if RING in tile.items:
            draw_number(frame, mat.square(tile.at), tile)
            draw_held_up_ring(frame, mat.square(tile.at), mat.camera.goal_side)


def _draw_face(frame: Frame, mat: Mat, standee: Standee, look: Look) -> None:
    assert isinstance(standee.who, Hero)
    side = round(mat.camera.goal_side * standee.height)
    middle = mat.camera.to_screen(standee.feet - (0, 0.32 * standee.height))
    disc = Rect(0, 0, side + 4, side + 4).move_to(center=middle)
    frame.panel(disc, theme.INK, radius=999, has_shadow=True)
    frame.center(face(look, side, theme.seat_color(standee.who.seat), side), disc.center)


def draw_marks(
    frame: Frame, mat: Mat, standee: Standee, feet: Vector2, view: BagState, taken: Collection[Cell]
) -> None:
    """Show a hero's Ring, or a monster's numbers: in full if that hides no cell that is `taken`."""
    m, who, side = frame.m, standee.who, mat.camera.goal_side
    if isinstance(who, Hero):
        if who.has_ring:
            at = mat.camera.to_screen(feet + Vector2(0.34, -0.78) * standee.height)
            draw_ring(frame, at, side * 0.42)
        return
    square, dice = mat.square(standee.cell), Throw(who.dice, who.bonus)
    numbers = frame.width_of(str(who.health), _NUMBERS) + m.line(21) + m.px(16)
    numbers += dice_marks.width_of(frame, dice, _NUMBERS)
    width = max(numbers, frame.width_of(who.name, _NAME)) + m.px(28)
    label = centered(square, width, m.line(23) + m.line(21) + m.px(16))
    for place in (label.move_to(left=square.right + 6), label.move_to(right=square.left - 6)):
        if mat.clear.contains(place) and place.collidelist([mat.square(it) for it in taken]) < 0:
            facts = who.name, str(who.health), dice, place.x > square.x
            frame.still(_draw_monster_tag, place, *facts)
            frame.explain(place, standee_tip(who))
            return
    text = str(who.health)
    # Off the tile, so as to leave its number in view, and not over a hero who stands below.
    is_above = bool(view.heroes_at(beside(standee.cell, "south")))
    gap = m.line(16) * 0.6
    middle = square.centerx + side * 0.14, square.top - gap if is_above else square.bottom + gap
    anywhere = square.inflate(999, 999)
    badge = tag(frame, text, middle, "props/heart", fill=theme.RED, style=_BADGE, within=anywhere)
    frame.explain(badge, standee_tip(who))


def _draw_monster_tag(
    frame: Frame, area: Rect, name: str, health: str, dice: Throw, is_on_right: bool
) -> None:
    m = frame.m
    point = Rect(0, 0, m.px(26), m.px(26)).move_to(
        center=area.midleft if is_on_right else area.midright
    )
    diamond = f'<path d="M50 6L94 50L50 94L6 50Z" {shapes.paint(theme.RED, theme.INK, 10)}/>'
    frame.put(shapes.shape(diamond, point.size, (0, 0, 100, 100)), point.topleft)
    frame.panel(area, theme.RED, theme.INK, 12, has_shadow=True)
    room = inset(area, m.px(14), m.px(8))
    frame.name(name, take_top(room, m.line(23)), _NAME)
    frame.sticker("props/heart", inset(take_left(room, room.height, m.px(3)), m.px(2)))
    frame.name(health, take_left(room, frame.width_of(health, _NUMBERS) + 2, m.px(8)), _NUMBERS)
    dice_marks.draw_throw(frame, room, dice, _NUMBERS)
