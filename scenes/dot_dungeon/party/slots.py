"""The right half of a hero's sheet: the pack's slots, and what can be done with one thing."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from game.dot_dungeon.at_a_glance import remedy_of
from game.dot_dungeon.backpacks import BARE_HANDS, pack_offers
from game.dot_dungeon.cast import Kind, item
from game.dot_dungeon.events import amount_of
from game.dot_dungeon.state import Hero
from game.engine.requests import Option
from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.party.badges import HELPING
from scenes.dot_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.table.figures import face
from scenes.table.table import Table
from scenes.theme import HEADING, INK, LABEL, WHITE
from scenes.widgets.buttons import button, button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    best_grid,
    centered,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.pictures import cut_picture
from scenes.widgets.targets import Gesture, Target

PACKED = "packed"  # the kind of piece
Offer = Callable[[Option, Rect], Target]


def item_note(table: Table, item_id: str) -> str:
    thing = item(item_id)
    if not thing.cost:
        return thing.note
    amount = table.spell(amount_of("bytes", thing.cost))
    return words("party.sheet.costs", note=thing.note, amount=amount)


class Slots(Part):
    def __init__(self, table: Table, offer: Offer) -> None:
        super().__init__(table)
        self._offer = offer
        self._picked: tuple[int, str] = (0, "")  # the slot too, as a pack may hold several alike

    def pick(self, held: str, slot: int = 0) -> None:
        self._picked = slot, held

    def picked_slot(self, hero: Hero) -> int | None:
        slot, held = self._picked
        if hero.items[slot : slot + 1] == [held]:
            return slot
        held = held if held in hero.items else remedy_of(self.view, hero)
        return hero.items.index(held) if held else 0 if hero.items else None

    def gifts(self, hero: Hero) -> list[Option]:
        """List the ways to hand the picked thing over."""
        if (slot := self.picked_slot(hero)) is None:
            return []
        start = f"give:{hero.items[slot]},"
        return [it for it in pack_offers(self.view, hero) if it.id.startswith(start)]

    def compose(self, frame: Frame, area: Rect, hero: Hero, why_not: str) -> None:
        m, picked = frame.m, self.picked_slot(hero)
        detail = take_bottom(area, max(m.roomy(226), area.height * 0.42), m.px(10))
        count = max(hero.slots + len(hero.bags), len(hero.items))
        cells = best_grid(area, count, (m.roomy(118),) * 2, m.px(8))
        for slot, cell in enumerate(cells):
            if slot < len(hero.items):
                self._compose_slot(frame, cell, hero, slot, slot == picked)
            else:
                frame.panel(cell, theme.mix(theme.PALE_WOOD, theme.WOOD, 0.25), radius=12)
        frame.panel(detail, theme.PAPER, radius=12)
        room = inset(detail, m.px(12), m.px(10))
        if picked is None:
            frame.text(words("party.sheet.empty"), room, theme.ASIDE.sized(22), "center")
        else:
            self._compose_detail(frame, room, hero, hero.items[picked], why_not)

    def _compose_slot(self, frame: Frame, cell: Rect, hero: Hero, slot: int, is_on: bool) -> None:
        m, hand, held = frame.m, self.table.hand, hero.items[slot]
        stray = words("party.sheet.stray" if len(self.view.heroes) > 1 else "party.sheet.alone")
        cutout = cut_picture(item(held).art, (round(cell.width * 0.8),) * 2)
        piece = Piece(f"slot:{slot}", PACKED, cutout, Vector2(cell.center), stray)
        target = hand.target_for(piece, cell)
        lift = target.grab

        def grab(at: Vector2) -> Gesture | None:
            self.pick(held, slot)
            return lift(at) if lift else None

        target.act, target.grab, target.is_focusable = partial(self.pick, held, slot), grab, True
        frame.add(target)
        fill = HELPING if held == remedy_of(self.view, hero) else theme.PAPER
        frame.panel(cell, theme.PALE_YELLOW if is_on else fill, INK if is_on else "", 12, 3.5)
        if frame.focus == target.id:
            frame.ring(cell.inflate(-4, -4), 10)
        hand.show(frame, piece)
        note = item_note(self.table, held)
        frame.explain(cell, words("party.about", name=item(held).name, note=note))
        if held == hero.weapon and slot == hero.items.index(held):
            mark = Rect(0, 0, m.roomy(34), m.roomy(34)).move_to(bottomright=cell.bottomright)
            frame.panel(mark, WHITE, INK, 99, 2)
            frame.art("dot/act-fist", centered(mark, mark.width * 0.72))
            frame.explain(mark, words("party.sheet.in-hand", item=item(held).name))

    def _compose_detail(self, frame: Frame, room: Rect, hero: Hero, held: str, why: str) -> None:
        m, thing = frame.m, item(held)
        row = take_bottom(room, max(m.target, m.roomy(60)), m.px(8))
        frame.art(thing.art, take_left(room, min(room.height, room.width * 0.22), m.px(12)))
        title = take_top(room, room.height * 0.36)
        name = words("party.sheet.in-hand", item=thing.name) if held == hero.weapon else thing.name
        frame.name(name, title, HEADING.sized(28))
        frame.text(item_note(self.table, held), room, theme.STORY.sized(21), level="top")
        if why:
            frame.text(why, row, theme.ASIDE.sized(19), "center")
            return
        gifts = self.gifts(hero)
        for gift in reversed(gifts):
            self._compose_gift(frame, take_right(row, row.height, m.px(5)), gift)
        give = words("party.sheet.give")
        if gifts and (width := frame.width_of(give, LABEL)) + m.roomy(190) < row.width:
            frame.line(give, take_right(row, width + m.px(4), m.px(12)), LABEL)
        elif gifts:
            frame.art("dot/act-give", take_right(row, row.height * 0.7, m.px(6)), tip=give)
        deeds = {
            f"use:{held}": "cast" if thing.kind is Kind.TOME else "use",
            f"wield:{held}": "wield",
            f"wield:{BARE_HANDS}": "put-away" * (held == hero.weapon),
        }
        for option in pack_offers(self.view, hero):
            if deed := deeds.get(option.id):
                target = self._offer(option, take_left(row, min(row.width, m.roomy(210))))
                target.tip = target.reason
                button(frame, target, words(f"party.sheet.{deed}"), fill=theme.YELLOW)

    def _compose_gift(self, frame: Frame, area: Rect, gift: Option) -> None:
        assert gift.seat is not None
        target, look = self._offer(gift, area), self.table.look(gift.seat)
        target.tip = target.reason or self.table.spell(gift.label)
        shown, color = button_face(frame, target, WHITE), theme.seat_color(gift.seat)
        assert look
        side = area.height - frame.m.px(12)
        frame.center(face(look, side, color, frame.m.px(10)), shown.center)
        if target.reason:
            frame.panel(shown, theme.DISABLED, opacity=0.6)
