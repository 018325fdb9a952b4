"""A mob's body: its figure, standing on the pile of dice that it is made of."""

from typing import NamedTuple

from pygame import Color, Rect, Surface, Vector2, Vector3

from game.dot_dungeon.dice import Dice
from scenes import theme
from scenes.dice.handful import lying_poses
from scenes.dice.painter import DieColors, View, die_sprites
from scenes.dice.solids import solid
from scenes.dice.throws import Die, Pose, Tray
from scenes.dot_dungeon.fight.formation import stepped
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.pictures import Cutout, cut_out, cut_picture, fitted

CURRENT, WAITING = "#ff7088", "#cdbcf0"
SOLES = 228 / 240  # of the way down a figure's picture
EDGES_ACROSS = {4: 1.22, 6: 1.42}  # these look small, or large, for their edge
USUAL_EDGES_ACROSS = 1.5
PACKING = 0.82  # dice of one set overlap
SHELF = 0.2  # of a die
SET_GAP = 0.22  # of a die, so that sets can be told apart


class PlacedSet(NamedTuple):
    dice: Dice
    foot: tuple[float, float]  # the middle of its lower edge, from the body's own
    side: int  # of a die

    def middles(self) -> list[Vector2]:
        """List where its dice go, the lowest first."""
        across, pitch = _shape(len(self.dice))[0], self.side * PACKING
        found = []
        for index in range(len(self.dice)):
            row, file = divmod(index, across)
            in_row = min(across, len(self.dice) - row * across)
            offset = (file - (in_row - 1) / 2) * pitch, -self.side / 2 - row * pitch * 0.9
            found.append(Vector2(self.foot) + offset)
        return found


class Body(NamedTuple):
    art: str
    height: int  # of the figure
    sole: tuple[float, float]  # where the figure stands, from the middle of the lower edge
    sets: tuple[PlacedSet, ...]  # the current one first
    shelves: tuple[tuple[float, float, float], ...] = ()  # on each row of the pile: x, y, width

    @property
    def cutout(self) -> Cutout:
        return standing(self.art, self.height)


def standing(art: str, height: int, is_flipped: bool = False) -> Cutout:
    """Cut a picture out, to be placed by its feet."""
    box = 2 * height, height
    image, shadow, (x, y) = cut_picture(art, box, is_flipped)
    return Cutout(image, shadow, (x, y + round(fitted(art, box)[1] * (SOLES - 0.5))))


def girth_of(art: str) -> float:
    width, height = fitted(art, (2000, 1000))
    return width / height


def _shape(count: int) -> tuple[int, int]:
    return (count, 1) if count < 3 else (-(-count // 2), 2)


def _span(count: int) -> tuple[float, float]:
    """Measure a set, in dice."""
    across, rows = _shape(count)
    return 1 + PACKING * (across - 1), 1 + 0.9 * PACKING * (rows - 1)


@cached(64)
def body_of(art: str, sets: tuple[Dice, ...], left: int, room: tuple[int, int]) -> Body:
    """Fit a mob with the last `left` of its sets into a room. Waiting sets never move."""
    width, height = room
    wide, high = (max(spans) for spans in zip(*(_span(len(it)) for it in sets), strict=True))
    share = 0.62 if len(sets) == 1 else 0.42 if len(sets) == 2 else 0.3
    most = height * (0.38 if len(sets) < 3 else 0.26)
    side = stepped(min(most, width * share * wide**0.4 / wide, height * 0.46 / high), 2)
    tall = min(height, width * 1.12 / girth_of(art))
    if len(sets) == 1:
        front = PlacedSet(sets[0], (-max(0, min(width - side * wide, tall * 0.5)) / 2, 0), side)
        return Body(art, stepped(tall * 0.94), (tall * 0.05, -tall * 0.06), (front,))
    box = width - side * wide, height * 0.36
    small, across = _pile(len(sets) - 1, (wide + SET_GAP, high), box, side * 0.72)
    pitch = small * (wide + SET_GAP), small * (high + SHELF * 0.5)
    start = -(side * wide + across * pitch[0]) / 2
    placed = [PlacedSet(sets[-left], (start + side * wide / 2, 0), side)]
    for index in reversed(range(left - 1)):
        row, file = divmod(index, across)
        x = start + side * wide + (across - file - 0.5) * pitch[0]
        placed.append(PlacedSet(sets[-1 - index], (x, -row * pitch[1]), small))

    def rise(count: int) -> float:
        return max(0, -(-(count - 1) // across) * pitch[1])

    tall = stepped(min(tall, height - rise(len(sets))))
    middle, rows = side * wide / 2, range(1, -(-(left - 1) // across) + 1)
    shelves = tuple((middle, -row * pitch[1], across * pitch[0]) for row in rows)
    x = min(middle, max(0, width - tall * girth_of(art)) / 2)
    return Body(art, tall, (x, -rise(left)), tuple(placed), shelves)


def _pile(
    count: int, span: tuple[float, float], box: tuple[float, float], most: float
) -> tuple[int, int]:
    """Give the largest die, and the sets to a row, that pile these sets up in a box."""

    def side(across: int) -> float:
        return min(most, box[0] / (across * span[0]), box[1] / (-(-count // across) * span[1]))

    across = max(range(count, 0, -1), key=side)
    return stepped(side(across), 2), across


@cached(48)
def die_cutout(sides: int, side: int, color: str) -> Cutout:
    """Cut out a die that shows its highest number."""
    image = die_image(sides, side, color)
    return cut_out(image, max(1, round(side / 26)), image.get_rect().center)


def die_image(sides: int, side: int, color: str, spin: float = 0) -> Surface:
    """Draw a die about `side` across, turned by `spin` radians from how it rests."""
    (pose,) = lying_poses((Die(sides, sides),), Tray(4.3, 3))
    pose = Pose(Vector3(0, 0, pose.position.z), pose.rotation.turned(Vector3(0.5, 0.8, 0.3) * spin))
    body = Color(color)
    colors = DieColors((body.r, body.g, body.b))
    view = View((0, 0), side / EDGES_ACROSS.get(sides, USUAL_EDGES_ACROSS))
    return die_sprites(solid(sides), pose, colors, view, is_resting=not spin)[1].image


def draw_set(frame: Frame, placed: PlacedSet, foot: Vector2, color: str) -> None:
    for sides, middle in zip(placed.dice, placed.middles(), strict=True):
        frame.piece(die_cutout(sides, placed.side, color), foot + middle)


def draw_body(frame: Frame, body: Body, foot: Vector2, lean: Vector2 | None = None) -> None:
    """`lean` moves the figure and its current set, and leaves the pile."""
    moved = foot + (lean or (0, 0))
    for x, y, width in body.shelves:
        shelf = Rect(0, 0, width, max(4, body.sets[-1].side * SHELF * 1.4))
        frame.panel(shelf.move_to(center=foot + Vector2(x, y)), theme.PALE_WOOD, theme.INK, 6, 2)
    frame.piece(body.cutout, moved + body.sole)
    for placed in body.sets[:0:-1]:
        draw_set(frame, placed, foot, WAITING)
    draw_set(frame, body.sets[0], moved, CURRENT)


def figure_area(body: Body, foot: Vector2) -> Rect:
    size = body.height * girth_of(body.art) * 0.8, body.height * SOLES
    return Rect((0, 0), size).move_to(midbottom=foot + body.sole)
