"""The empty cells where the dungeon can grow."""

from pygame import Rect, Surface

from game.bag_of_dungeon.tiles import Doors
from scenes import theme
from scenes.bag_of_dungeon.tile_art import resized, tile_image
from scenes.bag_of_dungeon.wording import words
from scenes.widgets import shapes
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom

_ARROW = (
    f'<path d="M50 10L86 50H66V90H34V50H14Z" {shapes.paint(theme.WHITE, theme.INK, 8)}'
    ' transform="rotate({} 50 50)"/>'
)
_DOORWAY = (
    '<rect x="9" y="9" width="82" height="82" rx="12" fill="{}" fill-opacity="0.85"/>'
    f'<path d="{shapes.dashed_box((9, 9, 82, 82), 12, 6, 6)}" {shapes.paint("", theme.INK, 2.2)}/>'
)
_OPEN_END = (
    f'<g {shapes.paint("", "#86b4cf", 2.5)}><path d="M41 50H59M50 41V59" stroke-width="5"/>'
    f'<path d="{shapes.dashed_box((16, 16, 68, 68), 11, 6, 7)}"/></g>'
)
_WORDS = theme.HEADING.sized(21)


def draw_open_end(frame: Frame, square: Rect) -> None:
    """Hint at a doorway that a hero could go to."""
    frame.put(shapes.shape(_OPEN_END, square.size, (0, 0, 100, 100)), square.topleft)
    frame.explain(square, words("board.open-end"))


def draw_doorway(frame: Frame, square: Rect, is_attended: bool) -> None:
    fill = theme.YELLOW if is_attended else theme.PALE_YELLOW
    frame.put(shapes.shape(_DOORWAY.format(fill), square.size, (0, 0, 100, 100)), square.topleft)
    room = _caption(frame, inset(square, square.width // 8), words("board.bag.pull"), 17)
    frame.art("bag/bag", centered(room, min(room.height, square.width // 2) // 4 * 4))


def draw_spot(frame: Frame, square: Rect, quarters: int) -> None:
    """The arrow points away from the door that the tile must meet."""
    edge = inset(square, square.width // 36)
    frame.panel(edge, theme.YELLOW, theme.INK, 12)
    frame.panel(inset(edge, square.width // 18), theme.PALE_YELLOW, theme.INK, 8, 2)
    room = _caption(frame, inset(square, square.width // 8), words("board.lay.here"), 21)
    size = (round(square.width * 0.36),) * 2
    frame.center(shapes.shape(_ARROW.format(90 * quarters), size, (0, 0, 100, 100)), room.center)


def _caption(frame: Frame, room: Rect, text: str, size: int) -> Rect:
    """Write along the bottom if the words fit, and give the room that is left."""
    if frame.width_of(text, _WORDS.sized(0)) <= room.width:
        frame.name(text, take_bottom(room, room.height * 0.38), _WORDS.sized(size), "center")
    return room


def draw_preview(frame: Frame, square: Rect, kind: str, doors: Doors, art_side: int) -> None:
    frame.put(resized(_faint_tile(kind, doors, art_side), square.size), square.topleft)
    frame.ring(inset(square, frame.m.px(4)), 6)


@cached(4)
def _faint_tile(kind: str, doors: Doors, side: int) -> Surface:
    image = tile_image(kind, doors, False, side).copy()
    image.set_alpha(225)
    return image
