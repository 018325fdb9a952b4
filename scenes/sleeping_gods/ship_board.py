"""The ship's board: its rooms and their damage, and the figure that moves among them."""

from pygame import Rect, Vector2

from assets.anchors import outline
from game.engine.events import Event
from game.engine.requests import Option
from game.sleeping_gods.captions import room_deed, spell_room
from game.sleeping_gods.cast import HULL, Room, by_table, cast
from game.sleeping_gods.events import FigureMoved, ShipChanged
from game.sleeping_gods.ship import is_wrecked
from scenes import theme
from scenes.sleeping_gods.desk import SHIP_TOPICS
from scenes.sleeping_gods.marks import icon_and_number, light_up
from scenes.sleeping_gods.part import Part
from scenes.sleeping_gods.wording import words
from scenes.table.carrying import Piece
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, reachable, take_bottom, take_top
from scenes.widgets.targets import Target
from scenes.widgets.text import wrapped_height

BOARD, FIGURE = "gods/ship-board", "figure"
_WAITING = Vector2(450, 218)  # where the figure stands before the first ship action
_DEED = theme.NOTE.sized(16)


class ShipBoard(Part):
    def react(self, event: Event) -> float:
        if isinstance(event, FigureMoved):
            if self.table.hand.catch_drop():
                self.table.motions.place(FIGURE, _stand_in(event.room))
            self.table.motions.sound("step")
            return 0.35
        if isinstance(event, ShipChanged):
            self.table.motions.start(("room", event.room), 0.4)
        return 0

    def compose(self, frame: Frame, area: Rect, *, has_figure: bool = False) -> None:
        board = centered(area, *pictures.fitted(BOARD, area.size))
        zoom = board.width / outline(BOARD).width
        self.table.during_drag.compose(
            frame, "ship", lambda: self._compose_rooms(frame, board, zoom)
        )
        hand = self.table.hand
        for target in frame.targets:
            if target.accepts == FIGURE and not target.reason and hand.is_over(target):
                frame.ring(target.area, 10)
        if has_figure:
            self._compose_figure(frame, board, zoom)

    def _compose_rooms(self, frame: Frame, board: Rect, zoom: float) -> None:
        frame.art(BOARD, board)
        for key, room in cast().rooms.items():
            left, top, width, height = (zoom * it for it in room.at)
            place = Rect(board.left + left, board.top + top, width, height)
            self._compose_room(frame, place, key, room)

    def _compose_room(self, frame: Frame, area: Rect, key: str, room: Room) -> None:
        m, table, players = frame.m, self.table, len(self.view.players)
        option = self.offer(f"room:{key}", f"repair:{key}")
        about = spell_room(key, players) if key != HULL else room_deed(key, players)
        tip = words("sheet.pair", name=room.name, note=table.spell(about))
        target = self.target_of(option, reachable(area), tip)
        if target:
            target.accepts, target.number = FIGURE, list(cast().rooms).index(key) + 1
        target = target or Target(f"room:{key}", reachable(area), tip=tip, is_focusable=False)
        frame.add(target)
        area = area.move(table.motions.shake(("room", key), m.px(8)), 0)
        self._compose_state(frame, area, option, is_hovered=frame.hover == target.id)
        damage, shows_gains = self.view.damage.get(key, 0), self.topic not in SHIP_TOPICS
        shows_gains &= not is_wrecked(self.view, key)
        deed = table.spell(room_deed(key, players)) if self.topic == "room" else ""
        gains = tuple(by_table(it, players) * shows_gains for it in (room.cards, room.command))
        frame.still(_draw_room, area, room, damage, gains, deed)
        if frame.focus == target.id:
            frame.ring(area, 10)

    def _compose_state(
        self, frame: Frame, area: Rect, option: Option | None, *, is_hovered: bool
    ) -> None:
        if option and option.reason:
            frame.panel(area, theme.DISABLED, radius=10, opacity=0.6)
            frame.art("props/lock", centered(area, frame.m.px(30)).move_to(topleft=area.topleft))
        elif option:
            frame.panel(area, theme.PALE_YELLOW, radius=10, opacity=0.5 if is_hovered else 0.15)
            light_up(frame, area.inflate(4, 4), 12)

    def _compose_figure(self, frame: Frame, board: Rect, zoom: float) -> None:
        table, side = self.table, round(96 * zoom)
        at = board.topleft + zoom * table.motions.glide(
            FIGURE, _stand_in(self.view.figure), 0.3, 70
        )
        cutout = pictures.cut_picture("gods/figure", (side, side))
        piece = Piece(FIGURE, FIGURE, cutout, at, words("table.stray.figure"))
        if self.choice_of("room"):
            target = table.hand.target_for(
                piece, reachable(Rect(0, 0, side, side).move_to(center=at))
            )
            target.tip = words("table.figure")
            frame.add(target)
        table.hand.show(frame, piece)


def _stand_in(room_id: str) -> Vector2:
    if not room_id:
        return _WAITING
    left, top, _, height = cast().rooms[room_id].at
    return Vector2(left + 30, top + height * 0.5)


def _draw_room(
    frame: Frame, area: Rect, room: Room, damage: int, gains: tuple[int, int], deed: str
) -> None:
    m, inner = frame.m, inset(area, frame.m.px(5), frame.m.px(3))
    style = theme.HEADING.sized(21)
    band = take_top(inner, min(inner.height, max(19, m.px(30))))
    width = min(band.width, frame.width_of(room.name, style) + m.px(20))
    frame.panel(centered(band, width, band.height), theme.PAPER, theme.INK, 99, 2)
    frame.name(room.name, centered(band, width - 4, band.height), style, "center")
    if any(gains):
        _draw_gains(frame, inner, gains, deed)
    side = max(18, round(min(area.height * 0.6, area.width * 0.2)))
    for index in range(room.holds):
        slot = Rect(
            area.right - side + m.px(4), area.top - m.px(4) + index * side * 0.55, side, side
        )
        if room.holds == 1:
            slot.midright = area.right - m.px(4), area.centery
        elif not any(gains):
            slot.center = area.centerx + round((index - 0.5) * side * 1.2), inner.centery
        if index < damage:
            frame.sticker("gods/ship-damage", slot)
            frame.explain(slot, words("table.room-damage", n=damage, most=room.holds))
        elif not any(gains):
            frame.panel(centered(slot, side * 0.8), theme.WHITE, theme.QUIET, 99, 2, opacity=0.7)


def _draw_gains(frame: Frame, inner: Rect, gains: tuple[int, int], deed: str) -> None:
    m = frame.m
    chip_height = max(22, m.px(32))
    deed_height = wrapped_height(deed, _DEED.face, m.font(_DEED.size), inner.width) if deed else 0
    deed_height = min(deed_height, inner.height - chip_height)
    strip = take_bottom(inner.copy(), chip_height + deed_height)
    frame.panel(strip, theme.PAPER, radius=8, opacity=0.92)
    if deed:
        frame.text(deed, take_bottom(strip, deed_height), _DEED, "center", may_clip=True)
    chips = [(icon, n) for icon, n in zip(("gods/cards", "gods/command"), gains, strict=True) if n]
    row = centered(strip, min(strip.width, len(chips) * m.roomy(70)), strip.height)
    for (icon, count), cell in zip(chips, columns(row, len(chips)), strict=True):
        icon_and_number(frame, cell, icon, f"+{count}")
