"""The menu that Esc opens."""

from pygame import Rect

from scenes import routes, theme
from scenes.menus.dialog import Dialog
from scenes.menus.grown_ups import GrownUps
from scenes.menus.reading import Reading
from scenes.safekeeping import say
from scenes.table.table import Table
from scenes.widgets.buttons import main_button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import grid, take_bottom, take_top
from scenes.widgets.targets import Target
from scenes.widgets.tiles import tile
from scenes.wording import ui


class Pause(Dialog):
    size = (900, 620)

    def __init__(self, table: Table, log_length: int) -> None:
        """`log_length` is how much of the log the table has shown, so no roll is given away."""
        super().__init__(table.app)
        self.title = ui("pause.title")
        self._table, self._sitting = table, table.sitting
        self._log_length = log_length

    def _open_log(self) -> None:
        lines = self._sitting.match.log()[: self._log_length]
        self.app.push(Reading(self.app, ui("pause.log"), lines, starts_at_end=True))

    def _open_grown_ups(self) -> None:
        if reason := self._sitting.match.why_rules_cant_bend:
            self.refuse(self._table.spell(reason))
        else:
            self.app.pop()
            self.app.push(GrownUps(self._table))

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m, app, sitting = frame.m, self.app, self._sitting
        resume = Target(
            "resume", take_top(area, m.roomy(76), m.px(20)), app.pop, is_default=True, is_final=True
        )
        main_button(frame, resume, ui("pause.resume"))
        if cause := app.safekeeping.problem:
            note, style = (
                take_bottom(area, 3 * m.line(18), m.px(12)),
                theme.LABEL.colored(theme.RED),
            )
            frame.text(say("unsaved.pause", cause=cause), note, style, "center", may_clip=True)
        else:
            note = take_bottom(area, m.line(18), m.px(12))
            frame.line(ui("pause.saved"), note, theme.ASIDE, "center")
        tiles = (
            ("pause.log", "log", self._open_log),
            ("pause.grown-ups", "hand", self._open_grown_ups),
            ("menu.print", "print", lambda: routes.to_party_print(app, sitting)),
            ("menu.settings", "gear", lambda: routes.to_settings(app)),
            (
                "menu.window" if app.is_fullscreen else "menu.fullscreen",
                "fullscreen",
                app.toggle_fullscreen,
            ),
            ("pause.shelf", "home", lambda: routes.to_title(app)),
            ("menu.quit", "quit", app.ask_to_quit),
        )
        places = grid(area, len(tiles), 4, m.px(16))
        for (label, icon, act), place, tint in zip(tiles, places, theme.TINTS, strict=False):
            tile(
                frame,
                Target(icon, place, act, is_final=True),
                ui(label),
                f"props/icon-{icon}",
                tint,
            )
