"""One playing of a game: it holds the request, takes answers, and can undo and be restored."""

from __future__ import annotations

from copy import copy
from hashlib import blake2b
from typing import Generic

import msgspec
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.definition import Game, S
from game.engine.errors import BadAnswer, quoted, trouble
from game.engine.events import Chose, Event, PageTurned, Result, Rolled, Said
from game.engine.gifts import Gifted
from game.engine.log import Log
from game.engine.overlay import use_overlay
from game.engine.record import Bookmark, Entry, Record, Snapshot, Source
from game.engine.requests import Answer, Choose, Request, Roll, Shuffle, Step
from game.engine.settings import Settings
from game.engine.storage import DAMAGE
from game.engine.words import Words, phrase


class Match(Generic[S]):
    """Read `request` and `view()`, then call `answer`, `throw` or `let_bot_answer`.

    `request` is None once the game is over. `events` holds what happened
    between the last answer and this request, and `narration` the latest
    stretch of story, for a table that picks up a game in the middle.
    """

    request: Request | None
    events: list[Event]
    narration: list[Said]
    _said_on_page: int
    _bookmark: Bookmark | None
    _beats: int  # the events and answers of this step so far

    def __init__(self, game: Game[S], settings: Settings, state: S | None = None) -> None:
        self.game = game
        self.settings = settings
        self.use_content()
        self.texts = game.texts()
        self._decoder = msgspec.json.Decoder(game.state_type)
        self._log = Log(self.texts)
        encoded = msgspec.json.encode(state or game.new_state(settings.mode))
        # The view that a new match's first `events` start from.
        self.opening = game.hide(self._decoder.decode(encoded))
        self._replay(Snapshot(msgspec.Raw(encoded), 0, 0), ())

    def use_content(self) -> None:
        """Put this match's packs in use, whatever another match has done since."""
        use_overlay(self.game.overlay)

    # Looking

    @property
    def page(self) -> str:
        return self._state.page

    @property
    def result(self) -> Result | None:
        return self._state.result

    def view(self) -> S:
        """Copy what the players can see."""
        self.use_content()
        return self.game.hide(self._decoder.decode(msgspec.json.encode(self._state)))

    def glimpse(self) -> S:
        """Like `view`, but sharing its parts with the match: to read at once, and never change."""
        self.use_content()
        return self.game.hide(copy(self._state))

    def log(self, start: int = 0) -> list[str]:
        """Tell the game so far, from line `start`."""
        return self._log.read(start)

    def news(self) -> list[str]:
        """Tell what has happened since a person last answered, even across a save or an undo."""
        return self.log(self._log.heard)

    def chapter(self) -> list[str]:
        """Tell the latest chapter, such as a postal turn."""
        return self.log(self._log.chapter)

    @property
    def page_narration(self) -> list[Said]:
        """As much of `narration` as belongs to this page."""
        return self.narration[-self._said_on_page :] if self._said_on_page else []

    @property
    def log_length(self) -> int:
        return len(self._log.lines)

    @property
    def is_bots_turn(self) -> bool:
        """People answer for the whole table, unless every seat is a bot."""
        if self.request is None:
            return False
        if isinstance(self.request, Roll) and self.request.is_hosted and not self._has_real_dice:
            return True
        seat = self.request.seat
        if seat is None:
            return len(self.settings.bots) == self.settings.players
        return seat in self.settings.bots or self.is_ready_making

    @property
    def needs_person(self) -> bool:
        """Whether only a person can answer: this is no bot's turn, nor a roll from the seed."""
        if isinstance(self.request, Roll) and not self._has_real_dice:
            return False
        return self.request is not None and not self.is_bots_turn

    @property
    def _has_real_dice(self) -> bool:
        return self.settings.dice == "real"

    @property
    def is_ready_making(self) -> bool:
        """Whether this request is part of creating a ready-made hero."""
        seat = self.request.seat if self.request else None
        return (
            seat is not None
            and self.page == self.game.creation_page
            and self.settings.is_ready_made(seat)
        )

    def hint(self) -> str | None:
        """Say what the sensible bot would answer. There is no hint for a roll."""
        if self.request is None or isinstance(self.request, Roll):
            return None
        return self.game.sensible(self.glimpse(), self.request)

    # Answering

    def answer(self, answer: object) -> list[Event]:
        """Give an option's id, a text, orders, or the faces of real dice. Raises BadAnswer."""
        return self._enter(answer, "person")

    def throw(self) -> list[Event]:
        """Roll the requested dice from the seed."""
        if not isinstance(self.request, Roll):
            raise BadAnswer(trouble("answer.no-dice"))
        upcoming = Chance(self._chance.seed, self._chance.draws)
        return self._enter(upcoming.roll(self.request.dice), "chance")

    def let_bot_answer(self) -> list[Event]:
        """Answer as the sensible bot. A person who asked it to can still undo its choice."""
        if isinstance(self.request, Roll):
            return self.throw()
        return self._enter(self.hint(), "bot" if self.is_bots_turn else "person")

    def _enter(self, answer: object, by: Source) -> list[Event]:
        request = self.request
        if request is None:
            raise BadAnswer(trouble("answer.over"))
        self.use_content()
        accepted = request.accept(answer, self.texts)
        if self.needs_person:
            self._log.mark_heard()
        self.events = []
        self._has_narrated = False
        self._answers.append(Entry(accepted, by))
        if mark := self._bookmark:
            self._bookmark = Bookmark(mark.snapshot, (*mark.answers, self._answers[-1]), mark.shown)
        if isinstance(request, Roll):
            assert isinstance(accepted, tuple)
            self._emit(Rolled(request, accepted))
            if by == "chance":
                self._chance.draws += len(accepted)
                self._seal()
        elif isinstance(request, Choose):
            option = request.offer(str(accepted))
            assert option is not None
            self._emit(Chose(request, option))
        else:
            self._count_beat()
        self._run(accepted)
        return self.events

    def _run(self, answer: Answer | list[int] | None) -> None:
        """Play on to the next request, through as many steps as that takes."""
        while True:
            try:
                request = self._step.send(answer)
            except StopIteration:
                if self._state.result is not None:
                    self.request = None
                    return
                self._begin_step()
                answer = None
                continue
            if not isinstance(request, Shuffle):
                self.request = request
                return
            answer = self._chance.order(request.count, request.take)

    def _emit(self, event: Event) -> None:
        self._apply(event)
        self._count_beat()

    def _apply(self, event: Event) -> None:
        event.apply(self._state)
        if event.is_secret:
            return
        if event.opens_chapter:
            self._log.open_chapter()
        self.events.append(event)
        if (line := event.describe(self._state)) is not None:
            self._log.lines.append(line)
        if event.reveals:
            self._seal()
        if isinstance(event, Said):
            self.narration = [*self.narration, event] if self._has_narrated else [event]
            self._said_on_page += 1
            self._has_narrated = True
        elif isinstance(event, PageTurned):
            self._said_on_page = 0

    # Bending the rules

    @property
    def why_rules_cant_bend(self) -> Words | None:
        if self.request is None:
            return phrase("gift.too-late")
        return phrase("gift.too-early") if self.page == self.game.creation_page else None

    def give(self, gift_id: str) -> None:
        """Give one of the game's `gifts`. It can't be undone. Raises BadAnswer.

        The step is played again with the gift just after its latest event, so that the request
        on offer takes it into account.
        """
        gift = next((it for it in self.game.gifts(self.glimpse()) if it.id == gift_id), None)
        if gift is None:
            raise BadAnswer(trouble("answer.no-gift", gift=quoted(gift_id)))
        self._prepare_to_bend(gift.reason)
        gifts = (*self._snapshot.gifts, (self._beats, gift_id))
        self._replay(replace(self._snapshot, gifts=gifts), tuple(self._answers))

    def hand_over(self, seat: int) -> None:
        """Give a person's seat to a bot, or a bot's back to a person. Raises BadAnswer."""
        if seat not in range(self.settings.players):
            raise BadAnswer(trouble("answer.no-seat", seat=quoted(seat)))
        self._prepare_to_bend()
        self.settings = replace(self.settings, bots=tuple(sorted({*self.settings.bots} ^ {seat})))
        self._replay(self._snapshot, tuple(self._answers))

    def _prepare_to_bend(self, reason: Words | None = None) -> None:
        if reason := self.why_rules_cant_bend or reason:
            raise BadAnswer(self.texts.spell(reason))
        self._seal()

    def _count_beat(self, by: int = 1) -> None:
        self._beats += by
        for beat, gift_id in self._step_snapshot.gifts:
            if beat == self._beats:
                for gift in self.game.gifts(self._state):
                    if gift.id == gift_id and gift.reason is None:
                        self._apply(Gifted(gift))

    # Undoing and restoring

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> None:
        """Return to the last request that a person answered. Raises BadAnswer."""
        point = self._undo_point()
        if point is None:
            raise BadAnswer(trouble("answer.no-undo"))
        self._replay(self._snapshot, tuple(self._answers[:point]))

    def record(self) -> Record:
        mark = self._bookmark
        unread = mark if mark and mark.shown < len(mark.answers) else None
        answers, log = tuple(self._answers), tuple(self.log())
        language = self.game.overlay.language
        return Record(self._snapshot, answers, log, self._fingerprint(), unread, language)

    def mark_shown(self) -> None:
        """Note that the players have seen all that has happened. Saves then keep what they miss."""
        self._bookmark = Bookmark(self._snapshot, tuple(self._answers), len(self._answers))

    def retell(self, mark: Bookmark) -> tuple[S, list[Event]] | None:
        """Give the view at a bookmark and the events since, or None if it doesn't lead here."""
        try:
            state = self.game.read_snapshot(mark.snapshot.state, self.settings)
            echo = Match(self.game, self.settings, state)
            echo._replay(mark.snapshot, mark.answers[: mark.shown])
            view = echo.view()
            events = [it for e in mark.answers[mark.shown :] for it in echo._enter(e.answer, e.by)]
        except (BadAnswer, *DAMAGE):
            return None
        if echo._fingerprint() != self._fingerprint():
            return None
        self._bookmark = mark
        return view, events

    def restore(self, record: Record) -> bool:
        """Replay a record. If that leads elsewhere, go back to its snapshot and return False."""
        self._log = Log(self.texts, record.log)
        try:
            self._replay(record.snapshot, record.answers)
            # A position holds some names, so in other words it has another hash.
            is_retold = record.language != self.game.overlay.language
            if is_retold or self._fingerprint() == record.reaches:
                return True
        except BadAnswer:
            pass
        self._replay(record.snapshot, ())
        return False

    def _fingerprint(self) -> str:
        asked = self.request and (self.request.topic, self.request.seat)
        facts = msgspec.json.encode((self._state, asked, self._chance.draws))
        return blake2b(facts, digest_size=8).hexdigest()

    def _undo_point(self) -> int | None:
        for index in reversed(range(self._sealed, len(self._answers))):
            if self._answers[index].by == "person":
                return index
        return None

    def _replay(self, snapshot: Snapshot, answers: tuple[Entry, ...]) -> None:
        self.use_content()
        self._state: S = self._decoder.decode(snapshot.state)
        self._chance = Chance(self.settings.seed, snapshot.draws)
        self._log.rewind(snapshot)
        self._answers: list[Entry] = []
        self._sealed = 0
        self._bookmark = None
        self._has_narrated = False
        self.events, self.narration, self._said_on_page = [], [], 0
        self._begin_step(snapshot.gifts)
        self._run(None)
        for entry in answers:
            self._enter(entry.answer, entry.by)

    def _begin_step(self, gifts: tuple[tuple[int, str], ...] = ()) -> None:
        state = msgspec.Raw(msgspec.json.encode(self._state))
        marks = len(self._log.lines), self._log.heard, self._log.chapter
        self._step_snapshot = Snapshot(state, self._chance.draws, *marks, gifts)
        self._step_start, self._beats = len(self._answers), 0
        self._step: Step = self.game.step(self._state, self.settings, self._emit)
        if not self.can_undo:
            self._seal()
        self._count_beat(0)

    def _seal(self) -> None:
        """Put every answer so far beyond undo, and forget those before this step."""
        self._snapshot = self._step_snapshot
        del self._answers[: self._step_start]
        self._step_start = 0
        self._sealed = len(self._answers)
