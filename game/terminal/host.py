"""What text play and JSON lines share: moving the bots, rolling from the seed, and saving."""

from collections.abc import Callable
from typing import NamedTuple

from game.best_scores import record_score
from game.engine.content import load_texts
from game.engine.errors import BadFile
from game.engine.events import Event
from game.engine.requests import Answer
from game.sitting import Sitting
from game.terminal.console import warn


class Standing(NamedTuple):
    score: int
    to_beat: int | None  # the best before this game
    is_recorded: bool = True


class Host:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.match = sitting.match
        self.texts = sitting.match.texts | load_texts("terminal")
        self.is_saving_broken = False
        # A save is left as it was found until something happens.
        self._is_saved = sitting.is_resumed

    def act(self, action: Callable[[], list[Event] | None]) -> list[Event]:
        """Take a person's answer or undo, then `play_on`. Raises BadAnswer."""
        events = action() or []
        self._is_saved = False
        return events + self.play_on()

    def answer(self, answer: Answer) -> list[Event]:
        return self.act(lambda: self.match.answer(answer))

    def play_on(self) -> list[Event]:
        """Play until a person is needed or the game ends, and save."""
        events: list[Event] = []
        while self.match.request is not None and not self.match.needs_person:
            events += self.match.let_bot_answer()
            self._is_saved = False
        if not self._is_saved:
            self._save()
        return events

    def settle_score(self) -> Standing | None:
        """Record a finished game's team score, if it has one."""
        team_score = self.match.game.team_score
        if team_score is None or self.match.result is None:
            return None
        score = team_score(self.match.view())
        try:
            return Standing(score, record_score(self.match))
        except BadFile as error:
            warn(self.texts("terminal.score.failed", cause=str(error)))
            return Standing(score, None, is_recorded=False)

    def _save(self) -> None:
        try:
            self.sitting.save()
        except BadFile as error:
            if not self.is_saving_broken:
                warn(self.texts("terminal.save-failed", cause=str(error)))
            self.is_saving_broken = True
        else:
            self._is_saved, self.is_saving_broken = True, False
