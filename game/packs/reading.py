"""Read a pack's files, each by itself. Stacking then checks what they make together."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from yaml import MappingNode, Node, ScalarNode

from game.engine.content import convert
from game.engine.errors import BadFile, quoted
from game.engine.spelling import as_id, as_whole_number
from game.engine.yaml_file import EmptyFile, Scales, place, read_nodes
from game.packs.folder import YAML_ENDING, PackFile, as_text, id_of, real_path
from game.packs.layout import MANIFEST, advice_on, content_name, game_of, is_scenario
from game.packs.pack import Findings, Pack
from game.registry import FOLDERS

FORMAT = 1
MOST_PICTURES = 500
MOST_SCENARIOS = 50
MOST_IN_ONE_PLACE = 20_000
LONGEST_TEXT = 5_000

_PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg")
_OTHER_PICTURE_ENDINGS = (".gif", ".bmp", ".webp", ".heic", ".tif", ".tiff")


class _Manifest(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1)] = FORMAT
    name: Annotated[str, Meta(max_length=60)] = ""
    note: Annotated[str, Meta(max_length=300)] = ""


def read_pack(folder: Path, files: list[PackFile], digest: str, findings: Findings) -> Pack:
    """Raises BadFile for a pack from a newer version, or past a limit."""
    paths, pictures = _sort_files(files, findings)
    manifest = _read_manifest(paths.pop(MANIFEST, None), findings)
    if not paths and not findings.problems:
        findings.refuse(folder, "this pack changes nothing; add a file such as `cloud/rats.yaml`.")
    for count, most, what in (
        (len(pictures), MOST_PICTURES, "pictures"),
        (sum(map(is_scenario, paths)), MOST_SCENARIOS, "scenarios"),
    ):
        if count > most:
            raise BadFile(f"{folder}: a pack can have {most} {what}, and this has {count}.")
    scales = Scales(LONGEST_TEXT, MOST_IN_ONE_PLACE)
    for path in paths.values():
        scales.add_file(path)
    trees = {name: tree for name, path in paths.items() if (tree := _parse(path, findings))}
    touched = set(map(game_of, paths))
    whole_path = real_path(folder)
    return Pack(
        id=id_of(folder),
        name=" ".join(manifest.name.split()) or as_text(whole_path.name),
        note=" ".join(manifest.note.split()),
        folder=whole_path,
        games=tuple(game for game in FOLDERS if touched & {game, None}),
        files=trees,
        pictures=_admit_pictures(id_of(folder), pictures, trees.values(), findings),
        digest=digest,
        remarks=tuple(findings.remarks),
    )


def _sort_files(
    files: Iterable[PackFile], findings: Findings
) -> tuple[dict[str, Path], list[PackFile]]:
    paths: dict[str, Path] = {}
    pictures = []
    for file in files:
        path, ending = file.path, file.path.suffix.lower()
        is_yaml = YAML_ENDING.search(path.name)
        stem = path.name[: is_yaml.start()] if is_yaml else path.name.partition(".")[0]
        parts = (*file.parts[:-1], stem)
        name = content_name(parts)
        if ending in _PICTURE_ENDINGS:
            pictures.append(file)
        elif ending in _OTHER_PICTURE_ENDINGS:
            findings.remark(path, "this picture is left out; save it as PNG or SVG to use it.")
        elif not is_yaml and name:
            findings.refuse(path, f"this should be plain text, named {quoted(f'{stem}.yaml')}.")
        elif not is_yaml:
            findings.remark(path, "this file is left out; a pack holds YAML, SVG and PNG.")
        elif name is None:
            findings.refuse(
                path, f"unknown file {quoted('/'.join(file.parts))}; {advice_on(parts)}"
            )
        elif name in paths:
            findings.refuse(path, f"this is the same file as {paths[name]}; keep just one.")
        else:
            paths[name] = path
    return paths, pictures


def _parse(path: Path, findings: Findings) -> Node | None:
    try:
        return read_nodes(path)
    except EmptyFile:
        findings.remark(path, "this file is empty, so it changes nothing.")
    except BadFile as error:
        findings.include(BadFile(re.sub(f"^({re.escape(str(path))}): ", r"\1:1: ", str(error))))
    return None


def _read_manifest(path: Path | None, findings: Findings) -> _Manifest:
    if not (tree := path and _parse(path, findings)):
        return _Manifest()
    # Before anything else: a newer pack's other keys and files may mean nothing here.
    for key, value in tree.value if isinstance(tree, MappingNode) else ():
        are_words = isinstance(key, ScalarNode) and isinstance(value, ScalarNode)
        number = are_words and as_id(key.value) == "format" and as_whole_number(value.value)
        if number and number > FORMAT:
            raise BadFile(
                f"{place(key)}: this pack is in format {number}, for a newer Cutout Quest; "
                f"this one reads format {FORMAT}. Update Cutout Quest to use it."
            )
    try:
        return convert(tree, _Manifest)
    except BadFile as error:
        findings.include(error)
        return _Manifest()


def _admit_pictures(
    pack_id: str, files: list[PackFile], trees: Iterable[Node], findings: Findings
) -> dict[str, str]:
    if not files:
        return {}
    from game.packs.pictures import admit_pictures

    return admit_pictures(pack_id, files, trees, findings)
