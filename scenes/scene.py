"""What every screen has in common: targets, a pointer, a focus, tips and refusals."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Event, Rect

from scenes.theme import RED
from scenes.widgets import keys
from scenes.widgets.focus import Focus
from scenes.widgets.frame import Attention, Frame
from scenes.widgets.papers import slip
from scenes.widgets.pointer import Pointer
from scenes.widgets.targets import Target
from scenes.widgets.tooltips import Tooltips

if TYPE_CHECKING:
    from collections.abc import Callable

    from scenes.app import App

NOTICE_SECONDS = 2.5
NOTICE_SECONDS_PER_LETTER = 0.04
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Notice(NamedTuple):
    message: str
    near: Rect | None
    until: float


class Scene:
    is_overlay = False  # the scene beneath shows around it

    def __init__(self, app: App) -> None:
        self.app = app
        self.targets: list[Target] = []
        self.pointer = Pointer(self._on_click)
        self.focus = Focus()
        self.tooltips = Tooltips(self.pointer)
        self.notice: Notice | None = None

    # For scenes to fill in

    def compose(self, frame: Frame) -> None:
        raise NotImplementedError

    def update(self) -> bool:
        """Move on to `app.now`. Say whether the picture may have changed."""
        return False

    def on_key(self, event: Event) -> bool:
        """Take a key before the focus does. Say whether it was used."""
        return False

    def on_key_during_drag(self, event: Event) -> bool:
        """Say whether the key was used. Any other key ends the drag."""
        return False

    def on_wheel(self, notches: int) -> None:
        pass

    def on_empty_click(self) -> None:
        pass

    def on_escape(self) -> None:
        self.app.pop()

    def on_close(self) -> None:
        """The scene leaves the stack, or the window is closing."""

    def question_before_leaving(self, leave: Callable[[], None]) -> Scene | None:
        """Give a sheet that asks first, if leaving would lose work that no save holds."""
        return None

    # Input

    def handle(self, event: Event) -> None:
        if event.type in _MOUSE_EVENTS:
            self.tooltips.stop_leafing()
            if event.type == pygame.MOUSEBUTTONDOWN:
                self.focus.is_visible, self.notice = False, None
            self.pointer.handle(event, self.targets, self.app.screen.get_rect(), self.app.now)
        elif event.type == pygame.MOUSEWHEEL:
            self.on_wheel(event.y)
        elif event.type == pygame.WINDOWLEAVE:
            if not (self.pointer.gesture or self.pointer.is_finger):
                self.pointer.position = None
        else:
            focused = self.focus.target(self.targets)
            is_typed = focused and focused.typing and focused.typing(event)
            if event.type == pygame.KEYDOWN and not is_typed:
                self._on_key_down(event, focused)

    def _on_key_down(self, event: Event, focused: Target | None) -> None:
        self.notice = None
        is_leafing = keys.letter(event) == "t" and not (focused and focused.typing)
        if not (is_leafing or event.key in keys.SHIFT):
            self.tooltips.stop_leafing()
        if self.pointer.gesture:
            if not self.on_key_during_drag(event):
                self.pointer.cancel()
        elif self.on_key(event):
            return
        elif is_leafing:
            self.tooltips.leaf(-1 if keys.is_shifted(event) else 1)
        elif event.key == pygame.K_ESCAPE:
            self.on_escape()
        elif event.key == pygame.K_TAB:
            self.focus.step(self.targets, -1 if keys.is_shifted(event) else 1)
        elif event.key in keys.ARROWS:
            self.focus.point(self.targets, keys.ARROWS[event.key])
        elif event.key in keys.ENTER and focused:
            self.focus.is_visible = True
            self.activate(focused, is_by_key=True)
        elif event.key in keys.ENTER:
            self.focus.step(self.targets, 1)
        elif number := keys.digit(event):
            numbered = next((target for target in self.targets if target.number == number), None)
            if numbered:
                self.activate(numbered, is_by_key=True)

    def _on_click(self, target: Target | None) -> None:
        self.focus.id = target.id if target and target.typing else ""
        if target is None:
            self.on_empty_click()
        else:
            self.activate(target)

    def activate(self, target: Target, *, is_by_key: bool = False) -> None:
        act = target.key_act if is_by_key and target.key_act else target.act
        if target.reason:
            self.refuse(target.reason, target.area)
        elif act:
            self.app.speaker.play("click", 0.6)
            act()

    def refuse(self, reason: str, near: Rect | None = None) -> None:
        """Say why something can't be done."""
        self.app.speaker.play("nope")
        self.tell(reason, near)

    def tell(self, message: str, near: Rect | None = None) -> None:
        until = self.app.now + NOTICE_SECONDS + NOTICE_SECONDS_PER_LETTER * len(message)
        self.notice = Notice(message, near, until)

    def on_resize(self) -> None:
        self.pointer.cancel()
        self.notice = self.notice and self.notice._replace(near=None)

    # Drawing

    def tick(self) -> bool:
        has_expired = self.notice is not None and self.app.now >= self.notice.until
        if has_expired:
            self.notice = None
        return self.update() or has_expired or self.tooltips.is_due(self.app.now)

    def attention(self) -> Attention:
        hovered = None if self.pointer.gesture else self.pointer.target_under(self.targets)
        focused = self.focus.target(self.targets)
        is_shown = focused and (self.focus.is_visible or focused.typing)
        return Attention(
            hovered.id if hovered else "",
            self.pointer.pressed if hovered and hovered.id == self.pointer.pressed else "",
            focused.id if focused and is_shown else "",
        )

    def frame(self) -> Frame:
        """Compose the scene. New targets can move the focus or the hover, which takes a redo."""
        for _ in range(2):
            attention = self.attention()
            frame = Frame(self.app.metrics, attention)
            self.compose(frame)
            self.targets = frame.targets
            if self.attention() == attention:
                break
        if self.notice:
            under_top_bar = Rect(frame.area.centerx, frame.m.px(70), 0, 0)
            near = under_top_bar if self.notice.near is None else self.notice.near
            slip(frame, self.notice.message, near, RED, is_above=self.pointer.is_finger)
            self.tooltips.hide()
        else:
            self.tooltips.compose(frame, self.focus.is_visible, self.app.now)
        if self.tooltips.shown and self.pointer.is_held(self.app.now):
            self.pointer.is_asking = True
        return frame
