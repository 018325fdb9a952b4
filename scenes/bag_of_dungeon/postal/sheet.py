"""What the postal screens share: the top bar, the keys, and how each hero looks."""

from pathlib import Path

import pygame
from pygame import Rect

from game.engine.looks import Look
from scenes import routes
from scenes.bag_of_dungeon.postal.tip_note import TipNote
from scenes.bag_of_dungeon.wording import words
from scenes.scene import Scene
from scenes.table.spoken_labels import sentences
from scenes.table.table import Table
from scenes.table.top_bar import banner, bar_of, compose_buttons
from scenes.theme import PAPER, seat_color
from scenes.widgets import keys
from scenes.widgets.backdrops import wood
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_left
from scenes.widgets.papers import ribbon


class Sheet(Scene):
    """A screen laid over the whole table."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self.table = table
        self.note = TipNote(table.app)
        self._announced: list[str] = []  # by the banner, as last drawn
        self._said: list[str] = []
        seats = range(table.match.settings.players)
        self.looks: list[Look] = [look for seat in seats if (look := table.look(seat))]

    def hint(self) -> None:
        self.focus.show("")

    @property
    def why_no_undo(self) -> str:
        return words("postal.no-undo")

    def undo(self) -> None:
        self.refuse(self.why_no_undo)

    @property
    def help_page(self) -> str:
        return "orders"

    def open_help(self) -> None:
        routes.to_help(self.app, self.table.sitting, self.help_page)

    def spoken(self) -> list[str]:
        """List what is read aloud. The whole room hears it, so it never holds a secret."""
        return [*self._announced, self.note.words]

    def _listen(self) -> None:
        self._said = []

    def tick(self) -> bool:
        has_changed = super().tick()
        is_on_top = self.app.scenes[-1:] == [self]
        if (
            is_on_top
            and self.app.is_reading_aloud
            and self._announced
            and self.spoken() != self._said
        ):
            self._said = self.spoken()
            self.app.voice.hush()
            self.app.voice.say(sentences(self._said))
        return has_changed

    def on_file(self, path: Path) -> None:
        """A file was dropped on the window."""
        self.refuse(words("postal.files.not-yet"))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.on_file(Path(event.file))
        else:
            super().handle(event)

    def open_menu(self) -> None:
        self.table.open_menu()

    def on_escape(self) -> None:
        self.open_menu()

    def on_key(self, event: pygame.Event) -> bool:
        letter = keys.letter(event)
        if letter == "z" and keys.is_command(event):
            self.undo()
        elif letter == "h":
            self.hint()
        elif letter == "l":
            self._listen()
        elif event.key == pygame.K_F1:
            self.open_help()
        elif by := keys.zoom(event):
            self.on_wheel(by)
        else:
            return False
        return True

    def compose_top(self, frame: Frame, turn: int, who: str, what: str, seat: int | None) -> Rect:
        """Draw the wood and the top bar, and give the room that is left."""
        m = frame.m
        frame.put(wood(frame.area.size, m.scale), (0, 0))
        bar = bar_of(m)
        room = inset(bar, 0, m.px(9))
        place = words("postal.game"), words("postal.turn", n=turn)
        frame.still(ribbon, take_left(room, m.roomy(250), m.px(12)), *place)
        compose_buttons(frame, room, self, self._listen)
        look, color = (None, PAPER) if seat is None else (self.looks[seat], seat_color(seat))
        self._announced = [who, what]
        frame.still(banner, room, who, what, look, color)
        return Rect(m.margin, bar.bottom, m.width - 2 * m.margin, m.height - bar.bottom - m.px(16))
