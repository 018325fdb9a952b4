"""The storybook, open at one paragraph: a picture and its words, then the choices."""

from pygame import Rect

from game.engine.events import Event
from game.sleeping_gods.events import EventDrawn, Read
from game.sleeping_gods.looks import number_of, stage_of
from game.sleeping_gods.state import EVENT
from game.sleeping_gods.storybook import Happening, storybook
from game.sleeping_gods.wording import tier_name
from scenes import theme
from scenes.sleeping_gods.log.entries import (
    compose_goal,
    draw_entries,
    entries_fitting,
    entry_height,
    quest_entries,
)
from scenes.sleeping_gods.news import News, draw_news, news_of
from scenes.sleeping_gods.part import DUSK, NIGHT, Spread
from scenes.sleeping_gods.picture import compose_picture, landing_party
from scenes.sleeping_gods.wording import words
from scenes.table.open_book import OpenBook, leaves_of, margins_of
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_top
from scenes.widgets.long_text import LongText
from scenes.widgets.text import wrapped_height

_STORY = theme.STORY.sized(26)
_TIER_COLORS = (theme.GREEN, "#9a5a12", theme.RED)  # in the order of the deal


class Book(Spread):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.binding = OpenBook(table.motions, draw_covers, draw_spine)
        self._story = LongText()

    @property
    def is_open(self) -> bool:
        return True

    def react(self, event: Event) -> float:
        if isinstance(event, EventDrawn):
            self.table.motions.sound("deal")
        elif isinstance(event, Read) and self.view.paragraph:
            self.binding.turn()
        return 0

    def compose(self, frame: Frame, area: Rect) -> None:
        left, right = margins_of(frame.m, area)
        with self.binding.opened(frame, area):
            with self.binding.page(frame):
                self._compose_left(frame, left)
            with self.binding.page(frame):
                self._compose_right(frame, right)

    def _compose_right(self, frame: Frame, page: Rect) -> None:
        """A prize stays in sight beside a question, as the page may turn once that is answered."""
        m, news = frame.m, news_of(self.view, self.table.match.texts)
        if news.prizes and self.shown and page.height >= m.roomy(440):
            strip = take_top(page, m.roomy(170), m.px(8))
            frame.still(draw_news, strip, News(news.prizes[:1], ()))
            self.presenter.desk.compose(frame, page)
        elif (spare := self.presenter.desk.compose(frame, page)) and not self.shown:
            if not news.prizes:
                compose_goal(frame, spare, self.view)
            if any(news):
                frame.still(draw_news, spare, news)
            else:
                self._compose_quiet_page(frame, spare)

    def _compose_quiet_page(self, frame: Frame, page: Rect) -> None:
        """With nothing won or lost, show where the crew are heading, or else where they are."""
        m, place = frame.m, storybook().places.get(self.view.page)
        entries = () if self.view.is_finale else quest_entries(self.view)
        if shown := tuple(entries[: entries_fitting(m, page)]):
            height = len(shown) * (entry_height(m) + m.px(6))
            frame.still(draw_entries, centered(page, page.width, height), shown)
        else:
            art = place.art if place else "gods/tailpiece" if self.view.turn else "gods/ship"
            frame.sticker(art, centered(page, min(*page.size, m.px(320)) * 0.86))

    def _compose_left(self, frame: Frame, page: Rect) -> None:
        m, view, stage = frame.m, self.view, stage_of(self.view)
        paragraph, event = (
            storybook().paragraphs.get(view.paragraph),
            storybook().events.get(view.event),
        )
        heading = take_top(page, m.roomy(38), m.px(6))
        if event:
            tiers = list(view.voyage.deal)
            color = _TIER_COLORS[min(tiers.index(event.tier), 2)] if event.tier in tiers else NIGHT
            _compose_badge(frame, heading, tier_name(event.tier), color)
        elif view.page in storybook().places:
            _compose_badge(frame, heading, number_of(view.page), theme.RED)
        frame.name(
            stage.title or self.presenter.place()[1], heading, theme.TITLE.sized(31).colored(NIGHT)
        )
        text = paragraph.text if paragraph else ""
        wanted = wrapped_height(text, _STORY.face, m.font(_STORY.size), page.width)
        story = take_bottom(page, min(max(wanted, page.height * 0.36), page.height * 0.5), m.px(8))
        if event:
            frame.still(_draw_event, page, event)
        elif view.page == EVENT:
            frame.sticker("gods/card-back-event", inset(page, m.px(10)))
        else:
            compose_picture(frame, page, self, stage.scene, landing_party(view), stage.figure)
        self._story.compose(frame, text, story, _STORY)


def _compose_badge(frame: Frame, heading: Rect, text: str, color: str) -> None:
    m, style = frame.m, theme.HEADING.sized(21).colored(theme.WHITE)
    width = min(frame.width_of(text, style) + m.px(24), heading.width // 3)
    badge = inset(take_left(heading, width, m.px(10)), 0, m.px(2))
    frame.panel(badge, color, theme.INK, 99, 2)
    frame.name(text, badge, style, "center")


def _draw_event(frame: Frame, area: Rect, event: Happening) -> None:
    m = frame.m
    card = centered(area, min(area.width, area.height * 1.5), area.height)
    frame.panel(card, theme.WHITE, theme.INK, 14, has_shadow=True)
    inner = inset(card, m.px(8))
    frame.put(pictures.scenery(event.art, inner.size, m.px(8), True).image, inner.topleft)
    if event.each_turn:
        strip = take_bottom(inset(inner, m.px(8)), m.line(18) + m.px(4))
        strip = centered(strip, min(strip.width, m.roomy(140)), strip.height)
        frame.panel(strip, theme.RED, theme.WHITE, 99, 2)
        frame.name(words("table.ongoing-card"), strip, theme.LABEL.colored(theme.WHITE), "center")


def draw_covers(frame: Frame, area: Rect) -> None:
    frame.panel(area, NIGHT, theme.INK, 18, has_shadow=True)
    for leaf in leaves_of(frame.m, area):
        frame.panel(leaf.move(0, frame.m.px(4)), DUSK, radius=10)


def draw_spine(frame: Frame, area: Rect) -> None:
    m, left = frame.m, leaves_of(frame.m, area)[0]
    gutter = Rect(left.right - m.px(8), left.top, m.px(22), left.height)
    frame.panel(gutter, theme.INK, radius=4, opacity=0.08)
    ribbon = centered(gutter, m.px(12), gutter.height + m.px(22)).move(0, m.px(6))
    frame.panel(ribbon, "#e8553f", theme.INK, 3, 1.5)
