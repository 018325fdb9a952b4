"""What can happen to a hero, or to the party's decision card."""

from copy import deepcopy

from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import CloudState, Hero
from game.engine.events import Event
from game.engine.words import Words, phrase, signed


class Joined(Event, frozen=True):
    hero: Hero

    def apply(self, state: CloudState) -> None:
        state.heroes.append(deepcopy(self.hero))


class HeroEvent(Event, frozen=True):
    seat: int


class Named(HeroEvent, frozen=True):
    name: str

    def apply(self, state: CloudState) -> None:
        state.heroes[self.seat].name = self.name


class PetChosen(HeroEvent, frozen=True):
    pet: str
    tabs: int
    health: int

    def apply(self, state: CloudState) -> None:
        hero = state.heroes[self.seat]
        hero.pet, hero.pet_tabs = self.pet, self.tabs
        hero.health = hero.full_health = self.health

    def describe(self, state: CloudState) -> Words:
        name = state.name_of(self.seat)
        return phrase("happened.pet", name=name, health=self.health, n=self.tabs)


class QuirkGained(HeroEvent, frozen=True):
    quirk: str

    def apply(self, state: CloudState) -> None:
        state.heroes[self.seat].quirks.append(self.quirk)


class Befell(HeroEvent, frozen=True):
    doodle: str

    def apply(self, state: CloudState) -> None:
        state.heroes[self.seat].befell.append(self.doodle)


class StatChanged(HeroEvent, frozen=True):
    stat: Stat
    by: int
    value: int

    def apply(self, state: CloudState) -> None:
        setattr(state.heroes[self.seat], self.stat, self.value)

    def describe(self, state: CloudState) -> Words:
        name, stat = state.name_of(self.seat), phrase(f"stat-word.{self.stat}")
        return phrase("happened.stat", name=name, by=signed(self.by), stat=stat, value=self.value)


class Wounded(HeroEvent, frozen=True):
    lost: int
    armor: int
    pet_tabs: int
    health: int

    def apply(self, state: CloudState) -> None:
        hero = state.heroes[self.seat]
        hero.armor, hero.pet_tabs, hero.health = self.armor, self.pet_tabs, self.health

    def describe(self, state: CloudState) -> Words:
        hero = state.heroes[self.seat]
        return phrase("happened.wounded", name=hero.name, n=self.lost, left=hero.tabs)


class ArmorGained(HeroEvent, frozen=True):
    by: int
    armor: int

    def apply(self, state: CloudState) -> None:
        hero = state.heroes[self.seat]
        hero.armor = self.armor
        hero.full_armor = max(hero.full_armor, self.armor)

    def describe(self, state: CloudState) -> Words:
        return phrase("happened.armor", name=state.name_of(self.seat), n=self.by)


class GoldChanged(HeroEvent, frozen=True):
    by: int
    gold: int

    def apply(self, state: CloudState) -> None:
        state.heroes[self.seat].gold = self.gold

    def describe(self, state: CloudState) -> Words:
        key = "happened.earned" if self.by > 0 else "happened.paid"
        return phrase(key, name=state.name_of(self.seat), n=abs(self.by), gold=self.gold)


class ItemGained(HeroEvent, frozen=True):
    item: str

    def apply(self, state: CloudState) -> None:
        state.heroes[self.seat].items.append(self.item)

    def describe(self, state: CloudState) -> Words:
        item = content().items[self.item].name
        return phrase("happened.gained", name=state.name_of(self.seat), item=item)


class ItemLost(HeroEvent, frozen=True):
    item: str

    def apply(self, state: CloudState) -> None:
        state.heroes[self.seat].items.remove(self.item)

    def describe(self, state: CloudState) -> Words:
        item = content().items[self.item].name
        return phrase("happened.lost", name=state.name_of(self.seat), item=item)


class GluedToHead(HeroEvent, frozen=True):
    item: str

    def apply(self, state: CloudState) -> None:
        state.heroes[self.seat].on_head = self.item


class Marked(Event, frozen=True):
    mark: str

    def apply(self, state: CloudState) -> None:
        if self.mark not in state.marks:
            state.marks.append(self.mark)

    def describe(self, state: CloudState) -> Words:
        return phrase("happened.marked", mark=self.mark)


class WeaponChosen(Event, frozen=True):
    weapon: str

    def apply(self, state: CloudState) -> None:
        state.weapon = self.weapon
