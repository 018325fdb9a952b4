"""Sittings at a chosen point of Sleeping Gods."""

import tempfile
from pathlib import Path

import yaml

from game.sitting import Sitting
from game.starting import new_match

# As much as a table can hold.
LATE = {
    "heroes": [{"command": 3, "hand": ["craft", "savvy", "strength"]}] * 4,
    "totems": ["blanket", "night-light", "bear", "cup", "storybook", "music-box", "bed-sock"],
    "cards": ["cocoa", "bandage", "spyglass", "wrench", "snowball", "lucky-stamp", "toast"],
    "keywords": ["wool", "fanmail", "patience", "lullaby", "lefty", "moonbeam", "counted"],
    "seen": [str(n) for n in range(10, 45)],
    "ongoing": ["earworm"],
    "crew": {
        "bram": {"health": 3, "fatigue": 2, "weapons": ["anchor"], "level": 2},
        "pip": {"statuses": ["venom", "weakened"], "equipped": ["craft", "cunning"]},
        "juno": {"weapons": ["slingshot", "bolster"], "fatigue": 1},
        "fitz": {"health": 0},
    },
    "ship": {"galley": 2, "deck": 1},
    "coins": 14,
    "materials": 3,
    "xp": 12,
}


def set_up(page, *answers, seed=1, options=None, **keys):
    """Start from a setup file with these keys, and give some answers."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "setup.yaml"
        path.write_text(yaml.safe_dump({"page": page, **keys}))
        match = new_match("gods", seed=seed, setup=path, **(options or {}))
    for answer in answers:
        match.answer(answer)
    return Sitting(match, is_resumed=True)


def played_until(is_there, players=2, seeds=range(1, 40), **options):
    """Let the bot play until `is_there(view, request)`."""
    for seed in seeds:
        match = new_match("gods", players=players, seed=seed, **options)
        while match.request:
            if is_there(match.glimpse(), match.request):
                return Sitting(match, is_resumed=True)
            match.let_bot_answer()
    raise LookupError("The bot never got there.")
