"""Every icon and piece says what it is."""

import pytest

from tests.scenes.positions import at_page
from tests.scenes.widgets.finger import hold

HERO = {"smarts": 7, "gold": 3, "armor": 2, "pet": "cat"}


@pytest.mark.parametrize(
    ("page", "choices", "said"),
    [
        ("top", (), ["roll 7 or under", "3 gold", "Armor: 2 of 2", "Pet tabs: 2", "A ghost has"]),
        ("top", (), ["Waffleby has yet to roll", "circles what", "gave the traveler coins"]),
        ("rats", ("flip",), ["roll to win", "hiding under"]),
        ("weapons", ("clown",), ["Squid: +2 sanity. It costs 2 gold. 2 left."]),
        ("bunnies", (), ["Pizton’s bunny has 6 hearts"]),
        ("wall", ("front", "move:0,0"), ["A spider.", "The top row", "gets 4 gold"]),
        ("bones", (), ["fills a box", "wakes a skeleton", "Keep the skull"]),
        ("dragon", (), ["He has 40 left"]),
    ],
)
def test_what_is_on_each_page_has_a_tooltip(sit, page, choices, said):
    player = sit(at_page(page, HERO, {"health": 0}, marks=["A1"]), (1024, 640))
    for choice in choices:
        player.choose(choice)
    player.read_on()
    tooltips = " ".join(it.words for it in player.scene.frame().tooltips)
    assert [words for words in said if words not in tooltips] == []


def test_a_finger_can_read_a_ware_that_it_cannot_afford(sit):
    player = sit(at_page("armor", {}))
    player.read_on()
    assert hold(player, "armor.buy/leggings") == "Leggings: +2 armor. It costs 2 gold."
