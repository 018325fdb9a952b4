"""The rules' only source of luck."""

from hashlib import blake2b

from game.engine.requests import Faces


class Chance:
    """A generator whose whole state is its seed and a count, and is the same on any Python."""

    def __init__(self, seed: int, draws: int = 0) -> None:
        self.seed = seed
        self.draws = draws

    def below(self, limit: int) -> int:
        self.draws += 1
        digest = blake2b(b"%d:%d" % (self.seed, self.draws), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def roll(self, dice: tuple[int, ...]) -> Faces:
        return tuple([self.below(sides) + 1 for sides in dice])

    def order(self, count: int, take: int | None = None) -> list[int]:
        remaining = list(range(count))
        return [remaining.pop(self.below(left)) for left in range(count, 0, -1)[:take]]
