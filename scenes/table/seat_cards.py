"""What goes with any game's hero cards."""

from pygame import Rect

from scenes import theme
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset
from scenes.wording import ui


def draw_empty_seat(frame: Frame, card: Rect, label: str) -> None:
    """Keep a place for a hero who is still to be made."""
    frame.panel(card, theme.INSET)
    room = inset(card, frame.m.px(12))
    frame.name(label, room, theme.HEADING.colored(theme.QUIET), "center")


def draw_pencil(frame: Frame, portrait: Rect) -> None:
    """Show that pressing a portrait opens the studio."""
    side = frame.m.roomy(46)
    frame.sticker("props/icon-pencil", Rect(0, 0, side, side).move_to(center=portrait.topright))


def draw_bot_mark(frame: Frame, area: Rect) -> None:
    frame.art("props/icon-bot", area, tip=ui("table.bot-seat"))
