"""The studio's words."""

from game.engine.content import load_texts


def say(key: str, /, **blanks: str | int) -> str:
    return load_texts("studio")(key, **blanks)


def sticker_name(sticker: str) -> str:
    """A pack's own stickers have none."""
    names = load_texts("sticker_names")
    return names(sticker) if sticker in names else ""


def stat_name(icon: str) -> str:
    key = f"stat.{icon.rpartition('/')[2]}"
    return say(key) if key in load_texts("studio") else ""
