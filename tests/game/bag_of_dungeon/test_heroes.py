"""Every hero's numbers and skill, and every monster's."""

import pytest

from game.bag_of_dungeon.cast import cast
from game.engine.settings import Preset
from game.starting import new_match
from tests.game.bag_of_dungeon.script import Post, Table, at

HEROES = {  # health, AP, combat
    **dict.fromkeys(("sirrus", "tamara"), (10, 5, 2)),
    **dict.fromkeys(("duric", "marria"), (12, 4, 3)),
    **dict.fromkeys(("alendra", "galhorn"), (9, 6, 1)),
    **dict.fromkeys(("rill", "tarak"), (9, 5, 0)),
    "torvok": (13, 4, 2),
    "firkin": (8, 6, 0),
}
MONSTERS = {  # health, dice, bonus
    "rat": (4, 1, 2),
    "bats": (5, 1, 3),
    "goblin": (6, 2, 0),
    "slime": (7, 2, 0),
    "spider": (7, 2, 1),
    "skeleton": (8, 2, 1),
    "orc": (10, 2, 2),
    "mummy": (11, 2, 2),
    "ogre": (12, 2, 3),
    "troll": (13, 3, 0),
    "minotaur": (14, 3, 1),
    "golem": (15, 3, 0),
}


def test_the_cast_is_ten_heroes_twelve_monsters_and_the_dragon():
    assert set(cast().heroes) == set(HEROES)
    assert sorted(new_match("bag", seed=1).view().monster_bag) == sorted(MONSTERS)


@pytest.mark.parametrize("hero", HEROES)
def test_a_heros_card(hero):
    health, ap, combat = HEROES[hero]
    table = Table("S rat", **{hero: at(0, ap=0)}).play("end")
    assert (table.hero.health, table.hero.ap, table.hero.lives) == (health, ap, 3)
    roll = table.play("move:1,0", "fight").request
    assert (roll.dice, roll.bonus) == ((6, 6), combat)
    assert Post("S", **{hero: at(0, ap=0)}).orders().hero.ap == ap - 2


@pytest.mark.parametrize(
    ("players", "hero", "items"),
    [(1, "duric", 3), (2, "duric", 1), (4, "rill", 1), (1, "firkin", 4), (3, "firkin", 2)],
)
def test_items_drawn_at_setup(players, hero, items):
    view = new_match("bag", players=players, seed=3, presets=(Preset(hero),)).view()
    assert (view.heroes[0].id, len(view.heroes[0].belongings)) == (hero, items)


def test_the_seed_deals_the_unchosen_heroes_and_nobody_twice():
    presets = (Preset(), Preset("rill"), Preset("rill"), Preset("duric", "Zoë"))
    parties = [
        new_match("bag", players=4, seed=seed, presets=presets).view().heroes for seed in range(20)
    ]
    assert all(len({hero.id for hero in party}) == 4 for party in parties)
    assert {(party[1].id, party[3].id, party[3].name) for party in parties} == {
        ("rill", "duric", "Zoë")
    }
    assert len({party[0].id for party in parties}) > 4


@pytest.mark.parametrize(("hero", "dice", "left"), [("sirrus", [3, 2], 4), ("duric", [3, 1], 6)])
def test_only_a_fighter_wounds_on_a_tie(hero, dice, left):
    table = Table("S goblin", **{hero: 1}).fight(dice, [3, 4])
    assert (table.view.foe.health, table.hero.health) == (left, HEROES[hero][0])


def test_a_dwarf_shrugs_off_rocks_and_disarms_without_a_roll():
    table = Table("S * ^", marria=0).play("move:1,0", "disarm:east")
    assert (table.hero.health, table.hero.ap) == (12, 2)
    assert table.tile(1).is_spent and table.tile(2).is_spent


@pytest.mark.parametrize(("shot", "bonus"), [("bow", 2), ("elven-bow", 3), ("fireball", 0)])
def test_an_elf_adds_two_to_bows_alone(shot, bonus):
    table = Table("S . golem", galhorn=at(1, pack=[shot])).play(f"shoot:{shot},east")
    assert table.request.bonus == bonus


def test_a_healer_heals_anyone_on_the_tile_once_a_turn():
    table = Table("S .", rill=at(0, health=8), duric=at(0, health=2), sirrus=at(1, health=1))
    assert table.legal("heal") == {"heal:rill", "heal:duric"}
    table.play("heal:duric", [4])
    assert (table["duric"].health, table.hero.ap) == (6, 4)
    assert table.why_not("heal:rill") == "healed-already"
    assert not table.play("end").legal("heal")
    assert table.play("end", "end", "heal:rill", [6]).hero.health == 9


def test_a_healer_heals_in_a_fight_if_there_is_ap():
    table = Table("S orc", tarak=at(1, health=2)).play("heal:tarak", [3])
    assert (table.hero.health, table.hero.ap, table.asked) == (5, 4, ("fight", "tarak"))
    assert Table("S orc", tarak=at(1, health=2, ap=0)).why_not("heal:tarak") == "no-ap"


@pytest.mark.parametrize(("health", "bonus"), [(7, 2), (6, 4), (1, 4)])
def test_the_barbarian_rages_at_six(health, bonus):
    assert Table("S orc", torvok=at(1, health=health)).play("fight").request.bonus == bonus


def test_the_halfling_is_unhurt_by_spikes_and_escapes():
    table = Table("S ^ orc", firkin=at(0, health=1)).play("move:2,0", "escape:west")
    assert (table.hero.at, table.hero.health, table.hero.lives) == ((1, 0), 1, 3)


def test_the_halfling_finds_one_more_with_every_draw():
    table = Table("S $ mummy", firkin=0, items=["potion"] * 9).play("move:1,0")
    assert len(table.hero.pack) == 2
    table.play("move:2,0").fight([6, 6], [1, 1])
    assert len(table.hero.pack) == 2 + 3


@pytest.mark.parametrize("monster", MONSTERS)
def test_a_monsters_card_and_loot(monster):
    health, dice, bonus = MONSTERS[monster]
    table = Table("S M2", duric=0, monsters=[monster], items=["potion"] * 3)
    table.play("move:1,0", "fight", [6, 6])
    assert table.view.foe.health == health
    assert (table.request.dice, table.request.bonus) == ((6,) * dice, bonus)
    table.play([1] * dice)
    assert (table.hero.slain, len(table.hero.pack)) == ([monster], 2 if health > 10 else 1)


@pytest.mark.parametrize(
    ("party", "fury"),
    [
        (["sirrus"], "sturdy_solo"),
        (["duric"], "sturdy_solo"),
        (["alendra"], "frail_solo"),
        (["firkin", "rill"], "pair"),
        (["duric", "rill", "sirrus", "torvok"], "party"),
    ],
)
def test_the_dragons_fury_at_the_table(party, fury):
    heroes = {**dict.fromkeys(party, 0), party[0]: at(1, health=5)}
    table = Table("S red-dragon", **heroes).play("fight", [1, 2])
    assert (table.view.foe.health, table.request.dice) == (20, (6,) * 4)
    assert table.request.bonus == getattr(cast().fury, fury)


def test_the_dragons_fury_by_post():
    post = Post("S red-dragon", duric=1, rill=0, sirrus=0).orders([1, 2])
    assert post.request.bonus == cast().fury.postal


def test_the_dragon_has_no_items():
    table = Table("S red-dragon", duric=at(1, worn=["great-axe"]), items=["potion"])
    table.fight([6, 6], [1, 1, 1, 1])
    assert (table.view.is_dragon_slain, table.hero.pack) == (True, [])
