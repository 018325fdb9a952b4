"""The heroes' cards along the bottom, with their items."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Literal

import pygame
from pygame import Rect

from game.bag_of_dungeon import fight_events, table_events
from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import RING, item
from game.bag_of_dungeon.state import PACK_SIZE, Hero
from game.engine.drawings import hero_subject
from game.engine.events import Event
from game.engine.requests import Request
from scenes.bag_of_dungeon.cards import large_card, papers, small_card, trimmings
from scenes.bag_of_dungeon.cards.destinations import Destinations
from scenes.bag_of_dungeon.cards.faces import HeroFace, face_of
from scenes.bag_of_dungeon.cards.handling import VERBS, Handling, Thing, token_for
from scenes.bag_of_dungeon.cards.large_card import LargeLayout
from scenes.bag_of_dungeon.cards.reactions import CardReactions
from scenes.bag_of_dungeon.cards.slots import Slots
from scenes.bag_of_dungeon.cards.small_card import SmallLayout
from scenes.bag_of_dungeon.cards.trophies import compose_trophies
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import columns, inset, take_left
from scenes.widgets.targets import Target

if TYPE_CHECKING:
    from scenes.bag_of_dungeon.mat import Mat
    from scenes.table.table import Table

WIDEST_LARGE, ROOMY_SMALL = 1120, 310


class PartyCards(Part):
    def __init__(self, table: Table, mat: Mat) -> None:
        super().__init__(table, mat)
        self.slots = Slots(table)
        self.layouts: dict[int, LargeLayout | SmallLayout] = {}  # by seat, as last drawn
        self._reactions = CardReactions(self)
        self._acting = self.view.fight.fighter if self.view.fight else self.view.turn or 0
        self._looked_at: int | None = None  # a card opened out of turn, until play moves on
        self._request: Request | None = None
        self._held: Thing | None = None  # as of the last frame

    @property
    def large(self) -> int:
        """The seat whose card is shown whole."""
        return self._acting if self._looked_at is None else self._looked_at

    def part_of(self, seat: int, name: Literal["card", "tabs", "lives", "portrait"]) -> Rect | None:
        return getattr(self.layouts.get(seat), name, None)

    def react(self, event: Event) -> float:
        match event:
            case table_events.TurnBegan(seat=seat) | fight_events.TookOver(seat=seat):
                self._acting = seat
            case fight_events.FightBegan(fighter=seat):
                self._acting = seat
        return self._reactions.to(event)

    def bring_forward(self, option_id: str) -> None:
        self._follow_request()
        self._looked_at, hand = None, self.table.hand
        if (handling := Handling.at(self.table)) is None:
            return
        is_ours = option_id.partition(":")[0] in VERBS
        if is_ours and (thing := handling.thing_for(Act.of(option_id))):
            hand.piece = token_for(thing, Rect(0, 0, *[self.table.app.metrics.target] * 2))
        elif handling.held:
            hand.cancel()

    def instruction(self, request: Request) -> str:
        if (handling := Handling.at(self.table)) is None:
            return ""
        if request.topic == "excess":
            return words("cards.do.excess", n=len(handling.hero.pack) - PACK_SIZE)
        if (thing := handling.held) is None:
            is_ring_here = Act("take", RING) in handling.offered("take")
            return words("cards.do.ring") if is_ring_here else ""
        legal = [act.verb for act in handling.acts(thing) if not handling.reason(act)]
        if not legal:
            return ""
        if not thing.item:
            return words("cards.do.heal")
        return words(
            f"cards.do.{'aim' if 'shoot' in legal else 'place'}", item=item(thing.item).name
        )

    def on_key(self, event: pygame.Event) -> bool:
        handling, hand = Handling.at(self.table), self.table.hand
        if event.key != pygame.K_ESCAPE or hand.is_dragging:
            return False
        if handling and handling.held:
            handling.put_down()
            return True
        was_looking, self._looked_at = self._looked_at is not None, None
        return was_looking

    def _follow_request(self) -> None:
        request = self.table.request
        if request is not self._request:
            self._request, self._looked_at = request, None
        if request and request.seat is not None:
            self._acting = request.seat

    def _look_at(self, seat: int) -> None:
        self.table.hand.cancel()
        self._looked_at = None if seat == self._acting else seat
        self.table.motions.sound("deal")

    def compose(self, frame: Frame, area: Rect) -> None:
        if not self.view.heroes:
            return
        self._follow_request()
        table = self.table
        handling = Handling.at(table) if self._looked_at is None else None
        thing = handling.held if handling else None
        destinations = Destinations(handling, thing, self.mat) if handling and thing else None
        if destinations:
            destinations.compose_on_mat(frame)
            if thing != self._held and not table.hand.is_dragging:
                self.mat.show(*destinations.cells())
        self._held = thing
        table.during_drag.compose(frame, "cards", lambda: self._compose_row(frame, area, handling))
        parts = self.layouts[self.large]
        assert isinstance(parts, LargeLayout)
        if destinations:
            others = {seat: it.card for seat, it in self.layouts.items() if seat != self.large}
            destinations.compose_on_cards(frame, parts, others, self.slots)
        if handling and not thing:
            self._make_way_for_floor()
        above = self._clear_mat(frame)
        if (choice := table.choice) and choice.topic == "loot":
            papers.compose_loot(frame, above, table, choice)
        elif handling and not table.hand.is_dragging:
            lit = [self.mat.square(it) for it in destinations.cells()] if destinations else []
            self._compose_paper(frame, above, handling, parts, lit)

    def _make_way_for_floor(self) -> None:
        floor = self.slots.floor
        covered = floor.right - self.mat.viewport.left if floor else 0
        if covered != self.mat.covered_left:
            self.mat.covered_left = covered
            self.table.compose_again()  # the mat was drawn first

    def _clear_mat(self, frame: Frame) -> Rect:
        """Give the part of the mat that papers may lie on, above the story."""
        area = inset(self.mat.viewport, frame.m.px(10))
        area.height -= max(0, self.mat.covered[1] - frame.m.px(11))
        return area

    def _compose_paper(
        self, frame: Frame, above: Rect, handling: Handling, parts: LargeLayout, lit: list[Rect]
    ) -> None:
        gap = frame.m.px(10)
        if handling.request.topic == "excess":
            papers.compose_excess(frame, above, handling)
        elif thing := handling.held:
            above.width -= max(self.mat.covered[0], frame.m.target + gap)  # or the compass
            if self.slots.floor:
                take_left(above, max(0, self.slots.floor.right + gap - above.left))
            at = self.slots.places.get((thing.source, thing.item), parts.card).centerx
            papers.compose_item_paper(frame, above, at, lit, handling, thing)

    def _compose_row(self, frame: Frame, area: Rect, handling: Handling | None) -> None:
        m, heroes, room = frame.m, self.view.heroes, area.copy()
        others, gap = [*heroes[self.large + 1 :], *heroes[: self.large]], m.px(14)
        width = min(m.roomy(WIDEST_LARGE), area.width - len(others) * (m.roomy(ROOMY_SMALL) + gap))
        place = take_left(room, max(large_card.least_width(m), width), gap)
        self._compose_large(frame, place, heroes[self.large], handling)
        if not others:
            compose_trophies(frame, trimmings.split_card(m, room)[0], heroes[0])
        else:
            for hero, place in zip(others, columns(room, len(others), m.px(10)), strict=True):
                self._compose_small(frame, place, hero)
        self.slots.floor = Rect()
        if handling:
            self.slots.compose_floor(frame, self._clear_mat(frame).bottomleft, handling)

    def _face(self, hero: Hero) -> HeroFace:
        look = self.table.look(hero.seat)
        assert look
        face = face_of(self.view, hero, look, is_bot=hero.seat in self.table.match.settings.bots)
        shown = self._reactions.health_shown(hero.seat, hero.health)
        return face._replace(health=face.health._replace(left=shown))

    def _shaken(self, frame: Frame, place: Rect, hero: Hero) -> Rect:
        self.table.spots["card", hero.seat] = place
        return place.move(self.table.motions.shake(("card-hurt", hero.seat), frame.m.px(9)), 0)

    def _compose_large(
        self, frame: Frame, place: Rect, hero: Hero, handling: Handling | None
    ) -> None:
        face, seat, is_healer = self._face(hero), hero.seat, hero.kind.can_heal
        place = self._shaken(frame, place, hero)
        parts = self.layouts[seat] = large_card.lay_out(frame.m, place, is_healer=is_healer)
        if seat == self._acting and not (handling and handling.held):
            frame.ring(parts.card.inflate(-2, -2))
        packed, hint = len(hero.pack) + len(hero.fresh), _pack_hint(hero, handling)
        frame.still(large_card.draw_large_card, place, face, is_healer, packed, hint)
        under_pack = parts.pack.whole.centerx, parts.tabs.centery  # clear of the story above
        trimmings.draw_state(frame, parts.card, under_pack, face.state)
        studio = partial(self.table.artwork.open_studio, hero_subject(seat))
        invitation = words("cards.tip.portrait", name=hero.name)
        summary = [face.tips.health, face.tips.skill, *(badge.tip for badge in face.badges)]
        for target in (
            Target(f"portrait:{seat}", parts.portrait, studio, tip=invitation, is_final=True),
            Target(f"about:{seat}", parts.about, tip="\n".join(summary)),
        ):
            frame.add(target)
            if frame.focus == target.id:
                frame.ring(inset(target.area, 3), 10)
        self.slots.compose(frame, parts, hero, handling)

    def _compose_small(self, frame: Frame, place: Rect, hero: Hero) -> None:
        face, place = self._face(hero), self._shaken(frame, place, hero)
        parts = self.layouts[hero.seat] = small_card.lay_out(frame.m, place, len(face.badges))
        tip = f"{face.tips.health}\n{face.tips.points}\n{words('cards.tip.look')}"
        look = partial(self._look_at, hero.seat)
        frame.add(Target(f"card:{hero.seat}", parts.card, look, tip=tip, is_final=True))
        if hero.seat == self._acting or frame.focus == f"card:{hero.seat}":
            frame.ring(parts.card.inflate(-4, -4))
        frame.still(small_card.draw_small_card, place, face)
        above = parts.card.move(0, -frame.m.px(8)).midtop
        trimmings.draw_state(frame, parts.card, above, face.state)


def _pack_hint(hero: Hero, handling: Handling | None) -> str:
    """Give a key under `cards.pack-hint`, or nothing."""
    topic = handling.request.topic if handling else ""
    if hero.fresh:
        return "fresh"
    if not hero.pack:
        return "empty"
    if handling and topic == "fight":
        return topic if any(handling.is_ready(Thing("pack", it)) for it in hero.pack) else ""
    return topic
