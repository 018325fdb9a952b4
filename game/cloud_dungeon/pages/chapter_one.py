"""The short pages of chapter 1."""

from game.cloud_dungeon.asking import choose, die, option, passes
from game.cloud_dungeon.party import Party, cannot_pay
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import Hero
from game.engine.requests import TEAM, Asking, Step
from game.engine.words import phrase

BOOTS_PRICE = 2
MOST_HAGGLED_PRICE = 4


def boots(party: Party) -> Step:
    """A vendor sells cloud boots to a party that is already sinking."""
    party.say("boots.intro")
    too_poor = next(filter(None, (cannot_pay(hero, BOOTS_PRICE) for hero in party.heroes)), None)
    pay = option("boots", "pay", reason=too_poor, price=BOOTS_PRICE)
    match (yield from choose("boots", TEAM, pay, "haggle", "cheaper")):
        case "pay":
            party.say("boots.paid")
            _buy_boots(party, BOOTS_PRICE)
        case "haggle":
            failures = 0
            for hero in party.heroes:
                failures += not (yield from passes("boots.roll", hero, Stat.SMARTS, party.heroes))
            price = min(failures, MOST_HAGGLED_PRICE)
            party.say("boots.haggled" if price else "boots.free", price=price)
            _buy_boots(party, price)
        case "cheaper":
            party.say("boots.casts")
            for hero in party.heroes:
                party.give(hero, "leg-casts")


def _buy_boots(party: Party, price: int) -> None:
    for hero in party.heroes:
        party.pay(hero, price)
        party.give(hero, "cloud-boots")


def traveler(party: Party) -> Step:
    """An old traveler asks for a coin, and remembers the answer."""
    party.say("traveler.intro")
    broke = None if party.gold else phrase("barred.nobody-has-gold")
    cash, food = (option("traveler", gift, reason=broke) for gift in ("cash", "food"))
    match (yield from choose("traveler", TEAM, cash, "nothing", food)):
        case "cash":
            party.say("traveler.gave")
            for hero in party.heroes:
                party.pay(hero, 1)
            party.mark("A1")
        case "nothing":
            party.say("traveler.waved")
            party.mark("A2")
        case "food":
            buyer = yield from _lowest_roller(party, [hero for hero in party.heroes if hero.gold])
            party.say("traveler.fed", name=buyer.name)
            party.pay(buyer, 1)
            party.mark("A3")


def _lowest_roller(party: Party, heroes: list[Hero]) -> Asking[Hero]:
    while True:
        faces = []
        for hero in heroes:
            faces.append((yield from die("traveler.roll", hero, among=heroes)))
        heroes = [hero for hero, face in zip(heroes, faces, strict=True) if face == min(faces)]
        if len(heroes) == 1:
            return heroes[0]
        party.remark("traveler.tie")
