"""The right page while dice are rolled: who rolls, against what, and how it came out."""

from typing import NamedTuple

from pygame import Rect

from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.events import Contested, Staged
from game.engine.events import Chose, Event, PageTurned, Rolled
from game.engine.looks import Look
from game.engine.requests import Roll
from scenes import theme
from scenes.dot_dungeon.book.binding import COVER, LILAC, PALE_LILAC
from scenes.dot_dungeon.book.cards import draw_die
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words
from scenes.table.figures import figure
from scenes.table.tray.tie_break import TIE_BREAK
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_left, take_top

_WORLD = "dot/type-solar"


class Side(NamedTuple):
    look: Look | None  # with none, the `art` stands in
    art: str
    sides: int  # of its first die
    dice: str


def verdict_of(margin: int) -> str:
    outcome = "won" if margin > 0 else "lost" if margin else "tied"
    return words(f"book.face-off.{outcome}", n=abs(margin))


def _spelled(roll: Roll) -> str:
    if roll.drops_lower:
        return words("book.face-off.twice", dice=spell_dice(roll.dice[1:], roll.bonus))
    return spell_dice(roll.dice, roll.bonus)


def _moves_on(event: Event) -> bool:
    if isinstance(event, Chose):
        return event.request.topic not in ("hit", "lucky")
    return isinstance(event, PageTurned | Staged)


class FaceOff(Part):
    _rolls: tuple[Roll, ...] = ()  # of one contest, or a lone roll
    _margin: int | None = None
    _of_view: object = None  # an undo brings another view

    def react(self, event: Event) -> float:
        if isinstance(event, Rolled) and event.request.topic == TIE_BREAK:
            self._rolls = ()  # its prompt is what it will pick
        elif isinstance(event, Rolled):
            self._follow(event.request)
        elif isinstance(event, Contested):
            self._margin = event.margin
        elif self.view.fight or _moves_on(event):
            self._rolls = ()
        return 0

    def _follow(self, roll: Roll) -> None:
        is_same_contest = self._of_view is self.view and self._margin is None
        if not (is_same_contest and self._is_part(roll)):
            self._rolls = (roll, *roll.followers)
        self._margin, self._of_view = None, self.view

    def _is_part(self, roll: Roll) -> bool:
        is_contest = roll.is_opposed or roll.against is not None
        return is_contest and any(it.is_opposed for it in self._rolls)

    @property
    def is_shown(self) -> bool:
        if isinstance(request := self.table.request, Roll):
            self._follow(request)
        return bool(self._rolls) and self._of_view is self.view

    def compose(self, frame: Frame, area: Rect, rival: str = "", *, has_button: bool) -> Rect:
        """Give the place of its last line, which is left blank if it `has_button`."""
        table, first = self.table, self._rolls[0]
        ours = [it for it in self._rolls if it.seat is not None and it.against is None]
        theirs = [it for it in self._rolls if it not in ours]
        sides = [
            tuple(
                [
                    Side(table.look(it.seat), rival or _WORLD, it.dice[0], _spelled(it))
                    for it in rolls
                ]
            )
            for rolls in (ours, theirs)
        ]
        note = (
            words(f"book.face-off.throw.{table.match.settings.dice}")
            if isinstance(table.asked, Roll) and not has_button
            else ""
        )
        if self._margin is not None:
            note = verdict_of(self._margin)
        color = theme.QUIET if not self._margin else theme.GREEN if self._margin > 0 else theme.RED
        frame.still(_draw, area, table.spell(first.prompt), *sides, note, color)
        return _rows(frame.m, area)[2]


def _rows(m: theme.Metrics, area: Rect) -> tuple[Rect, Rect, Rect]:
    """Give the places for the title, the sides, and a line as tall as a button."""
    room = inset(area, m.px(14), m.px(10))
    title = take_top(room, min(m.roomy(36), room.height // 6), m.px(2))
    return title, room, take_bottom(room, m.target, m.px(2))


def _draw(
    frame: Frame,
    area: Rect,
    title: str,
    ours: tuple[Side, ...],
    theirs: tuple[Side, ...],
    note: str,
    color: str,
) -> None:
    m, heading = frame.m, theme.HEADING.colored(COVER)
    frame.panel(inset(area, 0, m.px(4)), PALE_LILAC, LILAC, 12)
    top, room, footer = _rows(m, area)
    frame.name(title, top, heading, "center")
    frame.name(note, footer, theme.HEADING.colored(color), "center")
    count, between = len(ours) + len(theirs), m.roomy(56) * bool(ours and theirs)
    width = min((room.width - between) // count, round(room.height * 1.8))
    room = centered(room, width * count + between, room.height)
    for index, side in enumerate((*ours, *theirs)):
        if between and index == len(ours):
            frame.name(words("book.face-off.versus"), take_left(room, between), heading, "center")
        _draw_side(frame, take_left(room, width), side)


def _draw_side(frame: Frame, area: Rect, side: Side) -> None:
    stand, hand = columns(area, 2)
    if area.height > area.width:  # the die goes under the figure
        stand = area.copy()
        hand = take_bottom(stand, area.height * 0.42)
    is_beside = hand.left > stand.left
    height = round(min(stand.height * 0.92, stand.width * (1.15 if is_beside else 1.45)))
    if side.look:
        x = stand.centerx - height * 0.14 * is_beside  # a weapon sticks out right
        frame.piece(figure(side.look, height), (x, stand.centery + height / 2))
    else:
        frame.sticker(side.art, centered(stand, stand.width * 0.95, height))
        frame.explain(stand, words("book.tip.world") * (side.art == _WORLD))
    line = min(frame.m.line(18), hand.height // 2)
    die = round(min(hand.width * 0.8, hand.height - line))
    hand = centered(hand, hand.width, die + line)
    tip = words("book.tip.dice", dice=side.dice)
    draw_die(frame, centered(take_top(hand, die), die), side.sides, tip)
    frame.name(side.dice, hand, theme.LABEL, "center")
