"""What the pieces on the table are, for players who have only just sat down."""

from pygame import Rect

from game.sleeping_gods.hands import EQUIP_COST
from game.sleeping_gods.state import MOST_FATIGUE, GodsState
from scenes.sleeping_gods.log.entries import Entry, draw_entries, entries_fitting
from scenes.sleeping_gods.wording import words
from scenes.widgets.frame import Frame

_PIECES = ("command", "fatigue", "cards")
_ROUNDS = 2


def are_players_new(view: GodsState) -> bool:
    return view.turn <= _ROUNDS * len(view.players)


def draw_primer(frame: Frame, area: Rect) -> None:
    m = frame.m
    count = min(len(_PIECES), entries_fitting(m, area))
    height = min(area.height // max(1, count) - m.px(6), m.roomy(124))
    entries = (
        Entry(
            f"gods/{it}",
            words(f"primer.{it}.name"),
            words(f"primer.{it}.note", most=MOST_FATIGUE, price=EQUIP_COST),
        )
        for it in _PIECES[:count]
    )
    draw_entries(frame, area, tuple(entries), height)
