"""The postal game's tables, the game master's map, and the score sheet."""

from math import lcm
from string import ascii_uppercase

from game.bag_of_dungeon.postal_layout import (
    EXTRA_TILES,
    tiles_out_by_turn,
)
from game.bag_of_dungeon.postal_turn import order_of_play
from game.bag_of_dungeon.state import LAST_ROUND, LIFE_POINTS, MOST_PLAYERS, RING_POINTS
from printables.bag_of_dungeon.grids import grid
from printables.bag_of_dungeon.wording import paper
from printables.geometry import Box
from printables.palette import FAINT, ROSE, WHITE
from printables.paragraphs import BODY, HEADING, NOTE, Span
from printables.pen import CENTER, HAIRLINE, Pen
from printables.pieces import WIDTH, Page
from printables.strips import Strip, stacked, text_strip

_MAP_SQUARE = 10.0
_ROUNDS_ACROSS = 15


def postal_tables() -> Strip:
    turns = range(1, lcm(*EXTRA_TILES) + 1)
    rows = [[paper("tables.turn"), *map(str, turns)]]
    for players in EXTRA_TILES:
        orders = ("".join(ascii_uppercase[n] for n in order_of_play(players, it)) for it in turns)
        rows.append([paper("tables.order", n=players), *orders])
    for players in EXTRA_TILES:
        counts = [str(count) for count in tiles_out_by_turn(players)]
        counts.append(paper("tables.ring", n=counts.pop()))
        rows.append([paper("tables.out", n=players), *counts, *[""] * (len(turns) - len(counts))])
    note = _note(paper("tables.note", n=len(turns)))
    return stacked([_heading(paper("tables.title")), grid(rows, 38, 10), note], 1.5)


def game_masters_map() -> Page:
    def draw(pen: Pen, box: Box) -> None:
        note, squares = box.split_top(18, 2)
        pen.write(paper("map.note"), note, BODY)
        across, down = int(squares.width // _MAP_SQUARE), int(squares.height // _MAP_SQUARE)
        for square in squares.grid(across, down):
            pen.box(square, None, FAINT, width=HAIRLINE)

    return Page(paper("map.title"), draw)


def score_sheet() -> Page:
    lines = ("hero", "out", "monsters", "lives", "ring", "total")
    rows = [
        [paper(f"score.{line}", life=LIFE_POINTS, ring=RING_POINTS), *[""] * MOST_PLAYERS]
        for line in lines
    ]
    team = grid([[paper("score.team"), ""], [paper("score.best"), ""]], 58, 14)
    rounds = Strip(WIDTH / _ROUNDS_ACROSS * LAST_ROUND["table"] / _ROUNDS_ACROSS, _draw_rounds)
    note = _note(paper("score.rounds-note", n=LAST_ROUND["postal"]))
    strips = [_heading(paper("score.rounds")), note, rounds, _heading(paper("score.heroes"))]
    return Page(paper("score.title"), stacked([*strips, grid(rows, 58, 21), team], 3).draw)


def _draw_rounds(pen: Pen, box: Box) -> None:
    last = LAST_ROUND["table"]
    places = box.grid(_ROUNDS_ACROSS, -(-last // _ROUNDS_ACROSS), 1)
    for number, place in enumerate(places[:last], 1):
        pen.box(place, ROSE if number in LAST_ROUND.values() else WHITE, FAINT, 1.6, width=0.3)
        pen.write(str(number), place, HEADING, CENTER)


def _heading(text: str) -> Strip:
    return text_strip([Span(text, HEADING.sized(14))], WIDTH)


def _note(text: str) -> Strip:
    return text_strip([Span(text, NOTE.sized(10))], WIDTH)
