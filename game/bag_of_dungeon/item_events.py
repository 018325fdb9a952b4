"""Items going from place to place."""

from typing import ClassVar, Literal

from msgspec import Struct

from game.bag_of_dungeon.cast import RING, Use, item
from game.bag_of_dungeon.numbers import block, combat_throw, say_dice
from game.bag_of_dungeon.state import RING_POINTS, BagState, Hero
from game.engine.events import Event
from game.engine.requests import Cell
from game.engine.words import Words, phrase


class Place(Struct, frozen=True):
    """Where an item is. The Ring comes from the `bag`, and is carried in a `pack`."""

    kind: Literal["bag", "worn", "pack", "fresh", "floor", "used"]
    seat: int | None = None
    at: Cell | None = None


class ItemMoved(Event, frozen=True):
    item: str
    source: Place
    target: Place
    verb: str  # equip, unequip, take, drop, give, share, use, lose, draw or appear

    def apply(self, state: BagState) -> None:
        for place, is_arriving in ((self.source, False), (self.target, True)):
            if self.item == RING and place.seat is not None:
                state.heroes[place.seat].has_ring = is_arriving
            elif self.item == RING and place.kind == "bag":
                state.is_ring_in_play = True
            elif is_arriving:
                _pile(state, place).append(self.item)
            else:
                _pile(state, place).remove(self.item)

    def describe(self, state: BagState) -> Words:
        source, target = self.source, self.target
        seat = target.seat if source.seat is None else source.seat
        line = phrase(
            f"log.item.{self.verb}",
            name=state.name_of(seat),
            other=state.name_of(target.seat),
            item=item(self.item).name,
            number=state.tile(target.at).number if target.at else 0,
        )
        if seat is None:
            return line
        if self.item == RING and self.verb in ("take", "give"):
            return phrase("log.ring-points", line=line, n=RING_POINTS)
        if "worn" in (source.kind, target.kind) and self.verb != "lose":
            return _with_gear_totals(line, state.heroes[seat], self.item)
        return line


def _with_gear_totals(line: Words, hero: Hero, item_id: str) -> Words:
    """Add the numbers on the hero's card that wearing this item affects."""
    thing = item(item_id)
    if thing.use is Use.WEAPON:
        line = phrase("log.now-rolls", line=line, dice=say_dice(*combat_throw(hero)))
    if thing.block or (thing.needs_both_hands and hero.wearing(Use.SHIELD)):
        line = phrase("log.now-blocks", line=line, n=block(hero))
    if thing.use is Use.BOOTS and thing.amount and item_id in hero.worn:
        line = phrase("log.now-faster", line=line, n=thing.amount)
    return line


class ItemDrawn(ItemMoved, frozen=True):
    reveals: ClassVar[bool] = True


def _pile(state: BagState, place: Place) -> list[str]:
    if place.at is not None:
        return state.tile(place.at).items
    if place.seat is None:
        return state.item_bag if place.kind == "bag" else state.used_items
    pile: list[str] = getattr(state.heroes[place.seat], place.kind)
    return pile


def place_of(hero: Hero, item_id: str) -> Place:
    """Find something that a hero has: a spare in the pack before one that is worn."""
    if item_id in hero.pack or item_id == RING:
        return Place("pack", hero.seat)
    return Place("worn" if item_id in hero.worn else "fresh", hero.seat)
