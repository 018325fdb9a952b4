"""The short pages of chapter 3."""

from itertools import count

from game.cloud_dungeon.asking import agrees, choose, option, passes, stat_need
from game.cloud_dungeon.hero_events import WeaponChosen
from game.cloud_dungeon.party import Party
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import Hero
from game.cloud_dungeon.table_events import Met
from game.engine.requests import TEAM, Asking, Step
from game.engine.words import phrase

BOARDS = ("board", "chicken-board", "nail-board")
SCORCH_DAMAGE = 2
ROPE_PRICE = 2
ROPE_STRENGTH = 7
GENTLE_PIT_ROUNDS = 3


def moat(party: Party) -> Step:
    """Everyone picks a way across before anyone learns how it goes."""
    party.say("moat.intro")
    ways = []
    for hero in party.heroes:
        hop = option("moat", "hop", need=stat_need(hero, Stat.SMARTS))
        no_board = None if hero.first_of(*BOARDS) else phrase("moat.no-board")
        board = option("moat", "board", reason=no_board)
        ways.append((yield from choose("moat", hero, hop, board, "wade")))
    hoppers = [hero for hero in party.heroes if ways[hero.seat] == "hop"]
    for hero in party.heroes:
        match ways[hero.seat]:
            case "hop":
                yield from _hop(party, hero, hoppers)
            case "board":
                _bridge(party, hero)
            case "wade":
                party.say("moat.waded", name=hero.name)
                party.change(hero, Stat.SANITY, -1)
                party.befall(hero, "frazzled")


def _hop(party: Party, hero: Hero, hoppers: list[Hero]) -> Step:
    if (yield from passes("moat.roll", hero, Stat.SMARTS, hoppers)):
        party.say("moat.hopped", name=hero.name)
        party.change(hero, Stat.SANITY, 1)
    else:
        party.say("moat.scorched", name=hero.name)
        party.harm(hero, SCORCH_DAMAGE)
        party.befall(hero, "charred-legs")


def _bridge(party: Party, hero: Hero) -> None:
    board = hero.first_of(*BOARDS)
    assert board
    party.say("moat.nailed" if board == "nail-board" else "moat.bridged", name=hero.name)
    party.take(hero, board)
    if board == "nail-board":
        party.harm(hero, 1)
        party.befall(hero, "shoulder-nail")


def pits(party: Party) -> Step:
    """The traveler is back, if he was given lunch."""
    party.say("pits.intro")
    if not party.has_mark("A3"):
        party.say("pits.safe")
        return
    party.emit(Met("figures/traveler"))
    party.say("pits.ambush")
    for hero in party.heroes:
        party.harm(hero, 1)
    is_sorry = yield from agrees("pits.sorry", TEAM)
    party.say("pits.forgiven" if is_sorry else "pits.unforgiven")
    party.mark("B4" if is_sorry else "B5")


def market(party: Party) -> Asking[str | None]:
    """Free hats, a shortcut for those who were fined, and a rope for those who stay."""
    party.say("market.intro")
    for hero in party.heroes:
        if (yield from agrees("market.hat", hero)):
            party.remark("market.wears", name=hero.name)
            party.give(hero, "nacho-hat")
    if party.has_mark("B2"):
        party.say("market.map")
        if (yield from agrees("market.shortcut", TEAM)):
            party.say("market.skipped")
            return "bones"
    if party.gold >= ROPE_PRICE:
        party.say("market.stall")
        if (yield from agrees("market.rope", TEAM, price=ROPE_PRICE)):
            carrier = party.richest
            party.say("market.roped", name=carrier.name)
            party.pay_together(ROPE_PRICE)
            party.give(carrier, "rope")
    return None


def pit(party: Party) -> Step:
    """Climb out by rope, or by sanity rolls that hurt the neighbors."""
    party.say("pit.intro")
    if party.owner_of("rope"):
        strongest = max(party.living, key=lambda hero: hero.strength)
        if strongest.strength >= ROPE_STRENGTH:
            party.say("pit.roped", name=strongest.name)
            return
        party.say("pit.too-weak", n=ROPE_STRENGTH)
    out: set[int] = set()
    for rounds_played in count():
        inside = [hero for hero in party.living if hero.seat not in out]
        if not inside:
            break
        if rounds_played == GENTLE_PIT_ROUNDS and party.settings.difficulty == "gentle":
            party.say("pit.rescued")
            break
        for hero in inside:
            if not hero.is_ghost and (yield from _climbs_out(party, hero, inside)):
                out.add(hero.seat)
    party.say("pit.done")


def _climbs_out(party: Party, hero: Hero, inside: list[Hero]) -> Asking[bool]:
    if (yield from passes("pit.roll", hero, Stat.SANITY, inside)):
        party.remark("pit.out", name=hero.name)
        return True
    victim = party.left_of(hero)
    story = "pit.slipped-alone" if victim is hero else "pit.slipped"
    party.remark(story, name=hero.name, other=victim.name)
    party.change(hero, Stat.SANITY, -1)
    party.harm(victim, 1)
    return False


def throne(party: Party) -> Step:
    party.say("throne.intro")
    weapon = yield from choose("throne", TEAM, "sword", "club")
    party.emit(WeaponChosen(weapon))
    party.say(f"throne.took-{weapon}")
