"""What The Cloud Dungeon gives the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cloud_dungeon.content import content
from game.cloud_dungeon.looks import hero_look
from game.cloud_dungeon.state import CloudState
from game.engine.looks import Look
from game.sitting import Sitting
from scenes.table.heroes import HeroLooks
from scenes.table.presenter import FigureChoice, GameScreens, Glance, Presenter

if TYPE_CHECKING:
    from scenes.table.table import Table


def _presenter(table: Table) -> Presenter:
    # Imported late: the title needs only a glance, and should not wait for the dice physics.
    from scenes.cloud_dungeon.presenter import CloudPresenter

    return CloudPresenter(table)


def _figures() -> list[FigureChoice]:
    cast = content().cast
    choices = [
        FigureChoice(key, it.name, Look(it.art), key in cast.heroes)
        for key, it in (cast.heroes | cast.throwbacks).items()
    ]
    return sorted(choices, key=lambda it: it.id == "blank")


def _glance(sitting: Sitting) -> Glance:
    view: CloudState = sitting.match.view()
    texts = sitting.match.texts
    chapter = texts(f"chapter.{content().book.pages[view.page].chapter}")
    title = texts(f"ending.{view.result}.title" if view.result else f"{view.page}.title")
    return HeroLooks(sitting, hero_look).glance(f"{chapter}: {title}", view.heroes)


SCREENS = GameScreens(_presenter, _figures, _glance, has_own_heroes=True)
