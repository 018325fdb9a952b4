"""How the cards show what happens: items fly, tabs tear, and lives and bolts go out."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from game.bag_of_dungeon import events, item_events
from game.bag_of_dungeon.cast import RING, Use, item
from game.bag_of_dungeon.numbers import full_ap
from game.engine.events import Event
from scenes import theme
from scenes.bag_of_dungeon.cards import trimmings
from scenes.bag_of_dungeon.cards.handling import Token
from scenes.bag_of_dungeon.cards.large_card import LargeLayout, bolt_places
from scenes.bag_of_dungeon.cards.slots import arrival
from scenes.bag_of_dungeon.wording import words
from scenes.table import effects
from scenes.table.motions import arc, ease_out
from scenes.table.tabs import HEALTH, Tabs, tab_places
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_top
from scenes.widgets.pictures import Cutout, cut_picture, picture, turned

if TYPE_CHECKING:
    from scenes.bag_of_dungeon.party_cards import PartyCards

FLIGHT_SECONDS, SNAP_SECONDS, FLIP_SECONDS = 0.4, 0.16, 0.3
LOOK_SECONDS, SECONDS_PER_WORD = 1.0, 0.1
MEND_SECONDS, CROSS_SECONDS, BOLT_SECONDS = 0.6, 0.7, 0.45
_FLYING_SIDE = 72


class CardReactions:
    def __init__(self, cards: PartyCards) -> None:
        self._cards = cards
        self._table, self._motions = cards.table, cards.table.motions
        self._mended_from: dict[int, int] = {}

    def to(self, event: Event) -> float:
        match event:
            case item_events.ItemDrawn() if (
                self._cards.view.round and event.target.seat is not None
            ):
                return self._turn_over(event)
            case item_events.ItemMoved() if event.verb != "appear":
                return self._move(event)
            case events.Hurt():
                return self._tear(event)
            case events.Healed(seat=seat, amount=amount) if amount:
                self._mended_from[seat] = self._cards.view.heroes[seat].health
                self._motions.start(("mending", seat), MEND_SECONDS)
                return MEND_SECONDS
            case events.LifeLost():
                return self._cross_out(event)
            case events.ApChanged():
                self._put_out_bolts(event)
        return 0

    def health_shown(self, seat: int, health: int) -> int:
        """Healing puts the tabs back one at a time."""
        if (progress := self._motions.progress(("mending", seat))) is None:
            return health
        before = self._mended_from[seat]
        return min(health, before + round((health - before) * progress))

    def _find(self, place: item_events.Place, item_id: str) -> Rect | None:
        cards = self._cards
        if place.at is not None:
            return centered(cards.mat.square(place.at), 1).clamp(cards.mat.viewport)
        if place.seat is None:
            return self._table.spots.get("bag")
        slot = cards.slots.places.get((place.kind, item_id)) if place.seat == cards.large else None
        return slot or cards.part_of(place.seat, "card")

    def _move(self, moved: item_events.ItemMoved) -> float:
        source, hand = moved.source, self._table.hand
        end: effects.Spot = partial(self._find, moved.target, moved.item)
        if moved.target.kind == "used":
            assert source.seat is not None
            if item(moved.item).use is Use.SHOT:
                hand.catch_drop()
                return 0
            end = partial(self._cards.part_of, source.seat, "portrait")
        start = self._cards.slots.places.get(("floor", moved.item)) if source.at else None
        start, seconds = start or self._find(source, moved.item), FLIGHT_SECONDS
        is_in_hand = isinstance(hand.piece, Token) and hand.piece.thing.item == moved.item
        if is_in_hand and (dropped := hand.catch_drop()) is not None:
            start, seconds = Rect(dropped, (0, 0)), SNAP_SECONDS
        elif is_in_hand:
            hand.empty()
        self._fly(moved, start or self._cards.mat.viewport, end, seconds)
        self._motions.sound("sparkle" if moved.item == RING else "deal")
        # What is taken off flies as its replacement does, and a fallen hero's things fly together.
        return {"unequip": 0, "lose": 0.1, "draw": 0.15}.get(moved.verb, seconds)

    def _fly(
        self,
        moved: item_events.ItemMoved,
        start: Rect,
        end: effects.Spot,
        seconds: float,
        delay: float = 0,
    ) -> None:
        def draw(frame: Frame, progress: float) -> None:
            if place := end():
                height = frame.m.px(70) if seconds > SNAP_SECONDS else 0
                at = arc(Vector2(start.center), Vector2(place.center), ease_out(progress), height)
                side = frame.m.px(_FLYING_SIDE)
                cutout = cut_picture(item(moved.item).art, (side, side))
                frame.piece(_zoomed(cutout, 1.2 - round(progress * 5) / 10), at, 1 - progress)

        key = arrival(moved.target.seat, moved.target.kind, moved.item)
        self._motions.start(key, seconds, draw, delay)
        self._motions.sound("drop", delay + seconds)

    def _turn_over(self, drawn: item_events.ItemDrawn) -> float:
        cards, motions = self._cards, self._motions
        finder = cards.view.heroes[drawn.target.seat or 0].name
        seconds = (
            FLIP_SECONDS + LOOK_SECONDS + SECONDS_PER_WORD * len(item(drawn.item).note.split())
        )

        def draw(frame: Frame, progress: float) -> None:
            m, within = frame.m, cards.mat.viewport
            area = centered(within, m.roomy(330), min(within.height, m.roomy(400)))
            turn = min(1, progress * seconds / FLIP_SECONDS)
            with frame.warped(squeeze=abs(2 * turn - 1)):
                if turn < 0.5:
                    frame.still(_draw_back, area)
                else:
                    frame.still(_draw_find, area, drawn.item, finder)

        motions.start("item-found", seconds, draw)
        motions.sound("flip")
        motions.sound("sparkle", FLIP_SECONDS)
        end = partial(self._find, drawn.target, drawn.item)
        self._fly(drawn, cards.mat.viewport.copy(), end, FLIGHT_SECONDS, seconds)
        return seconds + FLIGHT_SECONDS

    def _tear(self, hurt: events.Hurt) -> float:
        hero = self._cards.view.heroes[hurt.seat]
        runs = (Tabs(HEALTH, hero.health, hero.full_health),)

        def place(index: int) -> Rect | None:
            tabs = self._cards.part_of(hurt.seat, "tabs")
            return tabs and tab_places(tabs, runs)[0][index]

        torn = range(hero.health - 1, hurt.health - 1, -1)
        if not torn:
            return 0
        gap = min(effects.TEAR_GAP, 0.7 / len(torn))
        for order, index in enumerate(torn):
            effects.tear_tab(self._motions, HEALTH, partial(place, index), order * gap)
        self._motions.start(("card-hurt", hurt.seat), 0.45)
        return effects.TEAR_SECONDS + len(torn) * gap

    def _cross_out(self, lost: events.LifeLost) -> float:
        def draw(frame: Frame, progress: float) -> None:
            if lives := self._cards.part_of(lost.seat, "lives"):
                place = trimmings.life_places(lives)[lost.lives]
                left = round(8 * (1 - progress**2)) / 8
                cross = picture("props/icon-cross", (4 * place.width,) * 2)
                frame.center(turned(cross, round(40 * left), 0.22 + 0.78 * left), place.center)

        self._motions.fly(CROSS_SECONDS, draw)
        return CROSS_SECONDS

    def _put_out_bolts(self, changed: events.ApChanged) -> None:
        hero = self._cards.view.heroes[changed.seat]
        spent, count = range(changed.ap, hero.ap), max(full_ap(self._cards.view, hero), hero.ap)

        def draw(frame: Frame, progress: float) -> None:
            parts = self._cards.layouts.get(changed.seat)
            if isinstance(parts, LargeLayout):
                places = bolt_places(frame.m, parts.ap, count + changed.debt)
                for place in (places[index] for index in spent):
                    bolt = picture(trimmings.AP, (place.height,) * 2)
                    rise = frame.m.px(40) * ease_out(progress)
                    zoom = 1.5 - round(progress**2 * 6) / 5
                    frame.center(turned(bolt, 0, zoom), (place.centerx, place.centery - rise))

        if spent:
            self._motions.fly(BOLT_SECONDS, draw)


def _zoomed(cutout: Cutout, zoom: float) -> Cutout:
    image = turned(cutout.image, 0, zoom)
    return Cutout(image, turned(cutout.shadow, 0, zoom), image.get_rect().center)


def _draw_back(frame: Frame, area: Rect) -> None:
    frame.panel(area, theme.PLUM, theme.INK, 18, has_shadow=True)
    frame.art("bag/item-blank", centered(area, area.width * 0.6))


def _draw_find(frame: Frame, area: Rect, item_id: str, finder: str) -> None:
    m, thing = frame.m, item(item_id)
    frame.panel(area, theme.PAPER, theme.INK, 18, has_shadow=True)
    room = inset(area, m.px(14))
    frame.name(
        words("cards.found", name=finder),
        take_top(room, m.line(18), m.px(6)),
        theme.LABEL,
        "center",
    )
    art = take_top(room, room.height * (0.52 if len(thing.note) < 100 else 0.25), m.px(6))
    frame.panel(art, theme.PALE_YELLOW, radius=12)
    frame.sticker(thing.art, centered(art, art.height * 0.88))
    frame.line(thing.name, take_top(room, m.line(32)), theme.HEADING.sized(32), "center")
    frame.text(thing.note, room, theme.STORY.sized(22), "center")
