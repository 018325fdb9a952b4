"""A page for the fridge: one hero, before and after, and what befell them."""

from functools import partial

from game.cloud_dungeon.keepsake import Keepsake, keepsake_of
from game.cloud_dungeon.state import Hero
from game.engine.words import capitalized
from printables.cloud_dungeon.wording import paper
from printables.figures import draw_standing
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, SEAT_TINTS
from printables.paragraphs import BODY, HEADING, TITLE
from printables.pen import CENTER, Pen
from printables.pieces import Page

_ACROSS, _FEWEST_ROWS = 2, 4


def souvenir(order: Order) -> list[Page]:
    assert order.party
    view, drawings = order.party.view, order.party.drawings
    return [
        Page(
            paper("part.souvenir"),
            partial(_draw, hero, keepsake_of(hero, drawings), view.result or "playing"),
        )
        for hero in view.heroes
    ]


def _draw(hero: Hero, keepsake: Keepsake, result: str, pen: Pen, box: Box) -> None:
    name, box = box.split_top(20)
    pen.write(hero.name, name, TITLE.sized(40), CENTER)
    deed, box = box.split_top(10, 4)
    pen.write(paper(f"souvenir.{result}"), deed, HEADING.sized(16), CENTER)
    portraits, box = box.split_top(116, 6)
    before, after = portraits.split_left(portraits.width * 0.36, 4)
    for label, look, frame, tint in (
        ("before", keepsake.before, before, CREAM),
        ("after", keepsake.after, after, SEAT_TINTS[hero.seat % len(SEAT_TINTS)]),
    ):
        pen.box(frame, tint, INK, radius=4, bare="drop")
        heading, room = frame.inset(4).split_top(9, 2)
        pen.write(paper(f"souvenir.{label}"), heading, HEADING.sized(16), CENTER)
        draw_standing(pen, look, room)
    lines = [(f"stickers/{it.stickers[0]}", capitalized(it.text)) for it in keepsake.changes]
    lines.append(("props/coin", paper("gold", n=hero.gold)))
    rows = max(_FEWEST_ROWS, -(-len(lines) // _ACROSS))
    for (art, text), cell in zip(lines, box.grid(_ACROSS, rows, 2), strict=False):
        icon, words = cell.split_left(cell.height, 3)
        pen.art(art, icon)
        pen.write(text, words, BODY.sized(14))
