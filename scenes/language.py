"""The language of the window: English, or an installed pack that changes only words."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.errors import BadFile
from scenes.wording import ui

if TYPE_CHECKING:
    from game.packs import Pack

ENGLISH = ""  # any other language goes by its folder's name


def languages() -> dict[str, Path]:
    """Find the packs that may be languages, without reading any."""
    from game.packs.finding import installed_languages
    from game.packs.folder import as_text

    return {as_text(folder.name): folder for folder in installed_languages()}


def open_language(folder: Path) -> Pack:
    """Raises BadFile for a pack that is broken, or that changes more than words."""
    from game.engine.yaml_file import place
    from game.packs.stacking import open_stack
    from game.packs.translations import rule_changes

    stack = open_stack([folder])
    if change := next(rule_changes(stack), None):
        raise BadFile(ui("language.changes-rules", place=place(change)))
    return stack.packs[0]


def speak(language: str) -> str:
    """Put a language in use. If it can't be, use English and give a note that says why."""
    from game.packs.stacking import use_language

    use_language(None)
    if language == ENGLISH:
        return ""
    if (folder := languages().get(language)) is None:
        return ui("language.gone", name=language)
    try:
        use_language(open_language(folder))
    except BadFile:
        return ui("language.broken", name=language)
    return ""
