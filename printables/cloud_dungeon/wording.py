"""The game's own sentences, and those that only paper needs."""

import re

from assets import content_cache
from game.cloud_dungeon.content import texts
from game.engine.content import load_texts
from game.engine.words import Phrase, Texts, Words, capitalized

_SOMEONE = "\0"
_STARTING_A_SENTENCE = re.compile(rf"(^|[.!?]”?\s){_SOMEONE}")


@content_cache
def _all_texts() -> Texts:
    return texts() | load_texts("cloud_dungeon/paper")


def spell(words: Words) -> str:
    return _all_texts().spell(words)


def say(key: str, /, **blanks: Words | int) -> str:
    """Spell a sentence of the game."""
    return spell(Phrase(key, blanks))


def paper(key: str, /, **blanks: Words | int) -> str:
    """Spell a sentence of paper.yaml."""
    return say(f"paper.{key}", **blanks)


def tell(key: str, who: str = "hero", /, **blanks: Words | int) -> str:
    """Spell a piece of story, with words such as "your hero" where the screen has a name."""
    someone = paper(f"someone.{who}")
    story = say(key, name=_SOMEONE, **blanks)
    story = _STARTING_A_SENTENCE.sub(lambda found: found[1] + capitalized(someone), story)
    return story.replace(_SOMEONE, someone)
