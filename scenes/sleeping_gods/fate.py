"""The sum of a challenge: the crew's skill, the fate card, and the chance before it is drawn."""

from collections.abc import Collection

import pygame
from pygame import Rect

from game.engine.events import Event
from game.engine.requests import Choose, Request
from game.engine.words import percent
from game.sleeping_gods.atlas import distances_from
from game.sleeping_gods.challenges import fees
from game.sleeping_gods.fate_events import (
    ChallengeBegan,
    ChallengeSettled,
    FateDrawn,
    TotalRaised,
    challenge_in,
)
from game.sleeping_gods.numbers import (
    chance_of,
    crew_skill,
    distance_for,
    fate_counts,
    fate_odds,
    total_for,
    total_of,
)
from game.sleeping_gods.state import Challenge
from game.sleeping_gods.traits import icon_of, name_of
from scenes import theme
from scenes.sleeping_gods.fate_faces import (
    FAIL,
    NUMBER,
    PASS,
    compose_verdict,
    draw_fate_card,
    draw_fates,
    draw_term,
)
from scenes.sleeping_gods.part import CREW_PIECE, NIGHT, PALE_DUSK, Part
from scenes.sleeping_gods.wording import words
from scenes.widgets.buttons import button, raised, verdict_badge
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, take_bottom, take_left, take_top

FLIP = "fate-flip"
FLIP_SECONDS, VERDICT_SECONDS = 0.4, 0.9


class Fate(Part):
    def react(self, event: Event) -> float:
        motions = self.table.motions
        if isinstance(event, FateDrawn):
            motions.start(FLIP, FLIP_SECONDS)
            motions.sound("flip")
            return FLIP_SECONDS + 0.3
        if isinstance(event, ChallengeSettled) and challenge_in(self.view).kind != "travel":
            motions.sound("success" if event.is_passed else "failure")
            return VERDICT_SECONDS
        is_attack = isinstance(event, ChallengeBegan) and event.kind == "attack"
        return 0.35 if is_attack or isinstance(event, TotalRaised) else 0

    def instruction(self, request: Request) -> str:
        is_ours = isinstance(request, Choose) and request.topic == "crew"
        return words("table.do.crew") if is_ours else ""

    @property
    def is_sure_to_arrive(self) -> bool:
        """Whether the lowest fate sails the ship to where it was dropped."""
        challenge = challenge_in(self.view)
        return 0 < self._regions_away(challenge) <= distance_for(self._base(challenge) + 1)

    def on_key(self, event: pygame.Event) -> bool:
        if event.key != pygame.K_SPACE or not self.choice_of("crew", "helmsman"):
            return False
        if self._is_unhelped:
            self.table.focus.show("crew/draw")
            self.table.tell(words("fate.alone"))
        else:
            self._draw()
        return True

    @property
    def _is_unhelped(self) -> bool:
        """Space also turns pages, and one press too many must not throw a challenge away."""
        return self.topic == "crew" and not challenge_in(self.view).crew

    def drop_crew(self) -> None:
        if piece := self.table.hand.piece:
            self.table.answer(f"join:{piece.id}")

    def _draw(self) -> None:
        """If the ship was dropped on a region, it sails there as soon as fate allows."""
        heading = self.presenter.sea.heading if self.choice_of("helmsman") else ""
        self.table.answer_then("draw", heading and f"go:{heading}")

    def compose(self, frame: Frame, area: Rect, elsewhere: Collection[str] = ()) -> Rect:
        """Give the room that is left blank."""
        m, challenge, room = frame.m, challenge_in(self.view), area.copy()
        is_tight = room.height < m.roomy(400)
        frame.name(
            self._title(challenge),
            take_top(room, m.roomy(34), m.px(4)),
            theme.HEADING.colored(NIGHT),
            "center",
        )
        self._compose_sum(
            frame, take_top(room, m.roomy(96 if is_tight else 128), m.px(10)), challenge
        )
        if self.topic not in ("crew", "helmsman"):
            if challenge.is_passed is not None and challenge.target and not self.shown:
                compose_verdict(frame, take_top(room, m.roomy(70)), challenge)
            return self.presenter.desk.compose(frame, room, elsewhere)
        self._compose_draw(frame, take_bottom(room, m.target, m.px(8)))
        if challenge.card is None:
            cost = take_bottom(room, (1 if is_tight else 2) * m.line(17), m.px(4))
            frame.text(self._cost(challenge), cost, theme.NOTE.sized(17), "center", may_clip=True)
            self._compose_odds(frame, room, challenge)
        return Rect(room.topleft, (0, 0))

    def _cost(self, challenge: Challenge) -> str:
        """Say what drawing will cost, before it does."""
        view, spell = self.view, self.table.spell
        paid = [
            words("fate.fee", name=spell(view.name_of(seat)), n=fee)
            for seat, fee in fees(view, challenge.crew).items()
        ]
        return " ".join([words("fate.tiring"), *paid])

    def _regions_away(self, challenge: Challenge) -> int:
        heading, view = self.presenter.sea.heading, self.view
        is_aimed = heading and challenge.kind == "travel"
        return distances_from(view.mode, view.region)[heading] if is_aimed else 0

    def _goal(self, challenge: Challenge) -> int:
        away = self._regions_away(challenge)
        return total_for(away) if away else challenge.target

    def _title(self, challenge: Challenge) -> str:
        if challenge.kind == "travel":
            return words("fate.travel")
        if challenge.skill is None:
            return words("fate.defense", n=challenge.target)
        return words(
            "fate.need", skill=self.table.spell(name_of(challenge.skill)), n=challenge.target
        )

    def _base(self, challenge: Challenge) -> int:
        if challenge.card is None and challenge.skill:
            return crew_skill(self.view, challenge.crew, challenge.skill)
        return challenge.base + challenge.bonus

    def _compose_sum(self, frame: Frame, area: Rect, challenge: Challenge) -> None:
        m, flip = frame.m, self.table.motions.progress(FLIP)
        sign = min(m.px(30), area.width // 10)
        width = min(round(area.height * 0.72), (area.width - 2 * sign) // 3)
        row = centered(area, 3 * width + 2 * sign, min(area.height, width * 1.4))
        base, plus, card, equals, total = (
            take_left(row, it) for it in (width, sign, width, sign, width)
        )
        icon = icon_of(challenge.skill) if challenge.skill else "gods/accuracy"
        frame.still(draw_term, base, icon, str(self._base(challenge)), PALE_DUSK)
        skill = self.table.spell(name_of(challenge.skill)) if challenge.skill else ""
        frame.explain(base, words("fate.skill" if skill else "fate.accuracy", skill=skill))
        for text, place in (("+", plus), ("=", equals)):
            frame.name(text, place, theme.HEADING.sized(30), "center")
        if target := self.shortcut_to(self.offer("draw"), "fate-deck", card):
            target.act, target.tip = self._draw, words("fate.deck")
            card = raised(frame, target)
        is_up = challenge.card is not None and (flip is None or flip > 0.5)
        with frame.warped(squeeze=1 if flip is None else max(0.04, abs(1 - 2 * flip))):
            frame.still(draw_fate_card, card, challenge.card if is_up else None)
        frame.explain(card, "" if target else words("fate.card"))
        is_known = challenge.card is not None and flip is None
        is_enough = total_of(challenge) >= self._goal(challenge)
        fill = (PASS if is_enough else FAIL) if is_known else theme.INSET
        frame.still(draw_term, total, "", str(total_of(challenge)) if is_known else "?", fill)
        frame.explain(total, words("fate.total"))
        if challenge.is_passed is not None and challenge.target:
            verdict_badge(frame, total.move(-m.px(14), m.px(8)).topright, challenge.is_passed, 42)

    def _compose_draw(self, frame: Frame, row: Rect) -> None:
        m = frame.m
        back = self.offer("back")
        if back and (
            target := self.target_of(
                back, take_left(row, m.target, m.px(8)), self.table.spell(back.label)
            )
        ):
            button(frame, target, icon="props/icon-cross")
        if (draw := self.offer("draw")) and (target := self.target_of(draw, row)):
            target.act, target.is_default = self._draw, True
            has_key = not self._is_unhelped and row.width >= m.roomy(300)
            label, key = self.table.spell(draw.label), words("fate.space") if has_key else ""
            button(frame, target, label, "gods/fate", fill=theme.YELLOW, key=key)

    def _compose_odds(self, frame: Frame, area: Rect, challenge: Challenge) -> None:
        m, view, base = frame.m, self.view, self._base(challenge)
        is_travel = challenge.kind == "travel"
        away, target = self._regions_away(challenge), self._goal(challenge)
        fates = range(1, len(fate_counts(view)) + 1)
        marks = tuple(
            (fate, str(distance_for(base + fate)) if is_travel else "", base + fate >= target)
            for fate in fates
        )
        area = centered(area, area.width, min(area.height, m.roomy(250)))
        frame.still(draw_fates, take_top(area, min(area.height * 0.5, m.roomy(96)), m.px(4)), marks)
        if is_travel:
            frame.name(words("fate.regions"), take_top(area, m.line(16)), theme.CAPTION, "center")
        if target:
            chance = percent(chance_of(fate_odds(view), target - base))
            frame.name(
                words("fate.percent", n=chance),
                take_top(area, area.height * 0.62),
                NUMBER.colored(NIGHT),
                "center",
            )
            frame.text(
                words("fate.to-reach" if away else "fate.to-pass"),
                area,
                theme.LABEL,
                "center",
                "top",
                may_clip=True,
            )
        else:
            frame.text(words("fate.steer"), area, theme.NOTE, "center", may_clip=True)
        hand = self.table.hand
        option = (
            self.offer(f"join:{hand.piece.id}")
            if hand.piece and hand.piece.kind == CREW_PIECE
            else None
        )
        if option and option.chance is not None:
            hand.label = words("fate.with", n=percent(option.chance)), "gods/fate"
