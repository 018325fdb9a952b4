"""Sleeping Gods on paper."""

from game.engine.content import load_texts
from printables.order import Part

_ART = {
    "start": "props/flag",
    "rules": "props/icon-help",
    "log": "gods/log",
    "atlas": "gods/act-travel",
    "ship": "gods/ship",
    "cards": "gods/crew-ida",
    "levels": "gods/level",
    "abilities": "gods/fate",
    "market": "gods/market",
    "keepsakes": "gods/item-toy-robot",
    "totems": "gods/totem",
    "quests": "gods/quest",
    "events": "gods/event",
    "enemies": "gods/dream-dust-bunny",
    "standees": "gods/figure",
    "tokens": "gods/command",
    "book": "gods/totem-storybook",
}


def parts(has_party: bool) -> list[Part]:
    words, own = load_texts("sleeping_gods/paper"), {"cards": "own-cards"} if has_party else {}
    return [Part(key, words(f"paper.part.{own.get(key, key)}"), art) for key, art in _ART.items()]
