""".dungeon on paper."""

from printables.order import Part
from printables.wording import named_parts

_ART = {
    "start": "props/flag",
    "rules": "props/icon-help",
    "tables": "dot/stat-rng",
    "sync": "dot/sync",
    "tutorial-map": "dot/plan-room-1",
    "island-map": "dot/hex-1",
    "hex-map": "dot/hex-unknown",
    "cards": "dot/hero-skater",
    "monsters": "dot/mob-goblin",
    "foils": "dot/foil-fire",
    "gear": "dot/item-sword",
    "tomes": "dot/spell-heal",
    "standees": "dot/party-flag",
    "tutorial-book": "dot/npc-annwn",
    "island-book": "dot/npc-nix",
    "world-book": "dot/seal",
}


def parts(has_party: bool) -> list[Part]:
    return named_parts("dot_dungeon", _ART, has_party)
