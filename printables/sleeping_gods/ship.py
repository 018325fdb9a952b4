"""The ship's board: its rooms, their damage spaces, and places for what the crew share."""

from functools import partial

from game.sleeping_gods.captions import ICONS, amount_of, room_deed
from game.sleeping_gods.cast import HULL, MOST_PLAYERS, by_table, cast
from game.sleeping_gods.numbers import ship_limit
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.wording import texts
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, WHITE
from printables.paragraphs import HEADING, LABEL, NOTE, Span, wrap
from printables.pen import CENTER, Pen
from printables.pictures import picture
from printables.pieces import Piece
from printables.sleeping_gods.shapes import TOKEN, draw_pill, draw_space, sideways
from printables.sleeping_gods.wording import paper, spell
from printables.symbols import draw_labeled

_BOARD = "gods/ship-board"
_TABLES = {"few": 1, "many": MOST_PLAYERS}
_STORES = ("coins", "materials", "xp", "command")


def ship_board(order: Order) -> list[Piece]:
    return [sideways(texts()("ship.title"), partial(_draw, view=order.view))]


def _draw(pen: Pen, box: Box, view: GodsState | None) -> None:
    frame, inner = picture(_BOARD).frame, box.inset(2)
    scale = inner.width / frame.width
    board, rest = inner.split_top(frame.height * scale, 1)
    with pen.at((board.x, board.y), scale=scale):
        pen.stamp(_BOARD)
    for key, room in cast().rooms.items():
        left, top, width, height = (it * scale for it in room.at)
        area = Box(board.x + left, board.y + top, width, height).inset(1)
        _draw_room(pen, area, key, view.damage.get(key, 0) if view else 0)
    rule, stores = rest.split_top(6, 1)
    pen.write(paper("ship.rule", n=ship_limit()), rule, HEADING.sized(11), CENTER)
    for place, store in zip(stores.columns(len(_STORES), 2), _STORES, strict=True):
        pen.box(place, CREAM, INK, 3)
        label = place.inset(2, 1.5).split_top(6)[0]
        draw_labeled(pen, label, ICONS[store], paper(f"ship.{store}"))


def _room_lines(key: str) -> list[str]:
    """Say what a room gives each size of table, and then what else it does."""
    room, lines = cast().rooms[key], []
    for table, players in _TABLES.items():
        counts = {
            "cards": by_table(room.cards, players),
            "command": by_table(room.command, players),
        }
        if gains := [spell(amount_of(it, n)) for it, n in counts.items() if n]:
            lines.append(paper(f"ship.{table}", gains=", ".join(gains)))
    few, many = (spell(room_deed(key, players)) for players in _TABLES.values())
    return [*lines, few if few == many else paper("ship.deeds", few=few, many=many)]


def _draw_room(pen: Pen, box: Box, key: str, damage: int) -> None:
    room, style = cast().rooms[key], HEADING.sized(13)
    top = box
    if key != HULL:
        lines = _room_lines(key)
        spans = [Span("\n".join(lines[:-1]), LABEL), Span(f"\n{lines[-1]}", NOTE.colored(INK))]
        words = wrap(spans, box.width - 3)
        panel, top = box.split_bottom(words.height + 1.5, 0.5)
        pen.box(panel, WHITE, INK, 2, width=0.3)
        pen.paragraph(words, panel.inset(1.5, 0.75), CENTER)
    spaces, rest = top.split_right(room.holds * (TOKEN + 0.5), 1)
    name = Box(rest.x, rest.y, min(rest.width, Span(room.name, style).width + 4), 7)
    draw_pill(pen, name, room.name, style)
    for at, place in enumerate(spaces.split_top(TOKEN)[0].columns(room.holds)):
        draw_space(pen, place, ICONS["ship"], is_filled=at < damage)
