"""The campfire, and the stall beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from game.dot_dungeon.camp import camp_offers
from game.dot_dungeon.events import CampMade, Counted, Dawned, SyncChanged
from game.dot_dungeon.hero_events import ItemGained
from game.dot_dungeon.state import DotState
from game.engine.events import Chose, Event
from game.engine.requests import Option, Request
from scenes import theme
from scenes.dot_dungeon.camp.fireside import REST_DIE, Fireside
from scenes.dot_dungeon.camp.shelves import shelf_of
from scenes.dot_dungeon.camp.stall import Stall, ware_in
from scenes.dot_dungeon.camp.sunrise import SUNRISE_SECONDS, draw_sunrise
from scenes.dot_dungeon.part import Spread
from scenes.dot_dungeon.party.gains import SOURCE
from scenes.dot_dungeon.wording import words
from scenes.table.option_cards import compose_choice
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_bottom, take_left, take_top
from scenes.widgets.targets import Target
from scenes.widgets.text import wrapped_height

if TYPE_CHECKING:
    from scenes.table.table import Table

FIRESIDE_SHARE = 0.42
MOST_RECEIPTS = 2
WORN_SYNC = 85  # above this, most of a Rest Die would be wasted


class Camp(Spread):
    word_room = 30

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._fireside, self._stall = Fireside(table), Stall(table)
        # Why the numbers last changed. An undo brings a new view, which they don't belong to.
        self._receipts: tuple[DotState | None, list[str]] = None, []

    @property
    def is_open(self) -> bool:
        return self.view.is_camping or self.table.motions.progress("sunrise") is not None

    def bring_forward(self, option_id: str) -> None:
        self._stall.bring_forward(option_id)

    def instruction(self, request: Request) -> str:
        if request is not (choice := self.choice_of("camp")) or choice is None:
            return ""
        hand, verbs = self.table.hand, {option.verb for option in choice.options}
        if ware_in(hand.piece):
            return words("camp.do.give")
        is_worn = self.view.sync <= WORN_SYNC or "buy" not in verbs
        if hand.holds(REST_DIE) or ("rest" in verbs and is_worn):
            return words("camp.do.rest")
        return words("camp.do.shop" if "buy" in verbs else "camp.do.sleep")

    def react(self, event: Event) -> float:
        table, view = self.table, self.view
        if isinstance(event, CampMade):
            self._stall.open_shelf("")
            table.tray.sweep()
            self._receipts = view, []
        elif isinstance(event, Dawned):
            table.motions.start("sunrise", SUNRISE_SECONDS)
            table.motions.sound("sparkle", SUNRISE_SECONDS / 4)
            return SUNRISE_SECONDS
        elif isinstance(event, Chose) and event.request.topic == "camp":
            self._receipts = view, []
            self._note_source(event.option)
        elif view.is_camping and isinstance(event, Counted | SyncChanged | ItemGained):
            lines = [*self._receipt_lines, table.spell(event.describe(view))]
            self._receipts = view, lines[-MOST_RECEIPTS:]
        return 0

    def _note_source(self, option: Option) -> None:
        """Have an item fly to its owner from where it was let go."""
        dropped_at = self.table.hand.catch_drop()
        if dropped_at and option.verb == "buy" and shelf_of(option) != "snacks":
            self.table.spots[SOURCE] = Rect(dropped_at, (1, 1))

    @property
    def _receipt_lines(self) -> list[str]:
        return self._receipts[1] if self._receipts[0] is self.view else []

    def compose(self, frame: Frame, area: Rect) -> None:
        table, whole = self.table, area.copy()
        request = table.choice
        is_asked = request is not None and request.topic == "camp"
        offers = request.offers if request and is_asked else tuple(camp_offers(self.view))
        left = take_left(area, area.width * FIRESIDE_SHARE, frame.m.px(16))
        self._compose_fireside(frame, left, next(it for it in offers if it.id == "sleep"))
        if table.invitation:
            compose_choice(frame, area, table)
        else:
            self._stall.compose(frame, area, offers)
        if (progress := table.motions.progress("sunrise")) is not None:
            day = words("camp.day", day=self.view.day, last=self.view.last_day)
            looks = [it for hero in self.view.heroes if (it := table.look(hero.seat))]
            draw_sunrise(frame, whole, progress, day, looks)

    def _compose_fireside(self, frame: Frame, area: Rect, sleep: Option) -> None:
        m, table = frame.m, self.table
        controls = take_bottom(area, max(m.target + m.px(6), m.roomy(72)), m.px(10))
        self._fireside.compose(frame, area)
        sky = inset(take_top(area.copy(), area.height * 0.56), m.px(16))
        story, receipts = table.playback.narration.text, " ".join(self._receipt_lines)
        frame.still(_draw_story, sky, story, receipts)
        if table.playback.pause and not table.invitation:
            compose_choice(frame, controls, table)
            return
        share = 0.48 if controls.width > m.roomy(440) else 0.32
        self._fireside.compose_dice(frame, take_left(controls, controls.width * share, m.px(10)))
        self._compose_sleep(frame, controls, sleep)

    def _compose_sleep(self, frame: Frame, area: Rect, sleep: Option) -> None:
        table = self.table
        target = table.option_target(sleep, area) if self.choice_of("camp") else None
        target = target or Target("sleep-waiting", area, table.skip, is_focusable=False)
        target.number = 0
        button(frame, target, table.spell(sleep.label), sleep.art, fill=theme.YELLOW)


def _draw_story(frame: Frame, area: Rect, story: str, receipts: str) -> None:
    """Pin a paper to the night sky, no taller than its words need."""
    m, pad = frame.m, frame.m.px(12)
    parts = [it for it in ((story, theme.STORY.sized(21)), (receipts, theme.CAPTION)) if it[0]]
    if not parts:
        return
    width, most = area.width - 2 * pad, area.height - pad
    for shrink in (1, 0.85, 0.7, 0.55, 0):
        sizes = [max(m.smallest_font, round(m.font(style.size) * shrink)) for _, style in parts]
        heights = [
            wrapped_height(text, style.face, size, width) + 2
            for (text, style), size in zip(parts, sizes, strict=True)
        ]
        if sum(heights) <= most:
            break
    paper = take_top(area.copy(), sum(heights) + pad)
    frame.panel(paper, theme.PAPER, theme.INK, 12, 2, has_shadow=True)
    room = inset(paper, pad, pad // 2)
    for (text, style), height in zip(parts, heights, strict=True):
        frame.text(text, take_top(room, height), style)
