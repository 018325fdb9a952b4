"""What the voice says of something that is pointed at."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.requests import Option
from game.engine.words import Phrase, blanks_in
from scenes.wording import ui, window_texts

if TYPE_CHECKING:
    from scenes.table.table import Table

_COORDINATES = {"x", "y", "column", "row"}


def label_of(table: Table, target_id: str) -> str:
    target = next((it for it in table.targets if it.id == target_id), None)
    if target is None or target_id == "listen":
        return ""
    if table.invitation and target_id in ("draw", "stick", "skip"):
        return ui(f"draw.{target_id}")
    if target_id == "tip" and (tip := table.tips.tip):
        return tip.words
    topic, _, option_id = target_id.partition("/")
    choice = table.choice
    if option := choice.offer(option_id) if choice and choice.topic == topic else None:
        return sentences([_name(table, option), table.spell(option.reason or option.note or "")])
    return target.tip


def _name(table: Table, option: Option) -> str:
    """A square's coordinates mean nothing to a child who is pointing at it."""
    label = option.label
    if isinstance(label, Phrase):
        blanks = blanks_in(table.match.texts.entries[label.key][0])
        if blanks and blanks <= _COORDINATES:
            key = f"voice.here.{option.verb}"
            return ui(key if key in window_texts() else "voice.here.other")
    return table.spell(label)


def sentences(parts: list[str]) -> str:
    """Join with periods where they lack, so that the voice takes a breath."""
    return " ".join(f"{part}." if part[-1].isalnum() else part for part in parts if part)
