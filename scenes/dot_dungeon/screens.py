"""What .dungeon gives the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.dot_dungeon.cast import BLANK_FIGURE, cast
from game.dot_dungeon.looks import hero_look, stage_of
from game.dot_dungeon.ready_made import filled_in
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.traits import name_of
from game.dot_dungeon.wording import texts
from game.sitting import Sitting
from scenes.dot_dungeon.book.whereabouts import whereabouts
from scenes.dot_dungeon.wording import words
from scenes.table.heroes import HeroLooks
from scenes.table.presenter import FigureChoice, GameScreens, Glance, Presenter

if TYPE_CHECKING:
    from scenes.table.table import Table


def _presenter(table: Table) -> Presenter:
    from scenes.dot_dungeon.presenter import DotPresenter

    return DotPresenter(table)


def _figures() -> list[FigureChoice]:
    return [_ready_made(key) for key in cast().figures]


def _ready_made(key: str) -> FigureChoice:
    figure = cast().figures[key]
    hero = filled_in(Hero(seat=0, figure=key, name=figure.name))
    role, job = texts()(f"role.{hero.role}.plain"), name_of("skill", figure.sheet.job)
    note = words("party.ready-made", role=role, skill=texts().spell(job))
    return FigureChoice(key, figure.name, hero_look(hero), key != BLANK_FIGURE, note)


def _glance(sitting: Sitting) -> Glance:
    view: DotState = sitting.match.view()
    place = words("book.glance", where=whereabouts(view), title=stage_of(view).title)
    return HeroLooks(sitting, hero_look).glance(place, view.heroes)


SCREENS = GameScreens(
    _presenter,
    _figures,
    _glance,
    has_own_heroes=True,
    mode_heading="dot.how-far",
    seat_words="dot.seat",
    own_figure=BLANK_FIGURE,
)
