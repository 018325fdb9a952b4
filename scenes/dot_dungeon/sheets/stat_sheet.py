"""The character sheet, and the six dice to put on it.

The stats stand for the options of whichever die is in the hand, so there are never 36 targets.
"""

from functools import partial

from pygame import Rect, Vector2

from game.dot_dungeon.dice import CHAIN, spell_dice
from game.dot_dungeon.state import Hero
from game.dot_dungeon.traits import Stat, icon_of, name_of, note_on
from game.engine.options import target_in
from scenes import theme
from scenes.dot_dungeon.sheets.board import Board
from scenes.dot_dungeon.sheets.loose_dice import loose_die
from scenes.dot_dungeon.sheets.picking import Picking, draw_key
from scenes.dot_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.table.table import Table, option_target_id
from scenes.table.tray.felt import draw_felt
from scenes.widgets.buttons import main_button, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    columns,
    grid,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.targets import Target

HOP_SECONDS, HOP = 0.25, 0.06  # of the board's height
_DIE = "stat-die"


def _die_id(sides: int) -> str:
    return f"{_DIE}:{sides}"


class StatSheet(Board):
    has_caption = False

    def __init__(self, table: Table) -> None:
        self._table = table
        self._pieces: dict[int, Piece] = {}
        self._area = Rect()

    @property
    def held(self) -> int:
        """The sides of the die in the hand, or 0."""
        piece = self._table.hand.piece
        return int(target_in(piece.id)) if piece and piece.kind == _DIE else 0

    def take_up(self, sides: int) -> None:
        self._table.hand.piece = self._pieces.get(sides)

    def compose(self, frame: Frame, area: Rect, picking: Picking) -> None:
        m, hero, self._area = frame.m, picking.hero, area.copy()
        assert hero
        bottom = take_bottom(area, max(80, area.height * 0.27), m.px(10))
        spaces = dict(zip(Stat, self._compose_paper(frame, area, hero), strict=True))
        done = take_right(bottom, max(112, bottom.width * 0.2), m.px(12))
        frame.still(draw_felt, bottom)
        slots = columns(inset(bottom, m.px(18), m.px(17)), len(CHAIN))
        side = round(min(slots[0].width * 0.9, slots[0].height * 0.72, area.height * 0.22))
        homes = dict(zip(CHAIN, slots, strict=True))
        homes |= {die: _socket(frame, spaces[stat]) for stat, die in hero.dice.items()}
        self._pieces = {it: self._piece(frame, hero, it, home, side) for it, home in homes.items()}
        for number, (stat, space) in enumerate(spaces.items(), 1):
            self._compose_space(frame, space, picking, stat, number)
        for sides, home in homes.items():
            self._compose_die(frame, home, picking, sides)
        self._compose_done(frame, centered(done, done.width, max(m.target, m.px(76))), picking)

    def _compose_paper(self, frame: Frame, area: Rect, hero: Hero) -> list[Rect]:
        m, color = frame.m, theme.seat_color(hero.seat)
        frame.panel(area, theme.mix(color, theme.WHITE, 0.65), theme.INK, 12)
        room = inset(area, m.px(11))
        if room.height > 260:
            title = words("sheets.dice.title", name=hero.name)
            frame.name(title, take_top(room, m.px(40), m.px(6)), theme.TITLE.sized(32), "center")
        return grid(room, len(Stat), 3, m.px(11))

    def _compose_space(
        self, frame: Frame, area: Rect, picking: Picking, stat: Stat, number: int
    ) -> None:
        assert picking.hero
        table, is_lit = self._table, False
        if picking.is_asked:
            target = self._space_target(area, picking, stat)
            target.number = number
            frame.add(target)
            is_over = table.hand.is_over(target) and bool(self.held)
            is_lit = is_over or (frame.hover == target.id and not target.reason)
            if is_over or frame.focus == target.id:
                frame.ring(inset(area, 2), 12)
        name, note = table.spell(name_of("stat", stat)), table.spell(note_on("stat", stat))
        fill = theme.PALE_YELLOW if is_lit else theme.WHITE
        frame.still(_draw_space, area, stat, name, note, fill)
        color = theme.PALE_YELLOW if self.held else theme.INSET
        socket = _socket(frame, area)
        frame.panel(socket, color, theme.INK if self.held else theme.DISABLED, 16, 2)
        if stat not in picking.hero.dice:
            ghost = centered(socket, socket.width * 0.36)
            frame.art("props/icon-plus", ghost, is_gray=True)
        if frame.focus:
            draw_key(frame, area.move(-3, -3).topleft, number)

    def _space_target(self, area: Rect, picking: Picking, stat: Stat) -> Target:
        assert picking.hero
        if self.held:
            target_id = option_target_id(picking.request, f"place:{stat},{self.held}")
            put = partial(self._put, picking.hero, stat, self.held)
            target = Target(target_id, area, put, accepts=_DIE, is_final=True)
            if piece := self._pieces.get(picking.hero.dice.get(stat, 0)):
                target.grab = self._table.hand.target_for(piece, area).grab
            return target
        if sides := picking.hero.dice.get(stat):
            return self._die_target(area, picking, sides)
        reason = words("sheets.dice.empty-handed")
        return Target(f"stat:{stat}", area, reason=reason, is_focusable=False)

    def _die_target(self, area: Rect, picking: Picking, sides: int) -> Target:
        target = self._table.hand.target_for(self._pieces[sides], area)
        target.is_focusable = True
        target.key_act = partial(self._take_by_key, picking, sides)
        return target

    def _piece(self, frame: Frame, hero: Hero, sides: int, home: Rect, side: int) -> Piece:
        """Make a die, which hops to its home when that changes."""
        rest = Vector2(home.centerx, home.centery - _label(frame, home).height // 2)
        key = _DIE, hero.seat, sides
        at = self._table.motions.glide(key, self._on_board(rest), HOP_SECONDS, HOP)
        at = at.elementwise() * Vector2(self._area.size) + self._area.topleft
        cutout, stray = loose_die(sides, hero.seat, side), words("sheets.dice.stray")
        return Piece(_die_id(sides), _DIE, cutout, round(at), stray)

    def _compose_die(self, frame: Frame, home: Rect, picking: Picking, sides: int) -> None:
        assert picking.hero
        is_placed = sides in picking.hero.dice.values()
        if picking.is_asked and not is_placed:
            target = self._die_target(home, picking, sides)
            target.tip = "" if self.held else words("sheets.dice.tip", sides=sides)
            frame.add(target)
            if frame.focus == target.id or self.held == sides:
                frame.ring(inset(home, frame.ring_reach // 2), 12)
        style = theme.HEADING.sized(23).colored(theme.INK if is_placed else theme.WHITE)
        frame.line(spell_dice((sides,)), _label(frame, home), style, "center")
        self._table.hand.show(frame, self._pieces[sides])

    def _compose_done(self, frame: Frame, area: Rect, picking: Picking) -> None:
        done = picking.request.offer("done")
        assert done
        reason = self._table.spell(done.reason or "")
        inert = Target("all-set", area, reason=reason, is_focusable=False)
        target = picking.target(done, area) or inert
        target.is_default = not reason
        main_button(frame, target, self._table.spell(done.label), "")
        if picking.chosen == done:
            tick(frame, area.move(-frame.m.px(10), 0).topright)

    def _on_board(self, at: Vector2) -> Vector2:
        return (at - self._area.topleft).elementwise() / Vector2(self._area.size)

    def _take_by_key(self, picking: Picking, sides: int) -> None:
        assert picking.hero
        self.take_up(sides)
        stat = next((it for it in Stat if it not in picking.hero.dice), Stat.BUILD)
        self._table.focus.show(option_target_id(picking.request, f"place:{stat},{sides}"))

    def _put(self, hero: Hero, stat: Stat, sides: int) -> None:
        table = self._table
        if (dropped_at := table.hand.catch_drop()) is None:
            table.hand.empty()
            table.motions.sound("drop")
        else:
            table.motions.place((_DIE, hero.seat, sides), self._on_board(dropped_at))
        table.answer(f"place:{stat},{sides}")
        table.playback.hurry()  # the next die can be picked up at once
        table.playback.update()
        loose = [it for it in CHAIN if it not in hero.dice.values()]
        table.focus.id = _die_id(loose[-1]) if loose else ""


def _label(frame: Frame, home: Rect) -> Rect:
    return take_bottom(inset(home, 0, frame.m.px(3)), max(16, frame.m.px(26)))


def _socket(frame: Frame, space: Rect) -> Rect:
    room = inset(space, frame.m.px(8))
    take_top(room, room.height * 0.29)
    return take_right(room, min(room.height * 0.9, room.width * 0.42))


def _draw_space(frame: Frame, area: Rect, stat: Stat, name: str, note: str, fill: str) -> None:
    m = frame.m
    frame.panel(area, fill, theme.INK, 12, 2)
    room = inset(area, m.px(8))
    heading = take_top(room, room.height * 0.3)
    frame.art(icon_of("stat", stat), take_left(heading, heading.height, m.px(8)))
    frame.line(name, heading, theme.HEADING.sized(28))
    room.width = _socket(frame, area).left - room.left - m.px(4)
    frame.text(note, room, theme.NOTE.sized(19))
