"""The tooltips of whatever is on the mat, and of the numbers that several papers show."""

from assets import content_cache
from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.numbers import HERO_DICE, combat_bonus
from game.bag_of_dungeon.state import Hero
from game.bag_of_dungeon.tiles import Monster, Tile
from scenes.bag_of_dungeon.wording import words


@content_cache
def dice_in_words(dice: int, bonus: int) -> str:
    """Say what `2d6+1` means."""
    return words("board.dice-and-bonus" if bonus else "board.dice", n=dice, bonus=bonus)


def combat_tip(hero: Hero, foe_id: str = "") -> str:
    return words("cards.tip.combat", dice=dice_in_words(HERO_DICE, combat_bonus(hero, foe_id)))


def tile_tip(tile: Tile) -> str:
    return _tile_tip(tile.kind, tile.is_spent, tile.monster is not None, tile.number)


@content_cache
def _tile_tip(kind: str, is_spent: bool, has_monster: bool, number: int) -> str:
    if kind == "lair" and has_monster:
        return words("board.tile.home", number=number)
    is_done_with = is_spent and kind != "exit"
    return words(f"board.{'spent' if is_done_with else 'tile'}.{kind}", number=number)


def standee_tip(who: Hero | Monster) -> str:
    if isinstance(who, Monster):
        return _monster_tip(who.name, who.health, who.dice, who.bonus)
    return health_tip(who)


@content_cache
def _monster_tip(name: str, health: int, dice: int, bonus: int) -> str:
    return words("board.walk.monster", name=name, health=health, dice=dice_in_words(dice, bonus))


def health_tip(hero: Hero) -> str:
    title, full = hero.kind.title, hero.full_health
    return words("cards.tip.health", name=hero.name, title=title, n=hero.health, full=full)


@content_cache
def item_tip(item_id: str, key: str = "item") -> str:
    thing = item(item_id)
    return words(f"cards.tip.{key}", item=thing.name, note=thing.note)
