"""Sittings at a chosen point of .dungeon."""

import tempfile
from pathlib import Path

import yaml

from game.sitting import Sitting
from game.starting import new_match

FIGHTER = {"skills": ["melee", "defense", "magic"], "role": "tank", "items": ["buster-sword"]}
ARCHER = {"hands": 20, "skills": ["accuracy", "speech"], "role": "dps", "items": ["bow"]}


def set_up(page, *heroes, seed=1, options=None, **keys):
    """Start from a setup file with these keys."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "setup.yaml"
        path.write_text(yaml.safe_dump({"page": page, "heroes": [*heroes] or [FIGHTER], **keys}))
        return new_match("dot", seed=seed, setup=path, **(options or {}))


def played_until(is_there, players=3, seeds=range(1, 40), **options):
    """Let the bot play until `is_there(view, request)`."""
    for seed in seeds:
        match = new_match("dot", players=players, seed=seed, **options)
        while match.request:
            if is_there(match.glimpse(), match.request):
                return Sitting(match, is_resumed=True)
            match.let_bot_answer()
    raise LookupError("The bot never got there.")
