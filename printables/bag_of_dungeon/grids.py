"""Tables of words and numbers."""

from collections.abc import Sequence

from printables.geometry import Box
from printables.palette import CREAM, FAINT, WHITE
from printables.paragraphs import BODY, BOLD
from printables.pen import CENTER, HAIRLINE, Pen
from printables.strips import Strip


def grid(rows: Sequence[Sequence[str]], label_width: float, row_height: float) -> Strip:
    """The first row and the first column are headings."""

    def draw(pen: Pen, box: Box) -> None:
        for index, (place, row) in enumerate(zip(box.rows(len(rows)), rows, strict=True)):
            label, rest = place.split_left(label_width)
            pen.box(label, CREAM, FAINT, width=HAIRLINE)
            pen.write(row[0], label.inset(2, 0.3), BOLD.sized(10))
            for cell, text in zip(rest.columns(len(row) - 1), row[1:], strict=True):
                pen.box(cell, WHITE if index else CREAM, FAINT, width=HAIRLINE)
                pen.write(text, cell.inset(0.4, 0.3), (BODY if index else BOLD).sized(9.5), CENTER)

    return Strip(row_height * len(rows), draw)
