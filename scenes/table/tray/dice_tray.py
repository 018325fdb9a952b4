"""The dice tray: grab, shake and flick the dice, and read what they say."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Vector2, Vector3

from game.engine.events import Rolled
from game.engine.requests import Roll
from scenes import theme
from scenes.dice.handful import lying_poses, lying_sprites, shaken_sprites
from scenes.dice.throws import Die, Tray
from scenes.dice.tumble import view_of
from scenes.table.tray import roll_cards
from scenes.table.tray.clash import ClashLayout
from scenes.table.tray.contest import Contest, ContestLayout, Side
from scenes.table.tray.felt import draw_felt, put_dice, tray_for
from scenes.table.tray.number_pad import NumberPad
from scenes.table.tray.ready_dice import compose_ready_contest, ready_dice
from scenes.table.tray.real_dice import DiceEntry
from scenes.table.tray.referee import LeadIn, Referee
from scenes.table.tray.roll_cards import RollCard
from scenes.table.tray.rolling import Rolling, colors_for, contest_colors, is_answering
from scenes.table.tray.shared_throw import compose_shared_throw
from scenes.table.tray.tally import Cast, Tally, count_dice
from scenes.table.tray.tally_layout import compose_thrown, draw_waiting
from scenes.table.tray.tie_break import TIE_BREAK, break_tie, can_break_tie
from scenes.table.tray.tray_card import card_for
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_bottom, take_right, take_top
from scenes.widgets.targets import Target
from scenes.wording import ui

if TYPE_CHECKING:
    from scenes.table.table import Table

MOST_DICE_IN_TRAY = 3
TRAY_EDGES = (4.3, 3.0)  # the least that the side tray measures
TABLE_EDGES = (15.0, 7.5)
RECALL_SECONDS = 0.45
RATTLE_DISTANCE = 2.2  # die edges of shaking between rattles
_LYING_TRAYS = (Tray(4.3, 3), Tray(6.6, 4.8), Tray(8, 6))  # for up to 3, 7 and 12 dice


class DiceTray:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.referee = Referee()
        self._rolling: Rolling | None = None
        self._entry: DiceEntry | None = None
        self._is_entered = False  # the coming roll was made off screen, so it isn't thrown again
        self._is_unseen = False
        self._attack: Rolled | None = None  # waiting for its defense
        self._waiting: Tally | None = None  # for the roll on request
        self._earlier: list[Cast] = []  # the sides of a contest that have thrown already
        self._first_thrown = 0  # how many of a tally's dice were thrown before these
        self._release: tuple[Vector2, Vector2] | None = None
        self._hand: Vector2 | None = None
        self._shaken = 0.0
        self._floor = Rect(0, 0, 260, 200)
        self._table_floor = Rect(0, 0, 800, 500)

    @property
    def is_busy(self) -> bool:
        return self._rolling is not None and self._rolling.is_busy

    @property
    def is_tumbling(self) -> bool:
        return self._rolling is not None and not self._rolling.has_landed

    @property
    def is_in_hand(self) -> bool:
        return self._hand is not None

    @property
    def is_shared(self) -> bool:
        """Whether several heroes' dice were thrown together."""
        return self._rolling is not None and self._rolling.is_shared

    @property
    def result(self) -> Sequence[Rolled]:
        """The rolls that can be read in the tray."""
        return self._rolling.rolls if self._rolling and self._rolling.has_landed else ()

    @property
    def roll_in_play(self) -> Roll | None:
        return self._rolling.rolls[0].request if self._rolling and self.is_busy else None

    @property
    def lead_in(self) -> LeadIn | None:
        """The option on show that the dice lie ready for."""
        choice = self._table.choice
        return self.referee.lead_in(choice) if choice and not self._table.playback.pause else None

    @property
    def _ready_contest(self) -> Contest | None:
        if lead_in := self.lead_in:
            return Contest(tuple(Side.of(self._table, roll) for roll in lead_in.rolls))
        return None

    # What the table tells it

    def throw(self, rolls: Sequence[Rolled]) -> None:
        if self._is_unseen:
            self._rolling, self._is_unseen = None, False
            return
        release, self._release = self._release, None
        attack, self._attack = self._attack, rolls[-1] if rolls[-1].request.is_opposed else None
        is_shared = len(rolls) > 1 and not rolls[0].request.is_opposed
        tally = None if is_shared else self._tally_of(rolls)
        if attack and self._is_entered and is_answering(rolls[0].request) and not tally:
            rolls = (attack, *rolls)  # real dice come one roll at a time, but are shown together
        count = sum(len(rolled.faces) for rolled in rolls)
        is_flung = release is not None and not self._floor.inflate(60, 240).collidepoint(release[0])
        self._begin(rolls, release, is_shared or count > MOST_DICE_IN_TRAY or is_flung, tally)
        assert self._rolling
        if self._is_entered or not self._table.app.motion_pace:
            self._rolling.land()
        else:
            self._table.motions.sound("rattle")
        self._is_entered = False

    def recall(self, rolled: Rolled) -> None:
        """Show again one hero's dice from a throw that everyone made together."""
        rolling = self._rolling
        is_contest = rolling and rolling.tally and rolling.rolls[0].request.is_opposed
        if rolling is None or not (rolling.clash or rolling.contest or is_contest):
            self._begin((rolled,), None, False, self._tally_of((rolled,))).land(RECALL_SECONDS)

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
        self._rolling = Rolling(
            app, rolls, tray, floor, release, is_wide=is_wide, contest=contest, tally=tally
        )
        self._entry = None
        return self._rolling

    def enter(self, faces: tuple[int, ...]) -> None:
        """Answer the roll with faces that came from somewhere else."""
        self._is_entered = True
        self._table.answer(faces)

    def stand_in(self, faces: tuple[int, ...]) -> None:
        """Answer the roll with the outcome of some other throw, for which no dice are shown."""
        self._is_unseen, self._entry = True, None
        self._table.answer(faces)

    def note_request(self) -> None:
        table = self._table
        if isinstance(table.request, Roll) or self.lead_in:
            self._rolling = None
        self._entry = self._waiting = None
        if isinstance(table.request, Roll):
            self._waiting = self.referee.tally([*self._earlier, Cast(table.request)])
        if isinstance(table.asked, Roll) and table.match.settings.dice == "real":
            if self._waiting:
                self._entry = NumberPad(table.asked, self.enter, table)
            else:
                self._entry = DiceEntry(table.asked, self.enter)

    def clear(self) -> None:
        self._rolling = self._entry = self._hand = self._attack = None
        self._earlier = []

    def sweep(self) -> None:
        """Put away a roll that has been read, once it has nothing to do with what comes next."""
        if not self.is_busy:
            self._rolling = None

    def skip(self) -> None:
        if self._rolling:
            self._rolling.skip()

    def update(self) -> bool:
        return self._rolling is not None and self._rolling.update()

    @property
    def wants_real_dice(self) -> bool:
        return self._entry is not None

    @property
    def way_to_throw(self) -> str:
        """The target that leads to a throw. Real dice that are half entered go back first."""
        return "take-back" if self._entry and self._entry.faces else "throw"

    def on_key(self, event: pygame.Event) -> bool:
        return self._entry is not None and self._entry.on_key(event)

    # The dice in the hand: a gesture

    def _grab(self, at: Vector2) -> DiceTray:
        self._hand, self._shaken = at, 0.0
        self._table.motions.sound("rattle")
        return self

    def move(self, to: Vector2) -> None:
        if self._hand is not None:
            before = self._shaken
            self._shaken += to.distance_to(self._hand) / self._edge
            self._hand = to
            if before // RATTLE_DISTANCE != self._shaken // RATTLE_DISTANCE:
                self._table.motions.sound("rattle")

    def release(self, at: Vector2, velocity: Vector2) -> None:
        if self._hand is not None:
            self._hand, self._release = None, (at, velocity)
            self._table.throw()

    def cancel(self) -> None:
        self._hand = None

    @property
    def _edge(self) -> float:
        return view_of(tray_for(self._floor, TRAY_EDGES), self._floor).pixels_per_edge

    # Drawing

    def compose(self, frame: Frame, area: Rect, table_area: Rect) -> None:
        """Draw the tray. Dice that it can't hold roll across `table_area`."""
        m, table = frame.m, self._table
        room = draw_felt(frame, area)
        pad = m.px(10)
        card_height = min(m.roomy(112), room.height * self._card_share)
        card_area = inset(take_top(room, card_height + pad), pad, 0).move(0, pad)
        card_area.height -= pad
        self._floor, self._table_floor = room.copy(), inset(table_area, m.px(20))
        if card := self.card(frame):
            frame.still(roll_cards.draw_roll_card, card_area, card)
        controls = inset(room, pad, max(3, pad * 2 // 3))
        request = table.request
        if isinstance(request, Roll) and self._waiting and (tip := self._waiting.explanation):
            frame.add(Target("roll-card", card_area, table.skip, tip=tip))
        if self._entry:
            self._entry.compose(frame, controls, table.throw)
        elif isinstance(request, Roll):
            self._compose_ready(frame, controls, request)
        elif lead_in := self.lead_in:
            self._compose_lead_in(frame, controls, lead_in)
        elif self._can_break_tie and not self.is_busy:
            place = take_bottom(controls, max(m.target, m.roomy(56)))
            self._compose_lying(frame, controls, ready_dice((6,)), None)
            target = Target("tie-break", place, partial(break_tie, table), is_final=True)
            button(frame, target, ui("dice.settle"), style=theme.HEADING.sized(22))
        elif self._rolling is None:
            self._compose_lying(frame, controls, self.referee.idle_dice, table.playback.seat)

    @property
    def _can_break_tie(self) -> bool:
        return can_break_tie(self._table)

    @property
    def _card_share(self) -> float:
        """How much of the tray's height the card may take."""
        if isinstance(self._entry, NumberPad):
            return 0.22
        return 0.3 if self._entry else self.referee.card_share

    def card(self, frame: Frame) -> RollCard | None:
        return card_for(self._table, frame, self._waiting, self._rolling)

    def _compose_ready(self, frame: Frame, room: Rect, request: Roll) -> None:
        m, table = frame.m, self._table
        row = take_bottom(room, max(m.target, m.roomy(58)))
        if self._waiting:
            lines = room.inflate(2 * m.px(10), 0)
            frame.still(draw_waiting, lines, self._waiting, self._hand is None)
        elif self._hand is None:
            self._compose_lying(frame, room, ready_dice(request.dice), request.seat)
        if table.asked is None:
            return
        frame.add(
            Target("dice", room, table.throw, grab=self._grab, is_focusable=False, is_final=True)
        )
        together = take_right(row, row.width * 0.42, m.px(8)) if request.company else None
        target = Target("throw", row, table.throw, is_default=True, is_final=True)
        button(frame, target, ui("dice.throw"), fill=theme.YELLOW, key=ui("dice.space"))
        if together:
            target = Target("together", together, table.throw_together, is_final=True)
            target.tip = ui("dice.together-tip")
            button(frame, target, ui("dice.together"), style=theme.LABEL)

    def _compose_lead_in(self, frame: Frame, room: Rect, lead_in: LeadIn) -> None:
        table, contest = self._table, self._ready_contest
        option = table.choice and table.choice.offer(lead_in.option_id)
        assert option and contest
        row = take_bottom(room, max(frame.m.target, frame.m.roomy(58)))
        frame.still(compose_ready_contest, room, contest, self._hand is None)
        if (target := table.option_target(option, row)) is None:
            return
        grab = self._grab if table.match.settings.dice == "screen" else None
        frame.add(Target("dice", room, table.throw, grab=grab, is_focusable=False, is_final=True))
        target.act, target.is_default = table.throw, True
        button(frame, target, lead_in.label, fill=theme.YELLOW, key=ui("dice.space"))

    def _compose_lying(
        self, frame: Frame, room: Rect, dice: Sequence[Die], seat: int | None
    ) -> None:
        tray = _LYING_TRAYS[(len(dice) > MOST_DICE_IN_TRAY) + (len(dice) > 7)]
        floor = Rect(0, 0, self._edge * TRAY_EDGES[0], self._edge * 3).move_to(center=room.center)
        put_dice(
            frame, lying_sprites(dice, colors_for(seat, len(dice)), tray, view_of(tray, floor))
        )

    def compose_above(self, frame: Frame) -> None:
        """Draw dice that are in the hand or were thrown, over everything else."""
        rolling = self._rolling
        if self._hand is not None:
            self._compose_hand(frame, self._hand)
        if rolling is None or (self._can_break_tie and not self.is_busy):
            return
        floor = self._table_floor if rolling.is_wide else self._floor
        if rolling.is_shared:
            compose_shared_throw(frame, floor, rolling, self._table)
        elif not (rolling.does_slide and rolling.slide):
            put_dice(frame, rolling.tumble.sprites(floor))
        elif rolling.tally:
            compose_thrown(frame, self._floor, floor, rolling, self._first_thrown)
        elif rolling.clash:
            layout = ClashLayout(frame.m, self._floor, rolling.clash)
            if rolling.has_landed:
                layout.compose_under(frame)
            put_dice(frame, rolling.sprites(floor, layout.homes(), layout.edge))
        elif rolling.contest:
            rows = ContestLayout(frame.m, self._floor, rolling.contest)
            if rolling.has_landed:
                rows.compose_under(frame)
            put_dice(frame, rolling.sprites(floor, rows.homes(), rows.edge))
            if rolling.has_landed:
                rows.compose_over(frame)
        else:
            put_dice(frame, rolling.sprites(floor, *self._tray_homes(rolling.tumble.dice)))

    def _compose_hand(self, frame: Frame, at: Vector2) -> None:
        if contest := self._ready_contest:
            dice = ready_dice([count for side in contest.sides for count in side.roll.dice])
            colors = contest_colors(contest)
        elif self._waiting and isinstance(self._table.request, Roll):
            dice = [chip.die for chip in self._waiting.chips]
            rival = self._waiting.rival_color
            colors = [colors_for(seat, 1, rival)[0] for seat in self._waiting.owners]
        elif isinstance(request := self._table.request, Roll):
            dice, colors = ready_dice(request.dice), colors_for(request.seat, len(request.dice))
        else:
            return
        spin = 0 if self._table.app.preferences.reduces_motion else self._shaken * 0.9
        put_dice(frame, shaken_sprites(dice, colors, at, self._edge, spin))

    def _tray_homes(self, dice: Sequence[Die]) -> tuple[list[Vector2], float]:
        tray = tray_for(self._floor, TRAY_EDGES if len(dice) <= MOST_DICE_IN_TRAY else (8, 6))
        view = view_of(tray, self._floor)
        poses = lying_poses(tuple(dice), tray)
        return [
            view.to_screen(Vector3(p.position.x, p.position.y, 0)) for p in poses
        ], view.pixels_per_edge
