"""What a pack's YAML makes of the content."""

import pytest

from assets.admitted import ADMITTED
from game.bag_of_dungeon.cast import cast as bag_cast
from game.cloud_dungeon.content import content, texts
from game.cloud_dungeon.shapes import Rat, Stat
from game.dungeon_crawl.cast import cast as crawl_cast
from game.dungeon_crawl.content import scenarios
from game.packs import open_pack, use_folders, use_packs
from game.registry import find_game
from tests.game.packs.making import PICNIC, SVG

RATS, ITEMS = "cloud/rats.yaml", "cloud/items.yaml"


def test_one_line_and_a_picture_of_the_same_name_make_a_rat(use):
    use({RATS: "Mr. Whiskers:\n", "art/Mr Whiskers.SVG": SVG})
    rat = Rat("Mr. Whiskers", "packs/pack-1/mr-whiskers", Stat.STRENGTH, 0, 2)
    assert content().rats["mr-whiskers"] == rat
    assert len(content().rats) == 15


def test_a_change_keeps_the_rest_of_an_entry_and_goes_when_the_pack_does(use):
    use({RATS: "drip: {bounty: 5}"})
    assert content().rats["drip"] == Rat("Drip", "figures/rat-drip", Stat.STRENGTH, 1, 5)
    use_packs([])
    assert content().rats["drip"].bounty == 1


def test_like_copies_all_but_the_name(use):
    use({RATS: "queen-splat: {like: King Splat, stat: smarts}"})
    queen = Rat("Queen Splat", "figures/rat-king-splat", Stat.SMARTS, -2, 4)
    assert content().rats["queen-splat"] == queen


def test_later_packs_lie_over_earlier_ones_and_may_build_on_them(pack):
    first = pack({RATS: "a: {bounty: 7, modifier: 3}\nb:\num: remove"})
    second = pack({RATS: "a: {bounty: 8}\nb: remove"})
    use_folders([first, second])
    assert (content().rats["a"].bounty, content().rats["a"].modifier) == (8, 3)
    assert not {"b", "um"} & set(content().rats)


def test_opening_a_pack_leaves_the_content_in_use_alone(pack):
    opened = open_pack(pack({RATS: "drip: {bounty: 5}", "bag/rules.yaml": "rules: {basics: Hi}"}))
    assert (opened.id, opened.name, opened.games) == ("pack-1", "pack-1", ("cloud", "bag"))
    assert content().rats["drip"].bounty == 1


def test_new_items_reach_the_shops_and_removed_ones_leave_them(use):
    use({ITEMS: "items: {noodle: {strength: 1}, pot: {armor: 1}, squid: remove, helmet: remove}"})
    gear = content().gear
    assert gear.armor == ("chest-plate", "leggings", "hamster-ball", "pot")
    assert [weapons[-1] for weapons in gear.weapon_sets.values()] == ["noodle", "noodle"]
    assert "squid" not in gear.weapon_sets["clown"]


def test_an_item_that_the_pack_lists_is_only_there(use):
    use({ITEMS: "items: {pie: {}}\nweapon-sets: {extra: {add: Pie, remove: [spork, piranha]}}"})
    trunks = content().gear.weapon_sets
    assert trunks["extra"] == ("glitter-bomb", "rain-bow", "shuriken", "pie")
    assert "pie" not in trunks["clown"]


def test_a_place_in_a_list_can_be_changed(use):
    use({"cloud/dragon.yaml": "hearts: {2: 30}"})
    assert content().dragon.hearts == (21, 30, 60, 80, 95, 115)


@pytest.mark.parametrize("dice", ["1,5", "1, 5", "1-5", "15", "1 and 5"])
def test_a_quirk_is_replaced_by_its_two_dice(use, dice):
    use({"cloud/quirks.yaml": f"looks:\n  {dice}: has a volcano"})
    assert content().quirk("looks:1,5").text == "has a volcano"
    assert "extra-nose" not in content().quirk("looks:1,5").stickers
    assert content().quirk("looks:5,1").text == "changes shape, like Dad"


def test_new_walls_and_trunks_have_labels_which_texts_may_replace(use):
    wall = "tall-tree:\n  map: |\n    ......\n    gGwggg\n    ......"
    story = "weapons.toy-box.note: Mostly toys"
    use(
        {"cloud/walls.yaml": wall, ITEMS: "weapon-sets: {toy-box: mace}", "cloud/story.yaml": story}
    )
    assert texts()("wall.side.tall-tree.label") == "Tall tree"
    assert content().walls["tall-tree"].webs == ((2, 1),)
    assert (texts()("weapons.toy-box.label"), texts()("weapons.toy-box.note")) == (
        "Toy box",
        "Mostly toys",
    )


def test_a_text_is_replaced_with_its_blanks_filled(use):
    use({"cloud/story.yaml": "Rats:\n  won: '{name} 1, {rat} 0'", "common.yaml": "common.team: Us"})
    assert texts()("rats.won", name="Al", rat="Drip", bounty=1) == "Al 1, Drip 0"
    assert texts()("common.team") == "Us"
    assert texts()("weapons.title") == "Send in the clown"


def test_scenarios_are_changed_and_removed(use):
    tomb = "rooms: {D: {treasure: {gold: 99}, extras: Goblin}}"
    use({"crawl/scenarios/Tomb.yml": tomb, "crawl/scenarios/cake.yaml": "remove"})
    storage = scenarios()["tomb"].rooms["d"]
    assert (storage.treasure.gold, storage.extras, storage.id) == (99, "goblin", "storage")
    assert find_game("crawl").modes == ("tomb",)


def test_the_frozen_pack_still_means_what_it_did():
    (picnic,) = use_folders([PICNIC])
    assert (picnic.name, picnic.note) == ("Picnic", "Ants, mostly.")
    fluffy = Rat("Fluffy", "packs/pack-format-1/fluffy", Stat.SMARTS, -1, 6, is_always_dealt=True)
    assert content().rats["fluffy"] == fluffy
    assert content().cast.starting_items == ("chicken", "nail", "action-figure", "napkin")
    assert content().gear.weapon_sets["hamper"] == ("baguette", "spork")
    assert content().quirk("looks:2,2").stickers == ("packs/pack-format-1/baguette",)
    assert "stickers/packs/pack-format-1/baguette" in ADMITTED
    assert ADMITTED["packs/pack-format-1/baguette"].role == "prop"
    granny = crawl_cast().heroes["granny"]
    assert (granny.name, granny.health, granny.abilities["attack"].dice) == ("Granny", 9, 3)
    assert find_game("crawl").modes == ("tomb", "cake", "picnic")
    assert [lair.kind for lair in scenarios()["picnic"].lairs] == ["wasp", "goblin"]
    assert find_game("crawl").pages_of("picnic") == ("party", "picnic-a", "picnic-b")
    baker = bag_cast().kinds[bag_cast().heroes["pat"].kind]
    assert (baker.title, baker.health, baker.ap, baker.can_heal) == ("Baker", 11, 5, True)


def test_reopening_a_pack_keeps_its_pictures_cached_until_one_changes(pack, monkeypatch):
    emptied = []
    monkeypatch.setattr("assets.admitted._forgetters", [lambda: emptied.append(True)])
    plain = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    folder = pack({ITEMS: "items: {noodle: {}}", "noodle.svg": plain})
    open_pack(folder)
    open_pack(folder)
    assert ADMITTED[f"packs/{folder.name}/noodle"].role == "prop"
    assert not emptied
    (folder / "noodle.svg").write_text(plain.replace('r="4"', 'r="5"'))
    open_pack(folder)
    assert emptied


def test_a_places_own_pictures_count_as_used_and_are_sized_for_their_use(pack):
    room = "rooms: {a: {floor: rug, scenery: view}}\nwon-scenery: party"
    pictures = ("rug", "view", "party", "beach", "hex")
    files = {
        "crawl/scenarios/tomb.yaml": room,
        "dot/island.yaml": "places: {hex-1: {scene: beach, tile: hex}}",
        **{f"{name}.svg": SVG for name in pictures},
    }
    opened = open_pack(pack(files))
    assert not opened.remarks
    roles = [ADMITTED[opened.pictures[name]].role for name in pictures]
    assert roles == ["prop", "scenery", "scenery", "scenery", "prop"]
