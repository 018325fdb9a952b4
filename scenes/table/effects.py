"""Things that fly over the table: torn tabs, coins, numbers, pieces and confetti."""

import math
import random
from collections.abc import Callable

import pygame
from pygame import Rect, Surface, Vector2

from scenes import theme
from scenes.table.motions import Motions, arc, ease_out
from scenes.table.tabs import TabKind, tab
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.papers import tag
from scenes.widgets.pictures import cut_picture, picture

# Looked up at each frame, as the window may be resized in mid-flight.
Spot = Callable[[], Rect | None]

TEAR_SECONDS = 0.45
FLUTTER_SECONDS = 0.45
TEAR_GAP = 0.13
COIN_SECONDS, COIN_GAP = 0.45, 0.06
MOST_COINS = 8
CONFETTI_SECONDS, CONFETTI_PIECES = 4.0, 90


def tear_tab(motions: Motions, kind: TabKind, spot: Spot, delay: float = 0) -> None:
    """Tilt a tab on its corner, rip it loose, and let it flutter down."""
    seconds = TEAR_SECONDS + FLUTTER_SECONDS + delay
    hinge = 0.3 * TEAR_SECONDS

    def draw(frame: Frame, progress: float) -> None:
        if (place := spot()) is None:
            return
        time = max(0, progress * seconds - delay)
        falling = max(0, time - hinge) / (seconds - delay - hinge)
        angle = 28 * min(1, time / hinge) + 40 * math.sin(falling * 2.5 * math.pi) * falling
        middle = place.topleft + (Vector2(place.size) / 2).rotate(min(28, 28 * time / hinge))
        middle += Vector2(math.sin(falling * 2 * math.pi) * 22, falling**1.6 * 130) * frame.m.scale
        image = pygame.transform.rotozoom(tab(kind, place.size), -angle, 1 + 0.25 * falling)
        image.set_alpha(round(255 * min(1, 4 * (1 - falling))))
        frame.center(image, middle)

    motions.fly(seconds, draw)
    motions.sound("tear", delay)


def send_coins(motions: Motions, count: int, start: Spot, end: Spot) -> float:
    """Arc coins from one place to another. Give the seconds until the last one lands."""

    def draw(frame: Frame, progress: float) -> None:
        if (source := start()) and (target := end()):
            at = arc(Vector2(source.center), Vector2(target.center), progress, frame.m.px(110))
            frame.center(picture("props/coin", (frame.m.px(40),) * 2), at)

    count = min(count, MOST_COINS)
    for index in range(count):
        motions.fly(COIN_SECONDS, draw, index * COIN_GAP)
    motions.sound("coin", COIN_SECONDS * 0.8)
    return COIN_SECONDS + (count - 1) * COIN_GAP


def send_art(motions: Motions, art: str, start: Spot, end: Spot, seconds: float = 0.4) -> None:
    def draw(frame: Frame, progress: float) -> None:
        if (source := start()) and (target := end()):
            at = arc(Vector2(source.center), Vector2(target.center), progress, frame.m.px(70))
            frame.piece(cut_picture(art, (frame.m.px(96),) * 2), at, 1)

    motions.fly(seconds, draw)


def pop_up(motions: Motions, text: str, spot: Spot, icon: str = "", *, is_good: bool) -> None:
    """Float a change, such as +2, up from where it happened."""
    style = theme.HEADING.colored(theme.GREEN if is_good else theme.RED)

    def draw(frame: Frame, progress: float) -> None:
        if place := spot():
            rise = frame.m.px(16 + 34 * ease_out(progress))
            tag(
                frame,
                text,
                (place.centerx, place.centery - rise),
                icon,
                fill=theme.WHITE,
                style=style,
            )

    motions.show(1.1, draw)


def greet_ending(motions: Motions, result: str) -> None:
    motions.sound("fanfare" if result == "won" else "failure")
    if result == "won":
        throw_confetti(motions)


def throw_confetti(motions: Motions) -> None:
    scatter = random.Random(1)
    pieces = [
        (
            scatter.random(),
            scatter.uniform(0, 0.35),
            scatter.uniform(-1, 1),
            scatter.choice(theme.SEATS),
        )
        for _ in range(CONFETTI_PIECES)
    ]

    def draw(frame: Frame, progress: float) -> None:
        for across, lateness, spin, color in pieces:
            fallen = (progress - lateness) / 0.65
            if 0 < fallen < 1:
                x = across * frame.m.width + math.sin(fallen * 9 * spin) * frame.m.px(50)
                scrap = _scrap(color, frame.m.px(20), round(fallen * 30 * spin) % 6 * 30)
                frame.center(scrap, (x, (fallen * 1.1 - 0.05) * frame.m.height))

    motions.fly(CONFETTI_SECONDS, draw)


@cached(40)
def _scrap(color: str, length: int, turn: int) -> Surface:
    scrap = Surface((length + 2, length // 2 + 2), pygame.SRCALPHA)
    scrap.fill(color, scrap.get_rect().inflate(-2, -2))
    return pygame.transform.rotozoom(scrap, turn, 1)
