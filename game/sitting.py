"""A match together with its drawings and the file it is saved in."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.engine.drawings import Drawing
from game.engine.errors import BadFile, BadSettings
from game.engine.journal import discard_journal
from game.engine.lost_stickers import Lost, with_lost, without_lost
from game.engine.match import Match
from game.engine.record import Bookmark
from game.engine.saves import FORMAT, Save, damaged, encode_save, read_save
from game.engine.storage import DAMAGE, check_creatable, write_whole
from game.starting import game_for


@dataclass
class Sitting:
    match: Match[Any]
    path: Path | None = None
    drawings: dict[str, Drawing] = field(default_factory=dict)
    is_resumed: bool = False
    was_rewound: bool = False  # the rules changed since it was saved, so the page starts over
    bookmark: Bookmark | None = None  # where the table was in the story, when it was left
    lost: dict[str, Lost] = field(default_factory=dict)  # left out of `drawings`, by subject

    def drawings_to_save(self) -> dict[str, Drawing]:
        return {
            subject: with_lost(drawing, self.lost.get(subject, ()))
            for subject, drawing in self.drawings.items()
        }

    def as_save(self) -> Save:
        return Save(FORMAT, self.match.settings, self.match.record(), self.drawings_to_save())

    def save(self) -> None:
        """Write the game to its file, if it has one. Raises BadFile."""
        if self.path:
            write_whole(self.path, encode_save(self.as_save()))
            discard_journal(self.path)


def new_sitting(match: Match[Any], path: Path | None) -> Sitting:
    """Sit down to a new match, to be saved in a file that isn't there yet. Raises BadFile."""
    if path is not None:
        try:
            check_creatable(path)
        except FileExistsError:
            raise BadFile(
                f"{path} already exists. Go on with it using `resume {path}`, or pick another name."
            ) from None
    return Sitting(match, path)


def resume(path: Path, packs: tuple[Path, ...] = ()) -> Sitting:
    """Open a save at the request where it stopped. Raises BadFile."""
    save = read_save(path)
    try:
        game, settings = game_for(save.settings, packs)
        state = game.read_snapshot(save.record.snapshot.state, settings)
    except BadSettings as error:
        raise BadFile(f"{path} can't be played. {error}") from None
    except DAMAGE as error:
        raise damaged(path, error) from None
    match = Match(game, settings, state)
    is_exact = match.restore(save.record)
    sitting = Sitting(match, path, is_resumed=True, was_rewound=not is_exact)
    sitting.bookmark = save.record.bookmark
    for subject, drawing in save.drawings.items():
        sitting.drawings[subject], sitting.lost[subject] = without_lost(drawing)
    return sitting
