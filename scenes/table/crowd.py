"""Stand figures together in a picture."""

from pygame import Vector2


def crowd(
    count: int, left: float, right: float, ground: float, tallest: float, *, may_rank: bool = True
) -> tuple[list[Vector2], float]:
    """Stand figures between two edges, in two ranks if need be. Give their feet and height."""
    is_ranked = may_rank and count > 3
    overlap = 0.34 if is_ranked else 0.6
    height = min(tallest, (right - left) / (0.78 + overlap * (count - 1)))
    pitch = min(height * 0.72, (right - left - 0.78 * height) / max(1, count - 1))
    first = (left + right - pitch * (count - 1)) / 2
    back = height * 0.56 if is_ranked and pitch < height * 0.55 else 0
    return [
        Vector2(first + index * pitch, ground - (back if index % 2 else 0))
        for index in range(count)
    ], height
