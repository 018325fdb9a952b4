"""Lay a tally's lines out on the felt. Words give way until the dice are large enough to read."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine.looks import Look
from game.engine.words import signed
from scenes import theme
from scenes.dice.handful import lying_at, stacked
from scenes.table.figures import face
from scenes.table.tray.felt import explain_die, put_dice
from scenes.table.tray.rolling import Rolling, tally_colors
from scenes.table.tray.tally import Chip, Line, Tally
from scenes.widgets.caching import cached
from scenes.widgets.frame import Box, Frame
from scenes.widgets.layout import (
    centered,
    grid,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.text import Align, text_width, wrapped_height
from scenes.wording import ui

_NAME = theme.LABEL.sized(17).colored(theme.WHITE)
_SOURCES = theme.NOTE.sized(16).colored(theme.PALE_FELT)
_BONUS = theme.HEADING.sized(22).colored(theme.WHITE)
_TOTAL, _MEANING = theme.HEADING.sized(30), theme.HEADING.sized(21).colored(theme.WHITE)
LARGEST_DIE, LONE_DIE, READABLE_DIE, SMALLEST_DIE = 70, 100, 44, 8
LEAST_THROWN, LEAST_WAITING = 34, 28  # pixels; a waiting die has no number to read
EDGES_PER_PLACE = 0.6
_MEANING_SHARE = 0.5


class _Detail(NamedTuple):
    has_names: bool
    has_sources: bool
    has_portraits: bool


_DETAILS = (
    _Detail(True, True, False),
    _Detail(False, True, True),
    _Detail(True, False, False),
    _Detail(False, False, True),
    _Detail(False, False, False),
)


class _Row(NamedTuple):
    area: Rect
    name: Rect
    sources: Rect
    portrait: Rect
    dice: list[Rect]
    bonus: Rect
    end: Rect  # for the total or the meaning


class TallyLayout:
    def __init__(self, m: theme.Metrics, floor: Rect, tally: Tally) -> None:
        self._m, self._lines, self._remark = m, tally.lines, tally.remark
        self._room, self._pad = inset(floor, m.px(5), m.px(4)), max(1, m.px(4))
        self._foot = take_bottom(self._room, m.line(16) + m.px(8) if tally.remark else 0)
        sizes = {detail: self._largest_side(detail) for detail in _DETAILS}
        least = LEAST_THROWN if any(chip.number for chip in tally.chips) else LEAST_WAITING
        wanted = min(max(sizes.values()), max(least, m.px(READABLE_DIE)))
        detail = next(it for it in _DETAILS if sizes[it] >= wanted)
        side = sizes[detail]
        if len(self._lines) > 1 or self._lines[0].total:  # smaller dice are better than two rows
            level = (it for it in range(side, wanted - 1, -1) if self._is_level(detail, it))
            side = next(level, side)
        self.edge = side * EDGES_PER_PLACE
        self.rows = self._place_rows(detail, side)
        self.places = [place for row in self.rows for place in row.dice]

    def _largest_side(self, detail: _Detail) -> int:
        largest = self._m.px(LARGEST_DIE if len(self._lines) > 1 else LONE_DIE)
        for side in range(largest, SMALLEST_DIE, -2):
            rows = self._place_rows(detail, side)
            is_narrow = all(row.dice[0].right <= row.bonus.left for row in rows if row.dice)
            if is_narrow and rows[0].area.top >= self._room.top:
                return side
        return SMALLEST_DIE

    def _is_level(self, detail: _Detail, side: int) -> bool:
        return all(row.dice[0].top == row.dice[-1].top for row in self._place_rows(detail, side))

    def _place_rows(self, detail: _Detail, side: int) -> list[_Row]:
        gap = self._pad
        heights = [self._row(line, detail, side, 0).area.height for line in self._lines]
        top = self._room.top + (self._room.height + gap - sum(heights) - gap * len(heights)) // 2
        rows = []
        for line, height in zip(self._lines, heights, strict=True):
            rows.append(self._row(line, detail, side, top))
            top += height + gap
        return rows

    def _row(self, line: Line, detail: _Detail, side: int, top: int) -> _Row:
        m, pad = self._m, self._pad
        width = self._room.width - 4 * pad
        name_height = m.font(_NAME.size) + pad if detail.has_names and line.name else 0
        sources_height = 0
        if detail.has_sources and line.sources:
            size = m.font(_SOURCES.size)
            sources_height = wrapped_height(line.sources, _SOURCES.face, size, width)
        portrait = min(side, m.roomy(34)) if detail.has_portraits and line.portrait else 0
        end = m.roomy(48) if line.total else round(width * _MEANING_SHARE) if line.meaning else 0
        bonus = text_width(signed(line.bonus), _BONUS.face, m.font(_BONUS.size))
        bonus = bonus + 2 * pad if line.bonus else 0
        across = max(1, (width - portrait - end - bonus) // side)
        down = max(1, -(-len(line.chips) // across))
        across = max(1, -(-len(line.chips) // down))
        height = max(down * side, m.smallest_font + 2 * pad) + name_height + sources_height
        area = Rect(self._room.left, top, self._room.width, height + 2 * pad)
        room = inset(area, 2 * pad, pad)
        name, sources = take_top(room, name_height), take_bottom(room, sources_height)
        head = centered(take_left(room, portrait), portrait)
        if line.meaning:
            end = room.width - across * side - pad
        end_area, bonus_area = take_right(room, end), take_right(room, bonus)
        block = centered(room, across * side, down * side)
        if line.total or line.meaning:
            block.left = room.left
        dice = [
            Rect(block.left + index % across * side, block.top + index // across * side, side, side)
            for index in range(len(line.chips))
        ]
        if not (line.total or line.meaning):
            dice = grid(block, len(dice), across)
        return _Row(area, name, sources, head, dice, bonus_area, end_area)

    def homes(self) -> list[Vector2]:
        """Give each die's place on the floor. Its top is drawn a little higher."""
        return [place.center + Vector2(0, self.edge * 0.16) for place in self.places]

    def compose_under(self, frame: Frame) -> None:
        for line, row in zip(self._lines, self.rows, strict=True):
            if line.total or line.meaning:
                frame.panel(row.area, theme.DARK_FELT, theme.YELLOW if line.is_winner else "", 10)
            if line.is_doubled:
                frame.panel(row.dice[0].union(row.dice[1]), theme.YELLOW, theme.INK, 14, 2)
            if row.name.height:
                frame.name(line.name, row.name, _NAME)
            if row.sources.height:
                align: Align = "left" if line.total else "center"
                frame.text(line.sources, row.sources, _SOURCES, align, may_clip=True)
            if row.portrait.width:
                _draw_portrait(frame, row.portrait, line)
                frame.explain(row.portrait, line.name)
            if line.bonus:
                frame.line(signed(line.bonus), row.bonus, _BONUS, "center")
                frame.explain(row.bonus, line.sources or ui("dice.bonus", n=signed(line.bonus)))
            if line.meaning:
                frame.text(line.meaning, row.end, _MEANING, may_clip=True)
            elif line.total:
                box = centered(row.end, row.end.width, min(row.end.size))
                frame.panel(box, theme.YELLOW if line.is_winner else theme.PAPER, radius=12)
                frame.line(line.total, box, _TOTAL, "center")
                frame.explain(box, ui("dice.total-to-come" if line.total == "?" else "dice.total"))
        if self._remark:
            frame.name(self._remark, self._foot, _NAME, "center")

    def compose_dice(self, frame: Frame, tally: Tally, which: Sequence[int]) -> None:
        """Lay down the dice with these indexes."""
        dice = list(zip(tally.chips, tally_colors(tally), self.homes(), strict=True))
        drawn = [
            lying_at(chip.die, colors, home, self.edge, is_result=bool(chip.number))
            for chip, colors, home in (dice[index] for index in which)
        ]
        put_dice(frame, stacked(drawn))

    def compose_over(self, frame: Frame) -> None:
        for line, row in zip(self._lines, self.rows, strict=True):
            for chip, place in zip(line.chips, row.dice, strict=True):
                if chip.is_dropped:
                    frame.panel(place, theme.DARK_FELT, radius=12, opacity=0.6)
                if icon := "props/icon-cross" if chip.is_dropped else chip.icon:
                    _draw_badge(frame, place, icon)
                if chip.helper:
                    _draw_helper(frame, place, *chip.helper)
            if line.is_doubled:
                _draw_twice(frame, row.dice[0])
            if line.is_dropped:
                frame.panel(row.area, theme.FELT, radius=10, opacity=0.55)
            for chip, place in zip(line.chips, row.dice, strict=True):
                explain_die(frame, place, chip.sides, chip.number, _note_on(chip, line))


def draw_waiting(frame: Frame, area: Rect, tally: Tally, has_dice: bool) -> None:
    """Draw a tally before its throw. The dice are missing while they are in the hand."""
    layout = TallyLayout(frame.m, area, tally)
    layout.compose_under(frame)
    if has_dice:
        layout.compose_dice(frame, tally, range(len(layout.places)))
        layout.compose_over(frame)


def compose_thrown(frame: Frame, home: Rect, floor: Rect, rolling: Rolling) -> None:
    """Slide dice from `floor` to their lines, where other sides' may lie already."""
    tally, first = rolling.lined_up, rolling.first_die
    assert tally
    layout = _layout(frame.m, (home.x, home.y, home.w, home.h), tally)
    thrown = range(first, first + len(rolling.tumble.dice))
    if rolling.has_landed:
        layout.compose_under(frame)
        layout.compose_dice(
            frame, tally, [it for it in range(len(tally.chips)) if it not in thrown]
        )
    put_dice(frame, rolling.sprites(floor, layout.homes()[first : thrown.stop], layout.edge))
    if rolling.has_landed:
        layout.compose_over(frame)


@cached(2)
def _layout(m: theme.Metrics, box: Box, tally: Tally) -> TallyLayout:
    return TallyLayout(m, Rect(box), tally)


def _draw_portrait(frame: Frame, area: Rect, line: Line) -> None:
    if isinstance(line.portrait, str):
        frame.panel(area, theme.PAPER, radius=99)
        frame.art(line.portrait, centered(area, area.width * 0.84))
    else:
        color = theme.seat_color(line.seat or 0)
        frame.center(face(line.portrait, area.width, color, area.width), area.center)


def _note_on(chip: Chip, line: Line) -> str:
    if chip.is_dropped or line.is_dropped:
        return ui("dice.dropped")
    return ui("dice.helper") if chip.helper else line.sources


def _draw_helper(frame: Frame, die: Rect, seat: int, look: Look) -> None:
    side = max(18, round(die.width * 0.46))
    frame.put(
        face(look, side, theme.seat_color(seat), side), Vector2(die.bottomright) - (side, side)
    )


def _draw_twice(frame: Frame, first_die: Rect) -> None:
    badge = Rect(0, 0, frame.m.font(17) * 1.8, frame.m.line(17))
    badge.center = first_die.bottomright
    frame.panel(badge, theme.RED, theme.WHITE, 99, 2)
    frame.line(ui("dice.twice"), badge, _BONUS.sized(17), "center")


def _draw_badge(frame: Frame, die: Rect, icon: str) -> None:
    side = round(die.width * 0.4)
    badge = Rect(0, 0, side, side).move_to(bottomright=die.move(1, 1).bottomright)
    frame.panel(badge, theme.PAPER, theme.INK, 99, 1.5)
    frame.art(icon, centered(badge, side * 0.76))
