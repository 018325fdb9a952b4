"""Lay the heroes' cards along the table. Each opens the studio, and the hero's sheet."""

from functools import partial

from pygame import Rect

from game.dot_dungeon.at_a_glance import remedy_of, stat_rolled
from game.dot_dungeon.cast import item
from game.dot_dungeon.state import Hero
from game.dot_dungeon.traits import Stat
from game.engine.drawings import hero_subject
from game.engine.events import Event, Rolled
from game.engine.requests import Roll
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.party import badges
from scenes.dot_dungeon.party.hero_card import (
    WIDEST,
    HeroFace,
    Parts,
    draw_hero_card,
    parts_of,
)
from scenes.dot_dungeon.party.sheet import HeroSheet
from scenes.dot_dungeon.wording import words
from scenes.table.playback import RolledTogether
from scenes.table.seat_cards import draw_empty_seat, draw_pencil
from scenes.table.table import Table
from scenes.theme import Metrics
from scenes.widgets.buttons import verdict_badge
from scenes.widgets.frame import Frame
from scenes.widgets.layout import grid, reachable
from scenes.widgets.targets import Target


class Cards(Part):
    def __init__(self, table: Table, sheet: HeroSheet) -> None:
        super().__init__(table)
        self._sheet = sheet
        self._thrown: list[Roll] = []

    def react(self, event: Event) -> float:
        if isinstance(event, RolledTogether):
            self._thrown = [rolled.request for rolled in event.rolls]
        elif isinstance(event, Rolled) and event.request not in self._thrown:
            self._thrown = [event.request]
        return 0

    def places(self, m: Metrics, area: Rect) -> list[Rect]:
        seats = self.table.match.settings.players
        return grid(area, seats, seats, m.px(14), (m.roomy(WIDEST), area.height))

    def compose(self, frame: Frame, area: Rect, claims: dict[int, Target]) -> None:
        """A card that something `claims` is that target, but for its pack."""
        m, table = frame.m, self.table
        for seat, place in enumerate(self.places(m, area)):
            parts, table.spots["card", seat] = parts_of(m, place), place
            if seat == table.acting_seat:
                frame.ring(parts.card.inflate(-2, -2))
            if seat >= len(self.view.heroes):
                frame.still(draw_empty_seat, parts.card, table.spell(self.view.name_of(seat)))
                continue
            hero = self.view.heroes[seat]
            face = self._face(hero)
            shown = place.move(table.motions.shake(("card-hurt", seat), m.px(9)), 0)
            frame.still(draw_hero_card, shown, face)
            if (verdict := table.playback.roll_call.get(seat)) is not None:
                verdict_badge(frame, parts.portrait.move(-6, -6).bottomright, verdict, 32)
            if seat in claims:
                frame.add(claims[seat])
            else:
                self._add_doors(frame, place, parts, face)
            self._add_pack(frame, parts, hero)

    def _face(self, hero: Hero) -> HeroFace:
        table, look, remedy = self.table, self.table.look(hero.seat), remedy_of(self.view, hero)
        assert look
        rolls = [table.request] if isinstance(table.request, Roll) else []
        rolls += self._thrown if table.tray.is_busy else []
        return HeroFace(
            hero.seat,
            hero.name,
            look,
            tuple([hero.dice.get(stat, 0) for stat in Stat]),
            next(filter(None, (stat_rolled(hero, roll) for roll in rolls)), None),
            tuple(badges.powers(table, hero)),
            tuple(badges.conditions(table, hero)),
            hero.respawns,
            len(hero.items),
            remedy and item(remedy).art,
            hero.seat in table.match.settings.bots,
            "out" in hero.tokens,
        )

    def _add_doors(self, frame: Frame, place: Rect, parts: Parts, hero: HeroFace) -> None:
        body = Target(f"sheet:{hero.seat}", place, partial(self._sheet.toggle, hero.seat))
        body.is_focusable = False  # the pack leads to the same sheet
        draw = partial(self.table.artwork.open_studio, hero_subject(hero.seat))
        door = Target(f"card:{hero.seat}", reachable(parts.portrait), draw, is_final=True)
        frame.targets += [body, door]
        if frame.focus == door.id:
            frame.ring(parts.portrait, 10)
        if door.id in (frame.hover, frame.focus):
            door.tip = words("party.card.draw", name=hero.name)
            draw_pencil(frame, parts.portrait)

    def _add_pack(self, frame: Frame, parts: Parts, hero: Hero) -> None:
        area, request = reachable(parts.pack), self.choice_of("page", "camp")
        is_shut = self._sheet.hero is not hero
        option = request.offer(f"pack:{hero.seat}") if request and is_shut else None
        target = self.table.option_target(option, area) if option else None
        target = target or Target(f"pack:{hero.seat}", area, partial(self._sheet.toggle, hero.seat))
        target.number, target.is_final = 0, True
        frame.add(target)
        if target.id in (frame.hover, frame.focus):
            frame.ring(parts.pack.inflate(-4, -4), 8)
            target.tip = words("party.card.open", name=hero.name)
            if remedy := remedy_of(self.view, hero):
                target.tip = words("party.card.heals", name=hero.name, item=item(remedy).name)
