"""What the rules do to heroes: harm them, pay them, give them things and tell their story."""

from collections.abc import Callable, Iterable

from game.cloud_dungeon import hero_events as events
from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Doodle, Stat
from game.cloud_dungeon.state import LOWEST_STAT, CloudState, Hero
from game.engine.drawings import hero_subject
from game.engine.events import Emit, Invited
from game.engine.narrator import Narrator
from game.engine.settings import Settings
from game.engine.words import Words, phrase


class PartyFell(Exception):
    """Nobody is living, which ends the game on any page."""


class Party(Narrator):
    remark_prefix = ""

    def __init__(self, state: CloudState, settings: Settings, emit: Emit) -> None:
        super().__init__(emit)
        self.state = state
        self.settings = settings
        self.heroes = state.heroes

    # Who

    @property
    def living(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.is_ghost]

    def clockwise_from(self, first: Hero) -> list[Hero]:
        return self.heroes[first.seat :] + self.heroes[: first.seat]

    def lowest(self, stat: Stat) -> Hero:
        return min(self.heroes, key=lambda hero: hero.stat(stat))

    def highest(self, stat: Stat) -> Hero:
        return max(self.heroes, key=lambda hero: hero.stat(stat))

    def left_of(self, hero: Hero) -> Hero:
        """Find who takes the harm meant for the left: the hero, if that is a ghost."""
        neighbor = self.heroes[(hero.seat + 1) % len(self.heroes)]
        return hero if neighbor.is_ghost else neighbor

    def owner_of(self, item: str) -> Hero | None:
        return next((hero for hero in self.heroes if item in hero.items), None)

    # Story

    def mark(self, mark: str) -> None:
        self.emit(events.Marked(mark))

    def has_mark(self, mark: str) -> bool:
        return mark in self.state.marks

    def befall(self, hero: Hero, doodle: str) -> None:
        self.emit(events.Befell(hero.seat, doodle))
        self.invite(hero, content().doodles[doodle])

    def invite(self, hero: Hero, doodle: Doodle) -> None:
        self.emit(Invited(hero.seat, hero_subject(hero.seat), doodle.text, doodle.stickers))

    # Stats and tabs

    def change(self, hero: Hero, stat: Stat, by: int) -> None:
        before = hero.stat(stat)
        after = max(LOWEST_STAT, before + by)
        if after != before:
            self.emit(events.StatChanged(hero.seat, stat, after - before, after))

    def add_armor(self, hero: Hero, tabs: int) -> None:
        self.emit(events.ArmorGained(hero.seat, tabs, hero.armor + tabs))

    def harm(self, hero: Hero, amount: int) -> None:
        """Tear armor tabs, then pet tabs, then health."""
        if hero.is_ghost:
            return
        lost = min(amount, hero.tabs)
        armor = min(lost, hero.armor)
        pet = min(lost - armor, hero.pet_tabs)
        left = hero.armor - armor, hero.pet_tabs - pet, hero.health - (lost - armor - pet)
        self.emit(events.Wounded(hero.seat, lost, *left))
        if pet and not hero.pet_tabs:
            self.remark("happened.nap", name=hero.name)
        if hero.is_ghost:
            self.say("happened.ghost", name=hero.name)
            if not self.living:
                raise PartyFell

    def harm_left_of(self, hero: Hero, amount: int) -> None:
        if not hero.is_ghost:
            self.harm(self.left_of(hero), amount)

    # Gold

    @property
    def gold(self) -> int:
        return sum(hero.gold for hero in self.heroes)

    @property
    def richest(self) -> Hero:
        return max(self.heroes, key=lambda hero: hero.gold)

    def pay(self, hero: Hero, amount: int) -> None:
        """Take gold from a hero: all there is, if that is less."""
        self.earn(hero, -min(amount, hero.gold))

    def earn(self, hero: Hero, amount: int) -> None:
        if amount:
            self.emit(events.GoldChanged(hero.seat, amount, hero.gold + amount))

    def pay_together(self, amount: int) -> None:
        self._coin_by_coin(min(amount, self.gold), max, -1)

    def earn_together(self, amount: int) -> None:
        self._coin_by_coin(amount, min, 1)

    def _coin_by_coin(self, coins: int, pick: Callable[[Iterable[int]], int], each: int) -> None:
        purses = [hero.gold for hero in self.heroes]
        for _ in range(coins):
            purses[purses.index(pick(purses))] += each
        for hero, purse in zip(self.heroes, purses, strict=True):
            self.earn(hero, purse - hero.gold)

    # Items

    def give(self, hero: Hero, item_id: str) -> None:
        """Hand over an item with all that it does, which outlasts it."""
        item = content().items[item_id]
        self.emit(events.ItemGained(hero.seat, item_id))
        for stat in Stat:
            if by := getattr(item, stat):
                self.change(hero, stat, by)
        if item.armor:
            self.add_armor(hero, item.armor)
        if item.hurts:
            self.harm(hero, item.hurts)

    def take(self, hero: Hero, item_id: str) -> None:
        self.emit(events.ItemLost(hero.seat, item_id))


def ambush_damage(hero: Hero) -> int:
    return sum(content().items[item].ambush for item in hero.items)


def cannot_pay(hero: Hero, price: int) -> Words | None:
    """Give the reason that a price is out of a hero's reach, if it is."""
    if hero.gold >= price:
        return None
    return phrase("barred.gold" if hero.gold else "barred.no-gold", name=hero.name, gold=hero.gold)
