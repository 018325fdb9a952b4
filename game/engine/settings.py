"""How a match is set up. Settings are saved with it, and only its `bots` can change."""

from collections.abc import Container
from typing import Literal

from msgspec import Struct

Difficulty = Literal["gentle", "standard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("gentle", "standard")


class Preset(Struct, frozen=True):
    """What party setup already decided for a seat. The game asks for whatever is blank."""

    figure: str = ""
    name: str = ""
    is_ready_made: bool = False  # the sensible bot answers the rest of character creation
    has_sheet: bool = False  # the hero arrives with its figure's ready-made sheet, if it has one


class PackUsed(Struct, frozen=True):
    """How to find one of a match's packs again."""

    id: str
    name: str
    folder: str
    digest: str = ""  # differs once the pack has been edited


class Settings(Struct, frozen=True, kw_only=True):
    game: str
    players: int
    seed: int
    difficulty: Difficulty
    mode: str
    bots: tuple[int, ...] = ()  # seats
    dice: Literal["screen", "real"] = "screen"
    presets: tuple[Preset, ...] = ()
    switches: tuple[str, ...] = ()  # the optional rules that are on
    packs: tuple[PackUsed, ...] = ()  # later over earlier

    def preset(self, seat: int) -> Preset:
        return self.presets[seat] if seat < len(self.presets) else Preset()

    def claimed_figures(self, free: Container[str]) -> dict[int, str]:
        """Give each seat the figure of its preset, if it is free and no earlier seat wants it."""
        claimed: dict[int, str] = {}
        for seat in range(self.players):
            if (wanted := self.preset(seat).figure) in free and wanted not in claimed.values():
                claimed[seat] = wanted
        return claimed

    def is_ready_made(self, seat: int) -> bool:
        """Whether a seat's hero is made without asking anyone."""
        return seat in self.bots or self.preset(seat).is_ready_made
