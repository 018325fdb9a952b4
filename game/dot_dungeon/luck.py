"""RNG rolls, which a Lucky Foil can turn."""

from game.dot_dungeon.belongings import item_option
from game.dot_dungeon.cast import Use
from game.dot_dungeon.dice import step
from game.dot_dungeon.hero_events import ItemLost
from game.dot_dungeon.quest import Quest, at_least, choose, hero_rolls
from game.dot_dungeon.state import Hero
from game.dot_dungeon.traits import Stat, icon_of
from game.engine.requests import Asking, Faces, Need, Option
from game.engine.words import Phrase, phrase

LUCK_TARGET = 4


def roll_rng(
    quest: Quest,
    hero: Hero,
    topic: str,
    count: int = 1,
    *,
    need: Need | None = None,
    bonus: int = 0,
    steps_up: int = 0,
) -> Asking[Faces]:
    """Each die is a roll of its own. The foil is offered for a miss, or for a low die."""
    sides = step(hero.dice[Stat.RNG], steps_up)
    faces = list((yield hero_rolls(topic, hero, (sides,) * count, need, bonus)))
    lowest = min(faces)
    is_poor = lowest < need.target if need else lowest <= sides // 2
    if is_poor and (foil := hero.holding(Use.LUCKY)):
        keep = Option("keep", phrase("lucky.keep", n=lowest), art=icon_of("stat", Stat.RNG))
        if (yield choose("lucky", hero, [keep, item_option("use", foil)], n=lowest)) != "keep":
            quest.emit(ItemLost(hero.seat, foil, "used"))
            (faces[faces.index(lowest)],) = yield hero_rolls(topic, hero, (sides,), need, bonus)
    return tuple(faces)


def is_lucky(quest: Quest, hero: Hero, topic: str) -> Asking[bool]:
    need = at_least(Phrase(f"need.{topic}"), LUCK_TARGET)
    return need.is_met_by((yield from roll_rng(quest, hero, topic, need=need)))
