"""The language of the window: English, or an installed pack that changes only words."""

from contextlib import suppress
from pathlib import Path

from yaml import ScalarNode

from game.engine.errors import BadFile
from game.engine.yaml_file import place, read_nodes
from game.packs.finding import installed_languages
from game.packs.folder import YAML_ENDING, as_text, unwrapped
from game.packs.layout import MANIFEST
from game.packs.nodes import pairs_of
from game.packs.stacking import open_stack, use_language
from game.packs.translations import rule_changes
from scenes.wording import ui

ENGLISH = ""  # any other language goes by the name of its folder


def languages() -> dict[str, str]:
    """Name the packs that may be languages. Reading a whole one takes a second, so none is."""
    return {language: _name_of(folder) or language for language, folder in _folders().items()}


def speak(language: str) -> None:
    """Put a language in use. Raises BadFile, and then nothing has changed."""
    if language == ENGLISH:
        use_language(None)
        return
    if (folder := _folders().get(language)) is None:
        raise BadFile(ui("language.gone", name=language))
    stack = open_stack([folder])
    if change := next(rule_changes(stack), None):
        raise BadFile(ui("language.changes-rules", place=place(change)))
    use_language(stack.packs[0])


def speak_or_english(language: str) -> str:
    """Put a language in use, or else English. Then give a note that says why."""
    try:
        speak(language)
    except BadFile:
        speak(ENGLISH)
        return ui("language.broken" if language in _folders() else "language.gone", name=language)
    return ""


def _folders() -> dict[str, Path]:
    return {as_text(folder.name): folder for folder in installed_languages()}


def _name_of(folder: Path) -> str:
    with suppress(OSError, BadFile, AttributeError):  # choosing it will say what is wrong
        for path in unwrapped(folder).iterdir():
            if YAML_ENDING.sub("", path.name).lower() == MANIFEST:
                _, name = pairs_of(read_nodes(path)).get("name", (None, None))
                return " ".join(name.value.split())[:60] if isinstance(name, ScalarNode) else ""
    return ""
