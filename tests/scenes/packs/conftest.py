import pytest

from scenes.menus import pack_shelf, printing
from scenes.widgets import frame
from scenes.widgets.caching import clear_caches
from scenes.widgets.text import clipped


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """List what was handed to the desktop."""
    paths = []
    for module in (pack_shelf, printing):
        monkeypatch.setattr(module, "open_on_desktop", paths.append)
    clipped.clear()
    yield paths
    clipped.clear()


@pytest.fixture
def words_on(monkeypatch):
    """Read the window, as `words_on(player)`. Images kept from earlier frames count too."""
    texts, draw = {}, frame.text_block

    def noting(text, *how):
        image = draw(text, *how)
        texts[image] = text
        return image

    def read(player):
        layers = player.scene.frame().layers
        return " | ".join(texts[image] for image, _, _ in layers if image in texts)

    clear_caches()
    monkeypatch.setattr(frame, "text_block", noting)
    return read
