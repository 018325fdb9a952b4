"""Bind the book: the story, then the numbered results, then the endings."""

from collections.abc import Sequence

from game.engine.looks import Look
from printables.chapters import ruled_pages
from printables.cloud_dungeon.book import finale, opening
from printables.cloud_dungeon.book.chapter_one import chapter_one
from printables.cloud_dungeon.book.chapter_three import chapter_three
from printables.cloud_dungeon.book.chapter_two import chapter_two
from printables.cloud_dungeon.book.script import Encounter, Passage, in_print_order
from printables.cloud_dungeon.book.typesetting import LARGE_PICTURE, Typesetter
from printables.cloud_dungeon.cast import characters
from printables.cloud_dungeon.wording import paper
from printables.order import Order
from printables.pieces import HEIGHT, WIDTH, Page
from printables.strips import beside, break_up, stacked

_PASSAGE_GAP = 4
_GUTTER = 7


def script(players: int) -> list[Encounter]:
    return [
        opening.how_to_play(),
        opening.creation(),
        opening.prologue(),
        *chapter_one(players),
        *chapter_two(),
        *chapter_three(),
        finale.dragon(),
    ]


def book(order: Order) -> list[Page]:
    encounters = script(order.players)
    numbers = {passage: n for n, passage in enumerate(in_print_order(encounters), 1)}
    heroes = [character.look for character in characters(order)]
    setter, grand = Typesetter(WIDTH, numbers), Typesetter(WIDTH, numbers, LARGE_PICTURE)
    return [
        *_story_pages(paper("book.story"), encounters, setter, heroes),
        *_result_pages(numbers),
        *_story_pages(paper("book.endings"), finale.endings(), grand, heroes),
    ]


def _story_pages(
    title: str, encounters: Sequence[Encounter], setter: Typesetter, heroes: list[Look]
) -> list[Page]:
    # The heroes take turns at being in the pictures.
    turns = (2 * number % len(heroes) for number in range(len(encounters)))
    strips = [
        setter.encounter(encounter, heroes[first:] + heroes[:first])
        for encounter, first in zip(encounters, turns, strict=True)
    ]
    return ruled_pages(title, strips, [encounter.title for encounter in encounters])


def _result_pages(numbers: dict[Passage, int]) -> list[Page]:
    setter = Typesetter((WIDTH - _GUTTER) / 2, numbers)
    lengths = [
        (number, length)
        for passage, number in numbers.items()
        for length in setter.passage(passage).lengths(HEIGHT)
    ]
    strips = [length for _, length in lengths]
    columns = break_up(strips, HEIGHT, _PASSAGE_GAP)
    pages = []
    for at in range(0, len(columns), 2):
        pair = columns[at : at + 2]
        first, last = lengths[pair[0][0]][0], lengths[pair[-1][-1]][0]
        title = paper("book.results", first=first, last=last)
        sides = [stacked([strips[n] for n in column], _PASSAGE_GAP) for column in pair]
        pages.append(Page(title, beside(sides, 2, _GUTTER).draw, (title,)))
    return pages
