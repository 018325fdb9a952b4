"""A part of a scene that is composed anew only when it differs, so that the pen stays quick."""

from collections.abc import Callable

from scenes.widgets.frame import Attention, Frame


class Part:
    def __init__(self, compose: Callable[[Frame], None]) -> None:
        self._compose = compose
        self._kept: tuple[object, Frame] | None = None

    def add_to(self, frame: Frame, attention: Attention, *facts: object) -> None:
        """`facts` must hold everything else that the part's picture and targets depend on."""
        key = frame.m, attention, facts
        if self._kept is None or self._kept[0] != key:
            self._kept = key, Frame(frame.m, attention)
            self._compose(self._kept[1])
        frame.layers += self._kept[1].layers
        frame.tooltips += self._kept[1].tooltips
        frame.targets += self._kept[1].targets
