"""Arrange .dungeon on the table."""

from pygame import Rect

from game.dot_dungeon.events import CampMade, ChallengeChanged, Dawned, RegionEntered, Staged
from game.dot_dungeon.fight_events import FightBegan, FightEnded
from game.dot_dungeon.looks import hero_look, stage_of
from game.dot_dungeon.state import DotState
from game.engine.events import Event, PageTurned
from game.engine.looks import Look
from game.engine.requests import Option
from scenes.dot_dungeon.book.book import Book
from scenes.dot_dungeon.book.ending import Ending
from scenes.dot_dungeon.book.telling import changes_picture
from scenes.dot_dungeon.book.whereabouts import whereabouts
from scenes.dot_dungeon.camp.camp import Camp
from scenes.dot_dungeon.fight.field import Battlefield
from scenes.dot_dungeon.help_at_hand import help_at_hand
from scenes.dot_dungeon.maps.chart import Chart
from scenes.dot_dungeon.part import Spread
from scenes.dot_dungeon.party.party import Party
from scenes.dot_dungeon.recalling import recall_the_hit
from scenes.dot_dungeon.refereeing import DotReferee
from scenes.dot_dungeon.sheets.sheets import Sheets
from scenes.dot_dungeon.sheets.sliding import Sliding
from scenes.dot_dungeon.wording import words
from scenes.table.heroes import HeroLooks, hero_of
from scenes.table.part import PartedPresenter
from scenes.table.playback import Pause
from scenes.table.presenter import Subject
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_right


class DotPresenter(PartedPresenter):
    def __init__(self, table: Table) -> None:
        self._table = table
        self._looks = HeroLooks(table.sitting, hero_look)
        table.tray.referee = DotReferee(table)
        self.party, self.chart = Party(table), Chart(table)
        self.ending, self.sheets = Ending(table), Sheets(table)
        self.field, self.camp, self.book = Battlefield(table), Camp(table), Book(table)
        self._sliding = Sliding(table.motions)
        self._spreads = (self.ending, self.sheets, self.field, self.camp, self.book)
        self._parts = (self.party, self.chart, *self._spreads)

    @property
    def _view(self) -> DotState:
        view: DotState = self._table.view
        return view

    @property
    def spread(self) -> Spread:
        return next(spread for spread in self._spreads if spread.is_open)

    @property
    def word_room(self) -> int:
        return self.spread.word_room

    def place(self) -> tuple[str, str]:
        return whereabouts(self._view), stage_of(self._view).title

    def look(self, seat: int) -> Look | None:
        return self._looks.at(self._view.heroes, seat)

    def look_of(self, option: Option) -> Look | None:
        return None if option.seat is None or option.art else self.look(option.seat)

    def subject(self, subject_id: str) -> Subject:
        return self._looks.subject(hero_of(self._view.heroes, subject_id))

    def other_actor(self) -> tuple[str, Look] | None:
        return self.field.other_actor()

    def help_page(self, page: str) -> str:
        return help_at_hand(self._view, self._table.asked)

    def hand_over(self) -> None:
        self.book.teaming.update()
        self.field.small_hits.update()
        recall_the_hit(self._table)

    def dice_reminder(self) -> tuple[str, str, str]:
        return words("book.reminder.when"), "", words("book.reminder.rule")

    def changes_scene(self, event: Event) -> bool:
        if isinstance(event, Staged):
            return changes_picture(self._view, event)
        if isinstance(event, ChallengeChanged):
            return event.challenge is None
        return isinstance(event, FightBegan | FightEnded | CampMade | Dawned | RegionEntered)

    def pause_before(self, event: Event) -> Pause:
        if isinstance(event, PageTurned | Staged | RegionEntered):
            return "turn-page"
        return "begin" if isinstance(event, FightBegan) else "read-on"

    def zoom(self, by: int) -> None:
        self.chart.zoom(by)

    def compose(self, frame: Frame, area: Rect) -> None:
        m, table, spread = frame.m, self._table, self.spread
        if spread is not self.book:
            self.book.binding.close()
        if spread is self.ending:
            self._sliding.put_away()
            self.ending.compose(frame, area)
            return
        cards = self.party.take_cards_area(frame, area)
        side = take_right(area, min(m.roomy(302), area.width * 0.28), m.margin)
        stores = self.party.take_stores_area(frame, side)
        with self._sliding.over(frame, area, is_sheet=spread is self.sheets):
            spread.compose(frame, area.copy())
        table.during_drag.compose(frame, "tray", lambda: table.tray.compose(frame, side, area))
        self.party.compose(frame, cards, stores, area)
