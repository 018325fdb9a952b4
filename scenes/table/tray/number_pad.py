"""Enter real dice of any shape. Numbers that don't fit go on further pages, and can be typed."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Vector2

from game.engine.requests import Faces, Roll
from scenes import theme
from scenes.dice.handful import lying_at
from scenes.dice.throws import Die
from scenes.scene import Scene
from scenes.table.tray.felt import put_dice
from scenes.table.tray.real_dice import DiceEntry
from scenes.table.tray.rolling import colors_for
from scenes.widgets import keys
from scenes.widgets.buttons import button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import best_grid, take_left, take_top
from scenes.widgets.targets import Target
from scenes.wording import ui

LONGEST_PAGE = 10
_STRIP = theme.HEADING.sized(24).colored(theme.WHITE)


class NumberPad(DiceEntry):
    def __init__(self, request: Roll, submit: Callable[[Faces], None], scene: Scene) -> None:
        super().__init__(request, submit)
        self._scene = scene
        self._tens = 0  # a typed digit that may begin a longer number
        self._first = 1  # the number that the page on show begins with

    @property
    def _sides(self) -> int:
        return self._request.dice[len(self.faces)]

    def take_back(self) -> None:
        if not self._tens:
            super().take_back()
        self._tens, self._first = 0, 1

    def _enter(self, number: int) -> None:
        self._tens, self._first = 0, 1
        super()._enter(number)

    def _turn_to(self, first: int) -> None:
        self._tens, self._first = 0, first

    def on_key(self, event: pygame.Event) -> bool:
        digit = keys.digit(event)
        if not (digit or _is_zero(event)):
            return super().on_key(event)
        number, sides = self._tens * 10 + digit, self._sides
        if not number and sides == 10:  # most d10s show their 10 as a 0
            number = 10
        if not 1 <= number <= sides:
            self._tens = 0
            self._scene.refuse(ui("dice.no-such-face", sides=sides, n=number))
        elif number * 10 <= sides:
            self._tens, self._first = number, 1
            self._scene.focus.show(f"face:{number}")  # so that Enter takes it as it is
        else:
            self._scene.focus.id, self._scene.focus.is_visible = "", False
            self._enter(number)
        return True

    def compose(self, frame: Frame, area: Rect, roll_for_me: Callable[[], None]) -> None:
        m, room, sides = frame.m, area.copy(), self._sides
        self._compose_strip(frame, take_top(room, m.roomy(34), m.px(2)))
        gap, least = m.px(3) if m.scale > 0.8 else 0, theme.SMALLEST_TARGET
        fitting = ((room.width + gap) // (least + gap)) * ((room.height + gap) // (least + gap))
        page = sides if sides < fitting else max(2, min(LONGEST_PAGE, fitting - 2))
        first = self._first - (self._first - 1) % page
        numbers = range(first, min(first + page, sides + 1))
        places = best_grid(room, page + (page < sides) + 1, (m.target * 5 // 4,) * 2, gap)
        for number, place in zip(numbers, places, strict=False):
            target = Target(f"face:{number}", place, partial(self._enter, number))
            target.is_final = len(self.faces) == len(self._request.dice) - 1
            key = button_face(frame, target, theme.WHITE, 10)
            frame.line(str(number), key, theme.HEADING, "center")
        if page < sides:
            following = numbers.stop if numbers.stop <= sides else 1
            target = Target("more-faces", places[-2], partial(self._turn_to, following))
            target.tip = ui("dice.more-faces", n=following, last=min(sides, following + page - 1))
            key = button_face(frame, target, theme.YELLOW, 10)
            frame.line(f"{following}+", key, theme.HEADING.sized(20), "center")
        self._compose_way_out(frame, places[-1], roll_for_me)

    def _compose_strip(self, frame: Frame, area: Rect) -> None:
        """Show which die is wanted, and the numbers so far."""
        sides, count = self._sides, len(self._request.dice)
        place, colors = (
            take_left(area, area.height, frame.m.px(6)),
            colors_for(self._request.seat, 1),
        )
        at = Vector2(place.centerx, place.centery + place.height * 0.1)
        put_dice(frame, lying_at(Die(sides, sides), colors[0], at, place.height * 0.6))
        shape = ui("dice.shape", sides=sides)
        style = _STRIP.colored(theme.PALE_YELLOW)
        frame.line(shape, take_left(area, frame.width_of(shape, style), frame.m.px(8)), style)
        done = len(self.faces)
        slots = [*map(str, self.faces), f"{self._tens or ''}?", *"·" * (count - done - 1)]
        frame.name("  ".join(slots[max(0, done - 2) :]), area, _STRIP, "right")


def _is_zero(event: pygame.Event) -> bool:
    is_in_place = getattr(event, "scancode", 0) in (pygame.KSCAN_0, pygame.KSCAN_KP_0)
    return is_in_place or event.key in (pygame.K_0, pygame.K_KP_0)
