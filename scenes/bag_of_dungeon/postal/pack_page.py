"""Arrange what is worn, packed, left on the floor and given away, before anyone moves."""

from functools import partial
from typing import NamedTuple

from pygame import Rect, Vector2

from game.bag_of_dungeon.cast import RING, SLOTS, item
from game.bag_of_dungeon.limits import why_not
from game.bag_of_dungeon.numbers import HERO_DICE, block, combat_bonus
from game.bag_of_dungeon.obeying import act_for
from game.bag_of_dungeon.offers import reason_for
from game.bag_of_dungeon.orders import Deed
from game.bag_of_dungeon.rehearsal import copy_of, rehearse_gear
from game.bag_of_dungeon.state import PACK_SIZE, BagState
from scenes.bag_of_dungeon.cards.slots import GHOSTS
from scenes.bag_of_dungeon.explaining import combat_tip, health_tip
from scenes.bag_of_dungeon.postal.cards import Card, Picture, draw_picture
from scenes.bag_of_dungeon.postal.page import SUBHEADING, Page, titled_paper
from scenes.bag_of_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.table.figures import figure
from scenes.theme import (
    ASIDE,
    CAPTION,
    DISABLED,
    INK,
    INSET,
    LABEL,
    METAL,
    PAPER,
    RED,
    TINTS,
    WHITE,
    seat_color,
)
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    best_grid,
    centered,
    columns,
    inset,
    rows,
    take_bottom,
    take_left,
    take_right,
)
from scenes.widgets.pictures import cut_picture
from scenes.widgets.targets import Target


class Thing(NamedTuple):
    place: str  # worn, pack or floor
    item: str
    copy: int = 0

    @property
    def id(self) -> str:
        return f"{self.place}:{self.item}" + (f":{self.copy}" if self.copy else "")


def _things(place: str, items: list[str]) -> list[Thing]:
    return [Thing(place, it, items[:index].count(it)) for index, it in enumerate(items)]


def _who_has_what(view: BagState) -> object:
    return [(sorted(it.worn), sorted(it.pack), it.has_ring) for it in view.heroes]


class PackPage(Page):
    name, icon, help_topic = "pack", "bag/icon-pack", "packing"

    def _deeds(self, thing: Thing, to: str) -> list[Deed]:
        """`to` is a place, or a hero's id."""
        if to == thing.place:
            return []
        first = [Deed(take=thing.item)] if thing.place == "floor" else []
        if to == "pack":
            return first or [Deed(unequip=thing.item)]
        deeds = {"worn": Deed(equip=thing.item), "floor": Deed(drop=thing.item)}
        return [*first, deeds.get(to) or Deed(give=thing.item, to=to)]

    def _why_not(self, thing: Thing, to: str) -> str:
        view = copy_of(self.draft.packed)
        hero = view.heroes[self.draft.seat]
        for deed in self._deeds(thing, to):
            if reason := why_not(view, hero, act_for(view, hero, deed)):
                return self.form.table.spell(reason_for(reason))
            rehearse_gear(view, hero, deed)
        return ""

    def _move(self, thing: Thing, to: str) -> None:
        """Putting something back takes back the orders that moved it."""
        deeds, view = (
            (*self.draft.plan.inventory, *self._deeds(thing, to)),
            copy_of(self.draft.view),
        )
        outcomes = [_who_has_what(view)]
        for deed in deeds:
            rehearse_gear(view, view.heroes[self.draft.seat], deed)
            outcomes.append(_who_has_what(view))
        self.form.hand.empty()
        self.draft.change(inventory=deeds[: outcomes.index(outcomes[-1])])

    def _places(self) -> dict[str, Picture]:
        me = self.draft.hero
        places: dict[str, Picture] = {
            "worn": self.portrait(me),
            "pack": self.icon,
            "floor": "bag/icon-drop",
        }
        return places | {it.id: self.portrait(it) for it in self.draft.others if it.at == me.at}

    def _offer_moves(self, thing: Thing) -> None:
        cards = []
        for to, picture in self._places().items():
            if (deeds := self._deeds(thing, to)) and not self._why_not(thing, to):
                act = act_for(self.draft.packed, self.draft.hero, deeds[-1])
                label = self.form.table.spell(act.label(act.name_in(self.draft.packed)))
                cards.append(Card(f"to:{to}", label, picture, partial(self._move, thing, to)))
        if cards:
            self.offer(item(thing.item).name, cards)
        else:
            self.form.refuse(self._why_not(thing, "pack"))

    def compose(self, frame: Frame, area: Rect) -> None:
        hero, gap = self.draft.hero, frame.m.px(12)
        self._compose_hero(frame, take_left(area, area.width * 0.26, gap))
        worn, pack, floor = rows(area, 3, gap)
        friends = [it for it in self.draft.others if it.at == hero.at]
        gifts = take_right(floor, floor.width * 0.42, gap) if friends else None
        in_pack = _things("pack", [*hero.pack, *[RING] * hero.has_ring])
        lying = _things("floor", self.draft.packed.tile(hero.cell).items)
        everything = [*_things("worn", hero.worn), *in_pack, *lying]
        held = next((it for it in everything if self.form.hand.holds(it.id)), None)
        self._compose_worn(
            frame, self._zone(frame, worn, "worn", words("postal.pack.worn"), TINTS[4], held)
        )
        key = "too-full" if self.draft.excess else "pack"
        title = words(f"postal.pack.{key}", n=len(hero.pack), of=PACK_SIZE)
        room = self._zone(frame, pack, "pack", title, TINTS[0 if self.draft.excess else 1], held)
        self._compose_pack(frame, room, in_pack)
        room = self._zone(frame, floor, "floor", words("postal.pack.floor"), TINTS[2], held)
        if not lying:
            frame.text(words("postal.pack.bare"), room, ASIDE.sized(20), "center")
        for thing, cell in zip(lying, _slots(frame, room, len(lying)), strict=False):
            self._compose_thing(frame, cell, thing)
        if gifts:
            room = titled_paper(frame, gifts, words("postal.pack.give"), TINTS[5])
            for friend, cell in zip(friends, _slots(frame, room, len(friends)), strict=True):
                self._accept(frame, cell, friend.id, held)
                draw_picture(frame, cell, self.portrait(friend))
                frame.explain(cell, words("cards.verb.give", name=friend.name))

    def _compose_hero(self, frame: Frame, paper: Rect) -> None:
        m, hero = frame.m, self.draft.hero
        frame.panel(paper, PAPER, INK, has_shadow=True)
        room = inset(paper, m.px(12))
        health = words("postal.report.health", n=hero.health, of=hero.full_health)
        blocks = words("postal.pack.block", n=block(hero)), words("cards.tip.block", n=block(hero))
        stats = (
            ("props/heart", health, health_tip(hero)),
            (
                "bag/sword",
                words("postal.pack.dice", n=HERO_DICE, bonus=combat_bonus(hero)),
                combat_tip(hero),
            ),
            ("props/shield", *blocks),
            (
                "bag/icon-ap",
                words("postal.pack.ap", n=hero.ap),
                words("postal.report.ap", n=hero.ap),
            ),
        )
        lines = rows(take_bottom(room, len(stats) * m.roomy(62), m.px(10)), len(stats), m.px(8))
        for (art, text, tip), row in zip(stats, lines, strict=True):
            frame.panel(row, INSET)
            line = inset(row, m.px(10), m.px(7))
            frame.art(art, take_left(line, line.height, m.px(10)))
            frame.line(text, line, SUBHEADING.sized(26))
            frame.explain(row, tip)
        height = round(min(room.height * 0.8, room.width * 1.15))
        standee = figure(self.form.looks[hero.seat], height, seat_color(hero.seat))
        frame.piece(standee, (room.centerx, room.centery + height * 0.45))

    def _zone(
        self, frame: Frame, paper: Rect, place: str, title: str, tint: str, held: Thing | None
    ) -> Rect:
        self._accept(frame, paper, place, held)
        return titled_paper(frame, paper, title, tint)

    def _accept(self, frame: Frame, area: Rect, to: str, held: Thing | None) -> None:
        target = Target(f"to:{to}", area, accepts="item", is_focusable=False)
        if held:
            target.act, target.reason = partial(self._move, held, to), self._why_not(held, to)
            if to != held.place and not target.reason:
                frame.ring(inset(area, frame.m.px(2)))
        frame.add(target)

    def _compose_worn(self, frame: Frame, room: Rect) -> None:
        cells = columns(room, len(SLOTS), frame.m.px(10))
        for slot, blank, cell in zip(SLOTS, GHOSTS, cells, strict=True):
            worn, label = self.draft.hero.wearing(slot), take_bottom(cell, frame.m.line(18))
            frame.line(words(f"postal.pack.{slot.value}"), label, CAPTION.colored(INK), "center")
            cell = centered(cell, min(cell.size))
            frame.panel(cell, WHITE if worn else DISABLED, INK if worn else METAL)
            if worn:
                self._compose_thing(frame, cell, Thing("worn", worn))
            else:
                frame.art(blank, centered(cell, cell.width * 0.55), is_gray=True)
                frame.panel(inset(cell, frame.m.px(4)), DISABLED, opacity=0.6)
                frame.explain(cell, words(f"cards.tip.empty.{slot.value}"))

    def _compose_pack(self, frame: Frame, room: Rect, things: list[Thing]) -> None:
        packed = [it for it in things if it.item != RING]
        slots = [*packed, *[None] * (PACK_SIZE - len(packed)), *things[len(packed) :]]
        for index, (thing, cell) in enumerate(
            zip(slots, _slots(frame, room, len(slots)), strict=True)
        ):
            falls = PACK_SIZE <= index < len(packed)
            frame.panel(
                cell, WHITE if thing else DISABLED, RED if falls else INK if thing else METAL
            )
            if thing:
                self._compose_thing(frame, cell, thing)
            if falls:
                frame.panel(flag := take_bottom(cell.copy(), frame.m.line(16)), RED, radius=8)
                frame.name(words("postal.pack.falls"), flag, LABEL.colored(WHITE), "center")

    def _compose_thing(self, frame: Frame, cell: Rect, thing: Thing) -> None:
        about, side = item(thing.item), round(cell.width * 0.74)
        cutout, stray = cut_picture(about.art, (side, side)), words("postal.pack.stray")
        piece = Piece(thing.id, "item", cutout, Vector2(cell.center), stray)
        target = self.form.hand.target_for(piece, cell)
        target.act, target.is_focusable = partial(self._offer_moves, thing), True
        target.tip = words("postal.pack.about", name=about.name, note=about.note)
        frame.add(target)
        if frame.focus == target.id:
            frame.ring(cell)
        self.form.hand.show(frame, piece)


def _slots(frame: Frame, room: Rect, count: int) -> list[Rect]:
    side = frame.m.roomy(140)
    return best_grid(room, count, (side, side), frame.m.px(12)) if count else []
