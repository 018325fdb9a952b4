"""What the Sleeping Gods kit holds, and that its numbers lead where the story does."""

import re
from collections import Counter
from contextlib import ExitStack
from functools import cache
from itertools import combinations
from unittest.mock import patch

import pytest
from msgspec import convert

from assets.anchors import outline
from game.engine.drawings import Drawing, Stroke, hero_subject
from game.packs import use_folders
from game.sleeping_gods.cast import cast
from game.sleeping_gods.effects import Effects
from game.sleeping_gods.enemies import dreams
from game.sleeping_gods.looks import atlas_subject
from game.sleeping_gods.storybook import storybook
from printables.furniture import regions
from printables.geometry import Box
from printables.kits import PAPERS, Order, party_of
from printables.pictures import Picture
from printables.sleeping_gods.contents import label_of, labeled
from printables.sleeping_gods.effects import effect_words
from printables.storybook_pages import COLUMN
from tests.printables.reading import Printed, holds, overlap
from tests.samples import SAMPLES
from tests.scenes.sleeping_gods.positions import set_up

NUMBER = r"[A-Z]?\d+(?:\.\d+)?"
BODY = regions(PAPERS["a4"])[1]
NOTE = "Zoë <b>&amp; wool"


def empty_picture(name):
    frame = Box(0, 0, outline(name).width, outline(name).height)
    return Picture(frame, frame, ())


class WordsOnly(Printed):
    """Printed with empty pictures, as reading them takes most of a kit's time."""

    def __init__(self, *parts, **options):
        with ExitStack() as stack:
            for module in ("pen", "forms", "figures", "first_sheet"):
                stack.enter_context(patch(f"printables.{module}.picture", empty_picture))
            super().__init__(Order("gods", 2, parts=parts, **options))
        self.placed = self.pieces()

    def on(self, name):
        number, box = next((n, box) for n, found, box in self.placed if found == name)
        return plain(" ".join(self.text_in(number, box)))

    def page_titled(self, start):
        return [n for n in self.numbers if self.lines(n)[0].text.startswith(start)]


@cache
def whole_kit():
    return WordsOnly()


def plain(text):
    return " ".join(text.split())


def squeezed(text):
    return re.sub(r"[\s\-\x02]", "", text)


def entries_in(kit):
    """Read the book as a player does: by the numbers in the margins."""
    margins = [Box(x, BODY.y - 1, 8.5, BODY.height + 2) for x in (BODY.x, BODY.right - COLUMN)]
    found = {}
    for page in kit.page_titled("Storybook"):
        number, here = None, []
        for line in kit.lines(page):
            if re.fullmatch(NUMBER, line.text) and any(holds(it, line.box) for it in margins):
                number = line.text
                assert number not in found
                found[number] = ""
                here.append(number)
            elif number:
                found[number] = plain(f"{found[number]} {line.text}")
        span = "–".join(dict.fromkeys((here[0], here[-1])))
        assert kit.lines(page)[0].text == f"Storybook: {span}"
    return found


def follow(kit):
    """Walk the story and the printed numbers side by side, and give each paragraph's number."""
    book, entries, waiting = storybook(), entries_in(kit), []
    for key, place in book.places.items():
        sheet = kit.on(book.pages[place.at[:-1]].title)
        waiting.append((key, re.search(rf"({NUMBER}) {re.escape(place.title)}", sheet)[1]))
    for key, event in book.events.items():
        waiting.append((key, re.search(rf"Read ({NUMBER})", kit.on(event.title))[1]))
    rules = " ".join(map(kit.text, kit.page_titled("Rules")))
    for it in book.voyages.values():
        box = rules[rules.index(f"{it.title} {it.note}") :]
        keys = [it.opening, *it.readings, it.towed, *[it.beaten] * bool(it.beaten), it.sunk]
        numbers = re.findall(rf"(?:read|leads to|game to) ({NUMBER})", box)
        waiting += zip(keys, numbers[: len(keys)], strict=True)
    reached = {}
    for key, number in waiting:
        if key in reached:
            assert reached[key] == number
            continue
        reached[key], paragraph = number, book.paragraphs[key]
        assert squeezed(paragraph.text) in squeezed(entries[number]), key
        ways = [way for it in paragraph.choices for way in (it.goto, it.pass_, it.fail)]
        leads = filter(None, [*(it.goto for it in paragraph.redirect), paragraph.goto, *ways])
        printed = re.findall(rf"(?:, read|Go to|Win:|Lose:) ({NUMBER})", entries[number])
        waiting += zip(leads, printed, strict=True)
    assert sorted(reached.values()) == sorted(entries)
    return reached


def test_the_atlas_the_events_and_the_rules_lead_to_every_paragraph():
    reached = follow(whole_kit())
    assert reached.keys() == storybook().paragraphs.keys()
    assert all(reached[str(n)] == str(n) for n in range(10, 50))
    assert reached["f1"] == "F1"


def test_no_result_is_on_the_page_of_its_choice_or_next_to_the_other_result():
    kit, book = whole_kit(), storybook()
    lines = {n: {it.text for it in kit.lines(n)} for n in kit.page_titled("Storybook")}
    for key in (*book.places, *book.events):
        (page,) = (it for it in lines.values() if label_of(key) in it)
        for choice in book.paragraphs[key].choices:
            ways = [label_of(it) for it in (choice.goto, choice.pass_, choice.fail) if it]
            assert not page.intersection(ways), key
            assert not choice.fail or abs(int(ways[0]) - int(ways[1])) > 1


def test_the_book_is_in_order_with_letters_last():
    def rank(number):
        return re.match("[A-Z]?", number)[0], [int(it) for it in re.findall(r"\d+", number)]

    numbers = list(entries_in(whole_kit()))
    assert numbers == sorted(numbers, key=rank)


def test_ids_of_words_get_numbers_that_no_other_paragraph_has():
    ids = ["fog.b", "fog", "12.late", "12", "12.1", "go", "go.2", "f1", "1234"]
    assert labeled(ids, "go") == {
        **{"12": "12", "12.1": "12.1", "f1": "F1", "12.late": "12.2"},
        **{"go": "0", "go.2": "0.1", "fog": "21", "fog.b": "21.1", "1234": "22"},
    }
    assert labeled(["0", "go"], "go") == {"0": "0", "go": "11"}


def test_a_packs_campaign_is_printed_with_numbers_that_work():
    use_folders([SAMPLES / "gods-pack-format-1"])
    kit = WordsOnly("rules", "log", "atlas", "totems", "quests", "events", "enemies", "book")
    reached = follow(kit)
    assert f"Number {reached['sponge']}," in kit.on("Follow the Chain")
    assert "Suds Craft 5" in kit.on("The Tub")
    assert "Repair 1" in kit.on("The Plug") and "4" in kit.on("Slippery Soap")


def test_every_card_and_token_is_there():
    names, book = Counter(name for _, name, _ in whole_kit().placed), storybook()
    fates = Counter(it[-1] for it in names.elements() if ", fate " in it)
    assert [fates[str(n)] for n in range(1, 7)] == [6, 12, 12, 12, 12, 6]
    wanted = {
        **{it.name: it.copies for key, it in cast().cards.items() if key != "mop"},
        **{it.name: 1 for it in cast().totems.values()},
        **{it.title: 1 for part in (book.pages, book.quests, book.events) for it in part.values()},
        **{"Command": 14, "Fatigue": 18, "Ship damage": 11, "Crate": 8, "Action": 4},
        **dict.fromkeys(("Venom", "Frightened", "Weakened", "Madness", "Low Morale"), 9),
        **dict.fromkeys(("The Dormouse", "Ship", "Nibbles", "Captain’s token"), 1),
    }
    for it in cast().crew.values():
        own = (f"{it.name}, level 1", f"{it.name}, level 2", f"{it.name}’s synergy")
        wanted |= {it.name: 2, **dict.fromkeys(own, 1)}  # a board and a standee
    assert {name: names[name] for name in wanted} == wanted
    assert all(names[f"{store}: {n}"] for store in ("Coins", "Materials", "XP") for n in (1, 5))
    fights = [it.fight for each in book.paragraphs.values() for it in each.choices]
    for kind, dream in dreams().items():
        assert names[dream.name] == max(it.count(kind) for it in fights)
    squares = {kind: len("".join(it.grid).replace("-", "")) for kind, it in dreams().items()}
    assert names["Enemy damage"] == max(sum(map(squares.get, it)) for it in fights)


def test_the_atlas_names_what_is_over_each_edge_and_each_hazards_test():
    pages = storybook().pages
    for key, near in {"1": "23", "2": "14", "3": "14", "4": "23"}.items():
        sheet = whole_kit().on(pages[key].title)
        assert sorted(re.findall(r"To page (\d)", sheet)) == list(near)
        for it in pages[key].hazards.values():
            ((skill, target),) = it.test.items()
            assert f"{it.name} {skill.title()} {target} or {it.damage} damage" in sheet


def test_the_rules_have_the_travel_table_and_the_score():
    rules = " ".join(map(whole_kit().text, whole_kit().page_titled("Rules")))
    for line in ("1 to 3: 1 region", "4 to 5: 2 regions", "6 to 7: 3 regions", "8 or more: 4"):
        assert line in rules
    assert "Score 10 for each totem" in rules and "Take off 5 for each defeat" in rules


def test_every_effect_is_put_in_words():
    ids = {"status": "venom", "card": "toast", "totem": "cup", "move": "2e"}
    values = dict.fromkeys(Effects.__struct_fields__, -2) | ids
    values |= {"gain": ("wool",), "lose": ("counted",)}
    effects = Effects.__struct_fields__
    from_yaml = [convert({it: values[it]}, Effects) for it in effects]
    words = [" ".join(effect_words(it)) for it in from_yaml]
    assert all(words) and len(set(words)) == len(effects)
    assert effect_words(Effects(ship=-2, coins=1)) == ["+1 coin, 2 ship damage."]


def test_no_words_overlap_leave_their_piece_or_are_tiny():
    kit = whole_kit()
    for page in kit.numbers:
        lines = [it for it in kit.lines(page) if overlap(BODY, it.box)]
        boxes = [box for n, _, box in kit.placed if n == page] or [BODY.inset(-0.5)]
        for line in lines:
            assert any(holds(it, line.box) for it in boxes), line
            assert line.size >= 8, line
        for a, b in combinations(lines, 2):
            assert not overlap(a.box, b.box, 0.4), (a, b)


def saved_party():
    crew = {"bram": {"level": 2, "health": 3, "weapons": ["anchor"], "statuses": ["venom"]}}
    keys = {"heroes": [{}, {}], "crew": crew, "totems": ["cup"], "seen": ["10", "12"], "coins": 37}
    return set_up("sea", **keys)


def test_a_saved_game_fills_in_the_boards_and_the_log():
    sitting = saved_party()
    sitting.drawings[atlas_subject("1")] = Drawing(notes=(("1d", NOTE),))
    kit = WordsOnly("log", "cards", "levels", party=party_of(sitting))
    assert kit.on("Bram").startswith("11 10 9 ") and "Has: Anchor and Venom" in kit.on("Bram")
    assert kit.on("Bram, level 2").startswith("Bram") and kit.on("Pip, level 2").startswith("7 6")
    assert "37 Coins" in kit.text(0) and f"{10 + 2 + 2 * 2} Total" in kit.text(0)
    assert f"1d {NOTE}" in kit.text(1)


@pytest.mark.parametrize(
    ("part", "subject"),
    [("log", atlas_subject("1")), ("cards", "crew:ida"), ("standees", hero_subject(0))],
)
def test_the_players_drawings_are_printed(part, subject):
    def magenta_pages():
        kit = WordsOnly(part, party=party_of(sitting))
        colors = (kit.render(n, 1).getcolors(1 << 16) for n in kit.numbers)
        return sum((255, 0, 255) in {color for _, color in it} for it in colors)

    sitting = saved_party()
    assert magenta_pages() == 0
    line = Stroke("marker", "#ff00ff", 60, ((60, 100), (150, 100)))
    sitting.drawings[subject] = Drawing(marks=(line,))
    assert magenta_pages() == 1
