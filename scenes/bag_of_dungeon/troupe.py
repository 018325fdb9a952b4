"""The standees as they hop, flinch and are picked up."""

from collections.abc import Collection

from pygame import Rect, Vector2

from game.bag_of_dungeon.state import Hero
from game.bag_of_dungeon.tiles import beside
from game.engine.requests import Cell
from scenes import theme
from scenes.bag_of_dungeon.explaining import standee_tip
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.standees import (
    Key,
    Standee,
    body_of,
    cutout_of,
    draw_marks,
    draw_sought_ring,
    line_up,
)
from scenes.bag_of_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.table.motions import ease_out
from scenes.table.table import Table
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered
from scenes.widgets.pictures import Cutout
from scenes.widgets.targets import Target

WALKER = "walker"
STEP_SECONDS, LEAP_SECONDS = 0.18, 0.7
FRONT_RANK = 0.85  # of the way down a tile
HOP, LEAP = 0.2, 1.4  # in tiles
_HALO = f'<ellipse cx="50" cy="20" rx="47" ry="17" {shapes.paint(theme.YELLOW, theme.INK, 2.5)}/>'
_POINTER = f'<path d="M14 24H86L50 84Z" {shapes.paint(theme.YELLOW, theme.INK, 10)}/>'


class Troupe(Part):
    def __init__(self, table: Table, mat: Mat) -> None:
        super().__init__(table, mat)
        self.put_down: dict[int, Cell] = {}  # by seat, where a hero was dropped ahead of the rules

    def find(self, key: Key) -> Standee | None:
        return next((it for it in line_up(self.view, self.put_down) if it.key == key), None)

    def cutout(self, standee: Standee, zoom: float = 1) -> Cutout:
        look = self.table.look(standee.who.seat) if isinstance(standee.who, Hero) else None
        return cutout_of(standee, self.mat, look, zoom)

    def compose(self, frame: Frame, taken: Collection[Cell]) -> None:
        """`taken` are the cells that a monster's tag must not hide."""
        table, request = self.table, self.choice_of("turn", "fight")
        placed = [(it, self._feet_of(it)) for it in line_up(self.view, self.put_down)]
        placed.sort(key=lambda pair: pair[0].feet.y)
        walker = None
        for standee, feet in placed:
            table.spots[standee.key] = body_of(standee, self.mat)
            at = self.mat.camera.to_screen(feet)
            if not self.mat.viewport.inflate([2 * self.mat.camera.side] * 2).collidepoint(at):
                continue
            arriving = table.motions.progress(("arrive", standee.key))
            cutout = self.cutout(standee, 1 if arriving is None else _popping(arriving))
            if isinstance(standee.who, Hero):
                stray = words("board.walk.no-escape" if self.view.fight else "board.walk.stray")
                piece = Piece(f"standee:{standee.who.seat}", WALKER, cutout, at, stray)
                if standee.who.seat == table.acting_seat:
                    self._compose_halo(frame, at, standee.height)
                table.hand.show(frame, piece)
                if request and request.seat == standee.who.seat:
                    walker = standee, piece
            else:
                frame.piece(cutout, at)
            frame.explain(table.spots[standee.key], standee_tip(standee.who))
        draw_sought_ring(frame, self.mat, self.view, (it for it, _ in placed))
        for standee, feet in placed:
            self._compose_marks(frame, standee, feet, taken)
        if walker:
            self._offer(frame, *walker, [it for it, _ in placed if it.cell == walker[0].cell])

    def _compose_halo(self, frame: Frame, at: Vector2, height: float) -> None:
        width = round(self.mat.camera.goal_side * height * 0.84)
        frame.center(
            shapes.shape(_HALO, (width, width * 2 // 5), (0, 0, 100, 40)),
            at + Vector2(0, width / 40),
        )

    def _feet_of(self, standee: Standee) -> Vector2:
        motions, key = self.table.motions, standee.key
        is_leaping = motions.progress(("leap", key)) is not None
        seconds, hop = (LEAP_SECONDS, LEAP) if is_leaping else (STEP_SECONDS, HOP)
        feet = motions.glide(key, standee.feet, seconds, hop)
        return feet + Vector2(motions.shake(("hurt", key), 10) / 100, 0)

    def _compose_marks(
        self, frame: Frame, standee: Standee, feet: Vector2, taken: Collection[Cell]
    ) -> None:
        who, camera = standee.who, self.mat.camera
        is_carried = isinstance(who, Hero) and self.table.hand.holds(f"standee:{who.seat}")
        if is_carried or not self.mat.viewport.colliderect(self.mat.square(standee.cell)):
            return
        if self.view.fight and standee.key == ("monster", self.view.fight.lair):
            return  # the fight's panel gives its numbers
        draw_marks(frame, self.mat, standee, feet, self.view, taken)
        above = beside(standee.cell, "north")
        is_under_a_spot = above in taken and above not in self.view.floor.tiles
        has_headroom = standee.feet.y - standee.cell[1] < FRONT_RANK and not is_under_a_spot
        if isinstance(who, Hero) and who.seat == self.table.acting_seat and has_headroom:
            side = max(frame.m.px(34), camera.goal_side // 4)
            pointer = shapes.shape(_POINTER, (side, side), (0, 0, 100, 100))
            frame.center(pointer, camera.to_screen(feet - (0, standee.height)))

    def _offer(self, frame: Frame, walker: Standee, piece: Piece, crowd: list[Standee]) -> None:
        """The whole tile picks the hero up, except where a friend stands."""
        viewport, hand = self.mat.viewport, self.table.hand
        targets = [hand.target_for(piece, self.mat.square(walker.cell))]
        friends = [it for it in crowd if it is not walker and isinstance(it.who, Hero)]
        if friends:
            reason = words("board.walk.not-yours", name=walker.who.name)
            targets[0].id = "own-tile"
            for friend in friends:
                area = _at_least(body_of(friend, self.mat))
                targets.append(Target(f"friend:{friend.key[1]}", area, None, reason))
            targets.append(hand.target_for(piece, _at_least(body_of(walker, self.mat))))
        for target in targets:
            target.bounds, target.is_focusable = viewport, False
            frame.add(target)


def _at_least(area: Rect) -> Rect:
    return area.union(centered(area, theme.SMALLEST_TARGET))


def _popping(progress: float) -> float:
    """Grow from nothing to a little too large, and settle."""
    return 1.2 * ease_out(progress / 0.6) if progress < 0.6 else 1.2 - 0.5 * (progress - 0.6)
