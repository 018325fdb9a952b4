"""How a finished game's team score stands against the best."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.best_scores import record_score
from game.engine.errors import BadFile
from scenes import theme
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_right


class Standing(NamedTuple):
    score: int
    remark: str
    is_record: bool = False


def compare_with_best(table: Table, words: Callable[..., str]) -> Standing:
    """Keep the score if it is the best. `words` looks in the game's own `ending` texts."""
    assert table.match.game.team_score is not None
    ours = table.match.game.team_score(table.view)
    try:
        to_beat = record_score(table.match)
    except BadFile as error:
        table.tell(words("ending.cant-keep", cause=error.headline))
        return Standing(ours, words("ending.best.not-kept"))
    if table.is_all_bots:
        return Standing(ours, words("ending.best.bots"))
    if to_beat is None:
        return Standing(
            ours, words("ending.best.first" if ours > 0 else "ending.best.none"), ours > 0
        )
    key = "beaten" if ours > to_beat else "matched" if ours == to_beat else "stands"
    return Standing(ours, words(f"ending.best.{key}", n=to_beat), ours > to_beat)


def draw_team_score(frame: Frame, area: Rect, label: str, standing: Standing) -> None:
    m = frame.m
    frame.panel(area, theme.INK, radius=14)
    room = inset(area, m.px(18), m.px(4))
    heading, number = (
        theme.HEADING.colored(theme.WHITE),
        theme.TITLE.sized(50).colored(theme.YELLOW),
    )
    for text, style in ((label, heading), (str(standing.score), number)):
        width = min(frame.width_of(text, style) + 2, room.width * 0.34)
        frame.line(text, take_left(room, width, m.px(14)), style)
    if standing.is_record:
        frame.sticker("props/icon-star", centered(take_right(room, m.px(50), m.px(8)), m.px(46)))
    style = theme.LABEL.sized(21).colored(theme.YELLOW if standing.is_record else theme.WHITE)
    frame.text(standing.remark, room, style, "right")
