"""How to answer friends: when they call for help, and when they want to throw a bomb."""

from functools import partial

from pygame import Rect

from game.bag_of_dungeon.orders import Condition
from game.engine.spelling import as_id
from scenes.bag_of_dungeon.postal.cards import Card, compose_row
from scenes.bag_of_dungeon.postal.condition_sheet import ConditionSheet
from scenes.bag_of_dungeon.postal.page import Page, titled_paper
from scenes.bag_of_dungeon.wording import words
from scenes.theme import NOTE, TINTS
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, rows, take_left, take_top

_QUESTIONS = (("accept_tag", "bag/icon-call", TINTS[3]), ("allow_bomb", "bag/bomb", TINTS[0]))


class FriendsPage(Page):
    name, icon, help_topic = "friends", "bag/icon-call", "answers"

    def _answer(self, question: str, condition: Condition) -> None:
        self.draft.change(**{question: condition})

    def _ask_when(self, question: str) -> None:
        condition, keep = (
            getattr(self.draft.plan, question) or True,
            partial(self._answer, question),
        )
        self.form.app.push(ConditionSheet(self.form, question, condition, keep))

    def compose(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        for (question, art, tint), paper in zip(_QUESTIONS, rows(area, 2, m.px(14)), strict=True):
            room = titled_paper(
                frame, paper, words(f"postal.friends.{as_id(question)}.title"), tint
            )
            stage = take_left(room, min(room.height, room.width * 0.26), m.px(20))
            frame.sticker(art, centered(stage, stage.width * 0.84))
            note = words(f"postal.friends.{as_id(question)}.note")
            frame.text(note, take_top(room, room.height * 0.3, m.px(6)), NOTE.sized(21))
            answer = getattr(self.draft.plan, question)
            choices = (
                ("yes", "props/icon-check", partial(self._answer, question, True), answer is True),
                ("no", "props/icon-cross", partial(self._answer, question, False), answer is False),
                (
                    "if",
                    "bag/icon-fork",
                    partial(self._ask_when, question),
                    not isinstance(answer, bool),
                ),
            )
            cards = [
                Card(
                    f"{question}:{key}",
                    words(f"postal.friends.{as_id(question)}.say-{key}"),
                    icon,
                    act,
                    "",
                    is_chosen,
                )
                for key, icon, act, is_chosen in choices
            ]
            compose_row(frame, inset(room, 0, m.px(8)), cards, 280)
