"""Drawing, wearing, dropping and giving items."""

from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.item_events import ItemDrawn, ItemMoved, Place, place_of
from game.bag_of_dungeon.state import BagState, Hero
from game.engine.events import Emit
from game.engine.requests import Step, pick_unseen


def rearrange(state: BagState, emit: Emit, hero: Hero, act: Act) -> None:
    pack, worn, floor = (
        Place("pack", hero.seat),
        Place("worn", hero.seat),
        Place("floor", at=hero.at),
    )
    match act.verb:
        case "equip":
            if old := hero.wearing(item(act.item).use):
                emit(ItemMoved(old, worn, pack, "unequip"))
            source, target = pack, worn
        case "unequip":
            source, target = worn, pack
        case "take":
            source, target = floor, pack
        case "drop":
            source, target = place_of(hero, act.item), floor
        case _:
            source, target = place_of(hero, act.item), Place("pack", state.hero(act.hero).seat)
    emit(ItemMoved(act.item, source, target, act.verb))


def use_up(dungeon: Dungeon, hero: Hero, item_id: str) -> None:
    dungeon.emit(ItemMoved(item_id, Place("pack", hero.seat), Place("used"), "use"))


def draw_items(dungeon: Dungeon, hero: Hero, count: int, helper: Hero | None = None) -> Step:
    """Draw from the bag. Of two or more items, a helper may have one."""
    state, drawn = dungeon.state, []
    into = Place("fresh" if state.is_postal else "pack", hero.seat)
    for _ in range(min(count + hero.kind.extra_items, len(state.item_bag))):
        drawn.append((yield from pick_unseen(state.item_bag)))
        dungeon.emit(ItemDrawn(drawn[-1], Place("bag"), into, "draw"))
    if not drawn:
        dungeon.remark("no-items")
    voices = dungeon.voices
    if helper and drawn[1:] and (share := (yield from voices.helpers_pick(hero, helper, drawn))):
        drawn.remove(share)
        dungeon.emit(ItemMoved(share, into, Place(into.kind, helper.seat), "share"))
        yield from voices.stow(helper, [share])
    yield from voices.stow(hero, drawn)
