"""Rules as tinted boxes of bullet points, in two columns."""

from collections.abc import Mapping, Sequence

from printables.geometry import Box
from printables.paragraphs import BODY, HEADING, Span
from printables.pen import Pen
from printables.pieces import WIDTH
from printables.strips import (
    Strip,
    beside,
    break_up,
    bulleted,
    padded,
    stacked,
    text_strip,
    with_icon,
)
from printables.wording import Paper

GUTTER, GAP, _PADDING = 4, 2.5, 2.5
COLUMN = (WIDTH - GUTTER) / 2


def topic(title: str, text: str, art: str, tint: str) -> Strip:
    """Each line of the text is a bullet."""
    width = COLUMN - 2 * _PADDING
    heading = text_strip([Span(title, HEADING.sized(13))], width)
    lines = [bulleted([Span(line, BODY.sized(10))], width) for line in text.splitlines()]
    return padded(stacked([with_icon(art, 7, heading), *lines], 0.9), _PADDING, 2, tint)


def rules_topics(
    paper: Paper, looks: Mapping[str, tuple[str, str]], **blanks: str | int
) -> dict[str, Strip]:
    """Make each topic that is under `rules` in paper.yaml, given its picture and tint."""
    return {
        key: topic(paper(f"rules.{key}.title"), paper(f"rules.{key}.text", **blanks), art, tint)
        for key, (art, tint) in looks.items()
    }


def in_two_columns(topics: Sequence[Strip], room: float) -> list[Strip]:
    """Give a pair of columns for each page that the topics need."""
    topics = [length for whole in topics for length in whole.lengths(room)]
    columns = [_filling([topics[n] for n in column]) for column in break_up(topics, room, GAP)]
    return [beside(columns[at : at + 2], 2, GUTTER) for at in range(0, len(columns), 2)]


def _filling(topics: list[Strip]) -> Strip:
    """Stack topics, sharing any spare height among them so that the columns end level."""
    least = stacked(topics, GAP).height

    def draw(pen: Pen, box: Box) -> None:
        extra = (box.height - least) / len(topics)
        stacked([t._replace(height=t.height + extra) for t in topics], GAP).draw(pen, box)

    return Strip(least, draw)
