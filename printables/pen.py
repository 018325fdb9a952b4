"""Draw on a page in millimeters, with y down, in color or as line art."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from assets.admitted import in_role
from game.engine.drawings import Stroke
from printables.forms import Forms
from printables.geometry import MM_PER_POINT, Box, Point
from printables.inks import finish_for, paled
from printables.lettering import runs
from printables.palette import ALERT, FAINT, INK, WHITE, brightness, channels
from printables.paragraphs import Paragraph, Span, Style, fit
from printables.pictures import picture
from printables.strokes import draw_strokes

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
OUTLINE = 0.45
HAIRLINE = 0.25
_BASELINE_DROP = 0.35  # ems from the middle of a line

# What line art does with a fill that has no outline of its own.
Bare = Literal["outline", "drop", "keep"]


class Pen:
    def __init__(self, canvas: Canvas, ink: str, pages_of: Mapping[str, Sequence[int]]) -> None:
        self._canvas = canvas
        self.forms = Forms(canvas)
        self.ink = ink
        self.pages_of = pages_of  # where each printed part is, for cross-references
        self.missing: dict[str, None] = {}  # letters that no font has, in the order met
        self._window: Box | None = None  # in the page's own coordinates
        self._shows_text = True

    def start_page(self, height: float) -> None:
        scale = 1 / MM_PER_POINT
        self._canvas.transform(scale, 0, 0, -scale, 0, height * scale)
        self._canvas.setLineJoin(1)

    @contextmanager
    def at(
        self, origin: Point, *, turn: float = 0, scale: float = 1, is_flipped: bool = False
    ) -> Iterator[None]:
        """Move the origin. What is drawn is mirrored, then scaled, then turned clockwise."""
        canvas = self._canvas
        canvas.saveState()
        canvas.translate(*origin)
        if turn:
            canvas.rotate(turn)
        if scale != 1 or is_flipped:
            canvas.scale(-scale if is_flipped else scale, scale)
        yield
        canvas.restoreState()

    @contextmanager
    def inside(self, box: Box, radius: float = 0) -> Iterator[None]:
        """Draw only within a box."""
        with self.at((0, 0)):
            path = self._canvas.beginPath()
            path.roundRect(*box, radius)
            self._canvas.clipPath(path, stroke=0)
            yield

    @contextmanager
    def excerpt(self, box: Box, *, shows_text: bool = True) -> Iterator[None]:
        """Draw only within a box, and keep the text and pictures outside it out of the file."""
        before = self._window, self._shows_text
        self._window, self._shows_text = self._on_page(box), shows_text
        with self.inside(box):
            yield
        self._window, self._shows_text = before

    def _on_page(self, box: Box) -> Box:
        return Box.holding(self._canvas.absolutePosition(*corner) for corner in box.corners)

    def _shows(self, box: Box) -> bool:
        return self._window is None or self._window.overlaps(self._on_page(box))

    # Shapes

    def box(
        self,
        box: Box,
        fill: str | None = None,
        stroke: str | None = None,
        radius: float = 0,
        *,
        width: float = OUTLINE,
        bare: Bare = "outline",
    ) -> None:
        is_stroked, is_filled = self._paint(fill, stroke, width, bare)
        if radius:
            self._canvas.roundRect(*box, radius, stroke=is_stroked, fill=is_filled)
        else:
            self._canvas.rect(*box, stroke=is_stroked, fill=is_filled)

    def disc(
        self,
        middle: Point,
        radius: float,
        fill: str | None,
        stroke: str | None = None,
        *,
        bare: Bare = "outline",
    ) -> None:
        is_stroked, is_filled = self._paint(fill, stroke, OUTLINE, bare)
        self._canvas.circle(*middle, radius, stroke=is_stroked, fill=is_filled)

    def polygon(
        self, points: Sequence[Point], fill: str, stroke: str | None = None, bare: Bare = "outline"
    ) -> None:
        is_stroked, is_filled = self._paint(fill, stroke, OUTLINE, bare)
        path = self._canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        path.close()
        self._canvas.drawPath(path, stroke=is_stroked, fill=is_filled)

    def line(
        self,
        start: Point,
        end: Point,
        color: str = INK,
        width: float = HAIRLINE,
        dashes: Sequence[float] = (),
    ) -> None:
        self._paint(None, color, width, "keep")
        if dashes:
            self._canvas.setDash(list(dashes))
        self._canvas.line(*start, *end)
        if dashes:
            self._canvas.setDash([])

    def scribble(self, strokes: Iterable[Stroke], finish: str = "color") -> None:
        """Draw the players' own strokes. Line art turns them to ink or gray."""

        def recolor(color: str) -> str:
            if self.ink == "lineart" and color != WHITE:
                return INK if brightness(color) < 0.5 else FAINT
            return paled(color) if finish == "ghost" else color

        draw_strokes(self._canvas, strokes, recolor)

    def _inked(self, color: str) -> str:
        return INK if self.ink == "lineart" and color == ALERT else color

    def _paint(
        self, fill: str | None, stroke: str | None, width: float, bare: Bare
    ) -> tuple[bool, bool]:
        if self.ink == "lineart" and fill not in (None, WHITE) and bare != "keep":
            fill = WHITE
            if stroke is None and bare == "outline":
                stroke, width = FAINT, HAIRLINE
        if fill:
            self._canvas.setFillColorRGB(*channels(fill))
        if stroke:
            self._canvas.setStrokeColorRGB(*channels(self._inked(stroke)))
            self._canvas.setLineWidth(width)
        return stroke is not None, fill is not None

    # Pictures

    def stamp(self, art: str, finish: str = "color") -> None:
        """Draw a picture at the origin, in its own units."""
        if self._shows(picture(art).frame):
            self.forms.draw(art, finish_for(self.ink, finish))

    def art(self, art: str, box: Box, *, largest_scale: float = 10, finish: str = "color") -> None:
        """Draw a picture as large as fits in the middle of a box, ignoring its blank margins."""
        inked = picture(art).inked
        scale = min(box.width / inked.width, box.height / inked.height, largest_scale)
        (x, y), (across, down) = box.middle, inked.middle
        with self.at((x - across * scale, y - down * scale), scale=scale):
            self.stamp(art, finish)

    def scene(self, art: str, box: Box) -> None:
        """Fill a rounded frame with a picture, cropping its top and sides as needed."""
        art = in_role(art, "scenery")
        frame = picture(art).frame
        scale = max(box.width / frame.width, box.height / frame.height)
        origin = box.middle[0] - frame.middle[0] * scale, box.bottom - frame.height * scale
        with self.inside(box, 3), self.at(origin, scale=scale):
            self.stamp(art)
        self.box(box, None, INK, 3)

    # Text

    def write(self, text: str, box: Box, style: Style, align: float = LEFT) -> None:
        """Write halfway down a box, wrapping and then shrinking to fit."""
        paragraph = fit(text, style, box.width, box.height)
        self.paragraph(paragraph, box._replace(y=box.middle[1] - paragraph.height / 2), align)

    def paragraph(self, paragraph: Paragraph, box: Box, align: float = LEFT) -> None:
        """Write from the top of a box."""
        y = box.y + paragraph.line_height / 2 + _BASELINE_DROP * paragraph.em
        for line in paragraph.lines:
            x = box.x + align * (box.width - sum(span.width for span in line))
            for span in line:
                self._span(span, x, y)
                x += span.width
            y += paragraph.line_height

    def _span(self, span: Span, x: float, baseline: float) -> None:
        canvas, style = self._canvas, span.style
        if not (
            self._shows_text and self._shows(Box(x, baseline - style.em, span.width, style.em))
        ):
            return
        for run in runs(span.text, style.face):
            self.missing.update(dict.fromkeys(run.missing))
            if stamp := run.stamp:
                bottom = baseline + (stamp.height - stamp.ascent) * style.em
                with self.at((x, bottom), turn=180, scale=style.em, is_flipped=True):
                    image = ImageReader(stamp.image)
                    canvas.drawImage(image, 0, 0, stamp.width, stamp.height, mask="auto")
            else:
                text = canvas.beginText()
                text.setTextTransform(MM_PER_POINT, 0, 0, -MM_PER_POINT, x, baseline)
                text.setFont(run.font, style.size)
                text.setFillColorRGB(*channels(self._inked(style.color)))
                text.textOut(run.text)
                canvas.drawText(text)
            x += run.width * style.em
