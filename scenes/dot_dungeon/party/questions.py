"""Questions that can come over any spread, on a slip at the foot of the middle."""

from functools import partial

from pygame import Rect, Vector2

from game.dot_dungeon.at_a_glance import can_work, skill_needed
from game.dot_dungeon.atlas import RIDER
from game.dot_dungeon.cast import item
from game.dot_dungeon.state import Hero
from game.dot_dungeon.traits import FOUND_ROLES, Stat, icon_of, name_of
from game.engine.options import target_in
from game.engine.requests import Choose, Option, Request
from game.engine.words import Phrase, Words
from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.party.badges import AILING, HELPING, keepsake_badge, trait_badge
from scenes.dot_dungeon.party.covering import cover
from scenes.dot_dungeon.party.gains import SOURCE
from scenes.dot_dungeon.party.hero_card import draw_portrait
from scenes.dot_dungeon.party.slots import item_note
from scenes.dot_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.table.option_cards import compose_cards
from scenes.theme import HEADING, INK, WHITE
from scenes.widgets.buttons import key_cap, raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    best_grid,
    centered,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.papers import tag
from scenes.widgets.pictures import cut_picture
from scenes.widgets.targets import Target

PICKS = ("taker", "maker", "finder", "blessed", "unlucky", "patient", "hidden", "rider", "opener")
TOPICS = (*PICKS, "hit", "forced", "lucky", "full")
_ASKING = HEADING.sized(32)
PRIZE = "prize"  # the piece, and its kind


def _blank(request: Choose, name: str) -> Words | int:
    return request.prompt.blanks.get(name, "") if isinstance(request.prompt, Phrase) else ""


class Questions(Part):
    @property
    def question(self) -> Choose | None:
        request = None if self.table.playback.pause else self.table.choice
        if request and request.topic in TOPICS and not (request.topic == "hit" and self.view.fight):
            return request
        return None

    def instruction(self, request: Request) -> str:
        return words("party.ask.do") if self.question and request.topic in PICKS else ""

    def card_targets(self, cards: list[Rect]) -> dict[int, Target]:
        """The cards of the heroes who can be picked."""
        request, targets = self.choice_of(*PICKS), {}
        for option in request.offers if request else ():
            assert option.seat is not None
            if target := self.table.option_target(option, cards[option.seat]):
                target.accepts, target.act = PRIZE, partial(self.pick, option.id)
                targets[option.seat] = target
        return targets

    def pick(self, option_id: str) -> None:
        table = self.table
        dropped_at = table.hand.catch_drop()
        if self.choice_of("taker", "finder", "blessed"):
            table.spots[SOURCE] = Rect(dropped_at, (1, 1)) if dropped_at else table.spots[PRIZE]
        table.hand.empty()
        table.answer(option_id)

    def lay_over(self, frame: Frame, middle: Rect, request: Choose) -> None:
        m, area = frame.m, self._place(frame.m, middle, request)
        frame.targets[:] = [it for it in frame.targets if not it.number]  # the keys are ours
        cover(frame, "question", area)
        frame.panel(area, theme.CREAM, INK, 16, 3, has_shadow=True)
        room = inset(area, m.px(14))
        if request.topic in PICKS:
            self._compose_prize(frame, room, request)
        elif request.topic == "full":
            self._compose_full(frame, room, request)
        else:
            self._compose_asking(frame, room, request)
            compose_cards(frame, room, self.table, request, {})

    def _place(self, m: theme.Metrics, middle: Rect, request: Choose) -> Rect:
        """The story is on the left, but for a fight's."""
        room = inset(middle, m.px(26), m.px(24))
        width = room.width // 2
        is_crowded = request.topic not in PICKS and len(request.offers) > 2
        is_tall = is_crowded or request.topic == "full"
        area = take_bottom(room, min(room.height, m.roomy(470 if is_tall else 300)))
        if self.view.fight:
            return centered(area, width, area.height).move_to(centerx=area.left + area.width * 0.38)
        return take_right(area, width)

    def _prize(self, request: Choose) -> tuple[str, str]:
        """Give the picture of the thing in question, and its note."""
        table = self.table
        match request.topic:
            case "taker" | "maker":
                held = str(_blank(request, "id"))
                return item(held).art, item_note(table, held)
            case "finder":
                role = next(
                    it for it in FOUND_ROLES if name_of("role", it) == _blank(request, "role")
                )
                badge = trait_badge(table, "role", role)
            case "hidden":
                badge = trait_badge(table, "status", "invisible")
            case "rider":
                badge = keepsake_badge(RIDER)
            case "blessed":
                return "dot/boon", words("party.card.boon.note")
            case "opener":
                return "dot/item-foil-pack", table.spell(Phrase("camp.foil-pack.note"))
            case "patient":
                return "dot/act-cure", words("party.ask.patient")
            case _:
                return icon_of("stat", Stat.TILT), words("party.ask.unlucky")
        return badge.art, badge.note

    def _compose_prize(self, frame: Frame, room: Rect, request: Choose) -> None:
        m, table, (art, note) = frame.m, self.table, self._prize(request)
        frame.text(table.spell(request.prompt), take_top(room, m.roomy(56)), _ASKING, "center")
        how = take_bottom(room, m.roomy(46))
        stand = take_left(room, min(room.height, room.width * 0.42), m.px(18))
        stand = table.spots[PRIZE] = centered(stand, stand.width)
        frame.panel(stand, theme.PALE_YELLOW, radius=200)
        cutout = cut_picture(art, (round(stand.width * 0.82),) * 2)
        piece = Piece(PRIZE, PRIZE, cutout, Vector2(stand.center), words("party.ask.stray"))
        if table.asked:
            frame.add(table.hand.target_for(piece, stand))
        table.hand.show(frame, piece)
        frame.text(note, room, theme.STORY.sized(25))
        if table.asked:
            frame.text(words("party.ask.how"), how, theme.LABEL.colored(theme.QUIET), "center")

    def label_cards(self, frame: Frame, request: Choose, targets: dict[int, Target]) -> None:
        """Put a key's number over each card that can be picked, and how the thing would suit."""
        m, side = frame.m, frame.m.roomy(34)
        for seat, target in targets.items():
            cap = Rect(0, 0, side, side).move_to(midleft=target.area.move(0, -side // 4).topleft)
            key_cap(frame, cap, str(target.number))
            text, is_good = self._advice(request, self.view.heroes[seat])
            if text:
                room = Rect(cap.right + 2, 0, target.area.width - side - 2, m.height)
                fill, style = HELPING if is_good else AILING, theme.CAPTION.colored(INK)
                tag(frame, text, (room.left, cap.centery), fill=fill, style=style, within=room)

    def _advice(self, request: Choose, hero: Hero) -> tuple[str, bool]:
        if request.topic not in ("taker", "maker"):
            return "", True
        held = str(_blank(request, "id"))
        if hero.free_slots <= 0:
            return words("party.ask.full"), False
        if not (skill := skill_needed(held)):
            return "", True
        is_able, name = can_work(hero, held), self.table.spell(name_of("skill", skill))
        return words("party.ask.can" if is_able else "party.ask.cannot", skill=name), is_able

    def _compose_asking(self, frame: Frame, room: Rect, request: Choose) -> None:
        assert request.seat is not None
        m, look = frame.m, self.table.look(request.seat)
        head = take_top(room, m.roomy(70), m.px(10))
        frame.still(
            draw_portrait, take_left(head, head.height, m.px(12)), look, request.seat, False
        )
        frame.text(self.table.spell(request.prompt), head, HEADING, may_clip=True)

    def _about(self, option: Option) -> str:
        held = target_in(option.id)
        return words("party.about", name=item(held).name, note=item_note(self.table, held))

    def _compose_full(self, frame: Frame, room: Rect, request: Choose) -> None:
        m, table = frame.m, self.table
        self._compose_asking(frame, room, request)
        about, text = take_bottom(room, m.roomy(72), 4), words("party.ask.drop")
        if attended := table.attended_option(frame):
            text = self._about(attended)
        frame.text(text, about, theme.STORY.sized(21), "center")
        cells = best_grid(room, len(request.offers), (m.roomy(110),) * 2, m.px(6))
        for option, cell in zip(request.offers, cells, strict=True):
            target = table.option_target(option, cell)
            shown = raised(frame, target) if target else cell
            frame.panel(shown, WHITE, INK, 12)
            frame.art(option.art, centered(shown, shown.width * 0.8))
            frame.explain(cell, self._about(option))
            if target and target.number:
                key_cap(frame, Rect(shown.topleft, (m.roomy(26),) * 2), str(target.number))
            if target and frame.focus == target.id:
                frame.ring(shown.inflate(-4, -4), 10)
