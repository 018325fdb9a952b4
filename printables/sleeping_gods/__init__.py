"""Sleeping Gods on paper."""

from game.engine.content import load_texts
from printables.order import Part

_ART = {
    "start": "props/flag",
    "cards": "gods/crew-ida",
    "standees": "gods/figure",
}


def parts(has_party: bool) -> list[Part]:
    words, own = load_texts("sleeping_gods/paper"), {"cards": "own-cards"} if has_party else {}
    return [Part(key, words(f"paper.part.{own.get(key, key)}"), art) for key, art in _ART.items()]
