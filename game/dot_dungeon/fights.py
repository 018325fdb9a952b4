"""A fight, from initiative to loot."""

from collections import Counter
from collections.abc import Sequence

from game.dot_dungeon.attacks import CHANDELIER_DEED
from game.dot_dungeon.battle import Battle, Troop
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.dice import CHAIN, amount_in
from game.dot_dungeon.events import SyncChanged
from game.dot_dungeon.fight_events import FightBegan, FightEnded, Outcome, RoundBegan
from game.dot_dungeon.harm import shame
from game.dot_dungeon.hero_turn import hero_turn
from game.dot_dungeon.mob_turn import mob_turn
from game.dot_dungeon.preparing import prepare, roll_initiative
from game.dot_dungeon.quest import Interruption, Quest, roll_amount
from game.dot_dungeon.rewards import grant, roll_loot
from game.dot_dungeon.state import DotState, Fight, Hero
from game.engine.events import Event
from game.engine.requests import Asking, Step
from game.engine.words import Phrase

LAST_ROUND = 30
MOST_SMALL_MOBS, CROWD_OVER_HEROES = 12, 2


def number_appearing(state: DotState, kind: str, written: str = "") -> Asking[int]:
    block = breed(kind)
    written = written or block.appearing
    count = yield from roll_amount(written, "appearing")
    if isinstance(amount_in(written), int):
        return count
    is_small = block.sets == (CHAIN[:1],)
    return min(count, MOST_SMALL_MOBS if is_small else len(state.heroes) + CROWD_OVER_HEROES)


def play_fight(
    quest: Quest, troops: Sequence[Troop], *, is_ambush: bool = False, has_chandelier: bool = False
) -> Asking[bool]:
    """Say whether the party won."""
    state, hurts = quest.state, list[Event]()

    def watch(event: Event) -> None:
        if isinstance(event, SyncChanged) and event.by < 0:
            hurts.append(event)
        quest.emit(event)

    battle = Battle(Quest(state, quest.settings, watch))
    quest.emit(FightBegan(has_chandelier and f"{CHANDELIER_DEED}:{state.page}" not in state.done))
    try:
        yield from _play(battle, troops, is_ambush)
    except Interruption:
        _end(battle, "fled" if state.sync else "routed")
        raise
    outcome: Outcome = "fled" if battle.has_fled else "routed" if battle.fight.mobs else "won"
    _end(battle, outcome)
    quest.remark(f"fight.{outcome}")
    if outcome == "won":
        yield from take_spoils(quest, battle.beaten)
        if not hurts:
            quest.count("bytes", len(state.heroes), Phrase("why.flawless"))
    return outcome == "won"


def _play(battle: Battle, troops: Sequence[Troop], is_ambush: bool) -> Step:
    quest, fight = battle.quest, battle.fight
    for troop in troops:
        yield from battle.muster(troop, "start")
    for hero in quest.state.heroes:
        yield from prepare(quest, hero)
    if not is_ambush:
        yield from roll_initiative(quest, fight)
    while fight.round < LAST_ROUND and not battle.is_over:
        quest.emit(RoundBegan(fight.round + 1))
        for actor in order_of_play(quest.state, fight):
            if battle.is_over:
                return
            if isinstance(actor, Hero) and "out" not in actor.tokens:
                yield from hero_turn(battle, actor)
            elif isinstance(actor, str) and fight.of_kind(actor):
                yield from mob_turn(battle, actor)


def order_of_play(state: DotState, fight: Fight) -> list[Hero | str]:
    """List this round's heroes and types of mob."""
    slow = [hero for hero in state.present if "slowed" in hero.statuses]
    others = [hero for hero in state.present if "slowed" not in hero.statuses]
    return [
        *(hero for hero in others if hero.seat in fight.early),
        *(band.kind for band in fight.standing),
        *(hero for hero in others if hero.seat not in fight.early),
        *slow,
    ]


def _end(battle: Battle, outcome: Outcome) -> None:
    for hero in battle.quest.state.heroes if outcome == "fled" else ():
        shame(battle.quest, hero)
    battle.quest.emit(FightEnded(outcome))


def take_spoils(quest: Quest, beaten: Sequence[tuple[int, str]]) -> Step:
    """Whoever beat a mob rolls for its loot. A named drop comes instead, once for the type."""
    times, rolls = quest.state.place.loot, Counter[int]()
    rolls.update(seat for seat, kind in beaten if breed(kind).drop is None)
    for kind in dict.fromkeys(kind for _, kind in beaten):
        for drop in filter(None, [breed(kind).drop] * times):
            yield from grant(quest, drop, why=Phrase("why.loot"))
    for seat in sorted(rolls):
        yield from roll_loot(quest, quest.state.heroes[seat], rolls[seat] * times)
