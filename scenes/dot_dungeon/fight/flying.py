"""What flies about the stage: knocked-off dice, pixels, runaways and spells."""

import math
import random

import pygame
from pygame import Rect, Surface, Vector2

from scenes import theme
from scenes.dot_dungeon.fight.bodies import CURRENT, die_image, draw_body, figure_area
from scenes.dot_dungeon.fight.formation import stepped
from scenes.dot_dungeon.fight.staging import Stand
from scenes.table.effects import Spot
from scenes.table.motions import Motions, ease_out
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.pictures import cut_out, cut_picture, picture, turned

TUMBLE_SECONDS, BURST_SECONDS, RUN_SECONDS, FLASH_SECONDS = 0.95, 0.7, 0.6, 0.75
TUMBLE_TURNS, TUMBLE_POSES = 2.2, 30
OUTLINE_VALUE = 35  # of 100; darker pixels are ink, and turn to bright ones
PIXELS_DOWN = 9  # a bursting figure


def tumble_away(motions: Motions, stand: Stand, stage: Rect) -> None:
    """Knock a mob's current set into the air. It bounces off the front of the stage."""
    placed = stand.body.sets[0]

    def draw(frame: Frame, progress: float) -> None:
        if progress < 0.2:
            side = stepped(placed.side * 2.2)
            frame.center(picture("dot/act-pop", (side, side)), stand.foot + placed.middles()[0])
        for index, (sides, middle) in enumerate(zip(placed.dice, placed.middles(), strict=True)):
            start = stand.foot + middle
            x = start.x - stage.width * (0.3 + 0.07 * index) * ease_out(progress * 0.7) * 1.1
            floor = stage.bottom - placed.side * 0.6
            if progress < 0.55:
                part, height = progress / 0.55, stage.height * (0.42 - 0.05 * index)
                y = start.y + (floor - start.y) * part - height * 4 * part * (1 - part)
            else:
                part = (progress - 0.55) / 0.45
                y = floor - stage.height * 0.6 * part * (0.75 - part) * (1 + part)
            pose = 1 + (round(progress * TUMBLE_POSES) + 3 * index) % TUMBLE_POSES
            with frame.clipped(stage):
                frame.center(_tumbling(sides, placed.side, pose), (x, y))

    motions.fly(TUMBLE_SECONDS, draw)
    motions.sound("hit")
    motions.sound("knock-hard-1", TUMBLE_SECONDS * 0.55)


@cached(TUMBLE_POSES + 2)
def _tumbling(sides: int, side: int, pose: int) -> Surface:
    image = die_image(sides, side, CURRENT, pose / TUMBLE_POSES * TUMBLE_TURNS * math.tau)
    return cut_out(image, max(2, side // 24), (0, 0)).image


def burst(motions: Motions, image: Surface, area: Rect, stage: Rect) -> None:
    """Break a picture into squares of its own colors, and scatter them."""
    side = max(4, area.height // PIXELS_DOWN)
    grid = max(1, area.width // side), max(1, area.height // side)
    coarse = pygame.transform.scale(image.subsurface(image.get_bounding_rect()), grid)
    scatter, pixels = random.Random(0), []
    for x in range(grid[0]):
        for y in range(grid[1]):
            if (color := coarse.get_at((x, y))).a > 200:
                at = Vector2(area.topleft) + Vector2(x + 0.5, y + 0.5) * side
                way = (at - area.center).rotate(scatter.uniform(-30, 30)) * scatter.uniform(
                    0.8, 2.6
                )
                if color.hsva[2] < OUTLINE_VALUE:
                    color = pygame.Color(scatter.choice((*theme.SEATS, theme.YELLOW)))
                pixels.append((at, way, (color.r, color.g, color.b), scatter.uniform(0.6, 1)))

    def draw(frame: Frame, progress: float) -> None:
        flown = ease_out(max(0, progress - 0.12) / 0.88)
        with frame.clipped(stage):
            for at, way, color, life in pixels:
                if (size := round(side * min(1, 2.5 * (1 - progress / life)) / 2) * 2) > 0:
                    fall = Vector2(0, area.height * 0.5 * progress**2)
                    frame.center(_pixel(color, size), at + way * flown + fall)

    motions.fly(BURST_SECONDS, draw)
    motions.sound("sparkle")


@cached(160)
def _pixel(color: tuple[int, int, int], side: int) -> Surface:
    pixel = Surface((side, side))
    pixel.fill(color)
    return pixel


def pop(motions: Motions, stand: Stand, stage: Rect) -> None:
    burst(motions, stand.body.cutout.image, figure_area(*stand), stage)


def run_off(motions: Motions, stand: Stand, stage: Rect) -> None:
    def draw(frame: Frame, progress: float) -> None:
        way = stage.right + stand.body.height - stand.foot.x
        hop = abs(math.sin(progress * 4 * math.pi)) * frame.m.px(22)
        with frame.clipped(stage):
            draw_body(frame, stand.body, stand.foot + Vector2(way * progress**1.6, -hop))

    motions.fly(RUN_SECONDS, draw)


def flash(motions: Motions, art: str, spot: Spot, delay: float = 0) -> None:
    """Hold a picture up, large, over whoever uses it."""

    def draw(frame: Frame, progress: float) -> None:
        if (place := spot()) is None:
            return
        grown, side = ease_out(min(1, progress * 3)), frame.m.px(150)
        at = Vector2(place.center) + Vector2(place.width * 0.6, -place.height * 0.5) * grown
        zoom = max(1, round(grown * 4)) / 4
        halo = Rect(0, 0, *[round(side * 1.25 * zoom)] * 2).move_to(center=at)
        frame.panel(halo, theme.PALE_YELLOW, theme.INK, 999)
        frame.center(turned(cut_picture(art, (side, side)).image, 0, zoom), at)

    motions.fly(FLASH_SECONDS, draw, delay)
    motions.sound("sparkle", delay)
