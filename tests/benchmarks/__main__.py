"""`python -m tests.benchmarks [NAME] [--json]`"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from importlib import import_module

# Name: (module, the most that ours / baseline should be)
BENCHMARKS = {
    "launch": ("launch", 2.5),
    "frame": ("frame", 5),
    "dice": ("dice", 10),
    "ink": ("ink", 3),
    "idle": ("idle", 2),
    "rules": ("rules", 5),
    "print": ("printing", 2),
    "memory": ("memory", 1.1),
    "saving": ("saving", 1.5),
}
CEILINGS = {"memory": 250}  # in the benchmark's own unit, whatever the ratio


def measure(name):
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # software OpenGL would swamp both sides
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTOUT_QUEST_HOME"] = home
        ours, baseline, unit = import_module(f"tests.benchmarks.{BENCHMARKS[name][0]}").measure()
    return {
        "name": name,
        "ours": ours,
        "baseline": baseline,
        "unit": unit,
        "ratio": ours / baseline,
    }


def measure_apart(name):
    """Give each benchmark a process of its own, so that none warms another's caches."""
    command = [sys.executable, "-m", "tests.benchmarks", name, "--json"]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    return json.loads(done.stdout) if done.returncode == 0 else None


def row(result):
    name, ratio = result["name"], result["ratio"]
    target = BENCHMARKS[name][1]
    verdict = "met" if ratio <= target else "MISSED"
    if name in CEILINGS and result["ours"] >= CEILINGS[name]:
        verdict = f"MISSED: over {CEILINGS[name]} {result['unit']}"
    return (
        f"{name:8}{result['ours']:10.2f}{result['baseline']:10.2f}  {result['unit']:6}"
        f"{ratio:7.2f}{target:8}  {verdict}"
    )


def main():
    from game.engine.errors import BadInput

    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("name", nargs="?", choices=BENCHMARKS)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if not arguments.json:
        print(f"{'name':8}{'ours':>10}{'baseline':>10}  {'unit':6}{'ratio':>7}{'target':>8}")
    status = 0
    for name in [arguments.name] if arguments.name else BENCHMARKS:
        try:
            result = measure(name) if arguments.name else measure_apart(name)
        except BadInput as error:
            print(f"{name}: {error}", file=sys.stderr)
            result = None
        if result is None:
            status = 2
        else:
            print(json.dumps(result) if arguments.json else row(result), flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
