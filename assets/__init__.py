"""Art, sounds and content, and the code that finds them."""

import os
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from assets.admitted import ADMITTED

ROOT = Path(__file__).parent

F = TypeVar("F", bound=Callable[..., Any])
_MOST_REMEMBERED = 4096
_forgetters: list[Callable[[], None]] = []


def content_cache(function: F) -> F:
    """Remember what a function derives from content, until other packs come into use."""
    remembering = lru_cache(_MOST_REMEMBERED)(function)
    _forgetters.append(remembering.cache_clear)
    return cast(F, remembering)


def forget_content() -> None:
    for forget in _forgetters:
        forget()


def art_path(name: str) -> Path:
    """Locate a picture by folder and name, such as `figures/hero-knight`."""
    return ADMITTED[name].path if name in ADMITTED else ROOT / "art" / f"{name}.svg"


def sound_path(name: str) -> Path:
    return ROOT / "sounds" / f"{name}.wav"


def content_path(name: str) -> Path:
    """Locate a YAML file by folder and name, such as `cloud_dungeon/rats`."""
    return ROOT / f"{name}.yaml"


def art_names() -> frozenset[str]:
    """List every picture, built in or admitted from a pack, as `art_path` names them."""
    return _built_in_art().union(ADMITTED) if ADMITTED else _built_in_art()


@cache
def _built_in_art() -> frozenset[str]:
    # os.walk is several times quicker than Path.rglob, and this is on the way to the title.
    root = ROOT / "art"
    return frozenset(
        f"{prefix}/{name[:-4]}".removeprefix("./")
        for folder, _, names in os.walk(root)
        for prefix in [Path(folder).relative_to(root).as_posix()]
        for name in names
        if name.endswith(".svg")
    )
