"""One picture of a scene: the images to show, lowest first, and the targets among them.

A scene composes a new frame whenever something changes. Images come from caches,
so comparing two frames tells exactly which parts of the window to repaint.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from scenes.packs_in_use import has_packs
from scenes.theme import INK, YELLOW, Metrics, Style
from scenes.widgets import pictures, shapes
from scenes.widgets.caching import cached
from scenes.widgets.pictures import Cutout
from scenes.widgets.targets import Target
from scenes.widgets.text import Align, Fit, text_block, text_width

Box = tuple[int, int, int, int]
# An image, the part of the window it covers, and the top left of that part within the image.
Layer = tuple[Surface, Box, tuple[int, int]]

_WHOLE = (0, 0)
SHARP_TILT_SCALE = 0.9  # in a smaller window, tilting would blur the text


class Attention(NamedTuple):
    """The ids of the targets under the pointer, held down, and visibly focused."""

    hover: str = ""
    pressed: str = ""
    focus: str = ""


class Tooltip(NamedTuple):
    area: Rect
    words: str
    layer: Layer | None = None  # the last one drawn before it; later ones may hide it


class Frame:
    def __init__(self, metrics: Metrics, attention: Attention | None = None) -> None:
        self.m = metrics
        self.area = Rect(0, 0, metrics.width, metrics.height)
        self.hover, self.pressed, self.focus = attention or Attention()
        self.layers: list[Layer] = []
        self.targets: list[Target] = []
        self.tooltips: list[Tooltip] = []

    def copy(self) -> "Frame":
        twin = Frame(self.m, Attention(self.hover, self.pressed, self.focus))
        twin.layers, twin.targets = self.layers.copy(), self.targets.copy()
        twin.tooltips = self.tooltips.copy()
        return twin

    # Images

    def put(self, image: Surface, top_left: Point) -> None:
        self.layers.append((image, (round(top_left[0]), round(top_left[1]), *image.size), _WHOLE))

    def center(self, image: Surface, middle: Point) -> None:
        self.put(image, (middle[0] - image.width // 2, middle[1] - image.height // 2))

    def art(
        self, name: str, area: Rect, turn: int = 0, *, is_gray: bool = False, tip: str = ""
    ) -> None:
        image = pictures.picture(name, area.size, turn)
        self.center(pictures.grayed(image) if is_gray else image, area.center)
        self.explain(area, tip)

    def piece(self, cutout: Cutout, at: Point, lift: float = 0) -> Rect:
        """Put a cutout's origin at a point, over its shadow. Give the area it covers."""
        left, top = at[0] - cutout.origin[0], at[1] - cutout.origin[1]
        scale = self.m.scale
        self.put(cutout.shadow, (left + (2 + 5 * lift) * scale, top + (4 + 14 * lift) * scale))
        self.put(cutout.image, (left, top))
        return Rect((left, top), cutout.image.size)

    def sticker(self, name: str, area: Rect) -> None:
        self.piece(pictures.cut_picture(name, area.size), area.center)

    def panel(
        self,
        area: Rect,
        fill: str,
        edge: str = "",
        radius: float = 14,
        thickness: float = 2.5,
        *,
        has_shadow: bool = False,
        opacity: float = 1,
    ) -> None:
        corner = min(self.m.px(radius), area.width // 2, area.height // 2)
        if has_shadow:
            blur = self.m.px(10)
            shadow = shapes.soft_shadow(area.size, corner, blur)
            self.center(shadow, (area.centerx + blur // 5, area.centery + blur // 2))
        line = max(1.5, thickness * self.m.scale)
        self.put(shapes.rounded(area.size, corner, fill, edge, line, opacity), area.topleft)

    @property
    def ring_reach(self) -> int:
        """How far a ring stands out from what it marks."""
        return max(4, self.m.px(6)) + 2

    def ring(self, area: Rect, radius: float = 14) -> None:
        """Mark what has the focus, or acts now: yellow, edged in ink."""
        outline = area.inflate(2 * self.ring_reach, 2 * self.ring_reach)
        self.panel(outline, "", INK, radius + 8, 8)
        self.panel(outline.inflate(-4, -4), "", YELLOW, radius + 6, 6)

    # Text

    def text(
        self,
        text: str,
        area: Rect,
        style: Style,
        align: Align = "left",
        level: Literal["top", "middle"] = "middle",
        *,
        is_one_line: bool = False,
        may_clip: bool = False,
    ) -> Rect:
        """Fit text into an area, and give the part it covers.

        `may_clip` is for text that can be cut short without harm, as a very long name can.
        """
        sizes = self.m.font(style.size), self.m.smallest_font
        may_narrow = may_clip or has_packs()
        fit = Fit(sizes, area.size, align, is_one_line, may_clip, may_narrow)
        block = text_block(text, style.face, style.color, fit)
        place = block.get_rect(center=area.center)
        if level == "top":
            place.top = area.top
        if align == "left":
            place.left = area.left
        elif align == "right":
            place.right = area.right
        self.put(block, place.topleft)
        return place

    def line(self, text: str, area: Rect, style: Style, align: Align = "left") -> Rect:
        return self.text(text, area, style, align, is_one_line=True)

    def name(self, text: str, area: Rect, style: Style, align: Align = "left") -> Rect:
        return self.text(text, area, style, align, is_one_line=True, may_clip=True)

    def width_of(self, text: str, style: Style) -> int:
        return text_width(text, style.face, self.m.font(style.size))

    # Groups

    def add(self, target: Target) -> None:
        self.targets.append(target)

    def explain(self, area: Rect, words: str) -> None:
        """Give what was just drawn a tooltip. It is no target, so clicks go through it."""
        if words:
            self.tooltips.append(Tooltip(area.copy(), words, self._top_layer))

    @property
    def _top_layer(self) -> Layer | None:
        return self.layers[-1] if self.layers else None

    def still(self, draw: Callable[..., object], area: Rect, *facts: Hashable) -> None:
        """Call `draw(frame, area, *facts)`, or reuse what it drew. It may add no targets."""
        layers, tooltips = _still(draw, self.m, (area.x, area.y, area.w, area.h), facts)
        self.layers += layers
        self.tooltips += tooltips

    @contextmanager
    def beneath(self) -> Iterator[None]:
        """Draw under the last image: a paper, say, once its words have given it a size."""
        last = self.layers.pop()
        yield
        self.layers.append(last)

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        first, first_tooltip = len(self.layers), len(self.tooltips)
        yield
        kept: list[Layer] = []
        for layer in self.layers[first:]:
            image, box, (x, y) = layer
            if area.contains(box):
                kept.append(layer)
            elif seen := area.clip(box):
                offset = x + seen.x - box[0], y + seen.y - box[1]
                kept.append((image, (seen.x, seen.y, seen.w, seen.h), offset))
        self.layers[first:] = kept
        self._regroup_tooltips(first_tooltip, area)

    @contextmanager
    def warped(self, turn: float = 0, squeeze: float = 1) -> Iterator[None]:
        """Turn what is drawn inside clockwise, or squeeze its width, about its middle."""
        first, first_tooltip = len(self.layers), len(self.tooltips)
        yield
        if (not turn and squeeze == 1) or first == len(self.layers):
            return
        bounds = Rect(self.layers[first][1]).unionall([box for _, box, _ in self.layers[first:]])
        local = tuple(
            (image, (x - bounds.x, y - bounds.y, w, h), offset)
            for image, (x, y, w, h), offset in self.layers[first:]
        )
        del self.layers[first:]
        image = _flattened(local, bounds.size, turn)
        if squeeze != 1:
            image = pygame.transform.scale(image, (max(1, image.width * squeeze), image.height))
        self.center(image, bounds.center)
        self._regroup_tooltips(first_tooltip, bounds)

    def _regroup_tooltips(self, first: int, bounds: Rect) -> None:
        """Their own layers may be gone, so they count as drawn with the whole group."""
        top = self._top_layer
        self.tooltips[first:] = [
            Tooltip(seen, it.words, top)
            for it in self.tooltips[first:]
            if (seen := bounds.clip(it.area))
        ]

    def tilt(self, degrees: float) -> float:
        """Give the tilt for a loose paper with writing on it."""
        return degrees if self.m.scale >= SHARP_TILT_SCALE else 0


@cached(48)
def _still(
    draw: Callable[..., object], metrics: Metrics, box: Box, facts: tuple[Hashable, ...]
) -> tuple[list[Layer], list[Tooltip]]:
    frame = Frame(metrics)
    draw(frame, Rect(box), *facts)
    return frame.layers, frame.tooltips


@cached(6)
def _flattened(layers: tuple[Layer, ...], size: tuple[int, int], turn: float) -> Surface:
    image = Surface((size[0] + 2, size[1] + 2), pygame.SRCALPHA)
    for layer, (x, y, width, height), offset in layers:
        image.blit(layer, (x + 1, y + 1), (*offset, width, height))
    return pygame.transform.rotozoom(image, -turn, 1) if turn else image
