"""What the sensible bot wears, keeps and leaves behind."""

from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import RING, Use, item
from game.bag_of_dungeon.state import PACK_SIZE, BagState, Hero

_WORTH = {Use.REVIVE: 5, Use.BREW: 3.5, Use.HEAL: 3, Use.CHARM: 2, Use.SMOKE: 0.5, Use.HOME: 0.4}


def _worth_wearing(view: BagState, hero: Hero, item_id: str | None) -> float:
    if item_id is None:
        return 0
    thing, shield = item(item_id), hero.wearing(Use.SHIELD)
    combat = max(thing.combat, thing.against_dragon if view.is_ring_in_play else 0)
    lost_block = item(shield).block if shield and thing.needs_both_hands else 0
    return combat + thing.block + thing.amount - 0.7 * lost_block


def gain_from_wearing(view: BagState, hero: Hero, item_id: str) -> float:
    if not item(item_id).is_worn:
        return 0
    worn = hero.wearing(item(item_id).use)
    return _worth_wearing(view, hero, item_id) - _worth_wearing(view, hero, worn)


def worth(view: BagState, hero: Hero, item_id: str) -> float:
    """Say how much it is worth having this too."""
    thing = item(item_id)
    if item_id == RING:
        return 100
    if thing.is_worn:
        gain = gain_from_wearing(view, hero, item_id)
        return 10 + gain if gain > 0 else 4 * bool(thing.against_dragon)
    if thing.use is Use.SHOT:
        return 0.1 if thing.is_bow and item_id in hero.pack else _worth_shooting(item_id)
    return _WORTH[thing.use]


def _worth_shooting(item_id: str) -> float:
    return 1.5 + 0.8 * item(item_id).dice


def least_wanted(view: BagState, hero: Hero) -> str:
    return min(hero.pack, key=lambda held: _worth_keeping(view, hero, held))


def _worth_keeping(view: BagState, hero: Hero, item_id: str) -> float:
    is_only_bow = item(item_id).is_bow and hero.pack.count(item_id) == 1
    return _worth_shooting(item_id) if is_only_bow else worth(view, hero, item_id)


def is_wanted(view: BagState, hero: Hero, item_id: str) -> bool:
    is_full = len(hero.pack) >= PACK_SIZE
    least = _worth_keeping(view, hero, least_wanted(view, hero)) if is_full else 0
    return worth(view, hero, item_id) > least + 0.2


def next_tidying(view: BagState, hero: Hero) -> Act | None:
    """Give the next thing to wear, drop or take, until the hero has the best there is to hand."""
    best = max(hero.pack, key=lambda held: gain_from_wearing(view, hero, held), default=None)
    if best and gain_from_wearing(view, hero, best) > 0:
        return Act("equip", best)
    if len(hero.pack) > PACK_SIZE:
        return Act("drop", least_wanted(view, hero))
    tile = view.tile(hero.cell)
    wanted = [it for it in tile.items if is_wanted(view, hero, it) and not tile.monster]
    return Act("take", max(wanted, key=lambda it: worth(view, hero, it))) if wanted else None
