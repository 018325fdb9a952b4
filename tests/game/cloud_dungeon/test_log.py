"""The log explains the numbers on the table."""

from tests.game.cloud_dungeon.script import create, start


def test_a_pet_accounts_for_the_health_it_costs():
    game = create()
    game.choose("knight", "owl")
    assert "Knight now has 6 health, and 2 pet tabs." in game.match.log()


def test_a_sale_says_what_is_left_only_where_stock_runs_out():
    weapons, armor = start("weapons", gold=2), start("armor", gold=2)
    weapons.choose("clown", "squid")
    armor.choose("leggings")
    assert "Squid: 1 left in the shop." in weapons.match.log()
    assert not any("left in the shop" in line for line in armor.match.log())


def test_rounds_and_the_dragons_numbers_are_told():
    assert "Round 1 of 3." in start("bunnies").match.log()
    game = start("dragon")
    game.choose("distract")
    game.succeed()
    assert {"The dragon has 21 hearts.", "The dragon’s next roll counts as 1 less."} <= set(
        game.match.log()
    )
