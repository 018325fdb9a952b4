"""A hero's full sheet, laid over the middle. It can be read at any time."""

from functools import partial

import pygame
from pygame import Rect

from game.dot_dungeon.backpacks import BACK, BARE_HANDS
from game.dot_dungeon.state import Hero
from game.engine.events import Chose, Event
from game.engine.options import seat_in
from game.engine.requests import Choose, Option, Request
from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.party.covering import cover
from scenes.dot_dungeon.party.gains import SOURCE
from scenes.dot_dungeon.party.sheet_page import compose_page
from scenes.dot_dungeon.party.slots import PACKED, Slots
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_right, take_top
from scenes.widgets.targets import Target

PACK = "pack"  # the topic, and the verb of the options that lead to it


class HeroSheet(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._seat: int | None = None
        self._slots = Slots(table, self._offer)
        self._why_not = ""  # kept while events play, so that the buttons hold still

    @property
    def hero(self) -> Hero | None:
        """Whose sheet is open."""
        request, seat = self.choice_of(PACK), self._seat
        seat = _owner(request) if request else seat
        return self.view.heroes[seat] if seat is not None and seat < len(self.view.heroes) else None

    def toggle(self, seat: int) -> None:
        was_open = self.hero is not None and self.hero.seat == seat
        self.close()
        if not was_open:
            self._open(seat)

    def _open(self, seat: int) -> None:
        if self._seat != seat:
            self._seat = seat
            self._slots.pick("")
            self.table.motions.sound("page")

    def close(self) -> None:
        if self.choice_of(PACK):
            self.table.answer(BACK.id)
        self._seat = None

    def react(self, event: Event) -> float:
        if not isinstance(event, Chose):
            return 0
        if self.table.is_all_bots or event.request.seat in self.table.match.settings.bots:
            return 0  # people may read on while a bot plays
        if event.option.verb == PACK:
            self._open(seat_in(event.option.id))
        elif event.request.topic == PACK and event.option.verb in ("wield", "give"):
            self._seat = _owner(event.request)
        else:
            self._seat = None
        return 0

    def make_way(self) -> None:
        """Something that lies under the sheet is wanted."""
        self._seat = None

    def bring_forward(self, option_id: str) -> None:
        verb, _, held = option_id.partition(":")
        if self.choice_of(PACK) and (hero := self.hero):
            held = held.rpartition(",")[0] if verb == "give" else held
            self._slots.pick(hero.weapon if held == BARE_HANDS else held)
        else:
            self.make_way()

    def instruction(self, request: Request) -> str:
        if self.hero is None:
            return ""
        is_usable = self.hero.items and not self._why_not
        return words("party.sheet.do" if is_usable else "party.sheet.read")

    def on_key(self, event: pygame.Event) -> bool:
        """Space must not read on through a story that the sheet hides."""
        is_hidden_story = event.key == pygame.K_SPACE and self.table.playback.pause
        if (
            self.hero
            and not self.table.hand.piece
            and (event.key == pygame.K_ESCAPE or is_hidden_story)
        ):
            self.close()
            return True
        return False

    def drop_targets(self, cards: list[Rect]) -> dict[int, Target]:
        """While a thing is carried, the other heroes' cards take it."""
        piece, hero = self.table.hand.piece, self.hero
        if not (piece and piece.kind == PACKED and hero):
            return {}
        targets = {}
        for gift in self._slots.gifts(hero):
            assert gift.seat is not None
            target = targets[gift.seat] = self._offer(gift, cards[gift.seat])
            target.id, target.accepts = f"receiver:{gift.seat}", PACKED
        return targets

    def _offer(self, option: Option, area: Rect) -> Target:
        reason = self._why_not or self.table.spell(option.reason or "")
        act = partial(self._choose, option.id)
        return Target(f"{PACK}/{option.id}", area, act, reason, is_final=True)

    def _choose(self, option_id: str) -> None:
        table, hero = self.table, self.hero
        if dropped_at := table.hand.catch_drop():
            table.spots[SOURCE] = Rect(dropped_at, (1, 1))
        if self.choice_of(PACK):
            table.answer(option_id)
        elif hero and self._is_on_offer(hero):
            table.answer_then(f"{PACK}:{hero.seat}", option_id)

    def _is_on_offer(self, hero: Hero) -> bool:
        request = self.choice_of("page", "camp")
        return bool(self.choice_of(PACK) or (request and request.offer(f"{PACK}:{hero.seat}")))

    def lay_over(self, frame: Frame, middle: Rect, hero: Hero) -> None:
        table = self.table
        if self.view.fight:
            self._why_not = words("party.sheet.in-fight")
        elif table.request or table.playback.pause:
            self._why_not = "" if self._is_on_offer(hero) else words("party.sheet.not-now")
        cover(frame, "sheet", middle)
        table.during_drag.compose(frame, "hero-sheet", lambda: self._compose(frame, middle, hero))

    def _compose(self, frame: Frame, area: Rect, hero: Hero) -> None:
        m = frame.m
        frame.panel(area, theme.PAPER, theme.seat_color(hero.seat), 16, 7)
        page = inset(area, m.px(18))
        pack = take_right(page, page.width * 0.49, m.px(16))
        compose_page(frame, page, self.table, hero)
        frame.panel(pack, theme.PALE_WOOD, theme.DARK_WOOD, 16)
        room = inset(pack, m.px(12))
        head = take_top(room, m.target, m.px(8))
        close = take_right(head, m.roomy(160))
        frame.art("dot/item-satchel", centered(take_left(head, head.height, m.px(8)), head.height))
        filled = words("party.sheet.pack", n=hero.slots - hero.free_slots, slots=hero.slots)
        frame.line(filled, head, theme.HEADING)
        self._slots.compose(frame, room, hero, self._why_not)
        target = Target(f"{PACK}/{BACK.id}", close, self.close, is_default=True, is_final=True)
        button(frame, target, words("party.sheet.close"), "props/icon-cross")


def _owner(request: Choose) -> int:
    assert not isinstance(request.prompt, str)
    seat = request.prompt.blanks["seat"]
    assert isinstance(seat, int)
    return seat
