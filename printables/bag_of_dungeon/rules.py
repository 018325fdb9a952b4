"""How to play with no computer: the table game, and what the postal game changes."""

from game.bag_of_dungeon import postal_layout, state, walking
from game.bag_of_dungeon.cast import texts
from game.bag_of_dungeon.monsters import TWO_ITEMS_OVER
from game.bag_of_dungeon.numbers import HERO_DICE
from game.bag_of_dungeon.party import SOLO_ITEMS, all_items
from game.bag_of_dungeon.tiles import DOOR, Tile, bagged_tiles
from printables.bag_of_dungeon.keeping_track import game_masters_map, postal_tables, score_sheet
from printables.bag_of_dungeon.tiles import draw_tile
from printables.bag_of_dungeon.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, LEAF, LILAC, MINT, MIST, PEACH, ROSE, SKY, YELLOW
from printables.pen import Pen
from printables.pieces import HEIGHT, Page
from printables.strips import Strip, stacked
from printables.symbols import draw_labeled
from printables.topics import GAP, in_two_columns, rules_topics

_TABLE_TOPICS = {
    "setup": ("bag/bag", YELLOW),
    "turn": ("bag/icon-ap", CREAM),
    "laying": ("bag/tile-t", LILAC),
    "tiles": ("bag/overlay-item", SKY),
    "fights": ("bag/sword", ROSE),
    "items": ("props/potion", MINT),
    "help": ("props/icon-players", LEAF),
    "escape": ("props/footsteps", SKY),
    "shots": ("bag/bow", PEACH),
    "falling": ("bag/icon-life", ROSE),
    "ring": ("props/ring", YELLOW),
    "score": ("props/icon-star", MINT),
    "ways": ("props/icon-gear", LILAC),
}
_POSTAL_TOPICS = {
    "postal": ("props/icon-pencil", YELLOW),
    "layout": ("bag/tile-t", LILAC),
    "reveal": ("props/torch", PEACH),
    "postal-turn": ("bag/icon-turn", CREAM),
    "obeying": ("props/footsteps", SKY),
    "postal-changes": ("props/icon-gear", MINT),
}


def rules(order: Order) -> list[Page]:
    tables = postal_tables()
    topics = _topics(_TABLE_TOPICS)
    topics.insert(list(_TABLE_TOPICS).index("laying"), Strip(38, _draw_joins))
    table = in_two_columns(topics, HEIGHT)
    *postal, last = in_two_columns(_topics(_POSTAL_TOPICS), HEIGHT - tables.height - GAP)
    return [
        *(Page(paper("rules.table-title"), stacked([it], GAP).draw) for it in table),
        *(
            Page(paper("rules.postal-title"), stacked([it], GAP).draw)
            for it in (*postal, stacked([last, tables], GAP))
        ),
        game_masters_map(),
        score_sheet(),
    ]


def _draw_joins(pen: Pen, box: Box) -> None:
    pen.box(box, MIST, radius=2.2)
    hall = Tile("hall", "plain", DOOR["east"] | DOOR["west"])
    examples = {
        "joined": ("props/icon-check", DOOR["west"] | DOOR["north"]),
        "not-joined": ("props/icon-cross", DOOR["north"] | DOOR["south"]),
    }
    places = Box.around(box.middle, box.width - 5, 29).columns(len(examples), 6)
    for place, (name, (art, doors)) in zip(places, examples.items(), strict=True):
        pair, label = place.split_top(place.width / 2, 2)
        near, far = pair.columns(2)
        draw_tile(pen, near, hall)
        draw_tile(pen, far, Tile(name, "plain", doors))
        draw_labeled(pen, label.inset(4, 0.5), art, paper(f"rules.{name}"))


def _topics(looks: dict[str, tuple[str, str]]) -> list[Strip]:
    return list(rules_topics(paper, looks, **_numbers()).values())


def _numbers() -> dict[str, str | int]:
    layouts = (
        paper(
            "rules.layout.party",
            players=players,
            n=extra,
            after=texts().join([str(n) for n in postal_layout.STARTS_AFTER[players]]),
        )
        for players, extra in postal_layout.EXTRA_TILES.items()
    )
    return {
        "tiles": len(bagged_tiles()),
        "items": len(all_items()),
        "solo_items": SOLO_ITEMS,
        "lives": state.LIVES,
        "pack": state.PACK_SIZE,
        "dice": HERO_DICE,
        "dodge": walking.DODGE.target,
        "disarm": walking.DISARM.target,
        "spikes": walking.SPIKE_DAMAGE,
        "tough": TWO_ITEMS_OVER,
        "life_points": state.LIFE_POINTS,
        "ring_points": state.RING_POINTS,
        "last_round": state.LAST_ROUND["table"],
        "last_turn": state.LAST_ROUND["postal"],
        "postal_ap": state.POSTAL_AP_COST,
        "first_reveal": postal_layout.FIRST_REVEAL,
        "later_reveal": postal_layout.LATER_REVEAL,
        "least": min(postal_layout.EXTRA_TILES),
        "most": state.MOST_PLAYERS,
        "layouts": "\n".join(layouts),
    }
