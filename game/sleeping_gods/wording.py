"""Every sentence that the rules use, beside those in the storybook."""

from assets import content_cache
from game.engine.content import load_game_texts
from game.engine.words import Texts, without_blanks
from game.sleeping_gods.help_pages import HELP_AT
from game.sleeping_gods.storybook import storybook


@content_cache
def texts() -> Texts:
    """Each location's title and help are filed under its page, as in every game."""
    everything = load_game_texts("sleeping_gods", "story", "glossary", "rules", "status")
    titles = {f"{key}.title": it.title for key, it in storybook().places.items()}
    for mode, voyage in storybook().voyages.items():
        titles |= {f"mode.{mode}.title": voyage.title, f"mode.{mode}.note": voyage.note}
    plain = {key: (without_blanks(it),) for key, it in titles.items()}
    rules = {f"rules.{it}": everything.entries["rules.story"] for it in storybook().places}
    help_at = {f"text-play.terminal.menu.help-at.{key}": (it,) for key, it in HELP_AT.items()}
    return everything | Texts(plain | rules | help_at)


def tier_name(tier: str) -> str:
    key = f"tier.{tier}"
    return texts()(key) if key in texts() else tier.replace("-", " ").capitalize()
