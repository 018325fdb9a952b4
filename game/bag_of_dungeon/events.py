"""What happens to a hero. Each event carries the new values."""

from typing import Literal

from game.bag_of_dungeon.numbers import combat_throw, say_dice
from game.bag_of_dungeon.state import LIFE_POINTS, BagState, Hero
from game.bag_of_dungeon.tiles import direction_to
from game.engine.events import Event
from game.engine.requests import Cell
from game.engine.words import Phrase, Words, phrase

Cause = Literal["fight", "tie", "spikes", "rocks", "escape", "blast", "shot", "duel"]
Purpose = Literal["step", "tile", "disarm", "heal", "item", "shot", "attack", "escape", "fight"]


class HeroEvent(Event, frozen=True):
    seat: int

    def line(self, state: BagState, key: str, /, **blanks: Words | int) -> Words:
        blanks["name"] = state.heroes[self.seat].name
        return Phrase(f"log.{key}", blanks)


class ApChanged(HeroEvent, frozen=True):
    purpose: Purpose
    spent: int
    ap: int
    debt: int = 0

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.ap, hero.debt = self.ap, self.debt

    def describe(self, state: BagState) -> Words | None:
        if self.purpose == "step" or not self.spent:  # the next line tells those
            return None
        return self.line(state, f"ap.{self.purpose}", n=self.spent, left=self.ap)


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
        tile = state.tile(self.to)
        if self.is_escape:
            line = self.line(state, "escaped", way=way)
        else:
            line = self.line(state, "stepped", way=way, left=state.heroes[self.seat].ap)
        is_spiky = tile.kind == "spikes" and not tile.is_spent
        return phrase("log.onto-spikes", line=line) if is_spiky else line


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
        line = self.line(state, key, n=self.damage, blocked=self.blocked, health=self.health)
        return _with_temper(line, state.heroes[self.seat], self.health + self.damage)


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
        line = self.line(state, f"healed.{self.source}", n=self.amount, health=self.health)
        return _with_temper(line, state.heroes[self.seat], self.health - self.amount)


def _with_temper(line: Words, hero: Hero, health_before: int) -> Words:
    """Add that a rage has begun or ended with this change of health."""
    kind = hero.kind
    is_raging = hero.health <= kind.rages_at
    if not (kind.rage_bonus and hero.health and health_before):
        return line
    if is_raging == (health_before <= kind.rages_at):
        return line
    dice = say_dice(*combat_throw(hero))
    return phrase("log.rage" if is_raging else "log.calm", line=line, dice=dice)


class Boosted(HeroEvent, frozen=True):
    """A brew or a smoke puff has begun or stopped working."""

    by: Literal["brew", "smoke", "smoke-gone"]
    brew: int
    is_smoky: bool

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.brew, hero.is_smoky = self.brew, self.is_smoky

    def describe(self, state: BagState) -> Words:
        dice = say_dice(*combat_throw(state.heroes[self.seat], state.foe))
        return self.line(state, f"boost.{self.by}", n=self.brew, dice=dice)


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
        if not self.lives:
            return self.line(state, "out", n=0)
        health = state.heroes[self.seat].health
        return self.line(state, "life-lost", n=self.lives, health=health, points=LIFE_POINTS)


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
