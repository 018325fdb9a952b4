"""Read the table aloud: the story, the dice, the question, and whatever is pointed at.

Only what the whole table can see is read, so secrets and dice in the air are never given away.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.requests import Choose, Orders
from scenes.table.spoken_labels import label_of, sentences
from scenes.table.top_bar import announcement
from scenes.table.tray.tray_card import card_of_throw
from scenes.wording import ui

if TYPE_CHECKING:
    from scenes.table.table import Table

REST_SECONDS = 0.35  # on an option before it is read, so that passing over it says nothing
MOST_OPTIONS_LISTED = 6
_TOOLTIP = "tooltip:"  # and its words stand for a target's id


class ReadAloud:
    def __init__(self, table: Table) -> None:
        self._table, self._voice = table, table.app.voice
        self._was_on = table.app.is_reading_aloud
        self._has_warned = False
        self._unsaid: list[str] = []
        self._asked_about: object = None  # the request, pause or invitation last seen
        self._addressed = ""  # whose turn it was said to be, which needs no saying at each move
        self._is_telling = False  # the voice is on the story or the question, not on a label
        self._told_rolls: object = None
        self._hover = self._focus = ""
        self._is_question_drawn = False  # so a focus that moves was moved by a key
        self._resting_on, self._rested_at, self._may_interrupt = "", 0.0, False

    @property
    def is_busy(self) -> bool:
        return self._is_telling and (bool(self._unsaid) or self._voice.is_speaking)

    def note(self, line: str) -> None:
        """A line of story has appeared."""
        if self._table.app.is_reading_aloud:
            self._unsaid.append(line)
            self._is_telling = True

    def stop(self) -> None:
        self._voice.hush()
        self._unsaid, self._asked_about, self._is_telling = [], None, False

    def repeat(self) -> None:
        """Read everything on show again, with the options, as a finger can't point at them."""
        table = self._table
        if not table.app.is_reading_aloud or table.tray.is_tumbling:
            return
        self.stop()
        self._asked_about, self._addressed = self._waiting_for(), ""
        options = table.asked.options if isinstance(table.asked, Choose) else []
        is_list = len(options) <= MOST_OPTIONS_LISTED and not any(it.cell for it in options)
        labels = [table.spell(option.label) for option in options] if is_list else []
        self._tell([*table.playback.narration.lines, *self._question(), *labels])
        self._resting_on = ""

    def update(self) -> None:
        table, app = self._table, self._table.app
        if app.scenes[-1:] != [table]:
            return
        self._warn_of_silence()
        was_on, self._was_on = self._was_on, app.is_reading_aloud
        if not self._was_on:
            self._unsaid = []
        elif not was_on:
            self.repeat()
        elif not table.tray.is_tumbling:
            self._is_telling = self.is_busy
            self._tell_dice()
            is_new_question = self._tell_news()
            self._follow_attention(is_new_question)

    def _warn_of_silence(self) -> None:
        if self._has_warned or not self._table.app.preferences.reads_aloud:
            return
        if self._voice.has_failed or not self._voice.is_available:
            self._has_warned = True
            self._table.tell(ui("voice.failed" if self._voice.is_available else "voice.none"))
            self._table.compose_again()

    def _tell_news(self) -> bool:
        """Say whether the table waits for something new."""
        news = [line for line in self._unsaid if line in self._table.playback.narration.lines]
        waiting_for, self._unsaid = self._waiting_for(), []
        is_new = waiting_for is not self._asked_about
        self._asked_about = waiting_for
        self._tell(news + self._question() if is_new else news)
        return is_new

    def _tell(self, parts: list[str]) -> None:
        if parts:
            if not self._is_telling:
                self._voice.hush()
            self._is_telling = True
            self._voice.say(sentences(parts))

    def _waiting_for(self) -> object:
        table = self._table
        return table.invitation or table.playback.pause or table.asked

    def _question(self) -> list[str]:
        table = self._table
        if table.invitation:
            return [table.invitation.heading, ui("draw.do")]
        if table.playback.pause and not table.is_all_bots:
            return [ui(f"table.pause.{table.playback.pause}.button")]
        if table.asked is None or isinstance(table.asked, Orders):
            return []
        who, what = announcement(table)
        prompt, addressed, self._addressed = table.spell(table.asked.prompt), self._addressed, who
        opening = [part for part in (who, prompt) if part != addressed and part not in what]
        return [*opening, what, tip.words] if (tip := table.tips.tip) else [*opening, what]

    def _tell_dice(self) -> None:
        """A shared throw is told one hero at a time, as the tray shows each again."""
        rolling = self._table.tray.rolling
        is_new = rolling is not None and rolling.rolls is not self._told_rolls
        if rolling and is_new and not rolling.is_shared:
            self._told_rolls = rolling.rolls
            if card := card_of_throw(self._table, rolling):
                self._tell([card.above, f"{card.number} {card.beside}".strip()])

    def _follow_attention(self, is_new_question: bool) -> None:
        """A key or a held finger may cut the story short. A wandering pointer waits for its end."""
        table, now, pointer = self._table, self._table.app.now, self._table.pointer
        hover, pressed, focus = table.attention()
        hover = _TOOLTIP + tooltip if (tooltip := self._tooltip_of_icon()) else hover
        hover = pressed if pointer.is_finger and not tooltip else hover
        if focus != self._focus and focus:
            self._resting_on, self._rested_at = focus, now
            self._may_interrupt = bool(table.focus.id == focus and self._is_question_drawn)
        elif hover != self._hover:
            self._resting_on, self._rested_at, self._may_interrupt = hover, now, False
        self._hover, self._focus, self._is_question_drawn = hover, focus, not is_new_question
        self._may_interrupt &= not is_new_question
        if pointer.is_held(now) and self._label(hover):
            pointer.is_asking = self._may_interrupt = True  # so that lifting it picks nothing
        is_due = self._resting_on and now >= self._rested_at + REST_SECONDS
        if is_due and self._asked_about and (self._may_interrupt or not self._is_telling):
            label, self._resting_on = self._label(self._resting_on), ""
            if label:
                self._voice.hush()
                self._is_telling = False
                self._voice.say(label)

    def _tooltip_of_icon(self) -> str:
        """Give the tooltip on show, unless it belongs to a target that has the attention."""
        table = self._table
        shown, attended = table.tooltips.shown, table.attention()
        own = [it.tip for it in table.targets if it.id in attended] if shown else []
        return shown.words if shown and shown.words not in own else ""

    def _label(self, attended: str) -> str:
        if isinstance(self._table.asked, Orders):
            return ""
        if attended.startswith(_TOOLTIP):
            return attended.removeprefix(_TOOLTIP)
        return label_of(self._table, attended)
