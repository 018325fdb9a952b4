"""What can happen to the pieces that a page lays out."""

from typing import ClassVar

from game.cloud_dungeon.content import content
from game.cloud_dungeon.state import (
    BUNNY_HEARTS,
    SKELETON_BOXES,
    BunnyFight,
    CloudState,
    Dragon,
    Race,
    RatCard,
    Shop,
    SkullGame,
)
from game.engine.events import Event
from game.engine.requests import Cell
from game.engine.words import Words, phrase


class Met(Event, frozen=True):
    """Someone steps into the picture, to meet the party or one hero. With no art, they leave."""

    art: str = ""
    seat: int | None = None

    def apply(self, state: CloudState) -> None:
        state.guest, state.spotlight = self.art, self.seat


class CreatureClaimed(Event, frozen=True):
    seat: int
    creature: str

    def apply(self, state: CloudState) -> None:
        state.creatures[self.seat] = self.creature


class MagicChosen(Event, frozen=True):
    replaces: str  # a quirk table, or blank for neither

    def apply(self, state: CloudState) -> None:
        state.magic_replaces = self.replaces


class RoundBegan(Event, frozen=True):
    number: int
    of: int = 0

    def apply(self, state: CloudState) -> None:
        state.round, state.rounds = self.number, self.of

    def describe(self, state: CloudState) -> Words | None:
        return phrase("happened.round", n=self.number, of=self.of) if self.of else None


class TableChanged(Event, frozen=True):
    """Pieces are laid out or packed away."""


class PackedAway(TableChanged, frozen=True):
    def apply(self, state: CloudState) -> None:
        state.rats = state.shop = state.bunnies = state.race = state.skull = None
        state.round = state.rounds = 0


class RatsDealt(TableChanged, frozen=True):
    count: int

    def apply(self, state: CloudState) -> None:
        state.rats = [RatCard() for _ in range(self.count)]


class RatFlipped(Event, frozen=True):
    reveals: ClassVar[bool] = True
    index: int
    rat: str

    def apply(self, state: CloudState) -> None:
        assert state.rats
        state.rats[self.index].rat = self.rat


class RatFaced(Event, frozen=True):
    """A fight with this card begins. With None, it is over and the rat stays."""

    index: int | None

    def apply(self, state: CloudState) -> None:
        for index, card in enumerate(state.rats or ()):
            card.is_faced = index == self.index


class RatBeaten(Event, frozen=True):
    index: int
    is_adopted: bool

    def apply(self, state: CloudState) -> None:
        assert state.rats
        card = state.rats[self.index]
        card.is_beaten, card.is_faced = True, False


class ShopOpened(TableChanged, frozen=True):
    items: tuple[str, ...]
    copies: int | None

    def apply(self, state: CloudState) -> None:
        state.shop = Shop(dict.fromkeys(self.items, self.copies))


class Sold(Event, frozen=True):
    item: str
    left: int | None

    def apply(self, state: CloudState) -> None:
        assert state.shop
        state.shop.stock[self.item] = self.left

    def describe(self, state: CloudState) -> Words | None:
        if self.left is None:
            return None
        return phrase("happened.stock", item=content().items[self.item].name, n=self.left)


class BunniesDealt(TableChanged, frozen=True):
    def apply(self, state: CloudState) -> None:
        state.bunnies = BunnyFight([BUNNY_HEARTS] * len(state.heroes))


class BunnyHit(Event, frozen=True):
    seat: int
    lost: int
    hearts: int

    def apply(self, state: CloudState) -> None:
        assert state.bunnies
        state.bunnies.hearts[self.seat] = self.hearts

    def describe(self, state: CloudState) -> Words:
        return phrase("happened.bunny", n=self.lost, left=self.hearts)


class RaceBegan(TableChanged, frozen=True):
    side: str
    spiders: tuple[Cell, ...]

    def apply(self, state: CloudState) -> None:
        state.race = Race(self.side, list(self.spiders))


class Climbed(Event, frozen=True):
    seat: int
    to: Cell

    def apply(self, state: CloudState) -> None:
        assert state.race
        state.race.climbers[self.seat] = self.to


class ReachedTop(Event, frozen=True):
    seat: int

    def apply(self, state: CloudState) -> None:
        assert state.race
        del state.race.climbers[self.seat]
        state.race.winners.append(self.seat)


class SpidersMoved(Event, frozen=True):
    to: tuple[Cell, ...]  # in the same order as before

    def apply(self, state: CloudState) -> None:
        assert state.race
        state.race.spiders = list(self.to)


class SpiderLeft(Event, frozen=True):
    cell: Cell

    def apply(self, state: CloudState) -> None:
        assert state.race
        state.race.spiders.remove(self.cell)


class SkullFell(TableChanged, frozen=True):
    holder: int
    time_boxes: int

    def apply(self, state: CloudState) -> None:
        state.skull = SkullGame(self.holder, self.time_boxes)


class MetersMoved(Event, frozen=True):
    time: int
    skeletons: int

    def apply(self, state: CloudState) -> None:
        assert state.skull
        state.skull.time, state.skull.skeletons = self.time, self.skeletons

    def describe(self, state: CloudState) -> Words:
        assert state.skull
        meters = {"time": self.time, "boxes": state.skull.time_boxes, "skeletons": self.skeletons}
        return phrase("status.bones", most=SKELETON_BOXES, **meters)


class SkullAimed(Event, frozen=True):
    catcher: int

    def apply(self, state: CloudState) -> None:
        assert state.skull
        state.skull.catcher = self.catcher


class SkullThrown(Event, frozen=True):
    to: int
    is_caught: bool

    def apply(self, state: CloudState) -> None:
        assert state.skull
        state.skull.holder, state.skull.catcher = self.to, None


class DragonWoke(TableChanged, frozen=True):
    hearts: int
    is_sapphire: bool

    def apply(self, state: CloudState) -> None:
        state.dragon = Dragon(self.hearts, self.hearts, self.is_sapphire)

    def describe(self, state: CloudState) -> Words:
        return phrase("happened.dragon-woke", n=self.hearts)


class DragonHit(Event, frozen=True):
    lost: int
    hearts: int

    def apply(self, state: CloudState) -> None:
        assert state.dragon
        state.dragon.hearts = self.hearts

    def describe(self, state: CloudState) -> Words:
        return phrase("happened.dragon", n=self.lost, left=self.hearts)


class DragonDistracted(Event, frozen=True):
    def apply(self, state: CloudState) -> None:
        assert state.dragon
        state.dragon.is_distracted = True

    def describe(self, state: CloudState) -> Words:
        return phrase("happened.distracted")


class DragonAttacked(Event, frozen=True):
    power: int  # the die, less any distraction

    def apply(self, state: CloudState) -> None:
        assert state.dragon
        state.dragon.is_distracted = False


class DragonSlain(Event, frozen=True):
    slayer: int

    def apply(self, state: CloudState) -> None:
        state.spotlight = self.slayer
