"""Which totems a voyage holds."""

from assets import content_cache
from game.engine.story_checks import links_of
from game.sleeping_gods.atlas import places_in
from game.sleeping_gods.storybook import storybook


@content_cache
def totems_in(mode: str) -> tuple[str, ...]:
    book, voyage = storybook(), storybook().voyages[mode]
    events = [key for key, it in book.events.items() if it.tier in voyage.deal]
    keys = [voyage.opening, *places_in(mode), *events, *voyage.readings]
    for key in keys:
        keys += {link.to: 0 for link in links_of(book.paragraphs[key]) if link.to not in keys}
    effects = filter(None, (book.paragraphs[key].effects for key in keys))
    return tuple(dict.fromkeys(it.totem for it in effects if it.totem))
