"""What Dungeon Crawl gives the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.looks import card_look, hero_look, scenery_of
from game.dungeon_crawl.state import CrawlState
from game.sitting import Sitting
from scenes.table.heroes import HeroLooks
from scenes.table.presenter import FigureChoice, GameScreens, Glance, Presenter

if TYPE_CHECKING:
    from scenes.table.table import Table


def _presenter(table: Table) -> Presenter:
    from scenes.dungeon_crawl.presenter import CrawlPresenter

    return CrawlPresenter(table)


def _figures() -> list[FigureChoice]:
    heroes = cast().heroes.items()
    return [FigureChoice(key, it.name, card_look(key), True, it.blurb) for key, it in heroes]


def _glance(sitting: Sitting) -> Glance:
    view: CrawlState = sitting.match.view()
    place = sitting.match.texts(f"{view.page}.title")
    return (
        HeroLooks(sitting, hero_look).glance(place, view.heroes)._replace(scenery=scenery_of(view))
    )


SCREENS = GameScreens(_presenter, _figures, _glance, has_own_heroes=False)
