"""The row of party setup that asks how tough, which mode and which dice."""

from functools import partial

from pygame import Rect

from game.engine.settings import DIFFICULTIES
from scenes import theme
from scenes.menus.lineup import Lineup
from scenes.menus.pack_words import say
from scenes.packs_in_use import has_packs
from scenes.scene import Scene
from scenes.widgets.buttons import selector
from scenes.widgets.frame import Frame
from scenes.widgets.layout import columns, inset, take_bottom, take_top
from scenes.widgets.pager import stepper
from scenes.wording import ui

MOST_IN_A_ROW = 2  # of an option's values; more are stepped through


class GameOptions:
    def __init__(self, scene: Scene, lineup: Lineup) -> None:
        self._scene, self._lineup = scene, lineup

    @staticmethod
    def height(m: theme.Metrics) -> int:
        return m.target + m.line(18) * 2 + m.px(40)

    def _set_mode(self, mode: str) -> None:
        lineup = self._lineup
        allowed, title = lineup.game.players_of(mode), lineup.title_of(mode)
        if len(lineup.seats) > allowed[-1]:
            self._scene.refuse(ui("setup.too-many", mode=title, n=allowed[-1]))
            return
        lineup.mode = mode
        while len(lineup.seats) < allowed[0]:
            lineup.add_seat("bot")
            self._scene.tell(ui("setup.seats-added", mode=title, n=allowed[0]))

    def _word(self, option: str, value: str, part: str) -> str:
        if option == "dice":
            return ui(f"setup.kind-of-dice.{value}.{part}")
        return self._lineup.game.texts()(f"{option}.{value}.{part}")

    def compose(self, frame: Frame, area: Rect) -> None:
        game = self._lineup.game
        options = {"difficulty": DIFFICULTIES, "mode": game.modes}
        if game.has_dice:
            options["dice"] = ("screen", "real")
        places = columns(area, len(options), frame.m.px(14))
        for (name, values), place in zip(options.items(), places, strict=True):
            self._compose_option(frame, place, name, values)

    def _compose_option(self, frame: Frame, area: Rect, name: str, values: tuple[str, ...]) -> None:
        m, lineup, is_stepped = frame.m, self._lineup, len(values) > MOST_IN_A_ROW
        frame.panel(area, theme.PAPER, has_shadow=True)
        room, current = inset(area, m.px(14), m.px(10)), getattr(lineup, name)
        question = ui(lineup.screens.mode_heading if name == "mode" else f"setup.{name}")
        if is_stepped:
            question = say("mode", question=question, n=values.index(current) + 1, of=len(values))
        frame.line(question, take_top(room, m.line(18), m.px(10)), theme.HEADING.sized(21))
        note, about = take_bottom(room, m.line(18), m.px(6)), self._word(name, current, "note")
        frame.text(about, note, theme.ASIDE, is_one_line=True, may_clip=has_packs())
        choices = [(value, self._word(name, value, "title")) for value in values]
        choose = self._set_mode if name == "mode" else partial(setattr, lineup, name)
        (stepper if is_stepped else selector)(frame, name, room, choices, current, choose)
