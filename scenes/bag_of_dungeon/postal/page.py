"""One page of the order form."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.bag_of_dungeon.state import Hero
from scenes.bag_of_dungeon.postal.cards import Card, Picker, Portrait
from scenes.bag_of_dungeon.wording import words
from scenes.theme import HEADING, INK, PAPER, seat_color
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_top

if TYPE_CHECKING:
    from scenes.bag_of_dungeon.postal.form import OrderForm

SUBHEADING = HEADING.sized(22)


class Page:
    name = icon = help_topic = ""

    def __init__(self, form: OrderForm) -> None:
        self.form, self.draft = form, form.draft

    def portrait(self, hero: Hero) -> Portrait:
        return Portrait(self.form.looks[hero.seat], seat_color(hero.seat))

    def offer(self, title: str, cards: Sequence[Card]) -> None:
        self.form.app.push(Picker(self.form.app, title, cards))

    @property
    def instruction(self) -> str:
        return words(f"postal.{self.name}.do")

    def tips(self) -> list[str]:
        """List the first-time tips that fit just now."""
        return [self.name]

    def update(self) -> bool:
        return False

    def on_wheel(self, notches: int) -> None:
        pass

    def compose(self, frame: Frame, area: Rect) -> None:
        raise NotImplementedError


def titled_paper(frame: Frame, area: Rect, title: str, fill: str = PAPER) -> Rect:
    """Draw a paper with a heading, and give the room under that."""
    m = frame.m
    frame.panel(area, fill, INK, has_shadow=True)
    room = inset(area, m.px(14), m.px(10))
    frame.line(title, take_top(room, m.roomy(32), m.px(6)), SUBHEADING)
    return room
