"""Enter the family's own dice, with one tap for each."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.engine.requests import Faces, Roll
from scenes.theme import DARK_FELT, HEADING, PAPER, WHITE, YELLOW
from scenes.widgets.buttons import button, raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import best_grid, centered, grid, take_right, take_top
from scenes.widgets.shapes import die_face
from scenes.widgets.targets import Target
from scenes.wording import ui


class DiceEntry:
    def __init__(self, request: Roll, submit: Callable[[Faces], None]) -> None:
        self._request = request
        self._submit = submit
        self.faces: list[int] = []

    def take_back(self) -> None:
        del self.faces[-1:]

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_BACKSPACE:
            self.take_back()
            return True
        return False

    def _enter(self, number: int) -> None:
        self.faces.append(number)
        if len(self.faces) == len(self._request.dice):
            self._submit(tuple(self.faces))

    def compose(self, frame: Frame, area: Rect, roll_for_me: Callable[[], None]) -> None:
        m, dice = frame.m, self._request.dice
        room, gap = area.copy(), max(2, m.px(6))
        top = take_top(room, m.target, gap)
        last_place = take_right(top, m.target, gap)
        slots = grid(top, len(dice), min(len(dice), 4), 2, (m.target * 4 // 5,) * 2)
        for index, slot in enumerate(slots):
            if index < len(self.faces):
                _draw_face(frame, slot, self.faces[index], dice[index])
            else:
                frame.panel(slot, DARK_FELT, YELLOW if index == len(self.faces) else "", 10)
        sides = dice[len(self.faces)]
        places = best_grid(room, sides, (m.target * 5 // 4,) * 2, gap)
        for number, place in enumerate(places, start=1):
            target = Target(f"face:{number}", place, partial(self._enter, number), number=number)
            target.is_final = len(self.faces) == len(dice) - 1
            shown = raised(frame, target)
            if frame.focus == target.id:
                frame.ring(shown)
            _draw_face(frame, shown, number, sides)
            frame.explain(shown, ui("dice.i-rolled", n=number))
        self._compose_way_out(frame, last_place, roll_for_me)

    def _compose_way_out(self, frame: Frame, area: Rect, roll_for_me: Callable[[], None]) -> None:
        if self.faces:
            target = Target("take-back", area, self.take_back, tip=ui("dice.take-back"))
            button(frame, target, icon="props/icon-undo")
        else:
            target = Target("throw", area, roll_for_me, tip=ui("dice.roll-for-me"))
            target.is_final = True
            button(frame, target, icon="props/icon-dice", fill=PAPER)


def _draw_face(frame: Frame, area: Rect, number: int, sides: int) -> None:
    square = centered(area, min(area.size))
    if sides == 6:
        frame.put(die_face(number, square.width), square.topleft)
    else:
        frame.panel(square, WHITE)
        frame.line(str(number), square, HEADING, "center")
