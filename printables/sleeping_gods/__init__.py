"""Sleeping Gods on paper."""

from printables.order import Part
from printables.wording import named_parts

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
    "backs": "gods/card-back-fate",
    "book": "gods/totem-storybook",
}


def parts(has_party: bool) -> list[Part]:
    return named_parts("sleeping_gods", _ART, has_party)
