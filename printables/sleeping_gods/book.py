"""The storybook: every paragraph, in the order of its number."""

from itertools import takewhile

from game.sleeping_gods.cast import every_card
from game.sleeping_gods.looks import AT_SEA
from game.sleeping_gods.state import MODE_KEYWORD, TOTEMS_KEYWORD, GodsState
from game.sleeping_gods.storybook import Choice, Paragraph, storybook
from printables.furniture import page_list
from printables.order import Order
from printables.palette import LILAC, PEACH, SKY
from printables.paragraphs import HEADING, Span
from printables.pieces import HEIGHT, WIDTH, Page
from printables.sleeping_gods.contents import (
    chapter_of,
    events,
    label_of,
    numbers,
    paragraphs,
    results,
)
from printables.sleeping_gods.effects import choice_words, effect_words
from printables.sleeping_gods.wording import paper
from printables.storybook import Entry, Storybook, book_words
from printables.storybook_pages import (
    ASIDE,
    COLUMN,
    Block,
    book_pages,
    entry_block,
    how_to_read,
    under_heading,
)
from printables.strips import (
    ICON_GAP,
    Strip,
    beside,
    padded,
    stacked,
    text_strip,
    with_icon,
)

_LEAST_PICTURE, _TALLEST_PICTURE = 60, 168
_PLACE_ICON, _EVENT_ICON, _GAP = 16, 10, 3
_RUN_ART = {"voyage": "gods/ship", "results": "gods/fate"}


class Book(Storybook[Paragraph, Choice]):
    def __init__(self, view: GodsState | None = None) -> None:
        super().__init__(paragraphs(), ())
        self.numbers.update(numbers())
        self._done = view.done if view else []

    def entry(self, key: str) -> Entry:
        """Start what is read aloud on a line of its own."""
        entry = super().entry(key)
        detours, title = (it and f"{it}\n" for it in (entry.detours, entry.title))
        return entry._replace(detours=detours, title=title)

    def condition(self, word: str, *, is_held: bool) -> str:
        way, book = "has" if is_held else "lacks", storybook()
        count, mode = word.removeprefix(TOTEMS_KEYWORD), word.removeprefix(MODE_KEYWORD)
        if word in book.quests:
            return paper(f"book.{way}.quest", title=book.quests[word].title)
        if word in every_card():
            return paper(f"book.{way}.card", name=every_card()[word].name)
        if count != word and count.isdecimal():
            return paper(f"book.{way}.totems", n=int(count))
        if mode != word and mode in book.voyages:
            return paper(f"book.{way}.mode", title=book.voyages[mode].title)
        return super().condition(word, is_held=is_held)

    def orders(self, paragraph: Paragraph) -> list[str]:
        return effect_words(paragraph.effects) if paragraph.effects else []

    def terms(self, key: str, choice: Choice) -> list[str]:
        return choice_words(choice)

    def is_used(self, key: str, choice_id: str) -> bool | None:
        return f"{key}/{choice_id}" in self._done


def book(order: Order) -> list[Page]:
    story, keys = Book(order.view), list(numbers())
    opening = next(iter(storybook().voyages.values())).opening
    first = list(takewhile(lambda it: chapter_of(it) == chapter_of(opening), keys))
    blocks = [entry_block(story.entry(it)) for it in first]
    if front := _front_page(opening, blocks):
        return [front, *book_pages(paper("part.book"), _chapters(story, keys[len(first) :]))]
    return book_pages(paper("part.book"), [_how_to_read(), *_chapters(story, keys)])


def _front_page(opening: str, blocks: list[Block]) -> Page | None:
    """Give the opening a page to itself if it fits one, so that nothing beside it is spoiled."""
    entries = stacked([it.strip for it in blocks], _GAP)
    words = beside([entries, _how_to_read().strip], 2, WIDTH - 2 * COLUMN)
    room, scene = HEIGHT - words.height - _GAP, paragraphs()[opening].scene or AT_SEA
    if not blocks or room < _LEAST_PICTURE:
        return None
    picture = Strip(min(room, _TALLEST_PICTURE), lambda pen, box: pen.scene(scene, box))
    listed = page_list([n for it in blocks for n in it.numbers])
    title = book_words("page", title=paper("part.book"), entries=listed)
    return Page(title, stacked([picture, words], _GAP).draw)


def _chapters(story: Book, keys: list[str]) -> list[Block]:
    """Head each location and event, their results, and each run of the voyage's own."""
    places, dealt = storybook().places, events()
    headed = {chapter_of(it) for it in keys if it in places or it in dealt}
    blocks, last_run = [], ""
    for key in keys:
        entry = [entry_block(story.entry(key))]
        run = "results" if key in results() else "" if chapter_of(key) in headed else "voyage"
        if place := places.get(key):
            title = paper("book.heading", n=label_of(key), title=place.title)
            note = paper("book.region", region=place.at)
            heading = _heading(place.figure or place.art, _PLACE_ICON, title, note, SKY)
            entry = under_heading(heading, title, entry)
        elif event := dealt.get(key):
            title = paper("book.heading", n=label_of(key), title=event.title)
            heading = _heading(event.art, _EVENT_ICON, title, paper("book.event"), PEACH)
            entry = under_heading(heading, title, entry)
        elif run and run != last_run:
            title, note = paper(f"book.{run}"), paper("book.only-when-sent")
            heading = _heading(_RUN_ART[run], _PLACE_ICON, title, note, LILAC)
            entry = under_heading(heading, title, entry)
        blocks += entry
        last_run = run
    return blocks


def _heading(art: str, size: float, title: str, note: str, tint: str) -> Strip:
    width = COLUMN - size - ICON_GAP - 3
    words = [text_strip([Span(*it)], width) for it in ((title, HEADING.sized(13)), (note, ASIDE))]
    return padded(with_icon(art, size, stacked(words, 0)), 1.5, 1, tint)


def _how_to_read() -> Block:
    return how_to_read(paper("book.how-title"), paper("book.how"))
