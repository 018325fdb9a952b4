"""Draw recorded dice as shaded, rounded solids with shadows.

Every die is convex, so its facets need no sorting: those that face the camera
are drawn and the rest are skipped. Each die is drawn on a small sprite of its
own, which is smoothed down and kept for as long as the die does not move.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface, Vector2, Vector3

from scenes.dice.canvas import CAMERA, Canvas, bounds, project
from scenes.dice.meshes import Mesh, Point, pip_meshes, rounded_mesh, sharp_mesh
from scenes.dice.numerals import Rgb, paint_numerals, paint_question_mark, paint_result
from scenes.dice.solids import Rotation, Solid
from scenes.dice.throws import Pose, Throw
from scenes.widgets.caching import cached

GROWTH_PER_HEIGHT = 0.09  # a die in the air looks nearer
MOVING_SAMPLES, RESTING_SAMPLES = 2, 3  # sprite pixels per screen pixel, each way
MIN_PIP_FACING = 0.08  # on a face more edge-on than this, pips would be specks

LIGHT = Vector3(-0.35, 0.42, 0.84).normalize()
SHADE = Color("#2f2233")
AMBIENT = 0.52
DIFFUSE = 0.57
SHINE = 0.3
SHINE_TIGHTNESS = 18
SHADES = 64
OUTLINE_SHADE = SHADES // 3

SHADOW_LIGHT = Vector3(-0.17, 0.17, 1)  # steeper than LIGHT, to keep shadows close
SHADOW_ALPHA = 105
SHADOW_FADE_PER_HEIGHT = 0.3
SHADOW_CELLS_PER_EDGE = 13  # drawn this coarsely, blurred, then enlarged
SHADOW_MARGIN = 2  # cells, to blur into
# How far right and down the screen a point's shadow falls from the tray's middle.
SHADOW_RIGHT = Vector3(1, 0, -SHADOW_LIGHT.x)
SHADOW_DOWN = Vector3(0, -1, SHADOW_LIGHT.y) * CAMERA.y.y


@dataclass(frozen=True, slots=True)
class DieColors:
    """The colors of a die's body and of its pips or numerals."""

    body: Rgb = (255, 248, 232)
    ink: Rgb = (47, 34, 51)


@dataclass(frozen=True, slots=True)
class View:
    """Where the tray is on screen."""

    middle: Point
    pixels_per_edge: float

    def to_screen(self, point: Vector3) -> Vector2:
        """Project a point of the tray."""
        seen = CAMERA.undo(point) * self.pixels_per_edge
        return Vector2(seen.x, -seen.y) + self.middle

    def to_flick(self, pixels_per_second: Vector2) -> Vector2:
        """Turn the pointer's velocity into the flick a throw takes."""
        return Vector2(pixels_per_second.x, -pixels_per_second.y) / self.pixels_per_edge


class Sprite(NamedTuple):
    """An image with straight alpha, and where it goes."""

    image: Surface
    area: Rect


class DicePainter:
    """Draws one throw. Make a new one for each throw and each window size."""

    def __init__(self, throw: Throw, colors: Sequence[DieColors], view: View) -> None:
        self._throw = throw
        self._colors = colors
        self._view = view
        self._drawn: dict[int, tuple[Pose, Sprite, Sprite]] = {}

    def sprites(self, seconds: float) -> list[Sprite]:
        """List what to blit `seconds` in: the shadows, then the bodies from low to high."""
        poses = self._throw.poses_at(seconds)
        drawn = [self._sprites(index, pose) for index, pose in enumerate(poses)]
        drawn.sort(key=lambda entry: entry[0].position.z)
        return [shadow for _, shadow, _ in drawn] + [body for _, _, body in drawn]

    def _sprites(self, index: int, pose: Pose) -> tuple[Pose, Sprite, Sprite]:
        if index not in self._drawn or self._drawn[index][0] is not pose:
            shape, colors = self._throw.solids[index], self._colors[index]
            is_resting = pose is self._throw.tracks[index][-1]
            shadow, body = die_sprites(shape, pose, colors, self._view, is_resting=is_resting)
            self._drawn[index] = pose, shadow, body
        return self._drawn[index]


def die_sprites(
    shape: Solid, pose: Pose, colors: DieColors, view: View, *, is_resting: bool
) -> tuple[Sprite, Sprite]:
    """Draw one die's shadow and body.

    At rest a die is drawn finer, with its result stressed, and its images are kept: sliding it
    without turning or resizing it only moves their areas.
    """
    if not is_resting:
        return _shadow(shape, pose, view), _body(shape, pose, colors, view, is_resting=False)
    turn = pose.rotation
    axes = tuple(turn.x), tuple(turn.y), tuple(turn.z)
    shadow, body = _resting_sprites(shape, axes, pose.position.z, colors, view.pixels_per_edge)
    spot = round(view.to_screen(Vector3(pose.position.x, pose.position.y, 0)))
    return Sprite(shadow.image, shadow.area.move(spot)), Sprite(body.image, body.area.move(spot))


@cached(32)
def _resting_sprites(
    shape: Solid,
    axes: tuple[tuple[float, ...], ...],
    height: float,
    colors: DieColors,
    pixels_per_edge: float,
) -> tuple[Sprite, Sprite]:
    pose = Pose(Vector3(0, 0, height), Rotation(*map(Vector3, axes)))
    view = View((0, 0), pixels_per_edge)
    return _shadow(shape, pose, view), _body(shape, pose, colors, view, is_resting=True)


def unthrown_cube_sprites(
    shape: Solid, pose: Pose, colors: DieColors, view: View
) -> tuple[Sprite, Sprite]:
    """Draw a cube with a question mark on top, where pips would pass for a result."""
    canvas = _blank_body(shape, pose, colors, view, is_fine=True)
    top = shape.number_shown(pose.rotation)
    sides = [it for number, it in enumerate(pip_meshes(shape, True), start=1) if number != top]
    _paint_pips(canvas, sides, colors.ink)
    paint_question_mark(canvas, shape.faces[top - 1].middle, colors.ink)
    return _shadow(shape, pose, view), Sprite(canvas.smoothed(), canvas.area)


def _growth(shape: Solid, pose: Pose) -> float:
    return 1 + GROWTH_PER_HEIGHT * (pose.position.z - shape.rest_height)


def _blank_body(shape: Solid, pose: Pose, colors: DieColors, view: View, is_fine: bool) -> Canvas:
    samples = RESTING_SAMPLES if is_fine else MOVING_SAMPLES
    edge = view.pixels_per_edge * _growth(shape, pose)
    canvas = Canvas(shape, pose.rotation, view.to_screen(pose.position), edge, samples)
    _paint_facets(canvas, rounded_mesh(shape, is_fine), colors.body, pose.rotation.undo(LIGHT))
    return canvas


def _body(shape: Solid, pose: Pose, colors: DieColors, view: View, is_resting: bool) -> Sprite:
    canvas = _blank_body(shape, pose, colors, view, is_resting)
    if shape.is_cube:
        _paint_pips(canvas, pip_meshes(shape, is_resting), colors.ink)
    else:
        result = shape.number_shown(pose.rotation) if is_resting else None
        paint_numerals(canvas, shape, colors.ink, result, _growth(shape, pose))
        if result:
            paint_result(canvas, shape, result, colors.body, colors.ink)
    return Sprite(canvas.smoothed(), canvas.area)


def _paint_facets(canvas: Canvas, mesh: Mesh, color: Rgb, light: Vector3) -> None:
    shades = _shades(color)
    canvas.clear(shades[OUTLINE_SHADE])
    points = canvas.project(mesh.points)
    # This loop is the bulk of a frame's work, hence the local names.
    image, polygon = canvas.image, pygame.draw.polygon
    facing, lighting = canvas.eye.dot, (light * SHADES).dot
    for normal, corners in mesh.facets:
        if facing(normal) > 0:
            shade = lighting(normal)
            polygon(image, shades[int(shade) if shade > 0 else 0], corners(points))


@lru_cache(maxsize=32)
def _shades(color: Rgb) -> list[Color]:
    """List a color as it looks from unlit to squarely lit."""
    return [_lit(Color(color), step / SHADES) for step in range(SHADES + 1)]


def _lit(color: Color, light: float) -> Color:
    diffuse = SHADE.lerp(color, min(1, AMBIENT + DIFFUSE * light))
    return diffuse.lerp("white", SHINE * light**SHINE_TIGHTNESS)


def _paint_pips(canvas: Canvas, faces: Sequence[Mesh], ink: Rgb) -> None:
    for pips in faces:
        normal, _ = pips.facets[0]
        if normal.dot(canvas.eye) > MIN_PIP_FACING:
            points = canvas.project(pips.points)
            for _, corners in pips.facets:
                pygame.draw.polygon(canvas.image, ink, corners(points))


def _shadow(shape: Solid, pose: Pose, view: View) -> Sprite:
    mesh, turn = sharp_mesh(shape), pose.rotation
    right = turn.undo(SHADOW_RIGHT) * SHADOW_CELLS_PER_EDGE
    down = turn.undo(SHADOW_DOWN) * SHADOW_CELLS_PER_EDGE
    cells = bounds(project(mesh.points, right, down, Vector2()), SHADOW_MARGIN)
    points = project(mesh.points, right, down, -Vector2(cells.topleft))
    lift = max(0, pose.position.z - shape.rest_height)
    color = Color(0, 0, 0, round(SHADOW_ALPHA / (1 + SHADOW_FADE_PER_HEIGHT * lift)))
    image = Surface(cells.size, pygame.SRCALPHA)
    light = turn.undo(SHADOW_LIGHT)
    for normal, corners in mesh.facets:
        if normal.dot(light) > 0:
            pygame.draw.polygon(image, color, corners(points))
    cell = view.pixels_per_edge / SHADOW_CELLS_PER_EDGE
    cast = Vector2(SHADOW_RIGHT.dot(pose.position), SHADOW_DOWN.dot(pose.position))
    corner = cast * view.pixels_per_edge + view.middle + Vector2(cells.topleft) * cell
    area = Rect(round(corner), round(Vector2(cells.size) * cell))
    return Sprite(
        pygame.transform.smoothscale(pygame.transform.box_blur(image, 1), area.size), area
    )
