"""What Bag of Dungeon gives the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.bag_of_dungeon.cast import cast, kind_of
from game.bag_of_dungeon.looks import hero_look
from game.bag_of_dungeon.state import BagState
from game.engine.looks import Look
from game.sitting import Sitting
from scenes.bag_of_dungeon.wording import words
from scenes.table.heroes import HeroLooks
from scenes.table.presenter import FigureChoice, GameScreens, Glance, Presenter, Stat

if TYPE_CHECKING:
    from scenes.table.table import Table


def _presenter(table: Table) -> Presenter:
    from scenes.bag_of_dungeon.presenter import BagPresenter

    return BagPresenter(table)


def _stats(hero_id: str) -> tuple[Stat, ...]:
    kind = kind_of(hero_id)
    return (
        Stat("props/heart", str(kind.health), words("setup.stat.health")),
        Stat("bag/icon-ap", str(kind.ap), words("setup.stat.ap")),
        Stat("props/icon-dice", f"+{kind.combat}", words("setup.stat.combat")),
    )


def _figures() -> list[FigureChoice]:
    heroes = cast().heroes.items()
    return [
        FigureChoice(key, it.name, Look(it.art), True, kind_of(key).note, _stats(key))
        for key, it in heroes
    ]


def _glance(sitting: Sitting) -> Glance:
    view: BagState = sitting.match.view()
    title = sitting.match.texts(
        f"ending.{view.result}.title" if view.result else f"{view.page}.title"
    )
    when = words(f"board.round.{view.mode}", n=view.round)
    place = words("board.place", when=when, title=title)
    return HeroLooks(sitting, hero_look).glance(place, view.heroes)


SCREENS = GameScreens(
    _presenter, _figures, _glance, has_own_heroes=False, mode_heading="setup.way-to-play"
)
