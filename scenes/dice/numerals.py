"""Paint the numbers on every die but the d6, and the question mark on a d6 that waits."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame
from pygame import Color, Surface, Vector2, Vector3

from assets import fonts
from scenes.dice.canvas import Canvas
from scenes.dice.solids import Face, Rotation, Solid
from scenes.widgets.caching import cached

NUMERAL_SIZES = {4: 0.32, 8: 0.55, 10: 0.44, 12: 0.48, 20: 0.36}
D4_NUMERAL_OFFSET = 0.38  # of the way from a face's middle to its corner
D4_BADGE_HEIGHT = 0.1  # above the middle; at the very tip it would overhang the outline
D4_BADGE_RADIUS, D4_BADGE_RIM = 0.33, 0.025
# At rest the result is written level and larger than its face, on a pale patch.
RESULT_SIZES = {4: 0.6, 8: 0.8, 10: 0.76, 12: 0.76, 20: 0.74}
HALO_WIDTH, HALO_PALENESS = 0.06, 0.72
QUESTION_SIZE = 0.8
MIN_FONT_SIZE = 6
UNDERLINED = (6, 9)
UNDERLINE_THICKNESS = 0.09  # of the font size
OPAQUE = 255
MIN_NUMERAL_FACING = 0.3  # faces more edge-on than this are left blank
SIDE_NUMERAL_ALPHA = 60  # at rest, only the result is at full strength

Rgb = tuple[int, int, int]
Rgba = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class _Numeral:
    number: int
    middle: Vector3
    frame: Rotation  # x along the text, y up it, z out of the face


def paint_numerals(
    canvas: Canvas, shape: Solid, ink: Rgb, result: int | None, growth: float
) -> None:
    """Paint the visible faces, but for the `result`, which is None while the die is moving.

    Glyphs are rendered for a die on the floor and stretched by `growth`, so that a bouncing
    die does not need a new font size every frame.
    """
    sides = len(shape.faces)
    size = round(NUMERAL_SIZES[sides] * canvas.scale / growth)
    for numeral in _numerals(shape):
        if numeral.frame.z.dot(canvas.eye) < MIN_NUMERAL_FACING:
            continue
        if numeral.number == result:
            continue
        alpha = OPAQUE if result is None else SIDE_NUMERAL_ALPHA
        glyph = _glyph(numeral.number, size, (*ink, alpha), _is_ambiguous(numeral.number, sides))
        canvas.stamp(_on_face(glyph, numeral.frame, canvas, growth), numeral.middle)


def paint_result(canvas: Canvas, shape: Solid, result: int, body: Rgb, ink: Rgb) -> None:
    """Write the result upright on top, so that it reads at a glance however the die lies."""
    sides, face = len(shape.faces), shape.faces[result - 1]
    size, is_underlined = round(RESULT_SIZES[sides] * canvas.scale), _is_ambiguous(result, sides)
    red, green, blue, _ = Color(body).lerp("white", HALO_PALENESS)
    if shape.is_read_at_corner:  # from above, a d4's faces are too steep to read
        top = -face.normal * D4_BADGE_HEIGHT
        (middle,) = canvas.project([top])
        for color, radius in (
            (ink, D4_BADGE_RADIUS),
            ((red, green, blue), D4_BADGE_RADIUS - D4_BADGE_RIM),
        ):
            pygame.draw.circle(canvas.image, color, middle, radius * canvas.scale)
    else:
        top = face.normal * shape.rest_height
        halo = _glyph(result, size, (red, green, blue, OPAQUE), is_underlined)
        for degrees in range(0, 360, 30):
            across, down = Vector2(HALO_WIDTH, 0).rotate(degrees)
            canvas.stamp(halo, top + canvas.right * across + canvas.down * down)
    canvas.stamp(_glyph(result, size, (*ink, OPAQUE), is_underlined), top)


def paint_question_mark(canvas: Canvas, at: Vector3, ink: Rgb) -> None:
    canvas.stamp(_glyph("?", round(QUESTION_SIZE * canvas.scale), (*ink, OPAQUE), False), at)


def _is_ambiguous(number: int, sides: int) -> bool:
    return number in UNDERLINED and sides > max(UNDERLINED)


@cache
def _numerals(shape: Solid) -> list[_Numeral]:
    if shape.is_read_at_corner:
        return [_d4_numeral(shape, f, corner) for f in shape.faces for corner in f.corners]
    return [
        _Numeral(number, face.middle, face.frames()[0])
        for number, face in enumerate(shape.faces, start=1)
    ]


def _d4_numeral(shape: Solid, face: Face, corner: Vector3) -> _Numeral:
    corner_up = Rotation.facing(corner.normalize(), face.normal).inverse()
    return _Numeral(
        shape.number_shown(corner_up),
        face.middle.lerp(corner, D4_NUMERAL_OFFSET),
        Rotation.facing(face.normal, corner - face.middle),
    )


@lru_cache(maxsize=8)
def _font(size: int) -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(_font.cache_clear)  # fonts do not outlive pygame.quit
    return pygame.font.Font(fonts.font_path(fonts.Face.TITLE), size)


@cached(256)
def _glyph(number: int | str, size: int, ink: Rgba, is_underlined: bool) -> Surface:
    font = _font(max(size, MIN_FONT_SIZE))
    image = font.render(str(number), True, "white")
    if is_underlined:
        digit = image.get_bounding_rect()
        bar = math.ceil(size * UNDERLINE_THICKNESS)
        image.fill("white", (digit.left, digit.bottom + bar, digit.width, bar))
    # Keep a clear border: transform.rotate pads with the top left pixel's color.
    area = image.get_bounding_rect().inflate(2, 2).clip(image.get_rect())
    image = image.subsurface(area).copy()
    image.fill(ink, special_flags=pygame.BLEND_RGBA_MULT)
    return image.premul_alpha()


def _on_face(glyph: Surface, frame: Rotation, canvas: Canvas, growth: float) -> Surface:
    """Lay a glyph on a slanted face: turn it, squash it, and turn it again."""
    eye = frame.undo(canvas.eye)
    angle = math.atan2(eye.x, -eye.y)
    hinge = frame.x * math.cos(angle) + frame.y * math.sin(angle)  # keeps its length on screen
    on_screen = math.atan2(canvas.down.dot(hinge), canvas.right.dot(hinge))
    level = pygame.transform.rotate(glyph, -math.degrees(angle))
    squashed = pygame.transform.scale_by(level, (growth, growth * eye.z))
    return pygame.transform.rotate(squashed, -math.degrees(on_screen))
