"""The name maker: the start of a favorite food, glued to the end of a hometown."""

import re
from collections.abc import Collection
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.engine.content import Name, load
from game.engine.errors import quoted
from game.engine.requests import MAX_NAME_LENGTH

_TRIES = 40
_VOWELS = "aeiouyàáâäåæãèéêëìíîïòóôöøõùúûüаеёиоуыэюяαεηιουω"
_FIRST_SYLLABLE = re.compile(f"[^{_VOWELS}]*[{_VOWELS}]+[^{_VOWELS}]?")
# A final e is silent, as in Nashville.
_LAST_SYLLABLE = re.compile(f"[^{_VOWELS}]?[{_VOWELS}]+(?:[^{_VOWELS}]+es?|[^{_VOWELS}]*)$")

_Words = Annotated[tuple[Name, ...], Meta(min_length=1)]


class Ingredients(Struct, frozen=True):
    foods: _Words
    towns: _Words

    def __post_init__(self) -> None:
        for word in (*self.foods, *self.towns):
            if not any(map(str.isalpha, word)):
                raise ValueError(f"{quoted(word)} has no letters to make a name of.")


def glue_name(food: str, town: str) -> str:
    """Pizza and Boston make Pizton."""
    food, town = ("".join(filter(str.isalpha, word)).lower() for word in (food, town))
    start, end = _FIRST_SYLLABLE.match(food), _LAST_SYLLABLE.search(town)
    name = (start.group() if start else food[:3]) + (end.group() if end else town[-3:])
    return name.capitalize()[:MAX_NAME_LENGTH]


def random_food_and_town(random: Random) -> tuple[str, str]:
    return random.choice(ingredients().foods), random.choice(ingredients().towns)


def random_name(random: Random, unlike: Collection[str] = ()) -> str:
    """Make up a name that, if it can, neither starts nor ends as the others do."""
    names = [glue_name(*random_food_and_town(random)) for _ in range(_TRIES)]
    return min(
        names, key=lambda name: sum(name[:1] == it[:1] or name[-2:] == it[-2:] for it in unlike)
    )


@content_cache
def ingredients() -> Ingredients:
    return load(content_path("names"), Ingredients)
