"""Play events one at a time into the table's own view, so that nothing shows too early."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from game.engine.events import Chose, Ended, Event, Invited, PageTurned, Rolled, Said
from game.engine.requests import Roll
from scenes.table.invitation import Invitation
from scenes.table.narration import Narration
from scenes.table.read_aloud import ReadAloud

if TYPE_CHECKING:
    from scenes.table.table import Table

Pause = Literal["read-on", "turn-page", "begin", "draw"]

SECONDS_PER_WORD = 0.25  # for text that goes away without anyone pressing Read on
REMARK_SECONDS = 0.35
LAST_REMARK_SECONDS = 1.3
CHOICE_SECONDS = 0.2


class RolledTogether(Event, frozen=True):
    """Several rolls in one throw. Each is then played in turn, with no throw of its own."""

    rolls: tuple[Rolled, ...]


class Playback:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.view: Any = None
        self.narration = Narration()
        self.aloud = ReadAloud(table)
        self.pause: Pause | None = None
        self.invitation: Invitation | None = None
        self.chosen: Chose | None = None  # the choice whose outcome is being played
        self.seat: int | None = None  # whose turn is being played
        self.is_page_new = True  # nobody has answered anything on it yet
        self.roll_call: dict[int, bool | None] = {}  # by seat, how a roll that all make has gone
        self._last_roll: Rolled | None = None
        self._challenger: int | None = None  # whose turn a contest is part of
        self._is_choice_told = False
        self._remarked_on: int | None = None  # the seat whose turn the lines on show are about
        self._queue: deque[Event] = deque()
        self._already_thrown = 0
        self._hold_until = 0.0
        self._is_hurrying = False

    @property
    def is_finished(self) -> bool:
        return not self._queue and not self._is_waiting

    @property
    def upcoming(self) -> Iterable[Event]:
        """The events that have happened, but are still to be shown."""
        return iter(self._queue)

    @property
    def _is_waiting(self) -> bool:
        return self._table.tray.is_busy or self._table.app.now < self._hold_until

    @property
    def is_being_read(self) -> bool:
        """Whether the voice has more to say, which bots and page turns wait for."""
        return self.aloud.is_busy and not self._is_hurrying

    def jump_to(self, view: Any, story: Iterable[Said]) -> None:
        """Show a view at once: on resuming, or after an undo."""
        self.view, self.pause, self.chosen, self.invitation = view, None, None, None
        self._queue.clear()
        self.roll_call, self._last_roll = {}, None
        self._already_thrown, self._hold_until = 0, 0.0
        self.narration.clear()
        self.aloud.stop()
        for said in story:
            self._narrate(said)

    def add(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)
        self._is_hurrying = False

    def hold(self, seconds: float) -> None:
        if not self._is_hurrying:
            app = self._table.app
            self._hold_until = max(self._hold_until, app.now + seconds * app.pace)

    def hurry(self) -> None:
        """Skip ahead, as far as the next roll, pause or request."""
        self._hold_until, self._is_hurrying = 0.0, True

    def wait_for_reader(self, pause: Pause = "read-on") -> None:
        self.pause = pause
        if self._table.is_all_bots:
            self._is_hurrying = False
            self.hold(SECONDS_PER_WORD * self.narration.word_count)

    def read_on(self) -> None:
        self.pause, self.invitation, self._hold_until = None, None, 0.0
        self.mark_read()

    def mark_read(self) -> None:
        self.narration.mark_read()
        self.aloud.stop()

    def update(self) -> bool:
        """Play whatever is due. Say whether anything was."""
        has_played = False
        if self._last_roll and not self._table.tray.is_tumbling:
            self._call_roll(self._last_roll)
        is_read = not (self._is_waiting or self.is_being_read)
        if self.pause and self._table.is_all_bots and is_read:
            self.read_on()
            has_played = True
        while self._queue and not self.pause and not self._is_waiting:
            if self.is_being_read and self._would_cut_in(self._queue[0]):
                break
            has_played = True
            if self._may_play(self._queue[0]):
                self._play(self._queue.popleft())
        return has_played

    def _changes_scene(self, event: Event) -> bool:
        return isinstance(event, PageTurned | Ended) or self._table.presenter.changes_scene(event)

    def _would_cut_in(self, event: Event) -> bool:
        """Whether this takes the words away with no Read on to press first."""
        return not self.narration.has_unread_story and self._changes_scene(event)

    def _may_play(self, event: Event) -> bool:
        presenter, narration = self._table.presenter, self.narration
        if isinstance(event, Said):
            line = self._table.spell(event.words)
            if narration.must_be_read_before(line, presenter.word_room):
                self.wait_for_reader()
                return False
        elif self._changes_scene(event):
            if narration.has_unread_story:
                self.wait_for_reader(presenter.pause_before(event))
                return False
            if narration.is_fresh:
                narration.mark_read()
                self.hold(max(LAST_REMARK_SECONDS, SECONDS_PER_WORD * narration.word_count))
                return False
            narration.clear()
            self.chosen = self.seat = None
            self.roll_call, self.is_page_new = {}, isinstance(event, PageTurned)
            self._table.tray.clear()
        return True

    def _play(self, event: Event) -> None:
        table = self._table
        self.hold(table.presenter.react(event))
        event.apply(self.view)
        match event:
            case Said():
                self._narrate(event)
                self._is_choice_told = True
                if self._queue and isinstance(self._queue[0], Said):
                    self.hold(REMARK_SECONDS)
            case Chose():
                self.chosen, self.seat = event, event.request.seat
                self._is_choice_told = False
                self._drop_others_remarks()
                self.roll_call, self.is_page_new = {}, False
                self.hold(0 if table.hand.is_dropping else CHOICE_SECONDS)
            case RolledTogether():
                self._already_thrown, self._is_hurrying = len(event.rolls), False
                table.tray.throw(event.rolls)
                self.seat = None if table.tray.is_shared else self.seat
            case Rolled():
                if event.request.is_opposed:
                    self._challenger = event.request.seat
                if event.request.against is not None:
                    self.seat = self._challenger
                elif event.request.blocks is None:
                    self.seat = event.request.seat
                self._is_hurrying = False
                self._last_roll, self.is_page_new = event, False
                if not self._already_thrown:
                    self._drop_others_remarks()
                if self._already_thrown:
                    self._already_thrown -= 1
                    table.tray.recall(event)
                else:
                    table.tray.throw((event,))
            case Invited() if event.seat in table.match.settings.bots:
                table.artwork.stick_on(event)
            case Invited():
                self.pause, self.invitation = "draw", Invitation(table, event)

    def _narrate(self, said: Said) -> None:
        line, room = self._table.spell(said.words), self._table.presenter.word_room
        self.narration.add(line, room, is_story=not said.is_remark)
        self.aloud.note(line)
        self._remarked_on = self.seat

    def _drop_others_remarks(self) -> None:
        """Once someone else acts, remarks on the last turn would seem to be about this one."""
        is_elsewhere = self._remarked_on not in (None, self.seat)
        if (
            is_elsewhere
            and not self.narration.has_story
            and self._table.view.page != self._table.match.game.creation_page
        ):
            self.narration.clear()

    def _call_roll(self, rolled: Rolled) -> None:
        self._last_roll, request = None, rolled.request
        if request.need and request.seat is not None and request.seat in self.roll_call:
            self.roll_call[request.seat] = request.need.is_met_by(rolled.faces)

    def note_request(self) -> None:
        """A new request is on offer: a choice that led to it stays only for its own roll."""
        request, chosen = self._table.match.request, self.chosen
        self.seat = request.seat if request else None
        is_its_roll = isinstance(request, Roll) and not self._is_choice_told
        if chosen and not (is_its_roll and chosen.request.seat in (None, self.seat)):
            self.chosen = None
        if isinstance(request, Roll) and request.need and request.seat is not None:
            if self.roll_call.get(request.seat, False) is not None:
                self.roll_call = dict.fromkeys((request.seat, *request.company))
        else:
            self.roll_call = {}
