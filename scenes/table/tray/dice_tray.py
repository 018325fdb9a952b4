"""The dice tray: which dice wait, which were thrown, and how a roll is to be answered."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Vector2

from game.engine.events import Rolled
from game.engine.requests import Roll
from scenes.dice.tumble import view_of
from scenes.table.tray.contest import Contest, Side
from scenes.table.tray.controls import compose_card, compose_controls
from scenes.table.tray.felt import MOST_DICE_IN_TRAY, TABLE_EDGES, TRAY_EDGES, draw_felt, tray_for
from scenes.table.tray.number_pad import NumberPad
from scenes.table.tray.ready_dice import DiceInHand
from scenes.table.tray.real_dice import DiceEntry
from scenes.table.tray.referee import LeadIn, Referee
from scenes.table.tray.roll_cards import RollCard
from scenes.table.tray.rolling import Rolling, is_answering
from scenes.table.tray.tally import Cast, Tally, count_dice
from scenes.table.tray.thrown_dice import compose_throw
from scenes.table.tray.tie_break import TIE_BREAK, can_break_tie
from scenes.table.tray.tray_card import card_for
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset

if TYPE_CHECKING:
    from scenes.table.table import Table

RECALL_SECONDS = 0.45


class DiceTray:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.referee = Referee()
        self.rolling: Rolling | None = None
        self.entry: DiceEntry | None = None
        self._is_entered = False  # the coming roll was made off screen, so it isn't thrown again
        self._is_unseen = False
        self._attack: Rolled | None = None  # waiting for its defense
        self.waiting: Tally | None = None  # for the roll on request
        self._earlier: list[Cast] = []  # the sides of a contest that have thrown already
        self._first_thrown = 0  # how many of a tally's dice were thrown before these
        self.in_hand = DiceInHand(table)
        self._floor = Rect(0, 0, 260, 200)
        self._table_floor = Rect(0, 0, 800, 500)

    @property
    def is_busy(self) -> bool:
        return self.rolling is not None and self.rolling.is_busy

    @property
    def is_tumbling(self) -> bool:
        return self.rolling is not None and not self.rolling.has_landed

    @property
    def is_in_hand(self) -> bool:
        return self.in_hand.at is not None

    @property
    def is_shared(self) -> bool:
        """Whether several heroes' dice were thrown together."""
        return self.rolling is not None and self.rolling.is_shared

    @property
    def result(self) -> Sequence[Rolled]:
        """The rolls that can be read in the tray."""
        return self.rolling.rolls if self.rolling and self.rolling.has_landed else ()

    @property
    def roll_in_play(self) -> Roll | None:
        return self.rolling.rolls[0].request if self.rolling and self.is_busy else None

    @property
    def lead_in(self) -> LeadIn | None:
        """The option on show that the dice lie ready for."""
        choice = self._table.choice
        return self.referee.lead_in(choice) if choice and not self._table.playback.pause else None

    @property
    def ready(self) -> Tally | None:
        """The dice that wait to be thrown, where they are lined up by side."""
        if lead_in := self.lead_in:
            return Contest(tuple(Side.of(self._table, roll) for roll in lead_in.rolls)).tally
        return self.waiting if isinstance(self._table.request, Roll) else None

    # What the table tells it

    def throw(self, rolls: Sequence[Rolled]) -> None:
        if self._is_unseen:
            self.rolling, self._is_unseen = None, False
            return
        release = self.in_hand.take_release()
        attack, self._attack = self._attack, rolls[-1] if rolls[-1].request.is_opposed else None
        is_shared = len(rolls) > 1 and not rolls[0].request.is_opposed
        tally = None if is_shared else self._tally_of(rolls)
        if attack and self._is_entered and is_answering(rolls[0].request) and not tally:
            rolls = (attack, *rolls)  # real dice come one roll at a time, but are shown together
        count = sum(len(rolled.faces) for rolled in rolls)
        is_flung = release is not None and not self._floor.inflate(60, 240).collidepoint(release[0])
        self._begin(rolls, release, is_shared or count > MOST_DICE_IN_TRAY or is_flung, tally)
        assert self.rolling
        if self._is_entered or not self._table.app.motion_pace:
            self.rolling.land()
        else:
            self._table.motions.sound("rattle")
        self._is_entered = False

    def recall(self, rolled: Rolled) -> None:
        """Show again one hero's dice from a throw that everyone made together."""
        rolling = self.rolling
        is_contest = rolling and rolling.tally and rolling.rolls[0].request.is_opposed
        if rolling is None or not (rolling.clash or rolling.contest or is_contest):
            is_wide = len(rolled.faces) > MOST_DICE_IN_TRAY
            self._begin((rolled,), None, is_wide, self._tally_of((rolled,))).land(RECALL_SECONDS)

    def _tally_of(self, rolls: Sequence[Rolled]) -> Tally | None:
        if rolls[0].request.topic == TIE_BREAK:
            return None
        casts = [*self._earlier, *(Cast(it.request, it.faces) for it in rolls)]
        self._first_thrown = count_dice(self._earlier)
        self._earlier = casts if casts[-1].roll.is_opposed else []
        return self.referee.tally(casts)

    def _begin(
        self,
        rolls: Sequence[Rolled],
        release: tuple[Vector2, Vector2] | None,
        is_wide: bool,
        tally: Tally | None,
    ) -> Rolling:
        floor = self._table_floor if is_wide else self._floor
        tray = tray_for(floor, TABLE_EDGES if is_wide else TRAY_EDGES)
        app, contest = self._table.app, None if tally else Contest.among(self._table, rolls)
        self.rolling = Rolling(
            app,
            rolls,
            tray,
            floor,
            release,
            is_wide=is_wide,
            contest=contest,
            tally=tally,
            first_die=self._first_thrown if tally else 0,
        )
        self.entry = None
        return self.rolling

    def enter(self, faces: tuple[int, ...]) -> None:
        """Answer the roll with faces that came from somewhere else."""
        self._is_entered = True
        self._table.answer(faces)

    def stand_in(self, faces: tuple[int, ...]) -> None:
        """Answer the roll with the outcome of some other throw, for which no dice are shown."""
        self._is_unseen, self.entry = True, None
        self._table.answer(faces)

    def note_request(self) -> None:
        table = self._table
        if isinstance(table.request, Roll) or self.lead_in:
            self.rolling = None
        self.entry = self.waiting = None
        if isinstance(table.request, Roll):
            self.waiting = self.referee.tally([*self._earlier, Cast(table.request)])
        if isinstance(table.asked, Roll) and table.match.settings.dice == "real":
            if self.waiting:
                self.entry = NumberPad(table.asked, self.enter, table)
            else:
                self.entry = DiceEntry(table.asked, self.enter)

    def clear(self) -> None:
        self.rolling = self.entry = self._attack = None
        self.in_hand.cancel()
        self._earlier = []

    def sweep(self) -> None:
        """Put away a roll that has been read, once it has nothing to do with what comes next."""
        if not self.is_busy:
            self.rolling = None

    def skip(self) -> None:
        if self.rolling:
            self.rolling.skip()

    def update(self) -> bool:
        return self.rolling is not None and self.rolling.update()

    @property
    def wants_real_dice(self) -> bool:
        return self.entry is not None

    @property
    def way_to_throw(self) -> str:
        """The target that leads to a throw. Real dice that are half entered go back first."""
        return "take-back" if self.entry and self.entry.faces else "throw"

    def on_key(self, event: pygame.Event) -> bool:
        return self.entry is not None and self.entry.on_key(event)

    @property
    def edge(self) -> float:
        """How many pixels wide a die in the tray is."""
        return view_of(tray_for(self._floor, TRAY_EDGES), self._floor).pixels_per_edge

    def card(self, frame: Frame) -> RollCard | None:
        return card_for(self._table, frame, self.waiting, self.rolling)

    def compose(self, frame: Frame, area: Rect, table_area: Rect) -> None:
        """Draw the tray. Dice that it can't hold roll across `table_area`."""
        self._floor, self._table_floor = draw_felt(frame, area), inset(table_area, frame.m.px(20))
        compose_card(frame, self._floor, self._table)
        compose_controls(frame, self._floor, self._table)

    def compose_above(self, frame: Frame) -> None:
        """Draw dice that are in the hand or were thrown, over everything else."""
        self.in_hand.compose(frame)
        if (rolling := self.rolling) and (self.is_busy or not can_break_tie(self._table)):
            floor = self._table_floor if rolling.is_wide else self._floor
            compose_throw(frame, self._floor, floor, rolling, self._table)
