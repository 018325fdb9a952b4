"""One seat of party setup, and the card that shows its hero."""

from dataclasses import dataclass
from typing import Literal

from pygame import Rect

from game.album import AlbumHero
from game.engine.looks import Look
from scenes import theme
from scenes.packs_in_use import has_packs
from scenes.table.figures import figure
from scenes.table.presenter import FigureChoice, Stat
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    take_bottom,
    take_left,
)
from scenes.widgets.targets import Target
from scenes.widgets.text_field import TextField

Kind = Literal["ready", "own", "album", "bot"]
KINDS: tuple[Kind, ...] = ("ready", "own", "album", "bot")
PLAIN_KINDS: tuple[Kind, ...] = ("ready", "bot")
_UNMADE = Look("figures/hero-blank")


@dataclass
class Seat:
    figure: FigureChoice
    name: TextField
    kind: Kind = "ready"
    from_album: AlbumHero | None = None
    is_picked: bool = False  # by a player, and not just dealt

    @property
    def look(self) -> Look:
        if self.kind == "album" and self.from_album:
            return Look(self.from_album.figure, drawing=self.from_album.drawing)
        return _UNMADE if self.kind == "own" else self.figure.look


def compose_hero(frame: Frame, card: Rect, room: Rect, index: int, seat: Seat) -> Rect:
    """Show a seat's hero. Give the place for the name, and leave `room` as the picture's."""
    m, color, gap = frame.m, theme.seat_color(index), frame.m.px(7)
    if seat.figure.note:
        note = take_bottom(room, 2.6 * m.line(18), gap)
        frame.text(seat.figure.note, note, theme.NOTE, "center", may_clip=has_packs())
        _offer_in_full(frame, f"note:{index}", note, seat.figure.note)
    if seat.figure.stats:
        _compose_stats(
            frame, take_bottom(room, m.line(20) + m.px(6), gap), seat.figure.stats, index
        )
    name = take_bottom(room, m.target, gap)
    frame.panel(room, theme.mix(color, theme.WHITE, 0.5), radius=12)
    frame.panel(
        centered(room, min(room.size) * 0.8), theme.mix(color, theme.WHITE, 0.7), radius=400
    )
    height = round(min(room.height * 0.8, room.width * 1.05))
    with frame.clipped(card):
        feet = room.centerx, room.centery + height * 0.44
        frame.piece(figure(seat.look, height, color), feet)
    return name


def _offer_in_full(frame: Frame, name: str, area: Rect, note: str) -> None:
    """Show a note that may have been cut short as a tip."""
    if frame.width_of(note, theme.NOTE.sized(1)) > 2 * area.width:
        reach = centered(area, area.width, max(area.height, frame.m.target))
        frame.add(Target(name, reach, tip=note, is_focusable=False))


def _compose_stats(frame: Frame, area: Rect, stats: tuple[Stat, ...], index: int) -> None:
    """Share the row out by how wide each number is."""
    style, gap, room = theme.HEADING.sized(20), frame.m.px(4), area.copy()
    side = min(area.height - gap, area.width // 9)
    needs = [side + frame.width_of(stat.value, style) for stat in stats]
    spare = (area.width - gap * (len(stats) - 1) - sum(needs)) // len(stats)
    for stat, need in zip(stats, needs, strict=True):
        place = take_left(room, need + spare, gap)
        reach = place.union(Rect(place.topleft, (frame.m.target,) * 2))
        frame.add(Target(f"stat:{index}:{stat.name}", reach, tip=stat.name, is_focusable=False))
        frame.panel(place, theme.INSET, radius=10)
        inner = centered(place, min(place.width, need + gap), place.height)
        frame.art(stat.icon, centered(take_left(inner, side), side))
        frame.line(stat.value, inner, style, "right")
