import pytest
from pygame import Surface

from scenes.widgets import caching
from scenes.widgets.caching import cached, cached_bytes, fit_caches, trim_caches

MEGABYTE = 1_000_000


@cached(500)
def sheet(number):
    return Surface((500, 500), depth=32)


@cached(500)
def pair(number):
    return sheet(number), (sheet(number), 0)


@cached(2)
def few(number):
    return [number]


@pytest.fixture(autouse=True)
def small_window():
    fit_caches((100, 100))
    trim_caches()


def test_old_pictures_go_once_the_budget_is_spent_and_those_in_use_stay():
    kept, first = sheet("on show"), sheet(0)
    for number in range(200):
        assert sheet("on show") is kept
        sheet(number)
        trim_caches()
        assert cached_bytes() <= caching.LEAST_BUDGET
    assert sheet(0) is not first


def test_a_frame_larger_than_the_budget_keeps_all_that_it_shows():
    shown = [sheet(number) for number in range(80)]
    trim_caches()
    assert all(sheet(number) is image for number, image in enumerate(shown))


def test_a_picture_is_counted_once_however_many_caches_hold_it():
    pair(1)
    assert cached_bytes() == MEGABYTE


def test_a_full_cache_forgets_what_was_used_longest_ago():
    one, two = few(1), few(2)
    few(1)
    few(3)
    assert few(1) is one
    assert few(2) is not two
