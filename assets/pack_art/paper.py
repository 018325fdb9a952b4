"""Cut a drawing out of the plain paper that it was scanned or photographed on."""

import re
from collections.abc import Iterable
from statistics import median

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from assets.pack_art.model import Area

Run = tuple[int, int, int]  # a row, its first column, and the column after its last

_SIDE = 480  # of the copy in which the edge is found; the next three are in its pixels
_GAP = 5  # a child's outline may be open by about twice this and still hold its inside
_SPECK = 12
_RIM = 14  # where a scanner leaves its shadow
_INK = 34  # how much darker than the paper, in any channel
_GRAIN = 14  # how much darker the paper itself may be
_DARKEST_PAPER, _MOST_TINT, _MOST_SHADE = 135, 52, 60
_PLAIN_SHARE = 0.7  # of the rim
_GRID = 8


def cut_from_paper(image: Image.Image) -> Image.Image | None:
    """Give the drawing, whitened and with all around it clear, or None if it isn't on paper."""
    small = _shrunk(image)
    paper = _paper_under(small)
    if paper is None:
        return None
    ink = _ink(_whitened(small, paper))
    rim = ink.copy()
    rim.paste(0, (_RIM, _RIM, max(_RIM, ink.width - _RIM), max(_RIM, ink.height - _RIM)))
    if rim.histogram()[255] > (1 - _PLAIN_SHARE) * 2 * _RIM * (ink.width + ink.height):
        return None
    kept = _without_dirt(ink)
    found = kept.getbbox()
    if found is None:
        return Image.new("RGBA", (1, 1))
    # Look again, closer, for the drawing may be a small part of the page.
    left, top, right, bottom = Area(*found).grown(2)
    near = max(0, left), max(0, top), min(small.width, right), min(small.height, bottom)
    zoom = image.width / small.width
    part = image.crop(
        (
            near[0] * zoom,
            near[1] * zoom,
            min(image.width, near[2] * zoom),
            min(image.height, near[3] * zoom),
        )
    )
    drawing = _whitened(part, paper.resize(small.size, Image.Resampling.BILINEAR).crop(near))
    closer = _ink(_shrunk(drawing))
    allowed = _spread(kept, 2).crop(near).resize(closer.size, Image.Resampling.NEAREST)
    edge = _filled(ImageChops.darker(closer, allowed)).filter(ImageFilter.GaussianBlur(1))
    alpha = edge.resize(drawing.size, Image.Resampling.BILINEAR)
    drawing.putalpha(alpha.point(lambda value: (value - 64) * 3))
    return drawing


def _shrunk(image: Image.Image) -> Image.Image:
    zoom = _SIDE / max(image.size)
    size = max(1, round(image.width * zoom)), max(1, round(image.height * zoom))
    return image.resize(size, Image.Resampling.BILINEAR)


def _paper_under(image: Image.Image) -> Image.Image | None:
    """Guess the paper's color everywhere from its rim, since a photo is never evenly lit."""
    last, side = _GRID - 1, 6
    tiles = image.resize((_GRID * side, _GRID * side), Image.Resampling.NEAREST)
    rim = {
        (x, y): ImageStat.Stat(
            tiles.crop((x * side, y * side, (x + 1) * side, (y + 1) * side))
        ).median
        for x in range(_GRID)
        for y in range(_GRID)
        if {x, y} & {0, last}
    }
    pale = {at: color for at, color in rim.items() if _is_pale(color)}
    if len(pale) < len(rim) / 2:
        return None
    usual = median(map(min, pale.values()))
    pale = {
        at: color
        for at, color in pale.items()
        if min(color) > usual - (_GRAIN if usual > 250 else _MOST_SHADE)
    }
    paper = Image.new("RGB", (_GRID, _GRID))
    for x in range(_GRID):
        for y in range(_GRID):
            weights = {at: ((at[0] - x) ** 2 + (at[1] - y) ** 2 + 0.1) ** -2 for at in pale}
            mixed = (sum(pale[at][i] * weight for at, weight in weights.items()) for i in range(3))
            paper.putpixel((x, y), tuple(round(it / sum(weights.values())) for it in mixed))
    return paper


def _is_pale(color: list[int]) -> bool:
    return min(color) >= _DARKEST_PAPER and max(color) - min(color) <= _MOST_TINT


def _whitened(image: Image.Image, paper: Image.Image) -> Image.Image:
    level = ImageStat.Stat(paper.convert("L")).mean[0]
    darkness = ImageChops.subtract(paper.resize(image.size, Image.Resampling.BILINEAR), image)
    grain = 0 if level > 253 else _GRAIN
    return darkness.point(lambda value: round(255 - (value - grain) * 255 / (level - grain)))


def _ink(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    return darkest.point(lambda value: 255 * (value < 255 - _INK + _GRAIN))


def _spread(mask: Image.Image, by: int) -> Image.Image:
    return mask.filter(ImageFilter.BoxBlur(by)).point(lambda value: 255 * (value > 0))


def _without_dirt(ink: Image.Image) -> Image.Image:
    """Drop a scanner's shadow along the rim, and specks that are far from the drawing."""
    inner = Area(0, 0, *ink.size).grown(-_RIM)
    marks = [
        patch
        for patch in _patches(ink)
        if inner.width <= 0
        or inner.height <= 0
        or any(inner.meets(Area(a, y, b, y)) for y, a, b in patch)
    ]
    largest = max(map(_size, marks), default=0)
    large = _painted(
        ink.size, (it for it in marks if _size(it) >= min(largest, max(_SPECK, largest / 200)))
    )
    return ImageChops.darker(_painted(ink.size, marks), _spread(large, 3 * _GAP))


def _filled(ink: Image.Image) -> Image.Image:
    """Fill whatever the ink encloses or nearly encloses, such as the whites of eyes."""
    pad = 2 * _GAP + 2
    padded = ink.crop((-pad, -pad, ink.width + pad, ink.height + pad))
    outside = _patches(ImageChops.invert(_spread(padded, _GAP)))[0]
    inside = ImageChops.invert(_spread(_painted(padded.size, [outside]), _GAP))
    return inside.crop((pad, pad, pad + ink.width, pad + ink.height))


def _patches(mask: Image.Image) -> list[list[Run]]:
    """Group a mask's pixels into connected patches, from the top left on."""
    data, width = mask.tobytes(), mask.width
    runs: list[Run] = []
    leaders: list[int] = []

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    above = 0  # the first run that may still touch one in this row
    for y in range(mask.height):
        row_start = len(runs)
        for found in re.finditer(b"\xff+", data[y * width : (y + 1) * width]):
            start, end = found.span()
            leaders.append(len(runs))
            while above < row_start and runs[above][2] < start:
                above += 1
            for other in range(above, row_start):
                if runs[other][1] > end:
                    break
                leaders[leader(len(runs))] = leader(other)
            runs.append((y, start, end))
        above = row_start
    patches: dict[int, list[Run]] = {}
    for index, run in enumerate(runs):
        patches.setdefault(leader(index), []).append(run)
    return list(patches.values())


def _size(patch: list[Run]) -> int:
    return sum(end - start for _, start, end in patch)


def _painted(size: tuple[int, int], patches: Iterable[list[Run]]) -> Image.Image:
    mask = Image.new("L", size)
    draw = ImageDraw.Draw(mask)
    for patch in patches:
        for y, start, end in patch:
            draw.line((start, y, end - 1, y), 255)
    return mask
