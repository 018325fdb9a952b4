"""Play, draw and save until killed, counting each action aloud once it is saved."""

import sys
from itertools import count
from pathlib import Path

from tests.game.saving.games import act, keep, started

if __name__ == "__main__":
    sitting = started(Path(sys.argv[1]), int(sys.argv[2]))
    for number in count():
        keep(sitting)
        print(number, flush=True)
        act(sitting, number)
