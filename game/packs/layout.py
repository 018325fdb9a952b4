"""Which content files a pack may have, and what they may be called."""

from functools import cache

from yaml import Node

from assets import ROOT, content_path
from game.engine.errors import suggest
from game.engine.spelling import as_id, slug
from game.engine.yaml_file import read_built_in
from game.registry import FOLDERS

MANIFEST = "pack"
SCENARIOS = "dungeon_crawl/scenarios"
LONGEST_ID = 40

_FOR_PACKS = "for_packs"
_FOLDER_SPELLINGS = {
    spelling: folder
    for game, folder in FOLDERS.items()
    for spelling in (game, as_id(folder), f"the-{as_id(folder)}")
}
# What people call a file, and the file that they mean.
_LIKELY_MEANT = {
    "weapons": "items",
    "armor": "items",
    "pets": "heroes",
    "text": "story",
    "texts": "story",
    "heroes": "cast",
    "monsters": "cast",
    "items": "cast",
    "tiles": "cast",
    "mobs": "bestiary",
    "rooms": "tutorial",
    "hexes": "island",
    "spells": "cast",
    "foils": "cast",
    "crew": "cast",
    "cards": "cast",
    "totems": "cast",
    "atlas": "campaign",
    "storybook": "campaign",
    "voyage": "campaign",
}


@cache
def for_packs(folder: str) -> dict[str, Node]:
    """Read what a game tells packs about its content."""
    tree = read_built_in(content_path(f"{folder}/{_FOR_PACKS}"))
    return {key.value: value for key, value in tree.value}


@cache
def data_files() -> frozenset[str]:
    """Name the files that are merged key by key. Every other is a tree of texts."""
    listed = ((folder, for_packs(folder)["data"].value) for folder in FOLDERS.values())
    return frozenset({"names", *(f"{folder}/{it.value}" for folder, own in listed for it in own)})


@cache
def content_names() -> dict[str, str]:
    """Name the built-in files that a pack may mirror, by how their names are compared."""
    paths = [*ROOT.glob("*.yaml")]
    paths += [path for folder in FOLDERS.values() for path in (ROOT / folder).rglob("*.yaml")]
    names = sorted(path.relative_to(ROOT).with_suffix("").as_posix() for path in paths)
    return {as_id(it): it for it in names if it != "stickers" and not it.endswith(_FOR_PACKS)}


def is_game_folder(name: str) -> bool:
    return as_id(name) in _FOLDER_SPELLINGS


def is_scenario(name: str) -> bool:
    return name.startswith(f"{SCENARIOS}/")


def is_text_file(name: str) -> bool:
    return name not in data_files() and not is_scenario(name)


def game_of(name: str) -> str | None:
    """Give the game that a content file belongs to, or None if all share it."""
    return next((game for game, folder in FOLDERS.items() if name.startswith(f"{folder}/")), None)


def content_name(parts: tuple[str, ...]) -> str | None:
    """Say which content a file mirrors, given its path in the pack without any ending."""
    *folders, stem = _spelled(parts)
    if not folders and stem == MANIFEST:
        return MANIFEST
    if "/".join(folders) == SCENARIOS and 0 < len(slug(stem)) <= LONGEST_ID:
        return f"{SCENARIOS}/{slug(stem)}"
    return content_names().get(as_id("/".join([*folders, stem])))


def advice_on(parts: tuple[str, ...]) -> str:
    """Say where a file that mirrors nothing may belong."""
    for start in range(1, len(parts) - 1):
        if name := content_name(parts[start:]):
            return f"it is in a folder too many; move it up to `{name}.yaml`."
    *folders, stem = _spelled(parts)
    if stem == MANIFEST:
        return "`pack.yaml` belongs at the top of the pack, and a pack can't hold another."
    if any(folder.startswith("scen") for folder in folders):
        return f"a scenario is `{SCENARIOS}/NAME.yaml`, with a name of 1 to {LONGEST_ID} letters."
    names = list(content_names().values())
    nearby = [name for name in names if folders and name.startswith(f"{folders[0]}/")]
    for wanted in (stem, _LIKELY_MEANT.get(stem)):
        if matches := [f"`{it}.yaml`" for it in nearby or names if it.split("/")[-1] == wanted]:
            return f"did you mean {' or '.join(matches)}?"
    if nearby:
        hint = suggest(f"{stem}.yaml", [f"{it.partition('/')[2]}.yaml" for it in nearby])
        is_crawl = SCENARIOS.startswith(folders[0])
        return f"{hint} (a scenario goes in `scenarios/`)" if is_crawl else hint
    return suggest(
        "/".join([*folders, f"{stem}.yaml"]), [f"{it}.yaml" for it in (MANIFEST, *names)]
    )


def _spelled(parts: tuple[str, ...]) -> list[str]:
    first, *rest = map(as_id, parts)
    return [_FOLDER_SPELLINGS.get(first, first) if rest else first, *rest]
