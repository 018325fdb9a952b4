"""What happens to a hero. Each event carries the new values."""

from typing import Literal

from game.bag_of_dungeon.state import BagState
from game.bag_of_dungeon.tiles import direction_to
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
