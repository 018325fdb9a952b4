"""A scenario's text for the Reader: how it starts, each room, and both endings."""

from collections.abc import Sequence
from functools import partial

from game.dungeon_crawl.content import texts
from game.dungeon_crawl.scenario import INN, INN_SHIELD, Scenario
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
_SCENERY_WIDTH = 560
_PICTURE_SHAPE = 500 / _SCENERY_WIDTH


def story(scenario: Scenario, heroes: int) -> list[Page]:
    rooms = [room_section(scenario, letter, heroes) for letter in scenario.rooms]
    endings = [_ending(scenario, "won", scenario.won), _ending(scenario, "lost", scenario.lost)]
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
    return _illustrated(scenario.first_room.scenery, _OPENING_PICTURE, words)


def _ending(scenario: Scenario, result: str, paragraphs: Sequence[str]) -> Strip:
    width = (WIDTH - _GUTTER) / 2 - _ENDING_PICTURE - _GUTTER
    title = text_strip([Span(texts()(f"ending.{result}.title"), TITLE.sized(16))], width)
    text = text_strip([Span("\n".join(paragraphs), BODY)], width)
    words = stacked([title, text], 1)
    return _illustrated(scenario.endings[result], _ENDING_PICTURE, words, scenario.prizes[0])


def _illustrated(scenery: str, width: float, words: Strip, prize: str = "") -> Strip:
    height = width * _PICTURE_SHAPE

    def draw(pen: Pen, box: Box, words: Strip) -> None:
        picture, rest = box.split_left(width, _GUTTER)
        pen.scene(scenery, picture._replace(height=height))
        if scenery == INN and prize:
            x, y, across, down = (it * width / _SCENERY_WIDTH for it in INN_SHIELD)
            pen.art(prize, Box(picture.x + x, picture.y + y, across, down))
        words.draw(pen, rest)

    return dressed(words, lambda it: Strip(max(height, it.height), partial(draw, words=it)))
