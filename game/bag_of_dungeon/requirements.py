"""What the rules take for granted about content, checked when packs change it."""

from msgspec.structs import fields

from game.bag_of_dungeon.cast import DRAGON, RING, Item, Use, cast
from game.bag_of_dungeon.orders import ANYONE
from game.bag_of_dungeon.state import MOST_PLAYERS
from game.bag_of_dungeon.tiles import DIRECTIONS, EXIT_NUMBER, FIRST_LAIR, SHAPES
from game.engine.audit import Audit, Part
from game.engine.errors import quoted

MOST_HEROES = 200
MOST_CARDS = 2_000  # monsters, or items with their copies
FEWEST_TILES, MOST_TILES = 30, 42
LAIRS = EXIT_NUMBER - FIRST_LAIR  # so that two dice always name a tile
TILE_KINDS = ("plain", "lair", "item", "spikes", "rocks", "pool")

# For each use: the keys that it needs, and the others that mean something to it.
_ITEM_KEYS: dict[Use, tuple[tuple[str, ...], tuple[str, ...]]] = {
    Use.WEAPON: ((), ("combat", "against_dragon", "needs_both_hands", "block")),
    Use.SHIELD: ((), ("block",)),
    Use.ARMOR: ((), ("block",)),
    Use.BOOTS: ((), ("amount", "block")),
    Use.SHOT: (("ap", "range", "dice"), ("amount", "is_bow", "has_blast")),
    Use.HEAL: (("amount",), ("ap",)),
    Use.BREW: (("amount",), ("ap",)),
    Use.SMOKE: ((), ("ap",)),
    Use.HOME: ((), ("ap",)),
    Use.REVIVE: (("amount",), ()),
    Use.CHARM: ((), ()),
    Use.PRIZE: ((), ()),
}
_EFFECTS = [field.name for field in fields(Item) if field.default == 0]
_MOST_EXTRA_AP = 6


def look_over(audit: Audit) -> None:
    if (everyone := audit.attempt(cast)) is None:
        return
    file = audit.of("bag_of_dungeon/cast")
    file.at("heroes").count("heroes", everyone.heroes, MOST_PLAYERS, MOST_HEROES)
    file.at("heroes").reserve([*DIRECTIONS, ANYONE], everyone.heroes)
    monsters = file.at("monsters")
    monsters.keep([DRAGON], everyone.monsters)
    # One for each lair, one more to guard the Ring, and the dragon.
    monsters.count("monsters", everyone.monsters, LAIRS + 2, MOST_CARDS)
    items = file.at("items")
    items.keep([RING], everyone.items)
    copies = range(sum(item.copies for item in everyone.items.values()))
    items.count("items, counting copies", copies, 1, MOST_CARDS)
    for item_id, item in everyone.items.items():
        _check_item(item_id, item, items.at(item_id))
    _check_tiles(everyone.tiles, file.at("tiles"))


def _check_item(item_id: str, item: Item, entry: Part) -> None:
    if item_id == RING:
        entry.require(item.use is Use.PRIZE and not item.copies, "the Ring is the one prize.")
    entry.at("use").require(
        item.use is not Use.PRIZE or item_id == RING, "only the Ring is a prize."
    )
    (needed, optional), use = _ITEM_KEYS[item.use], f"`use: {item.use.value}`"
    for effect in _EFFECTS:
        key, has_it = effect.replace("_", "-"), bool(getattr(item, effect))
        if effect in needed:
            entry.at(key).require(has_it, f"with {use}, `{key}` should be at least 1.")
        elif has_it and effect not in optional:
            uses = [it.value for it, keys in _ITEM_KEYS.items() if effect in keys[0] + keys[1]]
            entry.at(key).refuse(
                f"`{key}` does nothing with {use}; it goes with {', '.join(uses)}."
            )
    if item.use is Use.BOOTS:
        entry.at("amount").require(
            item.amount <= _MOST_EXTRA_AP, f"boots add {_MOST_EXTRA_AP} at most."
        )


def _check_tiles(tiles: dict[str, str], part: Part) -> None:
    part.exactly("kind of tile", TILE_KINDS, tiles)
    for kind, shapes in tiles.items():
        if unknown := set(shapes) - set(SHAPES):
            cause = f"unknown shape {quoted(min(unknown))}; use one of: {', '.join(SHAPES)}"
            part.at(kind).refuse(cause)
    cause = f"there should be {LAIRS} lairs, for the dice to hide the Ring in."
    part.at("lair").require("lair" not in tiles or len(tiles["lair"]) == LAIRS, cause)
    part.count("tiles", "".join(tiles.values()), FEWEST_TILES, MOST_TILES)
