"""Caches for surfaces. They share one budget of bytes, and are emptied when the window resizes."""

import gc
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import cache as cache_forever
from functools import wraps
from itertools import count
from typing import TypeVar, cast
from weakref import WeakSet

from pygame import Surface

F = TypeVar("F", bound=Callable[..., object])

BUDGET_WINDOWS = 10  # as many bytes as this many pictures of the whole window
LEAST_BUDGET = 60_000_000
TRIMMED_SHARE = 0.9  # of the budget, so that trimming is rare
MOST_STRETCH = 2  # times its usual number of results, for a cache that one frame overfills


class _Entry:
    __slots__ = ("surfaces", "used", "value")

    def __init__(self, value: object) -> None:
        self.value = value
        self.surfaces = set(_surfaces_in(value))
        self.used = 0


class _Ledger:
    """Counts each surface once, however many entries hold it."""

    def __init__(self) -> None:
        self.caches: list[dict[Hashable, _Entry]] = []
        self.holders: Counter[Surface] = Counter()
        self.lingering: WeakSet[Surface] = WeakSet()  # forgotten here, but held by a scene
        self.bytes = 0
        self.budget = LEAST_BUDGET
        self.set_aside = 0
        self.frame_began = self.last_frame_began = 0

    @property
    def spent(self) -> int:
        return self.bytes + self.set_aside + sum(map(_size, self.lingering))

    def make_room_in(self, cache: dict[Hashable, _Entry], most: int) -> None:
        """A frame that shows more than `most` would push each out just before it is wanted."""
        key, oldest = min(cache.items(), key=lambda it: it[1].used)
        is_on_show = self.last_frame_began < oldest.used < self.frame_began
        if not is_on_show or len(cache) >= most * MOST_STRETCH:
            self.remove(cache, key)

    def add(self, cache: dict[Hashable, _Entry], key: Hashable, entry: _Entry) -> None:
        cache[key] = entry
        self.bytes += sum([_size(it) for it in entry.surfaces if it not in self.holders])
        self.holders.update(entry.surfaces)
        self.lingering -= entry.surfaces

    def remove(self, cache: dict[Hashable, _Entry], key: Hashable) -> None:
        for surface in cache.pop(key).surfaces:
            self.holders[surface] -= 1
            if not self.holders[surface]:
                del self.holders[surface]
                self.bytes -= _size(surface)
                self.lingering.add(surface)


_ledger = _Ledger()
_now = count(1).__next__


def cached(most: int) -> Callable[[F], F]:
    """Keep up to `most` results, while the budget allows."""

    def decorate(function: F) -> F:
        cache: dict[Hashable, _Entry] = {}
        _ledger.caches.append(cache)

        @wraps(function)
        def look_up(*given: Hashable, **named: Hashable) -> object:
            key = (given, *named.items()) if named else given
            entry = cache.get(key)
            if entry is None:
                entry = _Entry(function(*given, **named))
                if len(cache) >= most:
                    _ledger.make_room_in(cache, most)
                _ledger.add(cache, key, entry)
            entry.used = _now()
            return entry.value

        return cast(F, look_up)

    return decorate


def trim_caches() -> None:
    """After a frame, forget the oldest of what it didn't use, if the budget is overspent."""
    began = _ledger.last_frame_began = _ledger.frame_began
    _ledger.frame_began = _now()
    if _ledger.spent <= _ledger.budget:
        return
    spare = [
        (entry.used, cache, key)
        for cache in _ledger.caches
        for key, entry in cache.items()
        if entry.surfaces and entry.used < began
    ]
    for _, cache, key in sorted(spare, key=lambda it: it[0]):
        if _ledger.spent <= _ledger.budget * TRIMMED_SHARE:
            break
        _ledger.remove(cache, key)
    if spare:
        _heap_trimmer()(0)


@cache_forever
def _heap_trimmer() -> Callable[[int], object]:
    """Find the way to hand freed memory back. Linux's allocator would keep some 50 MB of it."""
    if sys.platform != "linux":
        return int
    import ctypes

    return getattr(ctypes.CDLL(None), "malloc_trim", int)


def cached_bytes() -> int:
    return _ledger.bytes


def set_aside(size: int) -> None:
    """Leave this many bytes of the budget to something other than pictures."""
    _ledger.set_aside = size


def fit_caches(window: tuple[int, int]) -> None:
    """Empty the caches for a window of a new size."""
    _ledger.budget = max(LEAST_BUDGET, BUDGET_WINDOWS * 4 * window[0] * window[1])
    clear_caches()


def clear_caches() -> None:
    for cache in _ledger.caches:
        cache.clear()
    _ledger.holders.clear()
    _ledger.lingering.clear()
    _ledger.bytes = 0


def release_caches() -> None:
    """Empty the caches, and hand their memory back."""
    clear_caches()
    _heap_trimmer()(0)


def free_leftovers() -> None:
    """A closed scene is full of cycles, so its pictures would wait long for the collector."""
    gc.collect()
    _heap_trimmer()(0)


def _size(surface: Surface) -> int:
    return surface.width * surface.height * surface.get_bytesize()


def _surfaces_in(value: object) -> Iterator[Surface]:
    if isinstance(value, Surface):
        yield value
    elif isinstance(value, tuple | list):
        for part in value:
            if not isinstance(part, int):
                yield from _surfaces_in(part)
