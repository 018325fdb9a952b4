"""Every sentence that the rules use, beside those in the story itself."""

from assets import content_cache
from game.dot_dungeon.atlas import REGIONS, region
from game.engine.content import load_game_texts
from game.engine.words import Texts, without_blanks


@content_cache
def texts() -> Texts:
    """Each place's title and help are filed under its page, as in every game."""
    everything = load_game_texts("dot_dungeon", "story", "glossary", "rules", "status")
    pages: dict[str, tuple[str, ...]] = {}
    for name in REGIONS:
        for page, place in region(name).places.items():
            pages[f"{page}.title"] = (without_blanks(place.title),)
            pages[f"rules.{page}"] = everything.entries[f"help.{place.help or name}"]
    for key, title in everything.entries.items():
        if key.startswith("help-title."):
            part = key.removeprefix("help-title.")
            pages[f"{help_page(part)}.title"] = title
            pages[f"rules.{help_page(part)}"] = everything.entries[f"help.{part}"]
    return everything | Texts(pages)


def help_page(part: str) -> str:
    """Name a part of the help as a page. No place's id has a colon."""
    return f"help:{part}"
