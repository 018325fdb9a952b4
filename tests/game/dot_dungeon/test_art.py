from collections import defaultdict

from game.dot_dungeon.atlas import book, places
from game.dot_dungeon.bestiary import bestiary
from game.dot_dungeon.cast import cast
from game.dot_dungeon.tables import tables


def shared(pictures):
    """Give the ids that have one picture between them."""
    users = defaultdict(list)
    for key, art in pictures.items():
        users[art].append(key)
    return [keys for art, keys in users.items() if art and len(keys) > 1]


def test_every_hero_sign_item_place_and_trap_has_its_own_picture():
    everyone = cast()
    kinds = {"figure": everyone.figures, "sign": everyone.signs, "item": everyone.items}
    pictures = {(kind, key): it.art for kind, group in kinds.items() for key, it in group.items()}
    pictures |= {("scene", key): it.scene for key, it in places().items()}
    pictures |= {("tile", key): it.tile for key, it in places().items()}
    pictures |= {("trap", key): book()[key].scene for key in tables().traps.values()}
    assert shared(pictures) == []
    assert all(art for (kind, _), art in pictures.items() if kind != "tile")


def test_every_mob_has_its_own_picture():
    assert shared({key: it.art for key, it in bestiary().items()}) == []
