"""The wall contest: drag your standee to a lit space, or onto a spider."""

from pygame import Rect, Vector2

from game.cloud_dungeon.content import content
from game.cloud_dungeon.pages.wall import PRIZE
from game.cloud_dungeon.state import Race
from game.cloud_dungeon.table_events import Climbed, ReachedTop, SpiderLeft, SpidersMoved
from game.engine.events import Event
from game.engine.requests import Cell, Request
from scenes import theme
from scenes.cloud_dungeon.decision_card import compose_decision_card
from scenes.cloud_dungeon.stage import Stage, body_of
from scenes.cloud_dungeon.wall_art import draw_chart, masonry
from scenes.cloud_dungeon.wall_board import WallBoard
from scenes.cloud_dungeon.wall_moves import CLIMBER, WallMoves
from scenes.table.carrying import LAND_SECONDS, Piece
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_top
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target
from scenes.wording import ui

HOP_SECONDS, SCUTTLE_SECONDS = 0.22, 0.55
STANDEE_HEIGHT = 1.12  # of a space's width
FEET = Vector2(0, 0.4)


class Wall(Stage):
    wants_height = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._board = WallBoard(content().walls[self._race.side])
        self._moves = WallMoves(table, self._board)
        self.camera, self.place_of = self._board.camera, self._board.place_of
        self._followed: object = None

    @property
    def _race(self) -> Race:
        assert self.view.race
        return self.view.race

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
            self._board.compose(frame)
            lit = self._moves.compose(frame, viewport)
            self._compose_pieces(frame, viewport)
            if lit:
                self._moves.compose_prospect(frame, lit, picture)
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
        frame.explain(chest, ui("cloud.tip.chest", n=PRIZE))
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

    def _compose_pieces(self, frame: Frame, viewport: Rect) -> None:
        race, camera, table = self._race, self.camera, self.table
        about_spider = ui("cloud.tip.spider")
        for index, cell in enumerate(race.spiders):
            at = self.motions.glide(("spider", index), self.place_of(cell), SCUTTLE_SECONDS)
            is_on_a_head = cell in race.climbers.values()
            frame.piece(
                self._spider(),
                camera.to_screen(at + Vector2(0.22, -0.42) * is_on_a_head - (0, 0.14)),
            )
            frame.explain(self._board.inside(cell), about_spider)
        places = {seat: self.place_of(cell) for seat, cell in race.climbers.items()}
        for seat, place in sorted(places.items(), key=lambda entry: entry[1].y):
            at = self.motions.glide(("climber", seat), place, HOP_SECONDS, hop=0.3)
            feet, height = camera.to_screen(at + FEET), camera.scale * STANDEE_HEIGHT
            table.spots["hero", seat] = body_of(feet, height)
            self._compose_standee(frame, seat, feet, viewport)
            frame.explain(self._board.inside(race.climbers[seat]), self.view.heroes[seat].name)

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

    def _compose_wait(self, frame: Frame, area: Rect) -> None:
        place = centered(area, area.width, max(frame.m.target, frame.m.roomy(60)))
        request = self.table.choice
        option = request and request.offer("wait")
        target = self.table.option_target(option, place) if option else None
        target = target or Target("waiting", place, reason=ui("table.wait"), is_focusable=False)
        button(frame, target, self.table.match.texts("wall.turn.wait"), "props/icon-hourglass")
