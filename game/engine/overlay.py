"""What packs lay over the built-in content, and which overlay is in use."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from yaml import Node

from assets import ROOT, forget_content
from game.engine.yaml_file import kept_built_in, read_built_in, read_nodes


@dataclass(frozen=True, eq=False)
class Overlay:
    # Merged files, by the built-in path that each stands in for. A node knows its own file.
    # None is a file that has been removed.
    trees: Mapping[Path, Node | None] = field(default_factory=dict)
    # For each of the packs' files, the pictures that it may name, by how it spells them.
    pictures: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # Where a pack removed an entry, by its file's path and its keys.
    removals: Mapping[tuple[Path | str | int, ...], Node] = field(default_factory=dict)
    language: str = ""  # the digest of the translation that lies beneath the packs

    def wrote(self, node: Node) -> bool:
        """Whether a node comes from a pack."""
        return node.start_mark.name in self.pictures


NO_PACKS = Overlay()
_in_use = _without_packs = NO_PACKS


def overlay_in_use() -> Overlay:
    return _in_use


def without_packs() -> Overlay:
    """Give the content of a game that has no packs: the built-in, in the language spoken."""
    return _without_packs


def lay_beneath_packs(overlay: Overlay) -> None:
    global _without_packs
    _without_packs = overlay
    use_overlay(overlay)


def nodes_of(path: Path) -> Node:
    if not path.is_relative_to(ROOT) or ".." in path.parts:
        return read_nodes(path)
    if _in_use is NO_PACKS:  # each file is read just once, so keeping it would waste memory
        return read_built_in(path)
    return _in_use.trees.get(path) or kept_built_in(path)


def use_overlay(overlay: Overlay) -> None:
    global _in_use
    if overlay is not _in_use:
        _in_use = overlay
        forget_content()
