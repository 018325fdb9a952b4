"""Merge packs into one overlay, and have each game that they change look it over."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from yaml import MappingNode, Node

from assets import ROOT, content_path
from game.engine.audit import Audit
from game.engine.errors import BadFile
from game.engine.names import ingredients
from game.engine.overlay import Overlay, overlay_in_use, use_overlay
from game.engine.yaml_file import kept_built_in
from game.packs.kinds import kind_called
from game.packs.layout import content_names, game_of, is_scenario, is_text_file
from game.packs.merging import REMOVE, Change, Merger, Verb
from game.packs.nodes import is_word, scalar
from game.packs.pack import Findings, Pack
from game.packs.shelves import HEROES, ITEMS, restocked
from game.packs.wording import Rewording, flattened
from game.registry import FOLDERS

_BUILT_IN_PLACE = re.compile(f"{re.escape(str(ROOT))}.(?!packs\\W)(.*?):([0-9]+): (.*)")


class Requirements(Protocol):
    """A game's `requirements` module."""

    def look_over(self, audit: Audit) -> None: ...


@dataclass(frozen=True)
class Stack:
    packs: tuple[Pack, ...]
    overlay: Overlay
    changes: tuple[list[Change], ...]  # by pack
    remarks: list[str]
    proofs: list[str]


def look_over(game: str, audit: Audit) -> None:
    cast(Requirements, import_module(f"game.{FOLDERS[game]}.requirements")).look_over(audit)


def build_stack(packs: tuple[Pack, ...], findings: Findings) -> Stack:
    """Whatever is wrong goes in `findings`."""
    _check_pictures_differ(packs, findings)
    trees: dict[str, Node | None] = {}  # None for a scenario that has been removed
    changes = tuple(_merge_data(pack, trees, findings) for pack in packs)
    pictures = {
        tree.start_mark.name: pack.pictures for pack in packs for tree in pack.files.values()
    }
    every_change = [change for own in changes for change in own]
    removals: dict[tuple[Path | str | int, ...], Node] = {
        (content_path(it.file), *it.keys, it.id): it.node
        for it in every_change
        if it.verb == "removes"
    }
    audit = Audit()
    with _trying(Overlay(_by_path(trees), pictures, removals)):
        audit.attempt(ingredients)
        for game in FOLDERS:
            if game in map(game_of, (name for pack in packs for name in pack.files)):
                look_over(game, audit)
    for problem in audit.problems:
        findings.include(BadFile(_blamed_on_a_pack(problem, every_change)))
    findings.remarks += [_blamed_on_a_pack(remark, every_change) for remark in audit.remarks]
    rewording = Rewording(findings)
    for pack, own in zip(packs, changes, strict=True):
        own += _merge_texts(pack, rewording, audit.optional_texts, findings)
    trees.update(rewording.trees())
    return Stack(packs, Overlay(_by_path(trees), pictures), changes, findings.remarks, audit.proofs)


def _merge_data(pack: Pack, trees: dict[str, Node | None], findings: Findings) -> list[Change]:
    changes: list[Change] = []
    for name, new in pack.files.items():
        if is_text_file(name):
            continue
        if name not in trees and name in content_names().values():
            trees[name] = kept_built_in(content_path(name))
        if is_scenario(name):
            trees[name] = _merge_scenario(
                Merger(pack, name, findings, []), trees.get(name), changes
            )
        else:
            trees[name] = Merger(pack, name, findings, changes).merge(trees[name], new)
    if ITEMS in pack.files and (gear := trees[ITEMS]):
        trees[ITEMS] = restocked(gear, trees.get(HEROES), changes)
    return changes


def _merge_scenario(merger: Merger, base: Node | None, changes: list[Change]) -> Node | None:
    new, scenario_id = merger.pack.files[merger.name], merger.name.rpartition("/")[2]
    kind = kind_called("scenario", merger.name)
    verb: Verb = "removes" if is_word(new, REMOVE) else "changes" if base else "adds"
    changes.append(Change(merger.name, verb, kind.noun, scenario_id, new))
    if verb == "removes":
        if base is None:
            merger.findings.refuse(new, f"there is no scenario `{scenario_id}` to remove.")
        return None
    merged = merger.merge(base or merger.fresh(kind, scalar(scenario_id, new)), new)
    return merged if isinstance(new, MappingNode) else base


def _merge_texts(
    pack: Pack,
    rewording: Rewording,
    optional: Mapping[str, Mapping[str, Collection[str]]],
    findings: Findings,
) -> Iterator[Change]:
    for name in filter(is_text_file, pack.files):
        texts = flattened(pack.files[name], findings)
        rewording.replace(name, texts, optional.get(name, {}))
        yield from (Change(name, "changes", "text", key, at) for key, (at, _) in texts.items())


def _by_path(trees: Mapping[str, Node | None]) -> dict[Path, Node | None]:
    return {content_path(name): tree for name, tree in trees.items()}


@contextmanager
def _trying(overlay: Overlay) -> Iterator[None]:
    before = overlay_in_use()
    use_overlay(overlay)
    try:
        yield
    finally:
        use_overlay(before)


def _check_pictures_differ(packs: tuple[Pack, ...], findings: Findings) -> None:
    owners: dict[str, Pack] = {}
    for pack in packs:
        rivals = {owners.setdefault(name, pack).folder for name in pack.pictures.values()}
        for rival in rivals - {pack.folder}:
            findings.refuse(pack.folder, f"{rival} has the same name and pictures; rename one.")


def _blamed_on_a_pack(problem: str, changes: list[Change]) -> str:
    """A problem that shows up in a built-in file is told at the change that most likely made it."""
    if not (found := _BUILT_IN_PLACE.fullmatch(problem)) or not changes:
        return problem
    file, cause = Path(found[1]).as_posix(), found[3]
    culprit = max(
        reversed(changes),
        key=lambda change: (
            game_of(change.file) == game_of(file),
            f"`{change.id}`" in cause,
            change.verb == "removes",
            f"{change.file}.yaml" == file,
        ),
    )
    mark = culprit.node.start_mark
    return f"{mark.name}:{mark.line + 1}: with this, the built-in `{file}` has a problem: {cause}"
