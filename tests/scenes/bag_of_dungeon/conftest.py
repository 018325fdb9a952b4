import pytest

from tests.scenes.bag_of_dungeon.player import BagPlayer


@pytest.fixture
def play():
    """Open the real app on Bag of Dungeon, as `play(sitting, ...)`, and close it afterward."""
    players = []

    def open_app(*arguments, **options):
        players.append(BagPlayer(*arguments, **options))
        return players[-1]

    yield open_app
    for player in players:
        player.app.quit()
