"""List a pack's files, within the limits and without leaving its folder."""

import os
import re
import stat
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.engine.errors import BadFile, quoted, system_words, trouble
from game.engine.spelling import slug
from game.packs.layout import LONGEST_ID, is_game_folder
from game.packs.pack import Findings

MOST_FILES = 2_000  # folders included
MOST_LEVELS = 8
MOST_BYTES = 200_000_000
MOST_YAML_BYTES = 4_000_000
MOST_WRAPPERS = 3

YAML_ENDING = re.compile(r"(\.ya?ml)+(\.txt)?$", re.IGNORECASE)
_JUNK = re.compile(
    r"[.#~].*|.*(~|\.(bak|orig|old|swp|tmp|md|lnk|url)|:zone\.identifier)|icon\r"
    r"|__macosx|__pycache__|(eh)?thumbs\.db|desktop\.ini"
    r"|(read ?me|licen[cs]e|credits|notes)(\.txt)?",
    re.IGNORECASE | re.DOTALL,
)


class PackFile(NamedTuple):
    path: Path
    parts: tuple[str, ...]  # of its path in the pack
    size: int
    changed: int


def is_junk(name: str) -> bool:
    """Whether a file is a note for people, or something that a system or an editor left."""
    return bool(_JUNK.fullmatch(name))


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises for a name that is too long)


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))


def as_text(name: str | Path) -> str:
    """Spell a file's name so that it can be shown and saved, whatever bytes it has."""
    return os.fsencode(name).decode(errors="replace")


def id_of(folder: Path) -> str:
    return slug(real_path(folder).name)[:LONGEST_ID].strip("-") or "pack"


def unwrapped(folder: Path) -> Path:
    """Step inside any folders that hold nothing but the pack's, as unzipping leaves them."""
    inner = folder
    for _ in range(MOST_WRAPPERS):
        names = _names_in(inner)
        if len(names) != 1 or not _is_real_folder(inner / names[0]):
            break
        inner /= names[0]
        if any(map(_marks_a_pack, _names_in(inner))):
            return inner
    return folder


def has_file(folder: Path, stem: str) -> bool:
    """Whether a YAML file of this name is at the top of a pack."""
    names = filter(YAML_ENDING.search, _names_in(folder))
    return any(YAML_ENDING.sub("", name).lower() == stem for name in names)


def list_files(folder: Path, findings: Findings) -> list[PackFile]:
    """Raises BadFile if this is no folder, or is past a limit."""
    _check_is_folder(folder)
    files, total, yaml_total = [], 0, 0
    for count, (path, status) in enumerate(_walk(folder, 1, findings), 1):
        if count > MOST_FILES:
            raise BadFile(f"{folder}: more than {MOST_FILES:,} files. Is this the pack's folder?")
        if status is None:
            continue
        total += status.st_size
        yaml_total += status.st_size if YAML_ENDING.search(path.name) else 0
        parts = path.relative_to(folder).parts
        files.append(PackFile(path, parts, status.st_size, status.st_mtime_ns))
        for size, most, what in (
            (yaml_total, MOST_YAML_BYTES, "YAML"),
            (total, MOST_BYTES, "files"),
        ):
            if size > most:
                raise BadFile(
                    f"{path}:1: with this, the pack has over {most // 10**6} MB of {what}."
                )
    return sorted(files)


def _walk(
    folder: Path, level: int, findings: Findings
) -> Iterator[tuple[Path, os.stat_result | None]]:
    """Give every entry, and the status of those that are the pack's ordinary files."""
    try:
        with os.scandir(folder) as entries:
            names = [entry.name for entry in islice(entries, MOST_FILES + 1)]
        statuses = {name: None if is_junk(name) else os.lstat(folder / name) for name in names}
    except OSError as error:
        findings.refuse(folder, f"this folder can't be read: {system_words(error)}.")
        return
    for name, status in statuses.items():
        path = folder / name
        if status is None:
            pass
        elif any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
            findings.refuse(folder, f"the name {quoted(name)} has a character that can't be shown.")
        elif stat.S_ISREG(status.st_mode):
            yield path, status
            continue
        elif not _is_real_folder(path):
            findings.refuse(path, "this is a link or a device; put an ordinary copy in the pack.")
        elif level >= MOST_LEVELS:
            raise BadFile(f"{path}: folders are nested more than {MOST_LEVELS} deep.")
        else:
            yield from _walk(path, level + 1, findings)
        yield path, None


def _check_is_folder(folder: Path) -> None:
    if is_folder(folder):
        return
    if not os.path.lexists(folder):
        raise BadFile(trouble("pack.none", folder=quoted(folder, 300)))
    is_zip = folder.suffix.lower() == ".zip"
    raise BadFile(trouble("pack.zipped" if is_zip else "pack.file", folder=folder))


def _is_real_folder(path: Path) -> bool:
    """Comparing real paths also catches Windows' junctions, which don't count as links."""
    return is_folder(path) and real_path(path) == real_path(path.parent) / path.name


def _marks_a_pack(name: str) -> bool:
    return is_game_folder(name) or YAML_ENDING.sub("", name).lower() in ("pack", "names", "common")


def _names_in(folder: Path) -> list[str]:
    try:
        with os.scandir(folder) as entries:
            return [it.name for it in islice(entries, MOST_FILES) if not is_junk(it.name)]
    except (OSError, ValueError):
        return []
