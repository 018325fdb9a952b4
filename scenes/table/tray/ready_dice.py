"""Dice that are not thrown yet: lying in the tray, or shaken in the hand."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from game.engine.requests import Roll
from scenes.dice.handful import lying_poses, lying_sprites, shaken_sprites
from scenes.dice.throws import Die, Tray
from scenes.dice.tumble import spots_of, view_of
from scenes.table.tray.felt import MOST_DICE_IN_TRAY, TRAY_EDGES, explain_dice, put_dice
from scenes.table.tray.rolling import colors_for, tally_colors
from scenes.widgets.frame import Frame

if TYPE_CHECKING:
    from scenes.table.table import Table

RATTLE_DISTANCE = 2.2  # die edges of shaking between rattles
_FACES = (2, 4, 3)
_LYING_TRAYS = (Tray(4.3, 3), Tray(6.6, 4.8), Tray(8, 6))  # for up to 3, 7 and 12 dice


def ready_dice(sides: Sequence[int]) -> tuple[Die, ...]:
    return tuple([Die(count, _FACES[index % 3]) for index, count in enumerate(sides)])


def draw_lying(
    frame: Frame, room: Rect, dice: tuple[Die, ...], seat: int | None, edge: float
) -> None:
    tray = _LYING_TRAYS[(len(dice) > MOST_DICE_IN_TRAY) + (len(dice) > 7)]
    floor = Rect((0, 0), Vector2(TRAY_EDGES) * edge).move_to(center=room.center)
    view = view_of(tray, floor)
    put_dice(frame, lying_sprites(dice, colors_for(seat, len(dice)), tray, view))
    spots = spots_of(lying_poses(dice, tray), view)
    explain_dice(frame, dice, spots, view.pixels_per_edge, is_result=False)


class DiceInHand:
    """The pointer's gesture while it holds the dice."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.at: Vector2 | None = None
        self._shaken = 0.0
        self._release: tuple[Vector2, Vector2] | None = None

    def grab(self, at: Vector2) -> DiceInHand:
        self.at, self._shaken = at, 0.0
        self._table.motions.sound("rattle")
        return self

    def move(self, to: Vector2) -> None:
        if self.at is not None:
            before = self._shaken
            self._shaken += to.distance_to(self.at) / self._table.tray.edge
            self.at = to
            if before // RATTLE_DISTANCE != self._shaken // RATTLE_DISTANCE:
                self._table.motions.sound("rattle")

    def release(self, at: Vector2, velocity: Vector2) -> None:
        if self.at is not None:
            self.at, self._release = None, (at, velocity)
            self._table.throw()

    def cancel(self) -> None:
        self.at = None

    def take_release(self) -> tuple[Vector2, Vector2] | None:
        """Give, once, where and how fast the dice were let go."""
        release, self._release = self._release, None
        return release

    def compose(self, frame: Frame) -> None:
        table, request = self._table, self._table.request
        if self.at is None:
            return
        if ready := table.tray.ready:
            dice, colors = tuple([chip.die for chip in ready.chips]), tally_colors(ready)
        elif isinstance(request, Roll):
            dice, colors = ready_dice(request.dice), colors_for(request.seat, len(request.dice))
        else:
            return
        spin = 0 if table.app.preferences.reduces_motion else self._shaken * 0.9
        put_dice(frame, shaken_sprites(dice, colors, self.at, table.tray.edge, spin))
