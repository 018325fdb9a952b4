"""The window and its loop: a stack of scenes, redrawn only when something changes."""

import time
from functools import cached_property
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from scenes.preferences import PACES, Preferences, Speed
from scenes.safekeeping import Safekeeping
from scenes.scene import Scene
from scenes.table.seen_tips import SeenTips
from scenes.table.sound import Speaker
from scenes.theme import Metrics
from scenes.widgets.caching import fit_caches, free_leftovers
from scenes.widgets.compositor import Compositor
from scenes.widgets.frame import Frame, Layer

if TYPE_CHECKING:
    from scenes.voice import Voice

BUSY_RATE, IDLE_RATE = 60, 30
BUSY_SECONDS = 0.3  # stay at the busy rate this long after a change, so that input feels quick
LONGEST_TICK = 0.1  # after a stall, animations carry on rather than jump

_INPUT = frozenset(
    (
        pygame.MOUSEMOTION,
        pygame.MOUSEBUTTONDOWN,
        pygame.MOUSEBUTTONUP,
        pygame.MOUSEWHEEL,
        pygame.KEYDOWN,
        pygame.TEXTINPUT,
        pygame.TEXTEDITING,
        pygame.WINDOWLEAVE,
        pygame.DROPFILE,
    )
)


class App:
    def __init__(self, preferences: Preferences, speed: Speed | None = None) -> None:
        """Use the open display. `speed` overrides the preferred one without being kept."""
        self.preferences = preferences
        self.speed: Speed = speed or preferences.speed
        self.speaker = Speaker(preferences.volume / 100, preferences.is_muted)
        self.seen_tips = SeenTips()
        self.scenes: list[Scene] = []
        self._has_leftovers = False
        self.safekeeping = Safekeeping(self)
        self.now = 0.0
        self.is_fullscreen = False
        self._compositor = Compositor()
        self._beneath: list[Layer] | None = None
        self._is_stale = True
        self._changed_at = 0.0
        self._is_typing: bool | None = None
        self.refit()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def pace(self) -> float:
        """How long a pause lasts, against its normal length."""
        return PACES[self.speed]

    @property
    def motion_pace(self) -> float:
        """The same for anything that moves. At 0, only its end is shown."""
        return 0 if self.preferences.reduces_motion else self.pace

    @cached_property
    def voice(self) -> "Voice":
        from scenes.voice import Voice

        return Voice()

    @property
    def is_reading_aloud(self) -> bool:
        wanted = self.preferences
        is_heard = wanted.volume > 0 and not wanted.is_muted
        return wanted.reads_aloud and is_heard and self.voice.is_available

    def _hush(self) -> None:
        if self.preferences.reads_aloud:
            self.voice.hush()

    def push(self, scene: Scene) -> None:
        self._hush()
        if self.scenes:
            self.scene.pointer.cancel()
            scene.pointer.follow(self.scene.pointer)
            scene.focus.is_visible = self.scene.focus.is_visible
        self.scenes.append(scene)
        self._restack()

    def pop(self) -> None:
        self._hush()
        leaving = self.scenes.pop()
        leaving.pointer.cancel()
        leaving.on_close()
        if self.scenes:
            self.scene.pointer.follow(leaving.pointer)
        self._restack()

    def replace_all(self, scene: Scene) -> None:
        self.push(scene)
        while len(self.scenes) > 1:
            self.scenes.pop(-2).on_close()
            self._has_leftovers = True

    def ask_to_quit(self) -> None:
        """Quit, but warn first of anything unsaved. Asking again over the warning insists."""
        if self.safekeeping.is_asking:
            self.quit()
        else:
            self.safekeeping.before_leaving(self.quit)

    def quit(self) -> None:
        while self.scenes:
            self.pop()

    def _restack(self) -> None:
        self._beneath, self._is_stale = None, True

    def refit(self) -> None:
        """Lay out afresh, after the window or the text changes size."""
        screen = pygame.display.get_surface()
        assert screen is not None
        self.screen = screen
        self.metrics = Metrics.of(screen.size, self.preferences.text_percent)
        self._size = screen.size
        for scene in self.scenes:
            scene.on_resize()
        fit_caches(screen.size)
        self._compositor.forget()
        self._restack()

    def toggle_fullscreen(self) -> None:
        from scenes.window import set_fullscreen

        self.is_fullscreen = not self.is_fullscreen
        set_fullscreen(self.is_fullscreen)
        self.refit()

    def run(self) -> None:
        clock = pygame.time.Clock()
        last = time.monotonic()
        try:
            while self.scenes:
                elapsed = time.monotonic() - last
                last += elapsed
                try:
                    self.tick(min(elapsed, LONGEST_TICK))
                except Exception as error:
                    self._recover(error)
                clock.tick(BUSY_RATE if self.now - self._changed_at < BUSY_SECONDS else IDLE_RATE)
        finally:
            self.quit()

    def _recover(self, error: Exception) -> None:
        from scenes.menus.mishap import Mishap, recover

        if not self.scenes or isinstance(self.scenes[0], Mishap):
            raise error  # the window is closing, or can't even apologize
        recover(self, error)

    def tick(self, seconds: float) -> None:
        """Take the waiting events, move time on, and repaint whatever changed."""
        self.now += seconds
        events = pygame.event.get()
        screen = pygame.display.get_surface()
        if screen is not None and (screen is not self.screen or screen.size != self._size):
            self.refit()
        for event in events:
            if self.scenes:
                self._handle(event)
        if self.scenes and self.scene.tick():
            self._is_stale = True
        if self.scenes and self.safekeeping.tick():
            self._is_stale = True
        if self.scenes and self._is_stale:
            self._is_stale, self._changed_at = False, self.now
            if patches := self._compositor.paint(self.screen, self._layers()):
                pygame.display.update(patches)
            self._follow_typing()
        if self._has_leftovers:
            self._has_leftovers = False
            free_leftovers()

    def _handle(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self.ask_to_quit()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.toggle_fullscreen()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._compositor.forget()
            self._is_stale = True
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.scene.pointer.cancel()
            self._is_stale = True
        elif event.type in _INPUT:
            if self._is_stale and event.type != pygame.MOUSEMOTION:
                # An earlier event in this batch may have changed what there is to press.
                self.scene.tick()
                self.scene.frame()
            self.scene.handle(event)
            self._is_stale = True

    def _layers(self) -> list[Layer]:
        if self._beneath is None:
            frame = Frame(self.metrics)
            if self.scene.is_overlay:
                next(s for s in reversed(self.scenes) if not s.is_overlay).compose(frame)
            self._beneath = frame.layers
        frame = self.scene.frame()
        self.safekeeping.compose(frame)
        return self._beneath + frame.layers

    def _follow_typing(self) -> None:
        """Keep the input method and the on-screen keyboard for text boxes."""
        focused = self.scene.focus.target(self.scene.targets)
        is_typing = bool(focused and focused.typing)
        if focused and is_typing:
            pygame.key.set_text_input_rect(focused.area)
        if is_typing != self._is_typing:
            self._is_typing = is_typing
            (pygame.key.start_text_input if is_typing else pygame.key.stop_text_input)()
            pygame.key.set_repeat(*((400, 45) if is_typing else (0,)))
