"""Print a game. Importing this is cheap: ReportLab is loaded only to make a PDF.

A game's kit is the package `printables.<folder>`. It lists its `parts(has_party)`, and its
module `kit` has `build(part_id, order)`, which gives that part's pieces and pages. It may
also list `reports(party)`: parts about a game in progress, which are printed only when named.
"""

import locale
import os
import re
import sys
import threading
from collections.abc import Callable, Collection
from importlib import import_module

from game.engine.errors import BadSettings, quoted, trouble
from game.engine.overlay import use_overlay
from game.registry import find_game, folder_of
from game.starting import check_players
from printables.order import INKS, PAPERS, Order, Part, Party, Pdf, party_of

__all__ = [
    "INKS",
    "PAPERS",
    "Order",
    "Part",
    "Party",
    "Pdf",
    "check_among",
    "check_order",
    "default_paper",
    "file_name",
    "make_pdf",
    "parts_in",
    "parts_of",
    "party_of",
    "reports_of",
]

_LETTER_COUNTRIES = re.compile(r"[_-](US|CA|MX|PH|PR|BZ|CL|CO|CR|GT|NI|PA|SV|VE)(?![A-Za-z])")
# ReportLab's fonts are shared by every document.
_ONE_AT_A_TIME = threading.Lock()


def default_paper() -> str:
    """Choose the paper that is sold where the computer thinks it is."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    place = next(filter(None, settings), None) or _system_locale()
    return "letter" if _LETTER_COUNTRIES.search(place) else "a4"


def _system_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""


def file_name(order: Order) -> str:
    editions = (part.edition for part in parts_in(order) if part.edition)
    return "-".join([folder_of(order.game_id).replace("_", "-"), *editions]) + ".pdf"


def parts_of(game_id: str, has_party: bool) -> list[Part]:
    """List a kit's parts, in the order they are printed."""
    parts: list[Part] = import_module(f"printables.{folder_of(game_id)}").parts(has_party)
    return parts


def reports_of(game_id: str, party: Party | None) -> list[Part]:
    """List a game's reports. One that this party can't have gives its `refusal`."""
    kit = import_module(f"printables.{folder_of(game_id)}")
    reports: list[Part] = kit.reports(party) if hasattr(kit, "reports") else []
    return reports


def parts_in(order: Order) -> list[Part]:
    """List what an order prints."""
    if not order.parts:
        return parts_of(order.game_id, order.party is not None)
    return [part for part in _askable(order.game_id, order.party) if part.id in order.parts]


def _askable(game_id: str, party: Party | None) -> list[Part]:
    return [*reports_of(game_id, party), *parts_of(game_id, party is not None)]


def make_pdf(order: Order, progress: Callable[[int, int], None] | None = None) -> Pdf:
    """Make a kit, calling `progress(done, total)` on this thread as it goes. Raises BadInput."""
    use_overlay(order.overlay)
    check_order(order)
    from printables.document import make_document

    with _ONE_AT_A_TIME:
        return make_document(order, parts_in(order), progress or (lambda done, total: None))


def check_order(order: Order) -> None:
    """Raises BadSettings."""
    check_players(find_game(order.game_id), "", order.players)
    check_among("paper", order.paper, PAPERS)
    check_among("ink", order.ink, INKS)
    refusals = {part.id: part.refusal for part in _askable(order.game_id, order.party)}
    for part in order.parts:
        check_among("part", part, refusals)
        if refusals[part]:
            raise BadSettings(refusals[part])


def check_among(kind: str, word: str, known: Collection[str]) -> None:
    if word not in known:
        raise BadSettings(trouble(f"print.no-{kind}", word=quoted(word), known=", ".join(known)))
