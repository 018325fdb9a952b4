"""The kinds of entry that a pack can add, and what a new one starts as."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from yaml import MappingNode, Node

from assets import content_path
from game.engine.spelling import as_id, slug
from game.engine.yaml_file import read_built_in
from game.packs.layout import GODS_VOLUMES, SCENARIOS, is_scenario


class Kind(NamedTuple):
    noun: str
    defaults: str = ""  # its key in pack_defaults.yaml
    title_key: str = "name"  # takes the entry's key, as it was typed
    art_key: str = "art"  # takes the pack's picture of the same name, if there is one
    id_of: Callable[[str], str] = slug


ANY = "*"
CRAWL_MONSTER = Kind("monster", "crawl-monster")
QUIRK = Kind("quirk", "quirk", "", "")
SCENARIO = Kind("scenario", "scenario", "title", "")
ROOM = Kind("room", "room", "", "")
PARAGRAPH = Kind("paragraph", "", "", "", as_id)  # its id may have dots
_IN_A_VOLUME = {
    "voyages": Kind("voyage", "gods-voyage", "title", ""),
    "pages": Kind("atlas page", "gods-page", "title"),
    "places": Kind("location", "gods-place", "title", "scene"),
    "quests": Kind("quest", "gods-quest", "title"),
    "events": Kind("event", "gods-event", "title"),
    "paragraphs": PARAGRAPH,
}

# By file, and the keys that lead to the entries.
_KINDS: dict[tuple[str, ...], Kind] = {
    ("cloud_dungeon/rats",): Kind("rat", "rat"),
    ("cloud_dungeon/walls",): Kind("wall", title_key=""),
    ("cloud_dungeon/heroes", "heroes"): Kind("hero", "cloud-hero"),
    ("cloud_dungeon/heroes", "throwbacks"): Kind("throwback", "throwback"),
    ("cloud_dungeon/heroes", "pets"): Kind("pet", "pet"),
    ("cloud_dungeon/items", "items"): Kind("item", "cloud-item"),
    ("cloud_dungeon/prologue", "creatures"): Kind("creature", "creature"),
    ("dungeon_crawl/cast", "heroes"): Kind("hero", "crawl-hero"),
    ("dungeon_crawl/cast", "heroes", ANY, "abilities"): Kind("ability", "ability", art_key="icon"),
    ("dungeon_crawl/cast", "monsters"): CRAWL_MONSTER,
    (SCENARIOS, "monsters"): CRAWL_MONSTER,
    (SCENARIOS, "rooms"): ROOM,
    ("bag_of_dungeon/cast", "heroes"): Kind("hero", "bag-hero"),
    ("bag_of_dungeon/cast", "kinds"): Kind("hero kind", "bag-kind", "title", ""),
    ("bag_of_dungeon/cast", "monsters"): Kind("monster", "bag-monster"),
    ("bag_of_dungeon/cast", "items"): Kind("item", "bag-item"),
    ("dot_dungeon/bestiary",): Kind("mob", "dot-mob"),
    ("dot_dungeon/cast", "figures"): Kind("figure", "dot-figure"),
    ("dot_dungeon/cast", "signs"): Kind("sign", "dot-sign"),
    ("dot_dungeon/cast", "items"): Kind("item", "dot-item"),
    ("dot_dungeon/tutorial", "places"): Kind("room", "dot-room", "title", "scene"),
    ("dot_dungeon/island", "places"): Kind("place", "dot-hex", "title", "scene"),
    ("dot_dungeon/world", "places"): Kind("place", "dot-hex", "title", "scene"),
    **{(f"dot_dungeon/{it}", "paragraphs"): PARAGRAPH for it in ("tutorial", "island", "world")},
    ("sleeping_gods/cast", "crew"): Kind("crew member", "gods-crew"),
    ("sleeping_gods/cast", "cards"): Kind("card", "gods-card"),
    ("sleeping_gods/cast", "totems"): Kind("totem", "gods-totem"),
    ("sleeping_gods/enemies",): Kind("enemy", "gods-enemy"),
    **{(file, key): kind for file in GODS_VOLUMES for key, kind in _IN_A_VOLUME.items()},
}


def kind_at(name: str, keys: tuple[str, ...]) -> Kind | None:
    """Give the kind of the entries directly under these keys of a file."""
    file = SCENARIOS if is_scenario(name) else name
    general = (keys[0], ANY, *keys[2:]) if len(keys) > 1 else keys
    return _KINDS.get((file, *general))


def defaults_of(kind: Kind) -> list[tuple[Node, Node]]:
    return list(_defaults()[kind.defaults].value) if kind.defaults else []


@cache
def _defaults() -> dict[str, MappingNode]:
    return {key.value: value for key, value in read_built_in(content_path("pack_defaults")).value}
