import pytest

from game.dot_dungeon.atlas import region
from game.dot_dungeon.state import Sky
from tests.game.dot_dungeon.script import Table

CELLS = [(0, 0), (0, -1), (1, -1), (1, 0), (0, 1), (2, -1)]
CELLS += [(-1, 1), (-1, 0), (-1, -1), (-2, 1), (-1, 2), (1, 1)]


def test_the_map():
    assert [region("island").places[f"hex-{n}"].cell for n in range(1, 13)] == CELLS
    assert Table("hex-6").legal("go") == {"go:1,0", "go:1,-1"}


def test_on_arrival_each_hero_gains_3_bytes_3_supplies_and_a_skill_and_the_party_camps():
    table = Table("room-11", {}, {}, keywords=["key"]).play(
        "do:unlock", "skill:lore", "skill:sneak"
    )
    assert (table.view.page, table.topic) == ("hex-1", "camp")
    assert (table.view.bytes, table.view.supplies, table.view.rest_dice) == (6, 6, 1)
    assert table.sleep().view.day == 1


def test_three_moves_a_day_cost_supplies_or_sync_and_a_first_visit_pays():
    table = Table("hex-1", {}, {}, supplies=3).go(1, 0)
    assert (table.view.supplies, table.sync, table.view.bytes) == (1, 100, 2)
    table.go(1, -1).go(1, 0)
    assert (table.view.supplies, table.sync, table.view.bytes) == (0, 97, 4)
    assert table.legal("go") == set()
    assert table.sleep().go(1, -1).view.bytes == 4 + 2 + 2


@pytest.mark.parametrize(
    ("faces", "kind"),
    [((1, 6), "zombie"), ((7, 10), "skeleton"), ((11,), "scarecrow"), ((12,), "pvp-pug")],
)
def test_an_encounter_needs_10_or_more(faces, kind):
    assert Table("hex-1").play("go:1,0", 9).topic == "page"
    for face in faces:
        assert Table("hex-1").play("go:1,0", 10, face).finish().view.meeting.kind == kind


def test_the_dragon_swoops_on_the_hex_that_the_morning_picks_and_the_way_there_says_so():
    table = Table("hex-1", supplies=9).play("camp", "sleep", (1, 1), 4)
    assert [it.id for it in table.request.options if it.verb == "go" and it.note] == ["go:1,0"]
    table.play("go:1,0").lose()
    assert (table.skill, table.faced, table.sync) == ("platforming", "3d6", 83)
    assert table.topic == "encounter"


@pytest.mark.parametrize(
    ("hex_number", "choice", "card", "skill", "faced", "is_safe"),
    [
        (1, "bell", {}, "strength", 8, False),
        (3, "free", {}, "strength", 8, False),
        (3, "free", {"hands": 20}, "engineering", 8, False),
        (4, "listen", {}, "vibes", 8, True),
        (7, "read", {}, "lore", 8, True),
        (7, "read", {"skills": ["dreams"]}, "dreams", 8, True),
        (8, "free", {}, "strength", 10, False),
        (8, "free", {"hands": 20}, "engineering", 10, False),
        (8, "books", {}, "lore", 12, True),
        (9, "mend", {}, "crafting", 8, True),
        (10, "sing", {}, "vibes", 6, True),
        (10, "climb", {}, "platforming", 6, False),
        (12, "lizard", {}, "animal-handling", 8, True),
    ],
)
def test_each_checks_skill_dice_and_risk(hex_number, choice, card, skill, faced, is_safe):
    table = Table(f"hex-{hex_number}", card).play(f"do:{choice}").lose()
    assert (table.skill, table.faced) == (skill, f"d{faced}")
    assert table.sync == (100 if is_safe else 101 - faced)


def test_hex_1s_bell_gives_a_rest_die():
    assert Table("hex-1").play("do:bell").win().view.rest_dice == 1


def test_hex_2s_crustwarrior_is_rescued_by_sneaking():
    table = Table("hex-2").play("do:rescue").win()
    assert (table.skill, table.faced, table.view.keywords) == ("sneak", "3d6", ["crustwarrior"])
    assert table.legal("do") == {"do:fight"}


def test_hex_2s_dragon_gives_10_materials_frees_crustwarrior_and_swoops_no_more():
    table = Table("hex-2", sky=Sky(swoop="hex-1")).play("do:fight").finish()
    assert (table.foes, table.view.materials) == (["1 island-dragon"], 10)
    assert "crustwarrior" in table.view.keywords
    assert table.play("go:0,0").topic == "encounter"
    assert table.play(1, "camp", "sleep", (1, 1)).topic == "page"


def test_hex_3_lowers_prices():
    table = Table("hex-3", bytes=2).play("do:free").win().play("camp", "buy:shield")
    assert table.view.bytes == 0


def test_hex_4s_goblins_act_first_unless_vibes_was_won_and_teach_noclip():
    table = Table("hex-4", {}, {}).play("do:enter", (6, 6))
    assert (table.foes, table.topic) == (["12 glitch-goblin"], "strike")
    assert [hero.found_roles for hero in table.finish().view.heroes] == [["noclip"], []]
    assert table.legal("do") == set()
    assert Table("hex-4").play("do:listen").win().play("do:surprise", (1, 1)).topic == "initiative"


def test_hex_5s_four_fights_end_in_30_bytes_and_a_spell():
    table = Table("hex-5").play("do:enter")
    for _ in range(3):
        table.play("do:fight").finish()
    before = table.view.bytes
    table.play("do:fight").finish()
    jellies = ["2 tavern-solar-jelly", "2 tavern-shadow-jelly"]
    assert table.foes == [*jellies, "2 skeleton", "1 tavern-dreamer"]
    assert (table.view.bytes - before, table.hero.items) == (30, ["solar-foil", "angels-fury"])
    assert table.legal("do") == set()


def test_hex_5s_first_three_rooms_can_be_skipped_and_progress_is_kept():
    table = Table("hex-5").play("do:enter")
    for _ in range(3):
        assert "camp" not in table.legal()
        table.play("do:sneak").win().play("leave", "do:enter")
        assert (table.skill, table.faced) == ("sneak", "d10")
    assert table.legal() == {"do:fight", "challenge:fight", "idea", "leave"}


def test_a_lost_sneak_means_a_fight_and_fleeing_steps_outside():
    table = Table("hex-5").play("do:enter", "do:sneak").lose()
    assert table.legal() == {"do:fight", "idea"}
    assert table.play("do:fight", 12, "flee").win().legal("do") == {"do:enter"}


def test_hex_6_is_boarded_for_100_bytes_the_neon_sword_or_a_fight():
    assert Table("hex-6", bytes=99).legal("do") == {"do:fight"}
    paid = Table("hex-6", bytes=100).play("do:pay")
    traded = Table("hex-6", {"items": ["neon-sword"]}).play("do:sword")
    fought = Table("hex-6").play("do:fight").finish()
    assert (paid.view.bytes, traded.hero.items, fought.foes) == (0, [], ["1 happy-guild"])
    for table in (paid, traded, fought):
        assert table.legal("do") == {"do:stop", "do:sail"}
        assert table.play("do:stop").match.result == "won"


def test_crustwarrior_starts_the_guilds_challenge_with_a_win():
    table = Table("hex-6", keywords=["crustwarrior"]).play("challenge:fight")
    assert table.view.challenge.wins == 1


def test_a_party_whisked_off_the_ferry_keeps_its_passage():
    card = {"skills": ["magic"], "items": ["dungeon-foil", "liminalis"]}
    for way_back in (
        ("go:1,0", 1, "go:2,-1", 1),
        ("pack:0", "use:liminalis", "go:2,-1", "do:board"),
    ):
        table = Table("hex-6", card, bytes=125).play("do:pay", "pack:0", "use:dungeon-foil")
        assert table.play(*way_back).legal("do") == {"do:stop", "do:sail"}


@pytest.mark.parametrize("beaten", [[], ["dragon-beaten"]])
def test_sailing_offers_expertise_and_leaves_the_loremaster_and_perhaps_tinnitus(beaten):
    cards = {"skills": ["melee", "lore"]}, {"skills": ["lore"]}
    table = Table("hex-6", *cards, bytes=100, keywords=["tinnitus", "loremaster", *beaten])
    assert table.play("do:pay", "do:sail").legal() == {"skill:melee", "skill:lore"}
    table.play("skill:melee").win().play("skill:lore").lose().play(5)
    assert [hero.skills for hero in table.view.heroes] == [{"melee": 4, "lore": 2}, {"lore": 2}]
    assert (table.faced, table.sync, table.view.page) == ("d12", 100, "waystation")
    assert (table.view.hexes[0].terrain, table.view.checkpoint) == ("underworld", (0, 0))
    assert not table.view.has("loremaster")
    assert table.view.has("tinnitus") == bool(beaten)


def test_hex_7_gives_boons_and_a_death_foil_for_a_move():
    table = Table("hex-7", {}, {}).play("do:read").win().play("do:tidy", "hero:0")
    assert [hero.boon for hero in table.view.heroes] == [8, 8]
    assert (table.hero.items, table.view.moves) == (["death-foil"], 2)
    assert Table("hex-7", moves=0).why_not("do:tidy") == "costs"


def test_hex_8s_loremaster_labels_the_map_and_adds_1_to_lore():
    table = Table("hex-8").play("do:free").win()
    assert "Mushroom village" in table.match.texts.spell(table.request.offer("go:-1,-1").label)
    assert table.play("do:books").dice == "2d8+1"
    assert table.play((8, 8), 1, 9).hero.items == ["heal"]


def test_hex_9s_tinnitus_costs_5_bytes_and_adds_2_to_one_heros_melee():
    table = Table("hex-9", {}, {}, bytes=5).play("do:hire", "hero:1", "do:mend").win()
    assert (table.view.bytes, table.view.supplies) == (0, 6)
    table.go(0, -1).play("challenge:fight", "skill:melee")
    assert (table.asked, table.dice, table.play(1).dice) == (("check", 1), "d20+2", "d20")


def test_hex_10s_song_heals_a_d6():
    table = Table("hex-10", sync=50).play("do:sing").win()
    assert (table.dice, table.play(4).sync) == ("d6", 54)


def test_hex_10s_well_is_reached_either_way_and_holds_black_pool_and_a_helmet():
    assert Table("hex-10").play("do:climb").win().legal("do") == {"do:fight"}
    table = Table("hex-10").play("do:climb").lose().play("do:fight").finish()
    table.play("leave", "do:return", "do:fight").finish()
    assert table.foes == ["2 varmit", "2 well-skeleton"]
    assert table.hero.items == ["shadow-foil", "black-pool", "helmet"]


def test_hex_11s_wolf_mother_gives_the_neon_sword_lunacid_and_wolf_knight():
    table = Table("hex-11").play("do:fight").finish().play("do:fight").finish()
    assert table.foes == ["3 cave-wolf", "1 wolf-mother"]
    assert (table.hero.items, table.hero.found_roles) == (
        ["neon-sword", "lunacid"],
        ["wolf-knight"],
    )


def test_hex_11s_spores_have_each_hero_roll_tilt():
    table = Table("hex-11", {}, {}).play("do:spores", 4, 3)
    assert [list(hero.statuses) for hero in table.view.heroes] == [[], ["poisoned"]]
    assert "challenge:fight" in table.legal()


def test_hex_12s_lizards_and_fishing_are_daily():
    table = Table("hex-12", {}, {})
    assert table.legal("do") == {"do:rod", "do:lizard"}
    table.play("do:rod", "hero:0", "do:fish", 4, 4, "do:lizard").win()
    assert (table.view.materials, table.view.supplies, table.legal("do")) == (2, 2, set())
    assert table.sleep().legal("do") == {"do:fish", "do:lizard"}


def fishing(*rods, **card):
    return Table("hex-12", {"items": rods or ["fishing-rod"], **card}).play("do:fish")


@pytest.mark.parametrize(
    ("faces", "counter"), [((5, 8), "supplies"), ((9, 12), "bytes"), ((13, 19), "materials")]
)
def test_the_fishing_table(faces, counter):
    for face in faces:
        assert getattr(fishing(rng=20).play(face).finish().view, counter) == 1


def test_a_fishing_skill_counts_and_20_is_the_crab_whose_rod_steps_the_die_up():
    table = fishing(rng=20, build=12, skills=["vibes"]).play(18)
    assert table.legal() == {"fight", "challenge"}
    assert table.play("challenge").finish().hero.items == ["fishing-rod", "super-rod"]
    assert (fishing("super-rod").dice, fishing("super-rod", rng=20).dice) == ("d6", "d20")
