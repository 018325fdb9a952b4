import pytest

from scenes.widgets import shapes
from tests.scenes.luck import repeatable_luck
from tests.scenes.player import Player

MOST_PIXELS_KEPT = 100_000_000


@pytest.fixture(scope="session", autouse=True)
def _each_svg_drawn_once():
    """Every test's window starts with empty caches, and asks for much the same pictures."""
    rasterize, kept, pixels = shapes.rasterize, {}, 0

    def remembering(source):
        nonlocal pixels
        image = kept.pop(source, None)
        if image is None:
            image = rasterize(source)
            pixels += image.width * image.height
        kept[source] = image  # the latest last
        while pixels > MOST_PIXELS_KEPT:
            oldest = kept.pop(next(iter(kept)))
            pixels -= oldest.width * oldest.height
        return image

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shapes, "rasterize", remembering)
        yield


@pytest.fixture(autouse=True)
def _same_luck_every_run():
    with repeatable_luck(1):
        yield


@pytest.fixture(autouse=True)
def _no_real_voice(monkeypatch):
    monkeypatch.setattr("scenes.voice.find_program", lambda: None)


@pytest.fixture
def sit():
    """Open the real app, as `sit(sitting, ...)`, and close it after the test."""
    players = []

    def open_app(*arguments, **options):
        players.append(Player(*arguments, **options))
        return players[-1]

    yield open_app
    for player in players:
        player.app.quit()
