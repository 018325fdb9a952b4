"""What every rule has to hand: the table, the narrator, the dice and whoever decides."""

from typing import Protocol

from game.bag_of_dungeon.cast import SIDES
from game.bag_of_dungeon.events import ApChanged, Purpose
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import Direction
from game.engine.events import Emit
from game.engine.narrator import Narrator
from game.engine.requests import Asking, Faces, Need, Roll, Step
from game.engine.words import Words


class Voices(Protocol):
    """Decides for the heroes in the middle of a rule: by asking them, or by their orders."""

    def before_round(self, fighter: Hero, *, is_first: bool) -> Asking[Direction | None]:
        """Let a fighter call for help, use items and heal. Give the way they escape, if they do."""

    def helpers_pick(self, victor: Hero, helper: Hero, items: list[str]) -> Asking[str | None]: ...

    def allows_bomb(self, hero: Hero, thrower: Hero) -> Asking[bool]: ...

    def stow(self, hero: Hero, items: list[str]) -> Step:
        """Put away things that have just come into a hero's pack."""


class Dungeon(Narrator):
    voices: Voices

    def __init__(self, state: BagState, emit: Emit) -> None:
        super().__init__(emit, state.round + (state.turn or 0))
        self.state = state
        self.is_turn_over = False  # a fight, a fall or the exit has ended it
        self.victor: Hero | None = None  # of that fight, who may still do what is free

    def spend(self, hero: Hero, ap: int, purpose: Purpose) -> None:
        if ap:
            self.emit(ApChanged(hero.seat, purpose, ap, hero.ap - ap, hero.debt))

    def roll(
        self,
        topic: str,
        hero: Hero,
        prompt: Words,
        dice: int = 1,
        bonus: int = 0,
        need: Need | None = None,
    ) -> Asking[int]:
        is_hosted = self.state.is_postal
        roll = Roll(
            topic, hero.seat, prompt, (SIDES,) * dice, need, bonus=bonus, is_hosted=is_hosted
        )
        return (yield from total_of(roll))


def total_of(roll: Roll) -> Asking[int]:
    faces: Faces = yield roll
    return roll.total(faces)
