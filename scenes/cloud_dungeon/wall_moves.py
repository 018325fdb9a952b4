"""The moves on offer on the wall: lit spaces, and what picking one would take."""

from pygame import Rect, Vector2

from game.cloud_dungeon.state import CloudState, Race
from game.engine import hexes
from game.engine.requests import Cell, Option
from scenes import theme
from scenes.cloud_dungeon.wall_board import WallBoard
from scenes.table.option_cards import need_text
from scenes.table.part import TablePart
from scenes.table.paths import compose_path
from scenes.table.table import Table
from scenes.widgets import shapes
from scenes.widgets.buttons import key_cap
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target
from scenes.wording import ui

CLIMBER = "climber"


class WallMoves(TablePart[CloudState]):
    def __init__(self, table: Table, board: WallBoard) -> None:
        super().__init__(table)
        self._board = board

    @property
    def _race(self) -> Race:
        assert self.view.race
        return self.view.race

    def compose(self, frame: Frame, viewport: Rect) -> Option | None:
        """Light the legal spaces, and give the one that is about to be picked."""
        attended = self._compose_options(frame, viewport)
        self._mark_mover(frame)
        return attended

    def _compose_options(self, frame: Frame, viewport: Rect) -> Option | None:
        table, request = self.table, self.table.choice
        if request is None or table.asked is None:
            return None
        here = self._race.climbers.get(request.seat or 0)
        options = {option.cell: option for option in request.options if option.cell}
        if table.hand.piece:
            for cell in self._board.wall.cells - {*options, here}:
                reason = self._why_not(cell, here)
                frame.add(
                    Target(
                        f"space:{cell}",
                        self._board.space(cell),
                        reason=reason,
                        accepts=CLIMBER,
                        is_focusable=False,
                        is_round=True,
                        bounds=viewport,
                    )
                )
        attended = None
        for cell, option in options.items():
            target = table.option_target(option, self._board.space(cell).inflate(2, 2))
            assert target
            target.accepts, target.is_round, target.bounds = CLIMBER, True, viewport
            frame.add(target)
            is_hot = table.hand.is_over(target) or target.id in (frame.hover, frame.focus)
            attended = option if is_hot else attended
            self._draw_lit(frame, target, option, here, is_hot)
        return attended

    def _mark_mover(self, frame: Frame) -> None:
        seat, width = self.table.acting_seat, self._board.camera.scale
        if seat in self._race.climbers and seat is not None and self.table.choice:
            color = theme.seat_color(seat)
            tile = shapes.hexagon(
                round(width), theme.mix(color, theme.WHITE, 0.4), color, width / 12
            )
            frame.center(tile, self._board.space(self._race.climbers[seat]).center)

    def _why_not(self, cell: Cell, here: Cell | None) -> str:
        for seat, at in self._race.climbers.items():
            if at == cell:
                return ui("cloud.space-taken", name=self.view.heroes[seat].name)
        return ui("cloud.too-far" if here else "cloud.start-low")

    def _draw_lit(
        self, frame: Frame, target: Target, option: Option, here: Cell | None, is_hot: bool
    ) -> None:
        width, middle = self._board.camera.scale, target.area.center
        strong, pale = ("#e8553f", "#fbc9c0") if option.need else (theme.YELLOW, "#fff0b8")
        line = max(1.5, width / 36)
        frame.center(
            shapes.hexagon(
                round(width * (1.06 if is_hot else 0.99)), strong, theme.INK, line * (1 + is_hot)
            ),
            middle,
        )
        frame.center(
            shapes.hexagon(round(width * 0.82), strong if is_hot else pale, theme.INK, line * 0.7),
            middle,
        )
        if not option.need and option.cell:
            turn = -90 if here is None else 60 * hexes.neighbors(here).index(option.cell) - 60
            frame.art("props/icon-arrow", centered(target.area, width * 0.42), turn)
        if self.table.focus.is_visible and target.number:
            cap = centered(target.area, frame.m.line(16)).move(-width * 0.3, -width * 0.26)
            key_cap(frame, cap, str(target.number))

    def compose_prospect(self, frame: Frame, option: Option, within: Rect) -> None:
        """Show what picking this space would take."""
        assert option.cell and self.table.choice
        to = self._board.space(option.cell)
        here = self._race.climbers.get(self.table.choice.seat or 0)
        if here is None:
            return
        cost = (
            ui("cloud.attack-space", need=need_text(option.need))
            if option.need
            else ui("table.steps", n=1)
        )
        icon = "props/sanity" if option.need else "props/footsteps"
        if self.table.hand.is_dragging:
            compose_path(frame, [Vector2(self._board.space(here).center), Vector2(to.center)])
            self.table.hand.label = cost, icon
        else:
            # A tooltip goes under the space for a mouse, and over it for a finger.
            down = to.width * (0.72 if self.table.pointer.is_finger else -0.72)
            tag(frame, cost, (to.centerx, to.centery + down), icon, within=within)
