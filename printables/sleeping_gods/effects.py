"""Effects, prices, challenges and fights in plain words."""

from collections import Counter

from msgspec.structs import replace

from game.engine.words import capitalized
from game.sleeping_gods.captions import effect_captions, pay_captions
from game.sleeping_gods.cast import every_card
from game.sleeping_gods.effects import Effects, Pay
from game.sleeping_gods.enemies import dreams
from game.sleeping_gods.outcomes import TOTEM_XP
from game.sleeping_gods.storybook import Choice, storybook
from game.sleeping_gods.traits import Skill, name_of
from game.sleeping_gods.wording import texts
from printables.sleeping_gods.wording import paper, spell
from printables.storybook import keyword_orders


def spell_price(pay: Pay) -> str:
    return texts().join([spell(it.words) for it in pay_captions(pay)]) or paper("effect.nothing")


def spell_test(test: dict[Skill, int]) -> str:
    ((skill, target),) = test.items()
    return paper("choice.target", skill=spell(name_of(skill)), n=target)


def effect_words(effects: Effects, *, has_victim: bool = False) -> list[str]:
    """Give sentences with rewards before harm, as the rules play them."""
    quests, words = storybook().quests, []
    for way, keywords in (("lose", effects.lose), ("gain", effects.gain)):
        words += [paper(f"effect.{way}", title=quests[it].title) for it in keywords if it in quests]
    lose, gain = (tuple(k for k in it if k not in quests) for it in (effects.lose, effects.gain))
    words += keyword_orders(Effects(lose=lose, gain=gain))
    if effects.totem:
        words.append(paper("effect.totem", name=every_card()[effects.totem].name, xp=TOTEM_XP))
    if effects.card:
        words.append(paper("effect.card", name=every_card()[effects.card].name))
    if effects.move:
        words.append(paper("effect.move", region=effects.move))
    if counted := effect_captions(replace(effects, status=None, card="", totem="")):
        listed = ", ".join(spell(it.words) for it in counted)
        words.append(paper("effect.counts", list=capitalized(listed)))
    if effects.status:
        key = "effect.victim" if has_victim else "effect.status"
        words.append(paper(key, status=spell(name_of(effects.status))))
    return words


def choice_words(choice: Choice) -> list[str]:
    words = [paper("choice.pay", price=spell_price(choice.pay))] if choice.pay else []
    if choice.test:
        words.append(paper("choice.test", test=spell_test(choice.test)))
    if choice.fight:
        foes = [
            paper("choice.several", n=n, name=dreams()[kind].name) if n > 1 else dreams()[kind].name
            for kind, n in Counter(choice.fight).items()
        ]
        words.append(paper("choice.fight", foes=texts().join(foes)))
    return words + [paper("choice.hint", hint=choice.locked)] * bool(choice.locked)
