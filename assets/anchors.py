"""The size of a picture and the points at which things attach to it."""

import re
from functools import lru_cache
from typing import NamedTuple

from assets import art_path
from assets.admitted import pack_picture, when_art_changes

Point = tuple[float, float]

_ROOT_TAG = re.compile(r"<svg\b[^>]*>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
# Where a typical figure has them, for figures that don't say.
USUAL_ANCHORS: dict[str, Point] = {
    "hat": (100, 64),
    "eyes": (100, 88),
    "mouth": (100, 110),
    "chest": (100, 156),
    "hand": (155, 174),
    "feet": (100, 228),
}


class Outline(NamedTuple):
    """What a picture's root element says. Figures have anchors; gear has a slot and a pin."""

    width: float
    height: float
    anchors: dict[str, Point]
    slot: str
    pin: Point
    scale: float
    is_behind: bool


@lru_cache(1024)
def outline(name: str) -> Outline:
    if fitted := pack_picture(name):
        return fitted.outline
    root = _ROOT_TAG.search(art_path(name).read_text(encoding="utf-8"))
    if root is None:
        raise ValueError(f"{name} is not an SVG picture.")
    found = dict(_ATTRIBUTE.findall(root.group()))
    width, height = float(found["width"]), float(found["height"])

    def point(key: str, default: Point) -> Point:
        if f"data-{key}" not in found:
            return default
        x, y = found[f"data-{key}"].split()
        return float(x), float(y)

    return Outline(
        width,
        height,
        {slot: point(slot, usual) for slot, usual in USUAL_ANCHORS.items()},
        found.get("data-slot", "chest"),
        point("pin", (width / 2, height / 2)),
        float(found.get("data-scale", 1)),
        found.get("data-layer") == "behind",
    )


when_art_changes(outline.cache_clear)
