"""The parts of a kit, as tiles to pick in the Print dialog."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from printables.kits import Part, parts_of, reports_of
from printables.order import Party
from scenes import theme
from scenes.packs_in_use import has_packs
from scenes.widgets.buttons import button, button_face, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import grid, inset, take_left
from scenes.widgets.pager import Pager
from scenes.widgets.targets import Target
from scenes.wording import ui

PARTS_ACROSS, MOST_PARTS = 4, 19
PAGED_ACROSS, PAGED_PARTS = 3, 11


class PartPicker:
    def __init__(self, game_id: str, party: Party | None, on_change: Callable[[], None]) -> None:
        """It lists the parts that the packs in use give, and starts with the whole kit."""
        self._kit = list(parts_of(game_id, party is not None))
        self._reports = [it for it in reports_of(game_id, party) if not it.refusal]
        self._on_change = on_change
        self._pager = Pager("parts")
        self.picked = _ids(self._kit)

    @property
    def is_whole_kit(self) -> bool:
        return _ids(self._kit) <= self.picked

    @property
    def in_order(self) -> tuple[str, ...]:
        return tuple(part.id for part in (*self._reports, *self._kit) if part.id in self.picked)

    def _pick(self, picked: set[str]) -> None:
        self.picked = picked
        self._on_change()

    def _toggle(self, part_id: str) -> None:
        """A report is a paper of its own, so picking one puts the rest away."""
        is_new_report = part_id in _ids(self._reports) - self.picked
        self._pick({part_id} if is_new_report else self.picked ^ {part_id})

    def compose(self, frame: Frame, area: Rect) -> None:
        m, parts, across = frame.m, [*self._reports, *self._kit], PARTS_ACROSS
        if len(parts) > MOST_PARTS:
            across = PAGED_ACROSS
            shown = self._pager.compose(frame, area, len(parts), PAGED_PARTS)
            parts = parts[shown.start : shown.stop]
        *places, last = grid(area, len(parts) + 1, across, m.px(9), (area.width, m.roomy(130)))
        for part, place in zip(parts, places, strict=True):
            self._compose_part(frame, place, part)
        is_all = self.is_whole_kit
        target = Target("all", last, partial(self._pick, set() if is_all else _ids(self._kit)))
        button(frame, target, ui("print.none" if is_all else "print.all"), style=theme.LABEL)

    def _compose_part(self, frame: Frame, area: Rect, part: Part) -> None:
        m, is_picked = frame.m, part.id in self.picked
        target = Target(f"part:{part.id}", area, partial(self._toggle, part.id))
        face = button_face(frame, target, theme.PALE_YELLOW if is_picked else theme.WHITE)
        room = inset(face, m.px(6), m.px(4))
        icon = take_left(room, min(room.height, room.width * 0.28), m.px(5))
        frame.art(part.art, icon, is_gray=not is_picked)
        frame.text(part.name, room, theme.LABEL, may_clip=has_packs())
        if is_picked:
            tick(frame, face.move(-m.px(6), m.px(4)).topright, 24)


def _ids(parts: list[Part]) -> set[str]:
    return {part.id for part in parts}
