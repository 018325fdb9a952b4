"""Read a PNG or JPEG of any size and kind into a modest RGBA picture."""

import contextlib
import re
import struct
import warnings
import zlib
from functools import lru_cache
from io import BytesIO
from itertools import islice

from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin

from assets.pack_art import limits
from assets.pack_art.model import SILHOUETTE_SIDE, Area, Layer, Refusal, Source
from assets.pack_art.paper import cut_from_paper

PAGE_SIDE, SUBJECT_SIDE = 1400, 1000  # the most that is kept
_WORKING_SIDE = 2000
_PIXEL_ART_SIDE = 96
_THINNEST = 80  # times as long as wide; any thinner would vanish
_FAINTEST = 24  # alpha below this is a smudge that nobody meant
_DAMAGED = "This picture is damaged or cut short. Save or copy it again."
_IN_PIECES = "This picture is stored in too many pieces. Save a smaller copy, as PNG."
_NEEDED_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"eXIf", b"IDAT", b"IEND")
_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e]")
_READERS = {"PNG": PngImagePlugin.PngImageFile, "JPEG": JpegImagePlugin.JpegImageFile}


def read_pixels(data: bytes, kind: str) -> Source:
    image = _opened(data, kind)
    alpha = image.getchannel("A")
    is_cut_out = sum(alpha.histogram()[:128]) > image.width * image.height / 200
    subject = image if is_cut_out else cut_from_paper(_on_white(image)) or image
    box = subject.getchannel("A").point(lambda value: 255 * (value >= _FAINTEST)).getbbox()
    subject = subject.crop(box)
    least = max(subject.size) // _THINNEST
    subject = subject.resize((max(subject.width, least), max(subject.height, least)))
    silhouette = subject.getchannel("A").resize((SILHOUETTE_SIDE, SILHOUETTE_SIDE))
    if box is None or silhouette.getbbox() is None:
        raise Refusal("There is nothing to draw in this picture: it is blank.")
    return Source(
        _layer(_on_white(image), PAGE_SIDE), _layer(subject, SUBJECT_SIDE), silhouette.tobytes()
    )


@lru_cache(8)
def pixels_of(layer: Layer) -> Image.Image:
    return Image.open(BytesIO(layer.png), formats=["PNG"]).convert("RGBA")


def _opened(data: bytes, kind: str) -> Image.Image:
    data = _bare_png(data) if kind == "PNG" else _checked_jpeg(data)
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


def _bare_png(data: bytes) -> bytes:
    """Keep only the chunks that make the picture, and test their checksums, which Pillow skips."""
    at, view = 8, memoryview(data)
    kept = [view[:at]]
    for _ in range(limits.MOST_CHUNKS):
        kind, end = data[at + 4 : at + 8], at + 12 + int.from_bytes(view[at : at + 4])
        if end > len(data):
            raise Refusal(_DAMAGED)
        if kind in _NEEDED_CHUNKS:
            if zlib.crc32(view[at + 4 : end - 4]) != int.from_bytes(view[end - 4 : end]):
                raise Refusal(_DAMAGED)
            kept.append(view[at:end])
        if kind == b"IEND":
            return b"".join(kept)
        at = end
    raise Refusal(_IN_PIECES)


def _checked_jpeg(data: bytes) -> bytes:
    """Follow the headers to the pixels. Pillow would search through junk a byte at a time."""
    at = 2
    for _ in range(limits.MOST_CHUNKS):
        if data[at : at + 1] != b"\xff":
            raise Refusal(_DAMAGED)
        if _SCAN.match(data, at):
            if (
                len(list(islice(_SCAN.finditer(data, at), limits.MOST_SCANS + 1)))
                > limits.MOST_SCANS
            ):
                break
            return data
        at += 1 if data[at + 1 : at + 2] == b"\xff" else 2 + int.from_bytes(data[at + 2 : at + 4])
    raise Refusal(_IN_PIECES)


def _working_copy(file: Image.Image) -> Image.Image:
    image = file
    if file.mode.startswith("I"):  # 16-bit gray, which `convert` would clip to white
        deep = file.convert("I")
        image = deep.point(lambda value: value / 257).convert("L")
        if (clear := file.info.get("transparency")) is not None:
            image.putalpha(deep.point([255 * (v != clear) for v in range(65536)], "L"))
    if image.mode not in ("RGB", "RGBA", "L") or "transparency" in image.info:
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
