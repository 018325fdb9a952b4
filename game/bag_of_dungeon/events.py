"""What happens to heroes, monsters and items. Each event carries the new values."""

from copy import copy
from typing import ClassVar, Literal

from msgspec import Struct

from game.bag_of_dungeon.cast import DRAGON, RING, cast, item
from game.bag_of_dungeon.state import BagState, Fight, Hero
from game.bag_of_dungeon.tiles import Monster, direction_to
from game.engine.events import Event
from game.engine.requests import Cell
from game.engine.words import Words, phrase

Cause = Literal["fight", "tie", "spikes", "rocks", "escape", "blast", "shot", "duel"]


class HeroEvent(Event, frozen=True):
    seat: int

    def line(self, state: BagState, key: str, /, **blanks: Words | int) -> Words:
        return phrase(f"log.{key}", name=state.heroes[self.seat].name, **blanks)


class ApChanged(HeroEvent, frozen=True):
    ap: int
    debt: int = 0

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.ap, hero.debt = self.ap, self.debt


class Stepped(HeroEvent, frozen=True):
    """One tile of a walk or an escape."""

    start: Cell
    to: Cell
    is_escape: bool = False

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.came_from, hero.at = self.start, self.to

    def describe(self, state: BagState) -> Words:
        way = phrase(f"direction.{direction_to(self.start, self.to)}")
        return self.line(state, "escaped" if self.is_escape else "stepped", way=way)


class Jumped(HeroEvent, frozen=True):
    """A homing stone took a hero to a start."""

    to: Cell

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.came_from, hero.at = None, self.to

    def describe(self, state: BagState) -> Words:
        return self.line(state, "jumped")


class Hurt(HeroEvent, frozen=True):
    cause: Cause
    damage: int  # 0 if it was all blocked
    blocked: int
    health: int

    def apply(self, state: BagState) -> None:
        state.heroes[self.seat].health = self.health

    def describe(self, state: BagState) -> Words:
        key = "hurt-blocking" if self.blocked else "hurt"
        return self.line(state, key, n=self.damage, blocked=self.blocked, health=self.health)


class Healed(HeroEvent, frozen=True):
    source: Literal["potion", "pool", "healer", "feather"]
    amount: int
    health: int
    healer: int | None = None

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.health = self.health
        hero.has_drunk |= self.source == "pool"
        if self.healer is not None:
            state.heroes[self.healer].has_healed = True

    def describe(self, state: BagState) -> Words:
        return self.line(state, f"healed.{self.source}", n=self.amount, health=self.health)


class Boosted(HeroEvent, frozen=True):
    """A brew or a smoke puff has begun or stopped working."""

    brew: int
    is_smoky: bool

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.brew, hero.is_smoky = self.brew, self.is_smoky


class LifeLost(HeroEvent, frozen=True):
    lives: int
    fell_at: Cell
    to: Cell | None  # the start they return to, or None if they are out

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.lives, hero.at, hero.came_from = self.lives, self.to, None
        # A postal turn's AP are dealt in advance, and falling before one's go doesn't lose them.
        if not (state.is_postal and self.lives and self.seat in state.waiting):
            hero.ap = 0
        hero.health = hero.full_health if self.lives else 0

    def describe(self, state: BagState) -> Words:
        return self.line(state, "life-lost" if self.lives else "out", n=self.lives)


class Left(HeroEvent, frozen=True):
    """A hero is out of the exit, and safe."""

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.at, hero.has_escaped, hero.ap = None, True, 0
        if hero.has_ring:
            state.ring_left_in = state.round

    def describe(self, state: BagState) -> Words:
        return self.line(state, "left-with-ring" if state.heroes[self.seat].has_ring else "left")


class Skipped(HeroEvent, frozen=True):
    """An order could not be carried out."""

    what: Words
    why: Words

    def describe(self, state: BagState) -> Words:
        return self.line(state, "skipped", what=self.what, why=self.why)


class Noted(Event, frozen=True):
    """Something for the log that changes nothing, such as a refused call for help."""

    words: Words

    def describe(self, state: BagState) -> Words:
        return self.words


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
        return phrase(
            f"log.item.{self.verb}",
            name=state.name_of(seat),
            other=state.name_of(target.seat),
            item=item(self.item).name,
            number=state.tile(target.at).number if target.at else 0,
        )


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


class MonsterDrawn(Event, frozen=True):
    reveals: ClassVar[bool] = True
    at: Cell
    monster: Monster

    def apply(self, state: BagState) -> None:
        tile = state.tile(self.at)
        tile.monster, tile.is_spent = copy(self.monster), True
        if self.monster.id != DRAGON:
            state.monster_bag.remove(self.monster.id)


class FightBegan(Event, frozen=True):
    fighter: int
    at: Cell
    lair: Cell

    def apply(self, state: BagState) -> None:
        state.fight = Fight(at=self.at, lair=self.lair, fighter=self.fighter)

    def describe(self, state: BagState) -> Words:
        foe = state.foe
        assert foe
        key = "log.fight" if self.at == self.lair else "log.charge"
        return phrase(key, name=state.name_of(self.fighter), monster=foe.name, health=foe.health)


class HelpPromised(HeroEvent, frozen=True):
    """A hero accepted a tag, and gives up their next turn."""

    def apply(self, state: BagState) -> None:
        state.heroes[self.seat].is_spent = True

    def describe(self, state: BagState) -> Words:
        return self.line(state, "tagged")


class HelperJoined(HeroEvent, frozen=True):
    is_bystander: bool = False

    def apply(self, state: BagState) -> None:
        fight = state.fight
        assert fight
        after = state.order.index(fight.fighter)
        turn_order = state.order[after:] + state.order[:after]
        fight.helpers = [seat for seat in turn_order if seat in (*fight.helpers, self.seat)]
        if self.is_bystander:
            fight.bystanders.append(self.seat)

    def describe(self, state: BagState) -> Words:
        return self.line(state, "joined")


class TookOver(HeroEvent, frozen=True):
    def apply(self, state: BagState) -> None:
        assert state.fight
        state.fight.fighter = self.seat
        state.fight.helpers.remove(self.seat)

    def describe(self, state: BagState) -> Words:
        return self.line(state, "took-over")


class Tied(Event, frozen=True):
    def describe(self, state: BagState) -> Words:
        return phrase("log.tied")


class MonsterHurt(Event, frozen=True):
    lair: Cell
    damage: int
    health: int

    def apply(self, state: BagState) -> None:
        monster = state.tile(self.lair).monster
        assert monster
        monster.health = self.health

    def describe(self, state: BagState) -> Words:
        monster = state.tile(self.lair).monster
        assert monster
        return phrase("log.monster-hurt", monster=monster.name, n=self.damage, health=self.health)


class MonsterSlain(HeroEvent, frozen=True):
    lair: Cell
    monster: str

    def apply(self, state: BagState) -> None:
        state.tile(self.lair).monster = None
        state.heroes[self.seat].slain.append(self.monster)
        state.is_dragon_slain |= self.monster == DRAGON

    def describe(self, state: BagState) -> Words:
        kind = cast().monsters[self.monster]
        return self.line(state, "slain", monster=kind.name, n=kind.health)


class MonsterHealed(Event, frozen=True):
    lair: Cell

    def apply(self, state: BagState) -> None:
        monster = state.tile(self.lair).monster
        assert monster
        monster.health = monster.full_health

    def describe(self, state: BagState) -> Words:
        monster = state.tile(self.lair).monster
        assert monster
        return phrase("log.monster-healed", monster=monster.name, health=monster.health)


class FightEnded(Event, frozen=True):
    def apply(self, state: BagState) -> None:
        state.fight = None
        for hero in state.heroes:
            hero.brew = 0


class ShotFired(HeroEvent, frozen=True):
    item: str
    at: Cell
    victim: int | None = None  # a hero, instead of the tile's monster

    def describe(self, state: BagState) -> Words:
        monster = state.tile(self.at).monster
        target = state.name_of(self.victim)
        if self.victim is None and monster:
            target = phrase("the-monster", monster=monster.name)
        return self.line(state, "shot", item=item(self.item).name, target=target)


class Betrayed(HeroEvent, frozen=True):
    victim: int

    def describe(self, state: BagState) -> Words:
        return self.line(state, "betrayed", other=state.name_of(self.victim))


class TileSpent(HeroEvent, frozen=True):
    """A hero emptied an item tile, disarmed spikes, or brought the rocks down."""

    at: Cell

    def apply(self, state: BagState) -> None:
        tile = state.tile(self.at)
        tile.is_spent = True
        if tile.kind == "item":
            tile.emptied_by = self.seat

    def describe(self, state: BagState) -> Words:
        return self.line(state, f"spent.{state.tile(self.at).kind}")
