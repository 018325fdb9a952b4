"""Dice that lie waiting to be thrown."""

from collections.abc import Sequence

from pygame import Rect, Vector3

from scenes.dice.handful import lying_poses, stacked
from scenes.dice.painter import View, die_sprites
from scenes.dice.solids import solid
from scenes.dice.throws import Die, Pose, Tray
from scenes.table.tray.contest import Contest, ContestLayout
from scenes.table.tray.felt import put_dice
from scenes.table.tray.rolling import contest_colors
from scenes.widgets.frame import Frame

_FACES = (2, 4, 3)
_ROOM_FOR_TWELVE = Tray(8, 6)


def ready_dice(sides: Sequence[int]) -> list[Die]:
    return [Die(count, _FACES[index % 3]) for index, count in enumerate(sides)]


def compose_ready_contest(frame: Frame, area: Rect, contest: Contest, has_dice: bool) -> None:
    """Draw both sides' rows. The dice are missing while they are in the hand."""
    rows = ContestLayout(frame.m, area.inflate(frame.m.px(16), 0), contest)
    rows.compose_under(frame)
    if not has_dice:
        return
    dice = ready_dice([count for side in contest.sides for count in side.roll.dice])
    poses = lying_poses(tuple(dice), _ROOM_FOR_TWELVE)
    drawn = []
    for die, pose, color, at in zip(
        dice, poses, contest_colors(contest), rows.homes(), strict=True
    ):
        here = Pose(Vector3(0, 0, pose.position.z), pose.rotation)
        view = View((at.x, at.y), rows.edge)
        drawn.append(die_sprites(solid(die.sides), here, color, view, is_resting=True))
    put_dice(frame, stacked(drawn))
    rows.compose_over(frame)
