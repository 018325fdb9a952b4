"""Where packs are installed, and how a save finds its packs again."""

from collections.abc import Sequence
from pathlib import Path

from assets import ROOT
from game.engine import storage
from game.engine.errors import BadFile, BadSettings, quoted, trouble
from game.engine.settings import PackUsed
from game.packs.folder import as_text, has_file, id_of, is_folder, is_junk, real_path, unwrapped
from game.packs.pack import Pack
from game.packs.stacking import open_pack


def packs_folder() -> Path:
    return storage.home() / "packs"


def installed_packs() -> list[Pack | BadFile]:
    """Open the packs that ship with the program, and then the family's own."""
    found: list[Pack | BadFile] = []
    for folder in _installed_folders():
        try:
            found.append(open_pack(folder))
        except BadFile as error:
            found.append(error)
    return found


def installed_languages() -> list[Path]:
    """Find the packs that reword the window, without reading any."""
    return [it for it in _installed_folders() if has_file(unwrapped(it), "window")]


def find_again(wanted: Sequence[PackUsed], offered: Sequence[Path]) -> tuple[Path, ...]:
    """Look among the folders offered, then where each was, then among those installed."""
    by_id = {id_of(unwrapped(folder)): folder for folder in offered}
    # A folder that is offered and matches no id is a pack that has been renamed.
    ids = {pack.id for pack in wanted}
    by_name = {open_pack(folder).name: folder for key, folder in by_id.items() if key not in ids}
    installed = {id_of(unwrapped(folder)): folder for folder in _installed_folders()}
    folders = []
    for pack in wanted:
        where_it_was = Path(pack.folder) if is_folder(Path(pack.folder)) else None
        folder = by_id.get(pack.id) or by_name.pop(pack.name, None) or where_it_was
        if not (folder := folder or installed.get(pack.id)):
            name, was = quoted(pack.name, 60), quoted(pack.folder, 300)
            raise BadSettings(trouble("pack.missing", name=name, folder=was, shelf=packs_folder()))
        folders.append(folder)
    return tuple(folders)


def note_of(pack: Pack) -> PackUsed:
    return PackUsed(pack.id, pack.name, as_text(pack.folder), pack.digest)


def check_all_used(offered: Sequence[Path], used: Sequence[PackUsed]) -> None:
    """Refuse a pack that a saved game has no use for. Raises BadSettings."""
    for folder in offered:
        if as_text(real_path(unwrapped(folder))) not in [pack.folder for pack in used]:
            raise BadSettings(trouble("pack.unused", folder=quoted(folder, 300)))


def _installed_folders() -> list[Path]:
    folders = []
    for shelf in (ROOT / "packs", packs_folder()):
        try:
            names = sorted((path.name for path in shelf.iterdir()), key=str.casefold)
        except OSError:
            continue
        folders += [
            shelf / name
            for name in names
            if not is_junk(name) and (is_folder(shelf / name) or _is_zipped(shelf / name))
        ]
    return folders


def _is_zipped(path: Path) -> bool:
    """A pack that nobody has unzipped is listed, so that its refusal can say to."""
    return path.suffix.lower() == ".zip" and not is_folder(path.with_suffix(""))
