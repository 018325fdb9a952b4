"""Send the best pair to a check without asking twice, unless the players want to pick."""

from pygame import Rect

from game.engine.events import Chose, Event, Rolled
from game.engine.options import seat_in
from game.engine.requests import Choose, Roll
from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered
from scenes.widgets.targets import Target

TOPICS = ("leader", "helper")


def _likeliest(request: Choose, turn: int) -> str:
    """Either of a pair leads as well as the other, so the lead goes round."""
    best = max(it.chance or 0 for it in request.options)
    tied = [it.id for it in request.options if (it.chance or 0) == best]
    return tied[turn % len(tied)]


class Teaming(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._are_players_picking = (
            True  # for this check; so a resumed game asks what it was asking
        )
        self._presumed_at: set[int] = set()  # by the length of the log, which an undo brings back

    def react(self, event: Event) -> float:
        if isinstance(event, Rolled) or (
            isinstance(event, Chose) and event.request.topic not in TOPICS
        ):
            self._are_players_picking = False
        return 0

    def presumes(self, request: Choose) -> bool:
        return request.topic in TOPICS and not (self._are_players_picking or self.table.is_all_bots)

    def update(self) -> None:
        """Answer for the players. An undo passes over such an answer, as they never gave it."""
        table, request = self.table, self.choice_of(*TOPICS)
        if request is None or self._are_players_picking:
            return
        moment = table.match.log_length
        best = _likeliest(request, moment)
        if moment in self._presumed_at and table.match.can_undo:
            self._presumed_at.remove(moment)
            table.undo()
        elif moment in self._presumed_at or self._is_worth_asking(request, best):
            self._presumed_at.discard(moment)
            self._are_players_picking = True
        else:
            self._presumed_at.add(moment)
            table.answer(best)
            table.playback.hurry()

    def _is_worth_asking(self, request: Choose, best: str) -> bool:
        """Noclip is spent by using it, and a bot would throw before anyone could object."""
        is_bot_leading = (
            request.topic == "leader" and seat_in(best) in self.table.match.settings.bots
        )
        return is_bot_leading or any(it.verb == "noclip" for it in request.options)

    @property
    def can_swap(self) -> bool:
        """Whether a pair has been picked, and has yet to throw."""
        match = self.table.match
        chose = match.events[0] if match.events else None
        is_paired = isinstance(chose, Chose) and chose.request.topic == "helper"
        return is_paired and isinstance(self.table.asked, Roll) and match.can_undo

    def _swap(self) -> None:
        table = self.table
        for _ in TOPICS:
            if table.match.can_undo:
                table.undo()
                self._presumed_at.discard(table.match.log_length)
        self._are_players_picking = True

    def compose(self, frame: Frame, area: Rect) -> None:
        place = centered(area, min(area.width, frame.m.roomy(300)), area.height)
        target = Target("swap-heroes", place, self._swap, is_final=True)
        label, style = words("book.face-off.swap"), theme.HEADING.sized(21)
        button(frame, target, label, "props/icon-players", style=style)
