"""What a game gives the window."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

import pygame
from pygame import Rect

from game.engine.events import Event
from game.engine.looks import Look
from game.engine.requests import Option, Request
from game.sitting import Sitting
from scenes.widgets.frame import Frame

if TYPE_CHECKING:
    from scenes.table.playback import Pause
    from scenes.table.table import Table
    from scenes.table.tabs import Tabs


class Subject(NamedTuple):
    name: str
    look: Look
    color: str
    stats: tuple[tuple[str, int], ...] = ()  # icons with numbers
    tabs: tuple[Tabs, ...] = ()


class Presenter(Protocol):
    """Shows one game's view on the table."""

    @property
    def word_room(self) -> int:
        """How many words of narration fit on show."""

    def place(self) -> tuple[str, str]:
        """Say where we are: a small line, and a large one."""

    def look(self, seat: int) -> Look | None: ...

    def look_of(self, option: Option) -> Look | None:
        """Give the figure that an option stands for, drawings and all, if it stands for one."""
        return None

    def subject(self, subject_id: str) -> Subject:
        """Describe something that can be drawn on."""

    def has_room_for_story(self) -> bool:
        """Whether a page's opening can be shown again, and not only passing remarks."""
        return True

    def other_actor(self) -> tuple[str, Look] | None:
        """Name whoever acts when no seat does, such as a monster."""
        return None

    def help_page(self, page: str) -> str:
        """Name the rules that F1 shows on this page."""
        return page

    def bring_forward(self, option_id: str) -> None:
        """Make sure that an option has a target on show, as a hint is about to point at it."""
        return

    def hand_over(self) -> None:
        """Open a scene over the table, if the request on offer is answered in one."""
        return

    def on_key(self, event: pygame.Event) -> bool:
        """Take a key before the table does, even during a drag. Say whether it was used."""
        return False

    def dice_reminder(self) -> tuple[str, str, str]:
        """Say how rolls work, for the idle tray: a heading, a big number or none, and words."""
        return "", "", ""

    def instruction(self, request: Request) -> str:
        """Say what to do, in the terms of this screen."""

    def changes_scene(self, event: Event) -> bool:
        """Whether the narration must be read before this event, as before a page turns."""
        return False

    def pause_before(self, event: Event) -> Pause:
        return "read-on"

    def react(self, event: Event) -> float:
        """Animate an event that is about to be applied. Give the seconds to wait after it."""

    def zoom(self, by: int) -> None:
        return

    def compose(self, frame: Frame, area: Rect) -> None:
        """Draw everything under the top bar, the dice tray included."""


class Stat(NamedTuple):
    icon: str
    value: str
    name: str


class FigureChoice(NamedTuple):
    id: str
    name: str
    look: Look
    is_ready_made: bool
    note: str = ""
    stats: tuple[Stat, ...] = ()  # the numbers to choose by


class Glance(NamedTuple):
    """A saved game, as the title shows it."""

    place: str
    names: list[str]
    looks: list[Look]
    scenery: str = ""  # fills `{scene}` in saves.yaml


class GameScreens(NamedTuple):
    presenter: Callable[[Table], Presenter]
    figures: Callable[[], list[FigureChoice]]  # with a blank one last
    glance: Callable[[Sitting], Glance]
    has_own_heroes: bool  # players make up and name heroes, rather than pick named ones
    mode_heading: str = "setup.mode"  # the key of the question over the modes
    seat_words: str = "setup"  # the key over `ready`, `own` and `own-note`
    own_figure: str = ""  # for a player's own hero, where the game doesn't ask
