import pytest

from game.dot_dungeon.state import Sky
from game.dot_dungeon.tables import look_up, tables
from tests.game.dot_dungeon.script import Table

FEATURES = {
    "amplified": {"mountain": 5, "canyon": 3, "cliffs": 3, "living-mountain": 1},
    "astral": {"weeping-fields": 6, "floating-island": 3, "auroras": 2, "flying-castle": 1},
    "jaded": {"ruins": 5, "fog": 4, "moving-hills": 2, "stone-giant": 1},
    "redlands": {"debris": 7, "teeth": 3, "springs": 2},
    "underworld": {"tunnel": 6, "pit": 5, "dragon-graveyard": 1},
    "wodes": {"melancholy-forest": 3, "spider-forest": 3, "lizard-forest": 3, "black-swamp": 3},
}
ENCOUNTERS = {
    "amplified": "giant-bat giant-bat construct construct wall-of-goo grabber beam-lord princess "
    "manticore pug pvp-pug dragon",
    "astral": "solar-jelly dreamer dreamer neon-jelly neon-jelly dream-jelly dream-jelly "
    "dream-jelly saga princess dreamer pug",
    "jaded": "skeleton skeleton wild-goblin zombie zombie zombie dreg wall-of-goo princess "
    "dreamer saga pug",
    "redlands": "wild-goblin zombie zombie dreg giant-bat grabber vorth dreamer wall-of-goo pug "
    "brainwurm pvp-pug",
    "underworld": "skeleton skeleton zombie wall-of-goo brainwurm pug construct saga giant-bat "
    "vorth dreamer shadow-jelly",
    "wodes": "wild-goblin skeleton skeleton dreg beam-lord manticore spider wolf snake pug palim "
    "dragon",
}


def column(rows, sides):
    return [look_up(rows, face) for face in range(1, sides + 1)]


def runs(**lengths):
    return [name for name, length in lengths.items() for _ in range(length)]


def explore(table, x, feature=1, extra=2):
    """Walk east into a new hex of the same terrain, and meet nobody."""
    return table.play(f"go:{x},0", (15, feature, extra), 10)


def test_each_terrains_features_and_encounters():
    assert column(tables().terrain_roll, 6) == list(FEATURES)
    for name, terrain in tables().terrains.items():
        assert column(terrain.features, 12) == runs(**FEATURES[name])
        assert column(terrain.encounters, 12) == ENCOUNTERS[name].split()


def test_a_new_hex_keeps_the_terrain_just_left_unless_the_d20_is_16_or_more():
    table = explore(Table("pit"), 2)
    assert (table.view.page, table.view.hex_at((2, 0)).terrain) == ("tunnel", "underworld")
    assert table.play("go:3,0", (16, 12, 2), 4, 10).view.page == "springs"
    assert table.play("go:2,0").topic == "encounter"


def test_a_1_on_the_d6_is_a_waystation_and_a_6_a_dungeon():
    table = explore(Table("pit"), 2, extra=1)
    assert (table.view.checkpoint, table.legal("delve")) == ((2, 0), set())
    assert (explore(table, 3, extra=6).view.checkpoint, table.legal("delve")) == ((2, 0), {"delve"})


def test_the_fourth_new_hex_in_a_row_without_a_dungeon_has_one():
    table = Table("pit", moves=9)
    assert [x for x in range(2, 10) if explore(table, x).legal("delve")] == [4, 8]


def encounter(table, *faces):
    return table.play("go:2,0", (1, 1, 2), 11, *faces).finish()


def test_an_encounter_needs_11_and_comes_before_the_feature():
    table = Table("moving-hills").play("go:2,0", (1, 6, 2), 11, 8)
    assert (table.play(10).view.meeting.kind, table.play("walk").legal("do")) == (
        "wall-of-goo",
        {"do:steer"},
    )


def test_an_eclipse_makes_the_days_first_encounter_black_hounds():
    table = Table("pit", sky=Sky(is_eclipse=True)).play("go:0,0", 11, 1, 10)
    assert table.view.meeting.kind == "black-hound"
    assert table.play("walk", "go:1,0", 11).topic == "who"


def test_in_lightning_a_12_is_the_saga_prince():
    assert (
        encounter(Table("pit", sky=Sky(weather="lightning")), 12).view.meeting.kind == "saga-prince"
    )
    assert encounter(Table("pit", sky=Sky(weather="rain")), 12).view.meeting.kind == "shadow-jelly"


@pytest.mark.parametrize(("face", "kind"), [(5, "pug"), (6, "moderator")])
def test_a_pug_brings_moderators_on_a_6(face, kind):
    assert encounter(Table("pit"), 6, face).view.meeting.kind == kind


def test_a_first_visit_cut_short_by_magic_is_played_on_the_next_and_only_then():
    table = Table("moving-hills", {"items": ["dungeon-foil"]}, moves=9)
    table.play("go:0,1", (1, 6, 2), 11, 1, 1, 1, "fight", 12, "use:dungeon-foil").go(0, 1)
    assert table.legal() == {"do:steer", "idea"}
    assert table.play("do:steer").win().go(0, 0).go(0, 1).legal("do") == set()


@pytest.mark.parametrize(
    ("page", "choice", "skill", "faced", "lost"),
    [
        ("mountain", "climb", "platforming", "2d20", 39),
        ("weeping-fields", "listen", "perception", "d8", 0),
        ("floating-island", "fly", "piloting", "d10", 9),
        ("fog", "steer", "navigation", "d8", 7),
        ("debris", "blast", "explosives", "d8", 7),
        ("tunnel", "ride", "navigation", "d6", 5),
        ("pit", "climb", "platforming", "d10", 9),
        ("melancholy-forest", "joke", "speech", "d10", 0),
        ("spider-forest", "sneak", "sneak", "d8", 7),
        ("lizard-forest", "help", "animal-handling", "d10", 0),
        ("black-swamp", "pull", "strength", "d8", 7),
    ],
)
def test_each_checks_skill_dice_and_risk_and_which_are_compulsory(page, choice, skill, faced, lost):
    table = Table(page)
    assert bool(table.legal("go")) == (page not in ("fog", "spider-forest", "black-swamp"))
    table.play(f"do:{choice}").lose()
    assert (table.skill, table.faced, table.sync) == (skill, faced, 100 - lost)


@pytest.mark.parametrize(
    ("page", "choice", "counter", "total"),
    [
        ("mountain", "climb", "bytes", 100),
        ("floating-island", "fly", "bytes", 1),
        ("pit", "climb", "bytes", 1),
        ("debris", "blast", "materials", 1),
        ("tunnel", "ride", "moves", 4),
        ("moving-hills", "ride", "moves", 4),
        ("lizard-forest", "help", "bytes", 20),
        ("auroras", "wrap", "sync", 51),
        ("dragon-graveyard", "fight", "materials", 10),
        ("living-mountain", "fight", "materials", 1),
    ],
)
def test_each_features_reward_comes_once(page, choice, counter, total):
    table = Table(page, {"hands": 12}, sync=50).play(f"do:{choice}").finish()
    assert getattr(table.view, counter) == total
    assert table.sleep().legal("do") == set()


def test_another_hex_with_the_same_feature_has_its_own_reward():
    assert explore(Table("tunnel").play("do:ride").win(), 2).legal("do") == {"do:ride"}


@pytest.mark.parametrize(("feature", "left"), [(1, 6), (6, 6), (12, 8)])
def test_mountains_and_canyons_take_double_supplies(feature, left):
    assert explore(Table("waystation", {}, {}, supplies=10), 1, feature).view.supplies == left


def test_a_canyon_doubles_loot():
    table = Table("waystation").play("go:1,0", (1, 6, 2), 11, 5, 1, "fight")
    assert table.play(1, "attack:1").win().dice == "2d4"


def test_cliffs_end_the_days_moves_on_every_visit():
    table = explore(Table("waystation"), 1, feature=9)
    assert table.view.moves == 0
    assert table.sleep().go(0, 0).go(1, 0).view.moves == 0


def test_the_weeping_fields_give_one_hero_a_d8_boon():
    table = Table("weeping-fields", {}, {}).play("do:listen").win().play("hero:1")
    assert [hero.boon for hero in table.view.heroes] == [0, 8]


def test_ruins_become_a_waystation():
    table = Table("ruins").play("do:fight").finish()
    assert (table.foes, table.view.checkpoint) == (["1 zombie"], (1, 0))
    assert "do:fight" not in table.legal()
    assert table.play("camp").why_not("train:0") == "costs"


def test_losing_in_the_fog_may_leave_one_hero_lost():
    table = Table("fog", {}, {}).play("do:steer").lose().play("hero:1", 3)
    assert [list(hero.statuses) for hero in table.view.heroes] == [[], ["lost"]]


def test_the_stone_giant_gives_the_fallminx_tome():
    assert Table("stone-giant").play("challenge:fight").finish().hero.items == ["summon-fallminx"]


def test_pulling_a_tooth_gives_2d4_materials_and_an_encounter():
    table = Table("teeth").play("do:pull", (3, 4))
    assert (table.view.materials, table.topic) == (7, "who")


def test_the_springs_clear_respawns_once():
    table = Table("springs", {}, {}).play("do:soak")
    assert ([hero.respawns for hero in table.view.heroes], table.legal("do")) == ([3, 3], set())


def test_arya_shows_the_way_to_a_dungeon_in_the_next_new_hex():
    table = Table("melancholy-forest").play("do:joke").win().play("greet")
    assert (explore(table, 2).legal("delve"), explore(table, 3).legal("delve")) == (
        {"delve"},
        set(),
    )


@pytest.mark.parametrize(
    ("page", "choice", "foe"),
    [("spider-forest", "sneak", "spider-priest"), ("black-swamp", "pull", "shadow-skeleton")],
)
def test_two_lost_checks_end_in_a_fight(page, choice, foe):
    table = Table(page).play(f"do:{choice}").lose()
    assert table.legal() == {"do:fight", "idea"}
    assert table.play("do:fight", 2).foes == [f"2 {foe}"]


def test_the_dungeon_flowchart_and_its_encounters():
    assert {room: column(rows, 10) for room, rows in tables().flowchart.items()} == {
        "entrance": runs(encounter=6, empty=4),
        "encounter": runs(empty=4, encounter=3, trap=3),
        "trap": runs(empty=4, encounter=2, treasure=2, stairs=2),
        "empty": runs(empty=4, encounter=3, ambush=2, treasure=1),
        "ambush": runs(empty=5, encounter=3, treasure=1, stairs=1),
        "treasure": runs(empty=5, encounter=4, ambush=1),
    }
    assert " ".join(column(tables().dungeon_encounters, 12)) == (
        "skeleton zombie construct saga giant-bat vorth grabber beam-lord princess manticore "
        "pug dragon"
    )


def in_an_empty_room(*heroes, **changes):
    return Table("flying-castle", *heroes, **changes).play("delve", "deeper", 7)


def in_a_trap(face):
    """The second room is an ambush: a skeleton who takes no notice, and then the trap."""
    return in_an_empty_room().play("deeper", 8, 1, 1, 10, "walk", face)


def test_each_empty_room_has_a_safe_search_for_loot():
    table = in_an_empty_room().play("do:search").lose()
    assert (table.skill, table.faced, table.sync) == ("perception", "d10", 100)
    assert table.play("deeper", 1, "do:search").win().topic == "loot"


@pytest.mark.parametrize(
    ("faces", "dice", "counter"),
    [
        ((1, 5), "d6", "bytes"),
        ((6, 10), "d20", "bytes"),
        ((11, 15), "d10", "materials"),
        ((16, 19), "d10", "supplies"),
        ((20,), "d6", "foil"),
    ],
)
def test_a_treasure_room_has_a_chest(faces, dice, counter):
    for face in faces:
        table = in_an_empty_room({"rng": 20}).play("deeper", 10, face)
        assert (table.topic, table.dice) == (counter, dice)


@pytest.mark.parametrize(
    ("face", "skill", "sides"),
    [
        (1, None, 20),
        (2, "platforming", 6),
        (3, None, 8),
        (4, "platforming", 10),
        (5, "platforming", 12),
        (6, "strength", 8),
        (7, "strength", 12),
        (8, None, 10),
        (9, None, 20),
    ],
)
def test_a_trap_is_one_check_and_is_passed_either_way(face, skill, sides):
    table = in_a_trap(face)
    assert table.legal() == {"do:try", "idea"}
    table.play("do:try", *["skill:vibes"] * (skill is None)).lose()
    assert (table.skill, table.faced, table.sync) == (skill or "vibes", f"d{sides}", 101 - sides)
    if face == 9:
        assert list(table.play(3).hero.statuses) == ["poisoned"]
    assert "deeper" in table.legal()


def test_trap_10_is_a_fight_that_waits_for_a_party_that_flees():
    table = in_a_trap(10).play("do:fight", 12, "flee").win()
    assert (table.foes, table.view.page) == (["1 bad-dream"], "flying-castle")
    assert table.play("delve").legal() == {"do:fight", "idea"}


def test_stairs_hold_the_guardian():
    table = in_a_trap(2).play("do:try").win().play("deeper", 10)
    assert table.legal() == {"do:fight", "challenge:fight", "idea", "leave"}


def at_the_guardian(*heroes, **changes):
    table = in_an_empty_room(*heroes, **changes).play("deeper", 1, "leave").sleep()
    return table.play("delve", *("deeper", 1) * 3, "deeper")


@pytest.mark.parametrize(("seals", "guardian"), [(0, "brainwurm"), (1, "princess")])
def test_the_sixth_rooms_guardian_gives_a_seal_a_chest_a_spell_and_expertise(seals, guardian):
    table = at_the_guardian({"skills": ["melee"]}, seals=seals, keywords=["seal-1"] * seals)
    table.play("do:fight").finish()
    assert (table.foes, table.view.seals) == ([f"1 {guardian}"], seals + 1)
    assert (table.hero.items, table.hero.skills) == (["angels-fury"], {"melee": 4})
    assert "The chest" in table.log
    assert table.play("leave").legal("delve") == set()


def test_the_dragon_keeps_the_third_seal_which_wins():
    table = at_the_guardian(seals=2, keywords=["seal-1", "seal-2"]).play("challenge:fight")
    assert table.view.challenge.kind == "dragon"
    assert (table.finish().match.result, table.view.seals) == ("won", 3)
