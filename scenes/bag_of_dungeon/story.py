"""The paper under the mat: the story, passing remarks, and the last things that happened."""

from collections import deque

from pygame import Rect

from game.bag_of_dungeon.events import Stepped
from game.bag_of_dungeon.state import BagState
from game.bag_of_dungeon.table_events import RoundBegan, TilesRevealed, TurnBegan
from game.engine.events import Chose, Event, Rolled, Said
from scenes import theme
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.part import Part
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, rows, take_left
from scenes.widgets.text import wrapped_height

_STORY = theme.STORY.sized(21)
_REMARK, _LOGGED = theme.LABEL.sized(20), theme.NOTE.sized(19)
_PAD, _ICON = 14, 40
NEWS_LINES = 4  # of the log; a turn's opening lines may follow what was said
# The dice and the top bar tell these, and a roll must not be given away.
_TOLD_ELSEWHERE = (Chose, Rolled, Said, TurnBegan, RoundBegan)


class Story(Part):
    def __init__(self, table: Table, mat: Mat) -> None:
        super().__init__(table, mat)
        self._logged: deque[str] = deque(maxlen=2)
        self._untold: Event | None = None  # it can be described only once it is applied
        self._is_remark_stale = False  # play has moved on with no person to mark it read
        self._has_just_stepped = False
        self._told_view: BagState | None = None

    def react(self, event: Event) -> float:
        self._catch_up()
        if isinstance(event, Said | Chose | Rolled | TilesRevealed):
            self._is_remark_stale = not isinstance(event, Said)
        self._untold = None if isinstance(event, _TOLD_ELSEWHERE) else event
        return 0

    def _catch_up(self) -> None:
        if self._told_view is not self.view:  # an undo takes its lines back
            self._told_view, self._untold = self.view, None
            self._logged.clear()
            self._has_just_stepped = False
            self._is_remark_stale = not self.is_news
        if self._untold and (line := self._untold.describe(self.view)):
            is_step = isinstance(self._untold, Stepped)
            if is_step and self._has_just_stepped:
                self._logged.pop()  # a walk takes one line
            self._logged.append(self.table.spell(line))
            self._has_just_stepped = is_step
        self._untold = None

    @property
    def is_news(self) -> bool:
        """Whether the latest narration is worth showing again, after an undo or on resuming."""
        match = self.table.match
        latest = match.log(max(0, match.log_length - NEWS_LINES))
        return any(self.table.spell(said.words) in latest for said in match.narration[-1:])

    @property
    def _story(self) -> str:
        narration = self.table.playback.narration
        return narration.text if narration.has_unread_story or self.table.playback.pause else ""

    def paper_for(self, frame: Frame, strip: Rect) -> Rect:
        """A story makes the paper grow up over the mat."""
        m, paper = frame.m, strip.copy()
        if story := self._story:
            width = strip.width - m.px(2 * _PAD + _ICON + 10)
            needed = wrapped_height(story, _STORY.face, m.font(_STORY.size), width)
            paper.height = max(strip.height, needed + m.px(8))
        return paper.move_to(bottom=strip.bottom)

    def lines(self) -> tuple[tuple[str, bool], ...]:
        """Give the two latest lines, and whether each is a remark."""
        self._catch_up()
        table, narration = self.table, self.table.playback.narration
        remarks = narration.lines[-1:] if narration.is_fresh and not self._is_remark_stale else []
        if not (remarks or self._logged) and table.request:
            self._logged += table.match.log(max(0, table.match.log_length - 1))
        logged = [*self._logged][len(remarks) - 2 :]
        return (*((it, True) for it in remarks), *((it, False) for it in logged))

    def compose(self, frame: Frame, paper: Rect) -> None:
        frame.still(_draw_paper, paper, self._story, () if self._story else self.lines())


def _draw_paper(frame: Frame, area: Rect, story: str, lines: tuple[tuple[str, bool], ...]) -> None:
    m = frame.m
    frame.panel(area, theme.CREAM, theme.INK if story else "", has_shadow=True)
    room = inset(area, m.px(_PAD), m.px(4))
    frame.art("props/icon-log", centered(take_left(room, m.px(_ICON), m.px(10)), m.px(_ICON)))
    if story:
        frame.text(story, room, _STORY)
    for (line, is_remark), row in zip(lines, rows(room, len(lines) or 1), strict=False):
        frame.name(line, row, _REMARK if is_remark else _LOGGED)
