"""Know which of a frame's images are text, and what each says."""

import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface, Vector2

from scenes.widgets import frame, text
from scenes.widgets.caching import clear_caches


class Writing(NamedTuple):
    text: str
    color: str
    is_cut: bool
    may_clip: bool
    source: str  # the line of code that wrote it


class Patch(NamedTuple):
    """As much of an image as is shown, and where."""

    image: Surface
    area: Rect
    writing: Writing | None


class Writings:
    def __init__(self):
        self._written = WeakKeyDictionary()
        self._tilted = WeakKeyDictionary()

    @contextmanager
    def noted(self):
        """Take note of all text that is drawn meanwhile."""
        write, flatten = frame.text_block, frame._flattened

        def writing(words, face, color, fit):
            text.clipped.clear()
            image = write(words, face, color, fit._replace(may_clip=False))  # to be told of a cut
            known = self._written.get(image)
            if known is None or known.may_clip != fit.may_clip:
                is_cut = known.is_cut if known else bool(text.clipped)
                self._written[image] = Writing(words, color, is_cut, fit.may_clip, _caller())
            text.clipped.clear()
            return image

        def flattening(layers, size, turn):
            image = flatten(layers, size, turn)
            self._tilted[image] = layers, size, turn
            return image

        clear_caches()
        with (
            patch.object(frame, "text_block", writing),
            patch.object(frame, "_flattened", flattening),
        ):
            yield self
        clear_caches()

    def patches(self, layers):
        """List what is shown, lowest first. A tilted paper is taken apart again."""
        found = []
        for image, box, offset in layers:
            area = Rect(box)
            whole = image.get_rect(topleft=Vector2(area.topleft) - offset)
            if image in self._tilted:
                parts = self._parts_of(image, whole.center)
            else:
                parts = [Patch(image, whole, self._written.get(image))]
            found += [cropped(it, area) for it in parts if it.area.colliderect(area)]
        return found

    def _parts_of(self, paper, middle):
        layers, size, turn = self._tilted[paper]
        for image, area, writing in self.patches(layers):
            turned = pygame.transform.rotozoom(image, -turn, 1) if turn else image
            center = (Vector2(area.center) - Vector2(size) / 2).rotate(turn) + middle
            yield Patch(turned, turned.get_rect(center=center), writing)


def cropped(part, area):
    if area.contains(part.area):
        return part
    seen = part.area.clip(area)
    return Patch(part.image.subsurface(seen.move(-part.area.x, -part.area.y)), seen, part.writing)


def _caller():
    call = sys._getframe(2)
    while "widgets" in Path(call.f_code.co_filename).parts[-2:]:
        call = call.f_back
    return f"{'/'.join(Path(call.f_code.co_filename).parts[-2:])}:{call.f_lineno}"
