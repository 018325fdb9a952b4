"""The Print dialog: pick the pieces, see the pages, and open the PDF."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.box import read_box
from game.engine.errors import BadFile
from game.engine.overlay import overlay_in_use
from game.registry import FOLDERS, find_game
from game.sitting import Sitting
from game.starting import DEFAULT_PLAYERS
from printables.kits import INKS, PAPERS, Order, Part, default_paper, parts_of, party_of, reports_of
from scenes import theme
from scenes.app import App
from scenes.menus.dialog import Dialog
from scenes.menus.pack_button import PackButton
from scenes.menus.pack_words import say
from scenes.menus.print_job import Preview, PrintJob, open_on_desktop, save_pdf
from scenes.packs_in_use import chosen_packs, folders_of, has_packs, show_content
from scenes.widgets.buttons import button, button_face, selector, tick
from scenes.widgets.caching import cached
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
from scenes.widgets.pager import Pager
from scenes.widgets.targets import Target
from scenes.wording import ui

PARTS_ACROSS, MOST_PARTS = 4, 19
PAGED_ACROSS, PAGED_PARTS = 3, 11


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
        self._kit_before: set[str] | None = None  # while packs are being chosen
        self._pager = Pager("parts")
        self.paper, self.ink = default_paper(), INKS[0]
        self.saved: Path | None = None
        self.job = PrintJob()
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
        self.picked = set(parts) or self._whole_kit
        self.page = 0
        self._pager.show(0)
        self._remake()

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
        kit_before, self.has_party = self._whole_kit, has_party
        self._use_packs()
        self._carry_on(kit_before)

    def _pause(self) -> None:
        """Content must hold still while a kit is being made, so stop before packs are chosen."""
        self.job.halt()
        self._kit_before = self._whole_kit

    def _carry_on(self, kit_before: set[str]) -> None:
        was_all = kit_before <= self.picked
        self.picked = self._whole_kit if was_all else self.picked
        self._kit_before = None
        self._remake()

    def compose_heading(self, frame: Frame, area: Rect) -> None:
        games = [(game_id, read_box(game_id).title) for game_id in FOLDERS]
        row = take_right(area, min(area.width * 0.66, len(games) * frame.m.roomy(270)), 12)
        selector(frame, "game", row, games, self._game_id, self._pick_game)
        super().compose_heading(frame, area)

    @property
    def _parts(self) -> list[Part]:
        return [*self._reports, *parts_of(self._game_id, self.has_party)]

    @property
    def _reports(self) -> list[Part]:
        reports = reports_of(self._game_id, self._party if self.has_party else None)
        return [report for report in reports if not report.refusal]

    @property
    def _whole_kit(self) -> set[str]:
        return {part.id for part in parts_of(self._game_id, self.has_party)}

    def _set(self, option: str, value: object) -> None:
        setattr(self, option, value)
        self._remake()

    def _toggle(self, part_id: str) -> None:
        """A report is a paper of its own, so picking one puts the rest away."""
        is_new_report = part_id in {part.id for part in self._reports} - self.picked
        self._set("picked", {part_id} if is_new_report else self.picked ^ {part_id})

    def _remake(self) -> None:
        self.players = max(self.players, self._seats) if self.has_party else self.players
        parts = tuple(part.id for part in self._parts if part.id in self.picked)
        party = self._party if self.has_party else None
        self._order = Order(self._game_id, self.players, self.paper, self.ink, parts, party)
        self.job.start(self._order if parts else None)
        self.saved, self._was_busy = None, True

    def _turn(self, by: int) -> None:
        if pdf := self.job.pdf:
            self.page = (self.page + by) % pdf.pages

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
        self._turn(-notches)

    def on_close(self) -> None:
        self.job.stop()

    def on_escape(self) -> None:
        self.job.halt()
        show_content(self._content_before)
        super().on_escape()

    def update(self) -> bool:
        if self._kit_before is not None:
            self._carry_on(self._kit_before)
        was_busy, self._was_busy = self._was_busy, self.job.is_busy
        return was_busy or self._was_busy

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        preview = take_right(area, min(area.width * 0.34, area.height * 0.72), m.px(24))
        footer = take_bottom(area, max(m.target, m.roomy(68)), m.px(12))
        self._compose_options(frame, take_top(area, 2 * m.target + m.px(10), m.px(14)))
        self._compose_parts(frame, area)
        self._compose_footer(frame, footer)
        self._compose_preview(frame, preview)
        self._was_busy |= self.job.is_busy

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

    def _compose_parts(self, frame: Frame, area: Rect) -> None:
        m, parts, across = frame.m, self._parts, PARTS_ACROSS
        if len(parts) > MOST_PARTS:
            across = PAGED_ACROSS
            shown = self._pager.compose(frame, area, len(parts), PAGED_PARTS)
            parts = parts[shown.start : shown.stop]
        *places, last = grid(area, len(parts) + 1, across, m.px(9), (area.width, m.roomy(130)))
        for part, place in zip(parts, places, strict=True):
            is_picked = part.id in self.picked
            target = Target(f"part:{part.id}", place, partial(self._toggle, part.id))
            face = button_face(frame, target, theme.PALE_YELLOW if is_picked else theme.WHITE)
            room = inset(face, m.px(6), m.px(4))
            icon = take_left(room, min(room.height, room.width * 0.28), m.px(5))
            frame.art(part.art, icon, is_gray=not is_picked)
            frame.text(part.name, room, theme.LABEL, may_clip=has_packs())
            if is_picked:
                tick(frame, face.move(-m.px(6), m.px(4)).topright, 24)
        everything = self._whole_kit
        is_all = everything <= self.picked
        target = Target("all", last, partial(self._set, "picked", set() if is_all else everything))
        button(frame, target, ui("print.none" if is_all else "print.all"), style=theme.LABEL)

    def _compose_footer(self, frame: Frame, area: Rect) -> None:
        m, pdf = frame.m, self.job.pdf
        target = Target("open", take_right(area, m.roomy(290), m.px(14)), self._open)
        target.is_default = target.is_final = True
        waiting = ui("print.making" if self._order.parts else "print.pick-something")
        target.reason = "" if pdf else self.job.problem or waiting
        button(frame, target, ui("print.open"), "props/icon-print", fill=theme.YELLOW)
        if self.saved:
            note = ui("print.saved", path=str(self.saved))
        else:
            note = " ".join(pdf.warnings) if pdf and pdf.warnings else ui("print.actual-size")
        frame.text(note, area, theme.NOTE, may_clip=True)

    def _compose_preview(self, frame: Frame, area: Rect) -> None:
        m, job, pdf = frame.m, self.job, self.job.pdf
        row = take_bottom(area, m.target, m.px(10))
        frame.panel(area, theme.WOOD, theme.INK)
        room = inset(area, m.px(12))
        if pdf is None:
            self._compose_progress(frame, centered(room, room.width, m.roomy(150)))
            return
        self.page = min(self.page, pdf.pages - 1)
        if preview := job.preview(self.page, room.size):
            frame.panel(centered(room, *preview.size), theme.WHITE, radius=1, has_shadow=True)
            frame.center(_surface(preview), room.center)
        else:
            self._was_busy = True  # it may be ready before the next update looks
        for name, by, take, turn in (("earlier", -1, take_left, 180), ("later", 1, take_right, 0)):
            target = Target(name, take(row, m.target * 1.3), partial(self._turn, by))
            target.tip = ui(f"menu.{name}")
            button(frame, target, icon="props/icon-arrow", icon_turn=turn)
        count = ui("menu.sheet", n=self.page + 1, of=pdf.pages)
        frame.line(count, row, theme.HEADING.sized(23), "center")

    def _compose_progress(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        frame.panel(area, theme.PAPER, has_shadow=True)
        room = inset(area, m.px(16))
        if self.job.is_busy:
            bar = take_bottom(room, m.px(26), m.px(8))
            frame.panel(bar, theme.INSET, theme.INK, 99)
            bar.width = max(bar.height, round(bar.width * round(self.job.progress, 1)))
            frame.panel(bar, theme.YELLOW, theme.INK, 99)
        waiting = ui("print.making" if self._order.parts else "print.pick-something")
        frame.text(self.job.problem or waiting, room, theme.HEADING, "center", may_clip=True)


@cached(1)
def _surface(preview: Preview) -> Surface:
    return pygame.image.frombytes(preview.pixels, preview.size, "RGB").convert()
