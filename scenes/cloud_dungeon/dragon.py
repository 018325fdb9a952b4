"""The dragon battle: a big folded dragon, and a strip of hearts to tear."""

import math

from pygame import Rect, Vector2

from game.cloud_dungeon.state import Dragon
from game.cloud_dungeon.table_events import DragonAttacked, DragonHit, DragonSlain, DragonWoke
from game.engine.events import Event
from game.engine.requests import Request
from scenes import theme
from scenes.cloud_dungeon.decision_card import compose_decision_card
from scenes.cloud_dungeon.dragon_papers import draw_attacks, draw_hearts, heart_place
from scenes.cloud_dungeon.stage import Stage, body_of
from scenes.table import effects
from scenes.table.carrying import Piece
from scenes.table.crowd import crowd
from scenes.table.option_cards import compose_choice, shown_choice
from scenes.table.table import Table
from scenes.table.tabs import HEALTH
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset
from scenes.widgets.papers import bubble, tag
from scenes.widgets.pictures import cut_picture
from scenes.wording import ui

FIGHTER = "fighter"
LUNGE_SECONDS, FOLD_SECONDS = 0.5, 1.3
HEART_GAP = 0.06
_FOLDED_BASE = (
    f'<path d="M6 0H94L100 10H0Z" fill="{theme.CREAM}"/>'
    '<path d="M8 3H92" stroke="#8690a6" stroke-width="0.4" stroke-dasharray="1 1.4"/>'
)


class DragonBattle(Stage):
    wants_height = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._power = 0

    @property
    def _dragon(self) -> Dragon:
        assert self.view.dragon
        return self.view.dragon

    def instruction(self, request: Request) -> str:
        if request.topic == "dragon.turn" and self.table.hand.piece:
            return ui("cloud.do.charge")
        return super().instruction(request)

    def react(self, event: Event) -> float:
        motions = self.motions
        match event:
            case DragonWoke():
                motions.sound("roar")
            case DragonHit():
                self._tear_hearts(event)
                return 0.5 + event.lost * HEART_GAP
            case DragonAttacked(power=power):
                self._power = power
                motions.start("pounce", LUNGE_SECONDS)
                motions.sound("roar")
                return LUNGE_SECONDS
            case DragonSlain():
                motions.start("fold", FOLD_SECONDS)
                motions.sound("whoosh")
                return FOLD_SECONDS
        return 0

    def _tear_hearts(self, hit: DragonHit) -> None:
        motions, spots, full = self.motions, self.table.spots, self._dragon.full_hearts
        motions.start("struck", 0.5)
        motions.start(("lunge", self.table.playback.seat), 0.35)
        motions.sound("hit")
        effects.pop_up(
            motions, f"−{hit.lost}", lambda: spots.get("guest"), HEALTH.icon, is_good=False
        )
        for order in range(hit.lost):

            def place(index: int = hit.hearts + hit.lost - 1 - order) -> Rect | None:
                strip = spots.get("hearts")
                return strip and heart_place(self.table.app.metrics, strip, full, index)

            effects.tear_tab(motions, HEALTH, place, order * HEART_GAP)

    @property
    def _lit_power(self) -> int:
        request = self.table.request or shown_choice(self.table)
        is_new_round = request is not None and request.topic in ("dragon.turn", "dragon.roll")
        if is_new_round:
            self._power = 0
        return self._power

    @property
    def _has_cards(self) -> bool:
        return bool(self.table.playback.pause or shown_choice(self.table))

    def panel_height(self, m: theme.Metrics, column: Rect) -> int:
        half = Rect(column.topleft, (column.width, column.height // 2))
        full = self._dragon.full_hearts
        return heart_place(m, half, full, full - 1).bottom - half.top + m.px(10)

    def compose_panel(self, frame: Frame, area: Rect) -> None:
        dragon = self._dragon
        self.table.spots["hearts"] = area
        frame.still(draw_hearts, area, dragon.hearts, dragon.full_hearts, dragon.is_sapphire)

    def compose_aside(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        height = max(m.roomy(236), 12 * m.smallest_font)
        if area.height >= height * 0.9:
            chart = Rect(0, 0, area.width, min(height, area.height)).move_to(
                bottomleft=area.bottomleft
            )
            if self._has_cards:  # otherwise the chart lies in their place
                frame.still(draw_attacks, chart, self._lit_power)
            area.height -= chart.height + m.px(20)
        if area.height >= m.roomy(130):
            compose_decision_card(frame, area, self.table)

    def compose(self, frame: Frame, area: Rect) -> None:
        table = self.table
        cards = self.take_cards_area(frame, area)
        with self.field(frame, area) as (picture, ground):
            body = self._compose_dragon(frame, picture, ground)
            self._compose_heroes(frame, picture, ground, body)
            self.compose_caption(frame, picture)
            if self._dragon.is_distracted:
                middle = body.centerx, body.bottom - frame.m.px(40)
                label = tag(
                    frame,
                    ui("cloud.distracted"),
                    middle,
                    "props/rubber-chicken",
                    fill=theme.PALE_YELLOW,
                    within=picture,
                )
                frame.explain(label, ui("cloud.tip.distracted"))
            if not table.playback.narration.lines and self._dragon.hearts:
                bubble(
                    frame,
                    ui("cloud.dragon-says"),
                    (body.centerx - body.width * 0.1, body.top + body.height * 0.08),
                    inset(picture, 8),
                )
        if self._has_cards:
            compose_choice(frame, cards, table)
        else:
            frame.still(draw_attacks, cards, self._lit_power)

    def _compose_dragon(self, frame: Frame, picture: Rect, ground: int) -> Rect:
        m, motions, table = frame.m, self.motions, self.table
        share = 0.52 if len(self.view.heroes) <= 2 else 0.47
        height = min(picture.height * 0.86, picture.width * share)
        body = Rect(0, 0, height * 4 / 3, height).move_to(
            bottomright=(picture.right, ground + height * 0.01)
        )
        table.spots["guest"] = inset(body, body.width // 4, body.height // 4)
        base = shapes.shape(
            _FOLDED_BASE, (round(body.width * 0.7), round(height * 0.07)), (0, 0, 100, 10)
        )
        frame.center(base, (body.centerx - body.width * 0.02, body.bottom - height * 0.025))
        attack = table.choice and table.choice.offer("attack")
        if attack and (target := table.option_target(attack, inset(body, body.width // 6, 0))):
            target.id, target.number, target.is_focusable, target.accepts = (
                "dragon",
                0,
                False,
                FIGHTER,
            )
            frame.add(target)
            if table.hand.piece and not target.reason:
                frame.panel(
                    target.area,
                    theme.YELLOW,
                    theme.INK,
                    60,
                    opacity=0.85 if table.hand.is_over(target) else 0.45,
                )
        folding = motions.progress("fold")
        if folding is None and not self._dragon.hearts and self.view.spotlight is not None:
            return body
        pounce = math.sin(math.pi * (motions.progress("pounce") or 0))
        at = body.move(motions.shake("struck", m.px(16)) - pounce * m.px(70), -pounce * m.px(16))
        art = (
            "figures/dragon-battle-sapphire"
            if self._dragon.is_sapphire
            else "figures/dragon-battle"
        )
        with frame.warped(
            squeeze=1
            if folding is None
            else max(0.01, abs(math.cos(folding * 2.5 * math.pi)) * (1 - folding))
        ):
            frame.piece(cut_picture(art, body.size), at.center)
        frame.explain(table.spots["guest"], ui("cloud.tip.dragon", n=self._dragon.hearts))
        return body

    def _compose_heroes(self, frame: Frame, picture: Rect, ground: int, dragon: Rect) -> None:
        table, heroes = self.table, self.view.heroes
        right = dragon.left + dragon.width * 0.24
        places, height = crowd(
            len(heroes),
            picture.left + 4,
            right,
            ground,
            picture.height * 0.4,
        )
        for hero, feet in sorted(
            zip(heroes, places, strict=True), key=lambda pair: pair[1].y - pair[0].is_ghost * 999
        ):
            lunge = math.sin(math.pi * (self.motions.progress(("lunge", hero.seat)) or 0))
            feet = feet.lerp((dragon.left + dragon.width * 0.3, feet.y), lunge * 0.8)
            feet.y -= height * 0.95 * hero.is_ghost
            if hero.seat == table.playback.seat and not hero.is_ghost:
                glow = Rect(0, 0, height * 0.8, height * 0.26).move_to(
                    center=feet + Vector2(0, height * 0.02)
                )
                frame.center(
                    shapes.shape(
                        f'<ellipse rx="48" ry="44" {shapes.paint(theme.YELLOW, theme.INK, 3)}/>',
                        glow.size,
                        (-50, -50, 100, 100),
                    ),
                    glow.center,
                )
            is_fighting = table.choice and table.asked and table.choice.topic == "dragon.turn"
            if is_fighting and hero.seat == table.playback.seat:
                piece = Piece(
                    f"standee:{hero.seat}",
                    FIGHTER,
                    self.standee(hero.seat, height),
                    feet,
                    ui("cloud.drop-on-dragon"),
                )
                table.spots["hero", hero.seat] = body_of(feet, height)
                frame.add(table.hand.target_for(piece, body_of(feet, height)))
                table.hand.show(frame, piece)
            elif target := self.hero_target(
                hero, self.put_hero(frame, hero.seat, feet, height), "fighter"
            ):
                frame.add(target)
