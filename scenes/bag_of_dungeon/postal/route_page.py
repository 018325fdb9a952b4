"""The route: a map to draw on, over a strip of the steps so far."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect

from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.obeying import act_for
from game.bag_of_dungeon.offers import reason_for
from game.bag_of_dungeon.orders import Action, Condition, Deed
from game.bag_of_dungeon.possible_steps import possible_steps
from scenes.bag_of_dungeon.postal import lanes
from scenes.bag_of_dungeon.postal.cards import Card, compose_card
from scenes.bag_of_dungeon.postal.condition_sheet import ConditionSheet
from scenes.bag_of_dungeon.postal.lanes import BRANCHES, Lane
from scenes.bag_of_dungeon.postal.page import Page
from scenes.bag_of_dungeon.postal.route_map import LANE_COLORS, LANE_CORNERS, RouteMap
from scenes.bag_of_dungeon.postal.steps import is_for_this_tile, picture_of
from scenes.bag_of_dungeon.wording import words
from scenes.theme import ASIDE, DISABLED, INK, INSET, LABEL, METAL, PALE_YELLOW, PAPER, WHITE, mix
from scenes.widgets.buttons import button, tick, verdict_badge
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, rows, take_bottom, take_left, take_right
from scenes.widgets.targets import Target

if TYPE_CHECKING:
    from scenes.bag_of_dungeon.postal.form import OrderForm

MOST_SUGGESTIONS = 3
FORK_TIP_TURN = 3


class RoutePage(Page):
    name, icon, help_topic = "route", "props/footsteps", "route"

    def __init__(self, form: OrderForm) -> None:
        super().__init__(form)
        self.map = RouteMap(form)

    @property
    def instruction(self) -> str:
        return words("postal.route.done") if self.draft.plan.actions else super().instruction

    def tips(self) -> list[str]:
        if self.draft.plan.actions:
            return ["seal"]
        return ["route", "fork"] if self.form.request.turn >= FORK_TIP_TURN else ["route"]

    def update(self) -> bool:
        return self.map.update()

    def on_wheel(self, notches: int) -> None:
        self.map.mat.zoom(notches, self.form.pointer.position)

    # Steps

    def _add(self, step: Action) -> None:
        plan, lane = self.draft.plan, self.map.lane
        self.draft.write(lanes.with_steps(plan, lane, (*lanes.steps_in(plan, lane), step)))

    def _card_for(self, step: Action, reason: str = "") -> Card:
        rehearsal, spell = self.map.rehearsals[self.map.lane], self.form.table.spell
        act = act_for(rehearsal.view, rehearsal.hero, step)
        picture = self.portrait(rehearsal.view.hero(act.hero)) if act.hero else picture_of(step)
        label = spell(act.label(act.name_in(rehearsal.view)))
        why = spell(reason_for(reason)) if reason else ""
        return Card(f"step:{act.id}", label, picture, partial(self._add, step), why)

    def _offer_steps(self) -> None:
        rehearsal = self.map.rehearsals[self.map.lane]
        cards = [self._card_for(*it) for it in possible_steps(rehearsal)]
        if held := list(dict.fromkeys(rehearsal.hero.belongings)):
            drops = [self._card_for(Deed(drop=it)) for it in held]
            gifts = [
                Card(f"gift:{it}", item(it).name, item(it).art, partial(self._offer_gift, it))
                for it in held
            ]
            for verb, art, more in (
                ("give", "bag/icon-give", gifts),
                ("drop", "bag/icon-drop", drops),
            ):
                if verb == "drop" or self.draft.others:
                    label = words(f"postal.route.{verb}")
                    cards.append(Card(f"step:{verb}", label, art, partial(self.offer, label, more)))
        if cards:
            self.offer(words("postal.route.what-next"), cards)
        else:
            self.form.refuse(words("postal.route.nothing-here"))

    def _offer_gift(self, item_id: str) -> None:
        cards = [self._card_for(Deed(give=item_id, to=it.id)) for it in self.draft.others]
        self.offer(words("postal.route.to-whom"), cards)

    # The fork

    def _ask_if(self) -> None:
        fork, at = lanes.fork_of(self.draft.plan), self.map.rehearsals["start"].hero.cell
        condition = True if fork is None or fork.if_ is None else fork.if_
        self.form.app.push(ConditionSheet(self.form, "fork", condition, self._set_if, at))

    def _set_if(self, condition: Condition) -> None:
        plan = self.draft.plan
        if (fork := lanes.fork_of(plan)) is None:
            self.map.choose("then")
        fork = replace(fork or Deed(then=()), if_=condition)
        self.draft.change(actions=(*lanes.steps_in(plan, "start"), fork))

    def _drop_if(self) -> None:
        self.draft.change(actions=lanes.steps_in(self.draft.plan, "start"))

    # Drawing

    def compose(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        strip = take_bottom(area, 2 * m.target + 3 * m.px(10), m.px(12))
        self.map.mat.covered = 0, m.target
        self.map.compose(frame, area)
        self._compose_ap(frame)
        self.map.mat.draw_compass(frame)
        if not self.form.hand.is_dragging:
            self._compose_suggestions(frame)
        self.form.during_drag.compose(frame, "strip", lambda: self._compose_strip(frame, strip))

    def _compose_ap(self, frame: Frame) -> None:
        m, left, full = frame.m, self.map.ap_left, self.draft.hero.ap
        text, side = words("postal.route.ap", n=left), m.roomy(34)
        width = frame.width_of(text, LABEL) + full * (side + m.px(3)) + m.px(36)
        pill = Rect(inset(self.map.mat.viewport, m.px(10)).topleft, (width, side + m.px(14)))
        frame.panel(pill, PALE_YELLOW, INK, 99, has_shadow=True)
        room = inset(pill, m.px(10), m.px(7))
        for point in range(full):
            disc = take_left(room, side, m.px(3))
            frame.panel(disc, *((WHITE, INK) if point < left else (DISABLED, METAL)), 99, 2)
            if point < left:
                frame.art("bag/icon-ap", centered(disc, side * 0.7))
        frame.line(text, room, LABEL, "center")
        frame.explain(pill, words("postal.route.about-ap"))

    def _compose_suggestions(self, frame: Frame) -> None:
        m, lane = frame.m, self.map.lane
        plan = self.draft.plan
        dropped = [Deed(take=it.drop) for it in plan.inventory if it.drop]
        written = [*lanes.steps_in(plan, lane), *dropped]
        steps = [
            (step, reason)
            for step, reason in possible_steps(self.map.rehearsals[lane])
            if is_for_this_tile(step) and reason in ("", "pack-full") and step not in written
        ]
        row = take_bottom(inset(self.map.mat.viewport, m.px(10)), m.target * 1.15)
        row.width -= m.target + m.px(10)
        width = min(m.roomy(260), row.width // MOST_SUGGESTIONS - m.px(8))
        for step in steps[:MOST_SUGGESTIONS]:
            compose_card(frame, take_left(row, width, m.px(8)), self._card_for(*step))

    def _compose_strip(self, frame: Frame, strip: Rect) -> None:
        m, plan = frame.m, self.draft.plan
        gap, fork = m.px(10), lanes.fork_of(plan)
        frame.panel(strip, PAPER, INK, has_shadow=True)
        room = inset(strip, gap)
        upper, lower = rows(take_right(room, m.roomy(220), gap), 2, gap)
        if fork:
            self._compose_fork(frame, room)
        elif plan.actions:
            frame.panel(room, INSET, radius=10)
            line = centered(room, room.width - 2 * gap, m.target * 1.4)
            self._compose_steps(frame, line, "start")
        else:
            frame.panel(room, INSET, radius=10)
            frame.text(words("postal.route.empty"), inset(room, gap), ASIDE.sized(20), "center")
        add = Card("add-step", words("postal.route.add"), "props/icon-plus", self._offer_steps)
        compose_card(frame, upper, add)
        if fork:
            card = Card("drop-if", words("postal.route.drop-if"), "props/icon-cross", self._drop_if)
        else:
            card = Card("add-if", words("postal.route.add-if"), "bag/icon-fork", self._ask_if)
        compose_card(frame, lower, card)

    def _compose_fork(self, frame: Frame, room: Rect) -> None:
        m, gap = frame.m, frame.m.px(10)
        if count := len(lanes.steps_in(self.draft.plan, "start")):
            before = take_left(room, min(count, 2) * (m.target + gap))
            self._compose_steps(frame, centered(before, before.width, m.target), "start")
        card = Card("edit-if", words("postal.route.if"), "bag/icon-fork", self._ask_if)
        compose_card(frame, take_left(room, m.target * 1.5, gap), card)
        for lane, row in zip(BRANCHES, rows(room, 2, gap), strict=True):
            is_active, color = lane == self.map.lane, LANE_COLORS[lane]
            frame.panel(row, mix(color, WHITE, 0.6) if is_active else INSET)
            choose = partial(self.map.choose, lane)
            frame.add(Target(f"row:{lane}", row.copy(), choose, is_focusable=False))
            tab = Target(f"lane:{lane}", take_left(row, m.roomy(140), gap), choose)
            button(frame, tab, words(f"postal.route.{lane}"), fill=color, style=LABEL)
            mark = centered(tab.area, m.roomy(24)).move_to(center=inset(tab.area, m.px(4)).topright)
            frame.panel(mark, color, INK, LANE_CORNERS[lane])
            if is_active:
                tick(frame, (tab.area.left + m.px(6), tab.area.top + m.px(6)), 26)
            if lanes.steps_in(self.draft.plan, lane):
                self._compose_steps(frame, row, lane)
            else:
                hint = words("postal.route.draw-it" if is_active else "postal.route.stay")
                frame.text(hint, row, ASIDE)

    def _compose_steps(self, frame: Frame, row: Rect, lane: Lane) -> None:
        """Show the last steps that fit. Each comes off again with a tap."""
        plan, side, gap = self.draft.plan, row.height, frame.m.px(10)
        steps, fitting = lanes.steps_in(plan, lane), max(2, (row.width + gap) // (side + gap))
        first = 0 if len(steps) <= fitting else len(steps) - fitting + 1
        if first:
            more = words("postal.route.more", n=first)
            frame.line(more, take_left(row, side, gap), LABEL, "center")
        wider = frame.m.roomy(100)
        has_room_for_words = (
            len(steps) * (side + gap) + sum(map(lanes.is_move, steps)) * wider <= row.width
        )
        for index, step in list(enumerate(steps))[first:]:
            remove = partial(self.draft.write, lanes.without_step(plan, lane, index))
            tip = words("postal.route.remove", step=self.form.say_action(step))
            way = step.move if isinstance(step, Deed) and has_room_for_words else None
            label = words("board.walk.steps", n=len(way)) if way else ""
            card = Card(f"remove:{lane}:{index}", label, picture_of(step), remove, tip=tip)
            compose_card(frame, chip := take_left(row, side + wider * bool(way), gap), card)
            verdict_badge(frame, (chip.right - gap // 2, chip.top + gap // 2), False, 22)
