"""Keep The Cloud Dungeon's shops in step with the items that a pack adds and removes."""

from collections.abc import Sequence

from yaml import Node, ScalarNode

from game.engine.content import entries_of
from game.engine.spelling import as_whole_number, slug
from game.packs.merging import Change
from game.packs.nodes import mapping, pairs_of, scalar, sequence

ITEMS, HEROES = "cloud_dungeon/items", "cloud_dungeon/heroes"


def restocked(gear: Node, heroes: Node | None, changes: Sequence[Change]) -> Node:
    """Sell a new item that is listed nowhere: armor as armor, and the rest in every trunk."""
    pairs = pairs_of(gear)
    items, trunks, armor = (pairs.get(key) for key in ("items", "weapon-sets", "armor"))
    if not (items and trunks and armor and pairs_of(trunks[1])):
        return gear
    cards, shelves = pairs_of(items[1]), pairs_of(trunks[1])
    lists = [armor, *shelves.values(), pairs_of(heroes).get("starting-items")]
    listed = {_id(entry) for pair in lists if pair for entry in entries_of(pair[1], holds_ids=True)}
    ours = [change for change in changes if (change.file, change.noun) == (ITEMS, "item")]
    gone = {change.id for change in ours if change.verb == "removes"}
    new: dict[bool, list[Node]] = {True: [], False: []}
    for change in ours:
        if change.verb == "adds" and change.id not in listed:
            new[_is_armor(cards[change.id][1])].append(scalar(change.id, change.node))

    def stocked(shelf: Node, added: list[Node]) -> Node:
        kept = [entry for entry in entries_of(shelf, holds_ids=True) if _id(entry) not in gone]
        return sequence([*kept, *added], shelf)

    pairs["armor"] = armor[0], stocked(armor[1], new[True])
    full = [(key, stocked(shelf, new[False])) for key, shelf in shelves.values()]
    pairs["weapon-sets"] = trunks[0], mapping(full, trunks[1])
    return mapping(pairs.values(), gear)


def _id(entry: Node) -> str:
    return slug(entry.value) if isinstance(entry, ScalarNode) else ""


def _is_armor(card: Node) -> bool:
    _, tabs = pairs_of(card).get("armor", (card, card))
    return isinstance(tabs, ScalarNode) and bool(as_whole_number(tabs.value))
