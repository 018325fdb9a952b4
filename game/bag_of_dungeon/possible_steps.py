"""The steps of postal orders that make sense where a route ends."""

from collections.abc import Iterator

from game.bag_of_dungeon.limits import why_not
from game.bag_of_dungeon.obeying import act_for
from game.bag_of_dungeon.orders import Action, Deed
from game.bag_of_dungeon.rehearsal import Rehearsal
from game.bag_of_dungeon.tiles import DIRECTIONS

# These may well have changed by the time the step is reached.
_PASSING = ("", "unhurt", "apart", "their-pack-full")
_WORTH_SHOWING = ("no-ap", "pack-full", "no-ring", "drunk-already")


def _candidates(rehearsal: Rehearsal) -> Iterator[Action]:
    view, hero = rehearsal.view, rehearsal.hero
    pack = dict.fromkeys(hero.pack)
    yield from (Deed(take=it) for it in dict.fromkeys(view.tile(hero.cell).items))
    yield from ("drink", "leave")
    yield from (Deed(shoot=way, with_=it) for it in pack for way in DIRECTIONS)
    yield from (Deed(disarm=way) for way in DIRECTIONS)
    yield from (Deed(use=it) for it in pack)
    yield from (Deed(equip=it) for it in pack)
    yield from (Deed(heal=it.id) for it in view.inside)
    yield from (Deed(attack=it.id) for it in view.inside)


def possible_steps(rehearsal: Rehearsal) -> list[tuple[Action, str]]:
    """Give each step with the key of the reason that it is barred, if it is."""
    view, hero, found = rehearsal.view, rehearsal.hero, []
    for step in _candidates(rehearsal):
        act = act_for(view, hero, step)
        reason = why_not(view, hero, act)
        if reason in _PASSING:
            is_too_dear = act.verb in ("heal", "attack") and not hero.ap
            found.append((step, "no-ap" if is_too_dear else ""))
        elif reason in _WORTH_SHOWING and act.verb != "shoot":
            found.append((step, reason))
    return found
