"""Gear, foils and spells."""

import pytest

from game.dot_dungeon.cast import cast
from game.dot_dungeon.tables import look_up, tables
from tests.game.dot_dungeon.script import Table, fight

SPELL_COSTS = {
    "angels-fury": 5,
    "black-pool": 7,
    "bubble": 5,
    "buff": 4,
    "cellar-door": 7,
    "circle-of-protection": 7,
    "dark-tendril": 5,
    "disguise-self": 4,
    "heal": 7,
    "liminalis": 25,
    "meteor": 25,
    "mimicry": 10,
    "obliterate": 25,
    "omega": 15,
    "polymorph": 10,
    "solar-flare": 8,
    "summon-fallminx": 10,
    "teleport": 8,
    "vanishment": 7,
    "wall": 10,
}
ILL = {"statuses": {"lost": "", "poisoned": ""}}


def holding(*items, **card):
    return {"items": items, "skills": ["magic"], **card}


def use(item, *others, page="hex-3", **changes):
    return Table(page, holding(item), *others, bytes=30, **changes).play("pack:0", f"use:{item}")


def cast_at(mobs, item, *others):
    hero = holding(item, hands=20, build=12, role="dps")
    return fight(mobs, hero, *others, bytes=30).play(f"use:{item}")


@pytest.mark.parametrize(
    ("weapon", "dice", "kind"),
    [
        ("sword", "d20+2", "slash"),
        ("spear", "d20+2", "pierce"),
        ("mallet", "d20+2", "smash"),
        ("buster-sword", "d20+3", "slash"),
        ("great-lance", "d20+3", "pierce"),
        ("great-hammer", "d20+3", "smash"),
        ("bow", "d12+2", "pierce"),
        ("pop-gun", "d12+2", "pop"),
        ("lunacid", "d12+4", "pop"),
        ("neon-sword", "d8+2", "neon"),
        ("neon-blaster", "d8+2", "neon"),
    ],
)
def test_weapons(weapon, dice, kind):
    table = fight("1 goblin", holding(weapon, skills=["melee", "accuracy", "arcanum"]))
    assert (table.play("attack:1").dice, cast().items[weapon].type) == (dice, kind)


@pytest.mark.parametrize("weapon", ["buster-sword", "neon-sword"])
def test_greater_and_neon_weapons_need_their_skill(weapon):
    assert Table("hex-3", holding(weapon)).play("pack:0").why_not(f"wield:{weapon}") == "untrained"


@pytest.mark.parametrize(("weapon", "sync"), [("sword", 97), ("buster-sword", 96), ("bow", 96)])
def test_a_shield_stops_1_with_a_simple_weapon(weapon, sync):
    hero = holding(weapon, "shield", skills=["melee"])
    assert fight("1 goblin", hero, is_early=False).play(4).sync == sync


def test_a_helmet_is_discarded_to_cancel_one_hit():
    table = fight("1 goblin", holding("helmet"), is_early=False).play(4, "use:helmet")
    assert (table.sync, table.hero.items) == (100, [])


@pytest.mark.parametrize(
    ("tool", "page", "choice", "dice"),
    [
        ("binoculars", "tunnel", "ride", "2d8+2"),
        ("climbing-gear", "pit", "climb", "2d20+2"),
        ("crowbar", "hex-1", "bell", "2d20+2"),
    ],
)
def test_a_tool_adds_2_and_a_second_adds_nothing(tool, page, choice, dice):
    assert Table(page, holding(tool, tool)).play(f"do:{choice}").dice == dice


@pytest.mark.parametrize(("bags", "room"), [((), 10), (("satchel",), 13), (("lon",), 11)])
def test_a_full_hero_drops_one_thing(bags, room):
    table = Table("hex-12", holding(*bags, *["crowbar"] * (room - 1))).play("do:rod")
    assert table.topic == "page"
    table = Table("hex-12", holding(*bags, *["crowbar"] * room)).play("do:rod", "drop:crowbar")
    assert (table.topic, table.hero.items.count("crowbar")) == ("page", room - 1)


def test_gear_is_changed_or_handed_over_once_a_page():
    table = Table("hex-3", holding("sword", "bow"), {}).play("pack:0", "wield:bow", "pack:0")
    assert (table.hero.weapon, table.why_not("give:bow,1")) == ("bow", "gear-changed")
    table.play("back").go(0, 0).play("pack:0", "give:bow,1")
    assert (table.hero.weapon, table.view.heroes[1].items) == ("", ["bow"])


def test_a_healing_foil_heals_a_d6_once_and_support_adds_2():
    table = use("healing-foil", sync=50)
    assert (table.dice, table.play(3).sync, table.hero.items) == ("d6", 53, [])
    table = Table("hex-3", holding("healing-foil", role="support"), sync=50)
    assert table.play("pack:0", "use:healing-foil", 3).sync == 55


def test_aryas_foil_cures_one_hero_and_hafgans_all():
    table = use("aryas-foil", ILL, ILL).play("hero:2")
    assert [len(hero.statuses) for hero in table.view.heroes] == [0, 2, 0]
    assert not any(hero.statuses for hero in use("hafgans-foil", ILL, ILL).view.heroes)


@pytest.mark.parametrize("foil", ["death-foil", "drurys-foil"])
def test_a_death_foil_is_a_respawn_without_a_mark_or_leaving(foil):
    table = fight("9 goblin", holding(foil, respawns=2)).play("attack:1", 1, 4, f"use:{foil}")
    assert (table.sync, table.hero.respawns, table.hero.items) == (100, 2, [])
    assert table.play(1).asked == ("turn", 0)
    assert fight("1 goblin", holding(foil), is_early=False).play(4).sync == 96


@pytest.mark.parametrize("item", ["dungeon-foil", "teleport"])
def test_the_way_home_leads_to_the_checkpoint_even_from_a_fight(item):
    table = use(item)
    assert (table.view.page, table.view.moves) == ("hex-1", 3)
    table = Table("room-14", holding(item), bytes=8).play("do:fight", 12, f"use:{item}").finish()
    assert (table.view.page, table.view.fight) == ("room-5", None)


@pytest.mark.parametrize("item", ["light-foil", "wall"])
def test_fleeing_without_a_roll(item):
    table = cast_at("1 dragon", item)
    assert (table.topic, table.view.materials) == ("page", 0)


@pytest.mark.parametrize(
    ("foil", "mob", "dice"),
    [
        ("fire-foil", "goblin", "d20+3"),
        ("solar-foil", "shadow-jelly", "d20+d10"),
        ("shadow-foil", "solar-jelly", "d20+d10"),
    ],
)
def test_foils_played_before_initiative_last_for_the_fight(foil, mob, dice):
    table = fight(f"3 {mob}", holding("sword", foil)).play(f"use:{foil}", 12, "attack:1")
    assert (table.dice, table.win().play(1, "attack:2").dice) == (dice, dice)
    assert foil not in table.finish().hero.foils


def test_a_lucky_foil_rerolls_an_rng_roll():
    table = fight("1 goblin", holding("lucky-foil", rng=8)).play("attack:1").win()
    table.play(1, "use:lucky-foil", 7)
    assert (table.view.supplies, table.view.bytes, table.hero.items) == (1, 1, [])


def test_a_firebomb_removes_up_to_three_d4_sets():
    assert cast_at("1 skeleton, 7 goblin", "firebomb").mobs == ["d6", *["d4"] * 4]
    assert fight("1 skeleton", holding("firebomb")).why_not("use:firebomb") == "no-target"


def test_random_foils_and_spells_and_what_spells_cost():
    foils = ["healing", "lucky", "aryas", "solar", "shadow", "dungeon"]
    assert [look_up(tables().foils, n) for n in range(1, 7)] == [f"{it}-foil" for it in foils]
    spells = [look_up(tables().spells, n) for n in range(1, 21)]
    assert [(it, cast().items[it].cost) for it in spells] == list(SPELL_COSTS.items())


def test_casting_takes_magic_and_bytes_and_keeps_the_tome():
    def why_not(hero, purse):
        return Table("hex-3", hero, bytes=purse, sync=50).play("pack:0").why_not("use:heal")

    assert (why_not({"items": ["heal"]}, 7), why_not(holding("heal"), 6)) == ("no-magic", "costs")
    table = use("heal", sync=50)
    assert (table.dice, table.play(9).sync) == ("d10", 59)
    assert (table.view.bytes, table.hero.items) == (23, ["heal"])


def test_buff_gives_everyone_a_d8_boon():
    assert [hero.boon for hero in use("buff", {"boon": 4}, {"boon": 10}).view.heroes] == [8, 8, 10]


def test_angels_fury_removes_a_set_of_one_die_up_to_d10():
    assert cast_at("1 saga, 1 dreg, 1 beam-lord", "angels-fury").mobs == ["2d6", "d12"]


def test_solar_flare_removes_every_current_d4_set():
    assert cast_at("14 goblin, 12 spider, 1 varmit", "solar-flare").mobs == ["d20"]


def test_polymorph_removes_a_mob_with_one_set_left_and_obliterate_any():
    assert cast_at("1 grabber, 1 vorth", "polymorph").mobs == ["d12"]
    assert cast_at("1 grabber, 1 vorth", "obliterate").play("target:1").mobs == ["4d6"]


def test_meteor_spares_the_immune_and_takes_two_sets_from_a_boss():
    table = cast_at("1 happy-guild, 2 grabber, 1 neon-jelly, 1 snake", "meteor")
    assert table.mobs == ["3d6", "d10"]
    assert cast_at("1 happy-guild", "obliterate").mobs == ["3d6"]


@pytest.mark.parametrize(
    ("spell", "missed"), [("bubble", 1), ("dark-tendril", 2), ("dragon-song", 1)]
)
def test_mobs_miss_turns(spell, missed):
    table = cast_at("1 skeleton", spell).play(*["defend"] * missed)
    assert (table.topic, table.view.fight.round) == ("strike", missed + 1)


def test_bubble_takes_one_type_dragon_song_all_and_dark_tendril_only_small_strikers():
    assert cast_at("1 skeleton, 1 wolf", "bubble").play("target:1").dice == "d8"
    assert cast_at("1 skeleton, 1 wolf", "dragon-song").topic == "turn"
    assert cast_at("1 wolf, 1 saga", "dark-tendril").view.fight.bands["wolf"].misses == 0


@pytest.mark.parametrize(
    ("spell", "picks", "hidden"),
    [
        ("disguise-self", (), [0]),
        ("vanishment", ("hero:2",), [2]),
        ("circle-of-protection", ("hero:2", "hero:1"), [1, 2]),
    ],
)
def test_spells_of_invisibility(spell, picks, hidden):
    table = cast_at("1 goblin", spell, {}, {}).play(*picks)
    assert [hero.seat for hero in table.view.heroes if "invisible" in hero.statuses] == hidden


def test_mimicry_and_fallminx_attack_after_their_owner_and_lose_sets():
    assert cast_at("1 wolf", "mimicry").dice == "d12"
    table = cast_at("1 wolf", "summon-fallminx").lose()
    assert (table.hero.ally.sets, table.sync) == (((20,),), 100)
    assert table.play(1).why_not("use:summon-fallminx") == "has-ally"
    assert table.finish().hero.ally is None


def test_liminalis_goes_to_any_visited_hex():
    table = Table("hex-3", holding("liminalis"), bytes=25).go(1, 0).play("pack:0", "use:liminalis")
    assert table.legal() == {"go:0,0", "go:1,-1"}
    assert (table.play("go:1,-1").view.page, table.view.moves) == ("hex-3", 2)


def test_cellar_door_camps_in_a_dungeon():
    table = Table("flying-castle", holding("cellar-door"), bytes=7).play("delve")
    assert "camp" not in table.legal()
    table.play("pack:0", "use:cellar-door").sleep()
    assert (table.view.day, table.view.page) == (2, "dungeon")


def test_black_pool_starts_the_next_challenge_with_a_win():
    table = use("black-pool", page="hex-2").play("challenge:fight")
    assert table.view.challenge.wins == 1
    for skill in ("melee", "lore", "melee"):
        table.play(f"skill:{skill}", (1, 1), (1, 1, 1))
    table.sleep().play("challenge:fight")
    assert table.view.challenge.wins == 0


def test_omega_goes_from_0_sync_to_20_and_is_lost():
    table = Table("hex-1", holding("omega"), sync=3, bytes=15).play("do:bell").lose()
    assert (table.sync, table.hero.items, table.view.bytes) == (20, [], 0)
    table = Table("hex-1", holding("omega"), sync=3, bytes=14).play("do:bell").lose()
    assert table.match.result == "lost"
