"""The crew's boards along the bottom. They are picked by a click, or dragged to where they go."""

from functools import partial

from pygame import Rect, Vector2

from game.engine.events import Event
from game.engine.requests import Option
from game.engine.words import phrase
from game.sleeping_gods.captions import listed
from game.sleeping_gods.crew_events import (
    CardEquipped,
    FatigueChanged,
    HealthChanged,
    LevelGained,
    StatusSet,
)
from game.sleeping_gods.numbers import skill_of
from game.sleeping_gods.state import MOST_FATIGUE, Sailor
from game.sleeping_gods.traits import Skill, icon_of, name_of
from scenes.sleeping_gods.part import CREW_PIECE, CREW_VERBS, Part
from scenes.sleeping_gods.side.board_numbers import skills_at_stake
from scenes.sleeping_gods.side.crew_board import board_height, draw_board, facts_of, layout_of
from scenes.sleeping_gods.side.power_tiles import compose_power
from scenes.sleeping_gods.wording import about_trait, words
from scenes.table.carrying import Piece
from scenes.table.effects import TEAR_GAP, pop_up, tear_tab
from scenes.table.figures import figure
from scenes.table.tabs import HEALTH, Tabs, tab_places
from scenes.widgets.buttons import raised, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import columns, take_bottom
from scenes.widgets.targets import Gesture, Target

CARD_PIECE = "card"
STANDEE_HEIGHT = 150
_DRAGGED = ("join", "fighter")


class Crew(Part):
    def react(self, event: Event) -> float:
        match event:
            case HealthChanged() if event.by < 0:
                self._tear(self.view.crew[event.crew], -event.by)
                self._pop(event.crew, f"−{-event.by}", "props/heart", is_good=False)
                return 0.45
            case HealthChanged():
                self._pop(event.crew, f"+{event.by}", "props/heart", is_good=True)
            case FatigueChanged():
                self._pop(event.crew, f"{event.by:+}", "gods/fatigue", is_good=event.by < 0)
            case StatusSet():
                name = self.table.spell(name_of(event.status))
                text = name if event.is_on else words("table.cured")
                self._pop(event.crew, text, icon_of(event.status), is_good=not event.is_on)
                return 0.4
            case LevelGained() | CardEquipped():
                self.table.motions.sound("sparkle")
                self._pop(event.crew, "+1", "gods/level", is_good=True)
            case _:
                return 0
        return 0.12

    def _pop(self, crew_id: str, text: str, icon: str, *, is_good: bool) -> None:
        spot = partial(self.table.spots.get, ("crew", crew_id))
        pop_up(self.table.motions, text, spot, icon, is_good=is_good)

    def _tear(self, sailor: Sailor, count: int) -> None:
        health = (Tabs(HEALTH, sailor.health, sailor.full_health),)

        def spot(index: int) -> Rect | None:
            row = self.table.spots.get(("tabs", sailor.id))
            return tab_places(row, health)[0][index] if row else None

        for n in range(count):
            tear_tab(self.table.motions, HEALTH, partial(spot, sailor.health - 1 - n), n * TEAR_GAP)

    def take_area(self, frame: Frame, area: Rect) -> Rect:
        return take_bottom(area, board_height(frame.m), frame.m.px(12))

    def compose(self, frame: Frame, area: Rect) -> None:
        crew, self.table.spots["boards"] = self.view.crew.values(), area
        is_picking = bool(self.shown and any(it.verb in CREW_VERBS for it in self.shown.offers))
        at_stake = skills_at_stake(self.view, self.shown)
        for sailor, place in zip(crew, columns(area, len(crew) or 1, frame.m.px(9)), strict=False):
            self._compose_board(frame, place, sailor, at_stake, is_picking)

    def compose_drop(self, frame: Frame) -> None:
        """Ring whoever a carried card would go to."""
        hand = self.table.hand
        for target in frame.targets if hand.is_dragging else ():
            if target.accepts == CARD_PIECE and hand.is_over(target):
                frame.ring(target.area, 12)

    def _compose_board(
        self, frame: Frame, area: Rect, sailor: Sailor, at_stake: list[Skill], is_picking: bool
    ) -> None:
        view, table, m = self.view, self.table, frame.m
        option = self.offer(*(f"{verb}:{sailor.id}" for verb in CREW_VERBS))
        target = self._target(layout_of(m, area).card, sailor, option)
        area = area.move(0, raised(frame, target).top - target.area.top)
        at = layout_of(m, area)
        team = table.spell(view.name_of(view.seat_of(sailor))) if view.players[1:] else ""
        facts = facts_of(view, sailor, self.look(sailor), team, at_stake)
        is_dim = is_picking and (option is None or bool(option.reason))
        frame.still(draw_board, area, facts, is_dim)
        if frame.focus == target.id:
            frame.ring(at.card.inflate(-m.px(6), -m.px(6)), 10)
        is_fighter = view.fight and view.fight.fighter == sailor.id
        if is_fighter or (view.challenge and sailor.id in view.challenge.crew):
            tick(frame, at.card.move(-m.px(12), m.px(6)).topright, 32)
        compose_power(frame, at.ability, self, sailor.id)
        table.spots["crew", sailor.id], table.spots["tabs", sailor.id] = at.face, at.tabs

    def _target(self, area: Rect, sailor: Sailor, option: Option | None) -> Target:
        table, tip = self.table, self._tip(sailor)
        if option and (target := self.target_of(option, area, tip)):
            number = list(self.view.crew).index(sailor.id) + 1
            target.number = number if number <= 9 else 0
            if option.verb in _DRAGGED and not option.reason:
                target.grab = partial(self._grab, sailor, area)
            return target
        held = table.hand.piece
        if held and held.kind == CARD_PIECE:
            equip = partial(table.answer_then, held.id, f"crew:{sailor.id}")
            return Target(f"crew:{sailor.id}", area, equip, accepts=CARD_PIECE, is_final=True)
        return Target(
            f"crew:{sailor.id}", area, partial(self.presenter.sheet.toggle, sailor.id), tip=tip
        )

    def _grab(self, sailor: Sailor, area: Rect, at: Vector2) -> Gesture | None:
        """The standee is cut out only when it is picked up."""
        height = self.table.app.metrics.px(STANDEE_HEIGHT)
        cutout = figure(self.look(sailor), height, self.color(sailor))
        stray = words("table.stray.fight" if self.view.fight else "table.stray.challenge")
        piece = Piece(sailor.id, CREW_PIECE, cutout, at + Vector2(0, height * 0.5), stray)
        grab = self.table.hand.target_for(piece, area).grab
        return grab(at) if grab else None

    def _tip(self, sailor: Sailor) -> str:
        spell = self.table.spell
        skills = [
            phrase("need-of", skill=name_of(it), n=n) for it in Skill if (n := skill_of(sailor, it))
        ]
        health = {"n": sailor.health, "full": sailor.full_health}
        lines = [words("table.crew", name=sailor.name, **health), spell(listed(skills))]
        if sailor.fatigue:
            lines.append(words("table.tired", n=sailor.fatigue, most=MOST_FATIGUE))
        lines += map(about_trait, sailor.statuses)
        return "\n".join(filter(None, lines))
