"""Store each picture in the PDF once, however often it is drawn."""

from functools import lru_cache

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printables.inks import FINISHES
from printables.palette import channels
from printables.pictures import Shape, picture

_SVG_MITER_LIMIT = 4


class Forms:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._names: dict[tuple[str, str], str] = {}

    @property
    def pictures(self) -> frozenset[str]:
        return frozenset(art for art, _ in self._names)

    def draw(self, art: str, finish: str) -> None:
        """Draw a picture at the origin, in its own units."""
        self._canvas.doForm(self._names.setdefault((art, finish), f"art{len(self._names)}"))

    def store(self) -> None:
        """Write out every picture that was drawn. Call this after the last page."""
        canvas = self._canvas
        images: dict[object, object] = {}  # a picture in two roles has two forms, but one image
        for (art, finish), name in self._names.items():
            frame, (x, y, width, height), shapes, pixels = picture(art)
            canvas.beginForm(name, 0, 0, frame.width, frame.height)
            canvas.setMiterLimit(_SVG_MITER_LIMIT)
            used = {}
            if pixels:
                from printables.pixel_images import store_pixels

                if (pixels, finish) not in images:
                    images[pixels, finish] = store_pixels(canvas._doc, pixels, finish)  # type: ignore[attr-defined]
                used["pixels"] = images[pixels, finish]
                canvas.transform(width, 0, 0, -height, x, y + height)
                canvas.addLiteral("/pixels Do")
            for shape in FINISHES[finish](shapes):
                canvas.setFillAlpha(shape.fill_opacity)
                canvas.setStrokeAlpha(shape.stroke_opacity)
                canvas.addLiteral(_operators(shape))
            # Left to itself, ReportLab leaves opacities out of a form's resources.
            opacities = canvas._extgstate.getState() or {}  # type: ignore[attr-defined]
            canvas.endForm(
                Resources=pdfdoc.PDFResourceDictionary(ExtGState=opacities, XObject=used)
            )


@lru_cache(maxsize=1024)
def _rgb(color: str) -> str:
    return " ".join(f"{channel:.3g}" for channel in channels(color))


def _operators(shape: Shape) -> str:
    style, paint = "", "n"
    if shape.stroke:
        dashes = " ".join(f"{dash:.1f}" for dash in shape.dashes)
        style = f"{_rgb(shape.stroke)} RG {shape.width:.2f} w "
        style += f"{shape.cap} J {shape.join} j [{dashes}] 0 d "
        paint = "S"
    if shape.fill:
        style += f"{_rgb(shape.fill)} rg "
        paint = ("B" if shape.stroke else "f") + "*" * shape.is_even_odd
    return f"{style}{shape.path} {paint}"
