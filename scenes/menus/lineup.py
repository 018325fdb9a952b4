"""The game that party setup is putting together: its seats and its options."""

import random
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from assets.anchors import outline
from game.album import AlbumHero
from game.engine.drawings import arrival_subject, hero_subject
from game.engine.looks import Look
from game.engine.names import random_name
from game.engine.overlay import overlay_in_use
from game.engine.requests import tidy_name
from game.engine.settings import Difficulty, Preset
from game.registry import find_game
from game.sitting import Sitting
from game.starting import DEFAULT_PLAYERS, new_match
from scenes import routes
from scenes.table.presenter import FigureChoice
from scenes.widgets.text_field import TextField

Kind = Literal["ready", "own", "album", "bot"]
_UNMADE = Look("figures/hero-blank")


@dataclass(eq=False)
class Seat:
    figure: FigureChoice
    name: TextField
    kind: Kind = "ready"
    from_album: AlbumHero | None = None
    is_picked: bool = False  # by a player, and not just dealt

    @property
    def look(self) -> Look:
        if self.kind == "album" and self.from_album:
            return Look(self.from_album.figure, drawing=self.from_album.drawing)
        return _UNMADE if self.kind == "own" else self.figure.look


class Lineup:
    def __init__(self, game_id: str) -> None:
        self.game, self.screens = find_game(game_id), routes.screens_of(game_id)
        self.difficulty: Difficulty = self.game.default_difficulty
        self.mode = self.game.modes[0]
        self.dice = "screen"
        self.seats: list[Seat] = []
        self._figures = self.screens.figures()
        self._random = random.Random()
        self._seats_made = 0
        for _ in range(DEFAULT_PLAYERS):
            self.add_seat()

    @property
    def players(self) -> range:
        return self.game.players_of(self.mode)

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return ("ready", "own", "album", "bot") if self.screens.has_own_heroes else ("ready", "bot")

    def title_of(self, mode: str) -> str:
        return self.game.texts()(f"mode.{mode}.title")

    def add_seat(self, kind: Kind = "ready") -> None:
        self._seats_made += 1
        name = self._unused_name() if self.screens.has_own_heroes else ""
        field = TextField(f"name:{self._seats_made}")
        field.suggest(name)
        self.seats.append(Seat(self._free_figures()[0], field, kind))

    def swap_figure(self, seat: Seat, by: int) -> None:
        free, seat.is_picked = self._free_figures(seat), True
        if len(free) > 1:
            seat.figure = free[(free.index(seat.figure) + by) % len(free)]
        else:  # every hero is taken, so trade with a neighbor
            other = self.seats[(self.seats.index(seat) + by) % len(self.seats)]
            seat.figure, other.figure = other.figure, seat.figure

    def rename(self, seat: Seat) -> None:
        seat.name.suggest(self._unused_name())

    def follow_packs(self) -> None:
        """Take up the heroes and modes of other packs, and put the newcomers forward."""
        if self.game.overlay is overlay_in_use():
            return
        old_game, old_ids = self.game, {it.id for it in self._figures}
        self.game, self._figures = find_game(old_game.id), self.screens.figures()
        new_modes = [mode for mode in self.game.modes if mode not in old_game.modes]
        if new_modes or self.mode not in self.game.modes:
            self.mode = (new_modes or self.game.modes)[0]
        ready = {it.id: it for it in self._figures if it.is_ready_made}
        wanted = {seat: ready.pop(seat.figure.id, None) for seat in self.seats}
        spare = sorted(ready.values(), key=lambda it: it.id in old_ids)
        for seat in self.seats:
            seat.figure = wanted[seat] or spare.pop(0)
        untouched = (seat for seat in self.seats if not seat.is_picked)
        if spare and spare[0].id not in old_ids and (first := next(untouched, None)):
            first.figure = spare[0]

    def sit_down(self, switches: tuple[str, ...], packs: tuple[Path, ...]) -> Sitting:
        """Raises BadInput."""
        match = new_match(
            self.game.id,
            players=len(self.seats),
            bots=tuple(index for index, seat in enumerate(self.seats) if seat.kind == "bot"),
            difficulty=self.difficulty,
            mode=self.mode,
            real_dice=self.dice == "real",
            presets=tuple(map(self._preset, self.seats)),
            switches=switches,
            packs=packs,
        )
        drawings = {
            subject(index): seat.look.drawing
            for index, seat in enumerate(self.seats)
            if seat.kind == "album"
            for subject in (hero_subject, arrival_subject)
        }
        return Sitting(match, drawings=drawings)

    def _free_figures(self, keeping: Seat | None = None) -> list[FigureChoice]:
        taken = [seat.figure for seat in self.seats if seat is not keeping]
        return [it for it in self._figures if it.is_ready_made and it not in taken]

    def _unused_name(self) -> str:
        return random_name(self._random, unlike=[seat.name.text for seat in self.seats])

    def _stand_in(self, figure: str) -> FigureChoice:
        """Find this figure, or else one in the same pose, which its drawing fits, or the blank."""
        pose = outline(figure).anchors
        same = (it for it in self._figures if it.look.figure == figure)
        alike = (it for it in self._figures[::-1] if outline(it.look.figure).anchors == pose)
        return next(same, None) or next(alike, self._figures[-1])

    def _preset(self, seat: Seat) -> Preset:
        if seat.kind == "own":
            return Preset(self.screens.own_figure)
        if seat.kind == "album" and seat.from_album:
            return Preset(self._stand_in(seat.from_album.figure).id, seat.from_album.name)
        return Preset(seat.figure.id, tidy_name(seat.name.text), is_ready_made=True, has_sheet=True)
