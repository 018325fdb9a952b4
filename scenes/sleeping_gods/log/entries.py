"""What the journey log writes down by itself."""

from typing import NamedTuple

from pygame import Rect

from game.sleeping_gods.cast import every_card
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.totems import totems_in
from scenes import theme
from scenes.sleeping_gods.part import NIGHT, PALE_DUSK
from scenes.sleeping_gods.wording import about_card, words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_left, take_top


class Entry(NamedTuple):
    art: str
    title: str
    note: str


def _where(place_id: str) -> str:
    place = storybook().places[place_id]
    return words("log.where", title=place.title, number=place_id, region=place.at)


def quest_entries(view: GodsState) -> list[Entry]:
    book = storybook()
    quests = [
        Entry(it.art, _where(it.to), it.note) for it in map(book.quests.__getitem__, view.quests)
    ]
    retries = [it for it in view.retry if it not in {book.quests[q].to for q in view.quests}]
    return quests + [Entry(book.places[it].art, _where(it), words("log.retry")) for it in retries]


def place_entries(view: GodsState) -> list[Entry]:
    places = storybook().places
    return [Entry(places[it].art, _where(it), places[it].note) for it in reversed(view.seen)]


def keyword_entries(view: GodsState) -> list[Entry]:
    notes = storybook().notes
    return [
        Entry("gods/note", it.upper(), notes[it]) for it in reversed(view.keywords) if it in notes
    ]


def totem_entries(view: GodsState) -> list[Entry]:
    return [Entry(it.art, it.name, it.note) for it in map(every_card().__getitem__, view.totems)]


def entry_height(m: theme.Metrics) -> int:
    return max(60, m.roomy(88))


def draw_entries(frame: Frame, area: Rect, entries: tuple[Entry, ...], height: int = 0) -> None:
    m, room = frame.m, area.copy()
    for entry in entries:
        row = take_top(room, height or entry_height(m), m.px(6))
        frame.panel(row, PALE_DUSK, radius=12)
        row = inset(row, m.px(6), m.px(3))
        side = min(row.height, row.width // 5)
        frame.art(entry.art, centered(take_left(row, side, m.px(8)), side))
        frame.name(
            entry.title,
            take_top(row, entry_height(m) * 0.34),
            theme.HEADING.sized(20).colored(NIGHT),
        )
        frame.text(entry.note, row, theme.NOTE.sized(17), level="top", may_clip=True)


def entries_fitting(m: theme.Metrics, area: Rect) -> int:
    return (area.height + m.px(6)) // (entry_height(m) + m.px(6))


def compose_heading_for(frame: Frame, area: Rect, view: GodsState) -> None:
    """Remind the players where they were going."""
    m, room, entries = frame.m, area.copy(), quest_entries(view)
    if room.height < m.roomy(170):
        return
    frame.still(draw_totems, take_top(room, m.roomy(48), m.px(10)), tuple(view.totems), view.mode)
    frame.name(
        words("log.heading-for"),
        take_top(room, m.line(18), m.px(4)),
        theme.CAPTION.sized(18),
        "center",
    )
    if entries:
        frame.still(draw_entries, room, tuple(entries[: entries_fitting(m, room)]))
    else:
        has_all = 0 < len(totems_in(view.mode)) <= len(view.totems)
        text = words("log.all-found" if has_all else "log.none.quests")
        frame.text(text, room, theme.ASIDE.sized(20), "center", "top")


def compose_goal(frame: Frame, area: Rect, view: GodsState) -> None:
    """Take the top of an area, to say how the hunt for totems is going."""
    m, found, count = frame.m, len(view.totems), len(totems_in(view.mode))
    if count and area.height >= m.roomy(240):
        text = words(
            "log.goal.some" if found else "log.goal.none", found=found, n=max(count, found)
        )
        style = theme.HEADING.sized(23).colored(NIGHT)
        frame.name(text, take_top(area, m.line(23), m.px(6)), style, "center")
        frame.still(
            draw_totems, take_top(area, m.roomy(60), m.px(8)), tuple(view.totems), view.mode
        )


def draw_totems(frame: Frame, area: Rect, found: tuple[str, ...], mode: str) -> None:
    """Show a pocket for each totem that this voyage holds."""
    count = max(len(totems_in(mode)), len(found))
    for index, cell in enumerate(
        grid(area, count, count, 2, (area.height, area.height)) if count else ()
    ):
        disc = centered(cell, min(cell.size))
        frame.panel(disc, theme.PALE_YELLOW if index < len(found) else theme.INSET, radius=999)
        picture = centered(disc, disc.width * 0.8)
        if index < len(found):
            totem = every_card()[found[index]]
            frame.art(totem.art, picture, tip=about_card(totem))
        else:
            frame.art("gods/totem", picture, is_gray=True, tip=words("log.goal.pocket"))
