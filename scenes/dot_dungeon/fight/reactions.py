"""How the stage acts out each event of a fight, and how long that holds play up."""

from pygame import Rect, Vector2

from game.dot_dungeon import fight_events as events
from game.dot_dungeon.cast import item
from game.dot_dungeon.events import Contested, SyncChanged
from game.dot_dungeon.hero_events import (
    AllySet,
    ItemLost,
    SpellCast,
    StatusGained,
    TokenSet,
)
from game.dot_dungeon.state import Fight
from game.dot_dungeon.traits import icon_of, name_of
from game.engine.events import Chose, Event
from scenes import theme
from scenes.dot_dungeon.fight import flying
from scenes.dot_dungeon.fight.staging import Actor, Staging
from scenes.dot_dungeon.wording import words
from scenes.table.effects import pop_up
from scenes.table.figures import figure
from scenes.table.table import Table

BEAT, LONG_BEAT = 0.2, 0.4
DROP_SECONDS, DROP_GAP = 0.3, 0.025
_SHRUG_ART = {
    "defense": "dot/act-defend",
    "tank": icon_of("role", "tank"),
    "helmet": "dot/item-helmet",
    "foil": "dot/respawn",
}


class Reactions:
    def __init__(self, table: Table, fight: Fight, staging: Staging, stage: Rect) -> None:
        self._table, self._motions = table, table.motions
        self._fight, self._staging, self._stage = fight, staging, stage

    def to(self, event: Event) -> float:
        return self._of_mobs(event) or self._of_blows(event) or self._of_heroes(event)

    def _of_mobs(self, event: Event) -> float:
        staging = self._staging
        match event:
            case events.MobsJoined():
                return self._join(event)
            case events.SetKnockedOff():
                return self._knock_off(event)
            case events.MobsLeft():
                for stand in filter(None, map(staging.stands.get, event.ids)):
                    flying.run_off(self._motions, stand, self._stage)
                self._motions.sound("whoosh")
                is_won = set(event.ids) >= set(self._fight.mobs)
                return staging.cheer(flying.RUN_SECONDS) if is_won else flying.RUN_SECONDS
            case events.BandChanged() if event.band.kind in self._fight.bands:
                for mob in self._fight.of_kind(event.band.kind):
                    staging.flinch(("mob", mob.id))
        return 0

    def _join(self, event: events.MobsJoined) -> float:
        coming = [it for it in self._table.playback.upcoming if isinstance(it, events.MobsJoined)]
        # Places are kept for the whole opening cast, so that nobody jumps aside for the next.
        others = [mob for it in coming if it.how == "start" == event.how for mob in it.mobs]
        self._staging.roster.enlist(self._fight, (*event.mobs, *others), event.parent)
        m = self._table.app.metrics
        parent = self._staging.stands.get(event.parent or 0)
        for index, mob in enumerate(event.mobs):
            if parent:
                at = Vector2(parent.foot.x / m.width, parent.foot.y / m.height)
                self._motions.place((("mob", mob.id), m), at)
            else:
                self._motions.start(("drop-in", mob.id), DROP_SECONDS, delay=index * DROP_GAP)
        self._motions.sound("drop", 0 if parent else DROP_SECONDS)
        return DROP_SECONDS + 2 * LONG_BEAT * (event.how != "start")  # time to see who is new

    def _knock_off(self, event: events.SetKnockedOff) -> float:
        mob, staging = event.mob, self._staging
        staging.duel = None
        if (stand := staging.stands.get(mob.id)) is None:
            return 0
        flying.tumble_away(self._motions, stand, self._stage)
        if mob.sets:
            staging.flinch(("mob", mob.id))
            self._motions.start(("step-up", mob.id), 0.25, delay=BEAT)
            return LONG_BEAT
        following = next(iter(self._table.playback.upcoming), None)
        if isinstance(following, events.MobsJoined) and following.parent == mob.id:
            return 0
        flying.pop(self._motions, stand, self._stage)
        if len(self._fight.mobs) == 1:  # the stage is about to be put away
            return staging.cheer(LONG_BEAT)
        return BEAT if isinstance(following, events.SetKnockedOff) else LONG_BEAT

    def _of_blows(self, event: Event) -> float:
        staging, duel = self._staging, self._staging.duel
        match event:
            case events.Attacked():
                staging.duel = event
                return BEAT * event.is_ally
            case Contested(margin=margin) if duel and margin:
                ours, theirs = ("ally" if duel.is_ally else "figure", duel.seat), ("mob", duel.mob)
                staging.duel = None
                return staging.lunge(ours, theirs) if margin > 0 else staging.lunge(theirs, ours)
            case events.TurnBegan() | Chose():
                staging.duel = None
            case events.Struck() if mobs := self._fight.of_kind(event.kind):
                staging.strikes += 1
                striker = mobs[staging.strikes % len(mobs)]
                return staging.lunge(("mob", striker.id), ("figure", event.seat))
            case events.Shrugged():
                text = words("fight.pop.stopped", n=event.amount)
                self._pop(text, event.seat, _SHRUG_ART[event.by], is_good=True, rise=0.3)
                return BEAT
            case SyncChanged(by=by, seat=int(seat)) if by:
                text = words("fight.pop.healed" if by > 0 else "fight.pop.hurt", n=abs(by))
                self._pop(text, seat, "dot/sync", is_good=by > 0)
                if by < 0:
                    staging.flinch(("figure", seat))
                return BEAT
        return 0

    def _of_heroes(self, event: Event) -> float:
        match event:
            case SpellCast():
                return self._flash(item(event.tome).art, ("figure", event.seat))
            case ItemLost(why="used"):  # it flies from the pack first
                return self._flash(item(event.item).art, ("figure", event.seat), LONG_BEAT)
            case TokenSet(token="aspect", is_on=True):
                aspect = self._table.view.heroes[event.seat].aspect
                return self._flash(icon_of("aspect", aspect), ("figure", event.seat))
            case TokenSet(token="out", is_on=True):
                return self._poof(event.seat)
            case TokenSet(token="aiming" | "defending", is_on=True):
                self._motions.sound("pick")
                return BEAT
            case StatusGained():
                name = self._table.spell(name_of("status", event.status))
                is_good = event.status == "invisible"
                self._pop(name, event.seat, icon_of("status", event.status), is_good=is_good)
                return LONG_BEAT
            case AllySet():
                self._staging.flinch(("ally", event.seat))
                return BEAT
        return 0

    def _flash(self, art: str, actor: Actor, delay: float = 0) -> float:
        flying.flash(self._motions, art, lambda: self._table.spots.get(actor), delay)
        return delay + LONG_BEAT

    def _poof(self, seat: int) -> float:
        look, spot = self._table.look(seat), self._table.spots.get(("figure", seat))
        if look and spot:
            image = figure(look, spot.height, theme.seat_color(seat)).image
            flying.burst(self._motions, image, spot, self._stage)
        return LONG_BEAT

    def _pop(self, text: str, seat: int, icon: str, *, is_good: bool, rise: float = 0) -> None:
        """`rise` is in heights of the hero."""

        def spot() -> Rect | None:
            place = self._table.spots.get(("figure", seat)) if self._table.view.fight else None
            return place and place.move(0, -max(40, place.height * rise) if rise else 0)

        pop_up(self._motions, text, spot, icon, is_good=is_good)
