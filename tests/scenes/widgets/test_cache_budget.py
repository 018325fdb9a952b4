import pytest
from pygame import Surface

from scenes.widgets import caching
from scenes.widgets.caching import cached, cached_bytes, fit_caches, set_aside, trim_caches

MEGABYTE = 1_000_000


@cached(500)
def sheet(number):
    return Surface((500, 500), depth=32)


@cached(4)
def few(number):
    return [number]


@pytest.fixture(autouse=True)
def empty_caches():
    fit_caches((100, 100))
    set_aside(0)
    trim_caches()
    yield
    set_aside(0)


def most_kept_of_many_sheets():
    sizes = []
    for number in range(100):
        sheet(number)
        trim_caches()
        sizes.append(cached_bytes())
    return max(sizes)


def test_what_is_set_aside_comes_out_of_the_budget():
    set_aside(12 * MEGABYTE)
    assert most_kept_of_many_sheets() == caching.LEAST_BUDGET - 12 * MEGABYTE


def test_forgotten_pictures_count_for_as_long_as_a_scene_holds_them():
    held = [sheet(("held", number)) for number in range(20)]
    most_kept_of_many_sheets()
    assert most_kept_of_many_sheets() == caching.LEAST_BUDGET - 20 * MEGABYTE
    held.clear()
    assert most_kept_of_many_sheets() == caching.LEAST_BUDGET


def frame_of(count):
    shown = [few(number) for number in range(count)]
    trim_caches()
    return shown


def reused(before, after):
    return sum(old is new for old, new in zip(before, after, strict=True))


def test_a_frame_that_overfills_a_cache_is_not_drawn_afresh_every_time():
    frame_of(6)
    assert reused(frame_of(6), frame_of(6)) == 6


def test_a_cache_stretches_only_so_far():
    frame_of(50)
    assert reused(frame_of(50), frame_of(50)) <= 4 * caching.MOST_STRETCH
