"""Name a pack's pictures, and let each in at the size that its use calls for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from yaml import MappingNode, Node, ScalarNode

from assets.pack_art import admit
from game.engine.content import entries_of
from game.engine.spelling import as_id, picture_id, slug
from game.packs.folder import PackFile
from game.packs.pack import Findings

# What the picture under each key is for. Under `_OPEN_KEYS`, that depends on what it belongs to.
_USES = {
    **dict.fromkeys(("scenery", "scene", "won-scenery", "lost-scenery"), "scenery"),
    **dict.fromkeys(("tile", "floor", "litter", "hanging"), "prop"),
}
_OPEN_KEYS = ("art", "icon", "prize", "figure")
_KEYS_OF_PROPS = {"items", "abilities", "actions", "furniture", "treasure", "choices", "costumes"}


def admit_pictures(
    pack_id: str, files: list[PackFile], trees: Iterable[Node], findings: Findings
) -> dict[str, str]:
    """A picture goes by as much of its path as tells it apart, with or without its ending."""
    sharing: dict[str, list[PackFile]] = defaultdict(list)
    for file in files:
        for spelling in _spellings(file):
            sharing[spelling].append(file)
    uses: dict[str, set[str]] = defaultdict(set)
    for tree in trees:
        for spelling, use in _uses(tree, ()):
            uses[spelling].add(use)
    names: dict[str, str] = {}
    for file in files:
        own = [spelling for spelling in _spellings(file) if len(sharing[spelling]) == 1]
        name = f"packs/{pack_id}/{slug(own[0]) or 'picture'}" if own else ""
        if not own or name in names.values():
            findings.refuse(file.path, "another picture has nearly this name; rename one of them.")
            continue
        names |= dict.fromkeys(own, name)
        _admit(name, file, {use for spelling in own for use in uses[spelling]}, findings)
    return names


def _admit(name: str, file: PackFile, uses: set[str], findings: Findings) -> None:
    role = "" if "figure" in uses else min(uses - {"sticker"}, default="")
    remarks = admit(name, file.path, instead_of_figure=role)
    for remark in remarks:
        notes = findings.problems if remark.is_fatal else findings.remarks
        notes.append(f"{file.path}:{remark.line or 1}: {remark.message}")
    if any(remark.is_fatal for remark in remarks):
        return
    if not uses:
        findings.remark(
            file.path, f"nothing uses this picture; name it with `art: {file.path.name}`."
        )
    if "sticker" in uses:
        admit(f"stickers/{name}", file.path, instead_of_figure="chest")


def _uses(node: Node, keys: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Find every word that may name a picture, with what the picture would be for."""
    is_prop = _KEYS_OF_PROPS.intersection(keys) and "beasts" not in keys
    key_use = _USES.get(keys[-1]) if keys else None
    use = key_use or ("prop" if is_prop else "figure")
    if isinstance(node, MappingNode):
        for key, value in node.value:
            if isinstance(key, ScalarNode):
                if not _names_a_picture(value):  # an entry takes the picture of its own name
                    yield from ((it, use) for it in (picture_id(key.value), slug(key.value)))
                yield from _uses(value, (*keys, as_id(key.value)))
    elif keys[-1:] == ("stickers",):
        stickers = entries_of(node, holds_ids=True)
        yield from ((picture_id(str(it.value)), "sticker") for it in stickers)
    elif not isinstance(node, ScalarNode):
        for entry in node.value:
            yield from _uses(entry, keys)
    elif keys and (key_use or keys[-1] in _OPEN_KEYS or "costumes" in keys or keys[0] == "choices"):
        yield picture_id(node.value), use


def _names_a_picture(entry: Node) -> bool:
    pairs = entry.value if isinstance(entry, MappingNode) else ()
    return any(as_id(str(key.value)) in ("art", "icon") for key, _ in pairs)


def _spellings(file: PackFile) -> list[str]:
    """List the ways to name a picture, shortest first."""
    paths = ["/".join(file.parts[start:]) for start in reversed(range(len(file.parts)))]
    ways = [picture_id(way) for path in paths for way in (path.rpartition(".")[0], path)]
    return list(dict.fromkeys([*ways, slug(file.path.stem)]))
