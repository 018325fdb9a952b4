"""Give a family a pack of their own to edit."""

import os
from itertools import count
from pathlib import Path

from assets import ROOT
from game.engine.storage import make_folder, write_whole
from game.packs import packs_folder

_TEMPLATE = ROOT / "starter_pack"


def make_starter_pack() -> Path:
    """Copy the starter into a new folder, never over an earlier one. Raises BadFile."""
    names = (f"my-pack-{n}" if n > 1 else "my-pack" for n in count(1))
    folder = next(it for it in map(packs_folder().joinpath, names) if not os.path.lexists(it))
    for source in sorted(_TEMPLATE.rglob("*.*")):
        copy = folder / source.relative_to(_TEMPLATE)
        make_folder(copy.parent)
        write_whole(copy, source.read_bytes())
    return folder
