"""Tokens for what has happened to a tile or a hero, and markers for the tracks."""

from collections import Counter

from game.bag_of_dungeon.cast import Use, cast
from game.bag_of_dungeon.state import MOST_PLAYERS
from game.bag_of_dungeon.tiles import bagged_tiles, new_tile
from game.engine.content import load_texts
from printables.bag_of_dungeon.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import INK, ROSE, WHITE, YELLOW
from printables.paragraphs import HEADING, NOTE
from printables.pen import CENTER, Pen
from printables.pieces import WIDTH, Piece, counter, marker
from printables.symbols import draw_labeled

MARKER = WIDTH / 20
_SECRET_DOORS = 4
_LONGEST_TRACK = 20


def tokens(order: Order) -> list[Piece]:
    kinds = Counter(new_tile(it).kind for it in bagged_tiles())
    smoke = sum(it.copies for it in cast().items.values() if it.use is Use.SMOKE)
    counts = {
        ("beaten", "props/icon-check"): kinds["lair"] + 1,  # and the dragon
        ("disarmed", "props/icon-gear"): kinds["spikes"],
        ("fallen", "stickers/rock"): kinds["rocks"],
        ("empty", "props/web"): kinds["item"],
        ("secret-door", "props/door"): _SECRET_DOORS,
        ("helped", "props/icon-players"): MOST_PLAYERS,
        ("owed", "bag/icon-ap"): MOST_PLAYERS,
        ("smoky", "bag/smoke-puff"): smoke,
        ("first", "props/flag"): 1,
    }
    return [
        *(
            counter(paper(f"token.{name}"), art)
            for (name, art), count in counts.items()
            for _ in range(count)
        ),
        Piece(paper("token.track"), WIDTH, 24, _draw_monster_track),
        *[marker(paper("card.health"), "props/heart", MARKER)]
        * (2 * MOST_PLAYERS + 2),  # a monster's, and spares
        *[marker(paper("card.ap"), "bag/icon-ap", MARKER)] * (2 * MOST_PLAYERS),
    ]


def _draw_monster_track(pen: Pen, box: Box) -> None:
    most = max(monster.health for monster in cast().monsters.values())
    heading, track = box.inset(2, 2.5).split_top(7, 2)
    draw_labeled(pen, heading, "props/heart", paper("token.track"), HEADING.sized(13))
    draw_track(pen, track, range(1, most + 1), ROSE)


def draw_track(pen: Pen, box: Box, numbers: range, tint: str, current: int | None = None) -> None:
    """Draw numbered spaces for a marker, and ring the one that it is on."""
    spaces, ringed = list(numbers), {current}
    if len(spaces) > _LONGEST_TRACK:  # one marker counts the ones, and another the tens
        spaces = [*range(1, 10), *range(10, numbers.stop, 10)]
        ringed = set() if current is None else {current % 10, current // 10 * 10}
        hint, box = box.split_right(14, 1)
        pen.write(load_texts("printing")("tracks.two-markers"), hint, NOTE)
    pitch = min(MARKER, box.width / len(spaces))
    for place, number in enumerate(spaces):
        space = Box(box.x + place * pitch, box.y, pitch, box.height).inset(0.3)
        pen.box(space, tint, INK, 1.6, width=0.3)
        if number in ringed:
            pen.box(space, WHITE if tint == YELLOW else YELLOW, INK, 1.6, width=1)
        pen.write(str(number), space, HEADING, CENTER)
