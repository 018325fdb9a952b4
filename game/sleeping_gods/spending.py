"""What the players may spend command on at each kind of moment."""

from assets import content_cache
from game.engine.options import barred
from game.engine.requests import Option
from game.engine.words import Phrase, Words, phrase
from game.sleeping_gods.captions import spell_pay, spell_power
from game.sleeping_gods.cast import Power, ability_deck, cast, every_card, powers, source_of
from game.sleeping_gods.hands import card_option, equip_offers
from game.sleeping_gods.helm import too_dear, why_unaffordable
from game.sleeping_gods.numbers import SYNERGY
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import Use, name_of

CARE = (Use.HEAL, Use.REST, Use.CURE, Use.REPAIR, Use.DRAW)  # of use at almost any moment
SPENDING_VERBS = ("use", "synergy", "boost", "equip", "give", "end")


def synergy_power(crew_id: str) -> Power:
    return Power(cast().crew[crew_id].synergy, SYNERGY)


def why_not_now(source: str) -> Phrase:
    """Say when a power can be used, for one that isn't on offer at all."""
    power = powers()[source]
    return phrase(f"use.{power.use}.when", skill=name_of(power.skill) if power.skill else "")


def calm_offers(state: GodsState, seat: int | None) -> list[Option]:
    """List all that can be done outside challenges and fights."""
    offers = power_offers(state, seat, CARE)
    for each in range(len(state.players)):
        offers += equip_offers(state, each)
    for sailor in state.crew.values():
        if sailor.weapons:
            offers += [_give_option(sailor.id, it) for it in dict.fromkeys(sailor.weapons)]
    return offers + [_end_option(state, it) for it in state.ongoing]


def fate_offers(state: GodsState, seat: int | None) -> list[Option]:
    """List what can change the total, once fate is drawn."""
    challenge = state.challenge
    assert challenge is not None
    if challenge.skill is None:
        return attack_offers(state, seat, (Use.REDRAW, Use.ACCURACY))
    return power_offers(state, seat, (Use.REDRAW, Use.SKILL)) + [
        card_option("boost", card, holder)
        for holder, player in enumerate(state.players)
        for card in player.hand
        if ability_deck()[card].skill is challenge.skill
    ]


def attack_offers(state: GodsState, seat: int | None, uses: tuple[Use, ...]) -> list[Option]:
    """List the powers, and the attacker's synergy tokens, that have these uses."""
    fight = state.fight
    assert fight is not None and fight.attack is not None
    return power_offers(state, seat, uses) + [
        _synergy_option(owner, state.seat_of(state.crew[holder]))
        for owner, holder in fight.synergy.items()
        if holder == fight.attack.crew and cast().crew[owner].synergy in uses
    ]


def power_offers(state: GodsState, seat: int | None, uses: tuple[Use, ...]) -> list[Option]:
    offers, skill = [], state.challenge and state.challenge.skill
    for source, power in _powers_for(uses):
        sailor = state.crew.get(source)
        is_held = sailor or source in state.cards or source in state.totems
        if not is_held or power.skill not in (None, skill):
            continue
        payer = state.seat_of(sailor) if sailor else card_payer(state, seat, power.cost)
        if source in state.spent:
            why_not = "spent"
        elif sailor and not sailor.health:
            why_not = "down"
        elif not _is_needed(state, power.use):
            why_not = f"needless.{power.use}"
        else:
            why_not = "price" if state.players[payer].command < power.cost else ""
        offers.append(_power_option(source, payer, why_not))
    return offers


def card_payer(state: GodsState, seat: int | None, cost: int) -> int:
    """Whoever is asked pays for a card if they can, and else whoever has the most command."""
    seat, players = state.active if seat is None else seat, state.players
    if players[seat].command >= cost:
        return seat
    return max(range(len(players)), key=lambda it: players[it].command)


def _is_needed(state: GodsState, use: Use) -> bool:
    match use:
        case Use.HEAL:
            return any(it.damage for it in state.crew.values())
        case Use.REST:
            return any(it.fatigue for it in state.crew.values())
        case Use.CURE:
            return any(it.statuses for it in state.crew.values())
        case Use.REPAIR:
            return any(state.damage.values())
    return True


@content_cache
def _powers_for(uses: tuple[Use, ...]) -> list[tuple[str, Power]]:
    return [(source, power) for source, power in powers().items() if power.use in uses]


@content_cache
def _power_option(source: str, payer: int, why_not: str) -> Option:
    power, owner = powers()[source], source_of(source)
    reason: Words | None = barred(why_not, name=owner.name) if why_not else None
    return Option(
        f"use:{source}",
        owner.name,
        spell_power(power),
        owner.art,
        too_dear("command", power.cost) if why_not == "price" else reason,
        price=power.cost,
        seat=payer,
        piece=source,
    )


@content_cache
def _synergy_option(owner: str, seat: int) -> Option:
    label = phrase("option.synergy", name=cast().crew[owner].name)
    note = spell_power(synergy_power(owner))
    return Option(f"synergy:{owner}", label, note, "gods/synergy", seat=seat, piece=owner)


@content_cache
def _give_option(crew_id: str, weapon: str) -> Option:
    card = every_card()[weapon]
    label = phrase("option.give", name=cast().crew[crew_id].name, card=card.name)
    return Option(f"give:{crew_id},{weapon}", label, art=card.art, piece=crew_id)


def _end_option(state: GodsState, event_id: str) -> Option:
    event = storybook().events[event_id]
    assert event.pay is not None
    label, reason = phrase("option.end", title=event.title), why_unaffordable(state, event.pay)
    return Option(f"end:{event_id}", label, spell_pay(event.pay), event.art, reason, piece=event_id)
