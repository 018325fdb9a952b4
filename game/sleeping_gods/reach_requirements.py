"""Check that a campaign has no dead end, and prove that all of it can be reached."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.engine.audit import Audit, Part
from game.engine.errors import quoted
from game.engine.story import Choice, Ending
from game.engine.story_checks import Reach, StoryCheck, all_beyond, links_of
from game.sleeping_gods.atlas import places_in, regions
from game.sleeping_gods.cast import cast
from game.sleeping_gods.state import MODE_KEYWORD, TOTEMS_KEYWORD
from game.sleeping_gods.storybook import Voyage, storybook
from game.sleeping_gods.trial_voyages import MOST_TRIALS, prove_reach

PartOf = Callable[[str, str], Part]  # finds an entry by its section and its id


def check_ways_through(story: StoryCheck, part_of: PartOf, audit: Audit) -> None:
    possible, proven = Reach(set(), set()), Reach(set(), set())
    story.check_exits(_unleavable(), lambda choice: not choice.pay)
    wares = [key for key, it in cast().cards.items() if it.price]
    for mode, voyage in storybook().voyages.items():
        reach = story.reach(partial(_openings, mode), wares, [MODE_KEYWORD + mode])
        _check_voyage(mode, voyage, reach, part_of)
        possible.paragraphs.update(reach.paragraphs)
        possible.keywords.update(reach.keywords)
        prove_reach(mode, reach.paragraphs, proven)
    story.check_keywords(possible)
    story.note_unreached(possible)
    for key in storybook().paragraphs:
        if key in possible.paragraphs and key not in proven.paragraphs:
            cause = f"{MOST_TRIALS} trial voyages found no way to the paragraph {quoted(key)}."
            story.part_of(key).remark(cause)
    _sum_up(proven, part_of, audit)


def _without_a_choice(starts: Iterable[str]) -> list[str]:
    """List the paragraphs that these lead to before anyone is asked anything."""
    return all_beyond(storybook().paragraphs, starts, lambda it: not isinstance(it.gate, Choice))


def _unleavable() -> list[str]:
    """Players may leave only before they have chosen anything at a location."""
    book = storybook()
    starts = [it for voyage in book.voyages.values() for it in (voyage.opening, *voyage.readings)]
    links = (link for paragraph in book.paragraphs.values() for link in links_of(paragraph))
    starts += [*book.events, *(it.to for it in links if isinstance(it.gate, Choice))]
    return [it for it in _without_a_choice(starts) if book.paragraphs[it].choices]


def _openings(mode: str, reach: Reach) -> Iterator[str]:
    """List the paragraphs that the rules turn to. Cards and totems count as keywords."""
    book, voyage = storybook(), storybook().voyages[mode]
    effects = [it for key in reach.paragraphs if (it := book.paragraphs[key].effects)]
    totems = {it.totem for it in effects if it.totem}
    reach.keywords.update(totems, (it.card for it in effects if it.card))
    reach.keywords.update(f"{TOTEMS_KEYWORD}{n + 1}" for n in range(len(totems)))
    yield from (voyage.opening, *voyage.readings, voyage.towed, voyage.sunk, *places_in(mode))
    yield from filter(None, [voyage.beaten])
    yield from (key for key, it in book.events.items() if it.tier in voyage.deal)


def _check_voyage(mode: str, voyage: Voyage, reach: Reach, part_of: PartOf) -> None:
    book, part = storybook().paragraphs, part_of("voyages", mode)
    can_win = any(book[it].ending is Ending.WON for it in reach.paragraphs)
    part.require(can_win, "no `ending: won` can be reached in this voyage; it is a dead end.")
    for key in filter(reach.paragraphs.__contains__, book):
        if (effects := book[key].effects) and effects.move:
            part_of("paragraphs", key).at("effects", "move").refer(
                f"{mode} region", [effects.move], regions(mode)
            )
    for name in ("towed", "sunk", "beaten"):
        for key in _without_a_choice(filter(None, [getattr(voyage, name)])):
            paragraph, is_final = book[key], name != "towed"
            is_plain = not (paragraph.choices or paragraph.effects)
            is_right = bool(paragraph.goto) or (paragraph.ending is not None) == is_final
            end = "must lead to an" if is_final else "can have no"
            cause = (
                f"this is read as `{name}`, so it has no choices or effects, and {end} `ending`."
            )
            part_of("paragraphs", key).require(is_plain and is_right, cause)


def _sum_up(proven: Reach, part_of: PartOf, audit: Audit) -> None:
    book, totems = storybook(), cast().totems
    gains = (word for it in book.paragraphs.values() if it.effects for word in it.effects.gain)
    keywords = {*book.quests, *book.notes, *gains}
    for section in ("quests", "notes"):
        for key in getattr(book, section):
            if key not in proven.keywords:
                part_of(section, key).remark(f"players never gain the keyword {quoted(key)}.")
    for key in totems:
        if key not in proven.keywords:
            audit.of("sleeping_gods/cast", "totems", key).remark(
                f"players never gain {quoted(key)}."
            )
    endings = {key for key, it in book.paragraphs.items() if it.ending}
    tallies = {
        "paragraphs": (book.paragraphs, proven.paragraphs),
        "endings": (endings, proven.paragraphs),
        "keywords": (keywords, proven.keywords),
        "totems": (totems, proven.keywords),
    }
    counts = [
        f"{len(found & {*all_})} of {len(all_)} {what}" for what, (all_, found) in tallies.items()
    ]
    audit.proofs.append(f"Trial voyages of Sleeping Gods reached {', '.join(counts)}.")
