"""Gold, and everything that a hero can carry, at the scale of the portrait on a card."""

from functools import partial

from assets.anchors import outline
from game.cloud_dungeon.asking import item_effect
from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Item
from printables.cloud_dungeon.cards import PORTRAIT_SCALE
from printables.cloud_dungeon.wording import paper, spell
from printables.geometry import Box
from printables.order import Order
from printables.palette import INK, YELLOW
from printables.paragraphs import HEADING, NOTE, SMALLEST_SIZE
from printables.pen import CENTER, Pen
from printables.pictures import picture
from printables.pieces import HEIGHT, WIDTH, Piece

_TILE_WIDTH = WIDTH / 5
_ART_HEIGHT = 100 * PORTRAIT_SCALE + 2
_PURSE, _COIN_COLUMNS, _COIN_ROWS = Box(0, 0, WIDTH / 2, HEIGHT / 6), 5, 2
_FOUND_BY_ANYONE = ("cloud-boots", "leg-casts", "pet-rat", "board", "rabbit-part", "nacho-hat")
_FOUND_ONCE = ("rope",)


def gold(order: Order) -> list[Piece]:
    """Make a block of coins for each player, and one for the pot."""
    cells = _PURSE.grid(_COIN_COLUMNS, _COIN_ROWS)

    def draw(pen: Pen, box: Box) -> None:
        for cell in cells:
            pen.art("props/coin", cell.inset(1.5))

    cuts = tuple(edge for cell in cells for edge in cell.edges)
    return [Piece(paper("part.gold"), _PURSE.width, _PURSE.height, draw, cuts)] * (
        order.players + 1
    )


def gear(order: Order) -> list[Piece]:
    for_each = (*content().cast.starting_items, *_FOUND_BY_ANYONE)
    return _tiles(for_each, order.players) + _tiles(_FOUND_ONCE, 1)


def armor(order: Order) -> list[Piece]:
    return _tiles(content().gear.armor, order.players)


def weapons(order: Order) -> list[Piece]:
    gear = content().gear
    # Only one trunk is ever opened, so a weapon that is in several needs no more copies.
    every_kind = dict.fromkeys(item for trunk in gear.weapon_sets.values() for item in trunk)
    return _tiles(tuple(every_kind), gear.weapon_copies)


def _tiles(item_ids: tuple[str, ...], copies: int) -> list[Piece]:
    items = [content().items[item_id] for item_id in item_ids for _ in range(copies)]
    return [
        Piece(item.name, _TILE_WIDTH, HEIGHT / (5 if item.price else 6), partial(_draw, item=item))
        for item in items
    ]


def _draw(pen: Pen, box: Box, item: Item) -> None:
    art, label = box.inset(1.5, 1).split_top(_ART_HEIGHT)
    name, effect = label.split_top(5)
    scale = PORTRAIT_SCALE * outline(item.art).scale
    pen.art(item.art, art, largest_scale=scale)
    if picture(item.art).inked.height * scale > 1.5 * art.height:
        # It would hide the whole hero, so the players draw the full size themselves.
        pen.write(paper("draw-around"), art.inset(7), NOTE.colored(INK), CENTER)
    pen.write(item.name, name, HEADING.sized(SMALLEST_SIZE + 1), CENTER)
    if item.price:
        pen.write(spell(item_effect(item)), effect, NOTE, CENTER)
        tag = box.right - 4.6, box.y + 4.6
        pen.disc(tag, 3.1, YELLOW, INK)
        pen.write(str(item.price), Box.around(tag, 6), HEADING.sized(11), CENTER)
