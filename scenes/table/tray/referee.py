"""What the dice tray asks of a game that has contests of totals, or explains its rolls."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.events import Event
from game.engine.requests import Choose, Option, Roll
from scenes.dice.throws import Die
from scenes.table.tray.roll_cards import RollCard
from scenes.table.tray.tally import Cast, Tally


class LeadIn(NamedTuple):
    """An option that leads straight to a throw, so that one gesture can do both."""

    option_id: str
    label: str
    rolls: tuple[Roll, Roll]  # both sides' dice, to lay ready


class Outcome(NamedTuple):
    verdict: str = ""  # who loses how much
    remark: str = ""


class Referee:
    adds_dice_up = False  # a plain roll is read as its total, and not die by die
    card_share = 0.34  # the most of the tray's height that its card takes
    idle_dice: Sequence[Die] = (Die(6, 2), Die(6, 4))  # lie in the tray between rolls

    def lead_in(self, request: Choose) -> LeadIn | None:
        return None

    def helper(self, roll: Roll) -> int | None:
        """Give the seat that the last die of this roll belongs to, if not the roller's."""
        return None

    def outcome(self, upcoming: Iterable[Event]) -> Outcome:
        """Say what the contest being thrown comes to. It is shown once the dice rest."""
        return Outcome()

    def tally(self, casts: Sequence[Cast]) -> Tally | None:
        """Explain a roll, or a contest as far as it has got, in place of the tray's own reading."""
        return None

    def reminder(self) -> RollCard | None:
        """Give a card for the idle tray, in place of the presenter's reminder."""
        return None

    def contenders(self, request: Choose) -> list[Option] | None:
        """List what a die may pick among. With None, it is a d6 that shows an offer's number."""
        return None
