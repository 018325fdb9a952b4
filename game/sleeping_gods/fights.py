"""A fight: rounds of four attacks, after each of which the enemies strike."""

from msgspec.structs import replace

from game.engine.options import choose, target_in
from game.engine.requests import Option, Step
from game.engine.words import phrase
from game.sleeping_gods.attacks import attack, cover, square_option
from game.sleeping_gods.captions import spell_card
from game.sleeping_gods.cast import MOP, every_card, weapons
from game.sleeping_gods.crew_events import StatusSet
from game.sleeping_gods.enemies import ABILITY
from game.sleeping_gods.fight_events import (
    AbilityUsed,
    FightBegan,
    FightEnded,
    FighterPicked,
    Loomed,
    Pounced,
    RoundBegan,
    TokenGiven,
    TokensWaived,
    fight_in,
)
from game.sleeping_gods.health import hurt
from game.sleeping_gods.helm import Helm, crew_option, pick_crew, plain
from game.sleeping_gods.numbers import attack_of, chance_of, coverable, eased, fate_odds, is_popped
from game.sleeping_gods.outcomes import play_effects
from game.sleeping_gods.spending import CARE, power_offers
from game.sleeping_gods.state import Enemy, GodsState, Sailor
from game.sleeping_gods.traits import Status
from game.sleeping_gods.using import ask

ACTION_TOKENS, MOST_ATTACKS = 4, 2  # in a round, and by one crew member


def play_fight(helm: Helm, kinds: tuple[str, ...]) -> Step:
    """Returns once every enemy has popped. Raises Defeat."""
    state = helm.state
    helm.emit(FightBegan(kinds))
    fight = fight_in(state)
    if state.is_finale:
        yield from _lay_totems(helm)
    while foes(state):
        helm.emit(RoundBegan(fight.round + 1, _deal_tokens(state)))
        while any(fight.tokens) and foes(state):
            yield from _use_a_token(helm)
        for index, enemy in foes(state).items():
            yield from _pounce(helm, index, enemy)
    helm.emit(FightEnded())


def foes(state: GodsState) -> dict[int, Enemy]:
    return {index: it for index, it in enumerate(fight_in(state).enemies) if not is_popped(it)}


def arms_of(sailor: Sailor) -> list[str]:
    return list(dict.fromkeys([*sailor.weapons, MOP]))


def target_offers(state: GodsState, sailor: Sailor) -> list[Option]:
    odds, offers = fate_odds(state), []
    for index, enemy in foes(state).items():
        for weapon in arms_of(sailor):
            card, short_by = every_card()[weapon], eased(state, enemy.dream.defense)
            offers.append(
                Option(
                    f"attack:{index},{weapon}",
                    phrase("option.attack", enemy=enemy.dream.name, weapon=card.name),
                    spell_card(card),
                    card.art,
                    piece=str(index),
                    chance=chance_of(odds, short_by - weapons()[weapon].accuracy),
                )
            )
    return offers


def _lay_totems(helm: Helm) -> Step:
    state = helm.state
    for totem in state.totems:
        offers = [
            square_option(index, enemy.kind, cell)
            for index, enemy in foes(state).items()
            for cell in coverable(enemy)
        ]
        if offers:
            name = every_card()[totem].name
            cover(helm, (yield choose("totem", helm.speaker, offers, name=name)))


def _seats_in_order(state: GodsState) -> list[int]:
    count = len(state.players)
    return [(state.active + n) % count for n in range(count)]


def _deal_tokens(state: GodsState) -> tuple[int, ...]:
    order = _seats_in_order(state)
    dealt = (order * ACTION_TOKENS)[:ACTION_TOKENS]
    return tuple(map(dealt.count, range(len(order))))


def _use_a_token(helm: Helm) -> Step:
    """Whoever is asked may send in anyone. A player who has no token left is given theirs."""
    state, fight = helm.state, fight_in(helm.state)
    seat = next(it for it in _seats_in_order(state) if fight.tokens[it])
    offers = [crew_option(key, "fighter", _why_not(state, it)) for key, it in state.crew.items()]
    offers += power_offers(state, seat, CARE)
    answer = "waive"
    if any(it.reason is None for it in offers):
        answer = yield from ask(
            helm, "fight", seat, [*offers, plain("waive")], n=fight.tokens[seat]
        )
    if answer == "waive":
        helm.emit(TokensWaived(seat))
    elif answer:
        yield from _send_in(helm, seat, state.crew[target_in(answer)])


def _send_in(helm: Helm, seat: int, sailor: Sailor) -> Step:
    state, owner = helm.state, helm.state.seat_of(sailor)
    helm.emit(FighterPicked(sailor.id))
    offers = [*target_offers(state, sailor), plain("back")]
    answer = yield choose("target", seat, offers, name=sailor.name)
    if answer == "back":
        helm.emit(FighterPicked(""))
        return
    if not fight_in(state).tokens[owner]:
        helm.emit(TokenGiven(seat, owner))
    index, _, weapon = target_in(answer).partition(",")
    yield from attack(helm, sailor, int(index), weapon)


def _why_not(state: GodsState, sailor: Sailor) -> str:
    if not sailor.health:
        return "down"
    if Status.FRIGHTENED in sailor.statuses:
        return "frightened"
    return "busy" if fight_in(state).acted.count(sailor.id) >= MOST_ATTACKS else ""


def _pounce(helm: Helm, index: int, enemy: Enemy) -> Step:
    state, damage, ability = helm.state, attack_of(enemy), enemy.dream.ability
    helm.emit(Loomed(index))
    name = enemy.dream.name
    victim = yield from pick_crew("victim", helm.speaker, state.standing, n=damage, enemy=name)
    helm.emit(Pounced(index, victim.id, damage))
    hurt(helm, victim, damage)
    if ability and enemy.count_open(ABILITY):
        helm.emit(AbilityUsed(index))
        if ability.status and ability.status not in victim.statuses:
            helm.emit(StatusSet(victim.id, ability.status, is_on=True))
        yield from play_effects(helm, replace(ability, status=None))
