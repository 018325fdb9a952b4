"""What text play and JSON lines share: moving the bots, rolling from the seed, and saving."""

from collections.abc import Callable
from types import TracebackType
from typing import NamedTuple, Self

from game.best_scores import record_score
from game.engine.content import load_texts
from game.engine.errors import BadFile, BadInput, as_typed
from game.engine.events import Event
from game.engine.requests import Answer
from game.engine.words import Texts
from game.save_shelf import new_save_path
from game.sitting import Moment, Sitting
from game.terminal.console import warn

OWN_WORDING = "text-play."


class Standing(NamedTuple):
    score: int
    to_beat: int | None  # the best before this game
    is_recorded: bool = True


def _terminal_texts(texts: Texts) -> Texts:
    """Under `text-play`, a game may word any text differently for the terminal."""
    own = {
        key.removeprefix(OWN_WORDING): text
        for key, text in texts.entries.items()
        if key.startswith(OWN_WORDING)
    }
    return texts | load_texts("terminal") | Texts(own)


class Host:
    """Use it in a `with`, which leaves the game whole in its file, even after an error."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.match = sitting.match
        self.texts = _terminal_texts(sitting.match.texts)
        self.problem = ""  # why the game is not saved, for as long as it isn't
        self._latest: Moment | None = None
        self._notices = [self.texts("terminal.recovered")] if sitting.was_recovered else []
        if sitting.was_rewound:
            self._notices.append(self.texts("terminal.rewound"))
        # A save is left as it was found until something happens.
        self._is_saved = sitting.is_resumed and not sitting.was_recovered

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, _kind: object, error: BaseException | None, _at: TracebackType | None
    ) -> None:
        is_crash = isinstance(error, Exception) and not isinstance(
            error, BadInput | BrokenPipeError
        )
        if is_crash and self._latest and self.sitting.path is None:
            self.sitting.path = new_save_path(self.match.game.id)
        self.finish()
        is_kept = (self._latest or self.sitting.is_resumed) and not self.problem
        if error and is_crash and is_kept:
            error.add_note(self.texts("terminal.crash.saved", path=as_typed(self.sitting.path)))

    def take_notices(self) -> list[str]:
        """Give what the players have yet to be told about their save."""
        notices, self._notices = self._notices, []
        return notices

    def finish(self) -> None:
        """Write the last whole step, which may be behind a match that an error cut short."""
        if self._latest:
            self._write(self._latest, is_whole=True)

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
            self._latest, self._is_saved = self.sitting.moment(), True
            self._write(self._latest, is_whole=False)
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

    def _write(self, moment: Moment, *, is_whole: bool) -> None:
        path, problem = self.sitting.path, ""
        try:
            self.sitting.write(moment, is_whole=is_whole)
        except BadFile as error:
            problem = str(error)
        if problem and not self.problem:
            warn(self.texts("terminal.save-failed", cause=problem))
        elif self.problem and not problem:
            warn(self.texts("terminal.saving-again"))
        self.problem = problem
        if self.sitting.path != path:
            self._notices.append(self.texts("terminal.copied", path=str(self.sitting.path)))
