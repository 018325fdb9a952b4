"""Who is playing, and how. The defaults are ready to start."""

import random
from functools import partial
from typing import Any

from pygame import Rect

from game.album import AlbumHero
from game.best_scores import best_score
from game.box import read_box
from game.engine.drawings import arrival_subject, hero_subject
from game.engine.errors import BadFile, BadInput
from game.engine.match import Match
from game.engine.names import random_name
from game.engine.overlay import overlay_in_use
from game.engine.requests import tidy_name
from game.engine.settings import DIFFICULTIES, Difficulty, Preset, Settings
from game.registry import find_game
from game.sitting import Sitting
from game.starting import DEFAULT_PLAYERS, new_match
from scenes import routes, theme
from scenes.app import App
from scenes.menus.pack_button import PackButton
from scenes.menus.pack_words import say
from scenes.menus.seats import KINDS, PLAIN_KINDS, Kind, Seat, compose_hero
from scenes.menus.switches import Switches
from scenes.packs_in_use import has_packs, show_content
from scenes.scene import Scene
from scenes.table.presenter import FigureChoice
from scenes.table.top_bar import banner
from scenes.widgets.backdrops import wood
from scenes.widgets.buttons import button, button_face, selector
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
from scenes.widgets.pager import stepper
from scenes.widgets.papers import ribbon, tag
from scenes.widgets.targets import Target
from scenes.widgets.text_field import TextField
from scenes.wording import ui

MOST_IN_A_ROW = 2  # of an option's values; more are stepped through


class PartySetup(Scene):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self._content_before = overlay_in_use()
        self._packs = PackButton(self, game_id)
        self._game = find_game(game_id)
        screens = routes.screens_of(game_id)
        self._figures = screens.figures()
        self._has_own_heroes = screens.has_own_heroes
        self._mode_heading = screens.mode_heading
        self._seat_words, self._own_figure = screens.seat_words, screens.own_figure
        self._random = random.Random()
        self._seats_made = 0
        self.seats: list[Seat] = []
        self.difficulty: Difficulty = self._game.default_difficulty
        self.mode = self._game.modes[0]
        self.dice = "screen"
        self.switches = Switches(self._game)
        self._bests: dict[Settings, int | None] = {}
        self._can_read_bests = self._game.team_score is not None
        for _ in range(DEFAULT_PLAYERS):
            self._add_seat()

    def on_escape(self) -> None:
        show_content(self._content_before)
        super().on_escape()

    def _follow_packs(self) -> None:
        """Take up the heroes and modes of other packs, and put the newcomers forward."""
        if self._game.overlay is overlay_in_use():
            return
        old_game, old_ids = self._game, {it.id for it in self._figures}
        self._game = find_game(old_game.id)
        self._figures = routes.screens_of(old_game.id).figures()
        self._bests.clear()
        new_modes = [mode for mode in self._game.modes if mode not in old_game.modes]
        if new_modes or self.mode not in self._game.modes:
            self.mode = (new_modes or self._game.modes)[0]
        ready = {it.id: it for it in self._figures if it.is_ready_made}
        wanted = {id(seat): ready.pop(seat.figure.id, None) for seat in self.seats}
        spare = sorted(ready.values(), key=lambda it: it.id in old_ids)
        for seat in self.seats:
            seat.figure = wanted[id(seat)] or spare.pop(0)
        untouched = (seat for seat in self.seats if not seat.is_picked)
        if spare and spare[0].id not in old_ids and (first := next(untouched, None)):
            first.figure = spare[0]

    @property
    def _players(self) -> range:
        return self._game.players_of(self.mode)

    def _set_mode(self, mode: str) -> None:
        allowed, title = self._game.players_of(mode), self._word("mode", mode, "title")
        if len(self.seats) > allowed[-1]:
            self.refuse(ui("setup.too-many", mode=title, n=allowed[-1]))
            return
        self.mode = mode
        while len(self.seats) < allowed[0]:
            self._add_seat()
            self.seats[-1].kind = "bot"
            self.tell(ui("setup.seats-added", mode=title, n=allowed[0]))

    def _best(self) -> int | None:
        """Give the team score to beat, for the game as it is set up."""
        game = Settings(
            game=self._game.id,
            players=len(self.seats),
            seed=0,
            difficulty=self.difficulty,
            mode=self.mode,
            packs=self._packs.used,
        )
        if self._can_read_bests and game not in self._bests:
            try:
                self._bests[game] = best_score(game)
            except BadFile as error:
                self._can_read_bests = False
                self.tell(str(error))
        return self._bests.get(game)

    def _free_figures(self, keeping: Seat | None = None) -> list[FigureChoice]:
        taken = [seat.figure for seat in self.seats if seat is not keeping]
        return [it for it in self._figures if it.is_ready_made and it not in taken]

    def _unused_name(self) -> str:
        return random_name(self._random, unlike=[seat.name.text for seat in self.seats])

    def _add_seat(self) -> None:
        self._seats_made += 1
        field = TextField(
            f"name:{self._seats_made}", self._unused_name() if self._has_own_heroes else ""
        )
        self.seats.append(Seat(self._free_figures()[0], field))

    def _swap_figure(self, seat: Seat, by: int) -> None:
        free, seat.is_picked = self._free_figures(seat), True
        if len(free) > 1:
            seat.figure = free[(free.index(seat.figure) + by) % len(free)]
        else:  # every hero is taken, so trade with a neighbor
            other = self.seats[(self.seats.index(seat) + by) % len(self.seats)]
            seat.figure, other.figure = other.figure, seat.figure
        self.app.speaker.play("flip")

    def _rename(self, seat: Seat) -> None:
        seat.name.text = self._unused_name()

    def _set_kind(self, seat: Seat, kind: Kind) -> None:
        def pick(hero: AlbumHero) -> None:
            seat.kind, seat.from_album = "album", hero

        if kind == "album":
            routes.to_album(self.app, pick)
        else:
            seat.kind = kind

    def _preset(self, seat: Seat) -> Preset:
        if seat.kind == "own":
            return Preset(self._own_figure)
        if seat.kind == "album" and seat.from_album:
            # The last figure is the blank one, which stands in for any that this game lacks.
            matches = (it for it in self._figures if it.look.figure == seat.look.figure)
            return Preset(next(matches, self._figures[-1]).id, seat.from_album.name)
        return Preset(seat.figure.id, tidy_name(seat.name.text), is_ready_made=True, has_sheet=True)

    def _new_match(self) -> Match[Any]:
        return new_match(
            self._game.id,
            players=len(self.seats),
            bots=tuple(index for index, seat in enumerate(self.seats) if seat.kind == "bot"),
            difficulty=self.difficulty,
            mode=self.mode,
            real_dice=self.dice == "real",
            presets=tuple(map(self._preset, self.seats)),
            switches=self.switches.chosen(self.mode, self.difficulty),
            packs=self._packs.folders,
        )

    def _start(self) -> None:
        try:
            self._packs.reread()
            self._follow_packs()
            match = self._new_match()
        except BadInput:  # a pack has broken since it was chosen
            show_content(self._game.overlay)
            self._packs.open()
            return
        drawings = {
            subject(index): seat.look.drawing
            for index, seat in enumerate(self.seats)
            if seat.kind == "album"
            for subject in (hero_subject, arrival_subject)
        }
        routes.to_table(self.app, Sitting(match, drawings=drawings))

    def compose(self, frame: Frame) -> None:
        self._follow_packs()
        m = frame.m
        frame.put(wood(frame.area.size, m.scale), (0, 0))
        room = frame.area.copy()
        bar = inset(take_top(room, max(m.target + m.px(18), m.roomy(84)), m.px(8)), 0, m.px(9))
        room = inset(room, m.margin, 0)
        room.height -= m.margin
        options = take_bottom(room, m.target + m.line(18) * 2 + m.px(40), m.margin)
        if self._game.switches or self._game.team_score:
            self._compose_extras(frame, take_bottom(room, m.target + m.px(12), m.px(12)))
        has_room = len(self.seats) < self._players[-1]
        count = len(self.seats) + has_room
        places = grid(room, count, count, m.px(14), (m.roomy(310), m.roomy(640)))
        for index, (seat, place) in enumerate(zip(self.seats, places, strict=False)):
            self._compose_seat(frame, place, index, seat)
        if has_room:
            self._compose_adding(
                frame, centered(places[-1], places[-1].width, places[-1].height * 0.5)
            )
        self._compose_options(frame, options)
        title = read_box(self._game.id).title
        frame.still(ribbon, take_left(bar, m.roomy(326), m.px(12)), ui("setup.new-game"), title)
        back = centered(take_right(bar, m.target + 2 * m.margin), m.target)
        packs = take_right(bar, m.roomy(270))
        take_right(bar, m.margin)
        self._packs.compose(frame, centered(packs, packs.width, max(m.target, m.roomy(62))))
        frame.still(banner, bar, ui("setup.who"), ui("setup.do"), None, theme.PAPER)
        button(
            frame,
            Target("back", back, self.on_escape, tip=ui("pause.shelf"), is_final=True),
            icon="props/icon-home",
        )

    def _compose_extras(self, frame: Frame, area: Rect) -> None:
        corner = take_right(area, frame.m.roomy(400), frame.m.margin)
        if self._game.switches:
            self.switches.compose(frame, area, self.mode, self.difficulty)
        if (best := self._best()) is not None:
            words, style = ui("setup.best", n=best), theme.HEADING.sized(22)
            tag(frame, words, corner.midright, "props/icon-star", style=style, within=corner)

    def _compose_adding(self, frame: Frame, area: Rect) -> None:
        room = inset(
            button_face(frame, Target("add", area, self._add_seat), theme.CREAM, 18), frame.m.px(16)
        )
        frame.text(ui("setup.add"), take_bottom(room, room.height * 0.34), theme.HEADING, "center")
        frame.art("props/icon-plus", centered(room, min(room.size) * 0.7))

    def _compose_seat(self, frame: Frame, area: Rect, index: int, seat: Seat) -> None:
        m = frame.m
        frame.panel(area, theme.PAPER, theme.INK, 18, has_shadow=True)
        room, gap = inset(area, m.px(10)), m.px(7)
        offered = KINDS if self._has_own_heroes else PLAIN_KINDS
        kinds = take_bottom(room, len(offered) * (m.target + gap) - gap, 2 * gap)
        name = compose_hero(frame, area, room, index, seat)
        if seat.kind == "own":
            frame.text(ui(f"{self._seat_words}.own-note"), name, theme.ASIDE, "center")
        elif seat.kind == "album" and seat.from_album:
            frame.name(seat.from_album.name, name, theme.HEADING, "center")
        else:
            self._compose_hero_controls(frame, room, name, index, seat)
        for kind, place in zip(offered, grid(kinds, len(offered), 1, gap), strict=True):
            is_plain = kind == "ready" and not self._has_own_heroes
            group = self._seat_words if kind in ("ready", "own") else "setup"
            label = [(kind, ui("setup.person" if is_plain else f"{group}.{kind}"))]
            selector(frame, f"kind:{index}", place, label, seat.kind, partial(self._set_kind, seat))
        if len(self.seats) > self._game.players[0]:
            corner = Rect(0, 0, m.target, m.target).move_to(
                topright=area.move(-gap // 2, gap // 2).topright
            )
            target = Target(
                f"remove:{index}",
                corner,
                partial(self.seats.remove, seat),
                tip=ui("setup.remove"),
                is_final=True,
            )
            if len(self.seats) <= (least := self._players[0]):
                title = self._word("mode", self.mode, "title")
                target.reason, target.tip = ui("setup.too-few", mode=title, n=least), ""
            button(frame, target, icon="props/icon-cross")

    def _compose_hero_controls(
        self, frame: Frame, picture: Rect, name: Rect, index: int, seat: Seat
    ) -> None:
        m = frame.m
        for by, turn, corner in ((-1, 180, "bottomleft"), (1, 0, "bottomright")):
            place = Rect(0, 0, m.target, m.target).move_to(
                **{corner: getattr(inset(picture, 3), corner)}
            )
            target = Target(
                f"figure:{index}:{by}",
                place,
                partial(self._swap_figure, seat, by),
                tip=ui("setup.another"),
            )
            button(frame, target, icon="props/icon-arrow", icon_turn=turn)
        dice = take_right(name, m.target, m.px(5))
        seat.name.placeholder = seat.figure.name
        seat.name.compose(frame, name, on_enter=partial(self.focus.show, "start"))
        target = Target(
            f"rename:{index}", dice, partial(self._rename, seat), tip=ui("naming.surprise")
        )
        button(frame, target, icon="props/icon-dice")

    def _word(self, option: str, value: str, part: str) -> str:
        if option == "dice":
            return ui(f"setup.kind-of-dice.{value}.{part}")
        return self._game.texts()(f"{option}.{value}.{part}")

    def _compose_options(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        start = take_right(area, m.roomy(240), m.margin)
        options = {"difficulty": DIFFICULTIES, "mode": self._game.modes}
        if self._game.has_dice:
            options["dice"] = ("screen", "real")
        places = columns(area, len(options), m.px(14))
        for (name, values), place in zip(options.items(), places, strict=True):
            frame.panel(place, theme.PAPER, has_shadow=True)
            room, current = inset(place, m.px(14), m.px(10)), getattr(self, name)
            heading = take_top(room, m.line(18), m.px(10))
            question = ui(self._mode_heading if name == "mode" else f"setup.{name}")
            if len(values) > MOST_IN_A_ROW:
                question = say(
                    "mode", question=question, n=values.index(current) + 1, of=len(values)
                )
            frame.line(question, heading, theme.HEADING.sized(21))
            note = take_bottom(room, m.line(18), m.px(6))
            about = self._word(name, current, "note")
            frame.text(about, note, theme.ASIDE, is_one_line=True, may_clip=has_packs())
            choices = [(value, self._word(name, value, "title")) for value in values]
            choose = self._set_mode if name == "mode" else partial(setattr, self, name)
            offer = stepper if len(values) > MOST_IN_A_ROW else selector
            offer(frame, name, room, choices, current, choose)
        target = Target(
            "start",
            centered(start, start.width, start.height * 0.8),
            self._start,
            is_default=True,
            is_final=True,
        )
        button(
            frame,
            target,
            ui("setup.start"),
            "props/icon-arrow",
            fill=theme.YELLOW,
            style=theme.TITLE,
            is_icon_last=True,
        )
