""".dungeon on paper."""

from game.engine.content import load_texts
from printables.order import Part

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
    words, own = load_texts("dot_dungeon/paper"), {"cards": "own-cards"} if has_party else {}
    return [Part(key, words(f"paper.part.{own.get(key, key)}"), art) for key, art in _ART.items()]
