"""Dice that are not being thrown: lying ready, or shaken in the hand."""

import math
from collections.abc import Sequence

from pygame import Vector2, Vector3

from scenes.dice.painter import DieColors, Sprite, View, die_sprites, unthrown_cube_sprites
from scenes.dice.solids import solid
from scenes.dice.throws import Die, Pose, Tray, lay_out_dice
from scenes.widgets.caching import cached

HAND_HEIGHT = 1.6
_CUBE = Die(6, 6)
_HAND = Tray(5.6, 4.6)
_LARGE_HAND = Tray(8, 6)
_BOTH_HANDS = Tray(12, 9)


@cached(16)
def lying_poses(dice: tuple[Die, ...], tray: Tray) -> list[Pose]:
    """Lay dice out, each turned a little so that they look dropped rather than placed."""
    poses = lay_out_dice(dice, tray).poses_at(0)
    return [
        Pose(pose.position, pose.rotation.turned(Vector3(0, 0, 0.3 if index % 2 else -0.35)))
        for index, pose in enumerate(poses)
    ]


def lying_sprites(
    dice: Sequence[Die], colors: Sequence[DieColors], tray: Tray, view: View
) -> list[Sprite]:
    poses = lying_poses(tuple(dice), tray)
    return stacked(
        [
            die_sprites(solid(die.sides), pose, color, view, is_resting=True)
            for die, pose, color in zip(dice, poses, colors, strict=True)
        ]
    )


def lying_at(
    die: Die, colors: DieColors, at: Vector2, edge: float, *, is_result: bool = True
) -> tuple[Sprite, Sprite]:
    """Draw one die's shadow and body, on a point of the screen. Only a result is stressed."""
    (pose,) = lying_poses((die,), _HAND)
    shape = solid(die.sides)
    if shape.is_cube and not is_result:
        shadow, body = (it._replace(area=it.area.move(round(at))) for it in _unthrown(colors, edge))
        return shadow, body
    return die_sprites(shape, pose, colors, View((at.x, at.y), edge), is_resting=is_result)


@cached(8)
def _unthrown(colors: DieColors, edge: float) -> tuple[Sprite, Sprite]:
    (pose,) = lying_poses((_CUBE,), _HAND)
    return unthrown_cube_sprites(solid(_CUBE.sides), pose, colors, View((0, 0), edge))


def shaken_sprites(
    dice: Sequence[Die], colors: Sequence[DieColors], at: Vector2, edge: float, shaking: float
) -> list[Sprite]:
    """Draw dice in a hand at `at`. They tumble as `shaking`, in radians, goes up."""
    hand = _HAND if len(dice) <= 3 else _LARGE_HAND if len(dice) <= 12 else _BOTH_HANDS
    poses = lying_poses(tuple(dice), hand)
    view = View((at.x, at.y + edge * 0.4), edge)
    drawn = []
    for index, (die, pose, color) in enumerate(zip(dice, poses, colors, strict=True)):
        phase = shaking * 2.3 + index * 2.1
        jiggle = Vector3(math.sin(phase), math.cos(phase * 1.3), 0) * 0.12
        position = Vector3(pose.position.x * 0.72, pose.position.y * 0.72, HAND_HEIGHT) + jiggle
        axis = Vector3(math.sin(index * 2 + 1), math.cos(index * 2 + 1), 0.4)
        held = Pose(position, pose.rotation.turned(axis * (shaking + 0.5)))
        drawn.append(die_sprites(solid(die.sides), held, color, view, is_resting=False))
    return stacked(drawn)


def stacked(pairs: Sequence[tuple[Sprite, Sprite]]) -> list[Sprite]:
    """Put every shadow under every die."""
    return [shadow for shadow, _ in pairs] + [body for _, body in pairs]
