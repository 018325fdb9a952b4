"""Make what the app leaves to chance, such as names and new games' seeds, repeat."""

import random
from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def repeatable_luck(seed):
    luck, reseed = random.Random(seed), random.Random.seed

    def seed_from_luck(generator, seed=None, version=2):
        reseed(generator, luck.random() if seed is None else seed, version)

    with (
        patch.object(random.Random, "seed", seed_from_luck),
        patch("secrets.randbelow", luck.randrange),
    ):
        yield
