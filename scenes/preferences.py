"""The family's settings for the window, kept between games."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.errors import BadFile
from game.engine.folder_lock import taking_turns
from game.engine.storage import (
    DAMAGE,
    clear_drafts,
    home,
    make_folder,
    read_whole,
    set_aside,
    write_whole,
)
from game.engine.versioned import decode_versioned

FORMAT = 1
FILE_NAME = "settings.json"
MAX_BYTES = 1_000_000

Speed = Literal["normal", "fast", "instant"]
# How long an animation takes, against its normal length.
PACES: dict[Speed, float] = {"normal": 1.0, "fast": 0.5, "instant": 0.0}


class Preferences(Struct):
    format: int = FORMAT
    text_percent: Annotated[int, Meta(ge=100, le=150)] = 100
    speed: Speed = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    is_muted: bool = False
    reduces_motion: bool = False
    reads_aloud: bool = False
    language: Annotated[str, Meta(max_length=255)] = ""  # an installed pack's folder, by its name


def load_preferences() -> Preferences:
    """Read the settings. Without usable ones, the game starts with the usual."""
    try:
        return _read(home() / FILE_NAME)
    except (BadFile, *DAMAGE):
        return Preferences()


def save_preferences(preferences: Preferences, *changed: str) -> Path | None:
    """Write the `changed` settings, or all, and leave the rest as another window may have set them.

    Gives the new name of a damaged file that was in the way. Raises BadFile.
    """
    path, aside = home() / FILE_NAME, None
    make_folder(home())
    with taking_turns(path):
        try:
            kept = _read(path)
        except DAMAGE:
            kept, aside = preferences, set_aside(path)
        names = changed or preferences.__struct_fields__
        kept = replace(kept, **{name: getattr(preferences, name) for name in names})
        clear_drafts(path)
        write_whole(path, msgspec.json.format(msgspec.json.encode(kept)))
    return aside


def _read(path: Path) -> Preferences:
    data = read_whole(path, if_missing=b"{}", limit=MAX_BYTES)
    return decode_versioned(path, data, Preferences, FORMAT)
