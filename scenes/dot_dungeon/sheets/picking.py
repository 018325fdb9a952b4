"""One choice on show, as every board sees it."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.dot_dungeon.state import DotState, Hero
from game.engine.requests import Choose, Option, Request
from scenes import theme
from scenes.dot_dungeon.wording import words
from scenes.table.figures import face
from scenes.table.table import Table, option_target_id
from scenes.widgets.buttons import key_cap, raised, tick
from scenes.widgets.frame import Frame
from scenes.widgets.targets import Target


@dataclass(slots=True)
class Peek:
    """A finger can't hover, so its first tap on an option only explains it."""

    request: Choose | None = None
    option: Option | None = None

    def at(self, request: Choose, option: Option) -> None:
        self.request, self.option = request, option

    def within(self, request: Request) -> Option | None:
        return self.option if self.request is request else None


@dataclass(slots=True)
class Picking:
    table: Table
    request: Choose
    chosen: Option | None  # while its outcome is played
    peek: Peek | None = None  # on a board whose pieces don't explain themselves

    @property
    def view(self) -> DotState:
        view: DotState = self.table.view
        return view

    @property
    def hero(self) -> Hero | None:
        """Give whose choice it is, unless it is the whole team's."""
        return None if self.request.seat is None else self.view.heroes[self.request.seat]

    @property
    def is_asked(self) -> bool:
        return self.table.asked is self.request

    def attended(self, frame: Frame) -> Option | None:
        """Find the option to explain, barred or not: the one chosen, focused or pointed at."""
        if self.chosen or not self.is_asked:
            return self.chosen
        held = self.table.hand.piece
        offers = {option_target_id(self.request, it.id): it for it in self.request.offers}
        wanted = (held.id if held else "", frame.focus, frame.hover)
        return next((offers[it] for it in wanted if it in offers), self._peeked)

    @property
    def _peeked(self) -> Option | None:
        return self.peek.within(self.request) if self.peek else None

    def _tap(self, option: Option) -> None:
        if self.peek and self.table.pointer.is_finger and option != self._peeked:
            self.peek.at(self.request, option)
        else:
            self.table.answer(option.id)

    def target(self, option: Option, area: Rect) -> Target | None:
        self.table.spots["offer", option.id] = area
        return self.table.option_target(option, area) if self.is_asked else None

    def offer(self, frame: Frame, option: Option, area: Rect, *, is_round: bool = False) -> Rect:
        """Add an option's target, and give where to draw it."""
        if (target := self.target(option, area)) is None:
            return area.copy()
        target.is_round, target.key_act, target.act = (
            is_round,
            target.act,
            partial(self._tap, option),
        )
        return raised(frame, target)

    def explain(self, frame: Frame, option: Option, area: Rect) -> None:
        name, note = (self.table.spell(it or "") for it in (option.label, option.note))
        frame.explain(area, words("party.about", name=name, note=note))

    def is_ringed(self, frame: Frame, option: Option) -> bool:
        is_focused = frame.focus == option_target_id(self.request, option.id)
        return is_focused or option in (self.chosen, self._peeked)

    def mark(self, frame: Frame, option: Option, place: Rect, radius: float = 12) -> None:
        if self.is_ringed(frame, option):
            frame.ring(place.inflate(-frame.m.px(4), -frame.m.px(4)), radius)
        if option == self.chosen:
            tick(frame, place.move(-frame.m.px(10), frame.m.px(8)).topright)

    def show_key(self, frame: Frame, option: Option, corner: tuple[int, int]) -> None:
        if (number := self.request.offers.index(option) + 1) <= 9:
            draw_key(frame, corner, number)

    def show_takers(self, frame: Frame, takers: list[Hero], middle: tuple[int, int]) -> None:
        """Pin on the faces of the heroes who have picked this already."""
        side = frame.m.roomy(36)
        for index, hero in enumerate(takers):
            if look := self.table.look(hero.seat):
                image = face(look, side, theme.seat_color(hero.seat), side)
                frame.center(image, (middle[0] - index * side * 0.6, middle[1]))


def draw_key(frame: Frame, corner: tuple[int, int], number: int) -> None:
    side = max(18, frame.m.px(25))
    key_cap(frame, Rect(corner, (side, side)), str(number))
