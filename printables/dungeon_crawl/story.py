"""A scenario's text for the Reader: how it starts, each room, and both endings."""

from collections.abc import Sequence
from functools import partial

from game.dungeon_crawl.content import texts
from game.dungeon_crawl.scenario import Scenario
from printables.chapters import ruled_pages
from printables.dungeon_crawl.rooms import room_section
from printables.dungeon_crawl.wording import paper, squares
from printables.geometry import Box
from printables.palette import CREAM
from printables.paragraphs import BODY, TITLE, Span
from printables.pen import Pen
from printables.pieces import WIDTH, Page
from printables.strips import Strip, beside, bulleted, dressed, padded, stacked, text_strip

_GUTTER = 5
_OPENING_PICTURE, _ENDING_PICTURE = 58, 38
_PICTURE_SHAPE = 500 / 560


def story(scenario: Scenario, heroes: int) -> list[Page]:
    rooms = [room_section(scenario, letter, heroes) for letter in scenario.rooms]
    endings = [_ending("won", scenario.won), _ending("lost", scenario.lost)]
    return ruled_pages(
        paper("part.story", title=scenario.title),
        [_opening(scenario, heroes), *rooms, beside(endings, 2, _GUTTER)],
        [
            paper("story.opening"),
            *(r.title for r in scenario.rooms.values()),
            paper("story.endings"),
        ],
    )


def _opening(scenario: Scenario, heroes: int) -> Strip:
    width = WIDTH - _OPENING_PICTURE - _GUTTER
    x, y = scenario.stairs
    starts = squares(scenario.starts[:heroes])
    steps = paper("story.steps", x=x, y=y, starts=starts, room=scenario.first_room.title, n=heroes)
    lines = [bulleted([Span(line, BODY.sized(10))], width - 5) for line in steps.splitlines()]
    intro = text_strip([Span("\n".join(scenario.intro), BODY.sized(12))], width)
    words = stacked([intro, padded(stacked(lines, 0.8), 2.5, 2, CREAM)], 2.5)
    return _illustrated("scenery/crawl-stairs", _OPENING_PICTURE, words)


def _ending(result: str, paragraphs: Sequence[str]) -> Strip:
    width = (WIDTH - _GUTTER) / 2 - _ENDING_PICTURE - _GUTTER
    title = text_strip([Span(texts()(f"ending.{result}.title"), TITLE.sized(16))], width)
    text = text_strip([Span("\n".join(paragraphs), BODY)], width)
    return _illustrated(f"scenery/crawl-{result}", _ENDING_PICTURE, stacked([title, text], 1))


def _illustrated(scenery: str, width: float, words: Strip) -> Strip:
    height = width * _PICTURE_SHAPE

    def draw(pen: Pen, box: Box, words: Strip) -> None:
        picture, rest = box.split_left(width, _GUTTER)
        pen.scene(scenery, picture._replace(height=height))
        words.draw(pen, rest)

    return dressed(words, lambda it: Strip(max(height, it.height), partial(draw, words=it)))
