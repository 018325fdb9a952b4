"""Buttons on the tiles where a hero can disarm, drink, leave or attack, and the end of the turn."""

from functools import partial

from pygame import Rect

from game.engine.requests import Choose, Option
from scenes import theme
from scenes.bag_of_dungeon.advice import is_nothing_left, unfinished_business
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.wording import words
from scenes.table.figures import face
from scenes.table.table import Table, option_target_id
from scenes.widgets.buttons import button, button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target
from scenes.wording import ui

ICONS = {
    "disarm": "crawl/icon-disarm",
    "drink": "bag/icon-drink",
    "leave": "bag/icon-leave",
    "attack": "crawl/icon-attack",
}


class Deeds(Part):
    def __init__(self, table: Table, mat: Mat) -> None:
        super().__init__(table, mat)
        self._warned_about: Choose | None = None

    def bring_forward(self, option_id: str) -> None:
        if option_id == "end":
            self._warned_about = self.choice_of("turn")

    def compose(self, frame: Frame) -> None:
        """Each button sits on a corner of its tile, which leaves every tile's middle free."""
        request = self.choice_of("turn")
        if request is None or request.seat is None:
            return
        here = self.mat.square(self.view.heroes[request.seat].cell)
        used: list[Rect] = []
        for option in request.offers:
            if option.verb not in ICONS or (option.reason and option.verb in ("attack", "disarm")):
                continue
            square = self.mat.square(option.cell) if option.cell else here
            side = frame.m.target
            ring = square.inflate([max(0, side + 4 - square.width)] * 2)
            corners = ring.topright, ring.topleft, ring.bottomright, ring.bottomleft
            places = [Rect(0, 0, side, side).move_to(center=corner) for corner in corners]
            place = min(places, key=partial(self._awkwardness, used, here))
            used.append(place)
            self._compose_button(frame, option, place, place.centery < square.centery)

    def _awkwardness(self, used: list[Rect], here: Rect, place: Rect) -> tuple[int, ...]:
        labeled = place.inflate(place.width // 2, place.height * 1.2)
        tiles = [self.mat.square(cell) for cell in self.view.floor.tiles]
        return (
            len(place.collidelistall(used)),
            not self.mat.clear.contains(labeled),
            place.colliderect(here),
            len(place.collidelistall(tiles)),
        )

    def _compose_button(self, frame: Frame, option: Option, place: Rect, is_high: bool) -> None:
        target = self.table.option_target(option, place)
        assert target
        target.bounds, target.is_round, target.number = self.mat.viewport, True, 0
        target.tip = target.reason or self.table.spell(option.label)
        fill = theme.PAPER if option.verb in ("attack", "disarm") else theme.YELLOW
        top = button_face(frame, target, fill, 99)
        picture = centered(top, top.width * 0.64)
        if option.seat is not None and (look := self.table.look(option.seat)):
            side = round(top.width * 0.8)
            frame.center(face(look, side, theme.seat_color(option.seat), side), top.center)
            frame.sticker(
                ICONS[option.verb], centered(top, side * 0.6).move(side * 0.4, -side * 0.3)
            )
        else:
            frame.art(ICONS[option.verb], picture, is_gray=bool(target.reason))
        style = theme.CAPTION.sized(14).colored(theme.QUIET if target.reason else theme.INK)
        at = place.centerx, place.top - frame.m.px(10) if is_high else place.bottom + frame.m.px(8)
        tag(frame, words(f"board.deed.{option.verb}"), at, fill=theme.WHITE, style=style)

    def compose_end_turn(self, frame: Frame, area: Rect) -> None:
        request, label = self.choice_of("turn"), words("board.end.button")
        option = request.offer("end") if request else None
        target = self.table.option_target(option, area) if option else None
        if request is None or target is None:
            reason = words("board.end.fighting") if self.view.fight else ui("table.wait")
            target = Target("waiting:end", area, reason=reason, is_focusable=False)
        elif not unfinished_business(request):
            target.is_default = is_nothing_left(self.view, request)
        elif self._warned_about is request:
            label = words("board.end.sure")
        else:
            target = Target("end-check", area, partial(self._warn, request, area), is_final=True)
        target.number = 0
        fill = theme.YELLOW if target.is_default else theme.PAPER
        button(frame, target, label, "props/icon-check", fill=fill)

    def _warn(self, request: Choose, area: Rect) -> None:
        self._warned_about = request
        self.table.focus.id = option_target_id(request, "end")
        self.table.refuse(words(f"board.end.{unfinished_business(request)}"), area)
