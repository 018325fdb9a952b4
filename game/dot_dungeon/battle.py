"""A fight in progress: mobs join it, lose their sets, and leave."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from game.dot_dungeon import fight_events as events
from game.dot_dungeon.bestiary import Ability, breed
from game.dot_dungeon.dice import CHAIN, Dice, step
from game.dot_dungeon.quest import Quest, at_least, host_rolls
from game.dot_dungeon.state import Band, Fight, Hero, Mob
from game.dot_dungeon.traits import DAMAGE_TYPES
from game.engine.requests import Step
from game.engine.words import phrase


class Troop(NamedTuple):
    kind: str
    size: int
    is_boss: bool = False


@dataclass
class Battle:
    """Holds what only the rules need to remember. A fight is played within one step."""

    quest: Quest
    starting: dict[str, int] = field(default_factory=dict)  # by type, until its morale is checked
    fallen: Counter[str] = field(default_factory=Counter)
    beaten: list[tuple[int, str]] = field(default_factory=list)  # by whom, and of what type
    summons: Counter[str] = field(default_factory=Counter)
    last_struck: int = -1
    has_fled: bool = False
    next_id: int = 1

    @property
    def fight(self) -> Fight:
        assert self.quest.state.fight is not None
        return self.quest.state.fight

    @property
    def is_over(self) -> bool:
        return self.has_fled or not self.fight.mobs or not self.quest.state.present

    def change_band(self, kind: str, **changes: Any) -> None:
        self.quest.emit(events.BandChanged(replace(self.fight.bands[kind], **changes)))

    def muster(self, troop: Troop, how: Literal["start", "summoned"]) -> Step:
        if troop.kind not in self.fight.bands:
            yield from self._form_band(troop)
        state = self.quest.state
        sets = breed(troop.kind).sets_against(len(state.heroes), is_gentle=state.is_gentle)
        self.quest.emit(events.MobsJoined(self._new_mobs(troop.kind, sets, troop.size), how))
        if how == "start":
            self.starting[troop.kind] = troop.size

    def _form_band(self, troop: Troop) -> Step:
        quest, block = self.quest, breed(troop.kind)
        immune, weak, bonus = block.immune, block.weak, block.bonus
        if block.random_types:
            first, second = yield from host_rolls("types", (8, 8), block.name)
            immune, weak = (DAMAGE_TYPES[first - 1],), (DAMAGE_TYPES[second - 1],)
        bonus += block.extra_bonus(is_gentle=quest.state.is_gentle)
        if troop.kind in quest.state.grudges:
            quest.emit(events.GrudgeSet(troop.kind, False))
            quest.remark("grudge", mob=block.name_for(2))
            bonus += 1
        is_boss = troop.is_boss or block.boss
        band = Band(kind=troop.kind, bonus=bonus, immune=immune, weak=weak, is_boss=is_boss)
        quest.emit(events.BandChanged(band))

    def _new_mobs(self, kind: str, sets: tuple[Dice, ...], count: int) -> tuple[Mob, ...]:
        self.next_id += count
        return tuple([Mob(n, kind, sets) for n in range(self.next_id - count, self.next_id)])

    def knock_off(self, hero: Hero, mob_id: int, *, may_split: bool = True) -> None:
        """Remove a mob's current set. Call `check_morale` once the action is done."""
        mob = self.fight.mobs[mob_id]
        lost, band = mob.sets[0], self.fight.bands[mob.kind]
        after = Mob(mob.id, mob.kind, mob.sets[1:], (*mob.beaten, lost))
        is_splitting = may_split and band.can(Ability.SPLIT) and lost[0] > CHAIN[0]
        self.quest.emit(events.SetKnockedOff(after, hero.seat, is_splitting))
        if after.sets:
            return
        if is_splitting:
            halves = self._new_mobs(mob.kind, ((step(lost[0], -1),),), 2)
            self.quest.emit(events.MobsJoined(halves, "split", mob.id))
            return
        self.fallen[mob.kind] += 1
        self.beaten.append((hero.seat, mob.kind))
        if band.is_boss and not any(it.is_boss for it in self.fight.standing):
            for followers in self.fight.standing:
                self.send_away(followers.kind, "boss")

    def knock_off_each(self, hero: Hero, mobs: Iterable[Mob]) -> None:
        for mob in list(mobs):
            if mob.id in self.fight.mobs:
                self.knock_off(hero, mob.id)

    def send_away(self, kind: str, why: Literal["morale", "parley", "boss"]) -> None:
        ids = tuple([mob.id for mob in self.fight.of_kind(kind)])
        self.quest.emit(events.MobsLeft(kind, ids, why))

    def check_morale(self) -> Step:
        for kind, count in list(self.starting.items()):
            block = breed(kind)
            if 2 * self.fallen[kind] < count:
                continue
            del self.starting[kind]
            dice = tuple([sides for mob in self.fight.of_kind(kind) for sides in mob.sets[0]])
            if not dice or count == 1 or not block.morale or Ability.SPLIT in block.abilities:
                continue
            left = len(self.fight.of_kind(kind))
            name, need = block.name_for(left), at_least(phrase("need.morale"), block.morale + 1)
            rolling = host_rolls("morale", dice, block.name, need, group=name)
            if len(dice) > block.morale or need.is_met_by((yield from rolling)):
                self.quest.remark("morale.stay", mob=name, n=left)
            else:
                self.send_away(kind, "morale")
                self.quest.emit(events.GrudgeSet(kind, True))
