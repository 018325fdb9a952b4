"""The bunny attack: each hero faces a bunny with a row of hearts."""

from pygame import Rect, Vector2

from game.cloud_dungeon.state import BUNNY_HEARTS
from game.cloud_dungeon.table_events import BunnyHit
from game.engine.events import Event
from game.engine.requests import Request
from scenes.cloud_dungeon.stage import Stage
from scenes.table import effects
from scenes.table.option_cards import compose_choice
from scenes.table.tabs import HEALTH, Tabs, draw_tabs, tab_places
from scenes.theme import PAPER, RED, YELLOW
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom, take_top
from scenes.wording import ui

_FULL = (Tabs(HEALTH, BUNNY_HEARTS, BUNNY_HEARTS),)


class Bunnies(Stage):
    _front = 0

    def react(self, event: Event) -> float:
        if not isinstance(event, BunnyHit):
            return 0
        spots, motions, seat = self.table.spots, self.motions, event.seat
        motions.start(("bunny", seat), 0.45)
        motions.start(("lunge", seat), 0.3)
        motions.sound("hit")
        effects.pop_up(
            motions,
            f"−{event.lost}",
            lambda: spots.get(("bunny", seat)),
            HEALTH.icon,
            is_good=False,
        )
        for order in range(event.lost):

            def place(index: int = event.hearts + event.lost - 1 - order) -> Rect | None:
                row = spots.get(("bunny-tabs", seat))
                return row and tab_places(row, _FULL)[0][index]

            effects.tear_tab(motions, HEALTH, place, order * effects.TEAR_GAP)
        return 0.45 + event.lost * effects.TEAR_GAP

    def compose(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        cards = self.take_cards_area(frame, area)
        with self.field(frame, area) as (picture, _):
            room = inset(picture, m.px(12))
            take_top(room, self.caption_height(frame))
            for seat, lane in self._lanes(frame, room).items():
                self._compose_duel(frame, lane, seat)
            self.compose_caption(frame, picture)
        compose_choice(frame, cards, self.table)

    def instruction(self, request: Request) -> str:
        prompt = super().instruction(request)
        return ui("cloud.try", n=self.view.round, of=self.view.rounds, prompt=prompt)

    def _lanes(self, frame: Frame, room: Rect) -> dict[int, Rect]:
        """Give the duel in play the front of the meadow, and line the others up behind it."""
        m, seats = frame.m, [hero.seat for hero in self.view.heroes]
        front = self._front = (
            self._front if self.table.playback.seat is None else self.table.playback.seat
        )
        if len(seats) <= 2:
            room = take_bottom(room, min(room.height, m.px(340)))
            return dict(
                zip(
                    seats,
                    grid(room, len(seats), len(seats), m.px(10), (m.px(520), room.height)),
                    strict=True,
                )
            )
        seats.remove(front)
        back = take_top(room, room.height * 0.36, m.px(6))
        lanes = grid(back, len(seats), len(seats), m.px(4), (m.px(240), back.height))
        return {
            **dict(zip(seats, lanes, strict=True)),
            front: centered(room, room.height * 1.7, room.height).clip(room),
        }

    def _compose_duel(self, frame: Frame, lane: Rect, seat: int) -> None:
        assert self.view.bunnies
        m, hearts = frame.m, self.view.bunnies.hearts[seat]
        row = take_bottom(lane, min(m.roomy(40), lane.width / 6.4))
        height = min(lane.height * 0.95, lane.width * 0.66)
        if seat == self.table.playback.seat:
            glow = Rect(
                lane.left, lane.bottom - height * 1.04, lane.width, height * 1.04 + row.height
            )
            frame.panel(glow, YELLOW, PAPER, 22, 4, opacity=0.6)
        lunge = self.motions.progress(("lunge", seat)) or 0
        feet = Vector2(
            lane.centerx - height * (0.38 - 1.2 * lunge * (1 - lunge)), lane.bottom - height * 0.06
        )
        bunny = Rect(0, 0, height * 0.84, height).move_to(
            midbottom=(lane.centerx + height * 0.38, lane.bottom)
        )
        self.table.spots["bunny", seat] = bunny
        if hearts:
            frame.sticker(
                "figures/bunny", bunny.move(self.motions.shake(("bunny", seat), m.px(14)), 0)
            )
        else:
            frame.sticker(
                "props/rabbit-part",
                inset(bunny, bunny.width // 4, bunny.height // 4).move(0, height // 6),
            )
        frame.explain(bunny, ui("cloud.tip.bunny", name=self.view.heroes[seat].name, n=hearts))
        self.put_hero(frame, seat, feet, height)
        width = min(lane.width - m.px(12), round(row.height * 0.8 * 1.2 * BUNNY_HEARTS))
        strip = (
            Rect(0, row.top, width, row.height)
            .move_to(centerx=bunny.centerx)
            .clamp(inset(row, m.px(6), 0))
        )
        bar = take_top(strip, row.height * 0.16)
        self.table.spots["bunny-tabs", seat] = strip
        frame.still(draw_tabs, strip, (Tabs(HEALTH, hearts, BUNNY_HEARTS),))
        frame.panel(bar.inflate(m.px(6), 0), RED, radius=4)
