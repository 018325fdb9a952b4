"""Who is playing, and how. The defaults are ready to start."""

from pygame import Rect

from game.best_scores import best_score
from game.box import read_box
from game.engine.errors import BadFile, BadInput
from game.engine.overlay import overlay_in_use
from game.engine.settings import Settings
from scenes import routes, theme
from scenes.app import App
from scenes.menus.game_options import GameOptions
from scenes.menus.lineup import Lineup
from scenes.menus.pack_button import PackButton
from scenes.menus.seat_cards import SeatCards, compose_empty_seat
from scenes.menus.shelf import draw_opened_box
from scenes.menus.switches import Switches
from scenes.packs_in_use import show_content
from scenes.scene import Scene
from scenes.table.top_bar import banner
from scenes.widgets.backdrops import wood
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    grid,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.papers import ribbon, tag
from scenes.widgets.targets import Target
from scenes.wording import ui

CARD_SIZE = (320, 640)
LEAST_BESIDE_THE_BOX = 290  # a card's width; the box makes way for more players than that allows


class PartySetup(Scene):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self._content_before = overlay_in_use()
        self._packs = PackButton(self, game_id)
        self.lineup = Lineup(game_id)
        self._cards, self._options = SeatCards(self, self.lineup), GameOptions(self, self.lineup)
        self._switches = Switches(self.lineup.game)
        self._bests: dict[Settings, int | None] = {}
        self._can_read_bests = self.lineup.game.team_score is not None

    def on_escape(self) -> None:
        show_content(self._content_before)
        super().on_escape()

    def score_to_beat(self) -> int | None:
        """Give the best team score of the game as it is set up."""
        lineup = self.lineup
        game = Settings(
            game=lineup.game.id,
            players=len(lineup.seats),
            seed=0,
            difficulty=lineup.difficulty,
            mode=lineup.mode,
            packs=self._packs.used,
        )
        if self._can_read_bests and game not in self._bests:
            try:
                self._bests[game] = best_score(game)
            except BadFile as error:
                self._can_read_bests = False
                self.tell(error.headline)
        return self._bests.get(game)

    def _start(self) -> None:
        lineup = self.lineup
        try:
            self._packs.reread()
            lineup.follow_packs()
            switches = self._switches.chosen(lineup.mode, lineup.difficulty)
            sitting = lineup.sit_down(switches, self._packs.folders)
        except BadInput:  # a pack has broken since it was chosen
            show_content(lineup.game.overlay)
            self._packs.open()
        else:
            routes.to_table(self.app, sitting)

    def compose(self, frame: Frame) -> None:
        self.lineup.follow_packs()
        m, game = frame.m, self.lineup.game
        frame.put(wood(frame.area.size, m.scale), (0, 0))
        room = frame.area.copy()
        bar = inset(take_top(room, max(m.target + m.px(18), m.roomy(84)), m.px(8)), 0, m.px(9))
        room = inset(room, m.margin, 0)
        room.height -= m.margin
        options = take_bottom(room, GameOptions.height(m), m.margin)
        if game.switches or game.team_score:
            self._compose_extras(frame, take_bottom(room, m.target + m.px(12), m.px(12)))
        self._compose_seats(frame, room)
        start = take_right(options, m.roomy(240), m.margin)
        self._options.compose(frame, options)
        self._compose_start(frame, centered(start, start.width, start.height * 0.8))
        self._compose_bar(frame, bar)

    def _compose_seats(self, frame: Frame, area: Rect) -> None:
        m, lineup, gap = frame.m, self.lineup, frame.m.px(14)
        has_room = len(lineup.seats) < lineup.players[-1]
        count = len(lineup.seats) + has_room
        has_box = (count + 1) * (m.roomy(LEAST_BESIDE_THE_BOX) + gap) <= area.width
        largest = m.roomy(CARD_SIZE[0]), m.roomy(CARD_SIZE[1])
        places = grid(area, count + has_box, count + has_box, gap, largest)
        if has_box:
            frame.still(draw_opened_box, places.pop(0), read_box(lineup.game.id))
        for index in range(len(lineup.seats)):
            self._cards.compose(frame, places[index], index)
        if has_room:
            place = centered(places[-1], places[-1].width, places[-1].height * 0.5)
            compose_empty_seat(frame, Target("add", place, lineup.add_seat))

    def _compose_extras(self, frame: Frame, area: Rect) -> None:
        lineup, corner = self.lineup, take_right(area, frame.m.roomy(400), frame.m.margin)
        if lineup.game.switches:
            self._switches.compose(frame, area, lineup.mode, lineup.difficulty)
        if (best := self.score_to_beat()) is not None:
            words, style = ui("setup.best", n=best), theme.HEADING.sized(22)
            tag(frame, words, corner.midright, "props/icon-star", style=style, within=corner)

    def _compose_start(self, frame: Frame, area: Rect) -> None:
        target = Target("start", area, self._start, is_default=True, is_final=True)
        label, icon = ui("setup.start"), "props/icon-arrow"
        button(frame, target, label, icon, fill=theme.YELLOW, style=theme.TITLE, is_icon_last=True)

    def _compose_bar(self, frame: Frame, bar: Rect) -> None:
        m, title = frame.m, read_box(self.lineup.game.id).title
        frame.still(ribbon, take_left(bar, m.roomy(326), m.px(12)), ui("setup.new-game"), title)
        back = centered(take_right(bar, m.target + 2 * m.margin), m.target)
        packs = take_right(bar, m.roomy(270), m.margin)
        self._packs.compose(frame, centered(packs, packs.width, max(m.target, m.roomy(62))))
        frame.still(banner, bar, ui("setup.who"), ui("setup.do"), None, theme.PAPER)
        target = Target("back", back, self.on_escape, tip=ui("pause.shelf"), is_final=True)
        button(frame, target, icon="props/icon-home")
