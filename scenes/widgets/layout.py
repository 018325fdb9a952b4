"""Divide rectangles. The `take_` functions shrink the one they are given."""

from pygame import Rect

from scenes.theme import SMALLEST_TARGET


def take_top(area: Rect, height: float, gap: int = 0) -> Rect:
    part = Rect(area.left, area.top, area.width, height)
    area.top += part.height + gap
    area.height -= part.height + gap
    return part


def take_bottom(area: Rect, height: float, gap: int = 0) -> Rect:
    part = Rect(area.left, area.bottom - int(height), area.width, height)
    area.height -= part.height + gap
    return part


def take_left(area: Rect, width: float, gap: int = 0) -> Rect:
    part = Rect(area.left, area.top, width, area.height)
    area.left += part.width + gap
    area.width -= part.width + gap
    return part


def take_right(area: Rect, width: float, gap: int = 0) -> Rect:
    part = Rect(area.right - int(width), area.top, width, area.height)
    area.width -= part.width + gap
    return part


def inset(area: Rect, across: int, down: int | None = None) -> Rect:
    return area.inflate(-2 * across, -2 * (across if down is None else down))


def centered(area: Rect, width: float, height: float | None = None) -> Rect:
    return Rect(0, 0, width, width if height is None else height).move_to(center=area.center)


def reachable(area: Rect) -> Rect:
    """Grow a small thing's area to what a finger needs."""
    return centered(area, max(area.width, SMALLEST_TARGET), max(area.height, SMALLEST_TARGET))


def grid(
    area: Rect, count: int, across: int, gap: int = 0, largest: tuple[int, int] | None = None
) -> list[Rect]:
    """Lay out equal cells in reading order, no larger than `largest`, with each row centered."""
    down = -(-count // across)
    width = (area.width - gap * (across - 1)) // across
    height = (area.height - gap * (down - 1)) // down
    if largest:
        width, height = min(width, largest[0]), min(height, largest[1])
    top = area.centery - (down * (height + gap) - gap) // 2
    cells = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        left = area.centerx - (in_row * (width + gap) - gap) // 2
        cells.append(Rect(left + column * (width + gap), top + row * (height + gap), width, height))
    return cells


def columns(area: Rect, count: int, gap: int = 0) -> list[Rect]:
    return grid(area, count, count, gap)


def rows(area: Rect, count: int, gap: int = 0) -> list[Rect]:
    return grid(area, count, 1, gap)


def best_grid(area: Rect, count: int, shape: tuple[int, int], gap: int) -> list[Rect]:
    """Lay out cells of this shape as large as they can be, up to the shape's own size."""

    def zoom(across: int) -> float:
        cell = grid(area, count, across, gap)[0]
        return min(cell.width / shape[0], cell.height / shape[1], 1)

    balanced = {-(-count // down) for down in range(1, count + 1)}
    across = max(sorted(balanced, reverse=True), key=zoom)
    size = round(shape[0] * zoom(across)), round(shape[1] * zoom(across))
    return grid(area, count, across, gap, size)
