"""One random step: a click, a drag, a key, some typing, a wheel turn, lost focus or a resize."""

import re
from collections import Counter

import pygame
from pygame import Event, Vector2

from tests.scenes.player import Player

SIZES = ((1024, 640),) * 4 + ((1280, 720), (1100, 900), (1500, 660), (1025, 641), (800, 500))
TEXTS = ("a", " ", "h", "1", "ë", "ى", "{x}", "<b>&", "花子", "🐀", "\u0301", "%s", "W" * 40)
_NAMED_KEYS = "tab left right up down return space backspace delete escape f1 f11 - = r h 1 2 3 5 9"
KEYS = (*_NAMED_KEYS.split(), *("tab", "return", "space") * 3, "page up", "page down", "enter")
_WAYS_OUT = {"close", "home", "quit", "back", "done", "menu", "help", "if-done", "resume", "skip"}


class Monkey(Player):
    def __init__(self, luck, *arguments):
        self.luck = luck
        self._tried = Counter()
        super().__init__(*arguments)

    def send(self, kind, **facts):
        """Often leave an event waiting, so that several arrive in one frame."""
        pygame.event.post(Event(kind, **facts))
        if self.luck.random() < 0.3:
            self.tick()

    def act(self):
        """Do one thing, and say what."""
        antics, weights = zip(*self._ANTICS.items(), strict=True)
        (antic,) = self.luck.choices(antics, weights)
        done = antic(self)
        self.tick(self.luck.choice((0.016, 0.016, 0.1, 0.5)))
        return f"{antic.__name__.strip('_')} {done or ''}"

    def _somewhere(self, is_wanted=lambda target: True):
        """Favor the kinds of target that have been tried least, and stay a while in a scene."""
        luck, targets = self.luck, self.scene.targets
        targets = list(filter(is_wanted, targets)) or targets
        if not targets or luck.random() < 0.08:
            at = Vector2(*(luck.randrange(-20, side + 20) for side in self.app.screen.size))
            return at, str(at)
        kinds = [(type(self.scene), re.sub(r"-?\d+", "", target.id)) for target in targets]
        alike = Counter(kinds)
        weights = [
            (0.1 if target.id in _WAYS_OUT else 1) / alike[kind] / (1 + self._tried[kind])
            for target, kind in zip(targets, kinds, strict=True)
        ]
        (index,) = luck.choices(range(len(targets)), weights)
        self._tried[kinds[index]] += 1
        area = targets[index].area
        stray = Vector2(*(round(luck.uniform(-0.4, 0.4) * side) for side in area.size))
        return area.center + stray, targets[index].id

    def _go(self, at):
        self.at = at
        self.send(pygame.MOUSEMOTION, pos=tuple(at), rel=(0, 0), buttons=(self.is_down, 0, 0))

    def _set_button(self, is_down, button=1):
        self.is_down = is_down if button == 1 else self.is_down
        kind = pygame.MOUSEBUTTONDOWN if is_down else pygame.MOUSEBUTTONUP
        self.send(kind, pos=tuple(self.at), button=button)

    def _strike(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod, scancode=0, unicode="")

    def _click(self):
        at, name = self._somewhere()
        times, button = self.luck.choice((*[(1, 1)] * 12, (2, 1), (3, 1), (1, 3)))
        self._go(at)
        for is_down in (True, False) * times:
            self._set_button(is_down, button)
        return f"{name}, {times} times with button {button}"

    def _drag(self):
        """The button sometimes stays down, so the next steps happen in mid-drag."""
        start, name = self._somewhere(lambda target: target.grab)
        self._go(start)
        self._set_button(True)
        self._go(start + Vector2(9, 9))
        self.tick()
        if not self.app.scenes:
            return name
        is_aimed = self.luck.random() < 0.6
        end, goal = self._somewhere(lambda target: target.accepts or not is_aimed)
        self._go(end)
        if self.luck.random() < 0.8:
            self._set_button(False)
        return f"{name} to {goal}{', held' * self.is_down}"

    def _let_go(self):
        self._set_button(False)

    def _follow_hint(self):
        self._strike(pygame.K_h)
        self._strike(pygame.K_RETURN)

    def _press_key(self):
        name = self.luck.choice(KEYS)
        mod = self.luck.choice((0,) * 8 + (pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL))
        self._strike(pygame.key.key_code(name), mod)
        return f"{name} with modifier {mod}"

    def _undo(self):
        self._strike(self.luck.choice((pygame.K_z,) * 4 + (pygame.K_y,)), pygame.KMOD_LCTRL)

    def _type(self):
        """An input method's text may be left unfinished by a click elsewhere."""
        text = self.luck.choice(TEXTS)
        if any(target.typing for target in self.scene.targets):
            self._go(self._somewhere(lambda target: target.typing)[0])
            self._set_button(True)
            self._set_button(False)
        if self.luck.random() < 0.3:
            self.send(pygame.TEXTEDITING, text=text, start=0, length=len(text))
        if self.luck.random() < 0.9:
            self.send(pygame.TEXTINPUT, text=text)
        else:
            self.send(pygame.WINDOWFOCUSLOST)
        return ascii(text)

    def _turn_wheel(self):
        notches = self.luck.choice((-3, -1, -1, 0, 1, 1, 3))
        self.send(pygame.MOUSEWHEEL, x=0, y=notches)
        return str(notches)

    def _lose_focus(self):
        self.is_down = False
        self.send(self.luck.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))

    def _resize(self):
        size = self.luck.choice(SIZES)
        pygame.display.set_mode(size, pygame.RESIZABLE)
        return str(size)

    _ANTICS = {
        _click: 34,
        _drag: 15,
        _let_go: 2,
        _follow_hint: 14,
        _press_key: 22,
        _undo: 3,
        _type: 3,
        _turn_wheel: 4,
        _lose_focus: 2,
        _resize: 0.6,
    }
