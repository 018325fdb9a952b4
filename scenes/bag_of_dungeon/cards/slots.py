"""The items on the large card and on the floor, each in a slot that it can be lifted from."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import RING, SLOTS, Use, item
from game.bag_of_dungeon.numbers import working_gear
from game.bag_of_dungeon.state import PACK_SIZE, Hero
from scenes import theme
from scenes.bag_of_dungeon.cards.handling import Handling, Thing, token_for
from scenes.bag_of_dungeon.cards.large_card import LargeLayout
from scenes.bag_of_dungeon.cards.papers import ITEM_PAPER
from scenes.bag_of_dungeon.cards.trimmings import draw_gap, draw_pip
from scenes.bag_of_dungeon.explaining import item_tip
from scenes.bag_of_dungeon.wording import words
from scenes.table.table import option_target_id
from scenes.theme import HEADING, INK, WHITE
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_top
from scenes.widgets.targets import Target

if TYPE_CHECKING:
    from scenes.table.table import Table

GHOSTS = ("bag/sword", "bag/wooden-shield", "bag/chain-mail", "bag/swift-boots")
FLOOR_ACROSS = 5


class Slots:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.places: dict[tuple[str, str], Rect] = {}  # by source and item, as last drawn
        self.floor = Rect()  # the floor's tray, if it is on show

    def compose(
        self, frame: Frame, parts: LargeLayout, hero: Hero, handling: Handling | None
    ) -> None:
        self.places = {}
        show = partial(self._compose_thing, frame, hero, handling)
        if hero.kind.can_heal:
            show(Thing("skill"), parts.healing)
        for use, ghost, slot in zip(SLOTS, GHOSTS, parts.wearing.slots, strict=True):
            if worn := hero.wearing(use):
                show(Thing("worn", worn), slot)
                draw_pip(frame, slot, _bonus(hero, worn))
            else:
                draw_gap(frame, slot)
                frame.art(ghost, centered(slot, slot.width * 0.6), is_gray=True)
                frame.panel(inset(slot, 4), theme.PAPER, radius=8, opacity=0.55)
                frame.explain(slot, words(f"cards.tip.empty.{use.value}"))
        things = [Thing("pack", it, hero.pack[:i].count(it)) for i, it in enumerate(hero.pack)]
        things += [Thing("fresh", it, hero.fresh[:i].count(it)) for i, it in enumerate(hero.fresh)]
        for index, slot in enumerate(parts.pack_slots(len(things))):
            if index < len(things):
                show(things[index], slot, is_extra=index >= PACK_SIZE)
            else:
                draw_gap(frame, slot)
                frame.explain(slot, words("cards.tip.empty.pack"))
        if hero.has_ring:
            show(Thing("pack", RING), parts.ring)

    def _compose_thing(
        self,
        frame: Frame,
        hero: Hero,
        handling: Handling | None,
        thing: Thing,
        slot: Rect,
        *,
        is_extra: bool = False,
    ) -> None:
        table, token = self._table, token_for(thing, slot)
        self.places[thing.source, thing.item] = slot
        if thing.item:
            tip = item_tip(thing.item, "fresh" if thing.source == "fresh" else "item")
        else:
            tip = words("cards.tip.skill", title=hero.kind.title, note=hero.kind.note)
        if handling:
            target = table.hand.target_for(token, slot)
            target.is_focusable, target.tip = True, "" if table.hand.piece else tip
            target.key_act = partial(_open_by_key, handling, thing, target)
        else:
            target = Target(thing.id, slot, tip=tip)
        frame.add(target)
        is_gold = thing.item == RING or (handling is not None and handling.is_ready(thing))
        radius = 99 if thing.item in (RING, "") else 10
        fill = theme.YELLOW if is_gold else theme.DISABLED if thing.source == "fresh" else WHITE
        edge = theme.RED if is_extra else INK
        frame.panel(slot, fill, edge, radius, has_shadow=is_extra or thing.item == RING)
        if frame.focus == target.id or table.hand.holds(token.id):
            frame.ring(inset(slot, 3), radius)
        pile = getattr(hero, thing.source) if thing.item not in (RING, "") else [thing.item]
        is_newest = thing.copy == pile.count(thing.item) - 1
        if (
            is_newest
            and table.motions.progress(arrival(hero.seat, thing.source, thing.item)) is not None
        ):
            return
        if thing.source == "fresh":
            frame.art(thing.art, centered(slot, slot.width * 0.8), is_gray=True)
            frame.art("props/icon-hourglass", Rect(slot.topleft, [slot.width // 2] * 2))
            return
        if handling and frame.hover == target.id:
            token.home.y -= frame.m.px(4)
        table.hand.show(frame, token)
        if is_gold and thing.item not in (RING, ""):
            draw_pip(frame, slot, "!", theme.GREEN)

    def compose_floor(self, frame: Frame, corner: tuple[int, int], handling: Handling) -> None:
        """Show what lies on the hero's tile, and a gap for the thing in hand."""
        m, held = frame.m, handling.held
        acts = sorted(handling.offered("take"), key=lambda act: act.item != RING)
        may_drop = bool(
            held and held.source in ("worn", "pack") and not handling.reason(Act("drop", held.item))
        )
        count = len(acts) + may_drop
        if not count or handling.request.topic != "turn":
            return
        has_ring = bool(acts) and acts[0].item == RING
        title, style = words("cards.floor-ring" if has_ring else "cards.floor"), HEADING.sized(19)
        side, gap, pad = max(theme.SMALLEST_TARGET, m.px(64)), m.px(6), m.px(10)
        across = min(count, max(FLOOR_ACROSS, -(-count // 4)))
        width = max(across * (side + gap) - gap, frame.width_of(title, style))
        height = m.line(19) + -(-count // across) * (side + gap)
        tray = self.floor = Rect(0, 0, width + 2 * pad, height + 2 * pad).move_to(bottomleft=corner)
        frame.add(Target("floor", tray, is_focusable=False))
        frame.panel(tray, theme.YELLOW if has_ring else theme.PALE_YELLOW, INK, has_shadow=True)
        room = inset(tray, pad)
        frame.line(title, take_top(room, m.line(19), gap), style, "center")
        left = room.centerx - (across * (side + gap) - gap) // 2
        for index in range(count):
            row, column = divmod(index, across)
            slot = Rect(left + column * (side + gap), room.top + row * (side + gap), side, side)
            if index < len(acts):
                self._compose_lying(frame, slot, handling, acts[index])
            else:
                draw_gap(frame, slot, color=INK)
                frame.art("props/icon-arrow", centered(slot, side * 0.5), 90)
                self.places["floor", ""] = slot

    def _compose_lying(self, frame: Frame, slot: Rect, handling: Handling, act: Act) -> None:
        hand, target = self._table.hand, handling.target(act, slot)
        token = token_for(Thing("floor", act.item), slot, target.id)
        target.grab, target.tip = hand.target_for(token, slot).grab, item_tip(act.item, "take")
        frame.add(target)
        self.places["floor", act.item] = slot
        frame.panel(slot, theme.DISABLED if target.reason else WHITE, INK, 10)
        if frame.focus == target.id:
            frame.ring(inset(slot, 3), 10)
        if frame.hover == target.id:
            token.home.y -= frame.m.px(4)
        hand.show(frame, token)
        if (copies := handling.view.tile(handling.hero.cell).items.count(act.item)) > 1:
            draw_pip(frame, slot, str(copies))


def arrival(seat: int | None, source: str, item_id: str) -> tuple[object, ...]:
    """Name the motion during which an item is still on its way to its slot."""
    return "arriving", seat, source, item_id


def _bonus(hero: Hero, worn: str) -> str:
    thing = item(worn)
    if thing not in working_gear(hero):
        return "0"
    is_for_blocking = thing.block or thing.use is Use.SHIELD
    return str(thing.block) if is_for_blocking else f"+{thing.combat or thing.amount}"


def _open_by_key(handling: Handling, thing: Thing, target: Target) -> None:
    """Pick a thing up, and move the focus to its paper: a second Enter never parts with it."""
    assert target.act
    target.act()
    if handling.held and handling.request.topic != "excess":
        legal = (act for act in handling.purposes(thing) if not handling.reason(act))
        ids = (option_target_id(handling.request, act.id) for act in legal)
        handling.table.focus.show(next(ids, ITEM_PAPER))
