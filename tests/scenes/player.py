"""Drive the real app as a person would: with mouse and key events, and nothing else."""

import random

import pygame
from pygame import Event, Vector2

from game.engine.requests import Choose, Roll, Text
from scenes.launch import start_app
from scenes.table.table import Table

FRAME = 1 / 60
HUMAN_PAUSE = 0.5  # between clicks, so that two are not taken for a double click


class Player:
    def __init__(self, sitting=None, size=(1280, 720), speed="instant", text_percent=100):
        self.app = start_app(sitting, speed, size)
        self.app.preferences.text_percent = text_percent
        self.app.refit()
        self.at = Vector2()
        self.is_down = False
        pygame.event.clear()
        self.wait(4 * FRAME)

    @property
    def scene(self):
        return self.app.scene

    @property
    def table(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, Table))

    def tick(self, seconds=FRAME):
        self.app.tick(seconds)

    def wait(self, seconds, step=FRAME):
        for _ in range(round(seconds / step)):
            self.tick(step)

    def post(self, kind, **facts):
        pygame.event.post(Event(kind, **facts))
        self.tick()

    def screenshot(self, path):
        pygame.image.save(self.app.screen, path)

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.tick()

    # Finding things

    def find(self, target_id):
        return next((t for t in self.scene.targets if t.id == target_id), None)

    def spot(self, where):
        """Take a target's id, or a point."""
        if not isinstance(where, str):
            return Vector2(where)
        target = self.find(where)
        assert target, f"{where} is not among {[t.id for t in self.scene.targets]}"
        return Vector2(target.area.center)

    # The mouse

    def move(self, where):
        self.at = self.spot(where)
        self.post(pygame.MOUSEMOTION, pos=tuple(self.at), rel=(0, 0), buttons=(self.is_down, 0, 0))

    def press(self, where):
        self.move(where)
        self.is_down = True
        self.post(pygame.MOUSEBUTTONDOWN, pos=tuple(self.at), button=1)

    def release(self):
        self.is_down = False
        self.post(pygame.MOUSEBUTTONUP, pos=tuple(self.at), button=1)

    def click(self, where, pause=HUMAN_PAUSE):
        at = self.spot(where)
        self.app.now += pause
        self.press(at)
        self.release()

    def carry(self, where, steps=4):
        start, end = self.at, self.spot(where)
        for step in range(1, steps + 1):
            self.move(start.lerp(end, step / steps))

    def drag(self, start, end):
        """Drag, coming to rest before letting go."""
        self.app.now += HUMAN_PAUSE
        self.press(start)
        self.move(self.at + Vector2(0, 12))
        self.carry(end)
        self.tick(0.1)
        self.release()

    # The keyboard

    def key(self, key, mod=0, scancode=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode, unicode="")

    def escape(self):
        self.key(pygame.K_ESCAPE)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    # Playing

    def settle(self, step=0.1):
        """Wait until the table wants something from a person."""
        for _ in range(5000):
            table = self.table
            is_over = table.is_settled and table.match.result
            if table.asked or is_over or (table.playback.pause and not table.is_all_bots):
                return
            self.tick(step)
        raise AssertionError("The table never settled.")

    def read_on(self):
        """Read to the next request."""
        self.settle()
        while self.table.playback.pause:
            self.act_with_mouse()
            self.settle()

    def choose(self, option_id):
        self.read_on()
        self.pick(option_id)
        self.settle()

    def pick(self, option_id):
        """Pick an option in the way that the table invites: by dragging, where it can be."""
        request = self.table.asked
        target_id = f"{request.topic}/{option_id}"
        self._leaf_to(target_id)
        if request.topic.endswith(".buy") and option_id != "done":
            self.app.now += HUMAN_PAUSE
            self.press(target_id)
            self.move(self.at + Vector2(0, 12))
            self.carry("buyer")
            self.release()
        elif request.topic == "turn" and request.offer(option_id).cell:
            self._aim(option_id.partition(":")[0])
            self._scroll_to(target_id)
            standee = f"standee:{self.table.view.heroes[request.seat].id}"
            if self.find(standee).covers(self.spot(standee)):
                self.drag(standee, target_id)
            else:
                self.click(target_id)
        elif request.offer(option_id).cell:
            self.drag(f"standee:{request.seat}", target_id)
        else:
            self.click(target_id)

    def _leaf_to(self, target_id):
        """With a pack, cards and a shop's shelves may come in pages."""
        for pager in filter(lambda it: self.find(f"{it}:later"), ("cards", "shelves")):
            for way in ["later"] * 9 + ["earlier"] * 9:
                if not self.find(target_id):
                    self.click(f"{pager}:{way}")

    def _aim(self, verb):
        """Take up the ability that an option needs, as its button does."""
        wanted = f"take-up:{'attack' if verb in ('move', 'open') else verb}"
        if not self.find(wanted).reason:
            self.click(wanted)

    def _scroll_to(self, target_id):
        """Pan the board by dragging it, until a square is in the clear."""
        board = self.find("board").area
        clear = board.inflate(-120, -120)
        while not clear.collidepoint(spot := self.spot(target_id)):
            dots = (
                Vector2(x, y)
                for x in range(clear.left, clear.right, 20)
                for y in range(clear.top, clear.bottom, 20)
            )
            bare = next(at for at in dots if self._top_at(at) == "board")
            self.drag(bare, bare + (board.center - spot).clamp_magnitude(60))
            if self.spot(target_id) == spot:
                break

    def _top_at(self, point):
        return next(t.id for t in reversed(self.scene.targets) if t.covers(point))

    def act_with_mouse(self, chooser=None):
        """Do one thing: as the sensible bot would, or at random with a `chooser`."""
        table = self.table
        request = table.asked
        if table.playback.pause:
            self.click("stick" if table.invitation else "read-on")
        elif isinstance(request, Roll):
            self.click("throw")
        elif isinstance(request, Text):
            self.click("surprise")
            self.click("name-done")
        elif isinstance(request, Choose):
            self.pick(chooser.choice(request.options).id if chooser else table.match.hint())

    def play_with_mouse(self, watch=None, seed=None):
        chooser = None if seed is None else random.Random(seed)
        while True:
            self.settle()
            if watch:
                watch(self)
            if self.table.is_settled and self.table.match.result:
                return
            self.act_with_mouse(chooser)
