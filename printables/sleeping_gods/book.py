"""The storybook: every paragraph, in the order of its number."""

from game.sleeping_gods.cast import every_card
from game.sleeping_gods.state import MODE_KEYWORD, TOTEMS_KEYWORD, GodsState
from game.sleeping_gods.storybook import Choice, Paragraph, storybook
from printables.order import Order
from printables.palette import CREAM, PEACH, SKY
from printables.paragraphs import HEADING, Span
from printables.pieces import Page
from printables.sleeping_gods.contents import events, label_of, numbers, paragraphs
from printables.sleeping_gods.effects import choice_words, effect_words
from printables.sleeping_gods.saved import view_of
from printables.sleeping_gods.wording import paper
from printables.storybook import Storybook
from printables.storybook_pages import ASIDE, COLUMN, Block, book_pages, entry_block, under_heading
from printables.strips import ICON_GAP, Strip, bulleted, padded, stacked, text_strip, with_icon

_PICTURE_HEIGHT, _PLACE_ICON, _EVENT_ICON = 70, 16, 10


class Book(Storybook[Paragraph, Choice]):
    def __init__(self, view: GodsState | None = None) -> None:
        super().__init__(paragraphs(), ())
        self.numbers.update(numbers())
        self._done = view.done if view else []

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

    def title(self, paragraph: Paragraph) -> str:
        return paragraph.title or ""

    def orders(self, paragraph: Paragraph) -> list[str]:
        return effect_words(paragraph.effects) if paragraph.effects else []

    def terms(self, key: str, choice: Choice) -> list[str]:
        return choice_words(choice)

    def is_used(self, key: str, choice_id: str) -> bool | None:
        return f"{key}/{choice_id}" in self._done


def book(order: Order) -> list[Page]:
    story, dealt = Book(view_of(order)), events()
    openings = [it.opening for it in storybook().voyages.values()]
    blocks = [_how_to_read()]
    for key in numbers():
        block, scene = entry_block(story.entry(key)), paragraphs()[key].scene
        if place := storybook().places.get(key):
            title = paper("book.heading", n=label_of(key), title=place.title)
            note = paper("book.region", region=place.at)
            heading = _heading(place.figure or place.art, _PLACE_ICON, title, note, SKY)
            blocks += under_heading(heading, title, [block])
        elif event := dealt.get(key):
            title = paper("book.heading", n=label_of(key), title=event.title)
            heading = _heading(event.art, _EVENT_ICON, title, paper("book.event"), PEACH)
            blocks += under_heading(heading, title, [block])
        elif scene and key in openings:
            blocks += under_heading(_picture(scene), "", [block])
        else:
            blocks.append(block)
    return book_pages(paper("part.book"), blocks)


def _picture(scene: str) -> Strip:
    return Strip(_PICTURE_HEIGHT, lambda pen, box: pen.scene(scene, box))


def _heading(art: str, size: float, title: str, note: str, tint: str) -> Strip:
    width = COLUMN - size - ICON_GAP - 3
    words = [text_strip([Span(*it)], width) for it in ((title, HEADING.sized(13)), (note, ASIDE))]
    return padded(with_icon(art, size, stacked(words, 0)), 1.5, 1, tint)


def _how_to_read() -> Block:
    lines = [bulleted([Span(it, ASIDE)], COLUMN - 5) for it in paper("book.how").splitlines()]
    heading = text_strip([Span(paper("book.how-title"), HEADING)], COLUMN)
    return Block(padded(stacked([heading, *lines], 0.6), 2.5, 2, CREAM))
