"""Gains fly to where they go, and losses away from there."""

from functools import partial

from pygame import Rect, Vector2

from game.dot_dungeon import hero_events as events
from game.dot_dungeon.cast import cast, item
from game.dot_dungeon.events import Counted, Dawned, KeywordSet, SyncChanged
from game.dot_dungeon.state import RESPAWNS
from game.dot_dungeon.traits import icon_of, name_of
from game.engine.events import Chose, Event
from game.engine.words import signed
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.party.badges import KEY, boon_badge, keepsake_badge
from scenes.dot_dungeon.party.hero_card import RESPAWN, Parts, parts_of
from scenes.dot_dungeon.party.stores import COMPANIONS, COUNTER_ART
from scenes.dot_dungeon.wording import words
from scenes.table import effects
from scenes.table.effects import COIN_GAP, COIN_SECONDS, MOST_COINS, Spot
from scenes.table.motions import arc
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.pictures import picture

FLIGHT_SECONDS = 0.45
_PICKED = ("sign", "skill", "role", "aspect", "weapon")
SOURCE = "source"  # a spot that any part may set, for the next thing gained to fly from


class Gains(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._maker: int | None = None  # whose figure has just been handed a pick

    def react(self, event: Event) -> float:
        motions = self.table.motions
        match event:
            case Chose(option=option, request=request):
                self._maker = request.seat if option.verb in _PICKED else None
            case SyncChanged(by=by, seat=seat):
                track = self._spot("sync-track")
                effects.pop_up(motions, signed(by), track, "dot/sync", is_good=by > 0)
                if by < 0 and seat is not None:
                    motions.start(("card-hurt", seat), 0.4)
            case Counted(counter=name) if name in COUNTER_ART:
                return self._count(name, event.by)
            case KeywordSet(keyword=keyword, is_on=True) if keyword in (KEY, *COMPANIONS):
                return self._send(keepsake_badge(keyword).art, self._spot(("keepsake", keyword)))
            case Dawned(day=day):
                text = words("party.stores.dawn", day=day)
                effects.pop_up(motions, text, self._spot("sync-track"), "dot/day", is_good=True)
            case events.RespawnsCleared():
                for hero in self.view.heroes:
                    if back := RESPAWNS - hero.respawns:
                        tabs = partial(self._tab, hero.seat, 1)
                        effects.pop_up(motions, signed(back), tabs, RESPAWN.icon, is_good=True)
                motions.sound("success")
                return 0.4
            case events.HeroEvent():
                return self._to_hero(event)
        return 0

    def _to_hero(self, event: events.HeroEvent) -> float:
        motions, seat = self.table.motions, event.seat
        pack, portrait = (partial(self._part, seat, name) for name in ("pack", "portrait"))
        match event:
            case events.ItemGained(item=held):
                effects.pop_up(motions, item(held).name, pack, item(held).art, is_good=True)
                return self._send(item(held).art, pack, "pick", event.giver)
            case events.ItemLost(why="used") if self.view.fight:
                pass  # the battlefield shows it at work
            case events.ItemLost(item=held, why=why) if why != "given":
                goal = self._spot(("figure", seat), "middle") if why == "used" else self._middle
                effects.send_art(motions, item(held).art, pack, goal)
                motions.sound("sparkle" if why == "used" else "drop")
                return 0.3
            case events.SkillLearned(skill=skill, level=level):
                name = self.table.spell(name_of("skill", skill))
                text = words("party.card.skill", name=name, n=level)
                return self._award(seat, icon_of("skill", skill), text)
            case events.RoleChosen(role=role) | events.RoleFound(role=role):
                return self._award(seat, icon_of("role", role))
            case events.AspectChosen(aspect=aspect):
                return self._award(seat, icon_of("aspect", aspect))
            case events.SignChosen(sign=sign):
                return self._send(cast().signs[sign].art, portrait)
            case events.BoonSet(sides=sides) if sides:
                return self._award(seat, boon_badge(sides).art, boon_badge(sides).name)
            case events.StatusGained(status=status) if not self.view.fight:
                name, art = self.table.spell(name_of("status", status)), icon_of("status", status)
                effects.pop_up(motions, name, portrait, art, is_good=False)
                motions.sound("failure")
                return 0.4
            case events.Respawned(left=left):
                effects.tear_tab(motions, RESPAWN, partial(self._tab, seat, left))
                return effects.TEAR_SECONDS
        return 0

    def _award(self, seat: int, art: str, text: str = "") -> float:
        name = partial(self._part, seat, "name")
        if text:
            effects.pop_up(self.table.motions, text, name, art, is_good=True)
        return self._send(art, name)

    def _send(
        self, art: str, goal: Spot, sound: str = "sparkle", giver: int | None = None
    ) -> float:
        motions, source = self.table.motions, self.table.spots.pop(SOURCE, None)
        start = self._spot(("figure", self._maker), "middle")
        start = start if giver is None else partial(self._part, giver, "pack")
        effects.send_art(motions, art, lambda: source or start(), goal, FLIGHT_SECONDS)
        motions.sound(sound)
        return FLIGHT_SECONDS

    def _count(self, name: str, by: int) -> float:
        motions, art, store = self.table.motions, COUNTER_ART[name], self._spot(("counter", name))
        start, end = (self._middle, store) if by > 0 else (store, self._middle)

        def draw(frame: Frame, progress: float) -> None:
            if (source := start()) and (goal := end()):
                at = arc(Vector2(source.center), Vector2(goal.center), progress, frame.m.px(110))
                frame.center(picture(art, (frame.m.px(52),) * 2), at)

        count = min(abs(by), MOST_COINS)
        for index in range(count):
            motions.fly(COIN_SECONDS, draw, index * COIN_GAP)
        effects.pop_up(motions, signed(by), store, art, is_good=by > 0)
        sound = {"bytes": "coin", "seals": "fanfare"}.get(name, "pick" if by > 0 else "drop")
        motions.sound(sound)
        return 0.7 * (COIN_SECONDS + (count - 1) * COIN_GAP)

    # Places on the table, as they were last drawn

    def _spot(self, *names: object) -> Spot:
        return lambda: next(filter(None, map(self.table.spots.get, names)), None)

    def _middle(self) -> Rect | None:
        return self.table.spots.get("middle")

    def _parts(self, seat: int) -> Parts | None:
        card = self.table.spots.get(("card", seat))
        return parts_of(self.table.app.metrics, card) if card else None

    def _part(self, seat: int, name: str) -> Rect | None:
        place: Rect | None = getattr(self._parts(seat), name, None)
        return place

    def _tab(self, seat: int, index: int) -> Rect | None:
        parts = self._parts(seat)
        return parts.respawns[index] if parts else None
