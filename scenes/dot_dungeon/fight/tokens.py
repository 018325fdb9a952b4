"""The hand along the bottom: a token for each thing to do."""

from typing import NamedTuple

from pygame import Rect

from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.dice import spell_dice
from game.engine.options import seat_in, with_verb
from game.engine.requests import Choose, Option
from game.engine.words import percent
from scenes import theme
from scenes.dot_dungeon.fight.small_hits import WORTH_ASKING, SmallHits
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table
from scenes.widgets.buttons import button, raised, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom, take_left, take_right
from scenes.widgets.targets import Target
from scenes.widgets.text import wrapped_height

ON_STAGE = ("attack", "chandelier")
SHORT_NAMED = ("attack", "disarm", "hold", "parley", "flee", "idea", "tilt")
CARD_WIDTH, WIDEST_CARD, TOKEN_WIDTH, WIDEST_TOKEN = 230, 340, 92, 136
CAPTION = theme.LABEL.sized(16)
TAKE_SMALL = "take-small"  # the window's own token, which the rules know nothing of
_TINTS = {
    "attack": theme.PALE_YELLOW,
    "use": theme.TINTS[2],
    "take": theme.TINTS[0],
    "ready": theme.PALE_YELLOW,
}


class Face(NamedTuple):
    art: str
    label: str
    note: str
    tint: str
    number: int
    flag: str  # its chance, or a target's dice
    corner_art: str  # the mob that it is done to
    is_barred: bool


def _attacks(request: Choose) -> list[Option]:
    """Give the likeliest attack on each kind of mob. The stage offers every one."""
    attacks = with_verb(request.options, "attack")
    return [
        max((it for it in attacks if it.piece == kind), key=lambda it: it.chance or 0)
        for kind in dict.fromkeys(it.piece for it in attacks)
    ]


def in_hand(request: Choose) -> list[Option]:
    """One locked Talk is enough, and none is needed beside one that works."""
    talks = with_verb(request.offers, "parley")
    kept = [option for option in talks if not option.reason] or talks[:1]
    return _attacks(request) + [
        option
        for option in request.offers
        if option.verb not in ON_STAGE and (option not in talks or option in kept)
    ]


def token_id(option: Option) -> str:
    """An attack's own id belongs to its mob on the stage."""
    return f"token/{option.id}"


class Tokens(Part):
    def __init__(self, table: Table, small_hits: SmallHits) -> None:
        super().__init__(table)
        self._small_hits, self._is_small_hit = small_hits, False
        self._kept = 0  # the token to keep on show
        self._request: Choose | None = None
        self._sync = 0  # as it was when asked, since a hand stays on show while its answer plays

    def bring_forward(self, option_id: str) -> None:
        request = self.table.choice
        ids = [option.id for option in in_hand(request)] if request else []
        if option_id in ids:
            self._request, self._kept = request, ids.index(option_id)

    def compose(self, frame: Frame, area: Rect, request: Choose) -> None:
        m, options, gap = frame.m, in_hand(request), max(4, frame.m.px(8))
        if request is not self._request:
            self._request, self._kept = request, 0
        if request is self.table.choice:
            self._sync, self._is_small_hit = self.view.sync, self._small_hits.is_small(request)
        if self._is_small_hit and request.topic == "hit":
            note = words("fight.small-hits.note", n=WORTH_ASKING)
            options.append(
                Option(TAKE_SMALL, words("fight.small-hits.name"), note, "dot/act-shrug")
            )
        least = max(theme.SMALLEST_TARGET, m.px(52))
        if len(options) * (least + gap) - gap > area.width:
            options = self._page(frame, area, options, least, gap)
        if not options:
            return
        each = (area.width + gap) // len(options) - gap
        is_card = each >= m.roomy(CARD_WIDTH) * 0.8 and request.topic != "turn"
        widest = m.roomy(WIDEST_CARD if is_card else WIDEST_TOKEN)
        places = grid(area, len(options), len(options), gap, (widest, area.height))
        is_asked = request is self.table.asked  # a hand also waits under other questions
        chosen = None if self.table.choice else self.table.playback.chosen
        for number, (option, place) in enumerate(zip(options, places, strict=True), 1):
            face = self._face(option, number if number <= 9 else 0, is_card)
            is_alike = len(with_verb(options, option.verb)) > 1 and option.verb != "attack"
            if option.piece and not is_card and is_alike:
                face = face._replace(label=self.table.spell(option.label))
            if chosen and chosen.option is option:  # its tick goes where the flag was
                face = face._replace(flag="")
            target = self._target(option, place) if is_asked else None
            if target:
                target.number, target.tip = face.number, self._tip(option)
                if is_card and (not face.note or _has_room_for_note(m, place, face)):
                    target.tip = ""
                is_on_stage = request.topic == "turn" or option.verb in ON_STAGE
                target.is_default = option is request.options[0] and not is_on_stage
                place = raised(frame, target)
            frame.still(_draw_card if is_card else _draw_token, place, face)
            if target and frame.focus == target.id:
                frame.ring(place.inflate(-m.px(4), -m.px(4)), 12)
            if chosen and chosen.option is option:
                tick(frame, place.move(-m.px(10), m.px(8)).topright, 30)
            elif target is None:
                frame.panel(place, theme.PAPER, radius=12, opacity=0.55)

    def _target(self, option: Option, place: Rect) -> Target | None:
        if option.id == TAKE_SMALL:
            return Target(TAKE_SMALL, place, self._small_hits.take_them_all, is_final=True)
        target = self.table.option_target(option, place)
        if target and option.verb == "attack":
            target.id = token_id(option)
        return target

    def _page(
        self, frame: Frame, area: Rect, options: list[Option], least: int, gap: int
    ) -> list[Option]:
        place = take_right(area, least, gap)
        pages = -(-len(options) // ((area.width + gap) // (least + gap)))
        size = -(-len(options) // pages)
        first = self._kept // size * size

        def turn() -> None:
            self._kept = first + size if first + size < len(options) else 0

        target = Target("more-tokens", place, turn, tip=words("fight.token.more"))
        button(frame, target, icon="props/icon-arrow", fill=theme.PALE_YELLOW)
        return options[first : first + size]

    def _face(self, option: Option, number: int, is_card: bool) -> Face:
        spell, fight = self.table.spell, self.view.fight
        is_short = option.verb in SHORT_NAMED and not is_card
        has_rivals = fight is not None and len(fight.bands) > 1 and option.verb != "target"
        flag = (
            "" if option.chance is None else words("fight.token.percent", n=percent(option.chance))
        )
        if option.verb == "target" and fight and (mob := fight.mobs.get(seat_in(option.id))):
            flag = spell_dice(mob.sets[0])
        note = spell(option.reason or option.note or "")
        if option.id == "take":
            left = self._sync - (option.price or 0)
            note = words("fight.token.leaves", n=left) if left > 0 else words("fight.token.last")
        return Face(
            "dot/act-attack" if option.verb == "attack" else option.art,
            words(f"fight.token.{option.verb}") if is_short else spell(option.label),
            note,
            _TINTS.get(option.verb, theme.TINTS[3]),
            number,
            flag,
            breed(option.piece).art if option.piece and has_rivals else "",
            option.reason is not None,
        )

    def _tip(self, option: Option) -> str:
        lines = [self.table.spell(it) for it in (option.label, option.note, option.reason) if it]
        if option.chance is not None and not option.reason:
            lines.append(words("fight.token.chance", n=percent(option.chance)))
        if option.price and option.verb == "use" and not option.reason:
            lines.append(words("fight.token.price", n=option.price))
        return "\n".join(lines)


def _draw_blank(frame: Frame, area: Rect, face: Face) -> Rect:
    if face.is_barred:
        frame.panel(area, theme.DISABLED, theme.METAL, 12)
    else:
        frame.panel(area, theme.PAPER, theme.INK, 12, has_shadow=True)
    return inset(area, max(3, frame.m.px(6)))


def _draw_picture(frame: Frame, area: Rect, face: Face) -> None:
    m = frame.m
    if not face.is_barred:
        frame.panel(area, face.tint, radius=8)
    side = min(area.size) // 4 * 4
    frame.art(face.art, centered(area, side), is_gray=face.is_barred)
    if face.corner_art:
        corner = Rect(0, 0, side * 0.6, side * 0.6).move_to(bottomright=area.bottomright)
        frame.sticker(face.corner_art, corner)
    if face.is_barred:
        lock = Rect(0, 0, *[max(16, m.px(24))] * 2).move_to(topright=area.topright)
        frame.art("props/lock", lock)
    elif face.number:
        key = Rect(area.topleft, (m.line(14) * 0.8, m.line(14))).move(-1, -1)
        frame.panel(key, theme.WHITE, theme.QUIET, 5, 1.5)
        frame.line(str(face.number), key, CAPTION.sized(14), "center")
    if face.flag and not face.is_barred and area.width >= 36:
        size = frame.width_of(face.flag, CAPTION.sized(14)) + 8, m.line(14)
        pill = Rect((0, 0), size).move_to(topright=area.move(3, -m.line(14) * 0.8).topright)
        frame.panel(pill, theme.INK, radius=99)
        frame.line(face.flag, pill, CAPTION.sized(14).colored(theme.WHITE), "center")


def _draw_token(frame: Frame, area: Rect, face: Face) -> None:
    room = _draw_blank(frame, area, face)
    if area.width >= frame.m.roomy(TOKEN_WIDTH) * 0.85:
        style = CAPTION.colored(theme.QUIET if face.is_barred else theme.INK)
        m, width = frame.m, room.width + 4
        height = wrapped_height(face.label, style.face, m.smallest_font, width)
        place = take_bottom(room, max(m.line(16), min(height, room.height * 0.56)) - 2)
        frame.text(face.label, place.inflate(4, 2).move(0, 2), style, "center", may_clip=True)
    _draw_picture(frame, room, face)


def _split_card(m: theme.Metrics, area: Rect) -> tuple[Rect, Rect]:
    """Give the places for a card's picture and its words."""
    room = inset(area, max(3, m.px(6)))
    return take_left(room, min(room.height, room.width * 0.33), m.px(8)), room


def _note_height(m: theme.Metrics, room: Rect, face: Face) -> int:
    return wrapped_height(face.note, theme.NOTE.face, m.smallest_font, room.width)


def _has_room_for_note(m: theme.Metrics, area: Rect, face: Face) -> bool:
    _, room = _split_card(m, area)
    return _note_height(m, room, face) <= room.height - m.line(16)


def _draw_card(frame: Frame, area: Rect, face: Face) -> None:
    m, (picture, room) = frame.m, _split_card(frame.m, area)
    _draw_blank(frame, area, face)
    _draw_picture(frame, picture, face)
    if face.note and _has_room_for_note(m, area, face):  # otherwise its tip has it
        needed = _note_height(m, room, face)
        wanted = wrapped_height(face.note, theme.NOTE.face, m.font(16), room.width)
        note = take_bottom(room, max(needed, min(wanted + m.px(6), room.height - m.line(21))))
        frame.text(face.note, note, theme.NOTE.sized(16), level="top")
    frame.text(face.label, room, theme.HEADING.sized(22), may_clip=True)
