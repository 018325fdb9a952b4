"""A postal turn report. It is made from the players' view, so it can hold nothing hidden."""

from collections.abc import Sequence
from itertools import chain, repeat

from game.bag_of_dungeon.cast import item, texts
from game.bag_of_dungeon.numbers import spell_dice
from game.bag_of_dungeon.report import Passage, Report, turn_report
from game.bag_of_dungeon.state import LAST_ROUND, BagState
from game.bag_of_dungeon.tiles import Tile
from printables.bag_of_dungeon import report_heroes
from printables.bag_of_dungeon.heroes import Character, chosen
from printables.bag_of_dungeon.report_map import maps, place_of
from printables.bag_of_dungeon.wording import paper
from printables.geometry import Box
from printables.kits import reports_of
from printables.order import Order
from printables.palette import CREAM
from printables.paragraphs import BODY, BOLD, HEADING, NOTE, Span
from printables.pen import Pen
from printables.pieces import HEIGHT, WIDTH, Page
from printables.strips import Strip, beside, fill_up, line_strips, stacked
from printables.topics import COLUMN, GUTTER

_GAP = 0.6
_LEAST_STORY = 45  # with less room than this, the story starts a page of its own
_TEXT = BODY.sized(10)


def report(order: Order) -> list[Page]:
    assert order.party
    view: BagState = order.party.view
    told, party = turn_report(view, order.party.chapter, texts()), chosen(order.party)
    top = stacked(_whats_next(view, told, party), _GAP)
    heroes = [_spaced(report_heroes.state_of(view, it), 1) for it in party]
    strips = [
        top,
        *(_spaced(it, 2) for it in maps(view.tiles, party, HEIGHT - top.height - 2 - 2 * _GAP)),
        *_section(paper("report.finds"), [it for tile in view.tiles for it in _finds(tile)]),
        *_section(paper("report.heroes"), heroes),
        *_section(paper("report.press"), _press(view, told)),
    ]
    pages = [stacked(page, _GAP) for page in fill_up(strips, repeat(HEIGHT), _GAP)]
    story = [strip for passage in told.passages for strip in _passage(passage, party)]
    title = reports_of(order.game_id, order.party)[0].name
    return [Page(title, page.draw) for page in _with_story(pages, story)]


def _whats_next(view: BagState, told: Report, party: list[Character]) -> list[Strip]:
    if view.result:
        return _section(texts()(f"ending.{view.result}.title"), [report_heroes.scores(view)])
    if view.ring_left_in:
        note = paper("report.last-turn")
    else:
        note = paper("report.deadline", n=LAST_ROUND["postal"])
    order = report_heroes.order_of_play([party[seat] for seat in told.next_order])
    notes = line_strips([Span(f"{note} {paper('report.squares')}", NOTE)], WIDTH)
    return _section(paper("report.next", n=view.round), [order, _spaced(stacked(notes, 0), 1)])


def _finds(tile: Tile) -> list[Strip]:
    """Name the monster and the items on a tile."""
    found = []
    if foe := tile.monster:
        dice = spell_dice(foe.dice, foe.bonus)
        found.append(paper("report.monster", name=foe.name, health=foe.health, dice=dice))
    if tile.items:
        found.append(paper("report.floor", items=", ".join(item(it).name for it in tile.items)))
    place = paper("report.label", text=place_of(tile))
    spans = [Span(place, BOLD.sized(10)), Span(" ".join(found), _TEXT)]
    return line_strips(spans, WIDTH) if found else []


def _press(view: BagState, told: Report) -> list[Strip]:
    return [
        line
        for seat, text in told.press
        for line in line_strips(
            [Span(paper("report.label", text=view.heroes[seat].name), BOLD), Span(text, BODY)],
            WIDTH,
        )
    ]


def _passage(passage: Passage, party: list[Character]) -> list[Strip]:
    color = CREAM if passage.seat is None else party[passage.seat].color

    def draw_title(pen: Pen, box: Box) -> None:
        pen.box(box, color, radius=2)
        pen.write(passage.title, box.inset(2, 0.5), HEADING)

    first, *others = (
        stacked(line_strips([Span(line, _TEXT)], COLUMN), -0.3) for line in passage.lines
    )
    return [_spaced(stacked([Strip(6.5, draw_title), first], 1), 1.5), *others]


def _with_story(pages: list[Strip], story: list[Strip]) -> list[Strip]:
    """Tell the story in two columns, starting under what is on the last page if there is room."""
    if not story:
        return pages
    *pages, last = pages
    top = stacked([last, _heading(paper("report.story"))], _GAP)
    if HEIGHT - top.height < _LEAST_STORY:
        pages.append(last)
        top = _heading(paper("report.story"))
    rooms = chain(repeat(HEIGHT - top.height, 2), repeat(HEIGHT))
    columns = [stacked(column, _GAP) for column in fill_up(story, rooms, _GAP)]
    first, *others = (beside(columns[at : at + 2], 2, GUTTER) for at in range(0, len(columns), 2))
    return [*pages, stacked([top, first], 0), *others]


def _section(title: str, strips: Sequence[Strip]) -> list[Strip]:
    """Keep a short section on one page, and a long one's heading with its first strip."""
    kept = len(strips) if stacked(strips, _GAP).height < HEIGHT / 2 else 1
    return [stacked([_heading(title), *strips[:kept]], _GAP), *strips[kept:]] if strips else []


def _heading(title: str) -> Strip:
    return Strip(10, lambda pen, box: pen.write(title, box.split_top(2.5)[1], HEADING.sized(15)))


def _spaced(strip: Strip, above: float) -> Strip:
    return Strip(strip.height + above, lambda pen, box: strip.draw(pen, box.split_top(above)[1]))
