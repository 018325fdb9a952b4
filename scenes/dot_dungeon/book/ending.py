"""The last page: how the story ends, who was there, and what they have to show for it."""

from pygame import Rect

from game.dot_dungeon.captions import is_ending, standing_text
from game.dot_dungeon.events import Stopped
from game.dot_dungeon.looks import stage_of
from game.dot_dungeon.state import SEALS_TO_WIN, DotState
from game.engine.events import Ended, Event
from game.engine.looks import Look
from scenes import theme
from scenes.dot_dungeon.book.binding import COVER, LILAC, PALE_LILAC, wire_bound
from scenes.dot_dungeon.book.headings import draw_heading
from scenes.dot_dungeon.book.picture import compose_scene, take_window
from scenes.dot_dungeon.part import Spread
from scenes.dot_dungeon.wording import words
from scenes.table.effects import greet_ending
from scenes.table.farewell import compose_farewell
from scenes.table.figures import face
from scenes.table.open_book import margins_of
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_top
from scenes.widgets.long_text import LongText

Keepsake = tuple[str, str, str]  # an icon, a number, and what it counts


def keepsakes_of(view: DotState) -> tuple[Keepsake, ...]:
    sync = "dot/sync", str(view.sync), words("book.keepsake.sync")
    coins = "dot/item-wealth", str(view.bytes), words("book.keepsake.bytes")
    if view.region == "tutorial":
        rooms = len(view.visited)
        return ("dot/act-door", str(rooms), words("book.keepsake.rooms", n=rooms)), sync, coins
    days = "dot/day", str(view.day), words("book.keepsake.days", n=view.day)
    seals = words("book.keepsake.out-of", n=view.seals, of=SEALS_TO_WIN)
    return days, ("dot/seal", seals, words("book.keepsake.seals")), sync, coins


class Ending(Spread):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._binding, self._story = wire_bound(table.motions), LongText()

    @property
    def is_open(self) -> bool:
        return self.view.result is not None

    def react(self, event: Event) -> float:
        if isinstance(event, Stopped) and is_ending(event.paragraph):
            self.table.playback.narration.mark_read()  # it is read on this page, with no wait
        elif isinstance(event, Ended):
            greet_ending(self.table.motions, event.result)
        return 0

    def compose(self, frame: Frame, area: Rect) -> None:
        view, stage = self.view, stage_of(self.view)
        left, right = margins_of(frame.m, area)
        with self._binding.opened(frame, area):
            with self._binding.page(frame):
                self._compose_names(frame, take_bottom(left, frame.m.roomy(112), frame.m.px(12)))
                pane = take_window(
                    frame, left, self.table.match.texts(f"ending.{view.result}.title")
                )
                compose_scene(frame, pane, self.table, stage.scene, view.heroes, stage.figures)
            with self._binding.page(frame):
                self._compose_words(frame, inset(right, frame.m.px(14), frame.m.px(8)), stage.title)

    def _compose_names(self, frame: Frame, area: Rect) -> None:
        heroes = self.view.heroes
        for hero, place in zip(heroes, columns(area, len(heroes), frame.m.px(6)), strict=True):
            if look := self.table.look(hero.seat):
                frame.still(_draw_name, place, hero.name, look, theme.seat_color(hero.seat))

    def _compose_words(self, frame: Frame, room: Rect, title: str) -> None:
        m = frame.m
        heading = take_top(room, m.roomy(72), m.px(8))
        frame.name(title, heading, theme.TITLE.sized(54).colored(COVER))
        compose_farewell(frame, take_bottom(room, max(m.target, m.roomy(72)), m.px(22)), self.table)
        tally = take_bottom(room, m.roomy(200), m.px(8))
        frame.still(
            draw_heading, take_bottom(room, m.roomy(30), m.px(8)), words("book.keepsake.heading")
        )
        frame.still(_draw_keepsakes, tally, keepsakes_of(self.view))
        self._story.compose(frame, standing_text(self.view), room, theme.STORY.sized(34))


def _draw_name(frame: Frame, area: Rect, name: str, look: Look, color: str) -> None:
    label = take_bottom(area, frame.m.roomy(28), frame.m.px(4))
    frame.name(name, label, theme.HEADING.sized(22), "center")
    side = min(area.size)
    frame.center(face(look, side, color, side), area.center)


def _draw_keepsakes(frame: Frame, area: Rect, keepsakes: tuple[Keepsake, ...]) -> None:
    m = frame.m
    places = columns(area, len(keepsakes), m.px(12))
    for (icon, number, label), place in zip(keepsakes, places, strict=True):
        frame.panel(place, PALE_LILAC, LILAC, 14)
        room = inset(place, m.px(8), m.px(10))
        frame.line(label, take_bottom(room, m.roomy(26)), theme.LABEL.sized(19), "center")
        frame.line(number, take_bottom(room, m.roomy(52)), theme.TITLE, "center")
        frame.sticker(icon, centered(room, min(room.size) * 0.92))
