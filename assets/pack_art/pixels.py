"""Read a PNG or JPEG of any size and kind into a modest RGBA picture."""

import contextlib
import struct
import warnings
import zlib
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin

from assets.pack_art import limits
from assets.pack_art.model import SILHOUETTE_SIDE, Area, Layer, Refusal, Source
from assets.pack_art.paper import cut_from_paper

PAGE_SIDE, SUBJECT_SIDE = 1400, 1000  # the most that is kept
_WORKING_SIDE = 2000
_PIXEL_ART_SIDE = 96
_FAINTEST = 24  # alpha below this is a smudge that nobody meant
_DAMAGED = "This picture is damaged or cut short. Save or copy it again."
_READERS = {"PNG": PngImagePlugin.PngImageFile, "JPEG": JpegImagePlugin.JpegImageFile}


def read_pixels(data: bytes, kind: str) -> Source:
    image = _opened(data, kind)
    alpha = image.getchannel("A")
    is_cut_out = sum(alpha.histogram()[:128]) > image.width * image.height / 200
    subject = image if is_cut_out else cut_from_paper(_on_white(image)) or image
    box = subject.getchannel("A").point(lambda value: 255 * (value >= _FAINTEST)).getbbox()
    if box is None:
        raise Refusal("There is nothing to draw in this picture: it is blank.")
    subject = subject.crop(box)
    silhouette = subject.getchannel("A").resize((SILHOUETTE_SIDE, SILHOUETTE_SIDE))
    return Source(
        _layer(_on_white(image), PAGE_SIDE), _layer(subject, SUBJECT_SIDE), silhouette.tobytes()
    )


@lru_cache(8)
def pixels_of(layer: Layer) -> Image.Image:
    return Image.open(BytesIO(layer.png), formats=["PNG"]).convert("RGBA")


def _opened(data: bytes, kind: str) -> Image.Image:
    if kind == "PNG":
        _check_chunks(data)
    elif data.count(b"\xff\xda") > limits.MOST_SCANS:
        raise Refusal("This JPEG is in too many pieces. Export it as PNG.")
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's, about odd camera notes
            file = _READERS[kind](BytesIO(data))
            _check_size(*file.size)
            file.draft(None, (_WORKING_SIDE // 2, _WORKING_SIDE // 2))
            file.load()
            return _upright(_working_copy(file))
    except Refusal:
        raise
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise Refusal(_DAMAGED) from None


def _check_size(width: int, height: int) -> None:
    if max(width, height) > limits.LONGEST_SIDE or width * height > limits.MOST_PIXELS:
        raise Refusal(
            f"This picture is {width:,} by {height:,} pixels. The most is "
            f"{limits.MOST_PIXELS // 10**6} million, and {limits.LONGEST_SIDE:,} a side. "
            "Save a smaller copy."
        )


def _check_chunks(data: bytes) -> None:
    """Pillow skips the checksums of pixel data, and would show a damaged picture as noise."""
    at, view = 8, memoryview(data)
    for _ in range(limits.MOST_CHUNKS):
        end = at + 8 + int.from_bytes(view[at : at + 4])
        if end + 4 > len(data) or zlib.crc32(view[at + 4 : end]) != int.from_bytes(
            view[end : end + 4]
        ):
            raise Refusal(_DAMAGED)
        if data[at + 4 : at + 8] == b"IEND":
            return
        at = end + 4
    raise Refusal(f"This PNG is in over {limits.MOST_CHUNKS:,} pieces. Save a smaller copy.")


def _working_copy(file: Image.Image) -> Image.Image:
    image = file
    if file.mode.startswith("I"):  # 16-bit gray, which `convert` would clip to white
        deep = file.convert("I")
        image = deep.point(lambda value: value / 257).convert("L")
        if (clear := file.info.get("transparency")) is not None:
            image.putalpha(deep.point([255 * (v != clear) for v in range(65536)], "L"))
    if image.mode != "RGB" or image.has_transparency_data:
        image = image.convert("RGBA")
    longest = max(image.size)
    if longest <= _PIXEL_ART_SIDE:
        times = 4 * _PIXEL_ART_SIDE // longest
        image = image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)
    elif longest > _WORKING_SIDE:
        image = image.reduce(-(-longest // _WORKING_SIDE))
    image = image.convert("RGBA")
    image.info = file.info
    return image


def _upright(image: Image.Image) -> Image.Image:
    """Turn a photo the way that its camera noted, if the note can be read."""
    with contextlib.suppress(ValueError, SyntaxError, TypeError, struct.error):
        image = ImageOps.exif_transpose(image)
    image.info = {}
    return image


def _on_white(image: Image.Image) -> Image.Image:
    white = Image.new("RGB", image.size, "white")
    white.paste(image, mask=image)
    return white


def _layer(image: Image.Image, longest: int) -> Layer:
    """Keep pixels compressed, since a pack may hold hundreds of pictures."""
    image = image.copy()
    image.thumbnail((longest, longest), Image.Resampling.HAMMING)
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return Layer(Area(0, 0, *image.size), png=file.getvalue())
