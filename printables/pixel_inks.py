"""Repaint a picture of pixels in the finishes that `inks` gives to shapes."""

from collections.abc import Callable

from PIL import Image, ImageChops, ImageFilter

from printables.inks import lighter, paled, paler
from printables.palette import FAINT, INK, WHITE

# Line art is found in a copy of this size; the next three are in its pixels.
_SIDE = 720
_OUTLINE = 6
_WIDEST_LINE = 13  # from its middle
_SMOOTHING = 3
_DARK = 110  # in its brightest channel
_LINE_CONTRAST, _EDGE_CONTRAST = 45, 30


def finished(image: Image.Image, finish: str) -> Image.Image:
    """Give an RGBA picture in one of `inks.FINISHES`."""
    if finish.endswith("lineart"):
        return _line_art(image)
    colors = image.convert("RGB")
    if finish == "ghost":
        colors = _recolored(colors.convert("L").convert("RGB"), paled)
    elif finish != "color":
        colors = _recolored(colors, {"pale": paler, "light": lighter}[finish])
    colors.putalpha(image.getchannel("A"))
    return colors


def _recolored(image: Image.Image, recolor: Callable[[str], str]) -> Image.Image:
    ramp = [bytes.fromhex(recolor("#" + f"{level:02x}" * 3)[1:]) for level in range(256)]
    return image.point([color[channel] for channel in range(3) for color in ramp])


def _line_art(image: Image.Image) -> Image.Image:
    """Keep the dark lines, outline the whole and each patch of color, and leave the rest white."""
    zoom = _SIDE / max(image.size)
    image = image.resize((max(1, round(image.width * zoom)), max(1, round(image.height * zoom))))
    alpha = image.getchannel("A")
    colors = Image.new("RGB", image.size, WHITE)
    colors.paste(image, mask=alpha)
    lines, edges = _dark_lines(colors), _edges(colors)
    solid = _above(alpha, 127)
    rim = ImageChops.subtract(solid, _shrunk(solid, _OUTLINE))
    art = Image.new("RGB", image.size, WHITE)
    art.paste(FAINT, mask=_soft(ImageChops.subtract(edges, _grown(lines, 2 * _SMOOTHING))))
    art.paste(INK, mask=_soft(ImageChops.lighter(lines, rim)))
    art.putalpha(alpha)
    return art


def _dark_lines(colors: Image.Image) -> Image.Image:
    """Find what is dark and narrow, like an outline or a pupil, or gray like pencil on white."""
    red, green, blue = colors.filter(ImageFilter.GaussianBlur(1)).split()
    brightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    dark = ImageChops.invert(_above(brightest, _DARK))
    patches = _grown(_shrunk(dark, _WIDEST_LINE), _WIDEST_LINE)
    insides = _shrunk(patches, _OUTLINE)
    around = brightest.filter(ImageFilter.GaussianBlur(_WIDEST_LINE))
    pencil = _above(ImageChops.subtract(around, brightest), _LINE_CONTRAST)
    return ImageChops.subtract(ImageChops.lighter(dark, pencil), insides)


def _edges(colors: Image.Image) -> Image.Image:
    # Blurring first hides a crayon's grain. An edge lies where the two blurs cross.
    fine = colors.filter(ImageFilter.GaussianBlur(_SMOOTHING))
    coarse = colors.filter(ImageFilter.GaussianBlur(2 * _SMOOTHING))
    red, green, blue = ImageChops.subtract(coarse, fine, 1 / 4).split()
    strongest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return _above(strongest, _EDGE_CONTRAST)


def _above(channel: Image.Image, level: int) -> Image.Image:
    return channel.point(lambda value: 255 * (value > level))


def _grown(mask: Image.Image, by: int) -> Image.Image:
    return _above(mask.filter(ImageFilter.GaussianBlur(by / 2)), 5)


def _shrunk(mask: Image.Image, by: int) -> Image.Image:
    """Shrink a mask, from the picture's own edges too."""
    padded = mask.crop((-by, -by, mask.width + by, mask.height + by))
    shrunk = ImageChops.invert(_grown(ImageChops.invert(padded), by))
    return shrunk.crop((by, by, mask.width + by, mask.height + by))


def _soft(mask: Image.Image) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(0.8))
