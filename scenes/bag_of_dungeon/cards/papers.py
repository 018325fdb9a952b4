"""Papers that open over the mat: one item's, a pack that is too full, and a helper's share."""

from pygame import Rect

from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.state import PACK_SIZE
from game.bag_of_dungeon.tiles import DIRECTIONS
from game.engine.requests import Choose
from scenes import theme
from scenes.bag_of_dungeon.cards.handling import Handling, Thing
from scenes.bag_of_dungeon.explaining import item_tip
from scenes.bag_of_dungeon.wording import words
from scenes.table.figures import face
from scenes.table.option_cards import compose_choice
from scenes.table.table import Table
from scenes.theme import HEADING, INK, LABEL, NOTE, WHITE, Style
from scenes.widgets.buttons import button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, grid, inset, take_bottom, take_left, take_top
from scenes.widgets.targets import Target
from scenes.widgets.text import wrapped_height

ITEM_PAPER = "item-paper"
_ICONS = {"equip": "props/icon-person", "unequip": "bag/icon-pack", "use": "props/icon-hand"}
_REASON = theme.CAPTION.colored(theme.RED)


def _height_of(frame: Frame, text: str, style: Style, width: int) -> int:
    return wrapped_height(text, style.face, frame.m.font(style.size), width) if text else 0


def _lay_paper(frame: Frame, paper: Target) -> Rect:
    frame.add(paper)
    if frame.focus == paper.id:
        frame.ring(paper.area)
    frame.panel(paper.area, theme.CREAM, INK, has_shadow=True)
    return inset(paper.area, frame.m.px(12))


def _compose_button(frame: Frame, area: Rect, handling: Handling, act: Act) -> None:
    m, target = frame.m, handling.target(act, area)
    is_main = (
        (act.verb == "drop")
        if handling.request.topic == "excess"
        else act.verb not in ("drop", "give")
    )
    room = inset(button_face(frame, target, theme.YELLOW if is_main else WHITE), m.px(8), m.px(4))
    label, is_gray = handling.label(act), bool(target.reason)
    side = min(room.height, m.px(36))
    room = centered(room, min(room.width, side + m.px(6) + frame.width_of(label, LABEL)), side)
    icon = take_left(room, side, m.px(6))
    seat = handling.view.hero(act.hero).seat if act.hero else None
    if is_gray:
        frame.art("props/lock", icon, is_gray=True)
    elif seat is not None and (look := handling.table.look(seat)):
        frame.center(face(look, side, theme.seat_color(seat), side), icon.center)
    elif act.verb in _ICONS:
        frame.art(_ICONS[act.verb], icon)
    else:
        frame.art("props/icon-arrow", icon, 90 * DIRECTIONS.index(act.way or "south") - 90)
    write = frame.name if act.hero else frame.line
    write(label, room, LABEL.colored(theme.QUIET) if is_gray else LABEL, "center")


def _clearest(size: tuple[int, int], within: Rect, at: int, lit: list[Rect]) -> Rect:
    """Place a paper as near to its slot as it can be without hiding what is lit."""
    near = Rect((0, 0), size).move_to(midbottom=(at, within.bottom)).clamp(within)
    row = [near, near.move_to(right=within.right), near.move_to(left=within.left)]

    def hidden(paper: Rect) -> int:
        return sum(part.width * part.height for part in map(paper.clip, lit))

    return min([*row, *(paper.move_to(top=within.top) for paper in row)], key=hidden)


def compose_item_paper(
    frame: Frame, within: Rect, at: int, lit: list[Rect], handling: Handling, thing: Thing
) -> None:
    """Say what a thing is, and offer all that can be done with it. `at` is its slot's middle."""
    m, acts, kind = frame.m, handling.acts(thing), handling.hero.kind
    name, note = (
        (item(thing.item).name, item(thing.item).note)
        if thing.item
        else (words("cards.heal"), kind.note)
    )
    reasons = [handling.reason(act) for act in handling.purposes(thing)]
    reason = reasons[0] if reasons and all(reasons) else ""
    gap, pad, art = m.px(8), m.px(12), m.roomy(60)
    # Wide and low, so that it hides little of the mat.
    pitch = m.roomy(186) + gap
    down = -(-len(acts) // max(1, (within.width - 2 * pad) // pitch))
    across = -(-len(acts) // down)
    width = min(within.width, max(across * pitch, m.roomy(440)) + 2 * pad)
    text_width = width - 2 * pad - art - gap
    note_height = _height_of(frame, note, NOTE, text_width)
    reason_height = _height_of(frame, reason, _REASON, text_width)
    head = max(art, m.line(24) + note_height + reason_height)
    height = head + down * (m.target + gap) + 2 * pad
    paper = _clearest((width, height), within, at, lit)
    room = _lay_paper(frame, Target(ITEM_PAPER, paper, key_act=handling.put_down))
    top = take_top(room, head, gap)
    frame.sticker(thing.art, centered(take_left(top, art, gap), art * 0.9))
    frame.line(name, take_top(top, m.line(24)), HEADING.sized(24))
    frame.text(note, take_top(top, note_height), NOTE, level="top")
    if reason:
        frame.text(reason, top, _REASON, level="top")
    for act, cell in zip(acts, grid(room, len(acts), across, gap), strict=True):
        _compose_button(frame, cell, handling, act)


def compose_excess(frame: Frame, within: Rect, handling: Handling) -> None:
    m, hero = frame.m, handling.hero
    items, gap, pad = list(dict.fromkeys(hero.pack)), m.px(8), m.px(12)
    width = min(within.width, max(3, len(items)) * (m.roomy(180) + gap) + 2 * pad)
    paper = Rect(0, 0, width, min(within.height, m.roomy(410))).move_to(midbottom=within.midbottom)
    room = _lay_paper(frame, Target("excess-paper", paper, is_focusable=False))
    title = words("cards.excess", name=hero.name, size=PACK_SIZE, n=len(hero.pack) - PACK_SIZE)
    frame.name(title, take_top(room, m.line(26), gap), HEADING, "center")
    for index, (held, cell) in enumerate(zip(items, columns(room, len(items), gap), strict=True)):
        frame.panel(cell, WHITE, INK, 12, 2)
        inner = inset(cell, m.px(6))
        picture_height = round(inner.height * 0.3)
        for act in (
            Act("drop", held),
            *handling.offered("equip", held),
            *handling.offered("use", held),
        ):
            _compose_button(frame, take_bottom(inner, m.target, m.px(6)), handling, act)
        frame.still(_draw_item, inner, held, hero.pack.count(held), index, picture_height)


def _draw_item(
    frame: Frame, area: Rect, item_id: str, copies: int, index: int, picture_height: int
) -> None:
    m, thing = frame.m, item(item_id)
    whole, picture = area.copy(), take_top(area, picture_height, m.px(4))
    frame.panel(picture, theme.TINTS[index % len(theme.TINTS)], radius=9)
    frame.sticker(thing.art, centered(picture, min(picture.size) * 0.85))
    name = f"{thing.name} ×{copies}" if copies > 1 else thing.name
    style = HEADING.sized(19)
    is_one_line = frame.width_of(name, style.sized(1)) <= area.width
    frame.text(name, take_top(area, m.line(19) * (1 if is_one_line else 2)), style, "center")
    if _height_of(frame, thing.note, NOTE.sized(1), area.width) <= area.height:
        frame.text(thing.note, area, NOTE, "center", "top")
    frame.explain(whole, item_tip(item_id))


def compose_loot(frame: Frame, within: Rect, table: Table, request: Choose) -> None:
    m = frame.m
    width = min(within.width, len(request.offers) * m.roomy(270) + m.px(40))
    paper = Rect(0, 0, width, min(within.height, m.roomy(390))).move_to(midbottom=within.midbottom)
    room = _lay_paper(frame, Target("loot-paper", paper, is_focusable=False))
    title = words("cards.loot", name=table.view.name_of(request.seat))
    frame.name(title, take_top(room, m.line(26), m.px(12)), HEADING, "center")
    compose_choice(frame, room, table)
