"""The board: drag your standee along a path, or onto a monster or a door."""

from functools import partial

from pygame import Rect, Vector2

from game.dungeon_crawl.approach import chance_to_wound
from game.dungeon_crawl.looks import monster_look
from game.dungeon_crawl.state import CrawlState, Hero, Monster
from game.engine.requests import Cell
from game.engine.words import percent
from scenes import theme
from scenes.dungeon_crawl.aiming import Aim, Plan
from scenes.dungeon_crawl.board_art import DARKNESS, dungeon
from scenes.dungeon_crawl.board_marks import (
    about_figure,
    about_squares,
    badge_of,
    draw_hero_marks,
    draw_lit,
    draw_monster_marks,
    free_side,
)
from scenes.dungeon_crawl.pieces import Walks, middle_of
from scenes.table.camera import Camera
from scenes.table.carrying import Piece
from scenes.table.figures import figure
from scenes.table.paths import compose_counted_path
from scenes.table.table import Table, option_target_id
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset
from scenes.widgets.papers import tag
from scenes.widgets.pictures import Cutout
from scenes.widgets.targets import Target
from scenes.wording import ui

WALKER = "walker"
FEET = Vector2(0, 0.34)
STANDEE_HEIGHT, BOSS_HEIGHT = 1.14, 1.3  # in squares
GOOD_SQUARE, CLOSE_SQUARE = 58, 76  # the second while the first room is all there is to see
SIGHT = 4.6  # squares kept in view around whoever acts
PAN_SECONDS = 0.35


class Board:
    def __init__(self, table: Table, aim: Aim) -> None:
        self._table = table
        self._aim = aim
        self.walks = Walks(table.motions)
        self.camera = Camera((self._view.width, self._view.height), levels=4)
        self.attended: Plan | None = None  # what the pointer or the focus is on
        self.under_attack: Cell | None = None
        self.newly_lit: tuple[Cell, ...] = ()
        self.watched: Vector2 | None = None  # a place to look at, instead of whoever acts
        self._first_square = Rect(0, 0, 1, 1)
        self._fitted_to: object = None
        self._followed: object = None

    @property
    def _view(self) -> CrawlState:
        view: CrawlState = self._table.view
        return view

    def square(self, cell: Cell) -> Rect:
        first = self._first_square
        return first.move(cell[0] * first.width, cell[1] * first.height)

    def compose(self, frame: Frame, area: Rect) -> None:
        m, table = frame.m, self._table
        if table.choice:  # an undo can go back to before the attack
            self.under_attack = None
        frame.panel(area, theme.PAPER, radius=18, has_shadow=True)
        picture = inset(area, m.px(10))
        frame.panel(picture, DARKNESS, radius=10)
        viewport = inset(picture, m.px(4))
        self._aim_camera(frame, viewport)
        self._first_square = Rect(round(self.camera.to_screen(Vector2())), [self.camera.scale] * 2)
        pan = Target("board", viewport, table.on_empty_click, grab=self.camera.grab)
        pan.is_focusable = False
        frame.add(pan)
        self.attended = self._attend(frame, viewport)
        table.during_drag.compose(frame, "floor", lambda: self._compose_floor(frame, viewport))
        with frame.clipped(viewport):
            self._compose_route(frame)
            if self.under_attack:
                frame.still(draw_lit, self.square((0, 0)), ((self.under_attack, "attack"),))
            self._compose_figures(frame, viewport)
            self._compose_fog(frame)
        self._compose_label(frame, viewport)
        corner = Rect(0, 0, m.target, m.target).move_to(topright=inset(viewport, m.px(6)).topright)
        self.camera.compose_button(frame, corner)

    def _compose_floor(self, frame: Frame, viewport: Rect) -> None:
        view, first = self._view, self._first_square
        with frame.clipped(viewport):
            frame.put(dungeon(view, first.width), first.topleft)
            self._compose_plans(frame, viewport)
            for trap in view.traps:
                icon = "crawl/trap-spent" if trap.is_spent else "crawl/trap"
                frame.art(icon, self.square(trap.at))
            for cell, (across, down), words in about_squares(view):
                size = across * first.width, down * first.height
                frame.explain(Rect(self.square(cell).topleft, size), words)

    def _aim_camera(self, frame: Frame, viewport: Rect) -> None:
        """Follow whoever acts, but let the players pan away while nothing moves."""
        camera, view, motions = self.camera, self._view, self._table.motions
        camera.fit(viewport)
        if self._table.hand.is_dragging:
            return  # the board holds still under a piece in the air
        wanted = CLOSE_SQUARE if len(view.rooms) == 1 else GOOD_SQUARE
        if self._fitted_to != (frame.m, wanted):
            self._fitted_to, self._followed = (frame.m, wanted), None
            camera.zoom_to(max(theme.SMALLEST_TARGET, frame.m.px(wanted)))
        goal = self.watched or self._actor_place() or middle_of(view.stairs or (0, 0))
        at = motions.glide("camera", goal, PAN_SECONDS)
        if self._followed != (at, camera.scale, self._table.request):
            self._followed = at, camera.scale, self._table.request
            camera.reveal(at, SIGHT)
            if self._aim.turn and view.monsters:
                for monster in sorted(view.monsters, key=lambda it: -at.distance_to(it.at)):
                    camera.reveal(middle_of(monster.at), 1)
                camera.reveal(at, 2)
        if focused := self._plan_of(frame.focus):
            camera.reveal(middle_of(focused.cell), 1)

    def _actor_place(self) -> Vector2 | None:
        view = self._view
        if view.turn is not None and (cell := view.heroes[view.turn].at):
            return middle_of(cell)
        return next(
            (middle_of(it.at) for it in view.monsters if it.id == view.acting_monster), None
        )

    def _plan_of(self, target_id: str) -> Plan | None:
        request = self._aim.turn
        if not target_id or request is None:
            return None
        plans = self._aim.plans().values()
        return next(
            (it for it in plans if option_target_id(request, it.option_id) == target_id), None
        )

    def _attend(self, frame: Frame, viewport: Rect) -> Plan | None:
        pointer, first = self._table.pointer.position, self._first_square
        if self._table.hand.is_dragging and pointer and viewport.collidepoint(pointer):
            x, y = (pointer - first.topleft) // first.width
            return self._aim.plans().get((int(x), int(y)))
        return self._plan_of(frame.hover) or self._plan_of(frame.focus)

    def _compose_plans(self, frame: Frame, viewport: Rect) -> None:
        request, plans = self._aim.turn, self._aim.plans().values()
        if request is None:
            return
        features, lit = {*self._view.board.open_doors, self._view.stairs}, []
        # Monsters and doors come first for Tab, as there may be sixty squares to step to.
        for plan in sorted(plans, key=lambda plan: plan.verb == "move"):
            target_id = option_target_id(request, plan.option_id)
            act = partial(self._aim.carry_out, plan)
            target = Target(target_id, self.square(plan.cell), act, plan.reason)
            target.accepts, target.bounds, target.is_final = WALKER, viewport, True
            target.is_focusable = not plan.reason
            frame.add(target)
            is_outlined = plan.verb == "open" or (plan.cell in features and not plan.act)
            if not plan.reason:
                lit.append((plan.cell, "outline" if is_outlined else plan.verb))
        frame.still(draw_lit, self._first_square, tuple(lit))

    def _compose_route(self, frame: Frame) -> None:
        plan = self.attended
        if plan is None or plan.reason:
            return
        frame.ring(inset(self.square(plan.cell), frame.m.px(5)), 6)
        if plan.move:
            cells = (self._aim.hero.square, *plan.move.path)
            points = [Vector2(self.square(cell).center) for cell in cells]
            compose_counted_path(frame, points, self.camera.scale * 0.6)

    def _compose_label(self, frame: Frame, viewport: Rect) -> None:
        """Say what the attended square would cost, or the chance that it gives."""
        plan, table = self.attended, self._table
        if plan is None or table.notice:
            return
        if plan.reason:
            text, icon = plan.reason, "props/lock"
        elif plan.monster:
            odds = chance_to_wound(self._view, self._aim.hero.seat, plan.verb, plan.monster)
            text, icon = ui("crawl.to-wound", n=percent(odds.chance)), "crawl/icon-attack"
        elif plan.move and plan.move.note:
            text, icon = table.spell(plan.move.note), "crawl/trap"
        elif plan.act:
            text, icon = ui(f"crawl.{plan.verb}"), ""
        else:
            text, icon = (
                ui("table.steps", n=len(plan.move.path) if plan.move else 0),
                "crawl/icon-move",
            )
        if table.hand.is_dragging:
            table.hand.label = text, icon
        else:
            # A tooltip goes under the square for a mouse, and over it for a finger.
            square = self.square(plan.cell).inflate(0, frame.m.px(56))
            middle = square.midbottom if table.pointer.is_finger else square.midtop
            tag(frame, text, middle, icon, within=viewport)

    def standee(self, piece: Hero | Monster) -> Cutout:
        side = self.camera.scale
        if isinstance(piece, Monster):
            height = BOSS_HEIGHT if piece.is_boss else STANDEE_HEIGHT
            return figure(monster_look(self._view, piece), round(side * height), theme.PLUM)
        look = self._table.look(piece.seat)
        assert look
        return figure(look, round(side * STANDEE_HEIGHT), theme.seat_color(piece.seat))

    def _compose_figures(self, frame: Frame, viewport: Rect) -> None:
        view, table = self._view, self._table
        pieces: list[Hero | Monster] = [*view.standing, *view.monsters]
        placed = [(self.walks.place_of(it.id, it.at), it) for it in pieces if it.at]
        for at, piece in sorted(placed, key=lambda pair: pair[0].y):
            assert piece.at
            feet, square = self.camera.to_screen(at + FEET), self.square(piece.at)
            table.spots["figure", piece.id] = square
            carried = Piece(
                f"standee:{piece.id}", WALKER, self.standee(piece), feet, ui("crawl.drop")
            )
            if self._aim.turn and piece is self._aim.hero:
                target = table.hand.target_for(carried, square)
                target.bounds = viewport
                frame.add(target)
                frame.panel(square, theme.seat_color(self._aim.hero.seat), theme.INK, 10)
            table.hand.show(frame, carried)
        # Over all the figures, so that no neighbor hides them.
        for at, piece in placed:
            square = self.square((0, 0)).move_to(center=self.camera.to_screen(at))
            if isinstance(piece, Monster):
                plan = self._aim.plans().get(piece.at)
                is_target = (plan is not None and not plan.reason) or piece.at == self.under_attack
                frame.still(draw_monster_marks, square, badge_of(piece), is_target)
            elif not table.hand.holds(f"standee:{piece.id}"):
                side = free_side(view, piece) if piece.seat == view.turn else None
                frame.still(draw_hero_marks, square, side, piece.is_frightened)
            if not table.hand.is_dragging:
                frame.explain(square, about_figure(view, piece))

    def _compose_fog(self, frame: Frame) -> None:
        """The dark lifts from a room that has just been opened."""
        if (progress := self._table.motions.progress("reveal")) is not None:
            side = round(self.camera.scale)
            fog = shapes.veil((side, side), round(255 * (1 - progress) / 15) * 15)
            for cell in self.newly_lit:
                frame.put(fog, self.square(cell).topleft)
