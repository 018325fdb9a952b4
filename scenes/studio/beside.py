"""Beside the card: the note that says what to draw, and the standee as the table will show it."""

from pygame import Rect

from game.engine.drawings import CANVAS
from game.engine.words import capitalized
from scenes.studio.board import Board
from scenes.studio.easel import Prompt
from scenes.studio.wording import say
from scenes.table.figures import FEET, FIGURE_HEIGHT, figure
from scenes.theme import ASIDE, CAPTION, HEADING, INK, LABEL, PALE_YELLOW, WHITE
from scenes.widgets import shapes
from scenes.widgets.buttons import button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_top
from scenes.widgets.targets import Action, Target

_STAND = 34  # card units below the feet


def compose_note(frame: Frame, area: Rect, prompt: Prompt, stick: Action) -> None:
    m = frame.m
    room = inset(area, m.px(14))
    place = take_bottom(room, max(m.target, m.roomy(88)), m.px(8))
    with frame.warped(frame.tilt(1.5)):
        frame.panel(area, PALE_YELLOW, radius=4, has_shadow=True)
        tape = shapes.rounded((m.px(88), m.px(26)), 2, WHITE, opacity=0.6)
        frame.center(tape, area.midtop)
        take_top(room, m.px(6))
        frame.line(say("note.heading"), take_top(room, m.line(16)), CAPTION.sized(18), "center")
        aside = take_bottom(room, m.line(16))
        frame.line(say("note.where"), aside, ASIDE.colored(INK), "center")
        frame.text(capitalized(prompt.text), room, HEADING.sized(36), "center")
    face = inset(button_face(frame, Target("stick", place, stick), WHITE), m.px(8), m.px(4))
    art = take_left(face, min(face.height, face.width * 0.36), m.px(4))
    frame.art(f"stickers/{prompt.stickers[0]}", art)
    frame.text(say("note.stick"), face, HEADING.sized(21), "center")


def compose_preview(frame: Frame, area: Rect, board: Board, color: str) -> None:
    m = frame.m
    tall = FEET[1] - CANVAS[1] + _STAND
    zoom = min(area.width / CANVAS[2], (area.height - m.line(18)) / tall)
    room = centered(area, area.width, tall * zoom + m.line(18))
    frame.line(say("preview"), take_bottom(room, m.line(18)), LABEL.colored(WHITE), "center")
    board.preview_zoom = zoom
    standee = figure(board.preview, round(zoom * FIGURE_HEIGHT), color)
    frame.piece(standee, (room.centerx, room.bottom - _STAND * zoom))
