"""Each hero fishes once, with the party's best rod."""

from game.dot_dungeon.cast import Use, item
from game.dot_dungeon.effects import Effects
from game.dot_dungeon.luck import roll_rng
from game.dot_dungeon.numbers import skill_bonus
from game.dot_dungeon.quest import Quest
from game.dot_dungeon.state import Hero
from game.dot_dungeon.tables import look_up, tables
from game.engine.events import Said
from game.engine.requests import Asking

FISHING_SKILLS = ("navigation", "animal-handling", "vibes")


def cast_a_line(quest: Quest, hero: Hero) -> Asking[Effects]:
    """Give what comes up."""
    state = quest.state
    held = [item(it) for each in state.heroes for it in each.items]
    steps = max([rod.amount for rod in held if rod.use is Use.ROD], default=0)
    bonus = max(skill_bonus(state, hero, skill) for skill in FISHING_SKILLS)
    (face,) = yield from roll_rng(quest, hero, "fish", bonus=bonus, steps_up=steps)
    catch = look_up(tables().fishing, face + bonus)
    quest.emit(Said(catch.text, is_remark=True))
    return catch.effects
