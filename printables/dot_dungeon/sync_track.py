"""The party's page: the Sync track with its thresholds, the shared counters, and the days."""

from functools import partial

from game.dot_dungeon.atlas import OUT_OF_SYNC, SUMMER_OVER, places
from game.dot_dungeon.charts import page_at
from game.dot_dungeon.state import FULL_SYNC, MOVES_A_DAY, SEALS_TO_WIN, DotState
from game.dot_dungeon.sync import DAILY_THRESHOLDS, THRESHOLDS, threshold_deed
from game.dot_dungeon.tables import tables
from printables.dot_dungeon.contents import numbers
from printables.dot_dungeon.wording import name, note, paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, LEAF, LILAC, MINT, PEACH, ROSE, SKY, WHITE, YELLOW
from printables.paragraphs import BOLD, HEADING, NOTE, TITLE
from printables.pen import CENTER, RIGHT, Pen
from printables.pieces import Page
from printables.storybook_pages import draw_small_tick
from printables.symbols import draw_labeled, draw_tick_box, draw_write_line

_ACROSS, _DAYS_ACROSS = 10, 15
_BANDS = (MINT, LEAF, CREAM, PEACH, ROSE)
_COUNTERS = {
    "bytes": "byte",
    "supplies": "supply",
    "materials": "material",
    "rest-dice": "rest-die",
}
_PLAIN = NOTE.colored(INK)


def sync_track(order: Order) -> list[Page]:
    return [Page(paper("part.sync"), partial(_draw, view=order.view))]


def _draw(pen: Pen, box: Box, view: DotState | None) -> None:
    track, rest = box.split_top(126, 1.5)
    zero, rest = rest.split_top(8, 3)
    counters, rest = rest.split_top(35, 3)
    today, days = rest.split_top(25, 3)
    _draw_track(pen, track, view)
    pen.box(zero, LILAC, INK, 2, width=0.3)
    pen.write(paper("sync.zero", n=numbers()[OUT_OF_SYNC]), zero, BOLD, CENTER)
    for place, (counter, art) in zip(
        counters.columns(len(_COUNTERS), 2), _COUNTERS.items(), strict=True
    ):
        _draw_counter(pen, place, counter, f"dot/{art}", view)
    _draw_today(pen, today, view)
    _draw_days(pen, days, view)


def _ring(pen: Pen, box: Box) -> None:
    pen.box(box, YELLOW, INK, 2, width=1.1)


def _draw_track(pen: Pen, box: Box, view: DotState | None) -> None:
    side, track = box.split_right(50, 2)
    spaces = dict(
        zip(
            range(FULL_SYNC, 0, -1),
            track.grid(_ACROSS, -(-FULL_SYNC // _ACROSS), 0.7),
            strict=False,
        )
    )
    for sync, space in spaces.items():
        band = sum(sync <= line for line in THRESHOLDS) - 1
        pen.box(
            space, _BANDS[band % len(_BANDS)], INK, 2, width=0.7 if sync in THRESHOLDS else 0.25
        )
        if view and view.sync == sync:
            _ring(pen, space)
        pen.write(str(sync), space, HEADING.sized(16 if sync in THRESHOLDS else 12), CENTER)
    for band, (line, place) in enumerate(
        zip(THRESHOLDS, side.rows(len(THRESHOLDS), 0.7), strict=True)
    ):
        pen.box(place, _BANDS[band % len(_BANDS)], radius=2)
        title, words = place.inset(2, 1.5).split_top(6.5, 0.5)
        tick, title = title.split_right(6)
        draw_labeled(pen, title, "dot/rest-die", paper("sync.below", n=line))
        is_used = view is not None and threshold_deed(line) in (*view.done, *view.done_today)
        draw_small_tick(pen, Box.around(tick.middle, 5), is_used)
        pen.write(
            paper("sync.daily" if line in DAILY_THRESHOLDS else "sync.once", n=line), words, _PLAIN
        )


def _draw_counter(pen: Pen, box: Box, counter: str, art: str, view: DotState | None) -> None:
    pen.box(box, SKY, radius=2.5)
    title, rest = box.inset(2, 1.5).split_top(7, 1)
    hint, space = rest.split_bottom(7.5, 0.8)
    draw_labeled(pen, title, art, name("counter", counter), HEADING.sized(13))
    draw_tick_box(pen, space)
    pen.write(note("counter", counter), hint, _PLAIN)
    if view:
        pen.write(str(getattr(view, counter.replace("-", "_"))), space.inset(2), TITLE)


def _draw_today(pen: Pen, box: Box, view: DotState | None) -> None:
    moves, rest = box.split_left(60, 2)
    seals, lines = rest.split_left(46, 4)
    titles = {"moves": moves, "seals": seals}
    for counter, place in titles.items():
        pen.box(place, CREAM, radius=2.5)
        pen.write(paper(f"sync.{counter}"), place.inset(2, 1.5).split_top(6)[0], HEADING)
    spaces = moves.inset(2).split_bottom(13.5)[0].columns(MOVES_A_DAY + 1, 1)
    for left, space in zip(range(MOVES_A_DAY, -1, -1), spaces, strict=True):
        draw_tick_box(pen, space)
        if view and view.day and min(view.moves, MOVES_A_DAY) == left:
            _ring(pen, space)
        pen.write(str(left), space, HEADING, CENTER)
    for at, space in enumerate(seals.inset(2).split_bottom(13.5)[0].columns(SEALS_TO_WIN, 1)):
        pen.art("dot/seal", space, finish="lineart")
        if view and at < view.seals:
            pen.art("dot/seal", space)
            draw_small_tick(pen, Box(space.right - 5, space.bottom - 5, 5, 5), True)
    facts = _today(view)
    for row, (key, value) in zip(lines.rows(len(facts)), facts.items(), strict=True):
        label, space = row.split_left(28)
        pen.write(paper(f"sync.{key}"), label, HEADING.sized(10.5))
        pen.write(value, space, _PLAIN.sized(10.5))
        draw_write_line(pen, space)


def _today(view: DotState | None) -> dict[str, str]:
    if view is None:
        return dict.fromkeys(("checkpoint", "sky", "swoop"), "")
    home, sky = view.checkpoint and page_at(view, view.checkpoint), view.sky
    overhead = (("sun", sky.sun), ("weather", sky.weather), ("sun", "eclipse" * sky.is_eclipse))
    return {
        "checkpoint": places()[home].title if home else "",
        "sky": ", ".join(name(kind, it) for kind, it in overhead if it),
        "swoop": places()[sky.swoop].title if sky.swoop else "",
    }


def _draw_days(pen: Pen, box: Box, view: DotState | None) -> None:
    summer = tables().days_of_summer
    heading, rest = box.split_top(8, 1)
    title, hint = heading.split_left(48)
    draw_labeled(pen, title, "dot/day", paper("sync.days"), HEADING.sized(13))
    ends = paper(
        "sync.summer", standard=summer.standard, gentle=summer.gentle, n=numbers()[SUMMER_OVER]
    )
    pen.write(ends, hint, _PLAIN, RIGHT)
    count = max(summer.standard, summer.gentle)
    across = max(_DAYS_ACROSS, -(-count // 4))
    for day, space in zip(
        range(1, count + 1), rest.grid(across, max(2, -(-count // across)), 0.7), strict=False
    ):
        is_last = day in (summer.standard, summer.gentle)
        pen.box(
            space,
            CREAM if day <= summer.standard else WHITE,
            INK,
            2,
            width=0.7 if is_last else 0.25,
        )
        if view and day == view.day:
            _ring(pen, space)
        pen.write(str(day), space, HEADING, CENTER)
        if view and day < view.day:
            pen.line(*space.inset(1.5).corners[1::2], INK, 0.45)
