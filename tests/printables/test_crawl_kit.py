"""What the Dungeon Crawl kit holds, and where its numbers come from."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from msgspec import structs

from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.content import scenarios
from game.engine.drawings import Drawing, Stroke, hero_subject
from game.sitting import Sitting
from game.starting import new_match
from printables.kits import Order, party_of
from tests.printables.reading import Printed, difference, printed


def crawl(players, *parts, party=None):
    return Printed(Order("crawl", players, parts=parts, party=party))


def sitting_with(folder, *heroes, **setup):
    path = folder / "setup.yaml"
    path.write_text(json.dumps({"heroes": heroes, **setup}, ensure_ascii=False), encoding="utf-8")
    return Sitting(new_match("crawl", setup=path, seed=1), folder / "save.json")


@pytest.fixture
def only_the_tomb(monkeypatch):
    for other in set(scenarios()) - {"tomb"}:
        monkeypatch.delitem(scenarios(), other)


@pytest.mark.parametrize(("players", "goblins", "orcs", "hearts"), [(1, 4, 1, 2), (4, 8, 8, 14)])
def test_counts_follow_the_players(only_the_tomb, players, goblins, orcs, hearts):
    pages = crawl(players, "standees", "counters")
    labeled = Counter(
        name.rstrip(" 0123456789")
        for number, name, box in pages.pieces()
        if name in " ".join(pages.text_in(number, box))
    )
    heroes = dict.fromkeys(("Smackalot", "Chunk", "Fleming", "Father Facepunch"), 1)
    monsters = {"Goblin": goblins, "Orc": orcs, "Tormagan": 1, "Heart": hearts}
    counters = {"Trap": 3, "Open door": 4, "Potion": 2, "Frightened": players, "The prize": 1}
    assert labeled == heroes | monsters | counters


def test_standees_and_counters_fit_a_square_and_serve_every_scenario():
    pieces = crawl(4, "standees", "counters").pieces()
    assert max(box.width for _, _, box in pieces) < 25.4
    have = Counter(name.rstrip(" 0123456789") for _, name, _ in pieces)
    for scenario in scenarios().values():
        need = Counter(scenario.kinds[lair.kind].name for lair in scenario.lairs)
        need.update({"Trap": len(scenario.traps), "Secret door": len(scenario.secret_doors)})
        assert not need - have


def test_a_card_takes_its_numbers_from_the_cast(monkeypatch):
    heroes = cast().heroes
    monkeypatch.setitem(heroes, "fleming", structs.replace(heroes["fleming"], health=5, zip=6))
    pages = crawl(1, "cards")
    card = pages.text_in(*pages.piece("Fleming"))
    assert [text for text in card if text.isdigit()] == [*"54321", "1", "6", "10"]
    assert {"Flare", "Fireball", "Spells", "Life Potion"} <= set(card)
    assert "6 dice against any attack or trap" in card
    assert "Rages" not in card


@pytest.mark.parametrize("scenario", scenarios().values(), ids=scenarios())
def test_the_story_tells_every_room_and_gives_every_hidden_square(scenario):
    text = crawl(4, f"{scenario.id}-story").text()
    told = [*scenario.intro, *scenario.won, *scenario.lost]
    for room in scenario.rooms.values():
        told += [room.title, *room.story, *([room.treasure.story] if room.treasure else [])]
    hidden = [*scenario.traps, *scenario.secret_doors, *(lair.at for lair in scenario.lairs)]
    told += [f"({x},{y})" for x, y in hidden]
    assert [words for words in told if words not in text] == []


def test_the_story_fits_the_party():
    solo, four = (crawl(players, "tomb-story").text() for players in (1, 4))
    assert "Trap at (13,5). Attacks with 2 dice." in solo
    assert "Tormagan attacks with 7 dice, defends with 2. Health 2. Place on (11,10)." in solo
    assert "more heroes" not in solo
    assert "With 3 or more heroes, add (2,8)." in four
    assert "2–3 heroes: 8 if gentle, 12 if standard" in four


def test_a_secret_door_is_told_in_the_rooms_on_both_sides(monkeypatch):
    tomb = replace(scenarios()["tomb"], secret_doors=frozenset({(8, 2)}))
    monkeypatch.setitem(scenarios(), "tomb", tomb)
    text = crawl(1, "tomb-story").text()
    for room in ("The Storage Room", "The Dining Hall"):
        assert f"Secret door at (8,2). It leads to {room}." in text
    assert text.count("(8,2)") == 2


def test_the_play_sheet_is_a_page_of_pictures_and_a_page_with_the_rules_own_numbers():
    pages = printed(1, parts=("rules",), game="crawl")
    assert pages.pdf.pages == 2 and len(pages.text(0).split()) < 150
    assert "You roll 2 successes" in pages.text(0) and "It loses 1 heart" in pages.text(0)
    for words in ("4 or more is a success", "up to 6 steps", "gives back 5 health"):
        assert words in pages.text()


def test_a_saved_party_is_printed_with_its_names_drawings_and_supplies(tmp_path):
    sitting = sitting_with(tmp_path, {"id": "chunk", "name": "Zoë <&>"}, potions=1, gold=12)
    sitting.drawings[hero_subject(0)] = Drawing((Stroke("marker", "#ff00ff", 40, ((100, 120),)),))
    pages = crawl(1, "start", "cards", "standees", party=party_of(sitting))
    own = [(number, box) for number, name, box in pages.pieces() if name == "Zoë <&>"]
    assert len(own) == 2
    for number, box in own:
        assert "Zoë <&>" in pages.text_in(number, box)
        assert (255, 0, 255) in {color for _, color in pages.crop(number, box).getcolors(10**6)}
    assert "Smackalot" not in pages.text()
    assert "1 Healing Potion and 12 gold" in pages.text(0)


@pytest.mark.parametrize("spent", [{"health": 1}, {"spells": 3}, {"life-potion": False}], ids=str)
def test_what_a_saved_hero_has_used_up_is_crossed_out(tmp_path, spent):
    def card(**hero):
        party = party_of(sitting_with(tmp_path, {"id": "fleming", **hero}))
        return crawl(1, "cards", party=party).render(0)

    assert difference(card(), card(**spent)) > 0
