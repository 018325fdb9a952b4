"""What there is to do once a game is over."""

from functools import partial

from pygame import Rect

from scenes import routes, theme
from scenes.table.option_cards import compose_choice
from scenes.table.table import Table
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import columns
from scenes.widgets.targets import Target
from scenes.wording import ui


def compose_farewell(frame: Frame, row: Rect, table: Table) -> None:
    """Offer another game, printing and the shelf, once the story has been read."""
    if table.playback.pause:
        compose_choice(frame, row, table)
    elif table.is_settled:
        app, game_id = table.app, table.match.game.id
        buttons = (
            ("again", "table.again", "redo", partial(routes.to_party_setup, app, game_id)),
            ("print", "table.print", "print", partial(routes.to_party_print, app, table.sitting)),
            ("shelf", "pause.shelf", "home", partial(routes.to_title, app)),
        )
        places = columns(row, len(buttons), frame.m.px(12))
        for (name, label, icon, act), place in zip(buttons, places, strict=True):
            target = Target(name, place, act, is_final=True)
            button(frame, target, ui(label), f"props/icon-{icon}", style=theme.HEADING.sized(23))
