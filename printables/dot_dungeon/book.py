"""The host's book: a region's paragraphs, place by place."""

from game.dot_dungeon import atlas
from game.dot_dungeon.atlas import (
    Choice,
    Paragraph,
    RegionName,
    doors_of,
    map_number,
    places,
    region,
)
from game.dot_dungeon.bestiary import bestiary
from game.dot_dungeon.cast import item, items_called
from game.dot_dungeon.party import MODES
from game.dot_dungeon.state import DotState
from game.engine.story import Gate
from printables.dot_dungeon.contents import Section, numbers, opening, sections
from printables.dot_dungeon.effects import choice_words, reward_words
from printables.dot_dungeon.wording import either, paper
from printables.order import Order
from printables.palette import LILAC, YELLOW
from printables.paragraphs import HEADING, Span
from printables.pieces import Page
from printables.storybook import Storybook, keywords_in
from printables.storybook_pages import (
    ASIDE,
    COLUMN,
    Block,
    book_pages,
    entry_block,
    how_to_read,
    keyword_list,
    offers_box,
    under_heading,
)
from printables.strips import ICON_GAP, Strip, padded, stacked, text_strip, with_icon

_TILE, _OPENING_HEIGHT, _ENDING_HEIGHT = 12, 66, 76
_ART = {
    atlas.WAYSTATION: "dot/pin-waystation",
    atlas.DUNGEON: "dot/pin-dungeon",
    "traps": "dot/act-trap",
    "endings": "dot/day",
}


class HostsBook(Storybook[Paragraph, Choice]):
    def __init__(self, view: DotState | None = None) -> None:
        super().__init__(atlas.book(), numbers())
        self._done = view.done if view else []

    def condition(self, word: str, *, is_held: bool) -> str:
        way = "has" if is_held else "lacks"
        if word in (f"mode-{mode}" for mode in MODES):
            return paper(f"book.{way}-mode", mode=paper(f"book.{word}"))
        if things := items_called(word):
            return paper(f"book.{way}-item", item=either(sorted(item(it).name for it in things)))
        return super().condition(word, is_held=is_held)

    def orders(self, paragraph: Paragraph) -> list[str]:
        words = reward_words(paragraph.effects) if paragraph.effects else []
        return words + [paper("book.must")] * paragraph.must

    def terms(self, key: str, choice: Choice) -> list[str]:
        is_per_hex = choice.once and key in region("world").paragraphs
        return [paper("choice.once-here")] * is_per_hex + choice_words(choice)

    def is_used(self, key: str, choice_id: str) -> bool | None:
        return None if key in region("world").paragraphs else f"{key}/{choice_id}" in self._done


def hosts_book(order: Order, name: RegionName) -> list[Page]:
    view = order.view
    story = HostsBook(view)
    blocks = [
        Block(_picture(places()[region(name).start].scene, _OPENING_HEIGHT)),
        _how_to_read(name),
    ]
    if keywords := _keywords(name):
        blocks.append(keyword_list(keywords, lambda it: view is not None and it in view.keywords))
    for section in sections(name):
        blocks += _section(story, section, name)
    return book_pages(paper(f"book.title.{name}"), blocks)


def _keywords(name: RegionName) -> list[str]:
    found = keywords_in(region(name).paragraphs.values())
    if name == "world":
        rewards = (it for mob in bestiary().values() for it in (mob.gift, mob.drop) if it)
        found += [word for reward in rewards for word in reward.gain]
    return sorted(set(found))


def _picture(scene: str, height: float) -> Strip:
    return Strip(height, lambda pen, box: pen.scene(scene, box))


def _how_to_read(name: RegionName) -> Block:
    text = paper("book.how", n=opening(region(name).start))
    if name == "world":
        text += "\n" + paper("book.once-here")
    return how_to_read(paper("book.how-title"), text)


def _section(story: HostsBook, section: Section, name: RegionName) -> list[Block]:
    blocks = []
    for key in section.paragraphs:
        entry = story.entry(key)
        if section.is_place and key == section.id and entry.offers:
            # A place's choices stay on offer even when its own text is passed over.
            standing = offers_box(entry.offers, COLUMN, YELLOW, paper("book.standing"))
            text = entry_block(entry._replace(offers=()))
            blocks.append(text._replace(strip=stacked([text.strip, standing], 1)))
        elif (paragraph := story.book[key]).ending and paragraph.scene:
            blocks += under_heading(
                _picture(paragraph.scene, _ENDING_HEIGHT), "", [entry_block(entry)]
            )
        else:
            blocks.append(entry_block(entry))
    art = _ART.get(section.id, "dot/act-walk")
    if section.is_place:
        title, facts = places()[section.id].title, _facts(story, section.id, name)
        if name != "world" and (number := map_number(section.id)):
            title = paper(f"place.title.{name}", n=number, title=title)
        art = places()[section.id].tile or art
    else:
        title, facts = (paper(f"book.{section.id}.{it}") for it in ("title", "note"))
    width = COLUMN - _TILE - ICON_GAP - 3
    words = [text_strip([Span(*it)], width) for it in ((title, HEADING), (facts, ASIDE))]
    heading = padded(with_icon(art, _TILE, stacked(words, 0.2)), 1.5, 1, LILAC)
    return under_heading(heading, title, blocks)


def _facts(story: HostsBook, key: str, name: RegionName) -> str:
    place, facts = places()[key], []
    if place.needs:
        facts.append(paper("place.needs", conditions=story.conditions(Gate(needs=place.needs))))
    visits = "place.visits" if place.first else "place.always"
    facts.append(paper(visits, first=opening(key), later=numbers()[key]))
    if name == "tutorial":
        doors = [map_number(it) or places()[it].title for it in doors_of(key)]
        facts.append(paper("place.doors", doors=", ".join(doors), n=len(doors)))
    flags = {
        "checkpoint": place.checkpoint,
        "dungeon": place.dungeon,
        "no-ideas": place.no_ideas,
        "supplies": place.supplies != 1,
        "loot": place.loot != 1,
    }
    blanks = {"supplies": place.supplies, "loot": place.loot}
    return " ".join(
        facts + [paper(f"place.{it}", **blanks) for it, is_set in flags.items() if is_set]
    )
