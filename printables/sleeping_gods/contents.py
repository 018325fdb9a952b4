"""What the voyages use of the campaign, and the number that each paragraph is printed under."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import count, zip_longest
from typing import Self

from assets import content_cache
from game.sleeping_gods.atlas import places_in
from game.sleeping_gods.effects import Effects
from game.sleeping_gods.enemies import dreams
from game.sleeping_gods.looks import number_of
from game.sleeping_gods.storybook import Happening, Paragraph, storybook
from printables.storybook import reached_from

_NUMBER = re.compile(r"([A-Z]?)(\d{1,3})(?:\.(\d{1,2}))?")  # such as 12, 12.3 or F1


class Number(int):
    """A paragraph's place in the book, which is written as its number: the 90th may be F1."""

    label: str

    def __new__(cls, place: int, label: str) -> Self:
        number = super().__new__(cls, place)
        number.label = label
        return number

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        return format(self.label, spec)


def atlas_pages() -> list[str]:
    return list(dict.fromkeys(page for it in storybook().voyages.values() for page in it.pages))


def tiers() -> list[str]:
    return list(dict.fromkeys(tier for it in storybook().voyages.values() for tier in it.deal))


def events() -> dict[str, Happening]:
    every = storybook().events.items()
    return {key: it for tier in tiers() for key, it in every if it.tier == tier}


@content_cache
def paragraphs() -> dict[str, Paragraph]:
    book, starts = storybook(), list(events())
    for mode, it in book.voyages.items():
        starts += [it.opening, *it.readings, it.towed, it.sunk, it.beaten, *places_in(mode)]
    return {key: book.paragraphs[key] for key in reached_from(book.paragraphs, starts, ())}


def fights() -> list[Counter[str]]:
    return [Counter(it.fight) for each in paragraphs().values() for it in each.choices if it.fight]


def every_effect() -> list[Effects]:
    found = [
        *(it.effects for it in paragraphs().values()),
        *(it.each_turn for it in events().values()),
        *(dreams()[kind].ability for fight in fights() for kind in fight),
    ]
    return [it for it in found if it]


def keywords() -> list[str]:
    """List those that can be gained, quests among them."""
    return sorted({word for it in every_effect() for word in it.gain})


def quests() -> list[str]:
    gained = keywords()
    return [key for key in storybook().quests if key in gained]


@content_cache
def results() -> dict[str, int]:
    """Put in order what follows the locations and events: every first before any second.

    That puts a result far from its choice, and from the other ways that it could have gone.
    """
    runs: dict[str, list[str]] = {it: [] for it in (*storybook().places, *events())}
    for key in paragraphs():
        if key not in runs and _stem(key) in runs:
            runs[_stem(key)].append(key)
    in_order = (key for nths in zip_longest(*runs.values()) for key in nths if key)
    return {key: n for n, key in enumerate(in_order)}


@content_cache
def numbers() -> dict[str, Number]:
    """Give the paragraphs in the book's order."""
    openings = [it.opening for it in storybook().voyages.values()]
    scattered = results()
    labels = labeled(
        dict.fromkeys(it for it in (*events(), *paragraphs()) if it not in scattered), openings[0]
    )
    first = _highest(labels.values()) // 100 * 100 + 101
    labels |= {key: str(first + n) for key, n in scattered.items()}
    in_order = sorted(labels, key=lambda key: _rank(labels[key]))
    return {key: Number(place, labels[key]) for place, key in enumerate(in_order, 1)}


def labeled(ids: Iterable[str], opening: str) -> dict[str, str]:
    """Keep each id that reads as a number. One made of words is given a number that is free."""
    written = {key: number_of(key) for key in ids}
    labels = {key: it for key, it in written.items() if _NUMBER.fullmatch(it)}
    taken = set(labels.values())
    free = map(str, count(_highest(taken) // 10 * 10 + 11))
    stems = {_stem(it): _stem(it) for it in taken}
    if "0" not in stems:
        stems.setdefault(_stem(number_of(opening)), "0")
    for key, name in written.items():
        if key not in labels:
            if _stem(name) not in stems:
                stems[_stem(name)] = next(free)
            stem = stems[_stem(name)]
            under = (f"{stem}.{n}" for n in count(1))
            labels[key] = next(it for it in under if it not in taken) if "." in name else stem
            taken.add(labels[key])
    return labels


def _highest(labels: Iterable[str]) -> int:
    return max((whole for letter, whole, _ in map(_rank, labels) if not letter), default=0)


def _stem(label: str) -> str:
    return label.partition(".")[0]


def _rank(label: str) -> tuple[str, int, int]:
    stem, _, part = label.partition(".")
    letter = stem[0] if stem[0].isalpha() else ""
    return letter, int(stem.removeprefix(letter)), int(part or -1)


def label_of(paragraph_id: str) -> str:
    return numbers()[paragraph_id].label


def chapter_of(paragraph_id: str) -> str:
    return _stem(label_of(paragraph_id))
