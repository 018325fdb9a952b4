"""Questions that can come over any spread, on a slip at the foot of the middle."""

from functools import partial

from pygame import Rect, Vector2

from game.dot_dungeon.at_a_glance import can_work, skill_needed
from game.dot_dungeon.atlas import RIDER
from game.dot_dungeon.cast import item
from game.dot_dungeon.quest import target_in
from game.dot_dungeon.state import Hero
from game.dot_dungeon.traits import FOUND_ROLES, icon_of, name_of
from game.engine.requests import Choose, Request
from game.engine.words import Phrase, Words
from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.party.badges import AILING, HELPING, keepsake_badge, trait_badge
from scenes.dot_dungeon.party.gains import SOURCE
from scenes.dot_dungeon.party.hero_card import draw_portrait
from scenes.dot_dungeon.party.reach import cover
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
    take_top,
)
from scenes.widgets.papers import tag
from scenes.widgets.pictures import cut_picture
from scenes.widgets.targets import Target

PICKS = ("taker", "maker", "finder", "blessed", "unlucky", "patient", "hidden", "rider", "opener")
TOPICS = (*PICKS, "hit", "forced", "lucky", "full")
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
                target.accepts, target.act = PRIZE, partial(self._pick, option.id)
                targets[option.seat] = target
        return targets

    def _pick(self, option_id: str) -> None:
        table = self.table
        dropped_at = table.hand.catch_drop()
        if self.choice_of("taker", "finder", "blessed"):
            table.spots[SOURCE] = Rect(dropped_at, (1, 1)) if dropped_at else table.spots[PRIZE]
        table.hand.empty()
        table.answer(option_id)

    def lay_over(self, frame: Frame, middle: Rect, request: Choose) -> None:
        m, room = frame.m, inset(middle, frame.m.px(14))
        if request.topic in PICKS:
            width, height = m.roomy(820), m.roomy(190)
            room.height -= m.roomy(22)  # for the tags over the cards
        else:
            width, height = room.width, m.roomy(250 if request.topic == "full" else 210)
        area = centered(take_bottom(room, height), min(room.width, width), height)
        frame.targets[:] = [it for it in frame.targets if not it.id.startswith(f"{request.topic}/")]
        cover(frame, "question", area)
        frame.panel(area, theme.CREAM, INK, 16, 3, has_shadow=True)
        room = inset(area, m.px(14))
        if request.topic in PICKS:
            self._compose_prize(frame, room, request)
        elif request.topic == "full":
            self._compose_full(frame, room, request)
        else:
            self._compose_ways_out(frame, room, request)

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
                return icon_of("role", "support"), words("party.ask.patient")
            case _:
                return "dot/act-trap", words("party.ask.unlucky")
        return badge.art, badge.note

    def _compose_prize(self, frame: Frame, room: Rect, request: Choose) -> None:
        m, table, (art, note) = frame.m, self.table, self._prize(request)
        stand = table.spots[PRIZE] = take_left(room, room.height, m.px(18))
        frame.panel(stand, theme.PALE_YELLOW, radius=200)
        cutout = cut_picture(art, (round(stand.width * 0.9),) * 2)
        piece = Piece(PRIZE, PRIZE, cutout, Vector2(stand.center), words("party.ask.stray"))
        if table.asked:
            frame.add(table.hand.target_for(piece, stand))
        table.hand.show(frame, piece)
        frame.text(
            table.spell(request.prompt), take_top(room, room.height * 0.34), HEADING.sized(32)
        )
        how = take_bottom(room, room.height * 0.36)
        frame.text(note, room, theme.STORY)
        if table.asked:
            frame.art("props/icon-hand", centered(take_left(how, how.height, m.px(6)), how.height))
            frame.text(words("party.ask.how"), how, theme.LABEL.colored(theme.QUIET))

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

    def _compose_asking(self, frame: Frame, room: Rect, request: Choose, is_whole: bool) -> None:
        assert request.seat is not None
        look, side = self.table.look(request.seat), min(room.height, room.width * 0.36)
        portrait = take_left(room, side, frame.m.px(12))
        frame.still(draw_portrait, portrait, look, request.seat, is_whole)
        frame.text(self.table.spell(request.prompt), room, HEADING, may_clip=True)

    def _compose_ways_out(self, frame: Frame, room: Rect, request: Choose) -> None:
        share = 0.4 if len(request.offers) < 3 else 0.3
        if share * room.width < frame.m.font(26) * 13:
            self._compose_asking(frame, take_top(room, frame.m.roomy(40), 4), request, False)
        else:
            self._compose_asking(frame, take_left(room, room.width * share, 8), request, True)
        compose_cards(frame, room, self.table, request, {})

    def _compose_full(self, frame: Frame, room: Rect, request: Choose) -> None:
        m, table = frame.m, self.table
        self._compose_asking(frame, take_top(room, m.roomy(44), 4), request, False)
        about, text = take_bottom(room, m.roomy(32), 4), words("party.ask.drop")
        if attended := table.attended_option(frame):
            held = target_in(attended.id)
            text = words("party.about", name=item(held).name, note=item_note(table, held))
        frame.text(text, about, theme.STORY.sized(21), "center")
        cells = best_grid(room, len(request.offers), (m.roomy(110),) * 2, m.px(6))
        for option, cell in zip(request.offers, cells, strict=True):
            target = table.option_target(option, cell)
            shown = raised(frame, target) if target else cell
            frame.panel(shown, WHITE, INK, 12)
            frame.art(option.art, centered(shown, shown.width * 0.8))
            if target and target.number:
                key_cap(frame, Rect(shown.topleft, (m.roomy(26),) * 2), str(target.number))
            if target and frame.focus == target.id:
                frame.ring(shown.inflate(-4, -4), 10)
