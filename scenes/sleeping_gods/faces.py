"""What an option shows on the desk: as a picture card, or as one row of a list."""

from pygame import Rect

from game.engine.requests import Option
from game.engine.words import Words, percent, phrase
from game.sleeping_gods.captions import amount_of, pay_captions, spell_pay
from game.sleeping_gods.fight_events import fight_in
from game.sleeping_gods.numbers import damage_of
from game.sleeping_gods.reading import choice_of
from game.sleeping_gods.state import GodsState
from scenes import theme
from scenes.sleeping_gods.enemy_card import enemy_name
from scenes.sleeping_gods.part import Part
from scenes.sleeping_gods.wording import words
from scenes.table.card_faces import CardFace
from scenes.table.figures import face as portrait
from scenes.widgets.buttons import key_cap
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_right, take_top
from scenes.widgets.text import text_width

_PAID_IN = {"use": "command", "equip": "command", "level": "xp"}
_DETAIL = theme.NOTE.sized(17)
_NARROWEST = 0.88  # of a line's width, before it is hard to read


def face_of(part: Part, option: Option, index: int) -> CardFace:
    view, spell, tint = part.view, part.table.spell, theme.TINTS[index % len(theme.TINTS)]
    if option.seat is not None:
        tint = theme.mix(theme.seat_color(option.seat), theme.WHITE, 0.6)
    sailor, choice = view.crew.get(option.piece), choice_of(view, option)
    art, label, note = option.art, spell(option.label), spell(option.note or "")
    if choice and choice.pay and not choice.is_trial:
        art, note = art or pay_captions(choice.pay)[0].icon, choice.note
    elif option.verb in ("use", "synergy"):
        label, note = note, label
    elif option.verb == "attack":
        fight = fight_in(view)
        damage = damage_of(view.crew[fight.fighter], option.id.partition(",")[2])
        label, note = enemy_name(fight, int(option.piece)), words("fight.damage", n=damage)
    return CardFace(
        label,
        index + 1,
        tint,
        art or ("gods/quest" if choice and choice.locked else "gods/act-explore"),
        part.look(sailor) if sailor and option.verb != "cure" else None,
        note,
        reason=spell(option.reason or ""),
        need=spell(_deciding_number(view, option)),
    )


def with_sold_wares(view: GodsState, offers: list[Option]) -> list[Option]:
    """What is sold leaves a gap, so that nothing else slides under the pointer."""
    by_id, sold = {it.id: it for it in offers}, words("shore.sold")
    slots = [f"buy:{slot}" for slot in range(len(view.wares))]
    gap = Option("sold", sold, art="gods/market", reason=words("shore.thanks"))
    return [by_id.get(it, gap) for it in slots] + [it for it in offers if it.id not in slots]


def _deciding_number(view: GodsState, option: Option) -> Words:
    choice = choice_of(view, option)
    if option.need:
        return phrase("need-of", skill=option.need.label, n=option.need.target)
    if choice and choice.pay and not choice.is_trial:
        return spell_pay(choice.pay)
    if option.chance is not None:
        return words("table.to-hit", n=percent(option.chance))
    if option.verb == "repair":
        return amount_of("materials" if view.materials else "coins", option.price)
    return amount_of(_PAID_IN.get(option.verb, "coins"), option.price) if option.price else ""


def draw_row(frame: Frame, area: Rect, face: CardFace) -> None:
    m, is_barred = frame.m, bool(face.reason)
    fill, edge = (theme.DISABLED, theme.METAL) if is_barred else (theme.WHITE, theme.INK)
    frame.panel(area, fill, edge, 12, has_shadow=not is_barred)
    room = inset(area, m.px(5))
    picture = take_left(room, room.height, m.px(8))
    if face.look:
        frame.center(portrait(face.look, picture.width, face.tint, m.px(8)), picture.center)
    else:
        frame.panel(picture, face.tint, radius=8)
        frame.art(face.art, centered(picture, picture.width * 0.86), is_gray=is_barred)
    side = m.smallest_font + m.px(10)
    if is_barred:
        frame.art("props/lock", take_right(room, side, m.px(4)))
    elif face.number <= 9 and room.width > m.roomy(230):
        key_cap(frame, centered(take_right(room, side, m.px(4)), side), str(face.number))
    style = theme.HEADING.sized(22).colored(theme.QUIET if is_barred else theme.INK)
    if detail := _detail(frame, face, room.width):
        room = centered(room, room.width, min(area.height - 4, m.line(22) + m.line(17)))
        frame.name(face.label, take_top(room, room.height * 0.54), style)
        frame.name(detail, room, _DETAIL)
    else:
        frame.text(face.label, room, style, may_clip=True)


def _detail(frame: Frame, face: CardFace, width: int) -> str:
    """Say as much as fits. The row's tooltip, or its refusal, has it all."""
    both = " · ".join(filter(None, (face.need, face.note)))
    for text in (face.reason, face.need) if face.reason else (both, face.need):
        if text_width(text, _DETAIL.face, frame.m.smallest_font) * _NARROWEST <= width:
            return text
    return ""
