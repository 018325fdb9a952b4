"""What Sleeping Gods gives the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.looks import Look
from game.sitting import Sitting
from game.sleeping_gods.cast import cast
from game.sleeping_gods.looks import crew_look
from game.sleeping_gods.party import deckhands
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import icon_of, name_of
from game.sleeping_gods.wording import texts
from scenes.sleeping_gods.wording import words
from scenes.table.presenter import FigureChoice, GameScreens, Glance, Presenter, Stat

if TYPE_CHECKING:
    from scenes.table.table import Table


def _presenter(table: Table) -> Presenter:
    from scenes.sleeping_gods.presenter import GodsPresenter

    return GodsPresenter(table)


def _figure(crew_id: str) -> FigureChoice:
    member = cast().crew[crew_id]
    skills = (
        Stat(icon_of(it), str(n), texts().spell(name_of(it))) for it, n in member.skills.items()
    )
    stats = (Stat("props/heart", str(member.health), words("setup.stat.health")), *skills)
    note = words("setup.note", job=member.job, note=member.note)
    return FigureChoice(crew_id, member.name, Look(member.art), True, note, stats[:4])


def _figures() -> list[FigureChoice]:
    return list(map(_figure, deckhands()))


def _glance(sitting: Sitting) -> Glance:
    view: GodsState = sitting.match.view()
    sea = storybook().pages[view.here.page].title
    return Glance(
        words("table.glance", sea=sea, n=len(view.totems)),
        [sitting.match.texts.spell(view.name_of(seat)) for seat in range(len(view.players))],
        [crew_look(view, view.crew[it.lead], sitting.drawings) for it in view.players],
    )


SCREENS = GameScreens(
    _presenter, _figures, _glance, has_own_heroes=False, mode_heading="gods.how-far"
)
