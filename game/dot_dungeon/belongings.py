"""Gaining and paying with items."""

from game.dot_dungeon.cast import Use, item
from game.dot_dungeon.checks import strength_of
from game.dot_dungeon.effects import Pay
from game.dot_dungeon.events import amount_of
from game.dot_dungeon.hero_events import ItemGained, ItemLost, Wielded
from game.dot_dungeon.numbers import attack_hand, can_wield, skill_hand
from game.dot_dungeon.quest import Quest, choose, pick_hero
from game.dot_dungeon.state import Counter, DotState, Hero
from game.engine.options import barred, target_in
from game.engine.requests import Option, Step
from game.engine.words import Words

_PAYABLE: tuple[Counter, ...] = ("bytes", "supplies", "materials", "moves")


def item_option(verb: str, item_id: str, reason: Words | None = None, price: int = 0) -> Option:
    thing = item(item_id)
    return Option(f"{verb}:{item_id}", thing.name, thing.note, thing.art, reason, price=price)


def hand_out(quest: Quest, item_id: str) -> Step:
    """Let the table say who takes it."""
    offers = quest.state.heroes
    hero = yield from pick_hero("taker", offers, item=item(item_id).name, id=item_id)
    yield from give(quest, hero, item_id)


def give(quest: Quest, hero: Hero, item_id: str, giver: int | None = None) -> Step:
    """A weapon that is better than the one in hand is wielded at once."""
    quest.emit(ItemGained(hero.seat, item_id, giver))
    if is_better_weapon(quest.state, hero, item_id):
        quest.emit(Wielded(hero.seat, item_id))
    yield from make_room(quest, hero)


def is_better_weapon(state: DotState, hero: Hero, item_id: str) -> bool:
    weapon = item(item_id)
    if weapon.use is not Use.WEAPON or not hero.dice or not can_wield(hero, weapon):
        return False
    strength = strength_of(skill_hand(state, hero, weapon.skill or "melee")) + 2 * weapon.amount
    return strength > strength_of(attack_hand(state, hero))


def make_room(quest: Quest, hero: Hero) -> Step:
    while hero.free_slots < 0:
        offers = [item_option("drop", held) for held in dict.fromkeys(hero.items)]
        quest.emit(ItemLost(hero.seat, target_in((yield choose("full", hero, offers))), "dropped"))


def why_unaffordable(state: DotState, pay: Pay) -> Words | None:
    for counter in _PAYABLE:
        if getattr(state, counter) < (price := getattr(pay, counter)):
            return barred("costs", amount=amount_of(counter, price))
    if pay.item and not any(pay.item in hero.items for hero in state.heroes):
        return barred("needs-item", item=item(pay.item).name)
    return None


def pay_up(quest: Quest, pay: Pay) -> Step:
    for counter in _PAYABLE:
        quest.count(counter, -getattr(pay, counter))
    if pay.item:
        holder = next(hero for hero in quest.state.heroes if pay.item in hero.items)
        quest.emit(ItemLost(holder.seat, pay.item, "paid"))
        yield from make_room(quest, holder)
