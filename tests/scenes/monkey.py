"""Press, drag, type and resize at random in every scene, to find crashes and dead ends.

    python -m tests.scenes.monkey 100000 --seed 1

A run is a series of rounds. Each has a seed and a home folder of its own, so it replays alone.
"""

import argparse
import os
import sys
import time
import traceback
from collections import Counter


def main(arguments=None):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from tests.scenes.mischief.rounds import Round, sights_to_see

    options = _parse(arguments)
    visits, failures, steps, started = Counter(), 0, 0, time.process_time()
    count = -(-options.steps // options.length)
    for number in range(options.first, options.first + count):
        played = Round(options.seed, number, visits, options.trace, options.real_kits)
        try:
            played.play(options.length)
        except Exception:
            failures += 1
            traceback.print_exc(file=sys.stdout)
            print(f"Round {number} failed at step {played.steps}, from {played.opening.name}.")
            print(
                f"To replay it: python -m tests.scenes.monkey {options.length} --trace"
                f" --seed {options.seed} --first {number} --length {options.length}"
                f" --real-kits {options.real_kits}\n",
                flush=True,
            )
        steps += played.steps
    for sight, times in visits.most_common():
        print(f"{times:8} {sight}")
    missed = sorted(sights_to_see() - set(visits)) if count > 1 else []
    if missed:
        print(f"Never visited: {', '.join(missed)}. See tests/scenes/mischief/openings.py.")
    seconds = time.process_time() - started
    print(f"{steps} steps in {count} rounds, {failures} failed, {seconds:.0f} s of CPU.")
    return int(bool(failures or missed))


def _parse(arguments):
    parser = argparse.ArgumentParser("python -m tests.scenes.monkey", description=__doc__)
    parser.add_argument("steps", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, help="the number of the first round")
    parser.add_argument("--length", type=int, default=250, help="steps in a round")
    parser.add_argument("--trace", action="store_true", help="print each step")
    parser.add_argument(
        "--real-kits",
        type=int,
        default=5,
        metavar="N",
        help="make the first kit of every Nth round; the rest are stand-ins (0: all are)",
    )
    return parser.parse_args(arguments)


if __name__ == "__main__":
    sys.exit(main())
