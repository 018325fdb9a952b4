"""The packs' pictures that are known so far. Launch imports this, so it imports nothing."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from assets.pack_art.fitting import Fitted
    from assets.pack_art.model import Admitted

ADMITTED: dict[str, "Admitted"] = {}
_ROLE_MARK = "\0"  # no file's name has one
_forgetters: list[Callable[[], None]] = []


def in_role(name: str, role: Literal["figure", "scenery"]) -> str:
    """Name a picture as it is sized for a role. Built-in art has only the one size."""
    known = ADMITTED.get(name)
    return name if known is None or known.role == role else f"{name}{_ROLE_MARK}{role}"


def pack_picture(name: str) -> "Fitted | None":
    """Give a pack's picture, ready to draw, or None for built-in art."""
    plain, _, role = name.partition(_ROLE_MARK)
    known = ADMITTED.get(plain)
    if known is None:
        return None
    from assets.pack_art.fitting import fit

    return fit(known.source, role or known.role)


def when_art_changes(forget: Callable[[], None]) -> None:
    """Have a cache emptied whenever a known name gets a different picture."""
    _forgetters.append(forget)


def register(name: str, picture: "Admitted") -> None:
    before = ADMITTED.get(name)
    ADMITTED[name] = picture
    if before is not None and (before.source, before.role) != (picture.source, picture.role):
        for forget in _forgetters:
            forget()
