"""Repaint only the parts of the window that differ from the last frame."""

from itertools import compress, count
from operator import ne

from pygame import Rect, Surface

from scenes.widgets.caching import trim_caches
from scenes.widgets.frame import Box, Layer
from scenes.widgets.shapes import clear_within, solid_within

MOST_PATCHES = 24


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Layer] = []

    def forget(self) -> None:
        """Paint everything next time."""
        self._shown = []

    def paint(self, screen: Surface, layers: list[Layer]) -> list[Rect]:
        """Bring the screen up to date, and list the areas that changed."""
        patches = self._repaint(screen, layers)
        trim_caches()  # only after the last frame has let go of its pictures
        return patches

    def _repaint(self, screen: Surface, layers: list[Layer]) -> list[Rect]:
        if layers == self._shown:
            return []
        patches = _merged(
            [Rect(box).clip(screen.get_rect()) for _, box, _ in self._changed(layers)]
        )
        self._shown = layers
        boxes = [box for _, box, _ in layers]
        for patch in patches:
            screen.set_clip(patch)
            for image, (x, y, width, height), offset in _showing(patch, layers, boxes):
                screen.blit(image, (x, y), (*offset, width, height))
        screen.set_clip(None)
        return patches

    def _changed(self, layers: list[Layer]) -> set[Layer]:
        shown, layers = _without_shared_ends(self._shown, layers)
        changed = set(layers) ^ set(shown)
        before = [layer for layer in shown if layer not in changed]
        after = [layer for layer in layers if layer not in changed]
        if before != after:  # the same images, stacked in another order
            for old, new in zip(before, after, strict=False):
                if old != new:
                    changed |= {old, new}
            changed.update(before[len(after) :], after[len(before) :])
        return changed


def _without_shared_ends(old: list[Layer], new: list[Layer]) -> tuple[list[Layer], list[Layer]]:
    """Most of a frame is as it was, and comparing layers is far quicker than hashing them."""
    for _ in range(2):
        same = next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
        old, new = old[same:][::-1], new[same:][::-1]
    return old, new


def _showing(patch: Rect, layers: list[Layer], boxes: list[Box]) -> list[Layer]:
    """List the layers that can be seen in a patch, lowest first."""
    showing = []
    for index in reversed(patch.collidelistall(boxes)):
        image, box, _ = layer = layers[index]
        is_large = box[2] >= patch.width and box[3] >= patch.height
        if is_large and _is_within(patch, box, clear_within.get(image)):
            continue
        showing.append(layer)
        if is_large and _is_within(patch, box, solid_within.get(image)):
            break
    return showing[::-1]


def _is_within(patch: Rect, box: Box, margin: int | None) -> bool:
    return margin is not None and Rect(box).contains(patch.inflate(2 * margin, 2 * margin))


def _merged(areas: list[Rect]) -> list[Rect]:
    """Join areas that overlap, so that nothing is painted twice."""
    patches: list[Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(patches)) >= 0:
            area.union_ip(patches.pop(index))
        patches.append(area)
    return [patches[0].unionall(patches)] if len(patches) > MOST_PATCHES else patches
