"""What a page says of itself and of its choices, for views to show beside them."""

from typing import NamedTuple

from game.dot_dungeon.atlas import book, choices_at
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.choices import written_troops
from game.dot_dungeon.dice import Dice
from game.dot_dungeon.encounters import CHAT, SLIP_PAST
from game.dot_dungeon.ideas import DARINGS
from game.dot_dungeon.state import DotState
from game.engine.options import target_in
from game.engine.requests import Option


class Foes(NamedTuple):
    kind: str
    count_or_dice: str


def standing_text(state: DotState) -> str:
    """Give what the paragraph that the party stands at would say if it were read again."""
    paragraph = book().get(state.at)
    while paragraph and (turns := [it for it in paragraph.redirect if it.is_open(state.has)]):
        paragraph = book()[turns[0].goto]
    return (paragraph.text or "") if paragraph else ""


def is_ending(paragraph_id: str) -> bool:
    return paragraph_id in book() and book()[paragraph_id].ending is not None


def foes_of(state: DotState, option: Option) -> list[Foes]:
    """List who a page's or a meeting's option picks a fight with."""
    if option.id == "fight" and state.meeting:
        return [Foes(state.meeting.kind, str(state.meeting.count))]
    choice = choices_at(state.at).get(target_in(option.id)) if option.verb == "do" else None
    if choice is None:
        return []
    return [Foes(kind, n or breed(kind).appearing) for n, kind in written_troops(state, choice)]


def dice_faced(state: DotState, option: Option) -> Dice:
    """Give the dice that an option's checks are rolled against, if it has any."""
    target = target_in(option.id)
    match option.verb:
        case "challenge":
            return breed(option.piece).sets[0]
        case "dare":
            return (DARINGS[target],)
        case "slip":
            return SLIP_PAST.against
        case "chat":
            return CHAT.against
        case "do" if (choice := choices_at(state.at).get(target)) and choice.test:
            return choice.against
    return ()
