"""Arrange Sleeping Gods on the table."""

from pygame import Rect

from game.engine.events import Chose, Event
from game.engine.looks import Look
from game.engine.requests import Choose
from game.sleeping_gods.events import Read
from game.sleeping_gods.help_pages import HELP_AT
from game.sleeping_gods.looks import crew_subject
from game.sleeping_gods.state import SEA, STORY, GodsState
from game.sleeping_gods.storybook import storybook
from scenes.sleeping_gods.book import Book
from scenes.sleeping_gods.challenge import ChallengeSpread
from scenes.sleeping_gods.crew_sheet import CrewSheet
from scenes.sleeping_gods.desk import Desk
from scenes.sleeping_gods.ending import Ending
from scenes.sleeping_gods.fate import Fate
from scenes.sleeping_gods.fight import Battle
from scenes.sleeping_gods.log.journey_log import JourneyLog
from scenes.sleeping_gods.pacing import ends_question, is_bot_ahead_of_reader, paced
from scenes.sleeping_gods.sea import Sea
from scenes.sleeping_gods.ship import Ship
from scenes.sleeping_gods.ship_board import ShipBoard
from scenes.sleeping_gods.shore import Market, Port
from scenes.sleeping_gods.side.chest import Chest
from scenes.sleeping_gods.side.close_up import CloseUp
from scenes.sleeping_gods.side.crew import Crew
from scenes.sleeping_gods.side.hands import Hands
from scenes.sleeping_gods.side.stores import Stores
from scenes.sleeping_gods.side.ticker import Ticker
from scenes.sleeping_gods.wording import words
from scenes.table.option_cards import shown_choice
from scenes.table.part import PartedPresenter
from scenes.table.playback import Pause
from scenes.table.presenter import Subject
from scenes.table.table import Table
from scenes.table.tabs import HEALTH, Tabs
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_bottom, take_right, take_top

_UNLIMITED = 10_000


class GodsPresenter(PartedPresenter):
    def __init__(self, table: Table) -> None:
        self._table = table
        self.desk, self.fate, self.board = Desk(table), Fate(table), ShipBoard(table)
        self.sheet, self.sea, self._book = CrewSheet(table), Sea(table), Book(table)
        self._crew, self._stores, self._hands = Crew(table), Stores(table), Hands(table)
        self._chest, self._ticker, self._ending = Chest(table), Ticker(table), Ending(table)
        self.close_up = CloseUp(table)
        self._spreads = (
            *(self._ending, self.sheet, Battle(table), ChallengeSpread(table)),
            *(Ship(table), self.sea, Market(table), Port(table), self._book),
        )
        sides = self._crew, self._stores, self._hands, self._chest, self._ticker
        self._parts = (self.close_up, *self._spreads, self.desk, self.fate, self.board, *sides)
        self._is_question_over = False

    @property
    def _view(self) -> GodsState:
        view: GodsState = self._table.view
        return view

    @property
    def word_room(self) -> int:
        """Each paragraph has a page to itself."""
        return _UNLIMITED

    @property
    def shown(self) -> Choose | None:
        """The choice on offer, or the one whose outcome is being played."""
        table = self._table
        return shown_choice(table) if table.choice or not self._is_question_over else None

    def react(self, event: Event) -> float:
        was_over = self._is_question_over and not isinstance(event, Chose)
        self._is_question_over = was_over or ends_question(event)
        if is_bot_ahead_of_reader(self._table, event):
            self._table.playback.wait_for_reader()
        return paced(self._table, event, super().react(event))

    def place(self) -> tuple[str, str]:
        view, texts = self._view, self._table.match.texts
        sea = storybook().pages[view.here.page].title
        if view.page == STORY:
            return view.voyage.title, texts("story.title")
        title = sea if view.page == SEA else texts(f"{view.page}.title")
        return words("table.turn", n=view.turn, region=view.region), title

    def look(self, seat: int) -> Look | None:
        view = self._view
        return self._crew.look(view.crew[view.players[seat].lead]) if view.players else None

    def subject(self, subject_id: str) -> Subject:
        view = self._view
        sailor = next(it for it in view.crew.values() if crew_subject(view, it.id) == subject_id)
        tabs = (Tabs(HEALTH, sailor.health, sailor.full_health),)
        return Subject(sailor.name, self._crew.look(sailor), self._crew.color(sailor), (), tabs)

    def help_page(self, page: str) -> str:
        view, topic = self._view, self.shown.topic if self.shown else ""
        if view.fight and topic in ("", "fate"):
            return "fight"
        return HELP_AT.get(topic, page)

    def changes_scene(self, event: Event) -> bool:
        return isinstance(event, Read)

    def pause_before(self, event: Event) -> Pause:
        return "turn-page" if isinstance(event, Read) else "read-on"

    def open_log(self) -> None:
        self._table.app.push(JourneyLog(self._table))

    def compose(self, frame: Frame, area: Rect) -> None:
        m, held = frame.m, self._table.during_drag
        spread = next(it for it in self._spreads if it.is_open)
        if spread is not self._book:
            self._book.binding.close()
        if spread is self._ending:
            spread.compose(frame, area)
            return
        boards = self._crew.take_area(frame, area)
        side = take_right(area, max(m.px(280), 4 * m.target + m.px(44)), m.px(14))
        ticker = take_bottom(area, max(20, m.px(27)), m.px(7))
        spread.compose(frame, area)
        held.compose(frame, "side", lambda: self._compose_side(frame, side, boards, ticker))
        self._crew.compose_drop(frame)

    def _compose_side(self, frame: Frame, side: Rect, boards: Rect, ticker: Rect) -> None:
        m = frame.m
        self._ticker.compose(frame, ticker)
        self._crew.compose(frame, boards)
        self._stores.compose(frame, take_top(side, 2 * m.target, m.px(8)))
        self._hands.compose(frame, take_top(side, self._hands.height(m), m.px(8)))
        self._chest.compose(frame, side)
        self.close_up.compose(frame)
