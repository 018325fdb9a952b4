from itertools import count

import pytest

from game.packs import open_pack, use_packs
from tests.game.packs.making import write_pack


@pytest.fixture
def pack(tmp_path):
    """Write a pack in a folder of its own."""
    numbers = count(1)
    return lambda files: write_pack(tmp_path / f"pack-{next(numbers)}", files)


@pytest.fixture
def use(pack):
    """Write packs and put them in use."""
    return lambda *packs: use_packs([open_pack(pack(files)) for files in packs])
