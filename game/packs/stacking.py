"""Stack packs over the built-in content, check what they make, and put it in use."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path

from game.engine.errors import BadFile
from game.engine.overlay import NO_PACKS, Overlay, lay_beneath_packs, use_overlay, without_packs
from game.packs.building import Stack, build_stack
from game.packs.folder import YAML_ENDING, PackFile, list_files, real_path, unwrapped
from game.packs.pack import Findings, Pack
from game.packs.reading import read_pack

_MOST_REMEMBERED = 32

# By id, since reading a pack takes over the names of the pictures of any other with its id.
_lately_read: dict[str, tuple[object, Pack]] = {}
_language: Pack | None = None


def open_pack(folder: Path) -> Pack:
    """Read and check a pack, leaving the packs in use as they are. Raises BadFile."""
    return open_stack([folder]).packs[0]


def use_packs(packs: Sequence[Pack]) -> None:
    """Take content from these packs, later over earlier. Raises BadFile if they clash."""
    if packs and _language:
        with suppress(BadFile):  # a language must never keep a game from being played
            use_overlay(_translated(_Same((_language, *packs))))
            return
    use_overlay(_sound_stack(_Same(packs)).overlay if packs else without_packs())


def use_language(pack: Pack | None) -> None:
    """Lay a translation beneath all packs from now on. No save or score depends on it."""
    global _language
    lay_beneath_packs(_translated(_Same((pack,))) if pack else NO_PACKS)
    _language = pack


def use_folders(folders: Sequence[Path]) -> tuple[Pack, ...]:
    """Open packs together, so that one may build on another, and use them. Raises BadFile."""
    stack = open_stack(folders)
    use_packs(stack.packs)
    return stack.packs


def open_stack(folders: Sequence[Path]) -> Stack:
    """Raises BadFile, listing every problem."""
    findings = Findings()
    by_folder = {pack.folder: pack for pack in (_read(it, findings) for it in folders)}
    packs = tuple(by_folder.values())
    if findings.problems:
        build_stack(packs, findings)
        findings.raise_problems()
    return _sound_stack(_Same(packs))


class _Same:
    """Packs, as a key that matches only the very same readings of them."""

    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs = tuple(packs)

    def __hash__(self) -> int:
        return hash(tuple(map(id, self.packs)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and list(map(id, self.packs)) == list(map(id, other.packs))


@lru_cache(_MOST_REMEMBERED)
def _sound_stack(key: _Same) -> Stack:
    findings = Findings(remarks=[remark for pack in key.packs for remark in pack.remarks])
    stack = build_stack(key.packs, findings)
    findings.raise_problems()
    return stack


@lru_cache(_MOST_REMEMBERED)
def _translated(key: _Same) -> Overlay:
    """The first of the packs is the language."""
    return replace(_sound_stack(key).overlay, language=key.packs[0].digest)


def _read(given: Path, findings: Findings) -> Pack:
    """Read a pack, unless it is as it was when last read."""
    folder, own = unwrapped(given), Findings()
    files = list_files(folder, own)
    digest = _digest(files)
    signature = real_path(folder), files, digest
    for earlier, pack in _lately_read.values():
        if earlier == signature and not own.problems:
            return pack
    pack = read_pack(folder, files, digest, own)
    _lately_read.pop(pack.id, None)
    if not own.problems:
        _lately_read[pack.id] = signature, pack
    if len(_lately_read) > _MOST_REMEMBERED:
        del _lately_read[next(iter(_lately_read))]
    findings.problems += own.problems
    findings.remarks += own.remarks
    return pack


def _digest(files: list[PackFile]) -> str:
    """Sum up the files' names and the YAML itself: a copy has other times, and is no edit."""
    digest = blake2b(repr([file.parts for file in files]).encode(), digest_size=8)
    for file in files:
        if YAML_ENDING.search(file.path.name):
            with suppress(OSError):  # reading the pack will say so
                digest.update(file.path.read_bytes())
    return digest.hexdigest()
