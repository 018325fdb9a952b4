"""What happens to the dungeon itself, and to the order of play."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.bag_of_dungeon.events import HeroEvent
from game.bag_of_dungeon.state import BagState, Hero, Whisper
from game.bag_of_dungeon.tiles import DOOR, Tile
from game.engine.events import Event
from game.engine.requests import Cell
from game.engine.words import Words, phrase


class PartyGathered(Event, frozen=True):
    """The heroes stand on their start tiles, and the bags are full."""

    reveals: ClassVar[bool] = True
    heroes: tuple[Hero, ...]
    starts: tuple[Tile, ...]
    tiles_left: int
    is_gentle: bool
    has_betrayal: bool

    def apply(self, state: BagState) -> None:
        state.heroes = [_unshared(hero) for hero in self.heroes]
        state.tiles += [replace(tile, items=[]) for tile in self.starts]
        state.tiles_left = self.tiles_left
        state.is_gentle, state.has_betrayal = self.is_gentle, self.has_betrayal
        state.order = [hero.seat for hero in self.heroes]


def _unshared(hero: Hero) -> Hero:
    return replace(hero, worn=[*hero.worn], pack=[*hero.pack], fresh=[], slain=[])


class DungeonHidden(Event, frozen=True):
    is_secret: ClassVar[bool] = True
    tiles: list[Tile]

    def apply(self, state: BagState) -> None:
        state.hidden = self.tiles


class TileDrawn(HeroEvent, frozen=True):
    """A tile, or last of all the exit, is in a hero's hand."""

    reveals: ClassVar[bool] = True
    tile: Tile

    def apply(self, state: BagState) -> None:
        state.held_tile = replace(self.tile, items=[])
        if self.tile.kind != "exit":
            state.tile_bag.remove(self.tile.id)
            state.tiles_left -= 1


class TileLaid(HeroEvent, frozen=True):
    tile: Tile

    def apply(self, state: BagState) -> None:
        state.held_tile = None
        state.tiles.append(replace(self.tile, items=[]))

    def describe(self, state: BagState) -> Words:
        return self.line(state, "laid", tile=name_of_tile(self.tile), n=state.tiles_left)


class TilesRevealed(HeroEvent, frozen=True):
    """The game master turns over the hidden tiles nearest to a hero."""

    reveals: ClassVar[bool] = True
    tiles: tuple[Tile, ...]

    def apply(self, state: BagState) -> None:
        ids = {tile.id for tile in self.tiles}
        state.hidden = [tile for tile in state.hidden if tile.id not in ids]
        state.tiles += [replace(tile, items=[]) for tile in self.tiles]
        state.tiles_left -= len(self.tiles)

    def describe(self, state: BagState) -> Words:
        *others, names = _counted(self.tiles)
        for index, name in enumerate(reversed(others)):
            names = phrase("comma" if index else "common.and", first=name, last=names)
        return self.line(state, "revealed", tiles=names)


def _counted(tiles: Sequence[Tile]) -> list[Words]:
    """Name tiles that are alike once, with their count."""
    alike = Counter([(tile.kind, tile.number) for tile in tiles])
    return [
        phrase(f"tiles.{kind}", n=count) if count > 1 else phrase(f"tile.{kind}", number=number)
        for (kind, number), count in alike.items()
    ]


def name_of_tile(tile: Tile) -> Words:
    return phrase(f"tile.{tile.kind}", number=tile.number)


class SecretDoorOpened(Event, frozen=True):
    at: Cell

    def apply(self, state: BagState) -> None:
        state.tile(self.at).doors |= DOOR["north"]


class RoundBegan(Event, frozen=True):
    round: int
    order: tuple[int, ...]  # of every seat

    def apply(self, state: BagState) -> None:
        state.round, state.turn, state.sealed = self.round, None, []
        state.order = list(self.order)
        state.waiting = [seat for seat in self.order if state.heroes[seat].at is not None]
        for hero in state.heroes:
            hero.pack += hero.fresh
            hero.fresh = []

    def describe(self, state: BagState) -> Words:
        return phrase(f"log.round.{state.mode}", n=self.round)


class LastTurnsBegan(Event, frozen=True):
    """At the table, the Ring has left, and these seats have one turn each."""

    seats: tuple[int, ...]

    def apply(self, state: BagState) -> None:
        state.waiting = list(self.seats)
        for hero in state.heroes:
            hero.is_spent = False


class Refilled(HeroEvent, frozen=True):
    ap: int
    debt: int = 0
    why: str = ""  # a key under `log.refilled`, if there is anything to tell

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.ap, hero.debt, hero.has_healed = self.ap, self.debt, False

    def describe(self, state: BagState) -> Words | None:
        return self.line(state, f"refilled.{self.why}", n=self.ap) if self.why else None


class TurnBegan(HeroEvent, frozen=True):
    def apply(self, state: BagState) -> None:
        state.turn = self.seat
        state.waiting = state.waiting[state.waiting.index(self.seat) + 1 :]

    def describe(self, state: BagState) -> Words:
        return self.line(state, "turn")


class TurnMissed(HeroEvent, frozen=True):
    """The turn that has just begun went on helping."""

    def apply(self, state: BagState) -> None:
        hero = state.heroes[self.seat]
        hero.is_spent, hero.ap = False, 0

    def describe(self, state: BagState) -> Words:
        return self.line(state, "missed-turn")


class OrdersSealed(HeroEvent, frozen=True):
    reveals: ClassVar[bool] = True  # nobody may go back and look

    def apply(self, state: BagState) -> None:
        state.sealed.append(self.seat)


class OrdersOpened(Event, frozen=True):
    """All orders are in, and the turn plays out."""

    opens_chapter: ClassVar[bool] = True

    def apply(self, state: BagState) -> None:
        state.press = {}

    def describe(self, state: BagState) -> Words:
        return phrase("log.orders-opened", n=state.round)


class PressPrinted(HeroEvent, frozen=True):
    text: str

    def apply(self, state: BagState) -> None:
        state.press[self.seat] = self.text

    def describe(self, state: BagState) -> Words:
        return self.line(state, "press", text=self.text)


class WhispersPassed(Event, frozen=True):
    is_secret: ClassVar[bool] = True
    whispers: list[Whisper]

    def apply(self, state: BagState) -> None:
        state.whispers = self.whispers
