"""Games of Bag of Dungeon at a chosen point, for a window to open on."""

import tempfile
from pathlib import Path

import yaml

from game.sitting import Sitting
from game.starting import new_match


def new_game(*heroes, seed=1, betrayal=False, **options):
    """Start a match. Each hero is an id, or a dict as in a setup file."""
    described = [{"id": it} if isinstance(it, str) else it for it in heroes or ("galhorn", "duric")]
    setup = {"heroes": described} | ({"betrayal": True} if betrayal else {})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "setup.yaml"
        path.write_text(yaml.safe_dump(setup))
        return new_match("bag", setup=path, seed=seed, **options)


def played_until(is_there, *heroes, seed=1, **options):
    """Let the sensible bot play until `is_there(match)`, trying later seeds if that never comes."""
    for tried in range(seed, seed + 30):
        match = new_game(*heroes, seed=tried, **options)
        while match.request and not is_there(match):
            match.let_bot_answer()
        if is_there(match):
            return Sitting(match, is_resumed=True)
    raise AssertionError("No game came to that position.")


def legal(match, verb):
    """List the legal options with this verb or id."""
    options = getattr(match.request, "options", ())
    return [option for option in options if verb in (option.verb, option.id)]


def offering(verb, *heroes, **options):
    """Play until an option with this verb or id is legal."""
    return played_until(lambda match: legal(match, verb), *heroes, **options)


def with_all_tiles_out(*heroes, **options):
    def is_there(match):
        return len(legal(match, "move")) >= 8 and match.view().is_ring_in_play

    return played_until(is_there, *heroes, **options)
