"""`python -m tests.benchmarks.growth`: time and memory at the usual size, and at ten times that."""

import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

TIMES = 10


def strokes(count, folder):
    """Open a save with this many strokes on a card, show it, save it and print the card."""
    from game.engine.settings import Preset
    from game.sitting import Sitting, resume
    from game.starting import new_match
    from printables.kits import Order, make_pdf, party_of
    from tests.benchmarks.ink import scribbles
    from tests.scenes.player import Player

    match = new_match("crawl", players=1, seed=1, presets=(Preset("chunk"),))
    Sitting(match, folder / "game.json", {"hero:0": scribbles(count)}).save()

    def work():
        sitting = resume(folder / "game.json")
        Player(sitting).app.quit()
        make_pdf(Order("crawl", 1, parts=("cards",), party=party_of(sitting)))

    return work


def saves(count, folder):
    """Open the title and the saves screen."""
    from game.sitting import Sitting
    from game.starting import new_match
    from tests.scenes.player import Player

    (folder / "saves").mkdir()
    for seed in range(count):
        Sitting(new_match("bag", seed=seed), folder / "saves" / f"{seed}.json").save()

    def work():
        player = Player()
        player.click("saves")
        player.wait(0.5)
        player.app.quit()

    return work


def cards(count, folder):
    """Read a pack of this many rats, play a game with it, and print them."""
    from game.starting import new_match
    from printables.kits import Order, make_pdf
    from tests.stress_pack import rats_pack

    rats_pack(folder / "pack", count)

    def work():
        match = new_match("cloud", seed=1, packs=(folder / "pack",))
        while match.request:
            match.let_bot_answer()
        make_pdf(Order("cloud", 2, parts=("rats",)))

    return work


def answers(count, folder):
    """Dawdle at the window for this many turns, all of which can be undone, and then resume."""
    from game.engine.settings import Preset
    from game.sitting import Sitting, resume
    from game.starting import new_match
    from tests.scenes.player import Player

    def work():
        match = new_match("crawl", players=1, seed=1, presets=(Preset("chunk"),))
        player = Player(Sitting(match, folder / "game.json"))
        for _ in range(count):
            player.choose("end")
        player.app.quit()
        assert resume(folder / "game.json").match.view().round == count + 1

    return work


USUAL_SIZES = {strokes: 200, saves: 20, cards: 100, answers: 300}


def _measure_here(name, count, what):
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            CUTOUT_QUEST_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"
        )
        work = globals()[name](int(count), Path(folder))
        if what == "memory":
            tracemalloc.start()
        start = time.process_time()
        work()
        seconds = time.process_time() - start
        print(tracemalloc.get_traced_memory()[1] / 1e6 if what == "memory" else seconds)


def _measure_apart(*given):
    command = [sys.executable, "-m", "tests.benchmarks.growth", *map(str, given)]
    return float(subprocess.check_output(command, text=True).split()[-1])


if __name__ == "__main__":
    if sys.argv[1:]:
        _measure_here(*sys.argv[1:])
        sys.exit()
    for job, usual in USUAL_SIZES.items():
        row = f"{job.__name__:8}{usual:5}"
        for what, unit in (("time", "s"), ("memory", "MB")):
            small, large = (_measure_apart(job.__name__, n, what) for n in (usual, TIMES * usual))
            row += f"{small:9.2f}{large:8.2f} {unit:2} x{large / small:.1f}"
        print(row, flush=True)
