"""The aspects, as a fan of cards that Annwn holds out."""

from pygame import Rect

from game.engine.options import target_in
from scenes import theme
from scenes.dot_dungeon.sheets.backdrops import put_backdrop, shrine
from scenes.dot_dungeon.sheets.board import Board
from scenes.dot_dungeon.sheets.picking import Picking, draw_key
from scenes.widgets.buttons import tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_top
from scenes.widgets.text import wrapped_height

_NOTE = theme.NOTE.sized(17)
_MOST_TURN = 11  # degrees, of the outermost cards
_ROOM_FOR_A_NOTE = 230  # pixels of height
_WIDE_CARD = 116  # a narrower one would hide its neighbor's words if it were turned


class Fan(Board):
    def compose(self, frame: Frame, area: Rect, picking: Picking) -> None:
        m, offers, spell = frame.m, picking.request.offers, picking.table.spell
        put_backdrop(frame, area, shrine)
        lanes = columns(inset(area, round(area.width * 0.03), 0), len(offers))
        is_narrow = lanes[0].width < _WIDE_CARD * max(1, m.scale)  # so taller, for its note
        dealer = centered(area, area.height * (0.35 if is_narrow else 0.44)).move_to(
            bottom=area.bottom + m.px(22)
        )
        with frame.clipped(inset(area, 2)):
            frame.sticker("dot/npc-annwn", dealer)
        wanted = max(_ROOM_FOR_A_NOTE, lanes[0].width * 2.05)
        if is_narrow:
            wanted = _height_for(m, lanes[0].width - 2, [spell(it.note or "") for it in offers])
        height = round(min(area.height * (0.64 if is_narrow else 0.52), wanted))
        for index, (option, lane) in enumerate(zip(offers, lanes, strict=True)):
            outward = 2 * index / (len(offers) - 1) - 1
            top = area.top + area.height * (0.05 + 0.22 * outward**2)
            home = Rect(lane.left, top, lane.width, height)
            picking.offer(frame, option, home)
            is_attended = option == picking.attended(frame)
            place = inset(home, 1 if is_narrow else m.px(3), 0).move(
                0, -m.px(18) if is_attended else 0
            )
            face = spell(option.label), spell(option.note or ""), option.art, index + 1
            turn = 0 if is_narrow else round(outward * _MOST_TURN)
            is_ringed = picking.is_ringed(frame, option)
            frame.still(_draw_card, place, *face, turn, is_attended, is_ringed)
            picking.explain(frame, option, home)
            if option == picking.chosen:
                tick(frame, place.midtop)
            takers = [it for it in picking.view.heroes if it.aspect == target_in(option.id)]
            picking.show_takers(frame, takers, place.move(-m.px(16), 0).topright)


def _height_for(m: theme.Metrics, width: int, notes: list[str]) -> int:
    """Give a card's height with the longest of the notes just fitting."""
    room, size = width - 2 * m.px(6), m.font(_NOTE.size)
    longest = max(wrapped_height(it, _NOTE.face, size, room) for it in notes)
    return round(room * 0.95) + m.line(22) + longest + m.px(20)


def _draw_card(
    frame: Frame,
    area: Rect,
    name: str,
    note: str,
    art: str,
    number: int,
    turn: int,
    is_attended: bool,
    is_ringed: bool,
) -> None:
    m = frame.m
    with frame.warped(turn):
        if is_ringed:
            frame.ring(inset(area, 3), 12)
        fill = theme.PALE_YELLOW if is_attended else theme.PAPER
        frame.panel(area, fill, theme.INK, 12, has_shadow=True)
        room = inset(area, m.px(6))
        picture = take_top(room, min(room.height * 0.46, room.width * 0.95))
        frame.panel(picture, theme.TINTS[number % len(theme.TINTS)], radius=8)
        frame.art(art, centered(picture, min(picture.height, picture.width * 1.1) * 0.96))
        title = take_top(room, min(room.height * 0.26, m.line(22))).inflate(m.px(6), 0)
        frame.line(name, title, theme.HEADING.sized(22), "center")
        frame.text(note, room, _NOTE, "center", "top")
        draw_key(frame, area.move(m.px(3), m.px(3)).topleft, number)
