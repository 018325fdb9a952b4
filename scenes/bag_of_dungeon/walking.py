"""The lit tiles that a hero can walk or escape to, and the way there."""

from pygame import Rect, Surface, Vector2

from game.bag_of_dungeon.numbers import escape_cost
from game.bag_of_dungeon.reach import is_hazard
from game.bag_of_dungeon.state import Hero
from game.bag_of_dungeon.tiles import Tile
from game.engine.requests import Cell, Choose, Option
from scenes import theme
from scenes.bag_of_dungeon.cards.handling import Token
from scenes.bag_of_dungeon.part import Part
from scenes.bag_of_dungeon.troupe import WALKER
from scenes.bag_of_dungeon.wording import words
from scenes.table.paths import compose_counted_path
from scenes.table.table import option_target_id
from scenes.widgets import shapes
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset
from scenes.widgets.papers import tag
from scenes.widgets.pictures import picture
from scenes.widgets.targets import Target

VERBS = ("move", "escape")
FOOTSTEPS = "props/footsteps"


class Walking(Part):
    @property
    def request(self) -> Choose | None:
        return self.choice_of("turn", "fight")

    def offers(self) -> dict[Cell, Option]:
        offers = self.request.offers if self.request else ()
        return {it.cell: it for it in offers if it.cell and it.verb in VERBS}

    def lit(self) -> list[Cell]:
        """While an item is in hand, only the places for that item are lit."""
        if isinstance(self.table.hand.piece, Token):
            return []
        return [cell for cell, it in self.offers().items() if not it.reason]

    def compose_lit(self, frame: Frame) -> None:
        request, offers = self.request, self.offers()
        if request is None:
            return
        too_far = request.offer("move")
        refusal = self.table.spell(too_far.reason or "") if too_far else ""
        for tile in self.view.tiles:
            square, option = self.mat.square(tile.at), offers.get(tile.at)
            target = self.table.option_target(option, square) if option else None
            if target is None:
                reason = refusal or words("board.walk.no-escape")
                target = Target(f"tile:{tile.at}", square, reason=reason)
            target.accepts, target.bounds, target.number = WALKER, self.mat.viewport, 0
            target.grab, target.is_focusable = self.mat.camera.grab, not target.reason
            frame.add(target)
            if not target.reason and tile.at in self.mat.lit:
                _draw_lit(frame, square, tile, bool(self.view.fight))

    def compose_escapes(self, frame: Frame) -> None:
        """Label each way out of a fight, over any friends who stand there."""
        text, style = words("board.walk.escape-here"), theme.CAPTION.colored(theme.INK)
        for square in map(self.mat.square, self.mat.lit):
            if frame.width_of(text, style) + frame.m.px(24) <= square.width * 1.15:
                under = square.centerx, square.bottom - square.width * 0.22
                tag(frame, text, under, fill=theme.YELLOW, style=style)

    def attended(self, frame: Frame) -> Option | None:
        """Find the tile that the standee is carried over, or the pointer or the focus is on."""
        request, hand = self.request, self.table.hand
        if request is None:
            return None
        if hand.piece and hand.is_dragging:
            cell = self.mat.cell_at(self.table.pointer.position)
            return self.offers().get(cell) if cell and hand.piece.kind == WALKER else None
        if isinstance(hand.piece, Token):
            return None
        by_id = {option_target_id(request, it.id): it for it in self.offers().values()}
        return by_id.get(frame.focus) or by_id.get(frame.hover)

    def compose_route(self, frame: Frame, option: Option) -> None:
        if option.reason or option.cell is None:
            return
        frame.ring(inset(self.mat.square(option.cell), frame.m.px(6)), 6)
        cells = (self._hero.cell, *(option.path or (option.cell,)))
        points = [Vector2(self.mat.square(cell).center) for cell in cells]
        compose_counted_path(frame, points, max(frame.m.line(22), self.mat.camera.side * 0.34))

    def compose_label(self, frame: Frame, option: Option) -> None:
        assert option.cell
        text, icon = self._label(option)
        if self.table.hand.is_dragging:
            self.table.hand.label = text, icon
        elif not self.table.notice:
            under = self.mat.square(option.cell).move(0, frame.m.px(22)).midbottom
            tag(frame, text, under, icon, within=self.mat.viewport)

    @property
    def _hero(self) -> Hero:
        assert self.request and self.request.seat is not None
        return self.view.heroes[self.request.seat]

    def _label(self, option: Option) -> tuple[str, str]:
        hero = self._hero
        if option.reason:
            return self.table.spell(option.reason), "props/lock"
        if option.verb == "escape":
            ap, health = escape_cost(hero)
            cost = "" if health else "-nimble" if ap else "-free"
            return words(f"board.walk.escape{cost}"), FOOTSTEPS
        steps = words("board.walk.steps", n=len(option.path))
        tiles = [self.view.tile(cell) for cell in option.path]
        if tiles[-1].is_guarded:
            return words("board.walk.to-monster", steps=steps), "bag/sword"
        for tile in tiles:
            if is_hazard(tile, hero) or (tile.kind == "item" and not tile.is_spent):
                return words(f"board.walk.to-{tile.kind}", steps=steps), f"bag/overlay-{tile.kind}"
        if (kind := tiles[-1].kind) in ("pool", "exit"):
            return words(f"board.walk.to-{kind}", steps=steps), f"bag/overlay-{kind}"
        return steps, FOOTSTEPS


def _draw_lit(frame: Frame, square: Rect, tile: Tile, is_escape: bool) -> None:
    side = square.width
    frame.panel(inset(square, max(2, side // 36)), "", theme.YELLOW, 6, 3)
    if is_escape:
        frame.sticker(FOOTSTEPS, centered(square, side * 0.4).move(0, -side * 0.14))
    elif tile.kind == "plain" and not tile.items:
        frame.center(_footprints(round(side * 0.34)), square.center)
    else:  # the mark moves aside, as the glow alone is only a color
        frame.center(_footprints(round(side * 0.28)), square.move(side * 0.32, -side * 0.32).center)


@cached(8)
def _footprints(side: int) -> Surface:
    disc = shapes.rounded((side, side), side, theme.WHITE, theme.INK, 1.5).copy()
    prints = picture(FOOTSTEPS, (round(side * 0.7),) * 2)
    disc.blit(prints, prints.get_rect(center=disc.get_rect().center))
    return disc
