"""How the form shows a step."""

from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.orders import Action

_WORD_PICTURES = {"drink": "bag/icon-drink", "leave": "bag/icon-leave"}


def is_for_this_tile(step: Action) -> bool:
    """Whether it is a chance that the place offers, and so should not be missed."""
    return isinstance(step, str) or bool(step.take or step.shoot or step.disarm)


def picture_of(step: Action) -> str:
    if isinstance(step, str):
        return _WORD_PICTURES[step]
    if step.if_ is not None:
        return "bag/icon-fork"
    held = step.take or step.equip or step.unequip or step.drop or step.give or step.use
    if held := held or step.with_:
        return item(held).art
    if step.disarm:
        return "bag/overlay-spikes"
    return "props/heart" if step.heal else "props/fist" if step.attack else "props/footsteps"
