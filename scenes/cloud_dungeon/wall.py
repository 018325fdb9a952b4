"""The wall contest: drag your standee to a lit space, or onto a spider."""

from pygame import Rect, Vector2

from game.cloud_dungeon.content import content
from game.cloud_dungeon.pages.wall import PRIZE
from game.cloud_dungeon.state import Race
from game.cloud_dungeon.table_events import Climbed, ReachedTop, SpiderLeft, SpidersMoved
from game.engine import hexes
from game.engine.events import Event
from game.engine.requests import Cell, Option, Request
from scenes import theme
from scenes.cloud_dungeon.decision_card import compose_decision_card
from scenes.cloud_dungeon.stage import Stage, body_of
from scenes.cloud_dungeon.wall_art import GRAY, ROW_HEIGHT, draw_chart, masonry
from scenes.table.camera import Camera
from scenes.table.carrying import LAND_SECONDS, Piece
from scenes.table.option_cards import need_text
from scenes.table.paths import compose_path
from scenes.table.table import Table
from scenes.widgets import pictures, shapes
from scenes.widgets.buttons import button, key_cap
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_top
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target
from scenes.wording import ui

CLIMBER = "climber"
HOP_SECONDS, SCUTTLE_SECONDS = 0.22, 0.55
STANDEE_HEIGHT = 1.12  # of a space's width
FEET = Vector2(0, 0.4)
_BOARD_MARGIN = Vector2(0.2, 0.12)
_CHEVRONS = (
    f'<path d="M30 48L50 30L70 48M30 70L50 52L70 70" {shapes.paint("", theme.PALE_WOOD, 7)}/>'
)


class Wall(Stage):
    wants_height = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._board = content().walls[self._race.side]
        columns = 1 + max(column for column, _ in self._board.cells)
        size = Vector2(columns + 0.5, self._board.top_row * ROW_HEIGHT + 1.155) + 2 * _BOARD_MARGIN
        self.camera = Camera((size.x, size.y))
        self._followed: object = None

    @property
    def _race(self) -> Race:
        assert self.view.race
        return self.view.race

    def place_of(self, cell: Cell) -> Vector2:
        """Find a space's middle, in board units."""
        column, row = cell
        down = (self._board.top_row - row) * ROW_HEIGHT + 0.577
        return Vector2(column + 0.5 + row % 2 / 2, down) + _BOARD_MARGIN

    def instruction(self, request: Request) -> str:
        if request.topic in ("wall.start", "wall.turn"):
            return ui(f"cloud.do.{request.topic.replace('.', '-')}")
        return super().instruction(request)

    def zoom(self, by: int) -> None:
        self.camera.zoom(by, self.table.pointer.position)

    def react(self, event: Event) -> float:
        motions, hand = self.motions, self.table.hand
        match event:
            case Climbed(seat=seat, to=cell):
                self.camera.reveal(self.place_of(cell), 1)
                if (dropped := hand.catch_drop()) is not None:
                    motions.place(("climber", seat), self.camera.to_board(dropped) - FEET)
                    motions.glide(("climber", seat), self.place_of(cell), LAND_SECONDS)
                else:
                    motions.sound("step")
                return HOP_SECONDS
            case ReachedTop():
                motions.sound("sparkle")
            case SpidersMoved():
                motions.sound("whoosh")
                return SCUTTLE_SECONDS
            case SpiderLeft(cell=cell):
                self._drop_spider(cell)
                return 0.3
        return 0

    def _drop_spider(self, cell: Cell) -> None:
        def draw(frame: Frame, progress: float) -> None:
            at = self.camera.to_screen(
                self.place_of(cell) + Vector2(progress, 9 * progress * (progress - 0.3))
            )
            frame.center(pictures.turned(self._spider().image, round(progress * 12) * 20), at)

        self.motions.fly(0.7, draw)
        self.motions.sound("hit")
        # The spiders after it in the list are about to be numbered anew.
        for index, spider in enumerate(other for other in self._race.spiders if other != cell):
            self.motions.place(("spider", index), self.place_of(spider))

    def _spider(self) -> pictures.Cutout:
        width = self.camera.scale
        return pictures.cut_picture("figures/spider", (round(width * 0.86), round(width * 1.03)))

    def compose_panel(self, frame: Frame, area: Rect) -> None:
        rolls = self.table.tray.result
        is_direction = len(rolls) == 1 and len(rolls[0].faces) == 1
        frame.still(draw_chart, area, rolls[0].faces[0] if is_direction else 0)

    def compose_aside(self, frame: Frame, area: Rect) -> None:
        compose_decision_card(frame, area, self.table)

    def compose(self, frame: Frame, area: Rect) -> None:
        m, table = frame.m, self.table
        controls = self.take_strip(frame, area, m.roomy(150))
        frame.panel(area, theme.PAPER, radius=18, has_shadow=True)
        picture = inset(area, m.px(10))
        viewport = picture.copy()
        sky = take_top(viewport, max(m.target + m.px(14), picture.height * 0.115))
        frame.put(masonry(picture.size, sky.height, self._race.side, m.px(10)), picture.topleft)
        frame.panel(picture, "", theme.INK, 10)
        self.camera.fit(inset(viewport, 2))
        self._follow_turn()
        if self.camera.is_zoomed:
            frame.add(
                Target(
                    "board",
                    viewport,
                    table.on_empty_click,
                    grab=self.camera.grab,
                    is_focusable=False,
                )
            )
        self._compose_battlements(frame, sky)
        with frame.clipped(inset(picture if not self.camera.is_zoomed else viewport, 2)):
            origin = self.camera.to_screen(Vector2())
            frame.still(self._draw_spaces, Rect(round(origin), (0, 0)), self.camera.scale)
            lit = self._compose_options(frame, viewport)
            self._mark_mover(frame)
            self._compose_pieces(frame, viewport)
            if lit:
                self._compose_prospect(frame, lit, picture)
        if table.choice and table.choice.topic == "wall.start":
            self._compose_starter(frame, controls, table.choice.seat or 0)
        elif not table.playback.pause:
            self._compose_wait(frame, controls)
        self.camera.compose_button(
            frame, centered(sky, m.target).move_to(right=sky.right - m.px(8))
        )

    def _follow_turn(self) -> None:
        seat = self.table.playback.seat
        if self.table.request is not self._followed and self.table.choice and seat is not None:
            self._followed = self.table.request
            self.camera.reveal(self.place_of(self._race.climbers.get(seat, (3, 0))), 1.6)

    def _compose_battlements(self, frame: Frame, sky: Rect) -> None:
        side = round(sky.height * 0.92)
        chest = Rect(0, 0, side, side).move_to(
            midbottom=(sky.left + sky.width * 0.47, sky.bottom + 2)
        )
        frame.sticker("props/chest", chest)
        self.table.spots["guest"] = chest
        prize = Rect(
            chest.right, sky.top, sky.right - chest.right - frame.m.target - 12, sky.height
        )
        tag(
            frame,
            ui("cloud.prize", n=PRIZE),
            (prize.left, sky.centery - 4),
            "props/coin",
            within=prize,
        )
        if self._race.winners:
            for order, seat in enumerate(self._race.winners):
                feet = Vector2(chest.left - (order + 0.5) * side * 0.62, sky.bottom)
                self.put_hero(frame, seat, feet, side)
        else:
            self.compose_round(frame, (sky.left, sky.centery - 4), inset(sky, frame.m.px(12), 0))

    def _draw_spaces(self, frame: Frame, origin: Rect, width: float) -> None:
        line, side = max(1.5, width / 36), round(width * 0.72)
        for cell in sorted(self._board.cells):
            middle = origin.topleft + self.place_of(cell) * width
            fill = GRAY if cell in self._board.gray else theme.PAPER
            frame.center(shapes.hexagon(round(width * 0.965), fill, theme.INK, line), middle)
            if cell in self._board.webs:
                frame.center(pictures.picture("props/web", (side, side)), middle)
            elif cell[1] == self._board.top_row:
                frame.center(shapes.shape(_CHEVRONS, (side, side), (0, 0, 100, 100)), middle)

    def _space(self, cell: Cell) -> Rect:
        width = self.camera.scale
        return Rect(0, 0, width, width).move_to(center=self.camera.to_screen(self.place_of(cell)))

    def _compose_options(self, frame: Frame, viewport: Rect) -> Option | None:
        """Light the legal spaces, and give the one that is about to be picked."""
        table, request = self.table, self.table.choice
        if request is None or table.asked is None:
            return None
        here = self._race.climbers.get(request.seat or 0)
        options = {option.cell: option for option in request.options if option.cell}
        if table.hand.piece:
            for cell in self._board.cells - {*options, here}:
                reason = self._why_not(cell, here)
                frame.add(
                    Target(
                        f"space:{cell}",
                        self._space(cell),
                        reason=reason,
                        accepts=CLIMBER,
                        is_focusable=False,
                        is_round=True,
                        bounds=viewport,
                    )
                )
        attended = None
        for cell, option in options.items():
            target = table.option_target(option, self._space(cell).inflate(2, 2))
            assert target
            target.accepts, target.is_round, target.bounds = CLIMBER, True, viewport
            frame.add(target)
            is_hot = table.hand.is_over(target) or target.id in (frame.hover, frame.focus)
            attended = option if is_hot else attended
            self._draw_lit(frame, target, option, here, is_hot)
        return attended

    def _mark_mover(self, frame: Frame) -> None:
        seat, width = self.table.acting_seat, self.camera.scale
        if seat in self._race.climbers and seat is not None and self.table.choice:
            color = theme.seat_color(seat)
            tile = shapes.hexagon(
                round(width), theme.mix(color, theme.WHITE, 0.4), color, width / 12
            )
            frame.center(tile, self._space(self._race.climbers[seat]).center)

    def _why_not(self, cell: Cell, here: Cell | None) -> str:
        for seat, at in self._race.climbers.items():
            if at == cell:
                return ui("cloud.space-taken", name=self.view.heroes[seat].name)
        return ui("cloud.too-far" if here else "cloud.start-low")

    def _draw_lit(
        self, frame: Frame, target: Target, option: Option, here: Cell | None, is_hot: bool
    ) -> None:
        width, middle = self.camera.scale, target.area.center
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

    def _compose_pieces(self, frame: Frame, viewport: Rect) -> None:
        race, camera, table = self._race, self.camera, self.table
        for index, cell in enumerate(race.spiders):
            at = self.motions.glide(("spider", index), self.place_of(cell), SCUTTLE_SECONDS)
            is_on_a_head = cell in race.climbers.values()
            frame.piece(
                self._spider(),
                camera.to_screen(at + Vector2(0.22, -0.42) * is_on_a_head - (0, 0.14)),
            )
        places = {seat: self.place_of(cell) for seat, cell in race.climbers.items()}
        for seat, place in sorted(places.items(), key=lambda entry: entry[1].y):
            at = self.motions.glide(("climber", seat), place, HOP_SECONDS, hop=0.3)
            feet, height = camera.to_screen(at + FEET), camera.scale * STANDEE_HEIGHT
            table.spots["hero", seat] = body_of(feet, height)
            self._compose_standee(frame, seat, feet, viewport)

    def _compose_standee(self, frame: Frame, seat: int, feet: Vector2, bounds: Rect | None) -> None:
        table, width = self.table, self.camera.scale
        cutout = self.standee(seat, width * STANDEE_HEIGHT)
        piece = Piece(f"standee:{seat}", CLIMBER, cutout, feet, ui("cloud.drop-on-lit"))
        if table.choice and table.asked and table.choice.seat == seat:
            least = 0 if bounds else frame.m.target  # on the board, it must not hide a space
            grip = Rect(0, 0, max(width * 0.84, least), max(width * 1.2, least))
            target = table.hand.target_for(piece, grip.move_to(center=feet - (0, width * 0.48)))
            target.bounds = bounds
            frame.add(target)
        table.hand.show(frame, piece)

    def _compose_starter(self, frame: Frame, area: Rect, seat: int) -> None:
        """Stand the hero who is about to start on a pad under the board."""
        frame.panel(area, theme.YELLOW, theme.INK, has_shadow=True)
        feet = Vector2(area.centerx, area.bottom - frame.m.px(18))
        self.motions.place(("climber", seat), self.camera.to_board(feet) - FEET)
        self._compose_standee(frame, seat, feet, None)

    def _compose_prospect(self, frame: Frame, option: Option, within: Rect) -> None:
        """Show what picking this space would take."""
        assert option.cell and self.table.choice
        to = self._space(option.cell)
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
            compose_path(frame, [Vector2(self._space(here).center), Vector2(to.center)])
            self.table.hand.label = cost, icon
        else:
            tag(frame, cost, (to.centerx, to.centery - to.width * 0.72), icon, within=within)

    def _compose_wait(self, frame: Frame, area: Rect) -> None:
        place = centered(area, area.width, max(frame.m.target, frame.m.roomy(60)))
        request = self.table.choice
        option = request and request.offer("wait")
        target = self.table.option_target(option, place) if option else None
        target = target or Target("waiting", place, reason=ui("table.wait"), is_focusable=False)
        button(frame, target, self.table.match.texts("wall.turn.wait"), "props/icon-hourglass")
