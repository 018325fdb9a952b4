"""What happens in a fight."""

from game.engine.events import Event
from game.engine.requests import Cell
from game.engine.words import Words, phrase
from game.sleeping_gods.captions import listed
from game.sleeping_gods.cast import every_card
from game.sleeping_gods.enemies import BANG, SQUARE_NAMES, squares_of
from game.sleeping_gods.numbers import attack_of, block_of
from game.sleeping_gods.state import Attack, Enemy, Fight, GodsState


def fight_in(state: GodsState) -> Fight:
    assert state.fight is not None
    return state.fight


def attack_in(state: GodsState) -> Attack:
    attack = fight_in(state).attack
    assert attack is not None
    return attack


def foe_in(state: GodsState) -> Enemy:
    """Give the enemy that is being attacked."""
    return fight_in(state).enemies[attack_in(state).enemy]


class FightBegan(Event, frozen=True):
    kinds: tuple[str, ...]

    def apply(self, state: GodsState) -> None:
        state.fight = Fight([Enemy(kind) for kind in self.kinds])

    def describe(self, state: GodsState) -> Words:
        names = listed([enemy.dream.name for enemy in fight_in(state).enemies])
        return phrase("log.fight", names=names)


class RoundBegan(Event, frozen=True):
    round: int
    tokens: tuple[int, ...]

    def apply(self, state: GodsState) -> None:
        fight = fight_in(state)
        fight.round, fight.tokens, fight.acted = self.round, list(self.tokens), []
        fight.looming = None

    def describe(self, state: GodsState) -> Words:
        return phrase("log.round", n=self.round, tokens=sum(self.tokens))


class FighterPicked(Event, frozen=True):
    crew: str  # blank, when they step back

    def apply(self, state: GodsState) -> None:
        fight_in(state).fighter = self.crew


class TokensWaived(Event, frozen=True):
    seat: int

    def apply(self, state: GodsState) -> None:
        fight_in(state).tokens[self.seat] = 0

    def describe(self, state: GodsState) -> Words:
        return phrase("log.waived", name=state.name_of(self.seat))


class TokenGiven(Event, frozen=True):
    giver: int
    taker: int

    def apply(self, state: GodsState) -> None:
        tokens = fight_in(state).tokens
        tokens[self.giver] -= 1
        tokens[self.taker] += 1

    def describe(self, state: GodsState) -> Words:
        return phrase("log.token", giver=state.name_of(self.giver), taker=state.name_of(self.taker))


class AttackBegan(Event, frozen=True):
    crew: str
    enemy: int
    weapon: str

    def apply(self, state: GodsState) -> None:
        fight = fight_in(state)
        fight.tokens[state.seat_of(state.crew[self.crew])] -= 1
        fight.acted.append(self.crew)
        fight.fighter, fight.attack = "", Attack(self.crew, self.enemy, self.weapon)

    def describe(self, state: GodsState) -> Words:
        name, weapon = state.crew[self.crew].name, every_card()[self.weapon].name
        return phrase("log.attack", name=name, enemy=foe_in(state).dream.name, weapon=weapon)


class DamageAdded(Event, frozen=True):
    by: int

    def apply(self, state: GodsState) -> None:
        attack_in(state).damage += self.by

    def describe(self, state: GodsState) -> Words:
        return phrase("log.damage", n=self.by, all=attack_in(state).damage)


class Covered(Event, frozen=True):
    """With no attack under way, it is a totem's doing."""

    enemy: int
    cell: Cell

    def apply(self, state: GodsState) -> None:
        fight = fight_in(state)
        fight.enemies[self.enemy].covered.append(self.cell)
        if fight.attack:
            fight.attack.damage -= 1
            fight.attack.placed.append(self.cell)

    def describe(self, state: GodsState) -> Words:
        enemy = fight_in(state).enemies[self.enemy]
        sign = squares_of(enemy.kind)[self.cell]
        key = "log.covered-bang" if sign == BANG else "log.covered"
        square = phrase(f"square.{SQUARE_NAMES[sign]}.name")
        return phrase(key, enemy=enemy.dream.name, square=square, attack=attack_of(enemy))


class Popped(Event, frozen=True):
    enemy: int

    def describe(self, state: GodsState) -> Words:
        return phrase("log.popped", enemy=fight_in(state).enemies[self.enemy].dream.name)


class SynergyMoved(Event, frozen=True):
    owner: str
    holder: str  # blank, when it is spent and goes back

    def apply(self, state: GodsState) -> None:
        synergy = fight_in(state).synergy
        synergy[self.owner] = self.holder
        if not self.holder:
            del synergy[self.owner]

    def describe(self, state: GodsState) -> Words:
        if not self.holder:
            return phrase("log.synergy-spent", owner=state.crew[self.owner].name)
        owner, holder = state.crew[self.owner], state.crew[self.holder]
        return phrase("log.synergy", owner=owner.name, holder=holder.name)


class Guarded(Event, frozen=True):
    block: int = 0
    stops: bool = False

    def apply(self, state: GodsState) -> None:
        attack = attack_in(state)
        attack.block += self.block
        attack.is_stopped |= self.stops

    def describe(self, state: GodsState) -> Words:
        all_block = block_of(attack_in(state))
        return phrase("log.stopping" if self.stops else "log.block", n=self.block, all=all_block)


class Countered(Event, frozen=True):
    """The enemy hits back. What that costs comes next."""

    damage: int

    def describe(self, state: GodsState) -> Words:
        attack, enemy = attack_in(state), foe_in(state)
        key = "log.stopped" if attack.is_stopped else "log.countered"
        numbers = {"attack": attack_of(enemy), "block": block_of(attack), "n": self.damage}
        return phrase(key, enemy=enemy.dream.name, **numbers)


class AttackEnded(Event, frozen=True):
    def apply(self, state: GodsState) -> None:
        fight_in(state).attack = state.challenge = None


class Loomed(Event, frozen=True):
    """The round is over, and it is this enemy's turn."""

    enemy: int

    def apply(self, state: GodsState) -> None:
        fight_in(state).looming = self.enemy


class Pounced(Event, frozen=True):
    """At the end of a round. What that costs comes next."""

    enemy: int
    crew: str
    damage: int

    def describe(self, state: GodsState) -> Words:
        enemy, name = fight_in(state).enemies[self.enemy].dream.name, state.crew[self.crew].name
        return phrase("log.pounced", enemy=enemy, name=name, n=self.damage)


class AbilityUsed(Event, frozen=True):
    """Its effects come next."""

    enemy: int

    def describe(self, state: GodsState) -> Words:
        return phrase("log.ability", enemy=fight_in(state).enemies[self.enemy].dream.name)


class FightEnded(Event, frozen=True):
    def apply(self, state: GodsState) -> None:
        state.fight = None

    def describe(self, state: GodsState) -> Words:
        return phrase("log.fight-won")
