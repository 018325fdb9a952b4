"""The last page: the ending's picture, the totems that were found, and the score."""

from pygame import Rect

from game.engine.events import Ended, Event
from game.sleeping_gods.looks import stage_of
from game.sleeping_gods.numbers import POINTS, score_counts
from game.sleeping_gods.storybook import storybook
from scenes import theme
from scenes.sleeping_gods.book import draw_covers, draw_spine
from scenes.sleeping_gods.log.entries import draw_totems
from scenes.sleeping_gods.part import NIGHT, Spread
from scenes.sleeping_gods.picture import compose_picture
from scenes.sleeping_gods.wording import words
from scenes.table.best_score import Standing, compare_with_best, draw_team_score
from scenes.table.effects import greet_ending
from scenes.table.farewell import compose_farewell
from scenes.table.open_book import OpenBook, margins_of
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    inset,
    rows,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.long_text import LongText

_ICONS = {
    "totems": "gods/totem",
    "places": "gods/act-explore",
    "levels": "gods/level",
    "defeats": "gods/defeat",
    "won": "props/icon-star",
}


class Ending(Spread):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._binding, self._story = OpenBook(table.motions, draw_covers, draw_spine), LongText()
        self._standing: Standing | None = None

    @property
    def is_open(self) -> bool:
        return self.view.result is not None

    def react(self, event: Event) -> float:
        if isinstance(event, Ended):
            greet_ending(self.table.motions, event.result)
        return 0

    def compose(self, frame: Frame, area: Rect) -> None:
        m, view, stage = frame.m, self.view, stage_of(self.view)
        left, right = margins_of(m, area)
        with self._binding.opened(frame, area):
            with self._binding.page(frame):
                frame.name(
                    stage.title,
                    take_top(left, m.roomy(56), m.px(6)),
                    theme.TITLE.sized(46).colored(NIGHT),
                    "center",
                )
                story = take_bottom(left, left.height * 0.26, m.px(10))
                crew = [view.crew[it.lead] for it in view.players]
                compose_picture(frame, left, self, stage.scene, crew, stage.figure)
                self._story.compose(
                    frame, storybook().paragraphs[view.paragraph].text, story, theme.STORY.sized(25)
                )
            with self._binding.page(frame):
                self._compose_score(frame, inset(right, m.px(10), m.px(4)))

    def _compose_score(self, frame: Frame, room: Rect) -> None:
        m, table, view = frame.m, self.table, self.view
        self._standing = self._standing or compare_with_best(table, words)
        title = table.match.texts(f"ending.{view.result}.title")
        frame.line(title, take_top(room, m.roomy(56), m.px(6)), theme.TITLE.sized(46), "center")
        compose_farewell(frame, take_bottom(room, max(m.target, m.roomy(70)), m.px(14)), table)
        frame.still(
            draw_team_score,
            take_bottom(room, m.roomy(80), m.px(12)),
            words("ending.team"),
            self._standing,
        )
        frame.still(
            draw_totems, take_top(room, m.roomy(84), m.px(10)), tuple(view.totems), view.mode
        )
        frame.still(_draw_sums, room, tuple(score_counts(view).items()))


def _draw_sums(frame: Frame, area: Rect, counts: tuple[tuple[str, int], ...]) -> None:
    m = frame.m
    for (what, count), row in zip(counts, rows(area, len(counts), m.px(5)), strict=True):
        frame.panel(row, theme.INSET, radius=10)
        room = inset(row, m.px(12), 1)
        frame.art(
            _ICONS[what],
            centered(take_left(room, room.height, m.px(8)), room.height * 0.8),
            is_gray=not count,
        )
        frame.line(
            str(count * POINTS[what]).replace("-", "−"),
            take_right(room, m.roomy(90)),
            theme.HEADING.sized(30),
            "right",
        )
        frame.line(
            words(f"ending.{what}", n=count, each=abs(POINTS[what])), room, theme.LABEL.sized(22)
        )
