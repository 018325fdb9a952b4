"""What happens to monsters, and in fights."""

from copy import copy
from typing import ClassVar

from game.bag_of_dungeon.cast import DRAGON, cast, item
from game.bag_of_dungeon.events import HeroEvent
from game.bag_of_dungeon.state import BagState, Fight
from game.bag_of_dungeon.tiles import Monster
from game.engine.events import Event
from game.engine.requests import Cell
from game.engine.words import Words, phrase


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
