"""Rewards, prices, checks and fights in plain words."""

from game.dot_dungeon.atlas import REGIONS, Choice, region, troop_in
from game.dot_dungeon.bestiary import MOST_PLAYERS, breed
from game.dot_dungeon.cast import cast, item
from game.dot_dungeon.choices import boss_of
from game.dot_dungeon.creation import EXPERTISE_DICE
from game.dot_dungeon.dice import amount_in, spell_dice
from game.dot_dungeon.effects import COUNTERS, Effects, Pay, Prize, Reward
from game.dot_dungeon.state import MOVES_A_DAY
from game.dot_dungeon.traits import ANY_SKILL
from game.dot_dungeon.wording import texts
from printables.dot_dungeon.contents import opening
from printables.dot_dungeon.wording import either, name, paper
from printables.storybook import keyword_name, keyword_orders


def amount(counter: str, written: str | int) -> str:
    count = amount_in(str(written))
    return texts()(f"counter.{counter}.amount", n=count if isinstance(count, int) else str(written))


def goods(reward: Reward) -> list[str]:
    """Name the things that it gives."""
    found = [amount(it, getattr(reward, it)) for it in COUNTERS if getattr(reward, it)]
    if reward.per_hero:
        found = [paper("effect.per-hero", goods=it) for it in found]
    if reward.rest_dice:
        found.append(amount("rest-dice", reward.rest_dice))
    found += [paper(f"effect.{it.kind}", item=it.name) for it in map(item, reward.items)]
    counts = {"foils": reward.foils, "packs": reward.packs, "spells": reward.spells}
    if isinstance(reward, Prize):
        counts |= {"loot": reward.loot, "chests": reward.chests}
    return found + [paper(f"effect.{key}", n=count) for key, count in counts.items() if count]


def reward_words(reward: Reward) -> list[str]:
    words = [paper("effect.get", goods=texts().join(things))] if (things := goods(reward)) else []
    if change := amount_in(reward.sync):
        is_loss = isinstance(change, int) and change < 0
        words.append(paper("effect.hurt" if is_loss else "effect.heal", n=reward.sync.lstrip("+-")))
    if moves := reward.moves:
        key = "more-moves" if moves > 0 else "no-moves" if -moves > MOVES_A_DAY else "fewer-moves"
        words.append(paper(f"effect.{key}", n=abs(moves)))
    who = paper("effect.everyone" if reward.everyone else "effect.someone")
    if reward.boon:
        words.append(paper("effect.boon", who=who, dice=reward.boon))
    if reward.status:
        words.append(paper("effect.status", who=who, status=name("status", reward.status)))
    if reward.role:
        words.append(paper("effect.role", role=name("role", reward.role)))
    flags = {"cure": reward.cure, "clear-respawns": reward.clear_respawns}
    words += [paper(f"effect.{key}") for key, is_set in flags.items() if is_set]
    words += keyword_orders(reward)
    return words + _story_words(reward) if isinstance(reward, Effects) else words


def brief(reward: Reward) -> str:
    """Word a row of a table, where things need no verb."""
    words, things = reward_words(reward), goods(reward)
    if things and len(words) == 1:
        return texts().join(things)
    return " ".join(words) or paper("effect.nothing")


def _story_words(effects: Effects) -> list[str]:
    weapons = either([item(it).name for it in cast().starting_weapons])
    blanks = {"weapons": weapons, "dice": spell_dice(EXPERTISE_DICE)}
    words = [
        paper(f"rite.{rite}", n=effects.ask.count(rite), **blanks)
        for rite in dict.fromkeys(effects.ask)
    ]
    flags = {"waystation": effects.waystation, "seal": effects.seal, "encounter": effects.encounter}
    words += [paper(f"effect.{key}") for key, is_set in flags.items() if is_set]
    if effects.meet:
        mob = breed(effects.meet)
        words.append(paper("effect.friend" if mob.gift else "effect.foe", mob=mob.name))
    for there in REGIONS:
        if effects.move == there:
            words.append(paper(f"effect.move.{there}", n=opening(region(there).start)))
    return words


def choice_words(choice: Choice) -> list[str]:
    words = [paper("choice.daily")] if choice.daily else []
    if choice.pay:
        words.append(paper("choice.pay", price=texts().join(_price(choice.pay))))
    if choice.test:
        skills = [
            paper("choice.any") if it == ANY_SKILL else name("skill", it) for it in choice.test
        ]
        key = "choice.each" if choice.each else "choice.check"
        words.append(paper(key, skills=either(skills), dice=spell_dice(choice.against)))
        words += [paper("choice.safe")] * choice.safe
    return words + _fight_words(choice) if choice.fight else words


def _price(pay: Pay) -> list[str]:
    counts = [amount(it, getattr(pay, it)) for it in (*COUNTERS, "moves") if getattr(pay, it)]
    return [*counts, paper("choice.item", item=item(pay.item).name)] if pay.item else counts


def _fight_words(choice: Choice) -> list[str]:
    troops = []
    for written, kind in map(troop_in, choice.fight):
        count = written or breed(kind).appearing
        troops.append(f"{count} {breed(kind).name_for(1 if count == '1' else 2)}")
    words = [paper("choice.fight", troops=texts().join(troops))]
    if choice.standard_count:
        counts = either([str(it) for it in choice.standard_count])
        words.append(paper("choice.standard", counts=counts, most=MOST_PLAYERS))
    flags = {"ambush": choice.ambush, "chandelier": choice.chandelier, "boss": boss_of(choice)}
    words += [paper(f"choice.{key}") for key, is_set in flags.items() if is_set]
    if choice.head_start:
        words.append(paper("choice.head-start", word=keyword_name(choice.head_start)))
    return words
