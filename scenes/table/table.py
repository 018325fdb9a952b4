"""The table: it offers the match's request to the players, and plays out what follows."""

from functools import partial
from typing import Any

import pygame
from pygame import Rect

from game.engine.errors import BadAnswer
from game.engine.events import Event, Rolled
from game.engine.looks import Look
from game.engine.overlay import overlay_in_use, use_overlay
from game.engine.requests import Answer, Choose, Option, Orders, Request, Roll, Text
from game.engine.words import Words
from game.sitting import Sitting
from scenes import routes
from scenes.app import App
from scenes.packs_in_use import sit_down
from scenes.scene import Scene
from scenes.table.artwork import Artwork
from scenes.table.autosave import Autosave
from scenes.table.carrying import Hand
from scenes.table.catching_up import jump_to_now, make_ready_heroes, open_game
from scenes.table.held_still import HeldStill
from scenes.table.invitation import Invitation
from scenes.table.motions import Motions
from scenes.table.naming import NameForm
from scenes.table.playback import Playback
from scenes.table.presenter import GameScreens
from scenes.table.shortcuts import take_shortcut
from scenes.table.tips import Tips
from scenes.table.top_bar import bar_of, compose_top_bar
from scenes.table.tray.dice_tray import DiceTray
from scenes.table.tray.throwing import throw_request, throw_with_company
from scenes.table.twins import Twins
from scenes.widgets.backdrops import wood
from scenes.widgets.frame import Frame
from scenes.widgets.targets import Target
from scenes.wording import ui

BOT_THINKING_SECONDS, HOST_SECONDS = 0.7, 0.3


class Table(Scene):
    def __init__(self, app: App, sitting: Sitting, screens: GameScreens) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.match = sitting.match
        self.motions = Motions(app)
        self.hand = Hand(self, self.motions)
        self.tray = DiceTray(self)
        self.playback = Playback(self)
        self.spots: dict[object, Rect] = {}  # where things were last drawn, for what flies to them
        self.request: Request | None = None  # on show; None while events play
        self.name_form: NameForm | None = None
        self.is_settled = False
        self.playback.view = self.match.view()
        self._twins = Twins()
        sit_down(app, self.match)
        self.presenter = screens.presenter(self)
        self._autosave = Autosave(sitting)
        self.artwork = Artwork(self, self._autosave)
        self.tips = Tips(self)
        self._log_shown = 0
        self._is_stale = False
        self._planned = ""
        self._was_planned = False  # the last answer finished a gesture that made two
        self._under_dice = HeldStill()
        self.during_drag = HeldStill()  # for what a piece in the air can't change
        self._play(open_game(self))
        if not sitting.is_resumed:
            self.playback.hurry()
        if sitting.was_rewound:
            self.tell(ui("table.rewound"))
        self.update()

    @property
    def view(self) -> Any:
        return self.playback.view

    @property
    def is_all_bots(self) -> bool:
        return len(self.match.settings.bots) == self.match.settings.players

    @property
    def asked(self) -> Request | None:
        """The request that a person can answer right now."""
        return None if self.playback.pause or self.match.is_bots_turn else self.request

    @property
    def choice(self) -> Choose | None:
        return self.request if isinstance(self.request, Choose) else None

    @property
    def invitation(self) -> Invitation | None:
        return self.playback.invitation

    @property
    def acting_seat(self) -> int | None:
        """Whose turn it is to act or to draw. While the story is being read, it is nobody's."""
        if self.invitation:
            return self.invitation.invited.seat
        return None if self.playback.pause else self.playback.seat

    def spell(self, words: Words) -> str:
        return self.match.texts.spell(words)

    # Answering

    def answer(self, answer: Answer, after: Rolled | None = None) -> None:
        """`after` is a throw to show first, such as the die that picked the answer."""
        if self.asked is None:
            return
        try:
            events = self.match.answer(answer)
        except BadAnswer as error:
            self.refuse(str(error))
        else:
            self._play_own([after, *events] if after else events)

    def throw(self) -> None:
        """Throw the dice that lie ready. If they wait on a choice, that chooses it too."""
        if isinstance(self.asked, Roll):
            self._play_own(throw_request(self.match))
        elif self.asked and (lead_in := self.tray.lead_in):
            events = list(self.match.answer(lead_in.option_id))
            if self.match.settings.dice == "screen" and isinstance(self.match.request, Roll):
                together, *thrown = throw_request(self.match)
                events = [together, *events, *thrown]  # the dice leave the hand with no wait
            self._play_own(events)

    def answer_then(self, first: str, then: str) -> None:
        """Pick an option, and another straight after it if that is then allowed."""
        self.answer(first)
        self._planned = then

    def throw_together(self) -> None:
        """Throw for this hero and for everyone who makes the same roll next."""
        if isinstance(request := self.asked, Roll):
            self._play_own(throw_with_company(self.match, request))

    def option_target(self, option: Option, area: Rect) -> Target | None:
        """Make the target that picks an option, if a person may pick now."""
        request = self.asked
        if not isinstance(request, Choose):
            return None
        number = request.offers.index(option) + 1
        return Target(
            option_target_id(request, option.id),
            area,
            partial(self.answer, option.id),
            reason=self.spell(option.reason or ""),
            number=number if number <= 9 else 0,
            is_final=True,
        )

    def attended_option(self, frame: Frame) -> Option | None:
        """Find the option that is under the pointer or the focus."""
        if request := self.choice:
            for option in request.options:
                if option_target_id(request, option.id) in (frame.hover, frame.focus):
                    return option
        return None

    def _play_own(self, events: list[Event]) -> None:
        self.playback.mark_read()
        self._play(events)
        self.playback.update()

    def _play(self, events: list[Event]) -> None:
        self.request, self.name_form, self.is_settled = None, None, False
        self._was_planned = False
        self.playback.add(events)
        self._autosave.save()

    # Other things a player can do

    @property
    def why_no_undo(self) -> str:
        if not self.match.can_undo:
            return ui("table.no-undo")
        return ui("table.wait-for-dice") if self.tray.is_tumbling else ""

    def undo(self) -> None:
        if reason := self.why_no_undo:
            self.refuse(reason)
            return
        self.match.undo()
        if self._was_planned and self.match.can_undo:
            self.match.undo()
        self.motions.sound("whoosh")
        self._catch_up()

    def give(self, gift_id: str) -> None:
        self.match.give(gift_id)
        self._catch_up()

    def hand_over_seat(self, seat: int) -> None:
        """Whatever is being shown plays on, and the request is then offered afresh."""
        self.match.hand_over(seat)
        self._play([])

    def _catch_up(self) -> None:
        self.pointer.cancel()
        self._planned = ""
        self._play(jump_to_now(self))

    def hint(self) -> None:
        """Move the focus to what the sensible bot would do."""
        if isinstance(request := self.asked, Choose):
            hinted = self.match.hint() or ""
            self.presenter.bring_forward(hinted)
            self.focus.show(option_target_id(request, hinted))
        elif isinstance(request, Orders):
            self.presenter.bring_forward(self.match.hint() or "")
        else:
            self.focus.show(self.tray.way_to_throw if isinstance(request, Roll) else "")

    def skip(self) -> None:
        if self.tray.is_busy:
            self.tray.skip()
        elif not self.playback.pause:
            self.motions.finish()
            self.playback.hurry()
            if self.is_playing:
                self.playback.aloud.stop()

    def look(self, seat: int | None) -> Look | None:
        return None if seat is None else self._twins.badged(seat, self.presenter.look(seat))

    def open_help(self) -> None:
        routes.to_help(self.app, self.sitting, self.presenter.help_page(self.view.page))

    def open_menu(self) -> None:
        self.hand.cancel()
        routes.to_pause(self, self._log_shown)

    def on_escape(self) -> None:
        if self.hand.piece:
            self.hand.cancel()
        else:
            self.open_menu()

    def on_key(self, event: pygame.Event) -> bool:
        return self.presenter.on_key(event) or take_shortcut(self, event) or self.tray.on_key(event)

    def on_key_during_drag(self, event: pygame.Event) -> bool:
        self.during_drag.hold(False)
        return self.presenter.on_key(event)

    @property
    def is_playing(self) -> bool:
        return not self.playback.pause and (not self.is_settled or self.match.is_bots_turn)

    def on_empty_click(self) -> None:
        self.hand.cancel()
        self.skip()

    def on_wheel(self, notches: int) -> None:
        if not self.pointer.gesture:
            self.presenter.zoom(notches)

    def on_close(self) -> None:
        next_overlay = overlay_in_use()  # the next scene may have put other packs in use
        self.match.use_content()
        self.artwork.keep_in_album()
        self._autosave.finish()
        use_overlay(next_overlay)

    # Each frame

    def compose_again(self) -> None:
        """Ask for one more frame, though nothing is moving."""
        self._is_stale = True

    def update(self) -> bool:
        was_stale, self._is_stale = self._is_stale, False
        have_dice_moved = self.tray.update()
        have_motions_moved, has_swayed = self.motions.update(), self.hand.update()
        has_played = self.playback.update()
        if self.playback.is_finished and not self.playback.pause:
            has_played |= self._move_on()
        self.presenter.hand_over()
        self.playback.aloud.update()
        if has_played:
            self._twins.find(map(self.presenter.look, range(self.match.settings.players)))
        if problem := self._autosave.take_problem():
            self.tell(ui("table.cant-save", cause=problem))
        are_dice_up = self.tray.is_tumbling or self.tray.is_in_hand
        self._under_dice.hold(are_dice_up and not (have_motions_moved or has_played))
        self.during_drag.hold(self.hand.is_dragging and not has_played)
        has_moved = have_dice_moved or have_motions_moved or has_swayed
        # What has just played may have started a motion, such as a page that is still edge-on.
        has_moved |= self.tips.update(has_moved or was_stale or has_played)
        return has_moved or has_played or was_stale or bool(problem)

    def handle(self, event: pygame.Event) -> None:
        was_shaking = self.tray.is_in_hand
        super().handle(event)
        if not (was_shaking and self.tray.is_in_hand):
            self._under_dice.hold(False)

    def _move_on(self) -> bool:
        if self.match.is_ready_making:
            self._play(make_ready_heroes(self))
            self.playback.update()
        elif not self.is_settled:
            self._offer_request()
        elif self.match.is_bots_turn and not self.playback.is_being_read:
            is_roll = isinstance(self.request, Roll)
            self._play(throw_request(self.match) if is_roll else self.match.let_bot_answer())
        else:
            return False
        return True

    def _offer_request(self) -> None:
        self.request, self.is_settled = self.match.request, True
        self._log_shown = self.match.log_length
        self.match.mark_shown()
        self._autosave.save()
        self.playback.note_request()
        self.hand.empty()
        self.tray.note_request()
        planned, self._planned = self._planned, ""
        if self.match.is_bots_turn:
            is_hosted = isinstance(self.request, Roll) and self.request.is_hosted
            self.playback.hold(HOST_SECONDS if is_hosted else BOT_THINKING_SECONDS)
        elif isinstance(self.request, Text):
            self.name_form = NameForm(self.request, self.answer)
        elif self.choice and any(option.id == planned for option in self.choice.options):
            self.answer(planned)
            self._was_planned = True

    def compose(self, frame: Frame) -> None:
        self._under_dice.compose(frame, "table", lambda: self._compose_table(frame))
        self.tray.compose_above(frame)
        self.motions.compose(frame)
        self.hand.compose(frame)
        self.tips.compose(frame)

    def _compose_table(self, frame: Frame) -> None:
        m = frame.m
        frame.put(wood(frame.area.size, m.scale), (0, 0))
        bar = bar_of(m)
        area = Rect(m.margin, bar.bottom, m.width - 2 * m.margin, m.height - bar.bottom - m.px(14))
        self.presenter.compose(frame, area)
        self.during_drag.compose(frame, "top-bar", lambda: compose_top_bar(frame, bar, self))


def option_target_id(request: Choose, option_id: str) -> str:
    return f"{request.topic}/{option_id}"
