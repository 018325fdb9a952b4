"""The `print` command: turn its options into orders, and write their PDFs."""

from pathlib import Path

from game.engine.content import load_texts
from game.engine.errors import BadFile, BadSettings, trouble
from game.engine.overlay import NO_PACKS, use_overlay
from game.engine.storage import is_stored_file, make_folder, write_whole
from game.registry import FOLDERS, find_game
from game.sitting import Sitting, resume
from game.starting import DEFAULT_PLAYERS
from printables.kits import (
    check_among,
    check_order,
    default_paper,
    file_name,
    make_pdf,
    parts_of,
    reports_of,
)
from printables.order import Order, Party, party_of

EVERY_GAME = "all"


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
        raise BadSettings(trouble("print.other-game", path=party, saved=saved_game, asked=game_id))
    part_ids = {
        game: [part.id for part in (*parts_of(game, bool(sitting)), *reports_of(game, None))]
        for game in games
    }
    for part in only:
        check_among("part", part, dict.fromkeys(i for ids in part_ids.values() for i in ids))
    orders = []
    for game, ids in part_ids.items():
        parts = tuple(part for part in only if part in ids)
        if parts or not only:
            count, heroes = _table(game, players, sitting)
            orders.append(Order(game, count, paper or default_paper(), ink, parts, heroes))
            check_order(orders[-1])
    paths = [_destination(order, output, is_folder=game_id == EVERY_GAME) for order in orders]
    for path in paths:
        if party and path.resolve() == party.resolve():
            raise BadFile(trouble("print.over-the-save", path=path))
        if is_stored_file(path):
            raise BadFile(trouble("print.over-our-file", path=path))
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
        raise BadSettings(trouble("print.too-few", path=sitting.path, seats=seats, asked=players))
    return players or seats, party_of(sitting)


def _write(order: Order, path: Path) -> list[str]:
    pdf = make_pdf(order)
    write_whole(path, pdf.data)
    words = load_texts("printing")
    paper = words(f"paper.{order.paper}")
    return [words("told.wrote", path=str(path), n=pdf.pages, paper=paper), *pdf.warnings]
