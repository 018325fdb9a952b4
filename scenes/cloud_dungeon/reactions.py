"""How the table shows what happens to a hero, on any page."""

from functools import partial

from pygame import Rect

from game.cloud_dungeon import hero_events as events
from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import CloudState
from game.cloud_dungeon.table_events import Met, TableChanged
from game.engine.events import Ended, Event, PageTurned
from game.engine.words import signed
from scenes.cloud_dungeon.hero_card import ARMOR, Parts, parts_of, tabs_of
from scenes.table import effects
from scenes.table.table import Table
from scenes.table.tabs import tab_places

PAGE_SECONDS = 0.4
CIRCLING_SECONDS = 0.6


class Reactions:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._motions = table.motions

    def to(self, event: Event) -> float:
        """Start the animation for an event that is about to be applied. Give its length."""
        motions = self._motions
        match event:
            case events.Wounded():
                return self._wound(event)
            case events.GoldChanged(seat=seat, by=by):
                purse = partial(self._gold, seat)
                start, end = (self._stranger, purse) if by > 0 else (purse, self._stranger)
                effects.pop_up(motions, signed(by), purse, "props/coin", is_good=by > 0)
                return effects.send_coins(motions, abs(by), start, end) * 0.6
            case events.StatChanged(seat=seat, stat=stat, by=by):
                box = partial(self._stat, seat, stat)
                effects.pop_up(motions, signed(by), box, f"props/{stat}", is_good=by > 0)
                motions.sound("sparkle" if by > 0 else "drop")
                return 0.3
            case events.ArmorGained(seat=seat, by=by):
                effects.pop_up(
                    motions, signed(by), partial(self._tabs, seat), ARMOR.icon, is_good=True
                )
                return 0.25
            case events.ItemGained(seat=seat, item=item):
                source = self._table.spots.pop("source", None) or self._stranger()
                effects.send_art(
                    motions,
                    content().items[item].art,
                    lambda: source,
                    partial(self._body, seat),
                    0.3,
                )
                motions.sound("pick")
                return 0.3
            case events.ItemLost(seat=seat, item=item):
                effects.send_art(
                    motions, content().items[item].art, partial(self._body, seat), self._stranger
                )
                return 0.2
            case events.Marked(mark=mark):
                motions.start(("circle", mark), CIRCLING_SECONDS)
                motions.sound("deal")
                return CIRCLING_SECONDS
            case Met(art=art) if art:
                motions.start("guest", 0.35)
            case PageTurned() | TableChanged() | Ended():
                self._turn_page(event)
        return 0

    def _turn_page(self, event: Event) -> None:
        motions = self._motions
        motions.forget()
        for name in [name for name in self._table.spots if not _is_card(name)]:
            del self._table.spots[name]
        motions.start("page", PAGE_SECONDS)
        if not isinstance(event, Ended):
            motions.sound("page")
        elif event.result == "won":
            motions.sound("fanfare")
            effects.throw_confetti(motions)
        else:
            motions.sound("ghost")

    def _wound(self, wound: events.Wounded) -> float:
        view: CloudState = self._table.view
        seat, motions = wound.seat, self._motions
        runs = tabs_of(view.heroes[seat])
        after = wound.health, wound.pet_tabs, wound.armor
        torn = [
            (run, index)
            for run in reversed(range(len(runs)))
            for index in reversed(range(after[run], runs[run].left))
        ]

        def place(run: int, index: int) -> Rect | None:
            row = self._tabs(seat)
            return row and tab_places(row, runs)[run][index]

        for order, (run, index) in enumerate(torn):
            effects.tear_tab(
                motions, runs[run].kind, partial(place, run, index), order * effects.TEAR_GAP
            )
        motions.start(("hurt", seat), 0.4)
        motions.sound("ghost" if not wound.health else "hit")
        return effects.TEAR_SECONDS + len(torn) * effects.TEAR_GAP

    # Places on the table, as they were last drawn

    def _parts(self, seat: int) -> Parts | None:
        card = self._table.spots.get(("card", seat))
        return parts_of(self._table.app.metrics, card) if card else None

    def _gold(self, seat: int) -> Rect | None:
        parts = self._parts(seat)
        return parts.gold if parts else None

    def _stat(self, seat: int, stat: Stat) -> Rect | None:
        parts = self._parts(seat)
        return parts.stats[list(Stat).index(stat)] if parts else None

    def _tabs(self, seat: int) -> Rect | None:
        parts = self._parts(seat)
        return parts.tabs if parts else None

    def _body(self, seat: int) -> Rect | None:
        parts = self._parts(seat)
        return self._table.spots.get(("hero", seat)) or (parts.portrait if parts else None)

    def _stranger(self) -> Rect | None:
        """Where things come from and go to: whoever is met on this page."""
        return self._table.spots.get("guest") or self._table.spots.get("stage")


def _is_card(spot: object) -> bool:
    return isinstance(spot, tuple) and spot[0] == "card"
