"""Put a kit's parts on pages, and the pages in a PDF."""

from collections.abc import Callable
from importlib import import_module
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from assets.fonts import Face
from game.engine.content import load_texts
from game.registry import folder_of
from printables import furniture
from printables.geometry import MM_PER_POINT, Box
from printables.lettering import STAND_IN, font
from printables.order import PAPERS, Order, Part, Pdf
from printables.packing import Sheet, pack
from printables.pen import Pen
from printables.pieces import Page, Piece
from printables.tiling import tiled

rl_config.useA85 = 0  # it only makes a file larger, and slowly


class Leaf(NamedTuple):
    """One side of paper, and the parts that have something on it."""

    parts: list[Part]
    content: Page | Sheet


def lay_out(order: Order, parts: list[Part]) -> list[Leaf]:
    kit = import_module(f"printables.{folder_of(order.game_id)}.kit")
    by_id = {part.id: part for part in parts}
    things: list[tuple[str, Any]] = [
        (part.id, thing)
        for part in parts
        for whole in kit.build(part.id, order)
        for thing in (tiled(whole) if isinstance(whole, Piece) else [whole])
    ]
    leaves = []
    for are_pieces, group in groupby(things, lambda pair: isinstance(pair[1], Piece)):
        if are_pieces:
            for sheet in pack(group):
                on_it = dict.fromkeys(placed.part for placed in sheet.placed)
                leaves.append(Leaf([by_id[part] for part in on_it], sheet))
        else:
            leaves += [Leaf([by_id[part]], page) for part, page in group]
    return leaves


def make_document(order: Order, parts: list[Part], progress: Callable[[int, int], None]) -> Pdf:
    words = load_texts("printing")
    game = load_texts(f"{folder_of(order.game_id)}/box")("title")
    leaves = lay_out(order, parts)
    pages_of: dict[str, list[int]] = {part.id: [] for part in parts}
    for number, leaf in enumerate(leaves, 1):
        for part in leaf.parts:
            pages_of[part.id].append(number)
    width, height = PAPERS[order.paper]
    file = BytesIO()
    canvas = Canvas(
        file,
        (width / MM_PER_POINT, height / MM_PER_POINT),
        invariant=1,
        pageCompression=1,
        initialFontName=font(Face.BODY).fontName,  # type: ignore[arg-type]
        lang="en-US",
    )
    canvas.setTitle(game)
    canvas.setAuthor(words("maker"))
    canvas.setSubject(words("subject", n=order.players))
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas, order.ink, pages_of)
    steps = len(leaves) + 1
    for number, leaf in enumerate(leaves, 1):
        progress(number - 1, steps)
        pen.start_page(height)
        _draw_leaf(pen, leaf, number, game, furniture.regions((width, height)))
        _add_bookmarks(canvas, leaf, number, [p for p in leaf.parts if pages_of[p.id][0] == number])
        canvas.showPage()
    progress(len(leaves), steps)
    pen.forms.store()
    canvas.save()
    progress(steps, steps)
    letters = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in pen.missing)
    warning = words("told.missing", letters=letters, n=len(pen.missing), mark=STAND_IN)
    return Pdf(file.getvalue(), len(leaves), (warning,) if letters else (), pen.forms.pictures)


def _draw_leaf(pen: Pen, leaf: Leaf, number: int, game: str, regions: tuple[Box, Box, Box]) -> None:
    header, body, footer = regions
    parts, content = leaf
    title = content.title if isinstance(content, Page) else _sheet_title(parts)
    furniture.draw_header(pen, header, parts[0].art, title, game)
    with pen.at((body.x, body.y)):
        if isinstance(content, Page):
            content.draw(pen, body._replace(x=0, y=0))
        else:
            _draw_sheet(pen, content)
    furniture.draw_footer(pen, footer, number, has_key=isinstance(content, Sheet))


def _sheet_title(parts: list[Part]) -> str:
    first, *others = (part.name for part in parts)
    # A name with more capitals than its first is a title, and keeps them.
    later = (name.lower() if name[1:].islower() else name for name in others)
    return load_texts("common").join([first, *later])


def _draw_sheet(pen: Pen, sheet: Sheet) -> None:
    for _, piece, box in sheet.placed:
        with pen.at((box.x, box.y)):
            piece.draw(pen, box._replace(x=0, y=0))
    for fold in sheet.folds:
        furniture.fold_line(pen, *fold)
    for cut in sheet.cuts:
        furniture.cut_line(pen, *cut)


def _add_bookmarks(canvas: Canvas, leaf: Leaf, number: int, new_parts: list[Part]) -> None:
    within = leaf.content.bookmarks if isinstance(leaf.content, Page) else ()
    entries = [(part.name, 0) for part in new_parts] + [(title, 1) for title in within]
    for index, (title, level) in enumerate(entries):
        key = f"{number}.{index}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(title, key, level)
