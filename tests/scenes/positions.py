"""Games at a chosen point, for a window to open on."""

import tempfile
from pathlib import Path

import yaml

from game.engine.settings import Preset
from game.sitting import Sitting
from game.starting import new_match

NAMES = ("Pizton", "Waffleby", "Tacoford", "Mangolia", "Nachester", "Pickleham")
FIGURES = ("knight", "inventor", "wizard", "barbarian", "robot", "elf")


def ready_made(players):
    return tuple(Preset(FIGURES[seat], NAMES[seat], True) for seat in range(players))


def played_until(topic, players=2, times=1, seed=5):
    """Let the sensible bot play until `topic` has been asked this many times."""
    match = new_match("cloud", players=players, seed=seed, presets=ready_made(players))
    while times := times - (match.request.topic == topic):
        match.let_bot_answer()
    return Sitting(match, is_resumed=True)


def at_page(page, *heroes, marks=(), seed=1, **options):
    """Start a page with these heroes, each a dict as in a setup file. The default is two."""
    described = [{"name": NAMES[seat], **hero} for seat, hero in enumerate(heroes or ({}, {}))]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "setup.yaml"
        path.write_text(yaml.safe_dump({"page": page, "marks": list(marks), "heroes": described}))
        return Sitting(new_match("cloud", setup=path, seed=seed, **options))


def in_the_tomb(*heroes, until="turn", page=None, seed=2, **options):
    """Let the sensible bot play Dungeon Crawl until `until` is asked, in the room `page`."""
    presets = tuple(Preset(hero) for hero in heroes)
    match = new_match("crawl", players=len(heroes), seed=seed, presets=presets, **options)
    while match.request.topic != until or page not in (None, match.page):
        match.let_bot_answer()
    return Sitting(match, is_resumed=True)
