"""From the start of the process to the title's first frame, against a bare window's."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from assets import ROOT
from game.engine.errors import BadInput

RUNS = 11
_OURS = """
import os, pygame
show = pygame.display.update
def show_and_stop(areas):
    show(areas)
    print(*pygame.display.get_window_size(), flush=True)
    os._exit(0)
pygame.display.update = show_and_stop
import main
raise SystemExit(main.main([]))
"""
_BARE = """
import os, pygame
pygame.display.init()
pygame.display.set_mode(({}, {}), pygame.RESIZABLE).fill("skyblue")
pygame.display.flip()
print("shown", flush=True)
os._exit(0)
"""


def _run(program, environment):
    start = time.perf_counter()
    command = [sys.executable, "-c", program]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=ROOT.parent, env=environment
    ) as process:
        line = process.stdout.readline()
        milliseconds = 1000 * (time.perf_counter() - start)
    if not line:
        raise BadInput("The window did not open.")
    return milliseconds, line


def measure():
    # An installed game has its bytecode, as pygame has. The first run, not counted, writes it.
    with tempfile.TemporaryDirectory() as bytecode:
        installed = {**os.environ, "PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        _, size = _run(_OURS, installed)
        bare = _BARE.format(*size.split())
        pairs = [(_run(_OURS, installed)[0], _run(bare, installed)[0]) for _ in range(RUNS)]
    ours, baseline = (statistics.median(times) for times in zip(*pairs, strict=True))
    return ours, baseline, "ms"
