"""Where things lie on an atlas page, for the screen and for paper. A page is 900 by 600."""

from game.sleeping_gods.atlas import ACROSS, DOWN, Region

Box = tuple[float, float, float, float]  # left, top, width, height

SIDE = 300  # of a region
PAGE_SIZE = ACROSS * SIDE, DOWN * SIDE
# Within a region: one location, or two, and then the ship's berth and a hazard's badge.
_PLACES = ((), ((100, 24, 176, 154),), ((44, 6, 136, 119), (156, 146, 136, 119)))
_BERTH, _BADGE = (14, 158, 118, 103), (226, 16, 58, 58)
_BADGE_BY_ONE = (222, 226, 58, 58)


def region_box(region: Region) -> Box:
    return _within(region, (0, 0, SIDE, SIDE))


def place_boxes(region: Region) -> dict[str, Box]:
    """Its name goes just under each."""
    boxes = _PLACES[len(region.places)]
    return {key: _within(region, box) for key, box in zip(region.places, boxes, strict=True)}


def berth_box(region: Region) -> Box:
    return _within(region, _BERTH)


def hazard_box(region: Region) -> Box:
    return _within(region, _BADGE_BY_ONE if len(region.places) == 1 else _BADGE)


def _within(region: Region, box: Box) -> Box:
    across, down = region.cell
    return across % ACROSS * SIDE + box[0], down % DOWN * SIDE + box[1], box[2], box[3]
