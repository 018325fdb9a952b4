"""What one game kept at hand goes when another comes to the table."""

import pytest

from game.sitting import Sitting
from game.starting import new_match
from scenes import routes
from scenes.widgets.pictures import picture


@pytest.mark.parametrize(("next_game", "is_kept"), [("cloud", True), ("crawl", False)])
def test_pictures_are_kept_only_for_another_game_of_the_same_kind(sit, next_game, is_kept):
    player = sit(Sitting(new_match("cloud", seed=1)))
    chest = picture("props/chest", (50, 50))
    routes.to_table(player.app, Sitting(new_match(next_game, seed=1)))
    player.settle()
    assert player.table.match.game.id == next_game
    assert (picture("props/chest", (50, 50)) is chest) == is_kept
