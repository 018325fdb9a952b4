"""Which of the stall's shelves each offer belongs on."""

from collections.abc import Iterable

from game.dot_dungeon.cast import Kind, Use, cast
from game.engine.options import target_in
from game.engine.requests import Option

ICONS = {
    "snacks": "dot/supply",
    "weapons": "dot/item-sword",
    "gear": "dot/item-shield",
    "foils": "dot/foil-healing",
    "crafting": "dot/act-craft",
    "lessons": "dot/act-train",
}
_BY_VERB = {"sell": "snacks", "craft": "crafting", "train": "lessons"}


def shelf_of(option: Option) -> str | None:
    if option.verb != "buy":
        return _BY_VERB.get(option.verb)
    if (thing := cast().items.get(target_in(option.id))) is None:
        return "snacks"
    if thing.use is Use.WEAPON:
        return "weapons"
    return "gear" if thing.kind is Kind.GEAR else "foils"


def shelve(offers: Iterable[Option]) -> dict[str, list[Option]]:
    """An empty shelf is left out."""
    shelves: dict[str, list[Option]] = {name: [] for name in ICONS}
    for option in offers:
        if name := shelf_of(option):
            shelves[name].append(option)
    return {name: wares for name, wares in shelves.items() if wares}
