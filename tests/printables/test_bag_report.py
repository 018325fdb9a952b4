"""Bag of Dungeon's postal turn report."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from game.bag_of_dungeon.cast import DRAGON, RING, cast, item
from game.bag_of_dungeon.numbers import score, team_score
from game.bag_of_dungeon.orders import MOST_LETTERS
from game.bag_of_dungeon.state import Whisper
from game.bag_of_dungeon.tiles import new_tile
from game.engine.errors import BadSettings
from game.sitting import Sitting
from game.starting import new_match
from printables.command import print_kits
from printables.furniture import regions
from printables.kits import PAPERS, Order, make_pdf, party_of
from tests.printables.postal_games import play_turn, postal_game
from tests.printables.reading import Printed, holds, overlap


def report_of(party, **options):
    return Printed(Order("bag", 3, parts=("report",), party=party, **options))


def assert_is_tidy(pages):
    places = [place.inset(-0.5) for place in regions(PAPERS[pages.order.paper])]
    for number in pages.numbers:
        for line in pages.lines(number):
            assert line.size >= 9, line.text
            assert any(holds(place, line.box) for place in places), line.text
        for a, b in combinations(pages.lines(number), 2):
            assert not overlap(a.box, b.box, 0.2), (a.text, b.text)


@pytest.mark.parametrize(("turns", "paper"), [(0, "a4"), (3, "letter"), (5, "a4")])
def test_it_tells_every_roll_each_heros_state_and_who_goes_next(turns, paper):
    parties = (party_of(postal_game(turns, seed)) for seed in range(20))
    party = next(it for it in parties if not turns or " rolls " in "".join(it.chapter))
    pages, view = report_of(party, paper=paper), party.view
    text = pages.text()
    rolls = [line for line in party.chapter if " rolls " in line]
    assert all(text.count(line) >= rolls.count(line) for line in rolls)
    assert f"Order of play for turn {turns + 1}" in text
    for place in range(3):
        hero = view.heroes[(turns + place) % 3]
        assert f"{place + 1}. {hero.name} {hero.ap} AP" in text
        assert f"{hero.name} {hero.health} of {hero.full_health}" in text
        assert f"At ({hero.at[0]},{hero.at[1]})" in text
        assert all(item(it).name in text for it in hero.belongings)
    assert "North" in text
    assert_is_tidy(pages)


def test_the_map_shows_the_ring_and_the_dragon_once_the_last_tile_is_out():
    pages = report_of(party_of(postal_game(5)))
    assert {item(RING).art, cast().monsters[DRAGON].art} <= pages.pdf.pictures
    assert {f"M{n}" for n in range(2, 13)} <= {line.text for line in pages.lines(0)}


def test_the_last_report_gives_the_scores():
    parties = (party_of(postal_game(99, seed)) for seed in range(20))
    party = next(it for it in parties if it.view.result == "won")
    pages = report_of(party)
    for hero in party.view.heroes:
        points = score(hero)
        assert " ".join(map(str, (hero.name, *points, points.total))) in pages.text(0)
    assert f"Team score: {team_score(party.view)}" in pages.text(0)
    assert "Order of play" not in pages.text()
    assert_is_tidy(pages)


def test_secret_orders_and_whispers_change_nothing():
    secrets = {
        "whisper": {"sirrus": "psst", "alendra": "psst"},
        "actions": [{"if": {"ring": True}, "then": [{"attack": "sirrus"}]}],
        "accept_tag": True,
    }
    plain, plotting = play_turn(postal_game()), play_turn(postal_game(), secrets)
    plotting.match.answer('{"press": "Sealed for the next turn"}')
    assert report_of(party_of(plotting)).pdf.data == report_of(party_of(plain)).pdf.data


def test_hidden_tiles_and_undrawn_monsters_change_nothing():
    party = party_of(postal_game())
    pages = report_of(party)
    known = {f"M{tile.number}" for tile in party.view.tiles if tile.number}
    assert {it.text for it in pages.lines(0) if it.text[1:].isdigit() and "M" in it.text} == known
    for kind in cast().monsters.values():
        assert kind.name not in pages.text()
        assert kind.art not in pages.pdf.pictures
    # Even a view that gave its secrets away would print the same.
    far_away = new_tile("exit")
    far_away.at = (30, -30)
    party.view.hidden, party.view.tiles_left = [far_away], 1
    party.view.monster_bag, party.view.item_bag = ["rat"], []
    party.view.whispers = [Whisper(0, 1, "psst")]
    assert report_of(party).pdf.data == pages.pdf.data


def test_the_maps_edge_numbers_span_only_what_is_revealed():
    party = party_of(postal_game())
    lines = [line.text for line in report_of(party).lines(0)]
    xs, ys = zip(*(tile.at for tile in party.view.tiles), strict=True)
    edges = [*range(min(xs), max(xs) + 1), *range(min(ys), max(ys) + 1)]
    assert [int(text) for text in lines if text.lstrip("-").isdigit()] == edges


@pytest.mark.parametrize("step", [(1, 0), (0, -1), (1, 1)])
def test_a_dungeon_that_sprawls_is_shown_in_parts_at_a_readable_size(step):
    party = party_of(postal_game(5))
    moved = {tile.at: (n * step[0], n * step[1]) for n, tile in enumerate(party.view.tiles)}
    for thing in (*party.view.tiles, *party.view.inside):
        thing.at = moved[thing.at]
    party.view.__dict__.pop("floor", None)
    pages = report_of(replace(party, chapter=()))
    lines = [line for number in pages.numbers for line in pages.lines(number)]
    assert "part 2 of" in pages.text()
    assert all([it.text for it in lines].count(f"M{n}") == 1 for n in range(2, 13))
    wanted = ("1", "2") if step[0] else ("-1", "-2")
    a, b = (next(it.box.middle for it in lines if it.text == text) for text in wanted)
    assert max(abs(a[0] - b[0]), abs(a[1] - b[1])) > 12.5
    assert_is_tidy(pages)


def test_press_prints_as_typed():
    press = ["<b>Tom & Jerry</b> {n} Привет, Ωμέγα!", "Wm" * (MOST_LETTERS // 2), "a\n" * 70 + "z"]
    pages = report_of(party_of(play_turn(postal_game(), *({"press": it} for it in press))))
    assert press[0] in pages.text()
    assert pages.text().replace(" ", "").count("Wm") == MOST_LETTERS // 2
    assert "a z" in pages.text()
    assert pages.pdf.warnings == ()
    assert_is_tidy(pages)


def run(party, only=("report",)):
    return print_kits("bag", None, players=None, paper="a4", ink="color", only=only, party=party)


def test_each_turns_report_has_a_file_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sitting = postal_game(path=tmp_path / "save.json")
    for _ in range(2):
        play_turn(sitting).save()
        run(sitting.path)
    run(sitting.path, only=("standees",))
    names = {"bag-of-dungeon.pdf", "bag-of-dungeon-turn-1.pdf", "bag-of-dungeon-turn-2.pdf"}
    assert {path.name for path in Path().glob("*.pdf")} == names


def test_only_a_postal_party_between_turns_has_a_report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadSettings, match=r"needs a postal game.*--party"):
        run(None)
    table = Sitting(new_match("bag", players=3, seed=1), tmp_path / "save.json")
    table.save()
    with pytest.raises(BadSettings, match="Only a postal game"):
        run(table.path)
    assert not list(Path().glob("*.pdf"))
    sitting = postal_game(2)
    while sitting.match.view().page == "orders":
        sitting.match.let_bot_answer()
    with pytest.raises(BadSettings, match="still being played"):
        make_pdf(Order("bag", 3, parts=("report",), party=party_of(sitting)))
