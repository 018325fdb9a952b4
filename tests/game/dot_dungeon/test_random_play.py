import pytest

from tests.game.dot_dungeon.rich_games import PAGES, play_at_random, rich_match


@pytest.mark.parametrize("page", PAGES)
def test_random_play_with_stuffed_packs_never_breaks_or_sticks(page, tmp_path):
    play_at_random(rich_match(tmp_path, page, seed=1), seed=1, most_requests=120)
