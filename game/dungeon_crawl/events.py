"""What can happen in a dungeon. A `figure` is a hero's or a monster's id."""

from copy import copy
from typing import ClassVar

from game.dungeon_crawl.board import CLOSED_DOOR, OPEN_DOOR, redrawn
from game.dungeon_crawl.state import STEPS, CrawlState, Furniture, Hero, Monster, Room, Trap
from game.engine.events import Event
from game.engine.requests import Cell
from game.engine.words import Words, phrase

# Turns


class HeroJoined(Event, frozen=True):
    hero: Hero

    def apply(self, state: CrawlState) -> None:
        state.heroes.append(copy(self.hero))


class HeroPlaced(Event, frozen=True):
    seat: int
    at: Cell

    def apply(self, state: CrawlState) -> None:
        state.heroes[self.seat].at = self.at


class TurnBegan(Event, frozen=True):
    """A hero's turn begins, or with no seat, the monsters' part of the round."""

    seat: int | None
    round: int

    def apply(self, state: CrawlState) -> None:
        state.turn, state.round, state.acting_monster = self.seat, self.round, ""
        state.steps_left, state.has_acted = 0 if self.seat is None else STEPS, False
        if self.seat is not None:
            state.heroes[self.seat].is_newly_hurt = False

    def describe(self, state: CrawlState) -> Words | None:
        if self.seat is None:
            return None
        name = state.heroes[self.seat].name
        return phrase("happened.turn", round=self.round, name=name, n=STEPS)


class MonsterTurnBegan(Event, frozen=True):
    monster: str

    def apply(self, state: CrawlState) -> None:
        state.acting_monster = self.monster
        state.monster(self.monster).turns += 1


class Acted(Event, frozen=True):
    """A hero uses the turn's one action."""

    seat: int
    verb: str
    steps_left: int

    def apply(self, state: CrawlState) -> None:
        state.has_acted, state.steps_left = True, self.steps_left

    def describe(self, state: CrawlState) -> Words | None:
        if self.steps_left:
            return None
        return phrase("happened.stops", name=state.heroes[self.seat].name)


class Walked(Event, frozen=True):
    """A figure steps from `start` onto each square of `path` in turn."""

    figure: str
    start: Cell
    path: tuple[Cell, ...]

    def apply(self, state: CrawlState) -> None:
        walker = state.figure(self.figure)
        walker.at = self.path[-1]
        if isinstance(walker, Hero):
            state.steps_left -= len(self.path)

    def describe(self, state: CrawlState) -> Words | None:
        if state.turn is None:
            return None  # a monster's steps are not counted on the table
        name = state.heroes[state.turn].name
        return phrase("happened.walked", name=name, n=len(self.path), left=state.steps_left)


# Exploring


class DoorOpened(Event, frozen=True):
    seat: int
    at: Cell

    def apply(self, state: CrawlState) -> None:
        state.rows = redrawn(state.rows, {self.at: OPEN_DOOR})


class RoomRevealed(Event, frozen=True):
    reveals: ClassVar[bool] = True

    room: Room
    signs: dict[Cell, str]  # every square that was dark until now, walls and doors included
    furniture: tuple[Furniture, ...]
    monsters: tuple[Monster, ...]
    stairs: Cell | None = None

    def apply(self, state: CrawlState) -> None:
        state.rows = redrawn(state.rows, self.signs)
        state.rooms.append(copy(self.room))
        state.furniture += self.furniture
        state.monsters += map(copy, self.monsters)
        state.stairs = self.stairs or state.stairs


class Searched(Event, frozen=True):
    seat: int
    room: str
    is_success: bool

    def apply(self, state: CrawlState) -> None:
        room = state.room(self.room)
        room.searched_by = tuple(sorted({*room.searched_by, self.seat}))
        room.is_swept |= self.is_success


class SecretDoorFound(Event, frozen=True):
    reveals: ClassVar[bool] = True

    at: Cell

    def apply(self, state: CrawlState) -> None:
        state.rows = redrawn(state.rows, {self.at: CLOSED_DOOR})


class TrapFound(Event, frozen=True):
    reveals: ClassVar[bool] = True

    at: Cell
    dice: int

    def apply(self, state: CrawlState) -> None:
        state.traps.append(Trap(self.at, self.dice))


class TrapSprung(Event, frozen=True):
    reveals: ClassVar[bool] = True

    seat: int
    at: Cell
    dice: int

    def apply(self, state: CrawlState) -> None:
        state.traps = [trap for trap in state.traps if trap.at != self.at]
        state.traps.append(Trap(self.at, self.dice, "sprung"))


class TrapDisarmed(Event, frozen=True):
    seat: int
    at: Cell

    def apply(self, state: CrawlState) -> None:
        if trap := state.trap_at(self.at):
            trap.status = "disarmed"


class TreasureFound(Event, frozen=True):
    """A room is looted, perhaps of nothing. `prize` is the picture of what wins the game."""

    reveals: ClassVar[bool] = True

    seat: int
    room: str
    potions: int = 0
    gold: int = 0
    prize: str = ""

    def apply(self, state: CrawlState) -> None:
        state.room(self.room).is_looted = True
        state.potions += self.potions
        state.gold += self.gold

    def describe(self, state: CrawlState) -> Words | None:
        return _supplies(state) if self.potions or self.gold else None


# Fighting


class AttackDeclared(Event, frozen=True):
    """Comes before the dice. A fireball has a blank target, since it is aimed at the room."""

    attacker: str
    target: str
    verb: str


class PowerSpent(Event, frozen=True):
    """A spell or a rage is used, leaving this many."""

    seat: int
    spells: int
    rages: int
    is_rage: bool = False

    def apply(self, state: CrawlState) -> None:
        hero = state.heroes[self.seat]
        hero.spells, hero.rages = self.spells, self.rages

    def describe(self, state: CrawlState) -> Words:
        key, left = ("rages", self.rages) if self.is_rage else ("spells", self.spells)
        return phrase(f"happened.{key}-left", name=state.heroes[self.seat].name, n=left)


class Unharmed(Event, frozen=True):
    """An attack does no damage: it was blocked, or it had no successes to block."""

    figure: str
    was_blocked: bool


class Wounded(Event, frozen=True):
    figure: str
    damage: int
    health: int

    def apply(self, state: CrawlState) -> None:
        victim = state.figure(self.figure)
        victim.health = self.health
        if isinstance(victim, Hero) and state.turn != victim.seat:
            victim.is_newly_hurt = True

    def describe(self, state: CrawlState) -> Words | None:
        """A remark tells of any wound but the last."""
        name = state.figure(self.figure).name
        return None if self.health else phrase("happened.felled", name=name, n=self.damage)


class Fell(Event, frozen=True):
    """A figure leaves the board. A monster also leaves the view's `monsters`."""

    figure: str
    at: Cell

    def apply(self, state: CrawlState) -> None:
        fallen = state.figure(self.figure)
        if isinstance(fallen, Hero):
            fallen.at, fallen.fell_at = None, self.at
        else:
            state.monsters.remove(fallen)


class Revived(Event, frozen=True):
    """A hero is up again with 1 health, thanks to the Life Potion or the end of combat."""

    seat: int
    at: Cell
    by_potion: bool

    def apply(self, state: CrawlState) -> None:
        hero = state.heroes[self.seat]
        hero.health, hero.at, hero.fell_at = 1, self.at, None
        hero.has_life_potion &= not self.by_potion


class Healed(Event, frozen=True):
    seat: int
    amount: int
    health: int
    by_potion: bool

    def apply(self, state: CrawlState) -> None:
        state.heroes[self.seat].health = self.health
        state.potions -= self.by_potion

    def describe(self, state: CrawlState) -> Words | None:
        return _supplies(state) if self.by_potion else None


class Frightened(Event, frozen=True):
    seat: int

    def apply(self, state: CrawlState) -> None:
        state.heroes[self.seat].is_frightened = True


class FrightEnded(Event, frozen=True):
    seat: int

    def apply(self, state: CrawlState) -> None:
        state.heroes[self.seat].is_frightened = False


def _supplies(state: CrawlState) -> Words:
    return phrase("status.supplies", potions=state.potions, gold=state.gold)
