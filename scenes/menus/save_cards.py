"""One saved game as a photo on the table."""

from pygame import Rect

from game.engine.errors import BadFile
from scenes import theme
from scenes.menus.saved_games import SavedGame, draw_names, draw_thumbnail
from scenes.safekeeping import TROUBLE_ART, say
from scenes.widgets.buttons import button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_top
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target

_TITLE, _PLACE = theme.HEADING.sized(25), theme.LABEL.sized(19)
_TEXT_SHARE = 0.48  # of a card's height, at most


def draw_card(frame: Frame, target: Target, saved: SavedGame | BadFile | None, date: str) -> Rect:
    """Draw a card, which is blank until its save is opened. Give the place for its button."""
    m = frame.m
    room = inset(button_face(frame, target, theme.PAPER, 16), m.px(11))
    lines = m.line(_TITLE.size) + m.line(_PLACE.size) + 2 * m.line(theme.NOTE.size)
    words = take_bottom(room, min(lines, room.height * _TEXT_SHARE), m.px(6))
    words.width -= m.target + m.px(8)
    if isinstance(saved, SavedGame):
        draw_thumbnail(frame, room, saved)
        _draw_words(frame, words, saved)
        _draw_badge(frame, room, saved)
    else:
        frame.panel(room, theme.INSET, radius=10)
    if isinstance(saved, BadFile):
        reason = inset(room, m.px(10))
        take_top(reason, m.line(16) + m.px(10))
        frame.sticker(TROUBLE_ART, take_left(reason, reason.width * 0.2, m.px(12)))
        frame.text(str(saved), reason, theme.NOTE, may_clip=True)
        frame.text(say("broken.title"), words, _TITLE.colored(theme.RED))
    if date:
        corner = inset(room, m.px(6))
        tag(frame, date, corner.topleft, style=theme.CAPTION.colored(theme.INK), within=corner)
    corner = inset(target.area, m.px(11), m.px(16))
    return centered(corner, m.target).move_to(bottomright=corner.bottomright)


def _draw_words(frame: Frame, area: Rect, saved: SavedGame) -> None:
    frame.name(saved.title, take_top(area, area.height * 0.32), _TITLE)
    frame.name(saved.place, take_top(area, area.height * 0.36), _PLACE)
    draw_names(frame, area, saved)


def _draw_badge(frame: Frame, picture: Rect, saved: SavedGame) -> None:
    if saved.was_recovered:
        words, icon = say("mended"), "props/icon-check"
    elif saved.result:
        words = say(f"finished.{saved.result}")
        icon = "props/icon-star" if saved.result == "won" else "props/icon-ghost"
    else:
        return
    corner = inset(picture, frame.m.px(6))
    style = theme.CAPTION.colored(theme.INK)
    tag(frame, words, corner.topright, icon, fill=theme.CREAM, style=style, within=corner)
