"""Check the gallery's screens for clipped, overlapping and faint text, and for small targets."""

import argparse
import os
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from functools import partial
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from game.engine.errors import BadInput
from tests.scenes.inspection import sweep
from tests.scenes.inspection.pseudo_language import spoken, write_pseudo_pack
from tests.scenes.inspection.writings import Writings

TOURS = [*sweep.PLAIN_TOURS, *sweep.GAME_TOURS]


def window_size(text):
    width, height = map(int, text.split("x"))
    return width, height


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.scenes.inspection", description=__doc__)
    add = parser.add_argument
    add("--tour", nargs="+", choices=TOURS, default=TOURS)
    add("--size", nargs="+", type=window_size, default=sweep.SIZES, help="such as 1024x640")
    add("--players", nargs="+", type=int, help="(default: the fewest and the most)")
    add("--text", type=int, default=100, choices=(100, 125, 150))
    add("--pseudo", action="store_true", help="in a made-up language that is a third longer")
    add("--pictures", type=Path, metavar="DIR", help="keep a picture of each fault's first screen")
    options = parser.parse_args()
    try:
        found, screens = take_tours(options)
    except BadInput as error:
        parser.error(str(error))
    for (kind, source), sightings in sorted(found.items()):
        sight, fault = sightings[0]
        count = len({sight for sight, _ in sightings})
        print(f"{kind} {source} on {count}, as {sight}: {fault.what[:60]!r} {fault.detail}")
    faults = sum(kind not in sweep.ALLOWED for kind, _ in found)
    print(f"{faults} faults on {screens} screens.")
    return 1 if faults else 0


def take_tours(options):
    """Give the sightings of each kind of fault by its source, and the number of screens seen."""
    found, screens = defaultdict(list), []

    def visit(prefix, name, player):
        screens.append(sight := f"{prefix}-{name}")
        for fault in sweep.faults_on(player, writings, options.pseudo):
            if options.pictures and (fault.kind, fault.source) not in found:
                options.pictures.mkdir(parents=True, exist_ok=True)
                player.screenshot(options.pictures / f"{sight}.png")
            found[fault.kind, fault.source].append((sight, fault))

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        writings = stack.enter_context(Writings().noted())
        if options.pseudo:
            stack.enter_context(spoken(write_pseudo_pack(scratch / "pseudo")))
        for name in options.tour:
            for label, take in sweep.tours_of(name, options.players).items():
                for size in options.size:
                    prefix = f"{label}-{size[0]}"
                    os.environ["CUTOUT_QUEST_HOME"] = str(scratch / prefix)
                    take(partial(visit, prefix), size=size, text_percent=options.text)
    return found, len(screens)


if __name__ == "__main__":
    sys.exit(main())
