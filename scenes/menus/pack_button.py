"""The packs chosen for a game, and the button that opens the others."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.errors import BadInput
from game.engine.overlay import overlay_in_use, without_packs
from game.engine.settings import PackUsed
from scenes import theme
from scenes.menus.pack_words import say
from scenes.packs_in_use import chosen_packs, show_content
from scenes.scene import Scene
from scenes.widgets.buttons import button_face, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left
from scenes.widgets.targets import Target

if TYPE_CHECKING:
    from game.packs import Pack

_ICON = "props/chest"


class PackButton:
    """Making one puts in use the packs that were last chosen for its game."""

    def __init__(
        self, scene: Scene, game_id: str, before_opening: Callable[[], None] = lambda: None
    ) -> None:
        self._scene, self._before_opening = scene, before_opening
        self.game_id = game_id
        self.packs: tuple[Pack, ...] = ()
        self._picture = _ICON
        try:
            self.reread()
        except BadInput:
            self.choose(())
            scene.tell(say("broken.dropped"))

    @property
    def folders(self) -> tuple[Path, ...]:
        return tuple(pack.folder for pack in self.packs)

    @property
    def used(self) -> tuple[PackUsed, ...]:
        return tuple(PackUsed(pack.id, pack.name, str(pack.folder)) for pack in self.packs)

    def reread(self) -> None:
        """Take up any edits to the chosen packs. Raises BadInput."""
        self.choose(_opened(chosen_packs(self._scene.app).get(self.game_id, ())))

    def choose(self, packs: Sequence[Pack]) -> None:
        """Raises BadFile, and keeps the last choice, if they can't be used together."""
        picture = _ICON
        if packs:
            from game.packs import use_packs
            from scenes.menus.pack_showcase import showcase

            use_packs(tuple(packs))
            exhibits = showcase(packs[-1], overlay_in_use(), self.game_id)
            picture = exhibits[0].art if exhibits else _ICON
        show_content(overlay_in_use() if packs else without_packs())
        self.packs, self._picture = tuple(packs), picture
        chosen_packs(self._scene.app)[self.game_id] = self.folders

    def open(self) -> None:
        from scenes.menus.pack_shelf import PackShelf

        self._before_opening()
        self._scene.app.push(PackShelf(self._scene.app, self))

    def compose(self, frame: Frame, area: Rect) -> None:
        m, count = frame.m, len(self.packs)
        label = say("button.many" if count else "button.none", n=count)
        label = self.packs[0].name if count == 1 else label
        target = Target("packs", area, self.open, tip=say("button.tip"), is_final=True)
        face = button_face(frame, target, theme.PALE_YELLOW if count else theme.PAPER)
        room, side = inset(face, m.px(12), m.px(3)), face.height - m.px(8)
        needed = side + m.px(8) + frame.width_of(label, theme.HEADING)
        room = centered(room, min(room.width, needed), room.height)
        frame.art(self._picture, take_left(room, side, m.px(8)))
        frame.name(label, room, theme.HEADING)
        if count:
            tick(frame, (area.right - m.px(8), area.top + m.px(4)), 26)


def _opened(folders: Sequence[Path]) -> tuple[Pack, ...]:
    if not folders:  # reading packs takes modules that most games never need
        return ()
    from game.packs import use_folders

    return use_folders(folders)
