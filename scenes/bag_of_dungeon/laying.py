"""Pull a tile from the bag, turn it, and lay it on a lit spot."""

import math
from functools import partial

import pygame
from pygame import Rect, Vector2

from game.bag_of_dungeon.laying import doors_of
from game.bag_of_dungeon.table_events import TileDrawn, TileLaid
from game.bag_of_dungeon.tiles import DIRECTIONS, FACING, Doors, Tile, beside, turned, turnings
from game.engine.events import Event
from game.engine.requests import Cell, Option, Request
from scenes import theme
from scenes.bag_of_dungeon import spots
from scenes.bag_of_dungeon.explaining import tile_tip
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.tile_art import loose_tile
from scenes.bag_of_dungeon.troupe import WALKER
from scenes.bag_of_dungeon.wording import words
from scenes.table import effects
from scenes.table.carrying import Piece
from scenes.table.motions import arc, ease_out
from scenes.table.paths import compose_path
from scenes.table.table import Table, option_target_id
from scenes.widgets import keys, pictures
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset
from scenes.widgets.papers import tag
from scenes.widgets.pictures import Cutout
from scenes.widgets.targets import Gesture, Target

TILE = "held-tile"
PULL_SECONDS, TURN_SECONDS, LAY_SECONDS = 0.35, 0.16, 0.28
LEAST_SIDE, MOST_SIDE = 96, 132  # of the tile in hand
COLUMN = 196  # the part of the mat that it waits over


class Laying(Part):
    def __init__(self, table: Table, mat: Mat) -> None:
        super().__init__(table, mat)
        self._turned: tuple[str, int] = ("", 0)  # a tile's id, and its quarter turns
        self._rest = Rect()

    @property
    def doors(self) -> Doors:
        """Those of the tile in hand, as it is turned."""
        tile = self.view.held_tile
        assert tile
        return turned(tile.doors, self._turned[1] if self._turned[0] == tile.id else 0)

    def doorways(self) -> list[Cell]:
        """List the empty cells that a tile can be pulled for."""
        request = self.choice_of("turn")
        draw = request.offer("draw") if request else None
        if request is None or request.seat is None or draw is None or draw.reason:
            return []
        return [cell for _, cell in self.view.floor.doorways(self.view.heroes[request.seat].cell)]

    def fits(self) -> dict[Cell, Option]:
        """Give each lit spot's way of laying the tile: as it is, or turned as little as fits."""
        request, tile = self.choice_of("lay"), self.view.held_tile
        if request is None or tile is None:
            return {}
        ways = [turned(self.doors, quarters) for quarters in (0, 1, 3, 2)]
        best: dict[Cell, Option] = {}
        for option in sorted(request.options, key=lambda it: ways.index(doors_of(tile, it))):
            assert option.cell
            best.setdefault(option.cell, option)
        return dict(sorted(best.items()))

    # What the players do

    def pull(self, at: Vector2) -> Gesture | None:
        """Draw a tile straight into the hand that is dragging from the bag."""
        table = self.table
        table.answer("draw")
        table.skip()
        table.update()
        if not (self.choice_of("lay") and self.view.held_tile):
            return None
        grab = table.hand.target_for(self._piece(self.view.held_tile, at), self._rest).grab
        return grab(at) if grab else None

    def turn(self) -> None:
        request, tile, focus = self.choice_of("lay"), self.view.held_tile, self.table.focus
        if request is None or tile is None:
            return
        by_id = {option_target_id(request, it.id): it for it in request.options}
        aimed_at = by_id.get(focus.id) if focus.is_visible else None
        # With the focus on a spot, go through only the ways that fit there.
        ways = [
            doors_of(tile, it) for it in by_id.values() if aimed_at and it.cell == aimed_at.cell
        ]
        now = doors_of(tile, aimed_at) if aimed_at else self.doors
        later = (turned(now, quarters) for quarters in range(1, 5))
        self._turn_to(tile, next(it for it in later if it in ways or not ways))
        if aimed_at and aimed_at.cell:
            focus.id = option_target_id(request, self.fits()[aimed_at.cell].id)
        self.table.motions.start("turn-tile", TURN_SECONDS)
        self.table.motions.sound("flip")

    def _turn_to(self, tile: Tile, doors: Doors) -> None:
        self._turned = tile.id, turnings(tile.doors).index(doors)

    def on_key(self, event: pygame.Event) -> bool:
        if is_mine := keys.letter(event) == "r" and self.choice_of("lay") is not None:
            self.turn()
        return is_mine

    def bring_forward(self, option_id: str) -> None:
        request, tile = self.choice_of("lay"), self.view.held_tile
        if request and tile and (option := request.offer(option_id)):
            self._turn_to(tile, doors_of(tile, option))

    def instruction(self, request: Request) -> str:
        tile = self.view.held_tile
        if request.topic != "lay" or tile is None:
            return ""
        if tile.kind == "exit":
            return words("board.do.lay-exit")
        return words("board.do.lay" if len(turnings(tile.doors)) > 1 else "board.do.lay-any-way")

    # Animation

    def react(self, event: Event) -> float:
        if isinstance(event, TileDrawn):
            self._turned = event.tile.id, 0
            self.table.motions.start("pull", PULL_SECONDS)
            self.table.motions.start("bag", PULL_SECONDS)
            self.table.motions.sound("deal")
            return 0 if self.table.hand.is_dropping else PULL_SECONDS / 2
        return self._land(event.tile) if isinstance(event, TileLaid) else 0

    def _land(self, tile: Tile) -> float:
        mat, motions, hand = self.mat, self.table.motions, self.table.hand
        was_dropped = hand.is_dropping
        start = mat.camera.to_mat(hand.catch_drop() or Vector2(self._rest.center))
        spin = next(it for it in (0, 1, -1, 2) if turned(self.doors, it) == tile.doors)
        image = loose_tile(tile.kind, self.doors, self._side).image
        seconds = LAY_SECONDS if spin or not was_dropped else LAY_SECONDS / 2

        def draw(frame: Frame, progress: float) -> None:
            done, square = ease_out(progress), mat.square(tile.at)
            zoom = 1 + (square.width / self._side - 1) * done
            at = mat.camera.to_screen(start).lerp(square.center, done)
            frame.center(pygame.transform.rotozoom(image, -90 * spin * done, zoom), at)

        motions.start(("lay", tile.at), seconds, draw)
        motions.sound("step", seconds)
        if spin and self.table.playback.seat not in self.table.match.settings.bots:
            spot = partial(mat.square, tile.at)
            effects.pop_up(motions, words("board.lay.turned"), spot, "bag/icon-turn", is_good=True)
        return seconds

    # Drawing

    @property
    def _side(self) -> int:
        m = self.table.app.metrics
        return max(m.px(LEAST_SIDE), min(self.mat.camera.goal_side, m.px(MOST_SIDE)))

    def _piece(self, tile: Tile, home: Vector2) -> Piece:
        cutout = loose_tile(tile.kind, self.doors, self._side)
        if (progress := self.table.motions.progress("turn-tile")) is not None:
            angle = -15 * round(6 * (1 - ease_out(progress)))
            image, shadow = (pictures.turned(it, angle) for it in cutout[:2])
            cutout = Cutout(image, shadow, image.get_rect().center)
        return Piece(TILE, TILE, cutout, home, words("board.lay.stray"))

    def compose_spots(self, frame: Frame) -> None:
        table, mat, tile = self.table, self.mat, self.view.held_tile
        if self.choice_of("turn") and self.view.tile_bag:
            floor = self.view.floor
            ends = {near for cell in floor.tiles for _, near in floor.doorways(cell)}
            for cell in sorted(ends - {*self.doorways()}):
                spots.draw_open_end(frame, mat.square(cell))
        for cell in self.doorways():
            target = Target(f"doorway:{cell[0]},{cell[1]}", mat.square(cell))
            target.act, target.tip = partial(table.answer, "draw"), words("board.bag.tip")
            target.accepts, target.bounds, target.is_final = WALKER, mat.viewport, True
            target.grab = mat.camera.grab
            frame.add(target)
            spots.draw_doorway(frame, target.area, target.id in (frame.hover, frame.focus))
            if frame.focus == target.id:
                frame.ring(inset(target.area, frame.m.px(8)), 8)
        for cell, option in self.fits().items():
            spot = table.option_target(option, mat.square(cell))
            assert spot and tile
            spot.accepts, spot.bounds, spot.number = TILE, mat.viewport, 0
            spot.grab = mat.camera.grab
            frame.add(spot)
            spots.draw_spot(frame, spot.area, self._way_into(cell))

    def _way_into(self, cell: Cell) -> int:
        """Count the quarter turns from north to the way that a door leads into this spot."""
        request, tiles = self.choice_of("lay"), self.view.floor.tiles
        assert request and request.seat is not None
        doors = [
            (near.at != self.view.heroes[request.seat].at, (quarters + 2) % 4)
            for quarters, way in enumerate(DIRECTIONS)
            if (near := tiles.get(beside(cell, way))) and near.doors & FACING[way]
        ]
        return min(doors)[1]

    def compose_preview(self, frame: Frame) -> None:
        """Show how the tile would lie on the spot that it, the pointer or the focus is over."""
        table, tile, hand = self.table, self.view.held_tile, self.table.hand
        fits = self.fits()
        if not fits or tile is None:
            return
        over = self.mat.cell_at(table.pointer.position)
        option = (
            (fits.get(over) if over else None) if hand.is_dragging else table.attended_option(frame)
        )
        if option is None or option.cell is None:
            return
        square, doors = self.mat.square(option.cell), doors_of(tile, option)
        spots.draw_preview(frame, square, tile.kind, doors, self.mat.camera.goal_side)
        text, icon = (
            ("fits", "props/icon-check") if doors == self.doors else ("will-turn", "bag/icon-turn")
        )
        if hand.is_dragging:
            under = hand.position + Vector2(0, self._side * 0.58 + frame.m.px(28))
        else:
            under = Vector2(square.midbottom) + Vector2(0, frame.m.px(24))
        label = words(f"board.lay.{text}")
        style = theme.HEADING.sized(21)
        tag(
            frame,
            label,
            (under.x, under.y),
            icon,
            fill=theme.WHITE,
            style=style,
            within=self.mat.viewport,
        )

    def compose_tile(self, frame: Frame) -> None:
        """The tile waits at the edge of the mat, next to the bag, over its Turn button."""
        m, table, tile = frame.m, self.table, self.view.held_tile
        if tile is None:
            return
        viewport = self.mat.viewport
        column = Rect(0, viewport.top, m.roomy(COLUMN), viewport.height).move_to(
            right=viewport.right
        )
        self._rest = centered(column, self._side).move_to(top=viewport.top + m.px(44))
        bag, at = table.spots.get("bag", self._rest), Vector2(self._rest.center)
        mouth = Vector2(bag.centerx, bag.top + bag.height * 0.2)
        piece = self._piece(tile, at)
        if (progress := table.motions.progress("pull")) is not None:
            with frame.warped(squeeze=math.sin(progress * math.pi / 2)):
                frame.piece(piece.cutout, arc(mouth, at, ease_out(progress), m.px(40)), 1)
        else:
            ends = Vector2(self._rest.midtop) - (0, m.px(18)), mouth - (bag.width * 0.3, 0)
            compose_path(frame, [arc(*ends, step / 7, m.px(22)) for step in range(8)])
            table.hand.show(frame, piece)
        if self.choice_of("lay") is None:
            return
        target = table.hand.target_for(piece, self._rest)
        target.act, target.tip = self.turn, tile_tip(tile)
        frame.add(target)
        same = "" if len(turnings(tile.doors)) > 1 else words("board.lay.same")
        place = centered(column, column.width - m.px(20), max(m.target, m.roomy(60)))
        turn = Target("turn-tile", place.move_to(top=self._rest.bottom + m.px(22)), self.turn, same)
        label = words("board.lay.turn")
        button(
            frame,
            turn,
            label,
            "bag/icon-turn",
            fill=theme.YELLOW,
            style=theme.HEADING.sized(24),
            key="R",
        )
