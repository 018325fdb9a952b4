"""Slime rat cards, which fold over to hide their faces."""

from functools import partial

from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Rat, Stat
from game.engine.looks import Look
from game.engine.words import signed
from printables.cloud_dungeon.wording import paper, say
from printables.figures import draw_standing
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, LEAF, PEACH, SLIME, WHITE
from printables.paragraphs import HEADING, LABEL, NOTE, TITLE
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, WIDTH, Piece, fold_over
from printables.symbols import draw_frame, draw_labeled

_RAT_SCALE = 0.145
_MOST_COINS = 4
# Across and down as shares of the card, and a radius.
_BUBBLES = ((0.12, 0.2, 3.2), (0.26, 0.08, 1.4), (0.88, 0.15, 2.2), (0.1, 0.68, 1.8), (0.9, 0.7, 2))


def rats(order: Order) -> list[Piece]:
    return [
        fold_over(rat.name, WIDTH / 4, HEIGHT / 4, partial(_draw_front, rat=rat), _draw_back)
        for rat in content().rats.values()
    ]


def _draw_front(pen: Pen, box: Box, rat: Rat) -> None:
    name, rest = draw_frame(pen, box).inset(1.8, 1.2).split_top(7.5)
    facts, portrait = rest.split_bottom(14, 1)
    pen.write(rat.name, name, HEADING, CENTER)
    pen.box(portrait, PEACH if rat.stat == Stat.STRENGTH else CREAM, radius=2, bare="drop")
    draw_standing(pen, Look(rat.art), portrait.inset(1), _RAT_SCALE)
    roll, bounty = facts.rows(2)
    need = (
        paper("rat.modified", stat=say(f"stat.{rat.stat}"), by=signed(rat.modifier))
        if rat.modifier
        else paper("rat.plain", stat=say(f"stat-word.{rat.stat}"))
    )
    draw_labeled(pen, roll.inset(0, 0.5), f"props/{rat.stat}", need, LABEL.sized(10))
    words = paper("rat.bounty", n=rat.bounty)
    if rat.bounty > _MOST_COINS:
        draw_labeled(pen, bounty.inset(0, 0.5), "props/coin", words, LABEL.sized(10))
        return
    label, coins = bounty.split_left(16)
    pen.write(words, label, NOTE.colored(INK))
    for place in coins.columns(_MOST_COINS)[: rat.bounty]:
        pen.art("props/coin", place.inset(place.width / 30))


def _draw_back(pen: Pen, box: Box) -> None:
    card = draw_frame(pen, box, LEAF)
    for across, down, radius in _BUBBLES:
        pen.disc((card.x + across * card.width, card.y + down * card.height), radius, SLIME)
    middle = card.middle[0], card.y + 0.43 * card.height
    pen.disc(middle, 13, WHITE, INK)
    pen.write(paper("rat.mystery"), Box.around(middle, 22), TITLE.sized(52), CENTER)
    pen.write(paper("rat.back"), card.split_bottom(16)[0], HEADING.sized(14), CENTER)
