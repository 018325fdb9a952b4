"""What .dungeon gives the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.dot_dungeon.cast import BLANK_FIGURE, cast
from game.dot_dungeon.looks import hero_look, stage_of
from game.dot_dungeon.state import DotState
from game.engine.drawings import hero_subject
from game.engine.looks import Look
from game.sitting import Sitting
from scenes.dot_dungeon.book.whereabouts import whereabouts
from scenes.dot_dungeon.wording import words
from scenes.packs_in_use import sit_down
from scenes.table.presenter import FigureChoice, GameScreens, Glance, Presenter

if TYPE_CHECKING:
    from scenes.table.table import Table


def _presenter(table: Table) -> Presenter:
    from scenes.dot_dungeon.presenter import DotPresenter

    sit_down(table.app, table.match)
    return DotPresenter(table)


def _figures() -> list[FigureChoice]:
    figures = cast().figures.items()
    return [FigureChoice(key, it.name, Look(it.art), key != BLANK_FIGURE) for key, it in figures]


def _glance(sitting: Sitting) -> Glance:
    view: DotState = sitting.match.view()
    return Glance(
        words("book.glance", where=whereabouts(view), title=stage_of(view).title),
        [hero.name for hero in view.heroes],
        [hero_look(hero, sitting.drawings.get(hero_subject(hero.seat))) for hero in view.heroes],
    )


SCREENS = GameScreens(
    _presenter,
    _figures,
    _glance,
    has_own_heroes=True,
    mode_heading="dot.how-far",
    seat_words="dot.seat",
    own_figure=BLANK_FIGURE,
)
