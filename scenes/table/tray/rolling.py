"""Rolls being shown: the dice tumble, slide home if they were thrown wide, and are read."""

import random
from collections.abc import Sequence

from pygame import Color, Rect, Vector2

from game.engine.events import Rolled
from game.engine.requests import Roll
from scenes.app import App
from scenes.dice.painter import DieColors, Sprite
from scenes.dice.throws import Die, Flick, Tray
from scenes.dice.tumble import Tumble, view_of
from scenes.table.motions import ease_out
from scenes.table.tray.clash import Clash
from scenes.table.tray.contest import Contest
from scenes.table.tray.tally import Tally
from scenes.theme import seat_color

SLIDE_WAIT, SLIDE_SECONDS = 0.3, 0.35
READING_SECONDS, CONTEST_READING_SECONDS, GROUP_READING_SECONDS = 0.95, 2.4, 2.2
FINDING_SECONDS = 0.6  # more, for dice that appear with no tumble to lead the eye
SHORTEST_READING = 0.15  # even at instant speed, every result is seen

_motion_seeds = random.Random()


def colors_for(seat: int | None, count: int, rival_color: str = "") -> list[DieColors]:
    color = rival_color if seat is None else seat_color(seat)
    if not color:
        return [DieColors()] * count
    red, green, blue, _ = Color(color).lerp("white", 0.12)
    return [DieColors((red, green, blue))] * count


def tally_colors(tally: Tally) -> list[DieColors]:
    return [colors_for(seat, 1, tally.rival_color)[0] for seat in tally.owners]


def is_answering(roll: Roll) -> bool:
    """Whether this roll answers an opposed one."""
    return roll.blocks is not None or roll.against is not None


def dice_of(rolled: Rolled) -> list[Die]:
    return [Die(*die) for die in zip(rolled.request.dice, rolled.faces, strict=True)]


class Rolling:
    def __init__(
        self,
        app: App,
        rolls: Sequence[Rolled],
        tray: Tray,
        floor: Rect,
        release: tuple[Vector2, Vector2] | None,
        *,
        is_wide: bool,
        contest: Contest | None = None,
        tally: Tally | None = None,
        first_die: int = 0,
    ) -> None:
        """`release` is where on screen, and how fast, the dice left the hand.

        `first_die` is how many of the tally's dice were thrown before these.
        """
        self._app = app
        self.rolls = rolls
        self.is_wide = is_wide
        self.clash = Clash.among(rolls)
        self.contest = contest
        self.tally = tally
        self.lined_up = contest.tally if contest else tally
        self.first_die = first_die
        flick = Flick()
        if release:
            view = view_of(tray, floor)
            flick = Flick(view.to_flick(release[1]), view.to_flick(release[0] - view.middle))
        dice = [die for rolled in rolls for die in dice_of(rolled)]
        rival = tally.rival_color if tally else ""
        colors = [c for r in rolls for c in colors_for(r.request.seat, len(r.faces), rival)]
        colors = tally_colors(contest.tally) if contest else colors
        self.tumble = Tumble(dice, colors, tray, flick, _motion_seeds.getrandbits(32))
        self.slide = 0.0
        self.has_landed = False
        self._reading = GROUP_READING_SECONDS if self.is_shared else READING_SECONDS
        if contest and contest.totals:
            self._reading = CONTEST_READING_SECONDS
        if tally:
            self._reading = tally.reading_seconds
        if app.preferences.reduces_motion:
            self._reading += FINDING_SECONDS
        self._haste = tally.haste if tally else 1
        self._slide_clock = -SLIDE_WAIT
        self._read_until = 0.0
        self._then = app.now

    @property
    def is_shared(self) -> bool:
        """Whether these are several heroes' dice."""
        return len(self.rolls) > 1 and not (self.clash or self.contest or self.tally)

    @property
    def does_slide(self) -> bool:
        if self.tally:
            return self.is_wide or not self.tally.is_plain
        return self.is_wide or bool(self.clash or self.contest)

    def sprites(self, floor: Rect, homes: Sequence[Vector2], edge: float) -> list[Sprite]:
        """Draw the dice on `floor`, or on their way to `homes`."""
        if not self.slide:
            return self.tumble.sprites(floor)
        return self.tumble.slid_sprites(floor, homes, edge, ease_out(self.slide))

    @property
    def is_busy(self) -> bool:
        return not self.has_landed or self._app.now < self._read_until

    def update(self) -> bool:
        """Say whether the picture changed."""
        app = self._app
        elapsed, self._then = min(app.now - self._then, 0.1) * self._haste, app.now
        if self.has_landed:
            return False
        if not app.motion_pace:
            self.land()
        elif not self.tumble.is_resting:
            app.speaker.knock(self.tumble.advance(elapsed / app.pace))
        elif self.does_slide and self.slide < 1:
            self._slide_clock += elapsed / app.pace
            self.slide = max(0, min(1, self._slide_clock / SLIDE_SECONDS))
        else:
            self.land()
        return True

    def land(self, reading: float | None = None) -> None:
        self.tumble.settle()
        self.slide, self.has_landed = 1, True
        seconds = (self._reading if reading is None else reading) * self._app.pace
        self._read_until = self._app.now + max(SHORTEST_READING, seconds)
        verdicts = [r.request.need.is_met_by(r.faces) for r in self.rolls if r.request.need]
        if self.tally:
            verdict = self.tally.answer and self.tally.answer.verdict
            verdicts = [] if verdict is None else [bool(verdict)]
        elif self.clash:
            verdicts = [self.clash.is_good_news]
        elif self.contest and self.contest.is_good_news is not None:
            verdicts = [self.contest.is_good_news]
        if self.contest and self.contest.is_doubled:
            self._app.speaker.play("sparkle")
        if verdicts:
            self._app.speaker.play("success" if any(verdicts) else "failure")

    def skip(self) -> None:
        if self.has_landed:
            self._read_until = 0
        else:
            self.land()
