"""A map to play on: its tiles, the ways on, and the standee to carry there."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Vector2

from game.engine.requests import Cell
from scenes import theme
from scenes.dot_dungeon.maps.ground import GROUNDS, draw_locks
from scenes.dot_dungeon.maps.lens import Lens, Scale, point_of
from scenes.dot_dungeon.maps.sheet import draw_flip, map_sheet
from scenes.dot_dungeon.maps.standee import party_standee
from scenes.dot_dungeon.maps.survey import Site, Survey
from scenes.dot_dungeon.maps.tile_art import (
    draw_light,
    draw_marks,
    draw_name,
)
from scenes.dot_dungeon.wording import words
from scenes.table.carrying import Hand, Piece
from scenes.table.motions import Motions
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset
from scenes.widgets.targets import Target

if TYPE_CHECKING:
    from scenes.table.table import Table

PARTY, STANDEE = "party", "standee:party"
HOP_SECONDS, HOP_HEIGHT = 0.34, 0.45
FEET = Vector2(0, 0.34)  # from a tile's middle


class Way(NamedTuple):
    """A move on offer, legal or barred."""

    target_id: str
    label: str
    reason: str
    take: Callable[[], object]


class Board:
    def __init__(self, table: Table, hand: Hand, motions: Motions, *, is_large: bool) -> None:
        self._table, self._hand, self._motions = table, hand, motions
        self._is_large = is_large
        self.lens = Lens(motions, cosy=100 if is_large else 80)
        self._focus = ""

    def compose(
        self, frame: Frame, area: Rect, clear: Rect, survey: Survey, ways: Mapping[Cell, Way]
    ) -> None:
        """Fill `area`, keeping what matters within `clear`."""
        m, view = frame.m, inset(area, frame.m.px(5))
        self._follow_focus(frame, survey, ways)
        scale = self.lens.aim(m, clear, survey, survey.here)
        frame.panel(area, GROUNDS[survey.kind], radius=16, has_shadow=True)
        frame.add(Target("board", view, self._on_click, grab=self.lens.grab, is_focusable=False))
        flips = {it: turn for it in survey.sites if (turn := self._flip(it)) is not None}
        lit = tuple(cell for cell, way in ways.items() if not way.reason)
        box = view.x, view.y, view.width, view.height
        frame.put(map_sheet(m, box, survey, scale, tuple(flips), lit, self._is_large), view.topleft)
        with frame.clipped(view):
            for site, turn in flips.items():
                draw_flip(frame, site, scale, turn)
            too_far = words("map.too-far") if ways else ""
            for site in survey.sites:
                if site.cell in ways or self._is_large or view.colliderect(scale.square(site.cell)):
                    self._offer(frame, view, site, ways, too_far)
            self._compose_standee(frame, view, survey, scale, ways)
            draw_locks(frame, survey, scale)
        frame.panel(area, "", theme.DARK_WOOD, 16, 7)
        frame.panel(area, "", theme.INK, 16, 2.5)

    def _on_click(self) -> None:
        self._hand.cancel()
        self._table.skip()

    def _flip(self, site: Site) -> float | None:
        return self._motions.progress(("flip", site.cell))

    def _follow_focus(self, frame: Frame, survey: Survey, ways: Mapping[Cell, Way]) -> None:
        if frame.focus != self._focus:
            self._focus = frame.focus
            for site in survey.sites:
                if _target_id(site, ways) == frame.focus:
                    self.lens.reveal(site.cell)

    def _offer(
        self, frame: Frame, view: Rect, site: Site, ways: Mapping[Cell, Way], too_far: str
    ) -> None:
        hand, way, scale = self._hand, ways.get(site.cell), self.lens.scale
        target = Target(_target_id(site, ways), scale.square(site.cell), accepts=PARTY, bounds=view)
        target.is_round, target.grab = scale.has_hexes, self.lens.grab
        is_busy = hand.is_dragging or not (self._is_large or self._table.asked)
        target.tip = "" if is_busy else site.tip
        if way:
            target.act, target.reason, target.is_final = way.take, way.reason, True
        else:
            target.act, target.reason = self._on_click, too_far
        target.is_focusable = self._is_large or way is not None
        frame.add(target)
        is_over = hand.holds(STANDEE) and hand.is_over(target)
        if is_over and way:
            hand.label = (way.reason, "props/lock") if way.reason else (way.label, "")
        is_pointed_at = is_over or frame.hover == target.id
        if frame.focus == target.id or (is_pointed_at and way and not way.reason):
            draw_light(frame, site, scale, is_attended=True)
            draw_marks(frame, site, scale)
            if self._is_large:
                draw_name(frame, site, scale)

    def _compose_standee(
        self, frame: Frame, view: Rect, survey: Survey, scale: Scale, ways: Mapping[Cell, Way]
    ) -> None:
        table, hand = self._table, self._hand
        looks = tuple(filter(None, map(table.look, range(len(table.view.heroes)))))
        goal = point_of(survey.here, scale.has_hexes)
        at = self._motions.glide(("party", survey.kind), goal, HOP_SECONDS, HOP_HEIGHT)
        cutout, home = party_standee(looks, scale.pitch), scale.to_screen(at + FEET)
        piece = Piece(STANDEE, PARTY, cutout, home, words("map.stray"))
        hand.show(frame, piece)
        here = next((it.tip for it in survey.sites if it.cell == survey.here), "")
        frame.explain(
            scale.square(survey.here), words("party.about", name=words("map.party"), note=here)
        )
        if ways:
            target = hand.target_for(piece, scale.square(survey.here))
            target.bounds = view
            frame.add(target)

    def set_down(self, survey: Survey, cell: Cell) -> bool:
        """If the standee was carried to this tile, let it land there rather than hop. Say if so."""
        if was_carried := self._hand.catch_drop() is not None:
            self._motions.place(("party", survey.kind), point_of(cell, survey.has_hexes))
        self._hand.empty()
        return was_carried


def _target_id(site: Site, ways: Mapping[Cell, Way]) -> str:
    way = ways.get(site.cell)
    return way.target_id if way else f"site:{site.cell[0]},{site.cell[1]}"
