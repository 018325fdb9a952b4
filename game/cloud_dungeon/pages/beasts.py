"""Five doors, with a beast behind each."""

from collections.abc import Callable

from game.cloud_dungeon.asking import choose, option, passes, stat_need
from game.cloud_dungeon.content import content
from game.cloud_dungeon.party import Party, cannot_pay
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import Hero
from game.cloud_dungeon.table_events import Met
from game.engine.requests import Option, Step
from game.engine.words import phrase

TOLL = 2
SNEAKY_HOARD = 5


def beasts(party: Party) -> Step:
    party.say("beasts.intro")
    room = 1 if len(party.heroes) <= len(_VISITS) else 2
    doors: dict[int, str] = {}

    def offer(beast: str) -> Option:
        inside = [party.heroes[seat] for seat, door in doors.items() if door == beast]
        full = phrase("beasts.full", name=inside[-1].name) if len(inside) >= room else None
        return option("beasts", beast, reason=full)

    for hero in party.clockwise_from(party.lowest(Stat.SMARTS)):
        doors[hero.seat] = yield from choose("beasts", hero, *map(offer, _VISITS))
    for hero in party.heroes:
        beast = doors[hero.seat]
        party.emit(Met(content().book.choices["beasts"][beast], hero.seat))
        party.say(f"beasts.{beast}.meet", name=hero.name, price=TOLL)
        yield from _VISITS[beast](party, hero)


def _old(party: Party, hero: Hero) -> Step:
    has_passed = yield from passes("beasts.old.roll", hero, Stat.SANITY)
    party.say("beasts.old.passed" if has_passed else "beasts.old.failed", name=hero.name)
    party.befall(hero, "tail" if has_passed else "horns")


def _hungry(party: Party, hero: Hero) -> Step:
    chicken = hero.first_of("chicken", "chicken-board")
    wrestle = option("beasts.hungry", "no", need=stat_need(hero, Stat.STRENGTH))
    if chicken and (yield from choose("beasts.hungry", hero, "yes", wrestle)) == "yes":
        party.say("beasts.hungry.fed", name=hero.name)
        party.take(hero, chicken)
    elif (yield from passes("beasts.hungry.roll", hero, Stat.STRENGTH)):
        party.say("beasts.hungry.passed", name=hero.name)
    else:
        party.say("beasts.hungry.failed", name=hero.name)
        party.harm(hero, 1)
        party.befall(hero, "paper-ears")


def _ears(party: Party, hero: Hero) -> Step:
    if not party.has_mark("B3"):
        party.say("beasts.ears.deafened", name=hero.name)
    elif (yield from passes("beasts.ears.roll", hero, Stat.SANITY)):
        # Success hurts here, as the book prints it.
        party.say("beasts.ears.passed", name=hero.name)
        party.harm(hero, 1)
        party.befall(hero, "leg-chunk")
    else:
        party.say("beasts.ears.failed", name=hero.name)
        party.befall(hero, "broken-nose")


def _inflatable(party: Party, hero: Hero) -> Step:
    if hero.first_of("nail", "nail-board"):
        party.say("beasts.inflatable.popped", name=hero.name)
        return
    kept_nerve = yield from passes("beasts.inflatable.nerve", hero, Stat.SANITY)
    found_door = yield from passes("beasts.inflatable.wits", hero, Stat.SMARTS)
    if kept_nerve and found_door:
        party.say("beasts.inflatable.escaped", name=hero.name)
    elif kept_nerve:
        party.say("beasts.inflatable.lost-way", name=hero.name)
        party.harm(hero, 1)
    elif found_door:
        party.say("beasts.inflatable.lost-nerve", name=hero.name)
        party.change(hero, Stat.SANITY, -1)
        party.harm(hero, 1)
    else:
        party.say("beasts.inflatable.bounced", name=hero.name)
        party.harm(hero, 2)
        party.befall(hero, "curlicues")


def _sneaky(party: Party, hero: Hero) -> Step:
    pay = option("beasts.sneaky", "pay", reason=cannot_pay(hero, TOLL), price=TOLL)
    refuse = option("beasts.sneaky", "refuse", need=stat_need(hero, Stat.STRENGTH))
    if (yield from choose("beasts.sneaky", hero, pay, refuse)) == "pay":
        party.say("beasts.sneaky.paid", name=hero.name)
        party.pay(hero, TOLL)
    elif (yield from passes("beasts.sneaky.roll", hero, Stat.STRENGTH)):
        party.say("beasts.sneaky.passed", name=hero.name, gold=SNEAKY_HOARD)
        party.earn(hero, SNEAKY_HOARD)
    else:
        party.say("beasts.sneaky.failed", name=hero.name)
        party.pay(hero, hero.gold)


_VISITS: dict[str, Callable[[Party, Hero], Step]] = {
    "old": _old,
    "hungry": _hungry,
    "ears": _ears,
    "inflatable": _inflatable,
    "sneaky": _sneaky,
}
