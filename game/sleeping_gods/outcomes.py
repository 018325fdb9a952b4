"""Play the effects of a paragraph, an ongoing event or an enemy's ability."""

from game.engine.requests import Step
from game.sleeping_gods.cast import every_card
from game.sleeping_gods.effects import Effects
from game.sleeping_gods.events import CardGained, KeywordSet, Sailed, TotemGained
from game.sleeping_gods.health import afflict, share_out
from game.sleeping_gods.helm import Helm, pick_crew
from game.sleeping_gods.ship import damage_ship, repair_ship

TOTEM_XP = 2


def play_effects(helm: Helm, effects: Effects, first: tuple[str, ...] = ()) -> Step:
    """The crew in `first` suffer first. Harm comes last, so a defeat costs no reward."""
    state, seat = helm.state, helm.speaker
    for keywords, is_on in ((effects.lose, False), (effects.gain, True)):
        for keyword in keywords:
            if (keyword in state.keywords) != is_on:
                helm.emit(KeywordSet(keyword, is_on))
    if effects.totem and effects.totem not in state.totems:
        helm.emit(TotemGained(effects.totem))
        helm.count("xp", TOTEM_XP)
    if effects.card and not state.has(effects.card):
        yield from gain_card(helm, effects.card)
    helm.count("coins", effects.coins)
    helm.count("materials", effects.materials)
    helm.count("xp", effects.xp)
    if effects.command:
        helm.command(state.active, effects.command)
    if effects.move and effects.move != state.region:
        helm.emit(Sailed(effects.move, is_jump=True))
    if effects.ship > 0:
        yield from repair_ship(helm, seat, effects.ship)
    if effects.health > 0:
        yield from share_out(helm, "heal", seat, effects.health)
    if effects.fatigue:
        topic = "tire" if effects.fatigue > 0 else "rest"
        yield from share_out(helm, topic, seat, abs(effects.fatigue), first * (topic == "tire"))
    if effects.status:
        yield from afflict(helm, effects.status, first)
    if effects.health < 0:
        yield from share_out(helm, "hurt", seat, -effects.health, first)
    if effects.ship < 0:
        yield from damage_ship(helm, -effects.ship)


def gain_card(helm: Helm, card_id: str) -> Step:
    state, card, holder = helm.state, every_card()[card_id], ""
    if card.weapon:
        crew = list(state.crew.values())
        holder = (yield from pick_crew("holder", state.active, crew, card=card.name)).id
    helm.emit(CardGained(card_id, holder))
