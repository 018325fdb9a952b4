"""The heroes' cards, and what the party shares."""

import pygame
from pygame import Rect

from game.engine.events import Event
from game.engine.requests import Choose, Request
from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.party.cards import Cards
from scenes.dot_dungeon.party.gains import Gains
from scenes.dot_dungeon.party.hero_card import CARD_HEIGHT, TAB_HEIGHT, parts_of
from scenes.dot_dungeon.party.questions import Questions
from scenes.dot_dungeon.party.sheet import HeroSheet
from scenes.dot_dungeon.party.stores import Stores
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_bottom, take_top
from scenes.widgets.targets import Target


class Party(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.sheet, self.questions = HeroSheet(table), Questions(table)
        self.cards, self.stores = Cards(table, self.sheet), Stores(table)
        self._parts = (self.sheet, self.questions, self.cards, self.stores, Gains(table))
        self._last_question: Choose | None = None

    def take_cards_area(self, frame: Frame, area: Rect) -> Rect:
        m = frame.m
        return take_bottom(area, m.roomy(CARD_HEIGHT) + m.roomy(TAB_HEIGHT), m.px(14))

    def take_stores_area(self, frame: Frame, side: Rect) -> Rect:
        return take_top(side, self.stores.height(frame.m), frame.m.px(10))

    def react(self, event: Event) -> float:
        return max([part.react(event) for part in self._parts])

    def bring_forward(self, option_id: str) -> None:
        self.sheet.bring_forward(option_id)

    def instruction(self, request: Request) -> str:
        return self.sheet.instruction(request) or self.questions.instruction(request)

    def on_key(self, event: pygame.Event) -> bool:
        return self.sheet.on_key(event)

    def compose(self, frame: Frame, cards: Rect, stores: Rect, middle: Rect) -> None:
        """It comes last, so a pack or a question may lie over the `middle`."""
        table, question = self.table, self.questions.question
        table.spots["middle"] = middle.copy()
        if question is not self._last_question and question and table.asked:
            self.sheet.make_way()
        self._last_question = question
        places = self.cards.places(frame.m, cards)
        if hero := self.sheet.hero:
            self.sheet.lay_over(frame, middle, hero)
            claims, question = self.sheet.drop_targets(places), None
        else:
            if question:
                self.questions.lay_over(frame, middle, question)
            claims = self.questions.card_targets(places)
        takers = [target for target in claims.values() if not target.reason]
        for target in takers:
            frame.panel(_card_of(frame, target).inflate(10, 10), theme.YELLOW, radius=18)
        held = table.during_drag
        held.compose(frame, "party-cards", lambda: self.cards.compose(frame, cards, claims))
        held.compose(frame, "party-stores", lambda: self.stores.compose(frame, stores))
        for target in takers:
            if table.hand.is_over(target) or target.id in (frame.hover, frame.focus):
                frame.panel(_card_of(frame, target), theme.YELLOW, opacity=0.3)
                frame.ring(_card_of(frame, target))
        if question:
            self.questions.label_cards(frame, question, claims)


def _card_of(frame: Frame, target: Target) -> Rect:
    return parts_of(frame.m, target.area).card
