"""Put together all that is on the mat, and keep the camera on whoever acts."""

import pygame
from pygame import Rect, Vector2

from game.engine.requests import Cell, Choose, Request, Roll
from scenes import theme
from scenes.bag_of_dungeon.advice import goal_of, turn_instruction
from scenes.bag_of_dungeon.deeds import ICONS, Deeds
from scenes.bag_of_dungeon.laying import Laying
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.troupe import WALKER, Troupe
from scenes.bag_of_dungeon.walking import Walking
from scenes.bag_of_dungeon.wording import words
from scenes.table.table import Table, option_target_id
from scenes.widgets import keys, shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset

PAN_TILES = 2
_SIGNPOST = (
    '<g transform="rotate({} 50 50)">'
    f'<path d="M98 50L74 31V69Z" {shapes.paint(theme.YELLOW, theme.INK, 4)}/>'
    f'<circle cx="50" cy="50" r="31" {shapes.paint(theme.PAPER, theme.INK, 4)}/></g>'
)


class Board(Part):
    def __init__(self, table: Table, mat: Mat) -> None:
        super().__init__(table, mat)
        self.troupe = Troupe(table, mat)
        self.walking = Walking(table, mat)
        self.laying = Laying(table, mat)
        self.deeds = Deeds(table, mat)
        self._followed: Request | None = None
        self._focused = ""

    def instruction(self, request: Request) -> str:
        if isinstance(request, Choose) and request.topic == "turn":
            return turn_instruction(self.view, request)
        if not isinstance(request, Roll) or self.table.tray.wants_real_dice:
            return ""
        if request.topic == "ring":
            return words("board.do.throw-ring")
        return words("board.do.throw", why=self.table.spell(request.prompt))

    def on_key(self, event: pygame.Event) -> bool:
        if is_mine := event.key in keys.ARROWS and keys.is_shifted(event):
            self.mat.camera.pan(Vector2(keys.ARROWS[event.key]) * PAN_TILES)
        return is_mine

    def bring_forward(self, option_id: str) -> None:
        self._follow()
        request = self.table.choice
        option = request.offer(option_id) if request else None
        if option is None or request is None or request.seat is None:
            return
        if cell := option.cell or (option.verb in ICONS and self.view.heroes[request.seat].at):
            x, y = cell
            self.mat.show(cell, *([(x - 1, y - 1), (x + 1, y + 1)] * (option.verb in ICONS)))

    def _follow(self) -> None:
        """Look at whoever is asked, and at their options. Between requests, reactions do this."""
        request, view = self.table.request, self.view
        if request is self._followed:
            return
        self._followed = request
        if request is None or request.seat is None:
            if request and view.fight:  # the monster's own roll
                self.mat.show(view.fight.at)
            return
        self.troupe.put_down.clear()
        cell = view.fight.at if view.fight else view.heroes[request.seat].at
        if cell is None or (isinstance(request, Roll) and not view.fight):
            self.mat.show(*filter(None, [cell]))
            return
        options = (
            [it.cell for it in request.options if it.cell] if isinstance(request, Choose) else []
        )
        if view.tile_bag and not view.fight:
            doorways = [near for _, near in view.floor.doorways(cell)]
            options += doorways or self._nearest_open_end(cell)
        first = options[:1] if request.topic == "lay" else []
        options += view.floor.exits[cell]
        options.sort(key=Vector2(cell).distance_to)
        self.mat.camera.follow([*first, cell, *options])

    def _nearest_open_end(self, cell: Cell) -> list[Cell]:
        """Give the + that the hero is told to walk to, if there is one."""
        floor = self.view.floor
        ends = (near for at in floor.tiles for _, near in floor.doorways(at))
        return sorted(ends, key=Vector2(cell).distance_to)[:1]

    def _follow_focus(self, frame: Frame) -> None:
        request = self.table.choice
        if request and frame.focus != self._focused:
            for option in request.options:
                if option_target_id(request, option.id) == frame.focus:
                    self.bring_forward(option.id)
        self._focused = frame.focus

    def compose(self, frame: Frame, area: Rect) -> None:
        table, mat, still = self.table, self.mat, self.table.during_drag
        mat.is_held = table.hand.is_dragging
        self._follow()
        self._follow_focus(frame)
        still.compose(frame, "floor", lambda: self._compose_floor(frame, area))
        attended = self.walking.attended(frame)
        if attended:
            with frame.clipped(mat.viewport):
                self.walking.compose_route(frame, attended)
        still.compose(frame, "standees", lambda: self._compose_standees(frame))
        if attended:
            self.walking.compose_label(frame, attended)
        elif self._is_carried_to_a_doorway():
            table.hand.label = words("board.bag.pull"), "bag/bag"

    def _is_carried_to_a_doorway(self) -> bool:
        hand = self.table.hand
        is_walking = hand.is_dragging and hand.piece is not None and hand.piece.kind == WALKER
        return (
            is_walking and self.mat.cell_at(self.table.pointer.position) in self.laying.doorways()
        )

    def compose_tile_in_hand(self, frame: Frame) -> None:
        self.laying.compose_tile(frame)
        self.laying.compose_preview(frame)

    def _compose_floor(self, frame: Frame, area: Rect) -> None:
        self.mat.lit = self.walking.lit()
        self.mat.compose_floor(frame, area, self.view)
        with frame.clipped(self.mat.viewport):
            self.walking.compose_lit(frame)
            self.laying.compose_spots(frame)

    def _compose_standees(self, frame: Frame) -> None:
        taken: list[Cell] = [*self.view.floor.tiles, *self.laying.doorways(), *self.laying.fits()]
        with frame.clipped(self.mat.viewport):
            self.troupe.compose(frame, taken)
            if self.view.fight:
                self.walking.compose_escapes(frame)
            self._compose_signpost(frame)
            self.deeds.compose(frame)
        self.mat.compose_rim(frame)
        if not self.view.held_tile:  # which waits in the same corner
            self.mat.draw_compass(frame)

    def _compose_signpost(self, frame: Frame) -> None:
        """Point from the edge toward the Ring or the exit, while it is out of view."""
        view, m = self.view, frame.m
        goal = goal_of(view) if view.is_ring_in_play and not view.fight else None
        if goal is None or goal.cell is None:
            return
        square, sign = self.mat.square(goal.cell), Rect(0, 0, m.roomy(84), m.roomy(84))
        if self.mat.viewport.collidepoint(square.center):
            return
        sign = sign.move_to(center=square.center).clamp(inset(self.mat.clear, m.px(2)))
        angle = 15 * round(Vector2(1, 0).angle_to(Vector2(square.center) - sign.center) / 15)
        frame.put(shapes.shape(_SIGNPOST.format(angle), sign.size, (0, 0, 100, 100)), sign.topleft)
        frame.art(goal.art, centered(sign, sign.width * (0.75 if "overlay" in goal.art else 0.5)))
        frame.explain(sign, goal.text)
