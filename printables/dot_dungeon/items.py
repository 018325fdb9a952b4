"""Cards for foils, gear and tomes, which fit the slots of a character sheet."""

from functools import partial

from game.dot_dungeon.cast import Item, Kind, cast
from game.dot_dungeon.traits import icon_of
from printables.dot_dungeon.effects import amount
from printables.dot_dungeon.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, LILAC, MINT
from printables.paragraphs import HEADING, LABEL, NOTE, fit
from printables.pen import CENTER, Pen
from printables.pieces import Piece

ITEM_WIDTH, ITEM_HEIGHT = 36.0, 40.0
_TINTS = {Kind.GEAR: CREAM, Kind.FOIL: MINT, Kind.TOME: LILAC}
_FOIL_COPIES = 2


def items(order: Order, kind: Kind) -> list[Piece]:
    return [
        Piece(thing.name, ITEM_WIDTH, ITEM_HEIGHT, partial(draw_item, thing=thing))
        for key, thing in cast().items.items()
        if thing.kind is kind
        for _ in range(_copies(key, thing))
    ]


def _copies(key: str, thing: Item) -> int:
    """Any sign's present can be handed over whole."""
    presents = (sign.items.count(key) for sign in cast().signs.values())
    return max(_FOIL_COPIES if thing.kind is Kind.FOIL else 1, *presents)


def draw_item(pen: Pen, box: Box, thing: Item) -> None:
    pen.box(box.inset(1), _TINTS[thing.kind], radius=2, bare="drop")
    title, rest = box.inset(1.8).split_top(4.6, 0.3)
    pen.write(thing.name, title, HEADING.sized(10.5), CENTER)
    if price := _price(thing):
        foot, rest = rest.split_bottom(3.8, 0.2)
        pen.write(price, foot, LABEL, CENTER)
    note = fit(thing.note, NOTE.colored(INK), rest.width, 15)
    words, picture = rest.split_bottom(note.height, 0.6)
    pen.paragraph(note, words, CENTER)
    pen.art(thing.art, picture.inset(0, 0.3))
    if thing.type:
        pen.art(icon_of("type", thing.type), Box(picture.right - 6.5, picture.y + 0.5, 6, 6))


def _price(thing: Item) -> str:
    if thing.kind is Kind.TOME:
        return paper("item.cost", price=amount("bytes", thing.cost))
    return paper("item.price", price=amount("bytes", thing.price)) if thing.price else ""
