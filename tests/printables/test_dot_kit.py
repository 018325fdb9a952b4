"""What the .dungeon kit holds, and where its words and numbers come from."""

import re
from collections import Counter
from contextlib import ExitStack
from itertools import combinations
from unittest.mock import patch

import pytest
from msgspec import structs

from assets import art_path
from assets.anchors import outline
from game.dot_dungeon import atlas, camp, travel
from game.dot_dungeon.bestiary import bestiary
from game.dot_dungeon.cast import cast
from game.dot_dungeon.effects import Effects
from game.dot_dungeon.state import Hex
from game.engine.drawings import Drawing, Stroke, hero_subject
from game.packs import use_folders
from game.sitting import Sitting
from game.starting import new_match
from printables.document import lay_out
from printables.dot_dungeon.book import HostsBook
from printables.dot_dungeon.contents import numbers
from printables.dot_dungeon.effects import reward_words
from printables.furniture import regions
from printables.geometry import Box
from printables.kits import PAPERS, Order, parts_in, party_of
from printables.pictures import Picture
from tests.printables.reading import Printed, holds, overlap
from tests.samples import SAMPLES
from tests.scenes.dot_dungeon.positions import set_up

NAME = "Zoë <b>&amp;"


def empty_picture(name):
    frame = Box(0, 0, outline(name).width, outline(name).height)
    return Picture(frame, frame, ())


def words_only(*parts, players=2, **options):
    """Print with empty pictures, as reading them takes most of a kit's time."""
    with ExitStack() as stack:
        for module in ("pen", "forms", "figures", "first_sheet"):
            stack.enter_context(patch(f"printables.{module}.picture", empty_picture))
        return Printed(Order("dot", players, parts=parts, **options))


@pytest.fixture(scope="module")
def kit():
    pages = words_only(paper="letter")
    pages.all_pieces = pages.pieces()
    return pages


def card(kit, name):
    number, box = next((n, box) for n, found, box in kit.all_pieces if found == name)
    return kit.text_in(number, box)


def test_the_kit_is_under_45_pages_with_every_blank_letter_and_picture_found(kit):
    assert kit.pdf.pages < 45 and kit.pdf.warnings == ()
    assert not re.search(r"[{}\0]", kit.text())
    assert all(art_path(it).is_file() for it in kit.pdf.pictures)


def test_no_text_is_small_overlapping_or_out_of_its_place(kit):
    header, body, footer = regions(PAPERS["letter"])
    for number in kit.numbers:
        places = [box.inset(0.5) for page, _, box in kit.all_pieces if page == number]
        places = [*(places or [body.inset(-0.5)]), header.inset(-0.5), footer.inset(-0.5)]
        for line in kit.lines(number):
            assert line.size >= 9 and any(holds(it, line.box) for it in places), (number, line)
        for a, b in combinations(kit.lines(number), 2):
            assert a.box.bottom < b.box.y or not overlap(a.box, b.box, 0.2), (number, a, b)


def test_every_player_mob_and_item_has_its_piece(kit):
    have = Counter(name for _, name, _ in kit.all_pieces)
    assert have["Character sheet"] == 2 and have["The party"] == have["Annwn"] == 1
    assert have["Firebomb"] == have["Healing Foil"] == 3  # the Goose's and the Bull's presents
    for thing in cast().items.values():
        assert thing.note in " ".join(card(kit, thing.name))
    assert all(have[mob.name] for mob in bestiary().values())


def test_a_ready_made_heros_card_has_all_that_a_sheet_needs(kit):
    lines = card(kit, "Ready-made: MewMew")
    assert {"Bull", "Accuracy +2", "Bow", "Support"} <= set(lines)
    assert "6 Build 10 Meta 12 Presence 20 Hands 8 Tilt 4 RNG" in " ".join(lines)


def test_a_mobs_card_shows_its_sets_die_by_die(kit):
    def dice(name):
        lines = card(kit, name)
        return [int(it) for it in lines[lines.index("Appear") - 1 :: -1] if it.isdigit()][::-1]

    assert dice("Manticore") == [10, 10, 8, 8, 6, 6]
    assert dice("Goblin Commander") == [12] * 7 + [8, 6, 6]  # on Standard, for two heroes
    skeleton = " ".join(card(kit, "Skeleton"))
    assert "Appear d6 Bonus +1 Init 4 Morale 2" in skeleton
    assert "Weak: Smash. Immune: Slash, Pierce." in skeleton


def story_on_paper():
    """The rusty door is only in the window."""
    door = {f"room-1.{it}" for it in ("stuck", "shoved", "fixed", "asked", "flopped")}
    return {key: it for key, it in atlas.book().items() if key not in door}


def test_every_paragraph_is_printed_after_its_own_number(kit):
    assert sorted(numbers()) == sorted(story_on_paper())
    text, story = "".join(kit.text().split()), HostsBook()
    for key, paragraph in story_on_paper().items():
        entry = story.entry(key)
        words = f"{entry.number}{entry.detours}{entry.title}{paragraph.text}{entry.orders}"
        assert "".join(words.split()) in text, key


def test_every_reference_leads_where_the_story_does():
    story, keys = HostsBook(), {number: key for key, number in numbers().items()}

    def targets(pattern, words):
        return [keys[int(it)] for it in re.findall(pattern, words)]

    for key, paragraph in story_on_paper().items():
        entry = story.entry(key)
        assert targets(r"read (\d+)", entry.detours) == [it.goto for it in paragraph.redirect]
        assert targets(r"Go\sto\s(\d+)", entry.orders) == [paragraph.goto] * bool(paragraph.goto)
        for offer, choice in zip(entry.offers, paragraph.choices, strict=True):
            assert targets(r"Go\sto\s(\d+)", offer.leads) == [choice.goto] * bool(choice.goto)
            assert targets(r"Win:\s(\d+)", offer.leads) == [choice.pass_] * bool(choice.pass_)
            assert targets(r"Lose:\s(\d+)", offer.leads) == [choice.fail] * bool(choice.fail)


@pytest.mark.parametrize(
    ("key", "at", "words"),
    [
        ("room-6", 0, "Fight 8 Goblins. Standard: 8, 8, 10, 12 or 14 of them"),
        ("room-7", 0, "Check Perception against d6. Safe."),
        ("room-11", 1, "Only if somebody has the Skeleton Foil and “key” is not ticked. Pay the"),
        ("hex-4", 1, "Fight 2d6 Glitch Goblins. The mobs go first."),
        ("hex-6", 0, "Pay 100 Bytes."),
        ("hex-6", 2, "Or try a Challenge. With “crustwarrior” ticked, it starts with one win."),
    ],
)
def test_a_choice_says_what_it_needs_costs_and_tests(key, at, words):
    assert words in HostsBook().entry(key).offers[at].terms


def test_no_effect_goes_unsaid():
    examples = {"gain": ("a",), "lose": ("a",), "items": ("bow",), "boon": "d6", "role": "noclip"}
    examples |= {"status": "lost", "ask": ("job",), "meet": "goblin", "move": "world"}
    plain = Effects(bytes="1", boon="d4")
    for field in structs.fields(Effects):
        value = examples.get(field.name, "2" if field.default == "" else 1)
        changed = structs.replace(plain, **{field.name: value})
        assert reward_words(changed) != reward_words(plain), field.name


def test_the_paper_follows_a_change_to_the_rules(monkeypatch):
    monkeypatch.setattr(camp, "LESSON_PRICE", 77)
    monkeypatch.setattr(travel, "NEW_TERRAIN_FROM", 13)
    text = words_only("rules").text()
    assert "there for 77 Bytes" in text and "On 13 or more, roll a new terrain" in text


def test_a_saved_hero_is_printed_with_their_name_dice_things_and_drawing():
    hero = {"name": NAME, "meta": 20, "sign": "fox", "role": "tank", "items": ["bow", "satchel"]}
    sitting = Sitting(set_up("hex-3", hero, sync=42, bytes=321, keywords=["discount"]))
    sitting.drawings[hero_subject(0)] = Drawing((Stroke("marker", "#ff00ff", 40, ((100, 120),)),))
    party = party_of(sitting)
    pages = Printed(Order("dot", 2, parts=("cards",), party=party))
    (number, _, box), (_, spare, _) = pages.pieces()
    words = " ".join(pages.text_in(number, box))
    for expected in (NAME, "Sign Fox", "Role Tank", "Meta 20", "In hand: Bow", "carrying: Satchel"):
        assert expected in words
    assert (255, 0, 255) in {color for _, color in pages.crop(number, box, 2).getcolors(10**6)}
    assert spare == "Character sheet"
    others = words_only("sync", "standees", players=1, party=party, ink="lineart").text()
    assert "321" in others and NAME in others


def test_a_charted_world_is_printed_whole_however_far_it_reaches():
    party = party_of(Sitting(set_up("pit")))
    assert "The world so far" in words_only("hex-map", party=party).text(1)
    party.view.hexes += [Hex(cell=(n, 0), terrain="wodes", place="fog") for n in range(2, 12)]
    pages = words_only("hex-map", party=party)
    assert pages.pdf.pages > 2 and pages.text().count(f"Wodes {numbers()['fog']}") >= 10


def test_a_game_saved_before_any_hero_is_made_still_prints():
    party = party_of(Sitting(new_match("dot", players=3, seed=1)))
    order = Order("dot", 3, parts=("start", "sync", "cards"), party=party)
    assert len(lay_out(order, parts_in(order))) == 5


def test_a_packs_room_mob_item_and_table_row_are_printed():
    use_folders([SAMPLES / "dot-pack-format-1"])
    laundry = atlas.places()["laundry"].title
    assert laundry in words_only("tutorial-map").text()
    assert "laundry" in numbers() and sorted(numbers()) == sorted(story_on_paper())
    assert "1–6 Zombie 7 Sock Monster 8–10 Skeleton" in words_only("tables").text()
    order = Order("dot", 1, parts=("monsters", "gear", "foils"))
    names = {
        it.piece.name for leaf in lay_out(order, parts_in(order)) for it in leaf.content.placed
    }
    assert {"Sock Monster", "Odd Sock"} <= names
