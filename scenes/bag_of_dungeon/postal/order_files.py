"""Find files of orders, and show what is wrong with one."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.engine import storage
from game.engine.errors import BadFile
from scenes.app import App
from scenes.bag_of_dungeon.postal.cards import Card, Picker
from scenes.bag_of_dungeon.postal.leaves import Leaves, Paragraph
from scenes.bag_of_dungeon.wording import words
from scenes.menus.dialog import Dialog
from scenes.theme import LABEL, NOTE, RED, YELLOW
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_bottom, take_right
from scenes.widgets.targets import Target
from scenes.wording import ui

_BACKTICKED = re.compile("`([^`]*)`")


def order_folders() -> list[Path]:
    own = storage.home() / "orders"
    if os.environ.get("CUTOUT_QUEST_HOME"):
        return [own]
    import platformdirs

    return list(
        dict.fromkeys((own, platformdirs.user_downloads_path(), platformdirs.user_documents_path()))
    )


def order_files() -> list[Path]:
    """List the YAML files, newest first. What can't be looked at is left out."""
    ages = {}
    for folder in order_folders():
        with suppress(OSError):
            for path in folder.iterdir():
                with suppress(OSError):
                    if path.suffix.lower() in (".yaml", ".yml") and path.is_file():
                        ages[path] = -path.stat().st_mtime
    return sorted(ages, key=lambda path: (ages[path], path))


def showable(text: object) -> str:
    """A file's name may hold what no font can draw."""
    return "".join(it if it.isprintable() or it == "\n" else "?" for it in str(text))


class FilePicker(Picker):
    def __init__(self, app: App, load: Callable[[Path], None]) -> None:
        own, *others = order_folders()
        with suppress(BadFile):
            storage.make_folder(own)
        cards = [
            Card(f"file:{path}", name, "bag/envelope-sealed", partial(load, path), tip=name)
            for path in order_files()
            for name in [showable(path.name)]
        ]
        note = words(
            "postal.files.where-else" if others else "postal.files.where", folder=showable(own)
        )
        super().__init__(
            app, words("postal.files.title" if cards else "postal.files.none"), cards, note
        )
        self._load = load

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.app.pop()
            self._load(Path(event.file))
        else:
            super().handle(event)


def _plainly(finding: str, path: Path) -> str:
    """A finding is written for a terminal, with `file:line:` before it and backticks in it."""
    finding = _BACKTICKED.sub(r"“\1”", finding.replace(str(path), path.name))
    if found := re.fullmatch(rf"{re.escape(path.name)}:(\d+): (.*)", finding):
        finding = words("postal.files.line", n=int(found[1]), fault=found[2])
    return showable(finding)


class Problems(Dialog):
    size = (1000, 560)

    def __init__(self, app: App, path: Path, error: BadFile) -> None:
        super().__init__(app)
        self.title = words("postal.files.faulty")
        lines = [_plainly(it, path) for it in str(error).splitlines()]
        self.paragraphs = [
            Paragraph(words("postal.files.nothing-changed"), LABEL.sized(21).colored(RED)),
            Paragraph(showable(path.name), LABEL.sized(21)),
            *(Paragraph(line, NOTE.sized(21), has_bullet=True) for line in lines),
        ]
        self._leaves = Leaves("problems")

    def on_wheel(self, notches: int) -> None:
        self._leaves.turn(-notches)

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        place = take_right(take_bottom(area, m.target, m.px(12)), m.roomy(190))
        self._leaves.compose(frame, area, self.paragraphs)
        done = Target("done", place, self.on_escape, is_default=True, is_final=True)
        button(frame, done, ui("menu.got-it"), fill=YELLOW)
