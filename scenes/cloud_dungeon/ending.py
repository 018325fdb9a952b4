"""Each hero before and after, with what befell them."""

from functools import partial

from pygame import Rect

from game.cloud_dungeon.keepsake import Keepsake, keepsake_of
from game.cloud_dungeon.state import CloudState
from game.engine.looks import Look
from game.engine.words import capitalized
from scenes import routes, theme
from scenes.menus.dialog import Dialog
from scenes.table.farewell import compose_farewell
from scenes.table.figures import face, figure
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.buttons import button, raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    columns,
    grid,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target
from scenes.wording import ui


def compose_ending(frame: Frame, area: Rect, table: Table) -> None:
    """Offer what there is to do once the story is over."""
    m, gap = frame.m, frame.m.px(12)
    height = min(max(m.target, m.roomy(72)), (area.height - gap) // 2)
    rest = centered(area, area.width, 2 * height + gap)
    show = partial(_show_keepsakes, table)
    target = Target("before-after", take_top(rest, height, gap), show, is_final=True)
    button(frame, target, ui("cloud.ending.before-after"), "props/icon-album", fill=theme.YELLOW)
    compose_farewell(frame, rest, table)


def _show_keepsakes(table: Table) -> None:
    table.app.push(BeforeAndAfter(table))


class BeforeAndAfter(Dialog):
    size = (1480, 840)

    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self._sitting = table.sitting
        self._view: CloudState = table.view
        self._show(0)

    def _show(self, seat: int) -> None:
        self.seat = seat
        self.title = ui("cloud.ending.title", name=self._view.heroes[seat].name)

    def _keepsake(self, seat: int) -> Keepsake:
        return keepsake_of(self._view.heroes[seat], self._sitting.drawings)

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m, keepsake = frame.m, self._keepsake(self.seat)
        self._compose_footer(frame, take_bottom(area, max(m.target, m.roomy(84)), m.px(16)))
        self._compose_changes(frame, take_right(area, area.width * 0.33, m.px(24)), keepsake)
        before, after = columns(area, 2, m.px(16))
        self._compose_portrait(
            frame, before, keepsake.before, "creation", ui("cloud.ending.before")
        )
        ending = f"ending-{self._view.result}"
        self._compose_portrait(frame, after, keepsake.after, ending, ui("cloud.ending.after"))
        frame.sticker("props/icon-arrow", centered(area, m.px(84)).move(0, -area.height // 4))

    def _compose_portrait(
        self, frame: Frame, area: Rect, look: Look, scenery: str, label: str
    ) -> None:
        backdrop = pictures.scenery(f"scenery/{scenery}", area.size, frame.m.px(14))
        frame.put(backdrop.image, area.topleft)
        height = round(min(area.height * 0.68, area.width * 0.8))
        with frame.clipped(area):
            cutout = figure(look, height, theme.seat_color(self.seat))
            frame.piece(cutout, (area.centerx, area.top + backdrop.ground - height * 0.04))
        frame.panel(area, "", theme.INK)
        tag(frame, label, (area.centerx, area.top + frame.m.px(40)), style=theme.HEADING)

    def _compose_changes(self, frame: Frame, area: Rect, keepsake: Keepsake) -> None:
        m, hero = frame.m, self._view.heroes[self.seat]
        lines = [(f"stickers/{it.stickers[0]}", it.text) for it in keepsake.changes]
        lines.append(("props/coin", ui("cloud.ending.gold", n=hero.gold)))
        if hero.is_ghost:
            lines.append(("props/icon-ghost", ui("cloud.ending.ghost")))
        places = grid(area, len(lines), 1, m.px(5), (area.width, m.roomy(74)))
        for (art, text), place in zip(lines, places, strict=True):
            frame.panel(place, theme.INSET, radius=10)
            room = inset(place, m.px(8), m.px(3))
            frame.art(art, take_left(room, room.height, m.px(10)))
            frame.text(capitalized(text), room, theme.STORY)

    def _compose_footer(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        souvenir = partial(routes.to_print, self.app, "cloud", self._sitting, ("souvenir",))
        target = Target("souvenir", take_right(area, m.roomy(440)), souvenir, is_final=True)
        for hero in self._view.heroes:
            place = take_left(area, area.height, m.px(16))
            tab = Target(f"hero:{hero.seat}", place, partial(self._show, hero.seat), tip=hero.name)
            tab.number = hero.seat + 1
            shown = raised(frame, tab)
            if hero.seat == self.seat or frame.focus == tab.id:
                frame.ring(shown, 200)
            look, color = self._keepsake(hero.seat).after, theme.seat_color(hero.seat)
            frame.put(face(look, shown.width, color, shown.width), shown.topleft)
        button(frame, target, ui("cloud.ending.souvenir"), "props/icon-print", fill=theme.YELLOW)
