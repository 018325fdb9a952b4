"""What holds for the pieces of every game."""

import pytest

from game.engine.settings import Preset
from game.sitting import Sitting
from game.starting import new_match
from printables.document import lay_out
from printables.kits import PAPERS, Order, parts_in, party_of
from printables.packing import Sheet
from tests.printables.reading import Printed
from tests.printables.test_packing import straight_cuts_free

FIGURES = {
    "cloud": ("knight", "knight", "elf"),
    "crawl": ("smackalot", "chunk", "fleming"),
    "bag": ("duric", "marria", "rill"),
}
NAMES = ("Łukasz", "Маша", "<b>&amp;")


@pytest.mark.parametrize("game", FIGURES)
def test_each_heros_card_and_standee_carry_the_name_as_typed(game):
    """The name also matches a standee to its card, on a printer with no color."""
    presets = tuple(Preset(*it, True) for it in zip(FIGURES[game], NAMES, strict=True))
    match = new_match(game, players=3, seed=1, presets=presets)
    while match.is_ready_making:
        match.let_bot_answer()
    party = party_of(Sitting(match))
    for part in ("cards", "standees"):
        pages = Printed(Order(game, 3, ink="lineart", parts=(part,), party=party))
        for name in NAMES:
            assert name in " ".join(pages.text_in(*pages.piece(name))), part
        assert pages.pdf.warnings == ()


def lies_on(edge, cut):
    spans = zip(zip(*edge, strict=True), zip(*cut, strict=True), strict=True)
    return all(min(ends) - 0.02 <= min(it) and max(it) <= max(ends) + 0.02 for it, ends in spans)


@pytest.mark.parametrize("game", FIGURES)
@pytest.mark.parametrize("paper", PAPERS)
def test_every_edge_of_every_piece_has_a_cut_line_that_earlier_cuts_leave(game, paper):
    order = Order(game, 4, paper)
    sheets = [it.content for it in lay_out(order, parts_in(order)) if isinstance(it.content, Sheet)]
    assert sheets
    for sheet in sheets:
        boxes, cuts = [placed.box for placed in sheet.placed], sheet.cuts
        assert all(any(lies_on(edge, cut) for cut in cuts) for box in boxes for edge in box.edges)
        assert straight_cuts_free(
            [box._replace(width=box.width - 0.01, height=box.height - 0.01) for box in boxes]
        )
