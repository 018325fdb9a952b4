"""The adventure book, held against the rules that the screen plays by."""

import re
from functools import cache

from game.cloud_dungeon import hero_events
from game.cloud_dungeon.content import content, texts
from game.engine.events import Said
from game.engine.random_bot import RandomBot
from game.starting import new_match
from printables.cloud_dungeon.book.binding import script
from printables.cloud_dungeon.book.finale import endings
from printables.cloud_dungeon.book.script import Detour, Panels, Steps, Story, in_print_order
from printables.cloud_dungeon.wording import tell
from tests.printables.reading import printed

# These only report numbers or names that players at a table can see for themselves.
SCREEN_ONLY = {"creation.abilities.done", "creation.gold", "happened.ghost", "wall.winner"}


@cache
def stories_told():
    """Play many games, and pair each piece of story with the events that follow it."""
    told = []
    for seed in range(120):
        mode = "adventure" if seed else "prologue"
        match, bot = new_match("cloud", players=2, seed=seed, mode=mode), RandomBot(seed)
        events = match.events
        while True:
            following = []
            for event in events:
                if isinstance(event, Said):
                    following = []
                    if not event.is_remark and event.words.key not in SCREEN_ONLY:
                        told.append((event.words.key, following))
                else:
                    following.append(event)
            if match.request is None:
                break
            events = (
                bot.answer(match)
                if seed % 4 or match.page == "creation"
                else match.let_bot_answer()
            )
    return told


def fragment(key):
    """Find the longest stretch of a story that has no blank in it."""
    return " ".join(max(re.split(r"\{.*?\}", texts().entries[key][0]), key=len).split())


def units(blocks):
    """List what is read together: each panel, and all that stands outside the panels."""
    loose = []
    for block in blocks:
        match block:
            case Story(text) | Detour(text):
                loose.append(text)
            case Steps(lines):
                loose += lines
            case Panels(panels):
                yield from (f"{panel.text} {panel.effect}" for panel in panels)
    yield " ".join(loose)


def test_every_story_that_the_screen_tells_is_on_paper():
    book = printed().text()
    keys = {key for key, _ in stories_told()}
    assert len(keys) > 85
    assert [key for key in keys if fragment(key) not in book] == []


def test_each_result_does_on_paper_what_it_does_on_screen():
    encounters = [*script(2), *endings()]
    everything = [
        u for part in (*encounters, *in_print_order(encounters)) for u in units(part.blocks)
    ]
    wanted = set()
    for key, events in stories_told():
        for event in events:
            match event:
                case hero_events.Marked(mark):
                    wanted.add((key, f"Circle {mark}"))
                case hero_events.Befell(_, doodle):
                    wanted.add((key, re.escape(content().doodles[doodle].text)))
                case hero_events.StatChanged(_, stat, by) if abs(by) > 0:
                    sign = r"(\+|Gain )" if by > 0 else "(−|[Ll]oses? |and )"
                    wanted.add((key, f"{sign}{abs(by)} {stat}"))
                case hero_events.Wounded(_, lost) if event.health:
                    wanted.add((key, f"[Ll]oses? {lost}"))
    assert len(wanted) > 35
    missing = [
        (key, effect)
        for key, effect in sorted(wanted)
        if not any(fragment(key) in unit and re.search(effect, unit) for unit in everything)
    ]
    assert missing == []


def test_every_result_is_reached_and_never_on_or_facing_the_page_of_its_choice():
    pages = printed()
    found, asked = {}, []
    for number in pages.numbers:
        if span := re.search(r"Results (\d+)–(\d+) The Cloud Dungeon", pages.text(number)):
            for passage in range(int(span[1]), int(span[2]) + 1):
                assert str(passage) in [line.text for line in pages.lines(number)]
                found[passage] = number
        asked += [(int(n), number) for n in re.findall(r"Read (\d+)", pages.text(number))]
    assert sorted(passage for passage, _ in asked) == sorted(found) != []
    assert [passage for passage, number in asked if found[passage] - number < 2] == []


def test_a_name_blank_reads_as_a_sentence():
    assert tell("top.wrong").startswith("“Paris?” says your hero. Zap!")
    assert tell("entrance.pried") == "Crrrack! Your hero has a board."
    assert tell("traveler.fed", "buyer").startswith("The lowest roller buys")
