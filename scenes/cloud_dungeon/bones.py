"""The Block of Bones: pick a catcher, and flick the skull into their ring."""

from pygame import Rect, Vector2

from game.cloud_dungeon.pages.bones import CAUGHT, DROPPED, TOSS
from game.cloud_dungeon.state import SKELETON_BOXES, SkullGame
from game.cloud_dungeon.table_events import MetersMoved, SkullAimed, SkullThrown
from game.engine.events import Event
from game.engine.requests import Request
from scenes import theme
from scenes.cloud_dungeon.stage import Stage
from scenes.table.carrying import Piece
from scenes.table.crowd import crowd
from scenes.table.motions import arc
from scenes.table.option_cards import compose_choice
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, rows, take_top
from scenes.widgets.papers import tag
from scenes.wording import ui

FLIGHT_SECONDS = 0.35  # of the release's velocity that the skull carries on for
RING_SHARE = 0.25  # the ring's radius, against the distance to the catcher
FUMBLE_SHARE = 0.15  # a skull that lands this near home was never really thrown
TOSS_SECONDS, WALK_SECONDS = 0.6, 0.4


def landing(release: Vector2, velocity: Vector2) -> Vector2:
    return release + velocity * FLIGHT_SECONDS


class Bones(Stage):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._home = self._ring = Vector2()
        self._side = 1
        self._places: dict[int, Vector2] = {}  # as shares of the picture
        self._flick: tuple[Vector2, Vector2] | None = None

    @property
    def _game(self) -> SkullGame:
        assert self.view.skull
        return self.view.skull

    def instruction(self, request: Request) -> str:
        if request.topic == TOSS and self._game.catcher is not None:
            return ui("cloud.do.toss", name=self.view.heroes[self._game.catcher].name)
        return super().instruction(request)

    def react(self, event: Event) -> float:
        match event:
            case MetersMoved():
                self.motions.sound("step" if event.time > self._game.time else "rattle")
                return 0.3
            case SkullAimed():
                return WALK_SECONDS
            case SkullThrown(is_caught=is_caught):
                self._fly(is_caught)
                return TOSS_SECONDS
        return 0

    def _fly(self, is_caught: bool) -> None:
        short = self._ring + (self._home - self._ring) * 0.3 + (0, self._side * 1.6)
        start, end = self._flick or (self._home, self._ring if is_caught else short)
        self._flick = None
        skull = pictures.cut_picture("props/skull", (self._side, self._side)).image

        def draw(frame: Frame, progress: float) -> None:
            at = arc(start, end, progress, start.distance_to(end) * 0.3)
            frame.center(pictures.turned(skull, round(progress * 12) * 30), at)

        self.motions.start("toss", TOSS_SECONDS, draw)
        self.motions.sound("whoosh")
        self.motions.sound("pick" if is_caught else "drop", TOSS_SECONDS * 0.9)

    def _throw(self, release: Vector2, velocity: Vector2) -> bool:
        end, distance = landing(release, velocity), self._home.distance_to(self._ring)
        if end.distance_to(self._home) < FUMBLE_SHARE * distance:
            return False
        self._flick = release, end
        self.table.tray.stand_in(
            CAUGHT if end.distance_to(self._ring) <= RING_SHARE * distance else DROPPED
        )
        return True

    def panel_height(self, m: theme.Metrics, column: Rect) -> int:
        return m.roomy(280)

    def compose_panel(self, frame: Frame, area: Rect) -> None:
        game = self._game
        frame.still(_draw_meters, area, game.time, game.time_boxes, game.skeletons)

    def compose(self, frame: Frame, area: Rect) -> None:
        cards = self.take_cards_area(frame, area)
        with self.field(frame, area) as (picture, ground):
            share = 0.26 if len(self.view.heroes) <= 3 else 0.21
            height = min(picture.height * 0.42, picture.width * share)
            self._compose_skeletons(frame, picture, ground, height)
            self._compose_heroes(frame, picture, ground, height)
            self.compose_caption(frame, picture)
        compose_choice(frame, cards, self.table)

    def _compose_skeletons(self, frame: Frame, picture: Rect, ground: int, height: float) -> None:
        size = round(height * 0.56), round(height * 0.68)
        for index in range(self._game.skeletons + 1):
            across = picture.left + picture.width * (0.94 - 0.095 * (index * 3 % 7))
            place = Rect((0, 0), size).move_to(midbottom=(across, ground - height * 0.62))
            frame.art("figures/skeleton", place)

    def _compose_heroes(self, frame: Frame, picture: Rect, ground: int, height: float) -> None:
        game, table = self._game, self.table
        is_flying = self.motions.progress("toss") is not None
        near, far = (picture.left + picture.width * share for share in (0.15, 0.8))
        self._side = round(max(height * 0.5, frame.m.target))
        self._home = Vector2(near + self._side, ground - height * 0.9)
        self._ring = Vector2(far, ground - height * 0.5)
        if game.catcher is not None or is_flying:
            ring = centered(
                Rect(self._ring, (0, 0)), 2 * RING_SHARE * self._home.distance_to(self._ring)
            )
            frame.panel(ring, theme.YELLOW, theme.INK, 999, 4, opacity=0.6)
            frame.panel(centered(ring, ring.width * 0.66), "", theme.WHITE, 999, 4)
        if not is_flying:
            self._line_up(picture, ground, near, far, height)
        for seat, wanted in sorted(self._places.items(), key=lambda entry: entry[1].y):
            at = self.motions.glide(("runner", seat), wanted, WALK_SECONDS, hop=0.04)
            feet = Vector2(picture.left + at.x * picture.width, picture.top + at.y * picture.height)
            body = self.put_hero(frame, seat, feet, height)
            if target := self.hero_target(self.view.heroes[seat], body, "runner"):
                frame.add(target)
        if not is_flying:
            self._compose_skull(frame, picture)
        if table.request and table.request.topic == TOSS and table.asked and not table.hand.piece:
            above = self._home.x + self._side * 0.4, self._home.y - self._side * 0.95
            tag(
                frame,
                ui("cloud.flick-me"),
                above,
                "props/icon-hand",
                fill=theme.YELLOW,
                within=picture,
            )

    def _line_up(self, picture: Rect, ground: int, near: float, far: float, height: float) -> None:
        """Put the thrower on the left, the catcher on the right and the rest between."""
        game = self._game
        feet = {game.holder: Vector2(near, ground)}
        if game.catcher not in (None, game.holder):
            feet[game.catcher or 0] = Vector2(far, ground)
        rest = [hero.seat for hero in self.view.heroes if hero.seat not in feet]
        right = picture.right if game.catcher is None else far - height * 0.3
        places, _ = crowd(len(rest), near + height * 0.6, right, ground - height * 0.04, height)
        feet |= dict(zip(rest, places, strict=True))
        self._places = {
            seat: Vector2(
                (at.x - picture.left) / picture.width, (at.y - picture.top) / picture.height
            )
            for seat, at in feet.items()
        }

    def _compose_skull(self, frame: Frame, picture: Rect) -> None:
        table = self.table
        cutout = pictures.cut_picture("props/skull", (self._side, self._side))
        holder = table.spots.get(("hero", self._game.holder))
        home = Vector2(holder.centerx + self._side, self._home.y) if holder else self._home
        piece = Piece("skull", "skull", cutout, home, "", on_throw=self._throw)
        if not table.hand.is_dragging:
            halo = centered(Rect(home, (0, 0)), self._side * 1.3)
            frame.panel(halo, theme.YELLOW, theme.INK, 999)
        if table.asked and table.asked.topic == TOSS:
            target = table.hand.target_for(
                piece, centered(Rect(home, (0, 0)), max(frame.m.target, self._side * 1.4))
            )
            target.act = table.throw
            frame.add(target)
        table.hand.show(frame, piece)
        frame.explain(centered(Rect(home, (0, 0)), self._side), ui("cloud.tip.skull"))


def _draw_meters(frame: Frame, area: Rect, time: int, time_boxes: int, skeletons: int) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, radius=12, has_shadow=True)
    meters = (
        ("time-meter", time, time_boxes, "props/footsteps"),
        ("skeleton-meter", skeletons, SKELETON_BOXES, "props/skull"),
    )
    for room, (title, filled, boxes, icon) in zip(
        rows(inset(area, m.px(12), m.px(6)), 2, m.px(4)), meters, strict=True
    ):
        frame.line(
            ui(f"cloud.{title}"),
            take_top(room, min(m.line(22), room.height * 0.42)),
            theme.HEADING.sized(21),
        )
        side = min(room.width // 6, room.height)
        for index, box in enumerate(grid(room, boxes, min(boxes, 6), m.px(4), (side, side))):
            frame.panel(box, theme.PALE_YELLOW if index < filled else theme.INSET, theme.INK, 7, 2)
            if index < filled:
                frame.art(icon, centered(box, min(box.size) * 0.8))
        frame.explain(room, ui(f"cloud.tip.{title}"))
