"""The armor shop and the weapon shop."""

from collections.abc import Callable

from game.cloud_dungeon.asking import choose, item_effect, plain_option, stat_option
from game.cloud_dungeon.content import content
from game.cloud_dungeon.party import Party, cannot_pay
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import Hero
from game.cloud_dungeon.table_events import PackedAway, ShopOpened, Sold
from game.engine.requests import TEAM, Option, Step
from game.engine.words import Words, phrase

Objection = Callable[[Hero, str], Words | None]


def armor(party: Party) -> Step:
    party.say("armor.intro")
    party.emit(ShopOpened(content().gear.armor, copies=None))
    yield from _shop(party, "armor", _already_owned)


def weapons(party: Party) -> Step:
    gear = content().gear
    party.say("weapons.intro")
    trunk = yield from choose("weapons", TEAM, *gear.weapon_sets)
    party.emit(ShopOpened(gear.weapon_sets[trunk], gear.weapon_copies))
    yield from _shop(party, "weapons", _would_kill)


def _already_owned(hero: Hero, item_id: str) -> Words | None:
    return phrase("shop.owned") if item_id in hero.items else None


def _would_kill(hero: Hero, item_id: str) -> Words | None:
    return phrase("shop.deadly") if content().items[item_id].hurts >= hero.tabs else None


def _shop(party: Party, page: str, objection: Objection) -> Step:
    """From whoever starts poorest, buy one thing at a time until all are done."""
    assert party.state.shop
    stock = party.state.shop.stock
    poorest = min(party.living, key=lambda hero: hero.gold)
    line = [hero for hero in party.clockwise_from(poorest) if not hero.is_ghost]
    while line:
        hero = line.pop(0)
        offers = [_offer(hero, item_id, left, objection) for item_id, left in stock.items()]
        answer = yield from choose(f"{page}.buy", hero, *offers, plain_option("shop", "done"))
        if answer != "done":
            left = stock[answer]
            party.emit(Sold(answer, None if left is None else left - 1))
            yield from _buy(party, page, hero, answer)
            line.append(hero)
    party.emit(PackedAway())
    party.say(f"{page}.done")


def _offer(hero: Hero, item_id: str, left: int | None, objection: Objection) -> Option:
    item = content().items[item_id]
    sold_out = phrase("shop.sold-out") if left == 0 else None
    reason = sold_out or objection(hero, item_id) or cannot_pay(hero, item.price)
    return Option(item_id, item.name, item_effect(item), item.art, reason, price=item.price)


def _buy(party: Party, page: str, hero: Hero, item_id: str) -> Step:
    item = content().items[item_id]
    party.remark(f"{page}.bought", name=hero.name, item=item.name)
    party.give(hero, item_id)
    party.pay(hero, item.price)
    if by := item.any_stat:
        offers = [
            stat_option(s, phrase("armor.stat.note", now=hero.stat(s), then=hero.stat(s) + by))
            for s in Stat
        ]
        party.change(hero, Stat((yield from choose("armor.stat", hero, *offers))), by)
