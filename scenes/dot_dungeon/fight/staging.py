"""What the battlefield remembers of a fight, beyond what the view holds."""

import math
from typing import NamedTuple

from pygame import Vector2

from game.dot_dungeon.fight_events import Attacked
from scenes.dot_dungeon.fight.bodies import Body
from scenes.dot_dungeon.fight.formation import Roster
from scenes.table.table import Table

Actor = tuple[str, int]  # its key in `table.spots`: figure or ally with a seat, or mob with an id

HERO = "hero"  # the kind of piece that is dropped on mobs
LUNGE_SECONDS, FLINCH_SECONDS = 0.36, 0.35
CHEER, CHEER_SECONDS = "cheer", 1.1
LUNGE_REACH = 0.8  # of the way to the other


class Stand(NamedTuple):
    body: Body
    foot: Vector2


class Staging:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.roster = Roster()
        self.stands: dict[int, Stand] = {}  # where each mob was last drawn, and how
        self.duel: Attacked | None = None
        self.on_top: int | None = None  # the mob to show, if it is in a heap
        self.has_had_chandelier = False
        self.was_chandelier_missed = False  # it hangs on, out of play
        self.strikes = 0  # so that mobs take turns to be seen striking
        self._aims: dict[Actor, Actor] = {}

    def lunge(self, actor: Actor, at: Actor) -> float:
        """Give the seconds until it arrives."""
        self._aims[actor] = at
        self._table.motions.start(("lunge", actor), LUNGE_SECONDS)
        return LUNGE_SECONDS / 2

    def flinch(self, actor: Actor) -> None:
        self._table.motions.start(("flinch", actor), FLINCH_SECONDS)

    def cheer(self, delay: float) -> float:
        """Give the seconds until the heroes have had their moment."""
        self._table.motions.start(CHEER, CHEER_SECONDS, delay=delay)
        self._table.motions.sound("fanfare", delay)
        return delay + CHEER_SECONDS

    def lean(self, actor: Actor, scale: float) -> Vector2:
        """Give how far an actor is from its place just now."""
        motions, spots = self._table.motions, self._table.spots
        lean = Vector2(motions.shake(("flinch", actor), 16 * scale), 0)
        if actor[0] != "mob" and (cheered := motions.progress(CHEER)):
            lean.y -= 36 * scale * abs(math.sin(cheered * (2 + actor[1] % 2) * math.pi))
        progress = motions.progress(("lunge", actor))
        if progress is not None and actor in spots and self._aims.get(actor) in spots:
            way = Vector2(spots[self._aims[actor]].midbottom) - spots[actor].midbottom
            out = 1 - abs(2 * progress - 1)
            lean += way * LUNGE_REACH * out**1.5 - (0, 30 * scale * math.sin(out * math.pi))
        return lean
