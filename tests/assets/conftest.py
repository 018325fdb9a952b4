import pytest

from assets.admitted import ADMITTED
from assets.pack_art import admit
from scenes.window import open_display


@pytest.fixture
def add(tmp_path):
    """Save a picture and admit it. Gives its name in the program, and the remarks."""
    open_display((1024, 640))
    prefix = f"packs/{tmp_path.name}/"

    def add(data, file="it.svg", role=""):
        path = tmp_path / file
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        return prefix + file, admit(prefix + file, path, role)

    yield add
    for name in [name for name in ADMITTED if name.startswith((prefix, "packs/test/"))]:
        del ADMITTED[name]
