"""A game's optional rules, as party setup offers them."""

from functools import partial
from typing import Any

from pygame import Rect

from game.engine.content import load_texts
from game.engine.definition import Game
from game.engine.settings import Difficulty
from game.registry import folder_of
from scenes import theme
from scenes.widgets.buttons import button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target
from scenes.wording import ui


class Switches:
    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._on: set[str] = set()

    def chosen(self, mode: str, difficulty: Difficulty) -> tuple[str, ...]:
        offered = self._game.switches.get(mode, ())
        return tuple(it for it in offered if it in self._on and not self._why_not(it, difficulty))

    def _why_not(self, switch: str, difficulty: Difficulty) -> str:
        return self._remark(f"no-effect.{switch}.{difficulty}")

    def _remark(self, key: str) -> str:
        texts = load_texts(f"{folder_of(self._game.id)}/window/setup")
        return texts(key) if key in texts else ""

    def _flip(self, switch: str) -> None:
        self._on ^= {switch}

    def compose(self, frame: Frame, area: Rect, mode: str, difficulty: Difficulty) -> None:
        m, texts, offered = frame.m, self._game.texts(), self._game.switches.get(mode, ())
        room, style = area.copy(), theme.HEADING.sized(22)
        if not offered and (fixed := self._remark(f"always.{mode}.{difficulty}")):
            tag(frame, fixed, area.midleft, "props/icon-help", within=area)
        for switch in offered:
            place = take_left(room, min(m.roomy(760), area.width // len(offered)), m.px(10))
            reason = self._why_not(switch, difficulty)
            is_on = switch in self.chosen(mode, difficulty)
            target = Target(f"switch:{switch}", place, partial(self._flip, switch), reason)
            face = button_face(frame, target, theme.PALE_YELLOW if is_on else theme.PAPER)
            face = inset(face, m.px(12), m.px(4))
            box = centered(take_left(face, m.roomy(34), m.px(10)), m.roomy(34))
            if not reason:
                frame.panel(box, theme.WHITE, theme.INK, 7)
            if reason or is_on:
                frame.art("props/lock" if reason else "props/icon-check", inset(box, m.px(3)))
            title = ui(
                f"setup.switch.{'on' if is_on else 'off'}", rule=texts(f"switch.{switch}.title")
            )
            width = min(frame.width_of(title, style) + 2, face.width // 2)
            frame.line(title, take_left(face, width, m.px(14)), style)
            frame.text(reason or texts(f"switch.{switch}.note"), face, theme.NOTE)
