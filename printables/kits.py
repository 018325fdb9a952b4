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
from pathlib import Path

from game.engine.content import load_texts
from game.engine.errors import BadFile, BadSettings, quoted
from game.engine.overlay import NO_PACKS, use_overlay
from game.engine.storage import is_stored_file, make_folder, write_whole
from game.registry import FOLDERS, find_game, folder_of
from game.sitting import Sitting, resume
from game.starting import DEFAULT_PLAYERS
from printables.order import INKS, PAPERS, Order, Part, Party, Pdf, party_of

__all__ = [
    "INKS",
    "PAPERS",
    "Order",
    "Part",
    "Party",
    "Pdf",
    "default_paper",
    "file_name",
    "make_pdf",
    "parts_in",
    "parts_of",
    "party_of",
    "print_kits",
    "reports_of",
]

EVERY_GAME = "all"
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
    _check(order)
    from printables.document import make_document

    with _ONE_AT_A_TIME:
        return make_document(order, parts_in(order), progress or (lambda done, total: None))


def print_kits(
    game_id: str,
    output: Path | None,
    *,
    players: int | None,
    paper: str | None,
    ink: str,
    only: tuple[str, ...],
    party: Path | None,
    packs: tuple[Path, ...] = (),
) -> list[str]:
    """Write one game's kit, or all of them, and give lines to tell the user. Raises BadInput."""
    games = list(FOLDERS) if game_id == EVERY_GAME else [find_game(game_id).id]
    sitting = resume(party, packs) if party else None
    _use_packs(packs, sitting)
    if sitting and sitting.match.settings.game not in games:
        saved_game = sitting.match.settings.game
        raise BadSettings(f"{party} is a game of `{saved_game}`, not `{game_id}`.")
    part_ids = {
        game: [part.id for part in (*parts_of(game, bool(sitting)), *reports_of(game, None))]
        for game in games
    }
    for part in only:
        _check_among("part", part, dict.fromkeys(i for ids in part_ids.values() for i in ids))
    orders = []
    for game, ids in part_ids.items():
        parts = tuple(part for part in only if part in ids)
        if parts or not only:
            count, heroes = _table(game, players, sitting)
            orders.append(Order(game, count, paper or default_paper(), ink, parts, heroes))
            _check(orders[-1])
    paths = [_destination(order, output, is_folder=game_id == EVERY_GAME) for order in orders]
    for path in paths:
        if party and path.resolve() == party.resolve():
            raise BadFile(f"{path} is the saved game itself; print to another file.")
        if is_stored_file(path):
            raise BadFile(f"{path} holds a saved game, hero or settings; print to another file.")
    if output and game_id == EVERY_GAME:
        make_folder(output)
    told = [load_texts("printing")("told.recovered")] if sitting and sitting.was_recovered else []
    return told + [line for job in zip(orders, paths, strict=True) for line in _write(*job)]


def _use_packs(folders: tuple[Path, ...], sitting: Sitting | None) -> None:
    """Use a saved game's own packs, and over them any others that were asked for."""
    own = [Path(it.folder) for it in sitting.match.settings.packs] if sitting else []
    if own or folders:
        from game.packs import use_folders

        use_folders([*own, *folders])
    else:
        use_overlay(NO_PACKS)


def _destination(order: Order, output: Path | None, *, is_folder: bool) -> Path:
    if output is None:
        return Path(file_name(order))
    return output / file_name(order) if is_folder else output


def _table(game_id: str, players: int | None, sitting: Sitting | None) -> tuple[int, Party | None]:
    if sitting is None or sitting.match.settings.game != game_id:
        return DEFAULT_PLAYERS if players is None else players, None
    seats = sitting.match.settings.players
    if players is not None and players < seats:
        raise BadSettings(f"{sitting.path} has {seats} players, but {players} were asked for.")
    return players or seats, party_of(sitting)


def _write(order: Order, path: Path) -> list[str]:
    pdf = make_pdf(order)
    write_whole(path, pdf.data)
    words = load_texts("printing")
    paper = words(f"paper.{order.paper}")
    return [words("told.wrote", path=str(path), n=pdf.pages, paper=paper), *pdf.warnings]


def _check(order: Order) -> None:
    allowed = find_game(order.game_id).players
    if order.players not in allowed:
        raise BadSettings(
            f"`{order.game_id}` is for {allowed[0]} to {allowed[-1]} players, not {order.players}."
        )
    _check_among("paper", order.paper, PAPERS)
    _check_among("ink", order.ink, INKS)
    refusals = {part.id: part.refusal for part in _askable(order.game_id, order.party)}
    for part in order.parts:
        _check_among("part", part, refusals)
        if refusals[part]:
            raise BadSettings(refusals[part])


def _check_among(kind: str, word: str, known: Collection[str]) -> None:
    if word not in known:
        raise BadSettings(f"There is no {kind} {quoted(word)}; use one of: {', '.join(known)}.")
