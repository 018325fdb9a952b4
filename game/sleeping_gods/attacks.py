"""One attack: draw fate, cover squares, pass a synergy token, and take the counterattack."""

from assets import content_cache
from game.engine.options import barred, choose, target_in
from game.engine.requests import Cell, Option, Step
from game.engine.words import Words, phrase
from game.sleeping_gods.cast import weapons
from game.sleeping_gods.challenges import draw_fate, make_up_difference
from game.sleeping_gods.enemies import SQUARE_NAMES, STAR, dreams, squares_of
from game.sleeping_gods.fate_events import ChallengeBegan
from game.sleeping_gods.fight_events import (
    AttackBegan,
    AttackEnded,
    Countered,
    Covered,
    DamageAdded,
    Popped,
    SynergyMoved,
    attack_in,
    fight_in,
    foe_in,
)
from game.sleeping_gods.health import hurt
from game.sleeping_gods.helm import Helm, crew_option, plain
from game.sleeping_gods.numbers import counterattack_of, coverable, damage_of, eased, is_popped
from game.sleeping_gods.spending import CARE, attack_offers, power_offers
from game.sleeping_gods.state import Sailor
from game.sleeping_gods.traits import Use, name_of
from game.sleeping_gods.using import ask

ENEMY_XP = 1


def attack(helm: Helm, sailor: Sailor, index: int, weapon: str) -> Step:
    state, seat = helm.state, helm.state.seat_of(sailor)
    helm.emit(AttackBegan(sailor.id, index, weapon))
    enemy = foe_in(state)
    helm.emit(ChallengeBegan("attack", enemy.dream.name, None, eased(state, enemy.dream.defense)))
    yield from draw_fate(helm, weapons()[weapon].accuracy)
    if (yield from make_up_difference(helm, seat)):
        helm.emit(DamageAdded(damage_of(sailor, weapon)))
        yield from _place_damage(helm, seat)
        yield from _pass_synergy(helm, sailor)
    if not is_popped(enemy):
        yield from _take_counterattack(helm, sailor)
    helm.emit(AttackEnded())


@content_cache
def square_option(index: int, kind: str, cell: Cell, why_not: str = "") -> Option:
    square = phrase(f"square.{SQUARE_NAMES[squares_of(kind)[cell]]}.name")
    across, down = cell
    return Option(
        f"cover:{index},{across},{down}",
        phrase("option.cover", enemy=dreams()[kind].name, square=square, x=across + 1, y=down + 1),
        reason=barred(why_not) if why_not else None,
        cell=cell,
        piece=str(index),
    )


def cover(helm: Helm, option_id: str) -> None:
    index, across, down = map(int, target_in(option_id).split(","))
    helm.emit(Covered(index, (across, down)))
    if is_popped(fight_in(helm.state).enemies[index]):
        helm.emit(Popped(index))
        helm.count("xp", ENEMY_XP)


def _place_damage(helm: Helm, seat: int) -> Step:
    state = helm.state
    blow, enemy = attack_in(state), foe_in(state)
    while not is_popped(enemy) and (cells := coverable(enemy, blow.placed)):
        boosts = attack_offers(state, seat, (Use.DAMAGE,))
        if blow.damage:
            squares = [
                square_option(blow.enemy, enemy.kind, it, "" if it in cells else "apart")
                for it in coverable(enemy)
            ]
            answer = yield from ask(helm, "cover", seat, squares + boosts, n=blow.damage)
        elif any(it.reason is None for it in boosts):
            answer = yield from ask(helm, "harder", seat, [plain("enough"), *boosts])
        else:
            return
        if answer == "enough":
            return
        if answer:
            cover(helm, answer)


def _pass_synergy(helm: Helm, sailor: Sailor) -> Step:
    state, fight = helm.state, fight_in(helm.state)
    signs = [squares_of(foe_in(state).kind)[cell] for cell in attack_in(state).placed]
    others = [crew_option(it.id) for it in state.standing if it is not sailor]
    is_over = all(map(is_popped, fight.enemies))
    if STAR in signs and sailor.id not in fight.synergy and others and not is_over:
        blanks: dict[str, Words] = {"name": sailor.name, "kind": name_of(sailor.member.synergy)}
        answer = yield choose("synergy", state.seat_of(sailor), [*others, plain("keep")], **blanks)
        if answer != "keep":
            helm.emit(SynergyMoved(sailor.id, target_in(answer)))


def _take_counterattack(helm: Helm, sailor: Sailor) -> Step:
    state, seat = helm.state, helm.state.seat_of(sailor)
    blow, enemy = attack_in(state), foe_in(state)
    while damage := counterattack_of(enemy, blow):
        guards = attack_offers(state, seat, (Use.BLOCK, Use.STOP))
        # Healing first matters only to someone who would fall.
        lifelines = power_offers(state, seat, (Use.HEAL,)) if damage >= sailor.health else []
        if all(it.reason for it in guards + lifelines):
            break
        offers = [plain("take"), *guards, *power_offers(state, seat, CARE)]
        if (yield from ask(helm, "counter", seat, offers, name=sailor.name, n=damage)):
            break
    helm.emit(Countered(damage))
    hurt(helm, sailor, damage)
