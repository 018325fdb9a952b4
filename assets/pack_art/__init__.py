"""Let a pack's picture in: read it once, within limits, into something safe to draw."""

import hashlib
from pathlib import Path

from assets.admitted import ADMITTED, register
from assets.anchors import USUAL_ANCHORS
from assets.pack_art.limits import MOST_BYTES
from assets.pack_art.model import Admitted, Refusal, Remark, Source

__all__ = ["ROLES", "Remark", "admit"]

# A slot as a role is a prop that is worn there.
ROLES = ("figure", "prop", "scenery", *USUAL_ANCHORS)
_FOLDER_ROLES = {
    **{role: role for role in ROLES},
    **dict.fromkeys(("figures", "heroes", "rats", "monsters"), "figure"),
    **dict.fromkeys(("props", "items", "weapons", "icons"), "prop"),
    "stickers": "chest",
    "hats": "hat",
}
_SIGNATURES = {b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG"}


def admit(name: str, path: Path, role: str = "", *, instead_of_figure: str = "") -> list[Remark]:
    """Make a picture known by `name`, unless a remark is fatal. `role` is one of ROLES.

    Without a role, the picture's folder or the SVG itself tells it, or else it is a figure.
    A picture that would be a figure takes the role `instead_of_figure`, if that is given.
    After a fatal remark, a picture admitted earlier by that name stays, for games in progress.
    """
    if role and role not in ROLES:
        raise ValueError(f"{role} is not one of {', '.join(ROLES)}.")
    try:
        data = _read(path)
        digest = hashlib.sha256(data).digest()
        known = next((it for it in ADMITTED.values() if it.digest == digest), None)
        source = known.source if known else _decode(data, path)
    except Refusal as refusal:
        return [Remark(refusal.line, str(refusal), True)]
    role = role or _FOLDER_ROLES.get(path.parent.name.casefold()) or source.role or "figure"
    if role == "figure" and instead_of_figure:
        role = instead_of_figure
    register(name, Admitted(path, digest, source, role))
    return list(source.remarks)


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():  # a pipe would never end
            raise Refusal("There is no picture file by this name.")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, MOST_BYTES) + 1)
    except OSError as error:
        raise Refusal(f"This picture can't be read: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise Refusal(f"This picture is over {MOST_BYTES // 10**6} MB. Save a smaller copy.")
    if not data:
        raise Refusal("This file is empty. Save the picture again.")
    return data


def _decode(data: bytes, path: Path) -> Source:
    # The readers are imported late: a game without pictures of a kind needn't wait for them.
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            from assets.pack_art.pixels import read_pixels

            return read_pixels(data, kind)
    if path.suffix.casefold() != ".svg" and b"<svg" not in data[:4096]:
        raise Refusal(
            "This is not a PNG or JPEG inside, whatever its name says. "
            "Open it in a picture program, and export it as PNG."
        )
    from assets.pack_art.svg import read_svg

    return read_svg(data)
