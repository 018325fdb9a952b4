"""What was just gained or lost, listed by the story as an online game's chat would."""

from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from game.dot_dungeon import hero_events
from game.dot_dungeon.cast import item
from game.dot_dungeon.events import CheckpointSet, Contested, Counted, Dawned, SyncChanged
from game.dot_dungeon.traits import icon_of
from game.engine.events import Chose, Event
from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import repeated, words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_left, take_top

COUNTER_ICONS = {
    "bytes": "dot/byte",
    "supplies": "dot/supply",
    "materials": "dot/material",
    "rest_dice": "dot/rest-die",
    "seals": "dot/seal",
    "moves": "dot/act-walk",
}
MOST_KEPT = 8
_FRESH_STARTS = ("page", "meet", "camp")
_ROW = 30
_LINE = theme.LABEL.sized(17)


class Notice(NamedTuple):
    icon: str
    text: str
    is_good: bool


class News(Part):
    _notices: tuple[Notice, ...] = ()
    _of_view: object = None  # an undo brings another view, and the news is void

    @property
    def notices(self) -> tuple[Notice, ...]:
        return self._notices if self._of_view is self.view else ()

    @property
    def _lines(self) -> list[Notice]:
        """Three of one thing make one line."""
        runs = groupby(self.notices)
        return [it._replace(text=repeated(it.text, len(list(run)))) for it, run in runs]

    def react(self, event: Event) -> float:
        view, notices = self.view, self.notices
        if isinstance(event, Chose) and event.request.topic in _FRESH_STARTS:
            notices = ()
        elif isinstance(event, Dawned) or not (view.fight or view.is_camping):
            notices += tuple(filter(None, [self._notice_of(event)]))
        self._notices, self._of_view = notices[-MOST_KEPT:], view
        return 0

    def _notice_of(self, event: Event) -> Notice | None:
        match event:
            case Counted(counter="moves", by=-1):
                return None  # the map counts those
            case Counted():
                amount = self.table.spell(event.amount)
                return self._change(COUNTER_ICONS[event.counter], event, amount)
            case SyncChanged():
                return self._change("dot/sync", event, words("book.news.sync", n=abs(event.by)))
            case Contested(margin=margin) if margin > 0:
                return Notice("props/icon-dice", words("book.news.won", n=margin), True)
            case hero_events.BoonSet(seat=seat, sides=sides) if sides:
                name = self.table.spell(self.view.name_of(seat))
                return Notice("dot/boon", words("book.news.boon", name=name, sides=sides), True)
            case CheckpointSet():
                return Notice("dot/checkpoint", words("book.news.checkpoint"), True)
        icon = _icon_of(event)
        if not icon or not (said := event.describe(self.view)):
            return None
        is_bad = isinstance(
            event, hero_events.ItemLost | hero_events.StatusGained | hero_events.Respawned
        )
        return Notice(icon, self.table.spell(said), not is_bad)

    def _change(self, icon: str, event: Counted | SyncChanged, amount: str) -> Notice:
        text = words("book.news.up" if event.by > 0 else "book.news.down", amount=amount)
        if why := self.table.spell(event.why):
            text = words("book.news.because", change=text, why=why)
        return Notice(icon, text, event.by > 0)

    def fits(self, m: theme.Metrics, area: Rect) -> bool:
        return len(self._lines) * (m.roomy(_ROW) + m.px(3)) <= area.height

    def compose(self, frame: Frame, area: Rect, share: float = 0.4) -> None:
        """Show the latest that fit in a share of the area. A tip lists them all."""
        if not (notices := self._lines):
            return
        m = frame.m
        room, height = area.copy(), m.roomy(_ROW)
        most = max(1, round(room.height * share) // (height + m.px(3)))
        rows = [take_top(room, height, m.px(3)) for _ in notices[-most:]]
        for notice, row in zip(notices[-most:], rows, strict=True):
            frame.still(_draw_notice, row, notice)
        listed = Rect(rows[0].topleft, (room.width // 2, room.top - rows[0].top))
        frame.explain(listed, "\n".join(it.text for it in notices))


def _icon_of(event: Event) -> str:
    match event:
        case hero_events.ItemGained() | hero_events.ItemLost():
            return item(event.item).art
        case hero_events.SpellCast():
            return item(event.tome).art
        case hero_events.SkillLearned():
            return icon_of("skill", event.skill)
        case hero_events.RoleFound():
            return icon_of("role", event.role)
        case hero_events.StatusGained() | hero_events.StatusEnded():
            return icon_of("status", event.status)
        case hero_events.Respawned() | hero_events.RespawnsCleared():
            return "dot/respawn"
    return "dot/day" if isinstance(event, Dawned) else ""


def _draw_notice(frame: Frame, row: Rect, notice: Notice) -> None:
    m = frame.m
    style = _LINE.sized(round(17 * min(1, 1.2 * m.scale / m.text_scale)))
    row.width = min(row.width, frame.width_of(notice.text, style) + row.height + m.px(20))
    color = theme.GREEN if notice.is_good else theme.RED
    frame.panel(row, theme.PAPER, color, 99, 2)
    room = inset(row, m.px(7), m.px(3))
    frame.art(notice.icon, take_left(room, room.height, m.px(5)))
    frame.name(notice.text, room, style.colored(color))
