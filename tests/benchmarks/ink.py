"""A frame while the 2,000th stroke is drawn on a card, against one full-screen blit and flip."""

import math
import random
import statistics
import time

import pygame
from pygame import Event, Vector2

from game.engine.brushes import WIDTHS
from game.engine.drawings import CANVAS, Drawing, Stroke
from game.engine.looks import Look
from scenes.app import App
from scenes.preferences import Preferences
from scenes.studio.easel import Easel, Prompt
from scenes.studio.kit import PAINTS
from scenes.studio.studio import Studio
from scenes.window import open_display

_SIZE = (1920, 1080)
_STROKES = 2000
_FRAME = 1 / 60
_FRAMES = 90  # of each stroke
_MOVES = 2  # in a frame, as from a 125 Hz mouse


def measure() -> tuple[float, float, str]:
    """Draw that stroke once with each brush, undoing it in between, and pool the frames."""
    open_display(_SIZE)
    app = App(Preferences())
    look = Look("figures/hero-barbarian", drawing=scribbles(_STROKES - 1))
    prompt = Prompt("has an extra nose", ("extra-nose", "pug-snout", "toucan-beak"))
    changes: list[Drawing] = []
    studio = Studio(app, Easel("Mangolia", PAINTS["red"], look, changes.append, prompt))
    app.push(studio)
    ours, baseline = [], []
    for brush in WIDTHS:
        studio.board.kit.take(brush)
        ours += _draw(app, studio)
        assert len(changes[-1].marks) == _STROKES
        baseline += _flips(app.screen)
        studio.work.undo()
    app.quit()
    return 1000 * statistics.quantiles(ours, n=100)[-1], 1000 * statistics.median(baseline), "ms"


def scribbles(count: int) -> Drawing:
    chance = random.Random(1)
    left, top, width, height = CANVAS
    strokes = []
    for _ in range(count):
        place = Vector2(left + chance.random() * width, top + chance.random() * height)
        step, bend = Vector2(3, 0).rotate(chance.uniform(0, 360)), chance.uniform(-12, 12)
        points = []
        for _ in range(20):
            points.append((round(place.x, 2), round(place.y, 2)))
            place, step = place + step, step.rotate(bend)
        brush, color = chance.choice(list(WIDTHS)), chance.choice(list(PAINTS.values()))
        strokes.append(Stroke(brush, color, chance.choice(WIDTHS[brush]), tuple(points)))
    return Drawing(tuple(strokes))


def _draw(app: App, studio: Studio) -> list[float]:
    """Time each frame of one stroke, from the press to the release."""
    app.tick(_FRAME)
    board, area = studio.board, studio.board.viewport.area
    path = [
        (area.centerx + math.sin(step / 25) * 280, area.centery + math.sin(step / 14) * 200)
        for step in range(_FRAMES * _MOVES)
    ]
    _frame(app, Event(pygame.MOUSEMOTION, pos=path[0], buttons=(0, 0, 0)))
    while not (board.sheet.is_dry and board.preview is board.work.look):
        app.tick(_FRAME)
    moves = [Event(pygame.MOUSEMOTION, pos=at, buttons=(1, 0, 0)) for at in path]
    return [
        _frame(app, Event(pygame.MOUSEBUTTONDOWN, pos=path[0], button=1)),
        *(_frame(app, *moves[first : first + _MOVES]) for first in range(0, len(moves), _MOVES)),
        _frame(app, Event(pygame.MOUSEBUTTONUP, pos=path[-1], button=1)),
    ]


def _frame(app: App, *events: Event) -> float:
    for event in events:
        pygame.event.post(event)
    start = time.perf_counter()
    app.tick(_FRAME)
    return time.perf_counter() - start


def _flips(screen: pygame.Surface) -> list[float]:
    picture, times = screen.copy(), []
    for _ in range(30):
        start = time.perf_counter()
        screen.blit(picture)
        pygame.display.flip()
        times.append(time.perf_counter() - start)
    return times
