"""The slime rat game."""

from itertools import cycle

from game.cloud_dungeon.asking import TWO_DICE, agrees, choose, roll, stat_need
from game.cloud_dungeon.content import content
from game.cloud_dungeon.party import Party
from game.cloud_dungeon.shapes import Rat, Stat
from game.cloud_dungeon.state import Hero, RatCard
from game.cloud_dungeon.table_events import PackedAway, RatBeaten, RatFaced, RatFlipped, RatsDealt
from game.engine.options import target_in
from game.engine.requests import Asking, Choose, Option, Shuffle, Step
from game.engine.words import phrase

RATS_PER_HERO = 2
ADOPTION_FEE = 1

_FLIP = Option("flip", phrase("rats.flip.label"))


def rats(party: Party) -> Step:
    party.say("rats.intro")
    every_rat = list(content().rats)
    order = yield Shuffle(len(every_rat))
    deck = _dealt([every_rat[index] for index in order], RATS_PER_HERO * len(party.heroes))
    party.emit(RatsDealt(len(deck)))
    cards = party.state.rats or []

    def flip() -> int:
        index = sum(1 for card in cards if card.rat)
        party.emit(RatFlipped(index, deck[index]))
        return index

    for hero in cycle(party.clockwise_from(party.highest(Stat.SANITY))):
        if cards[-1].rat:
            break
        yield from choose("rats.flip", hero, _FLIP)
        flip()
        answer = yield from _choose_rat(hero, cards)
        index = flip() if answer == "flip" else int(target_in(answer))
        yield from _fight(party, hero, index, content().rats[cards[index].rat])
    party.emit(PackedAway())
    party.say("rats.done")


def _dealt(shuffled: list[str], count: int) -> list[str]:
    picked = sorted(shuffled, key=lambda rat: not content().rats[rat].is_always_dealt)[:count]
    return sorted(picked, key=shuffled.index)


def _choose_rat(hero: Hero, cards: list[RatCard]) -> Asking[str]:
    can_flip = not cards[-1].rat
    offers = [_FLIP] if can_flip else []
    for index, card in enumerate(cards):
        if card.rat and not card.is_beaten:
            rat = content().rats[card.rat]
            note = phrase("rats.fight.note", bounty=rat.bounty)
            need = stat_need(hero, rat.stat, rat.modifier)
            offers.append(Option(f"rat:{index}", rat.name, note, rat.art, need=need))
    prompt = phrase("rats.fight.ask" if can_flip else "rats.fight.only")
    answer: str = yield Choose("rats.fight", hero.seat, prompt, tuple(offers))
    return answer


def _fight(party: Party, hero: Hero, index: int, rat: Rat) -> Step:
    party.emit(RatFaced(index))
    need = stat_need(hero, rat.stat, rat.modifier)
    if not need.is_met_by((yield from roll("rats.roll", hero, TWO_DICE, need, rat=rat.name))):
        party.remark("rats.lost", name=hero.name, rat=rat.name)
        party.emit(RatFaced(None))
        return
    party.remark("rats.won", name=hero.name, rat=rat.name, bounty=rat.bounty)
    party.earn(hero, rat.bounty)
    is_adopted = hero.gold >= ADOPTION_FEE and (
        yield from agrees("rats.adopt", hero, rat=rat.name, price=ADOPTION_FEE)
    )
    party.emit(RatBeaten(index, is_adopted))
    if is_adopted:
        party.remark("rats.adopted", name=hero.name, rat=rat.name)
        party.pay(hero, ADOPTION_FEE)
        party.give(hero, "pet-rat")
