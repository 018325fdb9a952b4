"""Save after every answer and every stroke, without making a frame wait for the disk."""

from functools import partial

from msgspec.structs import replace

from game.engine.drawings import Drawing
from game.engine.writer import Writer
from game.save_shelf import new_save_path
from game.sitting import Moment, Sitting
from scenes.safekeeping import Keeper


class Autosave:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        sitting.path = sitting.path or new_save_path(sitting.match.game.id)
        self._first_path = self._told_path = sitting.path
        self._latest: Moment | None = None
        self._is_match_trusted = True
        self._is_recovery_untold = sitting.was_recovered
        self.writer = Writer()

    @property
    def keeper(self) -> Keeper:
        return Keeper(
            self.writer, self.finish, "unsaved.game", self.take_notice, self.distrust_match
        )

    def save(self) -> None:
        if self._is_match_trusted:
            self._send(self._sitting.moment())

    def draw(self, subject: str, drawing: Drawing) -> None:
        """Take a subject's whole new drawing, and write down only what has changed."""
        self._sitting.drawings[subject] = drawing
        if self._latest is None:
            self.save()
        else:
            save = replace(self._latest.save, drawings=self._sitting.drawings_to_save())
            self._send(self._latest._replace(save=save))

    def distrust_match(self) -> None:
        """An error may have left a step half done, so from here on only drawings are taken."""
        self._is_match_trusted = False

    def take_problem(self) -> str:
        """Give the reason that saving has begun to fail, once."""
        return self.writer.take_problem()

    def take_notice(self) -> str:
        """Say, once, that the game came from its last good copy, or has moved to a copy."""
        if self._is_recovery_untold:
            self._is_recovery_untold = False
            return "recovered"
        told, self._told_path = self._told_path, self._sitting.path or self._told_path
        return "copied" if told != self._told_path else ""

    def is_left_behind(self) -> bool:
        """Wait for the writer, and say whether someone else has since played on in this save."""
        self.writer.wait()
        file = self._sitting.file
        return not (file is None or file.is_untouched or self.writer.problem)

    def finish(self) -> None:
        """Wait until the save alone holds everything. Saving or drawing may still follow."""
        if self._latest is None:
            self.save()
        if self._latest:
            self._send(self._latest, is_whole=True)
        self.writer.wait()

    def _send(self, moment: Moment, *, is_whole: bool = False) -> None:
        self._latest = moment
        self.writer.write(self._first_path, partial(self._sitting.write, moment, is_whole=is_whole))
