"""Arrange Bag of Dungeon on the table."""

from pygame import Rect

from game.bag_of_dungeon.cast import cast
from game.bag_of_dungeon.looks import hero_look
from game.bag_of_dungeon.state import BagState
from game.engine.looks import Look
from game.engine.requests import Option
from scenes.bag_of_dungeon.bag_corner import compose_bag_corner
from scenes.bag_of_dungeon.board import Board
from scenes.bag_of_dungeon.ending import Ending
from scenes.bag_of_dungeon.fight import FightPanel
from scenes.bag_of_dungeon.laying import COLUMN
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.party_cards import PartyCards
from scenes.bag_of_dungeon.postal.desk import PostalDesk
from scenes.bag_of_dungeon.reactions import Reactions
from scenes.bag_of_dungeon.story import Story
from scenes.bag_of_dungeon.wording import words
from scenes.table.heroes import HeroLooks, hero_of
from scenes.table.option_cards import compose_choice
from scenes.table.part import PartedPresenter
from scenes.table.presenter import Subject
from scenes.table.table import Table
from scenes.table.tabs import HEALTH, Tabs
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_bottom, take_right, take_top

# The rules that F1 shows for a request. A `turn` gets those of its page.
HELP_TOPICS = {
    "lay": "tiles",
    **dict.fromkeys(("fight", "combat", "monster"), "fights"),
    **dict.fromkeys(("accept", "loot"), "helping"),
    **dict.fromkeys(("shot", "bomb"), "shots"),
    **dict.fromkeys(("spikes", "rocks", "disarm"), "traps"),
    "heal": "healing",
    "excess": "items",
}


class BagPresenter(PartedPresenter):
    def __init__(self, table: Table) -> None:
        self._table = table
        self._looks = HeroLooks(table.sitting, hero_look)
        self.mat = Mat(table.motions, table.on_empty_click)
        self.board = Board(table, self.mat)
        self.laying = self.board.laying
        self.story = Story(table, self.mat)
        self.cards = PartyCards(table, self.mat)
        self.fight = FightPanel(table, self.mat)
        self.desk = PostalDesk(table, self.mat)
        self.ending = Ending(table, self.mat)
        self._parts = (
            self.desk,
            self.cards,
            self.fight,
            self.ending,
            self.laying,
            self.board,
            self.board.deeds,
            self.story,
            Reactions(table, self.mat, self.board.troupe),
        )

    @property
    def _view(self) -> BagState:
        view: BagState = self._table.view
        return view

    @property
    def word_room(self) -> int:
        return 45

    def place(self) -> tuple[str, str]:
        view = self._view
        where = words(f"board.round.{view.mode}", n=view.round)
        return words("board.game"), where if view.round else words("board.setting-out")

    def look(self, seat: int) -> Look | None:
        return self._looks.at(self._view.heroes, seat)

    def look_of(self, option: Option) -> Look | None:
        return None if option.seat is None else self.look(option.seat)

    def subject(self, subject_id: str) -> Subject:
        hero = hero_of(self._view.heroes, subject_id)
        tabs = (Tabs(HEALTH, hero.health, hero.full_health),)
        return self._looks.subject(hero)._replace(tabs=tabs)

    def other_actor(self) -> tuple[str, Look] | None:
        request, foe = self._table.request, self._view.foe
        if request and request.topic == "monster" and foe:
            return foe.name, Look(cast().monsters[foe.id].art)
        return None

    def has_room_for_story(self) -> bool:
        return self.story.is_news

    def help_page(self, page: str) -> str:
        request = self._table.match.request
        topic = HELP_TOPICS.get(request.topic) if request else None
        return f"about.{topic}" if topic else page

    def dice_reminder(self) -> tuple[str, str, str]:
        return words("board.reminder.when"), "", words("board.reminder.rule")

    def hand_over(self) -> None:
        self.desk.hand_over()

    def zoom(self, by: int) -> None:
        is_by_key = self._table.focus.is_visible
        self.mat.zoom(by, None if is_by_key else self._table.pointer.position)

    def compose(self, frame: Frame, area: Rect) -> None:
        m, table, view = frame.m, self._table, self._view
        if view.result:
            self.ending.compose(frame, area)
            return
        still = table.during_drag
        cards = take_bottom(area, m.roomy(190), m.px(14))
        side = take_right(area, min(m.roomy(302), area.width * 0.28), m.margin)
        corner = take_top(side, min(m.roomy(190), side.height * 0.3), m.px(10))
        strip = take_bottom(area, max(m.target, m.roomy(62)), m.px(8))
        has_button = table.playback.pause or not view.is_postal
        button = take_right(strip, m.roomy(200), m.px(12)) if has_button else Rect()
        paper = self.story.paper_for(frame, strip)
        right = m.roomy(COLUMN) if view.held_tile else 0
        if view.fight and (panel := self.fight.area) and panel.centerx > area.centerx:
            right = self.mat.viewport.right - panel.left
        self.mat.covered = right, max(0, area.bottom - paper.top)
        self.board.compose(frame, area)

        def compose_surroundings() -> None:
            compose_bag_corner(frame, corner, self.laying)
            self.story.compose(frame, paper)
            if table.playback.pause:
                compose_choice(frame, button, table)
            elif has_button:
                self.board.deeds.compose_end_turn(frame, button)
            self.fight.compose(frame, side)

        still.compose(frame, "surroundings", compose_surroundings)
        self.board.compose_tile_in_hand(frame)
        self.cards.compose(frame, cards)
