"""Outside fights: use something from a hero's pack, change weapons, or hand a thing over."""

from assets import content_cache
from game.dot_dungeon.belongings import give, make_room
from game.dot_dungeon.cast import Use, item
from game.dot_dungeon.creation import why_unwieldy
from game.dot_dungeon.hero_events import ItemLost, Wielded
from game.dot_dungeon.item_limits import use_options
from game.dot_dungeon.quest import Quest, choose
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.using import use_item
from game.engine.options import barred
from game.engine.requests import Option, Step
from game.engine.words import Phrase, Words, phrase

BACK = Option("back", Phrase("back"), art="dot/act-back")
BARE_HANDS = "bare-hands"


def open_options(state: DotState) -> list[Option]:
    return [_open_option(hero.seat, hero.name) for hero in state.heroes if hero.items and hero.dice]


@content_cache
def _open_option(seat: int, name: str) -> Option:
    return Option(f"pack:{seat}", phrase("pack.open", name=name), art="dot/item-satchel", seat=seat)


def pack_offers(state: DotState, hero: Hero) -> list[Option]:
    """List what `pack:SEAT` will offer, so that a view can show it with the pack shut."""
    offers, is_spent = use_options(state, hero), f"gear:{hero.seat}" in state.done_here
    spent = barred("gear-changed") if is_spent else None
    for held in dict.fromkeys(hero.items):
        if item(held).use is Use.WEAPON and held != hero.weapon:
            offers.append(_wield_option(held, spent or why_unwieldy(hero, held)))
        others = (it for it in state.heroes if it is not hero)
        offers += [_give_option(held, it.seat, it.name, is_spent) for it in others]
    if hero.weapon:
        label = Phrase("pack.bare-hands")
        offers.append(Option(f"wield:{BARE_HANDS}", label, art="dot/act-fist", reason=spent))
    return [*offers, BACK]


def _wield_option(item_id: str, reason: Words | None) -> Option:
    thing = item(item_id)
    label = phrase("pack.wield", item=thing.name)
    return Option(f"wield:{item_id}", label, thing.note, thing.art, reason)


@content_cache
def _give_option(item_id: str, seat: int, name: str, is_spent: bool) -> Option:
    label = phrase("pack.give", item=item(item_id).name, name=name)
    reason = barred("gear-changed") if is_spent else None
    return Option(f"give:{item_id},{seat}", label, None, item(item_id).art, reason, seat=seat)


def open_pack(quest: Quest, hero: Hero) -> Step:
    """The table answers, so that people can look after a bot's things too."""
    offers = pack_offers(quest.state, hero)
    answer = yield choose("pack", None, offers, name=hero.name, seat=hero.seat)
    verb, _, target = answer.partition(":")
    if verb == "use":
        yield from use_item(quest, hero, target)
    elif verb == "wield":
        quest.mark(f"gear:{hero.seat}", "done_here")
        quest.emit(Wielded(hero.seat, "" if target == BARE_HANDS else target))
    elif verb == "give":
        item_id, _, seat = target.rpartition(",")
        quest.mark(f"gear:{hero.seat}", "done_here")
        quest.emit(ItemLost(hero.seat, item_id, "given"))
        yield from give(quest, quest.state.heroes[int(seat)], item_id, hero.seat)
        yield from make_room(quest, hero)
