"""One crew member, up close: every skill, what they carry, and a crayon to draw on them."""

from functools import partial

import pygame
from pygame import Rect

from game.engine.events import Chose, Event
from game.sleeping_gods.captions import power_icon, spell_level, spell_power
from game.sleeping_gods.cast import ability_deck, every_card
from game.sleeping_gods.fights import arms_of
from game.sleeping_gods.looks import crew_subject
from game.sleeping_gods.numbers import skill_of
from game.sleeping_gods.spending import synergy_power
from game.sleeping_gods.state import Sailor
from game.sleeping_gods.traits import Skill, icon_of, name_of
from scenes import theme
from scenes.sleeping_gods.marks import icon_and_number
from scenes.sleeping_gods.part import PALE_DUSK, Spread
from scenes.sleeping_gods.wording import about_card, about_trait, words
from scenes.table.figures import figure
from scenes.table.table import Table
from scenes.widgets import keys
from scenes.widgets.buttons import button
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

Line = tuple[str, str, str]  # an icon, its words, and the id of an option that goes with it


class CrewSheet(Spread):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._crew_id, self._wanted = "", ""
        self._pager = Pager("sheet")

    @property
    def is_open(self) -> bool:
        return self._crew_id in self.view.crew

    def toggle(self, crew_id: str) -> None:
        self._crew_id = "" if crew_id == self._crew_id else crew_id
        self._pager.show(0)

    def react(self, event: Event) -> float:
        if isinstance(event, Chose):
            self._crew_id = ""
        return 0

    def on_key(self, event: pygame.Event) -> bool:
        """The sheet may be hiding a page that is still to be read, or what a hint points at."""
        is_used = self.is_open and event.key in (pygame.K_ESCAPE, pygame.K_SPACE)
        if is_used or keys.letter(event) == "h":
            self._crew_id = ""
        return is_used

    def bring_forward(self, option_id: str) -> None:
        option = self.offer(option_id)
        self._crew_id = option.piece if option and option.verb == "give" else ""
        self._wanted = option_id

    def compose(self, frame: Frame, area: Rect) -> None:
        m, sailor = frame.m, self.view.crew[self._crew_id]
        frame.panel(area, theme.PAPER, theme.INK, 18, has_shadow=True)
        room = inset(area, m.px(18), m.px(14))
        self._compose_figure(frame, take_left(room, room.width * 0.27, m.px(18)), sailor)
        heading = take_top(room, m.target, m.px(4))
        close = Target(
            "close-sheet", take_right(heading, m.target), partial(self.toggle, sailor.id)
        )
        close.tip = ui("menu.close")
        button(frame, close, icon="props/icon-cross")
        frame.name(sailor.name, heading, theme.TITLE)
        about = words("setup.note", job=sailor.member.job, note=sailor.member.note)
        frame.text(about, take_top(room, m.line(19), m.px(8)), theme.ASIDE, may_clip=True)
        self._compose_skills(frame, take_top(room, max(48, m.roomy(76)), m.px(10)), sailor)
        self._compose_lines(frame, room, self._lines(sailor))

    def _compose_figure(self, frame: Frame, area: Rect, sailor: Sailor) -> None:
        m, subject = frame.m, crew_subject(self.view, sailor.id)
        draw = Target("draw-on", take_bottom(area, m.target, m.px(10)))
        draw.act = partial(self.table.artwork.open_studio, subject)
        button(frame, draw, words("sheet.draw"), "props/icon-crayon", style=theme.HEADING.sized(22))
        frame.panel(area, theme.mix(self.color(sailor), theme.WHITE, 0.6), radius=14)
        height = round(min(area.height * 0.8, area.width * 0.92))
        with frame.clipped(area):
            standee = figure(self.look(sailor), height, self.color(sailor))
            frame.piece(standee, (area.centerx, area.centery + height * 0.44))

    def _compose_skills(self, frame: Frame, row: Rect, sailor: Sailor) -> None:
        spell = self.table.spell
        for skill, cell in zip(Skill, columns(row, len(Skill), frame.m.px(8)), strict=True):
            frame.panel(cell, PALE_DUSK, radius=10)
            name = take_bottom(cell, max(18, cell.height * 0.36))
            frame.name(spell(name_of(skill)), name, theme.LABEL, "center")
            icon_and_number(
                frame,
                inset(cell, 2),
                icon_of(skill),
                str(skill_of(sailor, skill)),
                30,
                about_trait(skill),
            )

    def _lines(self, sailor: Sailor) -> list[Line]:
        spell, ability, synergy = self.table.spell, sailor.member.ability, synergy_power(sailor.id)

        def line(icon: str, key: str, **blanks: str | int) -> Line:
            return icon, words(f"sheet.{key}", **blanks), ""

        return [
            *(
                (every_card()[it].art, about_card(every_card()[it]), f"give:{sailor.id},{it}")
                for it in arms_of(sailor)
            ),
            line(power_icon(ability), "ability", does=spell(spell_power(ability)), n=ability.cost),
            line("gods/synergy", "synergy", does=spell(spell_power(synergy))),
            *((icon_of(it), about_trait(it), "") for it in sailor.statuses),
            *(
                line(icon_of(skill), "equipped", skill=spell(name_of(skill)))
                for skill in (ability_deck()[it].skill for it in sailor.equipped)
            ),
            *(
                line("gods/level", "level", does=spell(spell_level(sailor.id, n + 1)))
                for n in range(sailor.level)
            ),
        ]

    def _compose_lines(self, frame: Frame, room: Rect, lines: list[Line]) -> None:
        m = frame.m
        if self._wanted in (ids := [it[2] for it in lines if it[2]]):
            self._pager.show(ids.index(self._wanted))
        self._wanted, tall = "", max(m.target, m.roomy(64))
        down = max(1, room.height // (tall + m.px(6)))
        across, style = (1, theme.STORY) if len(lines) <= down else (2, theme.NOTE)
        shown = self._pager.compose(frame, room, len(lines), across * down)
        cells = grid(room, across * down, across, m.px(6))
        for (icon, text, option_id), cell in zip(
            lines[shown.start : shown.stop], cells, strict=False
        ):
            frame.panel(cell, theme.INSET, radius=10)
            place = centered(cell, m.target).move_to(right=cell.right - m.px(4))
            if target := self.target_of(self.offer(option_id), place, words("sheet.hand")):
                button(frame, target, icon="props/icon-hand", fill=theme.PALE_YELLOW)
                take_right(cell, place.width + m.px(4))
            side = min(cell.height, m.px(64))
            frame.art(icon, centered(take_left(cell, side, m.px(4)), side * 0.82))
            frame.text(text, inset(cell, 2), style, may_clip=True)
