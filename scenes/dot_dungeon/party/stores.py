"""What the party shares: Sync, the counters, the day, and whoever and whatever has come along."""

from typing import NamedTuple

from pygame import Rect

from game.dot_dungeon.at_a_glance import thresholds_left
from game.dot_dungeon.atlas import FRIEND, LOREMASTER, RIDER
from game.dot_dungeon.events import SyncChanged
from game.dot_dungeon.state import SEALS_TO_WIN, DotState
from game.dot_dungeon.sync import THRESHOLDS
from game.engine.events import Event
from game.engine.words import Phrase
from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.party import sync_track
from scenes.dot_dungeon.party.badges import KEY, Badge, keepsake_badge, trait_badge
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table
from scenes.theme import HEADING, Metrics
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    columns,
    inset,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.papers import counter

COUNTER_ART = {
    "bytes": "dot/byte",
    "supplies": "dot/supply",
    "materials": "dot/material",
    "rest_dice": "dot/rest-die",
    "seals": "dot/seal",
}
GOODS = ("bytes", "supplies", "materials", "rest_dice")
COMPANIONS = (FRIEND, LOREMASTER, RIDER)
_PADDING, _HEADLINE, _TRACK, _MARKS, _GOODS, _COMPANY = 7, 46, 32, 20, 36, 42


class Places(NamedTuple):
    number: Rect
    corner: Rect  # for the day, or the key
    track: Rect
    marks: Rect
    goods: list[Rect]
    seals: Rect
    companions: Rect


class Stock(NamedTuple):
    """All that the stores show."""

    sync: int
    pieces: int
    thresholds: tuple[int, ...]
    goods: tuple[int, ...]
    day: int
    last_day: int
    corner: tuple[str, ...]  # pictures
    seals: int | None
    companions: tuple[str, ...]


def _places(m: Metrics, area: Rect) -> Places:
    room = inset(area, m.px(10), m.roomy(_PADDING) - 2)
    corner = take_top(room, m.roomy(_HEADLINE))
    number = take_left(corner, corner.width * 0.43, m.px(4))
    track, marks = take_top(room, m.roomy(_TRACK)), take_top(room, m.roomy(_MARKS), 2)
    goods = columns(take_top(room, m.roomy(_GOODS), 2), len(GOODS), m.px(4))
    return Places(number, corner, track, marks, goods, take_right(room, room.width * 0.42), room)


def _companions(view: DotState) -> list[str]:
    return [keyword for keyword in COMPANIONS if keyword in view.keywords]


class Stores(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._before_mending = 0

    def height(self, m: Metrics) -> int:
        has_company = self.view.region == "world" or bool(_companions(self.view))
        rows = (_PADDING, _HEADLINE, _TRACK, _MARKS, _GOODS, _COMPANY * has_company, _PADDING)
        return sum(map(m.roomy, rows))

    def react(self, event: Event) -> float:
        if not isinstance(event, SyncChanged):
            return 0
        motions, before = self.table.motions, self.view.sync
        self._before_mending = before if event.by > 0 else event.sync
        move = sync_track.mend_pieces if event.by > 0 else sync_track.tear_pieces
        move(motions, lambda: self.table.spots.get("sync-track"), before, event.sync)
        if event.by < 0:
            motions.start("sync-hurt", 0.4)
        return sync_track.RIPPLE_SECONDS + (sync_track.MEND_SECONDS if event.by > 0 else 0.15)

    def compose(self, frame: Frame, area: Rect) -> None:
        table, view, places = self.table, self.view, _places(frame.m, area)
        corner, company = self._corner(), [keepsake_badge(it) for it in _companions(view)]
        is_mending = table.motions.progress(sync_track.MENDING) is not None
        stock = Stock(
            view.sync,
            self._before_mending if is_mending else view.sync,
            thresholds_left(view),
            tuple([getattr(view, name) for name in GOODS]),
            view.day,
            view.last_day,
            tuple([badge.art for badge in corner]),
            view.seals if view.region == "world" else None,
            tuple([badge.art for badge in company]),
        )
        frame.still(_draw, area.move(table.motions.shake("sync-hurt", frame.m.px(7)), 0), stock)
        spots = table.spots
        spots["sync",], spots["sync-track"] = places.number, places.track
        spots["day"], spots["keepsake", KEY] = places.corner, places.corner
        spots.update({("keepsake", keyword): places.goods[0] for keyword in COMPANIONS})
        frame.explain(places.track.union(places.marks), words("party.stores.track"))
        frame.explain(places.number, self._about("sync"))
        if tips := self._day_tip() + [badge.tip for badge in corner]:
            frame.explain(places.corner, "\n".join(tips))
        counters = dict(zip(GOODS, places.goods, strict=True))
        for name, place in (counters | {"seals": places.seals}).items():
            spots["counter", name] = place
            if name in counters or stock.seals is not None:
                frame.explain(place, self._about(name))
        if company:
            spots.update({("keepsake", keyword): places.companions for keyword in COMPANIONS})
            tip = "\n".join(badge.tip for badge in company)
            frame.explain(places.companions, tip)

    def _corner(self) -> list[Badge]:
        view, sky = self.view, self.view.sky
        if view.region == "tutorial":
            return [keepsake_badge(KEY)] if KEY in view.keywords else []
        signs = (("sun", sky.sun), ("sun", "eclipse" * sky.is_eclipse), ("weather", sky.weather))
        return [trait_badge(self.table, kind, trait) for kind, trait in signs if trait]

    def _day_tip(self) -> list[str]:
        view = self.view
        return [words("party.stores.day", day=view.day, last=view.last_day)] if view.day else []

    def _about(self, name: str) -> str:
        key, spell = f"counter.{name.replace('_', '-')}", self.table.spell
        name, note = spell(Phrase(f"{key}.name")), spell(Phrase(f"{key}.note"))
        return words("party.about", name=name, note=note)


def _draw(frame: Frame, area: Rect, stock: Stock) -> None:
    m, places = frame.m, _places(frame.m, area)
    frame.panel(area, theme.PAPER, has_shadow=True)
    number = places.number
    frame.art(
        "dot/sync", centered(take_left(number, number.height * 0.92, 2), number.height * 0.92)
    )
    color = theme.RED if stock.sync < min(THRESHOLDS) else theme.INK
    frame.line(str(stock.sync), number, HEADING.sized(46).colored(color))
    _draw_corner(frame, inset(places.corner, 0, m.px(4)), stock)
    sync_track.draw_track(frame, places.track, stock.pieces)
    sync_track.draw_thresholds(frame, places.marks, stock.thresholds)
    for name, count, place in zip(GOODS, stock.goods, places.goods, strict=True):
        frame.panel(place, theme.INSET, radius=9)
        room = inset(place, 1)
        if count > 99:  # three digits leave less room for the picture
            frame.art(COUNTER_ART[name], take_left(room, room.width * 0.34))
            frame.name(str(count), room, HEADING.sized(22), "center")
        else:
            counter(frame, room, COUNTER_ART[name], count)
    side = places.companions.height
    for art in stock.companions:
        frame.art(art, take_left(places.companions, side, m.px(4)))
    if stock.seals is not None:
        for index, cell in enumerate(columns(places.seals, SEALS_TO_WIN)):
            frame.art("dot/seal", centered(cell, min(cell.size) - 2), is_gray=index >= stock.seals)


def _draw_corner(frame: Frame, room: Rect, stock: Stock) -> None:
    if not stock.day:
        for art in stock.corner:
            frame.sticker(art, take_right(room, room.height + 6, 4).inflate(0, 6))
        name = words("party.stores.short-name" if stock.corner else "party.stores.name")
        frame.line(name, room, HEADING.sized(22).colored(theme.QUIET))
        return
    frame.panel(room, theme.PALE_SKY, radius=9)
    room = inset(room, frame.m.px(4), 2)
    side = min(room.height, room.width // 5)
    for art in reversed(stock.corner):
        frame.art(art, centered(take_right(room, side), side))
    if len(stock.corner) < 3:
        frame.art("dot/day", centered(take_left(room, side), side))
    style = HEADING.sized(18)
    short, long = (
        words(f"party.stores.day-{it}", day=stock.day, last=stock.last_day)
        for it in ("short", "long")
    )
    frame.line(long if frame.width_of(long, style) <= room.width else short, room, style, "center")
