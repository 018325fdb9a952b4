"""Find what is hard to read or to press in one composed frame."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Color, Surface, Vector2

from tests.scenes.inspection.writings import cropped

LEAST_CONTRAST = 4.5
LEAST_TARGET = 44
FAINT_SHARE = 0.1  # of a text's ink may cross something too like it, such as an outline
HIDDEN_SHARE = 0.5  # with more of its ink covered, a text is behind something and isn't read
HIDING_ALPHA = 110  # more than a shadow has, and less than a dialog's veil
SHADOW_REACH = 8  # the same words this near each other are one text and its shadow


class Fault(NamedTuple):
    kind: str
    what: str  # the words, or a target's id
    source: str
    detail: str = ""


def inspect(writings, layers, targets, window, checks_contrast=True):
    """`shortened` is text that its scene allows to be cut, as it does a long name."""
    patches = writings.patches(layers)
    faults = list(_off_the_edge(patches, window))
    patches = [cropped(it, window) for it in patches if it.area.colliderect(window)]
    inks = _inks_in_view(patches)
    for writing in (patches[index].writing for index in inks):
        if writing.is_cut:
            kind = "shortened" if writing.may_clip else "clipped"
            faults.append(Fault(kind, writing.text, writing.source))
    faults += _faint(patches, inks, window) if checks_contrast else ()
    return [*faults, *_overlaps(patches, inks), *_hard_to_press(targets, window)]


def contrast(color, other):
    """Give the ratio as WCAG 2 defines it."""
    darker, lighter = sorted((_luminance(color), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(65536)
def _luminance(color):
    shares = [part / 255 for part in Color(color)[:3]]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _off_the_edge(patches, window):
    for image, area, writing in patches:
        if writing and not window.contains(area):
            ink = image.get_bounding_rect(128).move(area.topleft)
            if ink and not window.contains(ink):
                yield Fault("clipped", writing.text, writing.source, "by the window's edge")


def _inks_in_view(patches):
    """Give the uncovered ink of each text that can be read, by its place among the patches."""
    areas, inks = [it.area for it in patches], {}
    for index, (image, area, writing) in enumerate(patches):
        if not writing:
            continue
        ink = pygame.mask.from_surface(image)
        whole = ink.count()
        for above in area.collidelistall(areas):
            if above > index and not patches[above].writing:
                cover = cropped(patches[above], area)
                ink.erase(pygame.mask.from_surface(cover.image, HIDING_ALPHA), _step(area, cover))
        if ink.count() > whole * (1 - HIDDEN_SHARE):
            inks[index] = ink
    return inks


def _step(area, patch):
    return patch.area.x - area.x, patch.area.y - area.y


def _overlaps(patches, inks):
    for low, high in combinations(inks, 2):
        under, over = patches[low], patches[high]
        if inks[low].overlap(inks[high], _step(under.area, over)) and not _is_shadow(under, over):
            other = f"{under.writing.text!r} of {under.writing.source}"
            yield Fault("overlap", over.writing.text, over.writing.source, f"on {other}")


def _is_shadow(under, over):
    is_near = Vector2(under.area.center).distance_to(over.area.center) <= SHADOW_REACH
    return is_near and under.writing.text == over.writing.text


def _faint(patches, inks, window):
    canvas = Surface(window.size)
    for index, (image, area, writing) in enumerate(patches[: max(inks, default=-1) + 1]):
        if index in inks:
            grounds = _colors_under(inks[index], canvas.subsurface(area))
            faint = [it for it in grounds if contrast(writing.color, it[1]) < LEAST_CONTRAST]
            if sum(count for count, _ in faint) > FAINT_SHARE * inks[index].count():
                ground = max(faint)[1]
                ratio = contrast(writing.color, ground)
                detail = f"{writing.color} on {Color(ground).hex[:7]} is {ratio:.2f}"
                yield Fault("contrast", writing.text, writing.source, detail)
        canvas.blit(image, area)


def _colors_under(ink, ground):
    """List (count, color)."""
    stencil = Image.frombytes("RGBA", ground.size, pygame.image.tobytes(ink.to_surface(), "RGBA"))
    picture = Image.frombytes("RGB", ground.size, pygame.image.tobytes(ground, "RGB"))
    under = Image.new("RGBA", ground.size)
    under.paste(picture, mask=stencil.getchannel("R"))
    return [
        (n, color[:3]) for n, color in under.getcolors(ground.width * ground.height) if color[3]
    ]


def _hard_to_press(targets, window):
    for target in targets:
        is_pressed = target.act or target.grab or target.typing or target.accepts
        family = target.id.partition(":")[0]
        if is_pressed and min(target.area.size) < LEAST_TARGET:
            yield Fault("small", target.id, family, "{}x{}".format(*target.area.size))
        # A board that pans may have squares out of view.
        if target.is_focusable and not (target.bounds or target.area in window):
            yield Fault("clipped", target.id, family, "by the window's edge")


def words_in_view(writings, layers):
    return [it.writing for it in writings.patches(layers) if it.writing]
