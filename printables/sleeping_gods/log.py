"""The journey log: what to remember between evenings, and maps to draw on."""

from collections.abc import Sequence
from functools import partial

from game.sleeping_gods.cast import ability_deck, cast, every_card, source_of
from game.sleeping_gods.numbers import POINTS, score_counts, team_score
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import name_of
from game.sleeping_gods.wording import texts
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, LILAC, MINT, PEACH, SKY, YELLOW
from printables.paragraphs import BODY, HEADING, LABEL, NOTE, Span
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, WIDTH, Page
from printables.sleeping_gods import contents
from printables.sleeping_gods.log_maps import map_pages
from printables.sleeping_gods.shapes import draw_ticked
from printables.sleeping_gods.wording import paper, spell
from printables.storybook import keyword_name
from printables.strips import Strip, fill_up, padded, stacked, text_strip
from printables.symbols import draw_write_line

_PADDING, _GAP, _ROW = 3, 2.5, 5.6
_INNER = WIDTH - 2 * _PADDING
_FACTS = ("region", "figure", "turn", "events", "coins", "materials", "xp", "ship")
_BLANK_LINES = 7
_BLANK_LINE, _SPACE = Strip(7, draw_write_line), Strip(1.5, lambda pen, box: None)


def journey_log(order: Order) -> list[Page]:
    view, book = order.view, storybook()
    held = [*view.keywords, *view.totems] if view else []
    words = [it for it in contents.keywords() if it not in book.quests]
    boxes = [
        _box("voyage", _voyages(view), YELLOW),
        _box("totems", _ticks([(it.name, k in held) for k, it in cast().totems.items()], 4), CREAM),
        _box(
            "quests",
            _ticks([(book.quests[k].title, k in held) for k in contents.quests()], 4),
            PEACH,
        ),
        _box("keywords", _ticks([(keyword_name(it), it in held) for it in words], 6), MINT),
        _box("stopped", [Strip(12, partial(_draw_facts, view=view)), *_remembered(view)], SKY),
        _box("score", [Strip(17, partial(_draw_score, view=view))], LILAC),
    ]
    lengths = [it for box in boxes for it in box.lengths(HEIGHT)]
    sheets = fill_up(lengths, [HEIGHT] * len(lengths), _GAP)
    return [Page(paper("part.log"), stacked(it, _GAP).draw) for it in sheets] + map_pages(order)


def _box(key: str, rows: Sequence[Strip], tint: str) -> Strip:
    heading = text_strip([Span(paper(f"log.{key}"), HEADING.sized(13))], _INNER)
    return padded(stacked([heading, *rows], 0.6), _PADDING, 2, tint)


def _ticks(things: Sequence[tuple[str, bool]], across: int) -> list[Strip]:
    def draw(pen: Pen, box: Box, row: Sequence[tuple[str, bool]]) -> None:
        for place, (name, is_ticked) in zip(box.columns(across, 1), row, strict=False):
            draw_ticked(pen, place, name, is_ticked, BODY.sized(9.5))

    starts = range(0, len(things), across)
    return [Strip(_ROW, partial(draw, row=things[at : at + across])) for at in starts]


def _voyages(view: GodsState | None) -> list[Strip]:
    """Give a row for each voyage, with a box for each of its readings."""
    voyages, rows = storybook().voyages, []
    across = max(4, *(1 + len(it.readings) for it in voyages.values()))
    for mode, voyage in voyages.items():
        is_ours = view is not None and view.mode == mode
        passes = view.passes if view and is_ours else 0
        readings = [
            (paper("log.reading", n=contents.label_of(it)), at < passes)
            for at, it in enumerate(voyage.readings)
        ]
        rows += _ticks([(voyage.title, is_ours), *readings], across)
    return rows


def _facts(view: GodsState) -> dict[str, str | int]:
    return {
        "region": view.region,
        "figure": cast().rooms[view.figure].name if view.figure else "",
        "turn": spell(view.name_of(view.active)) if view.players else "",
        "events": 0 if view.is_finale else view.events_left,
        "coins": view.coins,
        "materials": view.materials,
        "xp": view.xp,
        "ship": view.ship_damage,
    }


def _draw_blank(pen: Pen, box: Box, label: str, value: str | int) -> None:
    name, space = box.split_bottom(4.2, 0.3)
    pen.write(str(value), space, HEADING.sized(14), CENTER)
    draw_write_line(pen, space)
    pen.write(label, name, LABEL, CENTER)


def _draw_facts(pen: Pen, box: Box, view: GodsState | None) -> None:
    known = _facts(view) if view else {}
    for place, fact in zip(box.columns(len(_FACTS), 2), _FACTS, strict=True):
        _draw_blank(pen, place, paper(f"log.fact.{fact}"), known.get(fact, ""))


def _remembered(view: GodsState | None) -> list[Strip]:
    if view is None:
        hint = text_strip([Span(paper("log.things"), NOTE)], _INNER)
        return [*[_BLANK_LINE] * _BLANK_LINES, hint]
    lines, events = [], storybook().events
    for seat, player in enumerate(view.players):
        skills = (spell(name_of(ability_deck()[it].skill)) for it in player.hand)
        hand = ", ".join(texts()("ability-card", skill=it) for it in skills) or paper(
            "log.no-cards"
        )
        lines.append(
            paper("log.player", name=spell(view.name_of(seat)), n=player.command, hand=hand)
        )
    lists = {
        "cards": [every_card()[it].name for it in view.cards],
        "spent": [source_of(it).name for it in view.spent],
        "ongoing": [events[it].title for it in view.ongoing],
        "drawn": [str(contents.numbers().get(it, it)) for it in view.events_seen],
    }
    lines += [paper(f"log.{key}", list=", ".join(it)) for key, it in lists.items() if it]
    written = [text_strip([Span(it, BODY.sized(9.5))], _INNER) for it in lines]
    return [_SPACE, *written, *[_BLANK_LINE] * (_BLANK_LINES - len(lines))]


def _draw_score(pen: Pen, box: Box, view: GodsState | None) -> None:
    counts = score_counts(view) if view else {}
    *places, total = box.columns(len(POINTS) + 1, 3)
    for place, (what, points) in zip(places, POINTS.items(), strict=True):
        label = paper(f"log.points.{what}", n=str(points).replace("-", "−"))
        _draw_blank(pen, place, label, counts.get(what, ""))
    _draw_blank(pen, total, paper("log.total"), team_score(view) if view else "")
