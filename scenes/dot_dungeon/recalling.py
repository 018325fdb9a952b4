"""An undo or a resume clears the tray, but a hit on offer still needs the roll behind it."""

from game.dot_dungeon.fight_events import Struck
from game.dot_dungeon.numbers import strike_die
from game.dot_dungeon.state import DotState
from game.engine.events import Event, Rolled
from game.engine.requests import TEAM, Roll
from scenes.table.table import Table


def recall_the_hit(table: Table) -> None:
    is_wanted = table.tray.rolling is None and table.choice and table.choice.topic == "hit"
    rolled = _last_roll(table.view, table.match.events) if is_wanted else None
    if rolled:
        table.tray.recall(rolled)
        table.compose_again()


def _last_roll(view: DotState, events: list[Event]) -> Rolled | None:
    """Strikes are thrown together and land one by one, so a strike's own die is shown alone."""
    for event in reversed(events):
        if isinstance(event, Rolled):
            return event
        if isinstance(event, Struck) and view.fight:
            band = view.fight.bands[event.kind]
            sides = strike_die(view.fight, band)
            roll = Roll("strike", TEAM, "", (sides,), roller=band.breed.name, is_hosted=True)
            if event.rolled <= sides:  # or else a charmed hero has added to it
                return Rolled(roll, (event.rolled,))
    return None
