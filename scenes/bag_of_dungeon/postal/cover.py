"""The screen between two players' secrets. It stays until the turn's last envelope is sealed."""

from pygame import Rect

from game.bag_of_dungeon.orders_request import HeroOrders
from game.bag_of_dungeon.state import BagState
from scenes.bag_of_dungeon.postal.draft import Draft
from scenes.bag_of_dungeon.postal.form import OrderForm
from scenes.bag_of_dungeon.postal.report_sheet import ReportSheet
from scenes.bag_of_dungeon.postal.sheet import Sheet
from scenes.bag_of_dungeon.wording import words
from scenes.table.figures import face, figure
from scenes.table.motions import Motions, ease_out
from scenes.table.table import Table
from scenes.theme import (
    CAPTION,
    DARK_WOOD,
    FELT,
    HEADING,
    INK,
    PALE_YELLOW,
    PAPER,
    STORY,
    TITLE,
    WHITE,
    mix,
    seat_color,
)
from scenes.widgets.buttons import button, main_button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom, take_left, take_top
from scenes.widgets.targets import Target

POSTING_SECONDS = 0.45


class Cover(Sheet):
    def __init__(self, table: Table, turn: int) -> None:
        super().__init__(table)
        self._turn = turn
        self._motions = Motions(self.app)
        self._sealed = list(table.view.sealed)

    @property
    def _request(self) -> HeroOrders | None:
        request = self.table.asked
        return request if isinstance(request, HeroOrders) else None

    @property
    def _is_alone(self) -> bool:
        settings = self.table.match.settings
        return settings.players - len(settings.bots) == 1

    @property
    def _is_over(self) -> bool:
        request = self.table.match.request
        is_writing = isinstance(request, HeroOrders) and request.turn == self._turn
        return not is_writing or bool(self.table.playback.pause)

    def spoken(self) -> list[str]:
        if (request := self._request) is None:
            return []
        name = self.table.view.heroes[request.seat].name
        return [f"{words('postal.cover.pass')} {name}", words("postal.cover.pass-note")]

    def update(self) -> bool:
        has_played = not self._is_over and self.table.tick()
        if self._is_over:
            self.app.pop()
        elif self._request and self._is_alone:
            self._open()
        for seat in set(self.table.view.sealed) - set(self._sealed):
            self._motions.start(("post", seat), POSTING_SECONDS)
        self._sealed = list(self.table.view.sealed)
        if self.table.notice:
            self.tell(self.table.notice.message)
            self.table.notice = None
        return self._motions.update() or has_played

    def _open(self) -> None:
        if request := self._request:
            draft = Draft(self.table.match.view(), request.seat)
            self.app.speaker.play("page")
            self.app.push(OrderForm(self.table, request, draft))

    def compose(self, frame: Frame) -> None:
        m, view, request = frame.m, self.table.view, self._request
        upcoming = self.table.match.request
        seat = upcoming.seat if upcoming and not self._is_over else None
        is_person = seat is not None and seat not in self.table.match.settings.bots
        what = words("postal.cover.do" if is_person else "postal.cover.bots")
        area = self.compose_top(frame, self._turn, words("postal.cover.who"), what, None)
        frame.panel(area, DARK_WOOD, INK, 26, has_shadow=True)
        frame.panel(inset(area, m.px(12)), FELT, INK, 18)
        room = inset(area, m.px(36))
        self._compose_envelopes(frame, take_bottom(room, m.roomy(190), m.px(20)), view, seat)
        if seat is None:
            return
        room = centered(room, min(room.width, m.roomy(1150)), room.height)
        stage = take_left(room, min(room.height, room.width * 0.38), m.px(40))
        color, name = seat_color(seat), view.heroes[seat].name
        disc = centered(stage, stage.width * 0.94)
        frame.panel(disc, mix(color, WHITE, 0.55), WHITE, 999, 6, has_shadow=True)
        feet = disc.centerx, disc.bottom - disc.height * 0.14
        frame.piece(figure(self.looks[seat], round(disc.height * 0.8), color), feet)
        room = centered(room, room.width, min(room.height, m.roomy(400)))
        key = "pass" if is_person else "bot"
        lead, title = STORY.sized(30).colored(WHITE), TITLE.sized(84).colored(PALE_YELLOW)
        frame.line(words(f"postal.cover.{key}"), take_top(room, m.line(30)), lead)
        frame.name(name, take_top(room, room.height * 0.34), title)
        row = take_bottom(room, m.target * 1.4, m.px(10))
        frame.text(words(f"postal.cover.{key}-note"), room, STORY.colored(WHITE), level="top")
        if request:
            place = take_left(row, row.width * 0.56, m.px(14))
            target = Target("open-orders", place, self._open, is_default=True, is_final=True)
            main_button(frame, target, words("postal.cover.open"), "bag/envelope-open")
            report = Target("report", row, lambda: self.app.push(ReportSheet(self.table, "back")))
            button(frame, report, words("postal.report.open"), "bag/icon-news")

    def _compose_envelopes(self, frame: Frame, row: Rect, view: BagState, seat: int | None) -> None:
        m, seats = frame.m, view.waiting
        cards = grid(row, max(1, len(seats)), max(1, len(seats)), m.px(18), (m.roomy(290), 999))
        for writer, card in zip(seats, cards, strict=False):
            is_sealed, is_next = writer in view.sealed, writer == seat
            frame.panel(card, PALE_YELLOW if is_next else PAPER, INK, has_shadow=True)
            room = inset(card, m.px(12))
            label = take_bottom(room, m.roomy(56), m.px(4))
            side = label.height
            portrait = face(self.looks[writer], side, seat_color(writer), side)
            frame.put(portrait, take_left(label, side, m.px(10)).topleft)
            frame.name(view.heroes[writer].name, take_top(label, side * 0.56), HEADING)
            state = "sealed" if is_sealed else "next" if is_next else "waiting"
            frame.line(words(f"postal.cover.{state}"), label, CAPTION)
            if (progress := self._motions.progress(("post", writer))) is not None:
                room.y -= round((1 - ease_out(progress)) * m.px(220))
            art = "bag/envelope-sealed" if is_sealed else "bag/envelope-open"
            frame.art(art, room, is_gray=not (is_sealed or is_next))
