"""The hardened criminal."""

from game.cloud_dungeon.asking import (
    choose,
    choose_seat,
    hero_option,
    option,
    passes,
    stat_need,
    unless_ghost,
)
from game.cloud_dungeon.hero_events import GluedToHead
from game.cloud_dungeon.party import Party
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import Hero
from game.engine.requests import TEAM, Asking, Step
from game.engine.words import Words, phrase

BRIBE = 3
FIGHTER_STAKE, OTHERS_STAKE = 3, 1  # gold won, or health lost
OFFENSE_DAMAGE = 2


def criminal(party: Party) -> Step:
    party.say("criminal.intro")
    bribe = option("criminal", "bribe", reason=_why_no_bribe(party), price=BRIBE)
    match (yield from choose("criminal", TEAM, bribe, "fight", "reason")):
        case "bribe":
            owner = party.owner_of("action-figure")
            assert owner
            party.say("criminal.bribed", name=owner.name)
            party.pay_together(BRIBE)
            party.emit(GluedToHead(owner.seat, "action-figure"))
        case "fight":
            yield from _fight(party)
        case "reason":
            yield from _reason(party)


def _why_no_bribe(party: Party) -> Words | None:
    if party.owner_of("action-figure") is None:
        return phrase("criminal.no-figure")
    return phrase("barred.party-gold", gold=party.gold) if party.gold < BRIBE else None


def _champion(party: Party, topic: str, stat: Stat) -> Asking[Hero]:
    offers = [hero_option(hero, unless_ghost(hero), stat_need(hero, stat)) for hero in party.heroes]
    return party.heroes[(yield from choose_seat(topic, TEAM, offers))]


def _fight(party: Party) -> Step:
    fighter = yield from _champion(party, "criminal.fighter", Stat.STRENGTH)
    has_won = yield from passes("criminal.punch", fighter, Stat.STRENGTH)
    party.say("criminal.beat-him" if has_won else "criminal.beaten", name=fighter.name)
    settle = party.earn if has_won else party.harm
    for hero in party.heroes:
        settle(hero, FIGHTER_STAKE if hero is fighter else OTHERS_STAKE)


def _reason(party: Party) -> Step:
    if party.has_mark("A3"):
        party.say("criminal.mosey")
    elif party.has_mark("A5"):
        party.say("criminal.fined")
        for hero in party.heroes:
            party.pay(hero, 1)
        party.mark("B2")
    else:
        speaker = yield from _champion(party, "criminal.speaker", Stat.SMARTS)
        if (yield from passes("criminal.talk", speaker, Stat.SMARTS)):
            party.say("criminal.persuaded", name=speaker.name)
            return
        party.say("criminal.offended", name=speaker.name)
        for hero in party.heroes:
            party.pay(hero, 1)
            party.harm(hero, OFFENSE_DAMAGE)
