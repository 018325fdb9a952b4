"""Every sentence that the rules use, beside those in the storybook."""

from assets import content_cache
from game.engine.content import load_texts
from game.engine.words import Texts
from game.sleeping_gods.storybook import storybook


@content_cache
def texts() -> Texts:
    """Each location's title and help are filed under its page, as in every game."""
    everything = load_texts("common")
    for name in ("story", "glossary", "rules", "status"):
        everything |= load_texts(f"sleeping_gods/{name}")
    titles = {f"{key}.title": it.title for key, it in storybook().places.items()}
    for mode, voyage in storybook().voyages.items():
        titles |= {f"mode.{mode}.title": voyage.title, f"mode.{mode}.note": voyage.note}
    plain = {key: (it.replace("{", "(").replace("}", ")"),) for key, it in titles.items()}
    rules = {f"rules.{it}": everything.entries["rules.story"] for it in storybook().places}
    return everything | Texts(plain | rules)
