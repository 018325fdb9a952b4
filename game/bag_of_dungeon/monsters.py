"""Drawing, wounding and slaying a monster."""

from game.bag_of_dungeon import fight_events, item_events
from game.bag_of_dungeon.cast import DRAGON, RING, SIDES, cast
from game.bag_of_dungeon.dungeon import Dungeon, total_of
from game.bag_of_dungeon.gear import draw_items
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import Monster, Tile
from game.engine.events import Said
from game.engine.requests import TEAM, Roll, Step, pick_unseen
from game.engine.words import phrase

TWO_ITEMS_OVER = 10  # health


def new_monster(state: BagState, monster_id: str) -> Monster:
    kind = cast().monsters[monster_id]
    bonus = kind.bonus + (fury(state) if monster_id == DRAGON else 0)
    return Monster(monster_id, kind.health, kind.health, kind.dice, bonus)


def fury(state: BagState) -> int:
    table = cast().fury
    if state.is_postal:
        return table.postal
    if len(state.heroes) > 1:
        return table.pair if len(state.heroes) == 2 else table.party
    is_sturdy = state.heroes[0].full_health >= table.sturdy_health
    return table.sturdy_solo if is_sturdy else table.frail_solo


def place_monster(dungeon: Dungeon, tile: Tile, monster_id: str) -> None:
    dungeon.emit(fight_events.MonsterDrawn(tile.at, new_monster(dungeon.state, monster_id)))
    dungeon.emit(Said(cast().monsters[monster_id].entrance, is_remark=True))


def wake(dungeon: Dungeon, tile: Tile) -> Step:
    """Draw a monster for a tile that has none."""
    if tile.monster is None:
        place_monster(dungeon, tile, (yield from pick_unseen(dungeon.state.monster_bag)))


def wound(dungeon: Dungeon, lair: Tile, damage: int) -> bool:
    """Say whether that finished the monster."""
    assert lair.monster
    dungeon.emit(fight_events.MonsterHurt(lair.at, damage, max(0, lair.monster.health - damage)))
    return not lair.monster.health


def loot_count(full_health: int) -> int:
    return 2 if full_health > TWO_ITEMS_OVER else 1


def slay(dungeon: Dungeon, hero: Hero, lair: Tile, helper: Hero | None = None) -> Step:
    state, monster = dungeon.state, lair.monster
    assert monster
    dungeon.emit(fight_events.MonsterSlain(hero.seat, lair.at, monster.id))
    if state.fight:
        dungeon.emit(fight_events.FightEnded())
    dungeon.victor = hero
    if monster.id == DRAGON:
        dungeon.say("story.dragon-slain", name=hero.name)
        return
    dungeon.remark("slain", monster=monster.name)
    if hero.lives:  # their own bomb may have taken the last
        yield from draw_items(dungeon, hero, loot_count(monster.full_health), helper)


def recover(dungeon: Dungeon, lair: Tile) -> None:
    monster = lair.monster
    if monster and monster.health < monster.full_health and not dungeon.state.is_gentle:
        dungeon.emit(fight_events.MonsterHealed(lair.at))


def place_ring(dungeon: Dungeon) -> Step:
    """The last tile is out, so two dice say which M tile holds the Ring."""
    state = dungeon.state
    roll = Roll("ring", TEAM, phrase("roll.ring"), (SIDES, SIDES), is_hosted=state.is_postal)
    number = yield from total_of(roll)
    tile = next(tile for tile in state.tiles if tile.number == number)
    floor = item_events.Place("floor", at=tile.at)
    dungeon.emit(item_events.ItemMoved(RING, item_events.Place("bag"), floor, "appear"))
    if not tile.is_guarded:
        yield from wake(dungeon, tile)
    dungeon.say("story.ring-betrayal" if state.has_betrayal else "story.ring", number=number)
