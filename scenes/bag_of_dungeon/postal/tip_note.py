"""First-time tips on the postal screens. A note takes room from a paper, so it hides nothing."""

from collections.abc import Sequence

from pygame import Rect

from scenes.app import App
from scenes.bag_of_dungeon.wording import words
from scenes.table.tip_note import compose_note, note_sizes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_bottom

ICONS = {
    "report": "bag/envelope-sealed",
    "news": "bag/icon-news",
    "route": "props/footsteps",
    "seal": "bag/wax-seal",
    "fork": "bag/icon-fork",
    "fight": "bag/sword",
    "friends": "bag/icon-call",
    "pack": "bag/icon-pack",
    "press": "props/speech",
}


class TipNote:
    def __init__(self, app: App) -> None:
        self._seen = app.seen_tips
        self.key = ""  # of the tip on show
        self._is_put_away = False

    @property
    def words(self) -> str:
        return words(f"postal.tip.{self.key}") if self.key and not self._is_put_away else ""

    def compose(
        self, frame: Frame, paper: Rect, fitting: Sequence[str], seat: int | None = None
    ) -> None:
        """Show the first unseen tip for as long as it fits.

        Orders are written in secret, so each `seat` is shown its own.
        """
        if not self._seen.is_on:
            self.key = ""
        elif self.key not in fitting:
            whose = "all" if seat is None else seat
            ids = {key: f"bag/postal/{key}/{whose}" for key in fitting}
            self.key = next((key for key in fitting if ids[key] not in self._seen), "")
            self._is_put_away = False
            if self.key:
                self._seen.add(ids[self.key])
        if text := self.words:
            area = take_bottom(paper, _height_of(frame, text, paper.width), frame.m.px(18))
            compose_note(frame, area, ICONS[self.key], text, self._put_away)

    def _put_away(self) -> None:
        self._is_put_away = True


def _height_of(frame: Frame, text: str, width: int) -> int:
    narrowest, *others = sorted(note_sizes(frame.m, text))
    return max([narrowest, *(size for size in others if size[0] <= width)])[1]
