"""A choice that may have more cards than fit, as packs can make it."""

from msgspec.structs import replace
from pygame import Rect

from game.engine.requests import Choose
from scenes.packs_in_use import has_packs
from scenes.table.card_faces import CardFace, plan_cards
from scenes.table.option_cards import (
    Numbers,
    compose_cards,
    compose_choice,
    option_face,
    shown_choice,
)
from scenes.table.table import Table, option_target_id
from scenes.theme import Metrics
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.pager import Pager

MOST_CARDS = 10
_FAIR_SCORE = 0.35  # of a plan: all words fit, and the pictures can be made out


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

    def compose(self, frame: Frame, area: Rect, numbers: Numbers | None = None) -> None:
        """Do as `compose_choice` does, with only as many cards on show as look well."""
        table, request = self._table, shown_choice(self._table)
        if request is None or table.name_form or not has_packs():
            compose_choice(frame, area, table, numbers)
            return
        if request.topic != self._topic:
            self._topic = request.topic
            self._pager.show(0)
        offers, room, numbers = request.offers, area.copy(), numbers or {}
        faces = tuple(option_face(table, option, 0, numbers) for option in offers)
        shown = self._pager.compose(frame, room, len(offers), _most(frame.m, area.size, faces))
        page = replace(request, offers=offers[shown.start : shown.stop])
        compose_cards(frame, room, table, page, numbers)
        number_from_one(frame, page)


@cached(4)
def _most(m: Metrics, size: tuple[int, int], faces: tuple[CardFace, ...]) -> int:
    """Count the cards to a page, supposing that the wordiest were all on one."""
    if len(faces) <= MOST_CARDS and plan_cards(m, size, faces).score >= _FAIR_SCORE:
        return len(faces)
    wordiest = CardFace(
        max((face.label for face in faces), key=len),
        0,
        "",
        note=max((face.note for face in faces if not face.numbers), key=len, default=""),
    )
    others = sorted(faces, key=lambda face: -len(face.reason) - len(face.numbers))
    room = size[0] - Pager.width(m), size[1]
    for count in range(min(MOST_CARDS, len(faces) - 1), 1, -1):
        if plan_cards(m, room, (wordiest, *others[: count - 1])).score >= _FAIR_SCORE:
            return count
    return 1


def number_from_one(frame: Frame, page: Choose) -> None:
    """Give the keys 1 to 9 to the options on show."""
    numbers = {option_target_id(page, it.id): n for n, it in enumerate(page.offers, 1)}
    for target in frame.targets:
        if target.id in numbers:
            target.number = numbers[target.id] if numbers[target.id] <= 9 else 0
