"""What the Bag of Dungeon kit holds, and where its numbers come from."""

from collections import Counter
from itertools import pairwise

import pytest
from msgspec import structs

from game.bag_of_dungeon import state, walking
from game.bag_of_dungeon.cast import DRAGON, RING, SLOTS, cast, item, kind_of
from game.bag_of_dungeon.party import all_items
from game.bag_of_dungeon.postal_layout import postal_tiles
from game.bag_of_dungeon.tiles import DOOR, OFFSET, new_tile
from game.engine.drawings import Drawing, Stroke, hero_subject
from game.engine.settings import Preset
from game.sitting import Sitting
from game.starting import new_match
from printables.geometry import Box
from printables.kits import Order, party_of
from printables.pieces import STANDEE_WIDTH
from tests.printables.reading import Printed, printed


def bag(*parts, ink="color"):
    return printed(4, ink=ink, parts=parts, game="bag")


def words_on(pages, number, box):
    return " ".join(pages.text_in(number, box))


def test_the_tiles_serve_both_modes_and_are_all_one_size():
    pieces = bag("tiles").pieces()
    starts = [f"start-{n}" for n in (1, 2, 3, 4)]
    assert sorted(name for _, name, _ in pieces) == sorted([*postal_tiles(3), *starts, "exit"])
    ((width, height),) = {(box.width, box.height) for _, _, box in pieces}
    assert width == height >= 2 * STANDEE_WIDTH


def test_the_table_game_keeps_only_the_tiles_not_marked_postal():
    pages = bag("tiles")
    kept = [name for n, name, box in pages.pieces() if "Postal" not in pages.text_in(n, box)]
    assert len(kept) == sum(map(len, cast().tiles.values())) + 2
    assert {"start-1", "exit"} <= set(kept)


def test_each_printed_tile_has_its_own_doors_and_number():
    pages = bag("tiles")
    images = [pages.render(number, 4) for number in pages.numbers]
    for number, name, box in pages.pieces():
        tile, (x, y), reach = new_tile(name), box.middle, 0.42 * box.width
        for way, (across, down) in OFFSET.items():
            red, _, blue = images[number].getpixel(
                (4 * (x + across * reach), 4 * (y + down * reach))
            )
            is_floor = red > blue
            assert is_floor == bool(tile.doors & DOOR[way]), (name, way)
        numbers = [text for text in pages.text_in(number, box) if text.startswith("M")]
        assert numbers == [f"M{tile.number}"] * bool(tile.number)


def test_line_art_leaves_a_floor_blank_so_that_doors_show():
    pages = bag("tiles", ink="lineart")
    number, box = pages.piece("extra-1")
    assert pages.crop(number, Box.around(box.middle, 20)).convert("L").getextrema() == (255, 255)


def test_every_item_is_there_with_its_effect():
    pages = bag("items")
    things = [item(it) for it in (*all_items(), RING)]
    assert Counter(name for _, name, _ in pages.pieces()) == Counter(it.name for it in things)
    notes = {it.name: it.note for it in things}
    for number, name, box in pages.pieces():
        assert notes[name] in words_on(pages, number, box)


def test_item_tokens_fit_the_slots_of_a_card():
    ((width, height),) = {(box.width, box.height) for _, _, box in bag("items").pieces()}
    pages = bag("cards", ink="lineart")
    number, card = pages.piece("Duric")
    dots = 10
    image = pages.crop(number, card, dots).convert("L")

    def gaps(values):
        lines = [at for at, value in enumerate(values) if value < 220]
        return [(b - a) / dots for a, b in pairwise(lines)]

    across = gaps(image.getpixel((x, 114 * dots)) for x in range(image.width))
    down = gaps(image.getpixel((182 * dots, y)) for y in range(40 * dots, image.height))
    assert sum(gap > width - 0.5 for gap in across) == state.PACK_SIZE == len(SLOTS)
    assert sum(gap > height - 0.5 for gap in down) == 2


def test_every_hero_has_a_standee_and_a_card_with_their_own_numbers():
    pages = bag("cards")
    names = [hero.name for hero in cast().heroes.values()]
    assert [name for _, name, _ in bag("standees").pieces()] == names
    for hero_id, name in zip(cast().heroes, names, strict=True):
        kind, card = kind_of(hero_id), pages.text_in(*pages.piece(name))
        tracks = [*range(1, kind.health + 1), *range(1, kind.ap + 1)]
        assert [int(text) for text in card if text.isdigit()] == tracks
        assert kind.note in " ".join(card)
        assert f"Postal game: {kind.ap - state.POSTAL_AP_COST} AP" in card


def test_each_monster_has_a_standee_and_a_token_that_feels_like_the_others():
    pages, sizes = bag("monsters"), set()
    for monster_id, kind in cast().monsters.items():
        (number, token), (_, standee) = [
            (n, box) for n, name, box in pages.pieces() if name == kind.name
        ]
        assert standee.width == STANDEE_WIDTH
        assert str(kind.health) in pages.text_in(number, token)
        if monster_id != DRAGON:
            sizes.add((token.width, token.height))
    assert len(sizes) == 1
    assert words_on(pages, *pages.piece("Orc")) == "Orc 10 2d6+2 1 item"
    assert words_on(pages, *pages.piece("Troll")) == "Troll 13 3d6 2 items"
    assert f"4d6+{cast().fury.postal} in the postal game" in pages.text()


def test_there_is_a_token_for_every_tile_that_can_be_used_up():
    have, tiles = Counter(name for _, name, _ in bag("tokens").pieces()), cast().tiles
    need = {"Beaten": "lair", "Disarmed": "spikes", "Rocks fell": "rocks", "Empty chest": "item"}
    assert not Counter({name: len(tiles[kind]) for name, kind in need.items()}) - have
    assert have["Health"] > state.MOST_PLAYERS <= have["AP"]
    assert have["Secret door"]


def test_the_rules_have_the_order_and_reveal_tables():
    text = bag("rules").text()
    assert f"Order, 3 players {'ABC BCA CAB ' * 4}" in text
    assert f"Order, 4 players {'ABCD BCDA CDAB DABC ' * 3}" in text
    assert "Tiles out, 3 players 12 18 24 30 36 42 Ring!" in text
    assert "Tiles out, 4 players 16 24 32 40 Ring!" in text


def test_the_paper_follows_a_change_to_the_rules(monkeypatch):
    monkeypatch.setattr(walking, "SPIKE_DAMAGE", 7)
    monkeypatch.setattr(state, "RING_POINTS", 99)
    monkeypatch.setitem(cast().items, "potion", structs.replace(item("potion"), copies=6))
    text = Printed(Order("bag", 2, parts=("rules",))).text()
    for words in ("lose 7 health", "99 for the Ring", "the 35 items"):
        assert words in text


def test_the_example_form_holds_durics_orders_and_the_rest_are_blank():
    pages = bag("orders")
    example, *blanks = (words_on(pages, number, box) for number, _, box in pages.pieces())
    for words in (
        "Put on Magic Armor Drop Rusty Armor",
        "If Alendra has not emptied the chest at N N go N N",
        "go E E",
        "My weapon is Morning Star",
        "Call Sirrus if it has 11 health or more",
        "Run S if I have 2 to 5 health X but only if nobody is helping me",
        "X share it",
        "X I help, if I have 7 health or more",
    ):
        assert words in example
    assert len(blanks) >= state.MOST_PLAYERS
    assert all("Put on Drop" in blank for blank in blanks)


@pytest.mark.parametrize("part", ["cards", "standees"])
def test_a_saved_party_is_printed_with_its_names_and_drawings(part):
    sitting = Sitting(new_match("bag", players=1, seed=1, presets=(Preset("duric", "Zoë <&>"),)))
    sitting.drawings[hero_subject(0)] = Drawing((Stroke("marker", "#ff00ff", 40, ((100, 120),)),))
    pages = Printed(Order("bag", 1, parts=(part,), party=party_of(sitting)))
    ((number, _, box),) = pages.pieces()
    assert "Zoë <&>" in pages.text_in(number, box)
    assert (255, 0, 255) in {color for _, color in pages.crop(number, box).getcolors(10**6)}
    if part == "cards":
        held = sitting.match.view().heroes[0].belongings
        assert held and all(item(it).name in pages.text() for it in held)
