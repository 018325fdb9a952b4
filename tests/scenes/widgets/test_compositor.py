import random

import pygame
from pygame import Surface

from scenes.widgets.compositor import Compositor

SIZE = 40, 40


def patch_of(chooser):
    image = Surface((12, 12), pygame.SRCALPHA)
    image.fill([chooser.randrange(60, 256) for _ in range(4)])
    return image, (chooser.randrange(30), chooser.randrange(30), 12, 12), (0, 0)


def test_repainting_what_changed_gives_the_picture_that_painting_everything_does():
    chooser, compositor, screen = random.Random(1), Compositor(), Surface(SIZE)
    ground, pool = (Surface(SIZE), (0, 0, *SIZE), (0, 0)), [patch_of(chooser) for _ in range(6)]
    layers = []
    for _ in range(1000):
        start = chooser.randint(0, len(layers))
        others = chooser.choices(pool, k=chooser.randrange(3))
        layers[start : start + chooser.randrange(4)] = others
        compositor.paint(screen, [ground, *layers])
        whole = Surface(SIZE)
        whole.blits([(image, box[:2]) for image, box, _ in layers])
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(whole, "RGB")
