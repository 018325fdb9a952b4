"""Heroes with the same figure wear badges, so that color is not all that tells them apart."""

from collections.abc import Iterable

from msgspec.structs import replace

from assets.anchors import outline
from game.engine.drawings import Sticker
from game.engine.looks import Look

BADGES = (
    "props/icon-star",
    "props/icon-cloud-white",
    "props/icon-cake",
    "props/icon-rainbow",
    "props/icon-dice",
)
BADGE_SIDE = 62
FROM_EYES = (-44, 34)  # near enough to show in a picture of the face


class Twins:
    def __init__(self) -> None:
        self._badges: dict[int, str] = {}

    def find(self, looks: Iterable[Look | None]) -> None:
        """Take each seat's look. The first hero with a figure needs no badge."""
        figures = [look and look.figure for look in looks]
        later = [seat for seat, it in enumerate(figures) if it and it in figures[:seat]]
        self._badges = dict(zip(later, BADGES, strict=False))

    def badged(self, seat: int, look: Look | None) -> Look | None:
        if look is None or seat not in self._badges:
            return look
        art, (x, y) = self._badges[seat], outline(look.figure).anchors["eyes"]
        scale = BADGE_SIDE / max(outline(art).width, outline(art).height)
        badge = Sticker(art, x + FROM_EYES[0], y + FROM_EYES[1], scale)
        return replace(look, gear=(*look.gear, badge))
