"""A challenge: the crew who help stand in the picture, beside the sum."""

from pygame import Rect

from game.sleeping_gods.fate_events import challenge_in
from game.sleeping_gods.looks import stage_of
from game.sleeping_gods.storybook import storybook
from scenes import theme
from scenes.sleeping_gods.part import CREW_PIECE, Spread, take_paper
from scenes.sleeping_gods.picture import compose_picture
from scenes.sleeping_gods.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, reachable, take_bottom, take_top
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target


class ChallengeSpread(Spread):
    @property
    def is_open(self) -> bool:
        challenge = self.view.challenge
        return challenge is not None and challenge.kind in ("story", "hazard")

    def compose(self, frame: Frame, area: Rect) -> None:
        paper = take_paper(frame, area, 0.38)
        self.table.during_drag.compose(
            frame, "stage", lambda: self._compose_stage(frame, area.copy())
        )
        if self.table.hand.is_dragging and self.choice_of("crew"):
            target = Target(
                "stage", area.union(paper), self.presenter.fate.drop_crew, accepts=CREW_PIECE
            )
            frame.add(target)
            if self.table.hand.is_over(target):
                frame.ring(inset(area, frame.m.px(4)), 12)
        self.presenter.fate.compose(frame, paper)

    def _compose_stage(self, frame: Frame, area: Rect) -> None:
        m, view, challenge = frame.m, self.view, challenge_in(self.view)
        frame.panel(area, theme.PAPER, theme.INK, 16, has_shadow=True)
        room = inset(area, m.px(12))
        frame.name(
            challenge.label, take_top(room, m.roomy(42), m.px(6)), theme.TITLE.sized(32), "center"
        )
        stage, hazard = stage_of(view), view.here.hazard if challenge.kind == "hazard" else None
        if hazard:
            text = words("fate.hazard", text=hazard.text, n=hazard.damage)
            frame.text(
                text,
                take_bottom(room, 2 * m.line(20), m.px(4)),
                theme.STORY.sized(20),
                "center",
                may_clip=True,
            )
        crew = [view.crew[it] for it in challenge.crew]
        spots = compose_picture(
            frame, room, self, stage.scene, crew, hazard.art if hazard else stage.figure
        )
        if event := storybook().events.get(view.event):
            card = Rect(0, 0, room.width * 0.4, room.width * 0.3).move_to(
                topright=inset(room, m.px(14)).topright
            )
            frame.sticker(event.art, card)
        for sailor, spot in zip(crew, spots, strict=True):
            if target := self.shortcut_to(
                self.offer(f"drop:{sailor.id}"), f"helper:{sailor.id}", reachable(spot)
            ):
                target.tip = words("fate.drop", name=sailor.name)
                frame.add(target)
        if not crew and self.choice_of("crew"):
            slot = centered(take_bottom(room.copy(), room.height * 0.3), room.width * 0.5, 1).move(
                -room.width * 0.2, 0
            )
            tag(
                frame,
                words("fate.drop-here"),
                slot.center,
                "props/icon-hand",
                fill=theme.YELLOW,
                within=room,
            )
