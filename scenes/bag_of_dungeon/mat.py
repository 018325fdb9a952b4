"""The mat that the dungeon grows on."""

from collections.abc import Collection
from functools import partial

from pygame import Rect, Surface, Vector2

from game.bag_of_dungeon.state import BagState
from game.bag_of_dungeon.tiles import Tile
from game.engine.requests import Cell
from scenes import theme
from scenes.bag_of_dungeon.explaining import tile_tip
from scenes.bag_of_dungeon.following import FollowingCamera
from scenes.bag_of_dungeon.tile_art import draw_items, draw_number, draw_tile, draw_tile_shadow
from scenes.bag_of_dungeon.wording import words
from scenes.table.motions import Motions
from scenes.widgets.buttons import button
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left
from scenes.widgets.shapes import paint, shape, solid_within
from scenes.widgets.targets import Action, Target
from scenes.wording import ui

BLUE, FINE_LINE, HEAVY_LINE = "#cfe8f3", "#c2dfed", "#a9cfe2"
LINES_TO_A_TILE = 3
_COMPASS = (
    f'<circle cx="50" cy="50" r="40" {paint(theme.PAPER, theme.INK, 5)}/>'
    f'<path d="M14 50L50 41L86 50L50 59Z" {paint(theme.METAL, theme.INK, 3)}/>'
    f'<path d="M36 50L50 90L64 50Z" {paint(theme.WHITE, theme.INK, 4)}/>'
    f'<path d="M36 50L50 4L64 50Z" {paint(theme.RED, theme.INK, 4)}/>'
)


class Mat:
    def __init__(self, motions: Motions | None = None, on_click: Action | None = None) -> None:
        self._motions = motions
        self._on_click = on_click
        self.camera = FollowingCamera(motions)
        self.is_held = False  # still, under a piece in the air
        self.covered = (0, 0)  # how far papers reach over the right edge, and over the bottom
        self.covered_left = 0  # and over the left edge
        self.clear = Rect(0, 0, 1, 1)  # the part of the view that they leave
        self.lit: Collection[Cell] = ()  # the tiles that can be walked to
        self._first = Rect(0, 0, 1, 1)

    @property
    def viewport(self) -> Rect:
        return self.camera.viewport

    def square(self, cell: Cell) -> Rect:
        """Find a cell on screen, as of the last `compose`."""
        return self._first.move(cell[0] * self._first.width, cell[1] * self._first.height)

    def cell_at(self, point: Vector2 | None) -> Cell | None:
        if point is None or not self.viewport.collidepoint(point):
            return None
        x, y = (point - self._first.topleft) // self._first.width
        return int(x), int(y)

    def show(self, *cells: Cell) -> None:
        """Bring these cells into view, the first of them above all."""
        self.camera.reveal(cells)

    def zoom(self, by: int, about: Vector2 | None = None) -> None:
        self.camera.zoom(by, about if self.cell_at(about) else None)

    def compose(self, frame: Frame, area: Rect, view: BagState) -> None:
        """Draw the mat, the tiles and what lies on them, but no standees. Let it be panned."""
        self.compose_floor(frame, area, view)
        self.compose_rim(frame)

    def compose_floor(self, frame: Frame, area: Rect, view: BagState) -> None:
        m, camera = frame.m, self.camera
        viewport = inset(area, m.px(11))
        clear = self.clear = viewport.copy()
        clear.width -= max(self.covered[0], m.target + m.px(8))
        clear.height -= self.covered[1]
        take_left(clear, self.covered_left)
        camera.fit(viewport, clear, m.scale, [tile.at for tile in view.tiles])
        camera.advance(is_held=self.is_held)
        side = camera.side
        self._first = Rect(camera.to_screen(Vector2()), (side, side))
        frame.panel(area, theme.PAPER, radius=20, has_shadow=True)
        frame.add(Target("board", viewport, self._on_click, grab=camera.grab, is_focusable=False))
        seen = [it for it in view.tiles if viewport.colliderect(self.square(it.at))]
        with frame.clipped(viewport):
            left = viewport.left - (viewport.left - self._first.left) % side
            top = viewport.top - (viewport.top - self._first.top) % side
            frame.put(_graph_paper(viewport.size, side), (left, top))
            for tile in seen:
                if self._progress("flip", tile) is None and not self._is_landing(tile):
                    draw_tile_shadow(frame, self.square(tile.at))
            stood_on = {hero.at for hero in view.heroes}
            for tile in seen:
                self._compose_tile(frame, tile, bool(tile.monster) or tile.at in stood_on)
            for tile in seen:
                if tile.items:
                    is_crowded = bool(tile.monster) or tile.at in stood_on
                    draw_items(frame, self.square(tile.at), tile, camera.goal_side, is_crowded)

    def compose_rim(self, frame: Frame) -> None:
        """Draw the edge and the zoom buttons, which go over whatever stands on the mat."""
        m = frame.m
        frame.panel(self.viewport.inflate(m.px(12), m.px(12)), "", theme.PAPER, 16, 6)
        frame.panel(self.viewport.inflate(m.px(4), m.px(4)), "", theme.INK, 12, 3)
        corner = inset(self.viewport, m.px(8)).bottomright
        place = Rect(0, 0, m.target, m.target).move_to(bottomright=corner)
        for by, name, icon in ((-1, "zoom-out", "icon-minus"), (1, "zoom-in", "icon-zoom")):
            reason = "" if self.camera.can_zoom(by) else words(f"board.no-{name}")
            target = Target(name, place, partial(self.zoom, by), reason, ui(f"table.{name}"))
            button(frame, target, icon=f"props/{icon}")
            place = place.move(0, -m.target - m.px(6))

    def draw_compass(self, frame: Frame) -> None:
        m = frame.m
        corner = inset(self.viewport, m.px(8), m.px(4)).topright
        letter = Rect(0, 0, m.target, m.line(18) + m.px(4)).move_to(topright=corner)
        frame.panel(centered(letter, letter.height), theme.PAPER, theme.INK, 99, 2)
        frame.line(words("board.north"), letter, theme.HEADING.sized(18), "center")
        frame.put(shape(_COMPASS, (m.target, m.target), (0, 0, 100, 100)), letter.bottomleft)
        frame.explain(letter.move_to(height=letter.height + m.target), words("board.compass"))

    def _progress(self, motion: str, tile: Tile) -> float | None:
        return self._motions.progress((motion, tile.at)) if self._motions else None

    def _is_landing(self, tile: Tile) -> bool:
        return self._progress("lay", tile) is not None

    def _compose_tile(self, frame: Frame, tile: Tile, is_crowded: bool) -> None:
        square, side = self.square(tile.at), self.camera.goal_side
        if (flipped := self._progress("flip", tile)) is not None:
            with frame.warped(squeeze=abs(1 - 2 * flipped)):
                if flipped < 0.5:
                    frame.art("bag/tile-back", Rect(0, 0, side, side).move_to(center=square.center))
                else:
                    draw_tile(frame, square, tile, side)
        elif not self._is_landing(tile):
            jolt = self._motions.shake(("jolt", tile.at), side / 14) if self._motions else 0
            draw_tile(frame, square.move(jolt, 0), tile, side, tile.at in self.lit)
            if tile.number and not is_crowded:
                draw_number(frame, square.move(jolt, 0), tile)
            if tile.at not in self.lit:  # or the route's label says what is there
                frame.explain(square, tile_tip(tile))


@cached(2)
def _graph_paper(size: tuple[int, int], side: int) -> Surface:
    """Rule a sheet that is a tile larger than the view, so that it can slide."""
    paper = Surface((size[0] + side, size[1] + side))
    paper.fill(BLUE)
    solid_within[paper] = 0
    for color, pitch, width in ((FINE_LINE, side / LINES_TO_A_TILE, 1), (HEAVY_LINE, side, 2)):
        for line in range(int(max(paper.size) / pitch) + 1):
            paper.fill(color, (round(line * pitch), 0, width, paper.height))
            paper.fill(color, (0, round(line * pitch), paper.width, width))
    return paper
