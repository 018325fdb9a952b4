"""Write to everyone in the next report, or whisper to one hero."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.bag_of_dungeon.orders import MOST_LETTERS
from scenes.bag_of_dungeon.postal.cards import Card, compose_card, compose_row
from scenes.bag_of_dungeon.postal.page import Page, titled_paper
from scenes.bag_of_dungeon.wording import words
from scenes.theme import CAPTION, NOTE, STORY, TINTS
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, rows, take_bottom, take_left, take_right
from scenes.widgets.text_field import TextField

if TYPE_CHECKING:
    from scenes.bag_of_dungeon.postal.form import OrderForm


class PressPage(Page):
    name, icon, help_topic = "press", "props/speech", "talk"

    def __init__(self, form: OrderForm) -> None:
        super().__init__(form)
        self._listener = next(iter(self.draft.others), None)
        self._ideas = words("postal.press.ideas").split("\n")
        self._idea = form.request.turn + 3 * self.draft.seat
        self._press = TextField(
            "press", "", words("postal.press.blank"), self._announce, MOST_LETTERS
        )
        self._whisper = TextField("whisper", "", "", self._confide, MOST_LETTERS)

    def _announce(self, text: str) -> None:
        self.draft.change(press=text)

    def _suggest(self) -> None:
        self._idea += 1
        self._announce(self._ideas[self._idea % len(self._ideas)])

    def _confide(self, text: str) -> None:
        assert self._listener
        whispers = self.draft.plan.whisper | {self._listener.id: text}
        self.draft.change(whisper={hero: said for hero, said in whispers.items() if said})

    def _turn_to(self, seat: int) -> None:
        self._listener = self.draft.view.heroes[seat]
        self.form.focus.id = self._whisper.id

    def compose(self, frame: Frame, area: Rect) -> None:
        m, plan, gap = frame.m, self.draft.plan, frame.m.px(14)
        upper, lower = rows(area, 2, gap)
        room = titled_paper(frame, upper, words("postal.press.title"), TINTS[4])
        stage = take_left(room, room.width * 0.2, gap)
        frame.sticker("bag/icon-news", centered(stage, min(stage.size) * 0.85))
        row = take_bottom(room, m.target, m.px(10))
        self._compose_field(frame, room, self._press, plan.press)
        idea = Card("idea", words("postal.press.idea"), "props/icon-dice", self._suggest)
        compose_card(frame, take_right(row, m.roomy(250)), idea)
        frame.line(words("postal.press.left", n=MOST_LETTERS - len(plan.press)), row, CAPTION)
        if (listener := self._listener) is None:
            return
        room = titled_paper(frame, lower, words("postal.press.whisper"), TINTS[2])
        frame.text(words("postal.press.whisper-note"), take_bottom(room, m.line(18), m.px(8)), NOTE)
        cards = [
            Card(
                f"listener:{it.id}",
                it.name,
                self.portrait(it),
                partial(self._turn_to, it.seat),
                "",
                it.id == listener.id,
                it.name,
            )
            for it in self.draft.others
        ]
        faces = take_left(room, room.width * 0.14 * len(cards), gap)
        compose_row(frame, centered(faces, faces.width, min(faces.height, m.roomy(170))), cards)
        self._whisper.placeholder = words("postal.press.psst", name=listener.name)
        self._compose_field(frame, room, self._whisper, plan.whisper.get(listener.id, ""))

    def _compose_field(self, frame: Frame, area: Rect, field: TextField, text: str) -> None:
        field.text = text
        field.compose_wrapped(frame, area, STORY, partial(self.form.focus.show, "page:press"))
