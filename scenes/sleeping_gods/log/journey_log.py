"""The journey log: an atlas page to write and doodle on, beside what the voyage remembers."""

from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect, Vector2

from game.engine.drawings import Drawing
from game.sleeping_gods.atlas import Region
from game.sleeping_gods.chart import berth_box
from game.sleeping_gods.looks import atlas_subject
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.storybook import storybook
from scenes import theme
from scenes.menus.dialog import Dialog
from scenes.sleeping_gods.atlas_pages import AtlasPages
from scenes.sleeping_gods.log import entries
from scenes.sleeping_gods.log.doodling import Doodle, Marks, circled
from scenes.sleeping_gods.wording import words
from scenes.table.table import Table
from scenes.widgets import keys
from scenes.widgets.buttons import button, button_face, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    columns,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.pager import Pager, stepper
from scenes.widgets.targets import Target
from scenes.widgets.text_field import TextField

NOTE, ERASER = "note", ""
CRAYONS = {"red": "#e8553f", "blue": "#33447f", "green": "#2c7a4f"}
LONGEST_NOTE = 80
_LISTS = {
    "quests": ("gods/quest", entries.quest_entries),
    "places": ("gods/act-explore", entries.place_entries),
    "keywords": ("gods/log", entries.keyword_entries),
    "totems": ("gods/totem", entries.totem_entries),
}


class JourneyLog(Dialog):
    size = (1540, 860)

    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self.title, self._table = words("table.log"), table
        self._view: GodsState = table.view
        self._page, self._tool, self._list = self._view.here.page, NOTE, "quests"
        self._pager = Pager("entries", is_even=False)
        self._field: TextField | None = None
        self._noted = ""  # the region that is being written on
        self._before: list[tuple[str, Marks]] = []  # by page, for undo

    def _drawing(self, page: str) -> Drawing:
        return self._table.sitting.drawings.get(atlas_subject(page), Drawing())

    def _keep_marks(self, page: str, marks: Marks) -> None:
        self._table.artwork.keep(atlas_subject(page), replace(self._drawing(page), marks=marks))

    def _keep_note(self, region: Region, text: str) -> None:
        drawing = self._drawing(region.page)
        notes = {**dict(drawing.notes), region.id: text.strip()}
        written = tuple(it for it in notes.items() if it[1])
        self._table.artwork.keep(atlas_subject(region.page), replace(drawing, notes=written))

    def _write_on(self, region: Region) -> None:
        text = dict(self._drawing(region.page).notes).get(region.id, "")
        hint, keep = words("log.type-here", region=region.id), partial(self._keep_note, region)
        self._field, self._noted, self._list = (
            TextField("note", text, hint, keep, LONGEST_NOTE),
            region.id,
            "notes",
        )
        self.focus.id = "note"

    def _stop_writing(self) -> None:
        self._field, self._noted = None, ""

    def _pick(self, name: str, value: str) -> None:
        setattr(self, name, value)
        self._pager.show(0)
        self._stop_writing()

    def _start_marks(self) -> Marks:
        self._before.append((self._page, self._drawing(self._page).marks))
        return self._before[-1][1]

    def _doodle(self, page: Rect, at: Vector2) -> Doodle:
        return Doodle(
            page, at, self._tool, self._start_marks(), partial(self._keep_marks, self._page)
        )

    def _circle(self, region: Region) -> None:
        self._keep_marks(self._page, circled(self._start_marks(), region, self._tool))

    def _undo(self) -> None:
        if self._before:
            self._page, marks = self._before.pop()
            self._keep_marks(self._page, marks)

    def on_key(self, event: pygame.Event) -> bool:
        if is_undo := keys.letter(event) == "z" and keys.is_command(event):
            self._undo()
        return is_undo

    def compose_heading(self, frame: Frame, area: Rect) -> None:
        pages = [(it, storybook().pages[it].title) for it in self._view.voyage.pages]
        if len(pages) > 1:
            place = take_right(area, min(frame.m.roomy(420), area.width // 2), frame.m.px(10))
            stepper(frame, "page", place, pages, self._page, partial(self._pick, "_page"))
        super().compose_heading(frame, area)

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        self._compose_lists(frame, take_right(area, area.width * 0.37, m.px(16)))
        self._compose_tools(frame, take_bottom(area, m.target, m.px(10)))
        atlas, here = AtlasPages([self._page], area), self._view.here
        atlas.compose(frame, self._view, self._table.sitting.drawings)
        frame.panel(atlas.area, "", theme.INK, 8)
        if here.page == self._page:
            frame.sticker("gods/ship", atlas.locate(here, berth_box(here)))
        notes = dict(self._drawing(self._page).notes)
        for region in atlas.regions:
            target = Target(
                f"region:{region.id}", atlas.locate(region), tip=notes.get(region.id, "")
            )
            if self._tool == NOTE:
                target.act = partial(self._write_on, region)
            else:
                target.grab, target.grabs_at_once = partial(self._doodle, atlas.area), True
                target.key_act = partial(self._circle, region)
            frame.add(target)
            if frame.focus == target.id or region.id == self._noted:
                frame.ring(inset(target.area, frame.ring_reach), 6)

    def _compose_tools(self, frame: Frame, row: Rect) -> None:
        m = frame.m
        if self._field:
            done = Target(
                "note-done",
                take_right(row, m.target, m.px(8)),
                self._stop_writing,
                tip=words("log.done"),
            )
            self._field.compose(frame, row, theme.LABEL.sized(21), self._stop_writing)
            button(frame, done, icon="props/icon-check", fill=theme.YELLOW)
            return
        tools = {"note": NOTE, **CRAYONS, "eraser": ERASER}
        for name, tool in tools.items():
            place = take_left(row, m.target, m.px(8))
            target = Target(
                f"tool:{name}",
                place,
                partial(setattr, self, "_tool", tool),
                tip=words(f"log.tool.{name}"),
            )
            face = button_face(
                frame, target, theme.mix(tool, theme.WHITE, 0.3) if name in CRAYONS else theme.WHITE
            )
            art = {"note": "gods/note", "eraser": "props/icon-eraser"}.get(
                name, "props/icon-crayon"
            )
            frame.art(art, centered(face, min(face.size) * 0.74))
            if tool == self._tool:
                tick(frame, place.move(-m.px(4), m.px(2)).topright, 26)
        undo = Target(
            "undo", take_left(row, m.target, m.px(12)), self._undo, tip=words("log.tool.undo")
        )
        undo.reason = "" if self._before else words("log.no-undo")
        button(frame, undo, icon="props/icon-undo")
        frame.text(
            words("log.how.note" if self._tool == NOTE else "log.how.draw"),
            row,
            theme.ASIDE,
            may_clip=True,
        )

    def _note_entries(self) -> list[entries.Entry]:
        notes = (note for page in self._view.voyage.pages for note in self._drawing(page).notes)
        return [
            entries.Entry("gods/note", words("log.region", region=at), text) for at, text in notes
        ]

    def _compose_lists(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        icons = {name: icon for name, (icon, _) in _LISTS.items()} | {"notes": "gods/note"}
        for (name, icon), place in zip(
            icons.items(),
            columns(take_top(area, m.target, m.px(8)), len(icons), m.px(6)),
            strict=True,
        ):
            target = Target(
                f"list:{name}",
                place,
                partial(self._pick, "_list", name),
                tip=words(f"log.list.{name}"),
            )
            button(
                frame, target, icon=icon, fill=theme.YELLOW if name == self._list else theme.WHITE
            )
        frame.name(
            words(f"log.list.{self._list}"), take_top(area, m.line(26), m.px(4)), theme.HEADING
        )
        listed = _LISTS[self._list][1](self._view) if self._list in _LISTS else self._note_entries()
        if not listed:
            frame.text(words(f"log.none.{self._list}"), area, theme.ASIDE.sized(21), level="top")
            return
        shown = self._pager.compose(
            frame, area, len(listed), max(1, entries.entries_fitting(m, area))
        )
        frame.still(entries.draw_entries, area, tuple(listed[shown.start : shown.stop]))
