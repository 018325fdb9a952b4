"""Repaint a picture's shapes: as they are, as line art to color in, paler, or as a ghost."""

from collections.abc import Callable, Iterable, Iterator

from printables.palette import FAINT, INK, LILAC, WHITE, blend, brightness
from printables.pictures import Shape

# Sizes are in a picture's own units.
_HAIRLINE = 1.3
_LARGEST_PUPIL = 24
_WIDEST_LINE, _WIDEST_OUTLINE = 5.5, 16
_DARK, _FLOOR = 0.36, 0.75
_PACK_SHADING = 0.35  # a pack's picture may be see-through all over
_PALENESS, _LIGHTNESS = 0.62, 0.42
_GHOST_LINE, _GHOST_DARK, _GHOST_LIGHT = "#4a6f9c", "#9cc6ec", "#f7fcff"


def line_art(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Empty the fills, drop the shading, and outline whatever only color set apart."""
    dark_widths: dict[str, float] = {}  # by path
    for shape in shapes:
        is_shading = shape.fill_opacity < (1 if shape.thickness is None else _PACK_SHADING)
        if shape.fill and not is_shading:
            yield _emptied(shape._replace(fill_opacity=1), shape.fill)
        if not shape.stroke:
            continue
        line = shape._replace(fill=None)
        under = dark_widths.get(shape.path, 0)
        if under > shape.width:  # the inside of a limb
            inside = min(shape.width + _HAIRLINE, _lightened(under) - 2 * _HAIRLINE)
            yield line._replace(stroke=WHITE, width=max(inside, _HAIRLINE / 2))
        elif brightness(shape.stroke) < _DARK:
            dark_widths[shape.path] = shape.width
            yield line._replace(stroke=INK, width=_lightened(shape.width))
            if shape.width > _WIDEST_OUTLINE:
                yield line._replace(stroke=WHITE, width=shape.width - _WIDEST_OUTLINE / 2)
        elif shape.width > _WIDEST_LINE:
            yield line._replace(stroke=FAINT)
            yield line._replace(stroke=WHITE, width=shape.width - 2 * _HAIRLINE)
        else:
            yield line._replace(stroke=FAINT, width=_HAIRLINE)


def _emptied(shape: Shape, fill: str) -> Shape:
    size = max(shape.bounds.width, shape.bounds.height)
    is_pupil = brightness(fill) < _DARK and size <= _LARGEST_PUPIL
    is_pupil &= fill == INK or shape.stroke is None
    # Clip art and traced drawings make their lines of long, thin fills.
    is_line = shape.thickness is not None and shape.thickness <= _WIDEST_LINE
    is_inked = is_pupil or (is_line and brightness(fill) < _DARK)
    needs_outline = not (shape.stroke or is_inked or fill == WHITE)
    return shape._replace(
        fill=INK if is_inked else WHITE,
        stroke=FAINT if needs_outline else None,
        width=_HAIRLINE,
        stroke_opacity=1 if needs_outline else shape.stroke_opacity,
    )


def _lightened(width: float) -> float:
    return max(0.7 * width, width - _HAIRLINE)


def paled(color: str) -> str:
    is_line = brightness(color) <= brightness(INK)
    return _GHOST_LINE if is_line else blend(_GHOST_DARK, _GHOST_LIGHT, brightness(color))


def paler(color: str) -> str:
    return blend(color, LILAC, _PALENESS)


def lighter(color: str) -> str:
    return blend(color, WHITE, _LIGHTNESS)


def ghostly(shapes: Iterable[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        yield shape._replace(
            fill=shape.fill and paled(shape.fill), stroke=shape.stroke and paled(shape.stroke)
        )


def washed_out(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Save ink on a picture that covers much of a page."""
    for shape in shapes:
        yield shape._replace(
            fill=shape.fill and paler(shape.fill), stroke=shape.stroke and paler(shape.stroke)
        )


def lightened(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Save ink, but keep the outlines sharp."""
    for shape in shapes:
        stroke = INK if shape.stroke == INK else shape.stroke and lighter(shape.stroke)
        yield shape._replace(fill=shape.fill and lighter(shape.fill), stroke=stroke)


def light_line_art(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Leave out the texture of anything pale, or floors would look like walls."""
    return line_art(it for it in shapes if brightness(it.stroke or it.fill or INK) < _FLOOR)


FINISHES: dict[str, Callable[[Iterable[Shape]], Iterator[Shape]]] = {
    "color": iter,
    "lineart": line_art,
    "ghost": ghostly,
    "pale": washed_out,
    "light": lightened,
    "light-lineart": light_line_art,
}


def finish_for(ink: str, finish: str) -> str:
    """Line art overrules a finish, unless that has line art of its own."""
    if ink == "color":
        return finish
    return f"{finish}-{ink}" if f"{finish}-{ink}" in FINISHES else ink
