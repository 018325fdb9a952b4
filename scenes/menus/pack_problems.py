"""What is wrong with a pack, as a sheet to read."""

import os

from game.engine.errors import BadFile
from game.packs import packs_folder
from scenes.app import App
from scenes.menus.pack_words import say
from scenes.menus.reading import Reading


def read_problems(app: App, name: str, error: BadFile) -> Reading:
    lines = [*shortened(str(error)), say("where", folder=str(packs_folder()))]
    return Reading(app, say("broken.title", name=name), lines)


def shortened(problems: str) -> tuple[str, ...]:
    """Name files from the packs folder down."""
    for folder in (packs_folder().resolve(), packs_folder()):
        problems = problems.replace(f"{folder}{os.sep}", "")
    return tuple(problems.splitlines())
