"""What to print, and what comes back."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from game.engine.drawings import Drawing
from game.engine.overlay import Overlay, overlay_in_use
from game.sitting import Sitting

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # millimeters
INKS = ("color", "lineart")


@dataclass(frozen=True, eq=False)
class Party:
    """The table and its drawings at one moment, so that play can go on while it prints."""

    view: Any
    drawings: Mapping[str, Drawing]
    chapter: tuple[str, ...] = ()  # the latest stretch of the log, for a report


def party_of(sitting: Sitting) -> Party:
    match, drawings = sitting.match, MappingProxyType(dict(sitting.drawings))
    return Party(deepcopy(match.view()), drawings, tuple(match.chapter()))


@dataclass(frozen=True)
class Order:
    game_id: str
    players: int
    paper: str = "a4"
    ink: str = "color"
    parts: tuple[str, ...] = ()  # none means all
    party: Party | None = None
    overlay: Overlay = field(default_factory=overlay_in_use)  # the packs in use when ordered

    @property
    def view(self) -> Any:
        """The saved game's table, or None for a new kit."""
        return self.party.view if self.party else None


@dataclass(frozen=True)
class Part:
    """Something that can be printed by itself."""

    id: str
    name: str
    art: str
    edition: str = ""  # of a report: what sets its file's name apart, such as `turn-3`
    refusal: str = ""  # why a report can't be made for this party


@dataclass(frozen=True)
class Pdf:
    data: bytes
    pages: int
    warnings: tuple[str, ...] = ()
    pictures: frozenset[str] = frozenset()  # the art it shows
