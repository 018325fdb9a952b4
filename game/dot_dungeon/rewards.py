"""Hand out rewards: counters, items, boons, loot and chests."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.dot_dungeon.belongings import give, hand_out
from game.dot_dungeon.dice import MOST_DICE, Dice, amount_in, dice_in
from game.dot_dungeon.effects import Prize, Reward
from game.dot_dungeon.harm import cure, risk_status
from game.dot_dungeon.hero_events import BoonSet, RoleFound
from game.dot_dungeon.luck import is_lucky, roll_rng
from game.dot_dungeon.numbers import healing_bonus
from game.dot_dungeon.quest import Quest, host_rolls, pick_hero
from game.dot_dungeon.state import Counter, DotState, Hero
from game.dot_dungeon.sync import clear_respawns, gain_sync, heal, lose_sync
from game.dot_dungeon.tables import HOST_DICE, look_up, tables
from game.dot_dungeon.traits import Stat, name_of
from game.engine.requests import Step
from game.engine.words import Phrase, Words

_GOODS: tuple[Counter, ...] = ("bytes", "supplies", "materials")


def luckiest(state: DotState) -> Hero:
    """Whoever has the largest RNG die rolls for the party."""
    return max(state.heroes, key=lambda hero: hero.dice[Stat.RNG])


def grant(quest: Quest, reward: Reward, hero: Hero | None = None, why: Words = "") -> Step:
    """What is for one hero goes to `hero`, or with none to whoever the table picks."""
    for keyword in reward.lose:
        quest.set_keyword(keyword, is_on=False)
    for keyword in reward.gain:
        quest.set_keyword(keyword)
    yield from _count_goods(quest, [reward], why)
    quest.count("rest_dice", reward.rest_dice, why)
    quest.count("moves", reward.moves, why)
    if reward.sync:
        yield from _change_sync(quest, amount_in(reward.sync), why or quest.state.place.title)
    yield from _grant_items(quest, reward, hero)
    yield from _grant_traits(quest, reward, hero)
    if isinstance(reward, Prize):
        yield from roll_loot(quest, hero, reward.loot)
        for _ in range(reward.chests):
            opener = luckiest(quest.state)
            (face,) = yield from roll_rng(quest, opener, "chest")
            yield from grant(quest, look_up(tables().chest, face), opener, Phrase("why.chest"))


def _count_goods(quest: Quest, rewards: Sequence[Reward], why: Words) -> Step:
    """All the dice for one counter are thrown together."""
    for counter in _GOODS:
        total, dice = 0, list[int]()
        for reward in rewards:
            times = len(quest.state.heroes) if reward.per_hero else 1
            amount = amount_in(getattr(reward, counter))
            if isinstance(amount, int):
                total += amount * times
            else:
                dice += amount * times
        if dice:
            total += sum((yield from host_rolls(counter, tuple(dice))))
        quest.count(counter, total, why)


def _change_sync(quest: Quest, amount: int | Dice, why: Words) -> Step:
    if not isinstance(amount, int):
        yield from heal(quest, max(quest.state.heroes, key=healing_bonus), amount, why)
    elif amount > 0:
        gain_sync(quest, amount, why)
    else:
        lose_sync(quest, -amount, why)


def _grant_items(quest: Quest, reward: Reward, hero: Hero | None) -> Step:
    items, foils = list(reward.items), reward.foils
    for _ in range(reward.packs):
        hero = hero or luckiest(quest.state)
        has_foil = yield from is_lucky(quest, hero, "foil-pack")
        quest.remark("foil-pack.shiny" if has_foil else "foil-pack.dud")
        foils += has_foil
    for topic, count in (("foil", foils), ("spell", reward.spells)):
        if count:
            rows = tables().foils if topic == "foil" else tables().spells
            faces = yield from host_rolls(topic, HOST_DICE[topic] * count)
            items += [look_up(rows, face) for face in faces]
    for item_id in items:
        yield from give(quest, hero, item_id) if hero else hand_out(quest, item_id)


def _grant_traits(quest: Quest, reward: Reward, hero: Hero | None) -> Step:
    heroes = quest.state.heroes
    if reward.role and (able := [it for it in heroes if reward.role not in it.found_roles]):
        finder = yield from pick_hero("finder", able, role=name_of("role", reward.role))
        quest.emit(RoleFound(finder.seat, reward.role))
    if reward.boon or reward.status:
        if not (reward.everyone or hero):
            topic = "blessed" if reward.boon else "unlucky"
            hero = yield from pick_hero(topic, heroes, dice=reward.boon)
        for each in [hero] if hero and not reward.everyone else heroes:
            if reward.boon:
                give_boon(quest, each, dice_in(reward.boon)[0])
            if reward.status:
                yield from risk_status(quest, each, reward.status)
    for each in heroes if reward.cure else ():
        cure(quest, each)
    if reward.clear_respawns:
        clear_respawns(quest)


def give_boon(quest: Quest, hero: Hero, sides: int) -> None:
    if sides > hero.boon:
        quest.emit(BoonSet(hero.seat, sides))


def roll_loot(quest: Quest, hero: Hero | None, rolls: int) -> Step:
    why = Phrase("why.loot")
    while rolls > 0:
        hero = hero or luckiest(quest.state)
        faces = yield from roll_rng(quest, hero, "loot", min(rolls, MOST_DICE))
        finds = [look_up(tables().loot, face) for face in faces]
        yield from _count_goods(quest, finds, why)
        for find in finds:
            if (rest := replace(find, bytes="", supplies="", materials="")) != Reward():
                yield from grant(quest, rest, hero, why)
        rolls -= MOST_DICE
