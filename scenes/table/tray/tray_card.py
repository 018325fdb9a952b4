"""What the card at the top of the dice tray says: what to roll, or how it went."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.requests import Roll
from scenes.table.tray import roll_cards
from scenes.table.tray.roll_cards import RollCard
from scenes.table.tray.rolling import Rolling
from scenes.table.tray.tally import Tally
from scenes.table.tray.tie_break import TIE_BREAK, can_break_tie
from scenes.widgets.frame import Frame
from scenes.wording import ui

if TYPE_CHECKING:
    from scenes.table.table import Table


def card_for(
    table: Table, frame: Frame, waiting: Tally | None, rolling: Rolling | None
) -> RollCard | None:
    """`waiting` is for the roll on request, and `rolling` is the last one thrown."""
    texts = table.match.texts
    if table.view.result:
        return None
    if isinstance(table.request, Roll) and waiting:
        return waiting.question
    if isinstance(table.request, Roll):
        return roll_cards.request_card(table.request, texts)
    if table.tray.lead_in:
        return roll_cards.rules_of_contest()
    if (option := table.attended_option(frame)) and option.need:
        return roll_cards.need_card(option.need, texts)
    if can_break_tie(table) or (table.tray.is_tumbling and rolling and _is_tie_break(rolling)):
        return RollCard(ui("table.team"), "", ui("dice.cant-agree"), "props/icon-players")
    if rolling is None or rolling.is_shared:
        return _idle_card(table)
    return card_of_throw(table, rolling)


def card_of_throw(table: Table, rolling: Rolling) -> RollCard | None:
    if tally := rolling.tally:
        return tally.answer if rolling.has_landed else tally.question
    if rolling.contest and rolling.has_landed:
        return roll_cards.contest_card(rolling.contest)
    if rolling.contest and len(rolling.rolls) > 1:
        return roll_cards.rules_of_contest()
    if not rolling.has_landed:
        return roll_cards.request_card(rolling.rolls[0].request, table.match.texts)
    if _is_tie_break(rolling):
        return RollCard(ui("dice.die-picks"), "", table.spell(rolling.rolls[0].request.prompt))
    if rolling.clash:
        return roll_cards.clash_card(rolling.clash, table)
    return roll_cards.result_card(rolling.rolls[0], table)


def _idle_card(table: Table) -> RollCard:
    """Show the one roll that this choice can lead to, or else how rolls work."""
    choice = table.choice
    needs = [option.need for option in choice.options if option.need] if choice else []
    if needs and not needs[0].is_per_die and all(need == needs[0] for need in needs):
        return roll_cards.need_card(needs[0], table.match.texts)
    usual = RollCard(*table.presenter.dice_reminder(), "props/icon-dice")
    return table.tray.referee.reminder() or usual


def _is_tie_break(rolling: Rolling) -> bool:
    return rolling.rolls[0].request.topic == TIE_BREAK
