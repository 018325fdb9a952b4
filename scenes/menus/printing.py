"""The Print dialog: pick the pieces, see the pages, and open the PDF."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game.box import read_box
from game.engine.errors import BadFile
from game.engine.overlay import overlay_in_use
from game.registry import FOLDERS, find_game
from game.sitting import Sitting
from game.starting import DEFAULT_PLAYERS
from printables.kits import INKS, PAPERS, Order, default_paper, party_of
from scenes import theme
from scenes.app import App
from scenes.menus.dialog import Dialog
from scenes.menus.pack_button import PackButton
from scenes.menus.pack_words import say
from scenes.menus.print_job import PrintJob, open_on_desktop, save_pdf
from scenes.menus.print_parts import PartPicker
from scenes.menus.print_preview import PrintPreview
from scenes.packs_in_use import chosen_packs, folders_of, show_content
from scenes.widgets.buttons import button, selector
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    columns,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.targets import Target
from scenes.wording import ui


class PrintDialog(Dialog):
    size = (1520, 860)

    def __init__(
        self, app: App, game_id: str, sitting: Sitting | None = None, parts: tuple[str, ...] = ()
    ) -> None:
        """With no `parts`, everything is picked."""
        super().__init__(app)
        self.title = ui("print.title")
        self._sitting = sitting
        beneath = (getattr(scene, "sitting", None) for scene in app.scenes)
        self._is_at_table = sitting is not None and any(it is sitting for it in beneath)
        self._content_before = overlay_in_use()
        self._packs: PackButton | None = None
        self._is_paused = False  # while packs are being chosen
        self.paper, self.ink = default_paper(), INKS[0]
        self.saved: Path | None = None
        self.job = PrintJob()
        self._preview = PrintPreview(self.job)
        self._was_busy = True
        self._pick_game(game_id, parts)

    def _pick_game(self, game_id: str, parts: tuple[str, ...] = ()) -> None:
        self.job.halt()
        is_ours = self._sitting and self._sitting.match.game.id == game_id
        sitting = self._sitting if is_ours else None
        self._game_id = game_id
        self._party = party_of(sitting) if sitting else None
        self._seats = sitting.match.settings.players if sitting else 1
        self.has_party = bool(sitting and parts)
        if sitting and sitting.match.settings.packs:
            chosen_packs(self.app).setdefault(game_id, folders_of(sitting.match))
        self._use_packs()
        self.players = self._seats if sitting else DEFAULT_PLAYERS
        self._preview.page = 0
        self._list_parts(set(parts) or None)

    def _use_packs(self) -> None:
        """A party prints with its own packs, and so does anything printed over its table."""
        sitting = self._sitting
        if sitting and (self.has_party or self._is_at_table):
            self._packs = None
            show_content(sitting.match.game.overlay)
        else:
            self._packs = PackButton(self, self._game_id, before_opening=self._pause)

    def _set_party(self, has_party: bool) -> None:
        self.job.halt()
        self.has_party = has_party
        self._use_packs()
        self._carry_on()

    def _pause(self) -> None:
        """Content must hold still while a kit is being made, so stop before packs are chosen."""
        self.job.halt()
        self._is_paused = True

    def _carry_on(self) -> None:
        self._is_paused = False
        self._list_parts(None if self._parts.is_whole_kit else self._parts.picked)

    def _list_parts(self, picked: set[str] | None) -> None:
        """With no `picked`, the whole kit is."""
        party = self._party if self.has_party else None
        self._parts: PartPicker = PartPicker(self._game_id, party, self._remake)
        if picked is not None:
            self._parts.picked = picked
        self._remake()

    def compose_heading(self, frame: Frame, area: Rect) -> None:
        games = [(game_id, read_box(game_id).title) for game_id in FOLDERS]
        row = take_right(area, min(area.width * 0.66, len(games) * frame.m.roomy(270)), 12)
        selector(frame, "game", row, games, self._game_id, self._pick_game)
        super().compose_heading(frame, area)

    def _set(self, option: str, value: object) -> None:
        setattr(self, option, value)
        self._remake()

    def _remake(self) -> None:
        self.players = max(self.players, self._seats) if self.has_party else self.players
        parts = self._parts.in_order
        party = self._party if self.has_party else None
        self._order = Order(self._game_id, self.players, self.paper, self.ink, parts, party)
        self.job.start(self._order if parts else None)
        self.saved, self._was_busy = None, True

    def _open(self) -> None:
        assert self.job.pdf
        try:
            self.saved = self.saved or save_pdf(self._order, self.job.pdf)
            open_on_desktop(self.saved)
        except BadFile as error:
            self.tell(
                f"{ui('print.saved', path=str(self.saved))} {error}" if self.saved else str(error)
            )

    def on_wheel(self, notches: int) -> None:
        self._preview.turn(-notches)

    def on_close(self) -> None:
        self.job.stop()

    def on_escape(self) -> None:
        self.job.halt()
        show_content(self._content_before)
        super().on_escape()

    def update(self) -> bool:
        if self._is_paused:
            self._carry_on()
        was_busy, self._was_busy = self._was_busy, self.job.is_busy
        return was_busy or self._was_busy

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        preview = take_right(area, min(area.width * 0.34, area.height * 0.72), m.px(24))
        footer = take_bottom(area, max(m.target, m.roomy(68)), m.px(12))
        self._compose_options(frame, take_top(area, 2 * m.target + m.px(10), m.px(14)))
        self._parts.compose(frame, area)
        self._compose_footer(frame, footer)
        # A page that is still to come may be ready before the next update looks.
        self._was_busy |= self._preview.compose(frame, preview) or self.job.is_busy

    def _compose_options(self, frame: Frame, area: Rect) -> None:
        gap = frame.m.px(22)
        first = columns(take_top(area, frame.m.target, frame.m.px(10)), 2, gap)
        for name, values, place in zip(("paper", "ink"), (PAPERS, INKS), first, strict=True):
            choices = [(value, ui(f"print.{value}")) for value in values]
            selector(frame, name, place, choices, getattr(self, name), partial(self._set, name))
        if not self._is_at_table:
            place = take_right(area, (area.width - gap) * (0.24 if self._party else 0.5), gap)
            if self._packs:
                self._packs.compose(frame, place)
            else:
                target = Target("packs", place, reason=say("button.fixed"))
                button(frame, target, say("button.none"), "props/lock")
        heroes = take_right(area, (area.width - gap) * 0.55, gap) if self._party else Rect()
        players = area
        allowed = find_game(self._game_id).players
        least = self._seats if self.has_party else allowed[0]
        for by, take, icon in ((-1, take_left, "minus"), (1, take_right, "plus")):
            act = partial(self._set, "players", self.players + by)
            target = Target(f"players:{icon}", take(players, players.height), act)
            target.tip = ui(f"menu.{icon}")
            if not least <= self.players + by <= allowed[-1]:
                target.reason = ui("print.players-range", least=least, most=allowed[-1])
            button(frame, target, icon=f"props/icon-{icon}")
        count = ui("print.players", n=self.players)
        frame.line(count, inset(players, frame.m.px(8), 0), theme.HEADING, "center")
        if self._party:
            kinds = [(False, ui("print.new-heroes")), (True, ui("print.our-heroes"))]
            selector(frame, "party", heroes, kinds, self.has_party, self._set_party)

    def _compose_footer(self, frame: Frame, area: Rect) -> None:
        m, pdf = frame.m, self.job.pdf
        target = Target("open", take_right(area, m.roomy(290), m.px(14)), self._open)
        target.is_default = target.is_final = True
        target.reason = "" if pdf else self.job.why_no_pdf
        button(frame, target, ui("print.open"), "props/icon-print", fill=theme.YELLOW)
        if self.saved:
            note = ui("print.saved", path=str(self.saved))
        else:
            note = " ".join(pdf.warnings) if pdf and pdf.warnings else ui("print.actual-size")
        frame.text(note, area, theme.NOTE, may_clip=True)
