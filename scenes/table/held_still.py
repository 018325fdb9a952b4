"""Parts of the table that need not be composed again while one thing moves over them."""

from collections.abc import Callable, Hashable

from scenes.widgets.frame import Frame, Layer, Tooltip
from scenes.widgets.targets import Target


class HeldStill:
    def __init__(self) -> None:
        self._is_holding = False
        self._parts: dict[Hashable, tuple[list[Layer], list[Target], list[Tooltip]]] = {}

    def hold(self, is_holding: bool) -> None:
        """Start or go on holding, or let go of everything."""
        self._is_holding = is_holding
        if not is_holding:
            self._parts.clear()

    def compose(self, frame: Frame, name: str, draw: Callable[[], object]) -> None:
        """Call `draw`, or while holding, reuse what it added to the frame the first time."""
        key = name, frame.m
        if key in self._parts:
            frame.layers += self._parts[key][0]
            frame.targets += self._parts[key][1]
            frame.tooltips += self._parts[key][2]
            return
        layers, targets, tips = len(frame.layers), len(frame.targets), len(frame.tooltips)
        draw()
        if self._is_holding:
            self._parts[key] = frame.layers[layers:], frame.targets[targets:], frame.tooltips[tips:]
