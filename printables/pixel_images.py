"""Store a picture of pixels as a PDF image."""

import zlib
from io import BytesIO

from PIL import Image
from reportlab.pdfbase import pdfdoc

from assets.pack_art.model import Layer
from assets.pack_art.pixels import pixels_of
from printables.pixel_inks import finished

_QUALITY = 92


def store_pixels(document: pdfdoc.PDFDocument, pixels: Layer, finish: str) -> object:
    """Give a reference to the image. ReportLab's own way makes a photo ten times as large."""
    image = finished(pixels_of(pixels), finish)
    alpha = image.getchannel("A")
    colors = Image.new("RGB", image.size, "white")
    colors.paste(image, mask=alpha.point(lambda value: 255 * (value > 0)))
    jpeg = BytesIO()
    colors.save(jpeg, "JPEG", quality=_QUALITY, subsampling=0)
    mask = _stream(image.size, "DeviceGray", "FlateDecode", zlib.compress(alpha.tobytes()))
    stream = _stream(image.size, "DeviceRGB", "DCTDecode", jpeg.getvalue())
    stream.dictionary["SMask"] = document.Reference(mask)  # type: ignore[no-untyped-call]
    return document.Reference(stream)  # type: ignore[no-untyped-call]


def _stream(size: tuple[int, int], colors: str, packing: str, data: bytes) -> pdfdoc.PDFStream:
    names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": colors, "Filter": packing}
    entries = {key: f"/{name}" for key, name in names.items()}
    numbers = {"Width": size[0], "Height": size[1], "BitsPerComponent": 8}
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary({**entries, **numbers}), data, [])
