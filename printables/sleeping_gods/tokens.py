"""Tokens. There are enough of each for the worst that the rules allow, but for the stores."""

from functools import partial

from game.sleeping_gods.captions import ICONS, find_captions, spell_power
from game.sleeping_gods.cast import Find, cast
from game.sleeping_gods.enemies import squares_of
from game.sleeping_gods.fights import ACTION_TOKENS
from game.sleeping_gods.numbers import ship_limit
from game.sleeping_gods.spending import synergy_power
from game.sleeping_gods.state import ALL_COMMAND, MOST_FATIGUE
from game.sleeping_gods.traits import Status, icon_of, name_of
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, WHITE, YELLOW
from printables.paragraphs import HEADING, LABEL, NOTE
from printables.pen import CENTER, Pen
from printables.pieces import STANDEE_WIDTH, WIDTH, Drawer, Piece, counter, counter_face, marker
from printables.sleeping_gods.contents import fights
from printables.sleeping_gods.enemies import SQUARE
from printables.sleeping_gods.shapes import TOKEN, draw_counts
from printables.sleeping_gods.wording import paper, spell

_STATUS = WIDTH / 10
_STORES = {"coins": {1: 15, 5: 6}, "materials": {1: 10, 5: 2}, "xp": {1: 10, 5: 6}}


def tokens(order: Order) -> list[Piece]:
    crew = cast().crew
    squares = (sum(len(squares_of(kind)) for kind in it.elements()) for it in fights())
    return [
        *(_large(paper("token.crate"), partial(_draw_crate, find=it)) for it in cast().search),
        *(
            _large(paper("token.synergy", name=it.name), partial(_draw_synergy, crew_id=key))
            for key, it in crew.items()
        ),
        *[counter(paper("token.action"), "gods/action")] * ACTION_TOKENS,
        _large(paper("token.captain"), _draw_captain),
        *(_status(it) for it in Status for _ in crew),
        *[_plain("command", ICONS["command"])] * ALL_COMMAND,
        *[_plain("fatigue", ICONS["fatigue"])] * (MOST_FATIGUE * len(crew)),
        *[_plain("ship-damage", ICONS["ship"])] * ship_limit(),
        *(
            _store(store, worth)
            for store, counts in _STORES.items()
            for worth, count in counts.items()
            for _ in range(count)
        ),
        *[_plain("cover", "gods/square-cover", SQUARE)] * max(squares, default=0),
    ]


def _large(name: str, draw: Drawer) -> Piece:
    return Piece(name, STANDEE_WIDTH, STANDEE_WIDTH, draw)


def _plain(key: str, art: str, side: float = TOKEN) -> Piece:
    return marker(paper(f"token.{key}"), art, side, 1.3)


def _status(status: Status) -> Piece:
    name = spell(name_of(status))
    return Piece(name, _STATUS, _STATUS, counter_face(name, icon_of(status)))


def _store(store: str, worth: int) -> Piece:
    def draw(pen: Pen, box: Box) -> None:
        pen.art(ICONS[store], box.inset(1.3))
        if worth > 1:
            badge = Box(box.right - 8.5, box.bottom - 8.5, 7.5, 7.5)
            pen.disc(badge.middle, badge.width / 2, WHITE, INK)
            pen.write(str(worth), badge, HEADING.sized(14), CENTER)

    return Piece(paper("token.worth", name=paper(f"token.{store}"), n=worth), TOKEN, TOKEN, draw)


def _draw_crate(pen: Pen, box: Box, find: Find) -> None:
    pen.box(box.inset(1), CREAM, radius=2, bare="drop")
    label, rest = box.inset(1.5).split_bottom(4)
    pen.write(paper("token.crate"), label, LABEL, CENTER)
    captions = find_captions(find)
    for row, it in zip(rest.rows(len(captions) or 1, 0.4), captions, strict=False):
        draw_counts(pen, row, [(it.icon, it.number)], 16)


def _draw_synergy(pen: Pen, box: Box, crew_id: str) -> None:
    does, rest = box.inset(1, 1.5).split_bottom(3.6)
    name, picture = rest.split_bottom(3.6, 0.4)
    pen.art("gods/synergy", picture)
    pen.write(cast().crew[crew_id].name, name, LABEL, CENTER)
    pen.write(spell(spell_power(synergy_power(crew_id))), does, NOTE.colored(INK), CENTER)


def _draw_captain(pen: Pen, box: Box) -> None:
    pen.box(box.inset(1), YELLOW, radius=2, bare="drop")
    counter_face(paper("token.turn"), cast().crew[cast().captain].art)(pen, box.inset(0.5))
