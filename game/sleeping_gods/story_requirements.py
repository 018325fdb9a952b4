"""What the rules take for granted about the parts of a campaign, and how they refer to others."""

from collections import Counter

from game.engine.audit import Audit, Part
from game.engine.errors import quoted
from game.engine.story_checks import StoryCheck
from game.sleeping_gods.atlas import LETTERS, MOST_IN_A_REGION, distances_from, regions
from game.sleeping_gods.cast import cast
from game.sleeping_gods.effects import Effects
from game.sleeping_gods.enemies import dreams
from game.sleeping_gods.help_pages import HELP_PAGES
from game.sleeping_gods.reach_requirements import PartOf, check_ways_through
from game.sleeping_gods.state import PAGES
from game.sleeping_gods.storybook import VOLUMES, Volume, Voyage, storybook, volume

MOST = {"voyages": 12, "pages": 36, "places": 400, "events": 400, "paragraphs": 4_000}
_TAKEN_PAGES = (*PAGES, *HELP_PAGES, "basics")  # each has rules of its own


def check_effects(effects: Effects, part: Part) -> None:
    part.at("card").refer("card", [effects.card], cast().cards)
    part.at("totem").refer("totem", [effects.totem], cast().totems)


def look_over_story(audit: Audit) -> None:
    files = {name: audit.of(f"sleeping_gods/{name}") for name in VOLUMES}
    homes: dict[tuple[str, str], str] = {}
    for name, file in files.items():
        for section in Volume.__struct_fields__:
            for key in getattr(volume(name), section):
                if (first := homes.setdefault((section, key), name)) != name:
                    file.at(section, key).refuse(f"{quoted(key)} is in `{first}.yaml` already.")

    def part_of(section: str, key: str) -> Part:
        return files[homes[section, key]].at(section, key)

    book = storybook()
    for section, most in MOST.items():
        files["campaign"].at(section).count(section, getattr(book, section), 1, most)
    story = StoryCheck(book.paragraphs, lambda key: part_of("paragraphs", key))
    _check_atlas(part_of)
    _check_cards(part_of)
    if story.check_links() and not audit.problems:
        for mode, voyage in book.voyages.items():
            _check_voyage(mode, voyage, part_of("voyages", mode))
    if not audit.problems:
        check_ways_through(story, part_of, audit)


def _needs_paragraph(part: Part, key: str) -> None:
    cause = f"this needs a paragraph with the same id; add {quoted(key)} under `paragraphs`."
    part.require(key in storybook().paragraphs, cause)


def _check_atlas(part_of: PartOf) -> None:
    book, crowds = storybook(), Counter[str]()
    every_region = [page + letter for page in book.pages for letter in LETTERS]
    for key, page in book.pages.items():
        part_of("pages", key).at("hazards").only("region", tuple(LETTERS), page.hazards)
    for key, place in book.places.items():
        part = part_of("places", key)
        part.require(key not in _TAKEN_PAGES, f"the id `{key}` is taken; use another.")
        _needs_paragraph(part, key)
        part.at("at").refer("region", [place.at or "?"], every_region)
        crowds[place.at] += 1
        cause = (
            f"a region has room for {MOST_IN_A_REGION} locations, and {quoted(place.at)} is full."
        )
        part.at("at").require(crowds[place.at] <= MOST_IN_A_REGION, cause)
    for key, quest in book.quests.items():
        part_of("quests", key).at("to").refer("location", [quest.to or "?"], book.places)


def _check_cards(part_of: PartOf) -> None:
    book = storybook()
    for key, event in book.events.items():
        part = part_of("events", key)
        part.require(key not in book.places, f"{quoted(key)} is a location's id; use another.")
        _needs_paragraph(part, key)
        if effects := event.each_turn:
            check_effects(effects, part.at("each-turn"))
            part.at("each-turn").require(not effects.move, "an ongoing event can't `move`.")
    for key, paragraph in book.paragraphs.items():
        part = part_of("paragraphs", key)
        if paragraph.effects:
            check_effects(paragraph.effects, part.at("effects"))
        for index, choice in enumerate(paragraph.choices):
            enemies = [it or "?" for it in choice.fight]
            part.at("choices", index, "fight").refer("enemy", enemies, dreams())


def _check_voyage(mode: str, voyage: Voyage, part: Part) -> None:
    book = storybook()
    for key in ("opening", "towed", "sunk"):
        part.at(key).refer("paragraph", [getattr(voyage, key) or "?"], book.paragraphs)
    part.at("beaten").refer("paragraph", [voyage.beaten], book.paragraphs)
    part.at("readings").refer("paragraph", [it or "?" for it in voyage.readings], book.paragraphs)
    part.at("deal").require(voyage.deal, "a voyage needs some events to `deal`.")
    stock = Counter(it.tier for it in book.events.values())
    for tier, count in voyage.deal.items():
        cause = (
            f"this deals {count} events of the tier {quoted(tier)}, and there are {stock[tier]}."
        )
        part.at("deal", tier).require(count <= stock[tier], cause)
    part.at("pages").refer("page", [it or "?" for it in voyage.pages], book.pages)
    if all(it in book.pages for it in voyage.pages):
        _check_sea(mode, voyage, part)


def _check_sea(mode: str, voyage: Voyage, part: Part) -> None:
    sea = regions(mode)
    if len({storybook().pages[it].at for it in voyage.pages}) < len(voyage.pages):
        part.at("pages").refuse("two of these pages have the same `at`.")
    elif voyage.start not in sea:
        part.at("start").refer("region", [voyage.start or "?"], sea)
    elif len(distances_from(mode, voyage.start)) < len(sea):
        part.at("pages").refuse("these pages don't all touch, so the ship can't reach them all.")
    has_port = any(it.has_port for it in sea.values())
    part.at("pages").require(has_port, "these pages need a location with `port: true`.")
