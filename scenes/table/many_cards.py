"""A choice that may have more cards than fit, as packs can make it."""

from msgspec.structs import replace
from pygame import Rect

from game.engine.requests import Choose
from scenes.table.option_cards import Numbers, _compose_cards, compose_choice, shown_choice
from scenes.table.table import Table, option_target_id
from scenes.widgets.frame import Frame
from scenes.widgets.pager import Pager


class ManyCards:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._pager = Pager("cards")
        self._topic = ""

    def bring_forward(self, option_id: str) -> None:
        request = self._table.choice
        if request and (option := request.offer(option_id)):
            self._topic = request.topic
            self._pager.show(request.offers.index(option))

    def compose(self, frame: Frame, area: Rect, most: int, numbers: Numbers | None = None) -> None:
        """Do as `compose_choice` does, with at most this many cards on show."""
        table, request = self._table, shown_choice(self._table)
        if request is None or len(request.offers) <= most:
            compose_choice(frame, area, table, numbers)
            return
        if request.topic != self._topic:
            self._topic = request.topic
            self._pager.show(0)
        room = area.copy()
        shown = self._pager.compose(frame, room, len(request.offers), most)
        page = replace(request, offers=request.offers[shown.start : shown.stop])
        _compose_cards(frame, room, table, page, numbers or {})
        number_from_one(frame, page)


def number_from_one(frame: Frame, page: Choose) -> None:
    """Give the keys 1 to 9 to the options on show."""
    numbers = {option_target_id(page, it.id): n for n, it in enumerate(page.offers, 1)}
    for target in frame.targets:
        if target.id in numbers:
            target.number = numbers[target.id] if numbers[target.id] <= 9 else 0
