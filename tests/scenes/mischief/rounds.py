"""One round of the monkey: open somewhere, act at random, and look for dead ends."""

import pkgutil
import random
import time
from fnmatch import fnmatch
from importlib import import_module

import pygame

import scenes
from scenes.menus.printing import PrintDialog
from scenes.menus.settings import TEXT_PERCENTS
from scenes.preferences import PACES
from scenes.scene import Scene
from scenes.table.table import Table
from tests.scenes.mischief.antics import Monkey
from tests.scenes.mischief.cage import cage, raise_hidden_fault
from tests.scenes.mischief.dead_ends import check_for_dead_end, check_view
from tests.scenes.mischief.openings import MODES, OPENINGS

STEPS_BETWEEN_CHECKS = 50
_BASES = {"Scene", "Dialog", "Sheet"}
_ORDERS = {
    "sound.yaml": "actions: [{move: [north]}]\npress: Hello\n",
    "faulty.yaml": "actions: [{move: [nroth]}]\n",
}


def kinds_of_scene():
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)
    kinds = [Scene]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {it.__name__ for it in kinds if it.__module__.startswith("scenes.")} - _BASES


def sights_to_see():
    """Name every kind of scene that needs no crash, and each game's table in each mode."""
    names = kinds_of_scene() - {"Table", "Mishap"}
    return names | {f"Table {game} {mode}" for game, mode in MODES}


class Round:
    def __init__(self, seed, number, visits, is_traced=False, real_kits=0):
        self.opening = OPENINGS[number % len(OPENINGS)]
        self.steps = 0
        self._seed, self._visits, self._is_traced = f"{seed}/{number}", visits, is_traced
        self._has_real_kit = bool(real_kits) and number % real_kits == 0
        self._luck = random.Random(self._seed)

    def play(self, length):
        with cage(f"app {self._seed}", int(self._has_real_kit)) as self._home:
            (self._home / "orders").mkdir()
            for name, text in _ORDERS.items():
                (self._home / "orders" / name).write_text(text)
            self._launch(self.opening.sitting(self._luck))
            try:
                self._open()
                while self.steps < length:
                    self._step(is_last=self.steps == length - 1)
            finally:
                self._monkey.app.quit()
            raise_hidden_fault()

    def _launch(self, sitting):
        speed, text_percent = self._luck.choice(list(PACES)), self._luck.choice(TEXT_PERCENTS)
        self._monkey = Monkey(self._luck, sitting, (1024, 640), speed, text_percent)

    def _open(self):
        monkey = self._monkey
        for name in self.opening.clicks.split():
            self._look()
            if name == "<faulty-file>":
                monkey.post(pygame.DROPFILE, file=str(self._home / "orders" / "faulty.yaml"))
            elif found := [it for it in monkey.scene.targets if fnmatch(it.id, name)]:
                monkey.click(found[0].id)
            else:
                self._trace(f"no {name} among {[target.id for target in monkey.scene.targets]}")
            for _ in range(4):  # at normal speed, one click can lead to several waits
                monkey.tick(0.5)

    def _step(self, is_last):
        self._look()
        self.steps += 1
        self._trace(f"{type(self._monkey.scene).__name__}: {self._monkey.act()}")
        if not self._monkey.app.scenes:
            self._launch(None)
        check_view(self._monkey)
        if is_last or self.steps % STEPS_BETWEEN_CHECKS == 0:
            self._trace("looking for a dead end")
            check_for_dead_end(self._monkey)
        raise_hidden_fault()

    def _look(self):
        scene = self._monkey.scene
        # Waiting for the other thread makes a round replay the same.
        while isinstance(scene, PrintDialog) and scene.job.is_busy:
            time.sleep(0.005)
        name = type(scene).__name__
        if isinstance(scene, Table):
            name += f" {scene.match.game.id} {scene.match.settings.mode}"
        self._visits[name] += 1

    def _trace(self, line):
        if self._is_traced:
            print(self.steps, line)
