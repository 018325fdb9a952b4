"""The bunny attack."""

from game.cloud_dungeon.asking import TWO_DICE, choose, roll, stat_need, stat_option
from game.cloud_dungeon.party import Party, ambush_damage
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import Hero
from game.cloud_dungeon.table_events import BunniesDealt, BunnyHit, PackedAway, RoundBegan
from game.engine.requests import Step
from game.engine.words import phrase

ROUNDS = 3
MUSTACHE_BONUS = 2


def bunnies(party: Party) -> Step:
    party.say("bunnies.intro")
    bonus = MUSTACHE_BONUS if party.has_mark("A4") else 0
    if bonus:
        party.say("bunnies.hairy", bonus=bonus)
    party.emit(BunniesDealt())
    assert party.state.bunnies
    hearts = party.state.bunnies.hearts
    for hero in party.heroes:
        if damage := ambush_damage(hero):
            party.remark("bunnies.ambush", name=hero.name)
            _hit(party, hero, hearts[hero.seat], damage)
    for number in range(1, ROUNDS + 1):
        if any(hearts):
            party.emit(RoundBegan(number, of=ROUNDS))
        for hero in party.heroes:
            if hearts[hero.seat]:
                yield from _attack(party, hero, hearts[hero.seat], bonus)
    party.emit(PackedAway())
    for hero in party.heroes:
        if hearts[hero.seat]:
            party.say("bunnies.lost", name=hero.name)
            party.harm_left_of(hero, 1)
            party.harm(hero, 1)
            party.befall(hero, "scars")
        else:
            party.say("bunnies.won", name=hero.name)
            party.give(hero, "rabbit-part")


def _attack(party: Party, hero: Hero, hearts: int, strength_bonus: int) -> Step:
    needs = {
        Stat.STRENGTH: stat_need(hero, Stat.STRENGTH, strength_bonus),
        Stat.SMARTS: stat_need(hero, Stat.SMARTS),
    }
    offers = [stat_option(stat, phrase("bunnies.note"), need) for stat, need in needs.items()]
    need = needs[Stat((yield from choose("bunnies", hero, *offers)))]
    under = need.target - sum((yield from roll("bunnies.roll", hero, TWO_DICE, need)))
    if under < 0:
        party.remark("bunnies.bitten", name=hero.name)
        party.harm(hero, 1)
    elif under == 0:
        party.remark("bunnies.graze", name=hero.name)
    else:
        party.remark("bunnies.hit", name=hero.name, n=min(under, hearts))
        _hit(party, hero, hearts, under)


def _hit(party: Party, hero: Hero, hearts: int, damage: int) -> None:
    lost = min(damage, hearts)
    party.emit(BunnyHit(hero.seat, lost, hearts - lost))
    if lost == hearts:
        party.remark("bunnies.beaten", name=hero.name)
