"""The grown-up's menu: hand a seat to the computer and back, and give health or money."""

from functools import partial

from pygame import Rect

from game.engine.gifts import Gift
from game.engine.words import capitalized
from scenes import theme
from scenes.menus.dialog import Dialog
from scenes.table.figures import face
from scenes.table.table import Table
from scenes.widgets.buttons import button, button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_left, take_right, take_top
from scenes.widgets.targets import Target
from scenes.wording import ui

ACROSS = 3
_HEADING = theme.HEADING.sized(23).colored(theme.RED)


class GrownUps(Dialog):
    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self.title, self._table = ui("grown-ups.title"), table
        self._is_at_rest = table.request is not None and not table.playback.pause
        match = table.match
        gifts = len(match.game.gifts(match.view())) if self._is_at_rest else 0
        self.size = (1180, 250 + 78 * (_rows(match.settings.players) + _rows(gifts)))

    def _give(self, gift: Gift) -> None:
        self._table.give(gift.id)
        self.app.speaker.play("coin" if gift.kind == "money" else "sparkle")

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        table, seats = self._table, range(self._table.match.settings.players)
        for seat, place in zip(
            seats, self._take_cells(frame, area, "seats", len(seats)), strict=True
        ):
            self._compose_seat(frame, place, seat)
        if not self._is_at_rest:  # the numbers on the table may be behind the match's
            frame.text(ui("grown-ups.busy"), area, theme.ASIDE.sized(22), "center")
            return
        gifts = sorted(table.match.game.gifts(table.match.view()), key=lambda it: it.kind)
        for gift, place in zip(
            gifts, self._take_cells(frame, area, "gifts", len(gifts)), strict=True
        ):
            self._compose_gift(frame, place, gift)

    def _take_cells(self, frame: Frame, area: Rect, heading: str, count: int) -> list[Rect]:
        m, gap = frame.m, frame.m.px(8)
        frame.line(ui(f"grown-ups.{heading}"), take_top(area, m.roomy(34), gap), _HEADING)
        height = _rows(count) * (m.target + m.px(14) + gap) - gap
        return grid(take_top(area, height, m.px(22)), count, _across(count), gap) if count else []

    def _compose_seat(self, frame: Frame, area: Rect, seat: int) -> None:
        table, gap = self._table, frame.m.px(8)
        is_bot, name = seat in table.match.settings.bots, table.spell(table.view.name_of(seat))
        target = Target(f"seat:{seat}", area, partial(table.hand_over_seat, seat))
        target.tip = ui("grown-ups.to-person" if is_bot else "grown-ups.to-bot")
        room = inset(button_face(frame, target, theme.INSET if is_bot else theme.WHITE), gap, 3)
        portrait, side = take_left(room, room.height, gap), room.height
        if look := table.look(seat):
            frame.center(face(look, side, theme.seat_color(seat), side), portrait.center)
        frame.art(
            f"props/icon-{'bot' if is_bot else 'person'}",
            centered(take_right(room, side), side * 0.8),
        )
        _two_lines(frame, room, name, ui("setup.bot" if is_bot else "setup.person"))

    def _compose_gift(self, frame: Frame, area: Rect, gift: Gift) -> None:
        m, spell = frame.m, self._table.spell
        frame.panel(area, theme.INSET, radius=12)
        room = inset(area, m.px(7))
        place = centered(take_right(room, m.target, m.px(6)), m.target)
        target = Target(
            f"gift:{gift.id}", place, partial(self._give, gift), spell(gift.reason or "")
        )
        target.tip = ui("grown-ups.give", n=gift.amount, what=spell(gift.what))
        button(frame, target, icon="props/icon-plus", fill=theme.PALE_YELLOW)
        frame.art(
            gift.icon,
            centered(take_left(room, room.height, m.px(6)), room.height * 0.8),
            tip=spell(gift.what),
        )
        key = "out-of" if gift.kind == "health" else "amount"
        detail = ui(f"grown-ups.{key}", now=gift.now, most=gift.most, what=spell(gift.what))
        _two_lines(
            frame,
            room,
            spell(gift.to),
            capitalized(detail),
        )


def _across(cells: int) -> int:
    """Four lie two by two, so that none is left alone on a row."""
    return 2 if cells == 4 else ACROSS


def _rows(cells: int) -> int:
    return -(-cells // ACROSS)


def _two_lines(frame: Frame, room: Rect, name: str, detail: str) -> None:
    frame.name(name, take_top(room, room.height * 0.55), theme.HEADING.sized(22))
    frame.name(detail, room, theme.NOTE)
