"""An illustration: scenery, some of the crew, and whoever they meet."""

from collections.abc import Sequence

from pygame import Rect

from assets.anchors import outline
from game.sleeping_gods.state import GodsState, Sailor
from scenes import theme
from scenes.sleeping_gods.part import Part
from scenes.table.crowd import crowd
from scenes.table.figures import figure
from scenes.widgets import pictures
from scenes.widgets.frame import Frame


def landing_party(view: GodsState) -> list[Sailor]:
    """Pick the captain, and the crew member that the active player goes by."""
    leads = [it.lead for seat, it in enumerate(view.players) if seat == view.active]
    return [it for it in view.crew.values() if it.seat is None or it.id in leads]


def compose_picture(
    frame: Frame, area: Rect, part: Part, scene: str, crew: Sequence[Sailor], guest: str = ""
) -> list[Rect]:
    """Give where each of the crew stands."""
    backdrop = pictures.scenery(scene, area.size, frame.m.px(10))
    frame.put(backdrop.image, area.topleft)
    unit = min(area.height, area.width * 0.75)
    ground = min(area.top + backdrop.ground + unit * 0.02, area.bottom - unit * 0.04)
    share = 0.36 if len(crew) <= 2 else 0.6 if guest else 0.96
    left = area.left + area.width * 0.02
    places, height = crowd(len(crew), left, left + area.width * share, ground, unit * 0.44)
    with frame.clipped(area):
        if guest:
            shape = outline(guest)
            tall = min(unit * 0.56, area.width * 0.44 * shape.height / shape.width)
            place = Rect(0, 0, tall * shape.width / shape.height, tall)
            frame.sticker(
                guest,
                place.move_to(bottomright=(area.right - area.width * 0.01, ground + tall * 0.05)),
            )
        for sailor, feet in sorted(zip(crew, places, strict=True), key=lambda it: it[1].y):
            frame.piece(figure(part.look(sailor), round(height)), feet)
    frame.panel(area, "", theme.INK, 10, 2.5)
    return [Rect(0, 0, height * 0.6, height).move_to(midbottom=feet) for feet in places]
