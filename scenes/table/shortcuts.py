"""The keys that work at every table."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from game.engine.requests import Roll
from scenes.widgets import keys

if TYPE_CHECKING:
    from scenes.table.table import Table


def take_shortcut(table: Table, event: pygame.Event) -> bool:
    """Say whether the key was one."""
    letter = keys.letter(event)
    if letter == "z" and keys.is_command(event):
        table.undo()
    elif letter == "h" and not keys.is_command(event):
        table.hint()
    elif letter == "l" and not keys.is_command(event):
        table.playback.aloud.repeat()
    elif event.key == pygame.K_F1:
        table.open_help()
    elif event.key == pygame.K_SPACE:
        _go_on(table)
    elif event.key in keys.ENTER and table.is_playing:
        table.skip()
    elif by := keys.zoom(event):
        table.presenter.zoom(by)
    else:
        return False
    return True


def _go_on(table: Table) -> None:
    if table.playback.pause and not table.invitation:
        table.playback.read_on()
    elif isinstance(table.asked, Roll) or (table.asked and table.tray.lead_in):
        table.throw()
    else:
        table.skip()
