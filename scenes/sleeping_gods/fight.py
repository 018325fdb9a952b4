"""A fight: the enemies' cards in a row, or one of them up close while it is attacked."""

from functools import partial

from pygame import Rect, Vector2

from game.engine.events import Event
from game.engine.requests import Choose, Request
from game.engine.words import percent
from game.sleeping_gods.captions import spell_effects
from game.sleeping_gods.fight_events import (
    AbilityUsed,
    AttackBegan,
    Countered,
    Covered,
    FightBegan,
    FightEnded,
    Popped,
    Pounced,
    attack_in,
    fight_in,
    foe_in,
)
from game.sleeping_gods.fights import ACTION_TOKENS, target_offers
from game.sleeping_gods.looks import stage_of
from game.sleeping_gods.numbers import attack_of, eased, is_popped
from game.sleeping_gods.state import Enemy, Sailor
from scenes import theme
from scenes.sleeping_gods.enemy_card import (
    EnemyFacts,
    draw_enemy,
    draw_key,
    enemy_name,
    key_height,
    layout_of,
)
from scenes.sleeping_gods.marks import light_up, team_mark
from scenes.sleeping_gods.part import CREW_PIECE, NIGHT, Spread, take_paper
from scenes.sleeping_gods.wording import words
from scenes.table.carrying import Piece
from scenes.table.effects import pop_up
from scenes.table.figures import figure
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    columns,
    grid,
    inset,
    reachable,
    take_bottom,
    take_left,
    take_top,
)
from scenes.widgets.targets import Target

PLASTER = "plaster"
_SOUNDS: dict[type[Event], tuple[str, float]] = {
    FightBegan: ("roar", 0.4),
    AttackBegan: ("whoosh", 0),
    Covered: ("hit", 0.15),
    Popped: ("sparkle", 0.8),
    Countered: ("hit", 0.7),
    Pounced: ("roar", 0.6),
    AbilityUsed: ("ghost", 0.6),
    FightEnded: ("success", 0),
}


class Battle(Spread):
    @property
    def is_open(self) -> bool:
        return self.view.fight is not None

    def react(self, event: Event) -> float:
        motions = self.table.motions
        sound, seconds = _SOUNDS.get(type(event), ("", 0))
        if sound:
            motions.sound(sound)
        if isinstance(event, Covered | Popped | Pounced | AbilityUsed):
            motions.start(("enemy", event.enemy), 0.35)
        if isinstance(event, Covered):
            self.table.hand.catch_drop()
        elif isinstance(event, Countered):
            motions.start(("enemy", attack_in(self.view).enemy), 0.35)
            text = words("fight.hits-back" if event.damage else "fight.blocked", n=event.damage)
            pop_up(
                motions, text, partial(self.table.spots.get, "fighter"), is_good=not event.damage
            )
        return seconds

    def instruction(self, request: Request) -> str:
        is_ours = isinstance(request, Choose) and request.topic in ("fight", "cover")
        return words(f"table.do.{request.topic}") if is_ours else ""

    def compose(self, frame: Frame, area: Rect) -> None:
        held = self.table.during_drag
        paper = take_paper(frame, area, 0.3)
        held.compose(frame, "field", lambda: self._compose_field(frame, area))
        self._compose_carried(frame)
        held.compose(frame, "desk", lambda: self._compose_paper(frame, paper))

    def _compose_field(self, frame: Frame, area: Rect) -> None:
        m, fight = frame.m, fight_in(self.view)
        frame.put(
            pictures.scenery(stage_of(self.view).scene, area.size, m.px(16)).image, area.topleft
        )
        frame.panel(area, "", theme.INK, 16)
        room = inset(area, m.px(14))
        attack, count = fight.attack, len(fight.enemies)
        if attack or count == 1:  # a lone enemy stays put from one attack to the next
            corner = take_left(room, room.width * 0.24, m.px(8))
            if fighter := self.view.crew.get(attack.crew if attack else fight.fighter):
                self._compose_fighter(frame, corner, fighter)
            place = centered(room, room.width, min(room.height, room.width * 0.72))
            index = attack.enemy if attack else 0
            self._compose_enemy(frame, place, index, fight.enemies[index])
            return
        largest = round(room.height * 0.62), room.height
        for index, place in enumerate(grid(room, count, count, m.px(12), largest)):
            self._compose_enemy(frame, place, index, fight.enemies[index])

    def _compose_fighter(self, frame: Frame, area: Rect, sailor: Sailor) -> None:
        height = round(min(area.width * 1.25, area.height * 0.55))
        feet = area.centerx, area.bottom - area.height * 0.08
        self.table.spots["fighter"] = frame.piece(
            figure(self.look(sailor), height, self.color(sailor)), feet
        )
        self.table.spots[PLASTER] = centered(
            take_top(area, area.height * 0.22), max(48, frame.m.px(84))
        )

    def _compose_enemy(self, frame: Frame, area: Rect, index: int, enemy: Enemy) -> None:
        table, dream, fight = self.table, enemy.dream, fight_in(self.view)
        ability = table.spell(spell_effects(dream.ability)) if dream.ability else ""
        numbers = eased(self.view, dream.defense), attack_of(enemy)
        facts = EnemyFacts(
            enemy.kind,
            enemy_name(fight, index),
            tuple(enemy.covered),
            *numbers,
            ability,
            is_popped(enemy),
        )
        tip = words("fight.enemy", note=dream.note, defense=numbers[0], attack=numbers[1])
        target = Target(f"enemy:{index}", area, tip=tip, is_focusable=False)
        if not facts.is_popped and self.choice_of("fight"):
            target.act, target.accepts = partial(self._drop_on, index, tip), CREW_PIECE
        elif not facts.is_popped and self.choice_of("target"):
            target.act = partial(table.answer, self._best_attack(fight.fighter, index)[0])
            target.is_final = True
        frame.add(target)
        table.spots["enemy"] = area
        shown = area.move(table.motions.shake(("enemy", index), frame.m.px(10)), 0)
        frame.still(draw_enemy, shown, facts)
        aimed = table.attended_option(frame)
        if aimed and aimed.verb == "attack" and aimed.piece == str(index):
            frame.ring(inset(shown, 3), 10)
        if fight.looming == index:
            frame.panel(shown, "", theme.RED, 14, 6)
        for (across, down), place in layout_of(frame.m, area, enemy.kind).squares.items():
            option = self.offer(f"cover:{index},{across},{down}")
            if square := self.target_of(option, reachable(place)):
                square.accepts = PLASTER
                frame.add(square)
                if square.reason:
                    frame.panel(inset(place, 1), NIGHT, radius=8, opacity=0.35)
                else:
                    light_up(frame, inset(place, 1))
                if frame.focus == square.id:
                    frame.ring(inset(place, 3), 6)

    def _best_attack(self, crew_id: str, index: int) -> tuple[str, float]:
        """A drop uses the weapon in hand. Its card on the desk offers the others."""
        offers = target_offers(self.view, self.view.crew[crew_id])
        option = next(it for it in offers if it.piece == str(index))
        return option.id, option.chance or 0

    def _drop_on(self, index: int, tip: str) -> None:
        if piece := self.table.hand.piece:
            self.table.answer_then(f"fighter:{piece.id}", self._best_attack(piece.id, index)[0])
        else:
            self.table.tell(tip)

    def _compose_carried(self, frame: Frame) -> None:
        hand, attack = self.table.hand, fight_in(self.view).attack
        for target in frame.targets:
            if (
                hand.piece
                and target.accepts == hand.piece.kind
                and hand.is_over(target)
                and not target.reason
            ):
                frame.ring(inset(target.area, 3), 10)
                if target.accepts == CREW_PIECE:
                    _, chance = self._best_attack(hand.piece.id, int(target.id.partition(":")[2]))
                    hand.label = words("table.to-hit", n=percent(chance)), "gods/accuracy"
        if attack and attack.damage and self.topic in ("cover", "harder"):
            spot = self.table.spots[PLASTER]
            cutout = pictures.cut_picture("gods/square-cover", spot.size)
            step = spot.height * min(0.4, 1.2 / attack.damage)
            for n in range(attack.damage - 1, 0, -1):
                frame.piece(cutout, Vector2(spot.center) + Vector2(0, step * n))
            piece = Piece(
                PLASTER, PLASTER, cutout, Vector2(spot.center), words("table.stray.plaster")
            )
            if self.choice_of("cover"):
                target = hand.target_for(piece, spot)
                target.tip = words("fight.plasters", n=attack.damage)
                frame.add(target)
            hand.show(frame, piece)

    def _compose_key(self, frame: Frame, spare: Rect) -> None:
        """Explain the squares here, if the enemy's own card has no room to."""
        m, kind = frame.m, foe_in(self.view).kind
        is_on_card = layout_of(m, self.table.spots["enemy"], kind).key
        if self.topic == "cover" and not is_on_card and spare.height >= key_height(m, kind):
            frame.still(draw_key, take_bottom(spare, key_height(m, kind)), kind)

    def _compose_paper(self, frame: Frame, paper: Rect) -> None:
        m, fight = frame.m, fight_in(self.view)
        if self.view.challenge:
            self._compose_key(frame, self.presenter.fate.compose(frame, paper, ("cover",)))
            return
        if fight.round:
            row = take_top(paper, m.roomy(40), m.px(8))
            frame.name(
                words("fight.round", n=fight.round),
                take_left(row, row.width * 0.42),
                theme.HEADING.colored(NIGHT),
            )
            seats = [seat for seat, count in enumerate(fight.tokens) for _ in range(count)]
            for seat, cell in zip(seats, columns(row, ACTION_TOKENS, 2), strict=False):
                frame.panel(
                    disc := centered(cell, min(cell.size)), theme.seat_color(seat), theme.INK, 99, 2
                )
                tip = words("fight.token", name=self.table.spell(self.view.name_of(seat)))
                frame.art("gods/action", centered(disc, disc.width * 0.62), tip=tip)
                if self.view.players[1:]:
                    team_mark(frame, disc.move(-m.px(6), -m.px(4)).bottomright, seat)
        self.presenter.desk.compose(frame, paper, ("cover",))
