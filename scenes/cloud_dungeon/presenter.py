"""Arrange The Cloud Dungeon on the table."""

from pygame import Rect

from game.cloud_dungeon.content import content
from game.cloud_dungeon.looks import hero_look
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import CloudState, creature_of
from game.cloud_dungeon.table_events import Met, PackedAway, TableChanged
from game.engine.drawings import Drawing
from game.engine.events import Ended, Event, PageTurned
from game.engine.looks import Look
from game.engine.requests import Option, Request
from scenes import theme
from scenes.cloud_dungeon.bones import Bones
from scenes.cloud_dungeon.book import Book
from scenes.cloud_dungeon.bunnies import Bunnies
from scenes.cloud_dungeon.dragon import DragonBattle
from scenes.cloud_dungeon.hero_card import tabs_of
from scenes.cloud_dungeon.illustration import creature_look
from scenes.cloud_dungeon.party_cards import compose_party
from scenes.cloud_dungeon.rats import Rats
from scenes.cloud_dungeon.reactions import Reactions
from scenes.cloud_dungeon.shop import Shop
from scenes.cloud_dungeon.stage import Stage
from scenes.cloud_dungeon.wall import Wall
from scenes.table.heroes import HeroLooks, hero_of
from scenes.table.playback import Pause
from scenes.table.presenter import Presenter, Subject
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import grid, take_bottom, take_left, take_right, take_top
from scenes.wording import ui

MOST_HEROES_IN_A_ROW = 3


def _stage_for(view: CloudState) -> type[Stage]:
    pieces = (
        (view.result, Book),
        (view.rats, Rats),
        (view.shop, Shop),
        (view.bunnies, Bunnies),
        (view.race, Wall),
        (view.skull, Bones),
        (view.dragon, DragonBattle),
    )
    return next((stage for laid_out, stage in pieces if laid_out), Book)


class CloudPresenter(Presenter):
    def __init__(self, table: Table) -> None:
        self._table = table
        self._reactions = Reactions(table)
        self._stage: Stage = Book(table)
        self._looks = HeroLooks(table.sitting, hero_look)

    @property
    def _view(self) -> CloudState:
        view: CloudState = self._table.view
        return view

    @property
    def stage(self) -> Stage:
        wanted = _stage_for(self._view)
        if type(self._stage) is not wanted:
            self._stage = wanted(self._table)
        return self._stage

    @property
    def word_room(self) -> int:
        return self.stage.word_room

    def place(self) -> tuple[str, str]:
        texts, page = self._table.match.texts, self._view.page
        chapter = content().book.pages[page].chapter
        is_titled = isinstance(self.stage, Book)
        return texts(f"chapter.{chapter}"), texts(
            f"chapter-title.{chapter}" if is_titled else f"{page}.title"
        )

    def look(self, seat: int) -> Look | None:
        return self._looks.at(self._view.heroes, seat)

    def look_of(self, option: Option) -> Look | None:
        return creature_look(self._table, option.art) or self._table.look(option.seat)

    def subject(self, subject_id: str) -> Subject:
        if creature_id := creature_of(subject_id):
            creature = content().prologue.creatures[creature_id]
            drawing = self._table.sitting.drawings.get(subject_id, Drawing())
            return Subject(creature.name, Look(creature.art, drawing=drawing), theme.PLUM)
        hero = hero_of(self._view.heroes, subject_id)
        stats = tuple((f"props/{stat}", hero.stat(stat)) for stat in Stat)
        return self._looks.subject(hero)._replace(stats=stats, tabs=tabs_of(hero))

    def has_room_for_story(self) -> bool:
        return isinstance(self.stage, Book)

    def bring_forward(self, option_id: str) -> None:
        self.stage.bring_forward(option_id)

    def dice_reminder(self) -> tuple[str, str, str]:
        return ui("cloud.reminder"), "", ui("cloud.reminder-rule")

    def instruction(self, request: Request) -> str:
        return self.stage.instruction(request)

    def changes_scene(self, event: Event) -> bool:
        return isinstance(event, TableChanged) or (
            isinstance(event, Met) and self._view.page == "beasts" and bool(event.art)
        )

    def pause_before(self, event: Event) -> Pause:
        if isinstance(event, PageTurned | Ended):
            return "turn-page"
        return "read-on" if isinstance(event, PackedAway | Met) else "begin"

    def react(self, event: Event) -> float:
        seconds = self._reactions.to(event)
        if isinstance(event, TableChanged):
            # The stage that the event lays out is the one to greet it.
            event.apply(self._view)
        return max(seconds, self.stage.react(event))

    def zoom(self, by: int) -> None:
        self.stage.zoom(by)

    def compose(self, frame: Frame, area: Rect) -> None:
        m, stage, seats = frame.m, self.stage, self._table.match.settings.players
        gap = m.margin
        if seats <= MOST_HEROES_IN_A_ROW and not stage.wants_height:
            row = take_bottom(area, m.roomy(200), gap + m.px(6))
            cards = grid(row, seats, seats, gap, (m.roomy(510), row.height))
            side = take_right(area, m.roomy(300), gap)
            panel = take_bottom(side, side.height * 0.26, m.px(16))
        else:
            column = take_left(area, min(m.roomy(336), area.width * 0.235), gap + m.px(4))
            pitch = min(m.roomy(150), (column.height + m.px(8)) // seats)
            cards = [take_top(column, pitch - m.px(8), m.px(8)) for _ in range(seats)]
            side = take_right(area, min(m.roomy(300), area.width * 0.28), gap)
            panel = take_top(side, stage.panel_height(m, side), m.px(18))
            if column.height >= m.roomy(130):
                stage.compose_aside(frame, column.move(0, m.px(6)).clip(column))
        self._table.spots["stage"] = area.copy()
        stage.compose(frame, area.copy())

        def compose_surroundings() -> None:
            self._table.tray.compose(frame, side, area)
            stage.compose_panel(frame, panel)
            compose_party(frame, cards, self._table, stage)

        self._table.during_drag.compose(frame, "surroundings", compose_surroundings)
