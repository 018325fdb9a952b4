"""The dragon battle."""

from itertools import count

from game.cloud_dungeon import table_events as events
from game.cloud_dungeon.asking import (
    TWO_DICE,
    choose,
    choose_seat,
    die,
    hero_option,
    option,
    passes,
    roll,
    stat_need,
    unless_ghost,
)
from game.cloud_dungeon.content import content
from game.cloud_dungeon.party import Party, ambush_damage
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import LOWEST_STAT, Hero
from game.engine.events import Ended
from game.engine.requests import TEAM, Need, Step
from game.engine.words import Words, phrase

SAPPHIRE_WEAKNESS = 4
STRONGEST_TO_ASSIST = 9
BITE, TAIL, FIRE = (1, 2, 3), (4, 5), (6,)
BITE_WOUNDS = 2
FIRE_DAMAGE, FIRE_WEAKNESS = 3, 2

JUMP = Need(phrase("dragon.tail.need"), 4, is_minimum=True)


def dragon(party: Party) -> Step:
    is_sapphire = party.has_mark("B4")
    hearts = content().dragon.hearts[len(party.heroes) - 1] - SAPPHIRE_WEAKNESS * is_sapphire
    party.emit(events.Met("figures/dragon-sapphire" if is_sapphire else "figures/dragon"))
    party.say("dragon.sapphire" if is_sapphire else "dragon.ruby", n=SAPPHIRE_WEAKNESS)
    party.emit(events.DragonWoke(hearts, is_sapphire))
    yield from _Battle(party).fight()


class _Battle:
    def __init__(self, party: Party) -> None:
        assert party.state.dragon
        self.party = party
        self.dragon = party.state.dragon
        self.wound = content().dragon.wound[party.settings.difficulty]

    def fight(self) -> Step:
        party = self.party
        order = party.clockwise_from(party.highest(Stat.STRENGTH))
        if damage := sum(map(ambush_damage, party.heroes)):
            party.remark("dragon.ambush")
            self._hit(damage)
        if not self.dragon.hearts:
            return self._win(order[0])
        for number in count(1):
            party.emit(events.RoundBegan(number))
            for hero in order:
                yield from self._turn(hero)
                if not self.dragon.hearts:
                    return self._win(hero)
            yield from self._dragons_turn()

    def _win(self, slayer: Hero) -> None:
        self.party.emit(events.DragonSlain(slayer.seat))
        self.party.emit(Ended("won"))
        self.party.say(f"ending.won.{self.party.state.weapon}", name=slayer.name)

    def _hit(self, damage: int) -> None:
        lost = min(damage, self.dragon.hearts)
        self.party.emit(events.DragonHit(lost, self.dragon.hearts - lost))

    def _turn(self, hero: Hero) -> Step:
        ghostly = phrase("dragon.turn.no-ghosts") if hero.is_ghost else None
        can_assist = any(_why_no_help(other) is None for other in self.party.heroes)
        needless = None if can_assist else phrase("dragon.turn.all-strong")
        offers = (
            option("dragon.turn", "attack", reason=ghostly, need=stat_need(hero, Stat.STRENGTH)),
            option("dragon.turn", "assist", reason=needless, need=stat_need(hero, Stat.SMARTS)),
            option("dragon.turn", "distract", need=stat_need(hero, Stat.SANITY)),
        )
        match (yield from choose("dragon.turn", hero, *offers)):
            case "attack":
                yield from self._attack(hero)
            case "assist":
                yield from self._assist(hero)
            case "distract":
                yield from self._distract(hero)

    def _attack(self, hero: Hero) -> Step:
        need = stat_need(hero, Stat.STRENGTH)
        under = need.target - sum((yield from roll("dragon.attack", hero, TWO_DICE, need)))
        if under < 0:
            self.party.remark("dragon.missed", name=hero.name)
            self.party.harm(hero, 1)
        else:
            damage = max(1, under)
            self.party.remark("dragon.hit", name=hero.name, n=damage)
            self._hit(damage)

    def _assist(self, hero: Hero) -> Step:
        party = self.party
        if not (yield from passes("dragon.assist", hero, Stat.SMARTS)):
            party.remark("dragon.muddled", name=hero.name)
            party.change(hero, Stat.SANITY, -1)
            return
        offers = [hero_option(other, _why_no_help(other)) for other in party.heroes]
        helped = party.heroes[(yield from choose_seat("dragon.helped", hero, offers))]
        story = "dragon.cheered-self" if helped is hero else "dragon.cheered"
        party.remark(story, name=hero.name, other=helped.name)
        party.change(helped, Stat.STRENGTH, 1)

    def _distract(self, hero: Hero) -> Step:
        if (yield from passes("dragon.distract", hero, Stat.SANITY)):
            self.party.remark("dragon.distracted", name=hero.name)
            self.party.emit(events.DragonDistracted())
        else:
            self.party.remark("dragon.ignored", name=hero.name)

    def _dragons_turn(self) -> Step:
        power = (yield from die("dragon.roll", TEAM)) - self.dragon.is_distracted
        self.party.emit(events.DragonAttacked(power))
        if power in BITE:
            yield from self._bite()
        elif power in TAIL:
            yield from self._swing_tail()
        elif power in FIRE:
            yield from self._breathe_fire()
        else:
            self.party.remark("dragon.whiffed")

    def _bite(self) -> Step:
        party, damage = self.party, BITE_WOUNDS * self.wound
        party.remark("dragon.bite.story")
        offers = [hero_option(hero, unless_ghost(hero)) for hero in party.heroes]
        victim = party.heroes[(yield from choose_seat("dragon.bite", TEAM, offers, n=damage))]
        party.remark("dragon.bite.done", name=victim.name)
        party.harm(victim, damage)

    def _swing_tail(self) -> Step:
        self.party.remark("dragon.tail.story")
        jumpers = self.party.living
        for hero in jumpers:
            if (yield from die("dragon.tail.roll", hero, JUMP, jumpers)) >= JUMP.target:
                self.party.remark("dragon.tail.missed", name=hero.name)
            else:
                self.party.remark("dragon.tail.hit", name=hero.name)
                self.party.harm(hero, self.wound)

    def _breathe_fire(self) -> Step:
        self.party.remark("dragon.fire.story")
        least = LOWEST_STAT + FIRE_WEAKNESS
        for hero in self.party.living:
            too_weak = phrase("dragon.fire.too-weak", n=least) if hero.strength < least else None
            burn = option("dragon.fire", "health", n=FIRE_DAMAGE)
            wilt = option("dragon.fire", "strength", reason=too_weak, n=FIRE_WEAKNESS)
            if (yield from choose("dragon.fire", hero, burn, wilt)) == "health":
                self.party.harm(hero, FIRE_DAMAGE)
            else:
                self.party.change(hero, Stat.STRENGTH, -FIRE_WEAKNESS)


def _why_no_help(hero: Hero) -> Words | None:
    too_strong = hero.strength > STRONGEST_TO_ASSIST
    return unless_ghost(hero) or (phrase("dragon.helped.too-strong") if too_strong else None)
