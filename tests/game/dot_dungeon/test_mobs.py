import pytest

from game.dot_dungeon.bestiary import bestiary
from game.dot_dungeon.state import Sky
from tests.game.dot_dungeon.script import fight, meeting

QUICK = {"hands": 20, "build": 12, "role": "dps"}  # can beat any Init, with +1 to contests

# From the rulebook: how many; dice; Bonus; Init; Morale; immune to; weak to.
STAT_BLOCKS = """
goblin 2d6; d4; 0; 4; 6; ;
commander 1; d8 d6x2; 0; 10; 2; ;
island-dragon 1; 3d6x4 2d6x2 d20; 6; 20; 2; pierce; pop neon
glitch-goblin 2d6; d4; 0; 4; 6; slash; neon
tavern-solar-jelly d6; d6; 0; 8; 0; solar; shadow
tavern-shadow-jelly d6; d8; 0; 10; 0; shadow; solar
tavern-dream-jelly d4; d6; 0; 8; 0; ;
tavern-dreamer 1; d20x2; 2; 12; 4; ;
happy-guild 1; 2d10 2d8 3d6 4d6; 4; 10; 0; ;
well-skeleton d6; d12; 2; 8; 0; ;
varmit 2d4; d4 d20; 2; 6; 12; ;
cave-wolf 2d6; d10; 0; 12; 10; ;
wolf-mother 1; 2d6x5; 0; 12; 2; ;
giant-crab 1; d20 d12x5; 5; 12; 2; ;
arya 1; 3d6x5; 4; 20; 20; solar shadow neon; pop
beam-lord d4; d12; 2; 6; 6; neon; shadow solar
black-hound d6; 4d6; 4; 20; 1; magic shadow;
brainwurm 1; 2d10 d10x5; 4; 6; 8; ;
grabber 2; d12x5; 2; 5; 4; ; pierce
construct d6; 2d8; 2; 6; 4; pop;
dragon 1; 3d6x4 2d6x2 d20; 6; 20; 2; slash pierce smash; pop neon
dreamer 1; d20x2; 2; 12; 4; neon;
dreg d6; d10; 1; 12; 12; ; pop
giant-bat d8; d8; 4; 10; 6; ;
wild-goblin 2d6; d4; 0; 4; 6; ;
dream-jelly d4; d8; 4; 10; 0; magic pop; neon
neon-jelly d4; d12; 2; 8; 0; neon pop;
shadow-jelly d4; d8; 2; 5; 0; shadow pop; solar
solar-jelly d4; d6; 1; 4; 0; solar pop; shadow
manticore 1; 2d10 2d8 2d6; 4; 12; 8; solar shadow;
palim 1; d4; 0; 2; 20; ;
princess 1; 2d12x3; 2; 6; 12; ; pop
pug 1; 3d6; 2; 8; 8; ;
pvp-pug 1; 3d6; 2; 10; 2; ;
saga d10; 2d6; 0; 5; 8; ;
saga-prince 1; 2d10x5; 4; 12; 8; pop;
scarecrow 2d10; d4; 0; 2; 10; ;
skeleton d6; d6; 1; 4; 2; slash pierce; smash
shadow-skeleton d6; 3d6; 3; 10; 1; slash pierce shadow; smash solar
snake d6; d10; 2; 10; 5; magic;
hafgans-snake 1; 5d10; 2; 10; 5; magic;
spider d20; d4; 0; 20; 12; ;
spider-priest d4; d10; 5; 6; 12; ; pop
vorth d4; 4d6; 4; 8; 5; solar;
wall-of-goo 1; d20; 5; 12; 2; ; slash pierce
wolf d6; d8; 0; 8; 8; ; pop
zombie d20; d6; 0; 2; 1; ; pop
living-mountain 1; d20; 0; 10; 1; slash pierce pop neon solar shadow magic; smash
stone-giant 1; 3d10x8; 5; 6; 1; ;
bad-dream 1; 2d6x2; 4; 8; 0; ;
"""


def test_the_stat_blocks_are_the_books():
    for line in STAT_BLOCKS.strip().splitlines():
        kind, _, fields = line.partition(" ")
        it = bestiary()[kind]
        numbers = ([str(n)] for n in (it.bonus, it.init, it.morale))
        found = [[it.appearing], list(it.dice), *numbers, list(it.immune), list(it.weak)]
        assert found == [field.split() for field in fields.split(";")], kind


@pytest.mark.parametrize(
    ("kind", "status"),
    [
        ("black-hound", "drowning"),
        ("brainwurm", "bleeding"),
        ("vorth", "grappled"),
        ("wild-goblin", "grappled"),
        ("saga", "charmed"),
        ("spider", "paralyzed"),
        ("arya", "blinded"),
    ],
)
def test_the_first_hero_struck_rolls_tilt_or_is_afflicted(kind, status):
    table = fight(f"2 {kind}", {}, {}, is_early=False).play((1, 1), 3)
    assert [list(hero.statuses) for hero in table.view.heroes] == [[status], []]


@pytest.mark.parametrize(
    ("kind", "dice"),
    [
        ("dreamer", "d8"),
        ("tavern-dreamer", "d6"),
        ("wolf-mother", "d10"),
        ("princess", "d12"),
        ("saga-prince", "3d6"),
        ("spider-priest", "d4"),
        ("stone-giant", "d12"),
        ("zombie", "d6"),
        ("construct", "2d8"),
    ],
)
def test_one_mob_is_summoned_after_the_strikes_twice_a_fight(kind, dice):
    table, counts = fight(f"1 {kind}", QUICK), []
    for _ in range(3):
        table.play("defend")
        while table.topic != "turn":
            table.roll(is_high=table.topic == "tilt")
        counts.append(len(table.mobs))
    assert (counts, table.mobs[1:]) == ([2, 3, 3], [dice, dice])


def test_a_jelly_splits_down_the_chain_with_no_morale_and_loot_for_d4s_only():
    table = fight("1 neon-jelly", {}, {}).play("attack:1").win()
    assert (table.mobs, table.topic) == (["d10", "d10"], "turn")
    assert table.finish().view.bytes == 16


def test_a_packs_bonus_is_the_wolves_present_and_at_most_3():
    faced = [fight(f"{n} wolf").play("attack:1").win().faced for n in (1, 2, 5)]
    assert faced == ["d8+1", "d8+2", "d8+3"]
    assert fight("1 wolf-mother, 1 cave-wolf", QUICK).play("attack:1").win().faced == "2d6+2"


@pytest.mark.parametrize("kind", ["dreg", "manticore"])
@pytest.mark.parametrize("gentle", [False, True])
def test_a_flurry_is_one_more_strike(kind, gentle):
    assert fight(f"1 {kind}", gentle=gentle).dice == "2d10"


@pytest.mark.parametrize("kind", ["dragon", "island-dragon"])
def test_a_dragons_breath_is_a_check_of_bare_build_with_no_bonus(kind):
    table = fight(f"1 {kind}", {"expert": ["strength", "melee"]}).play(1)
    assert (table.topic, table.dice, table.play((2, 5)).dice) == ("breath", "2d20", "3d6")
    assert table.play((4, 4, 4)).sync == 99 - 7


@pytest.mark.parametrize("kind", ["shadow-skeleton", "well-skeleton"])
def test_thorns_cost_1_an_attack(kind):
    assert fight(f"3 {kind}", {"skills": ["defense"]}).play("attack:1").win().sync == 99


def test_a_scarecrow_bursts_for_a_d4_when_beaten_in_melee():
    table = fight("3 scarecrow", {}, {"items": ["bow"]}).play("attack:1").win()
    assert (table.dice, table.play(3).sync) == ("d4", 97)
    assert table.play("attack:2").win().topic == "morale"


def test_bats_have_2_more_against_melee():
    assert fight("1 giant-bat").play("attack:1").win().faced == "d8+6"
    assert fight("1 giant-bat", {"items": ["bow"]}).play("attack:1").win().faced == "d8+4"


@pytest.mark.parametrize(
    ("sun", "solar", "shadow"),
    [
        ("furious", 2, 2),
        ("confused", 2, 2),
        ("tired", 2, 2),
        ("melancholic", 1, 3),
        ("asleep", 1, 3),
    ],
)
def test_jellies_follow_the_sun(sun, solar, shadow):
    faced = [
        fight(f"1 {kind}-jelly", sky=Sky(sun=sun)).play("attack:1").win().faced
        for kind in ("solar", "shadow")
    ]
    assert faced == [f"d6+{solar}", f"d8+{shadow}"]


def test_snakes_add_a_d10_once_after_a_spell():
    table = fight("5 snake", {"skills": ["magic"], "items": ["disguise-self"]}, {}, {}, bytes=4)
    assert table.play("use:disguise-self", "attack:1").win().faced == "2d10+2"
    assert table.play("attack:2").win().faced == "d10+2"


def test_the_living_mountain_keeps_the_better_of_two_rolls():
    table = fight("1 living-mountain", {"items": ["mallet"]}).play("attack:1", (5, 5), (7, 12))
    assert table.sync == 98


def test_a_pug_rolls_d8s_for_its_immunity_and_weakness():
    band = fight("1 pug").play((4, 8)).view.fight.bands["pug"]
    assert (band.immune, band.weak) == (("pop",), ("magic",))


@pytest.mark.parametrize(
    ("kind", "rolled", "count"), [("zombie", 20, 4), ("zombie", 3, 3), ("scarecrow", (10, 10), 12)]
)
def test_the_number_appearing_is_capped(kind, rolled, count):
    assert meeting(kind, {}, {}).play(rolled, 1).view.meeting.count == count


@pytest.mark.parametrize(
    ("faces", "ways"),
    [
        ((1, 2), set()),
        ((3, 8), {"slip"}),
        ((9, 14), {"walk"}),
        ((15, 19), {"walk", "chat"}),
        ((20,), {"accept"}),
    ],
)
def test_reactions_always_offer_a_fight(faces, ways):
    for face in faces:
        assert meeting("pvp-pug").play(face).legal() == {"fight", *ways}


def test_anyones_speech_adds_2_to_the_reaction():
    assert "accept" in meeting("pvp-pug", {}, {"skills": ["speech"]}).play(18).legal()


def test_slipping_past_is_sneak_or_speech_against_d8_or_a_fight():
    table = meeting("pvp-pug", {"skills": ["speech"]}).play(1, "slip").win()
    assert (table.skill, table.faced, table.topic) == ("speech", "d8", "page")
    table = meeting("pvp-pug").play(3, "slip").lose()
    assert (table.skill, table.sync, table.foes) == ("sneak", 93, ["1 pvp-pug"])


def test_a_chat_is_safe_speech_for_loot_and_kindness_is_free_loot():
    table = meeting("pvp-pug").play(15, "chat").lose()
    assert (table.skill, table.faced, table.sync, table.topic) == ("speech", "d8", 100, "page")
    assert meeting("pvp-pug").play(15, "chat").win().topic == "loot"
    assert meeting("pvp-pug").play(20, "accept").topic == "loot"


def test_friends_roll_no_reaction_and_bring_gifts():
    assert meeting("palim", {"boon": 4}).play("greet").hero.boon == 10
    assert meeting("palim", {"boon": 12}).play("greet").hero.boon == 12
    assert meeting("spider").play(5, "greet").view.moves == 4
    assert "fight" in meeting("arya").legal()
    table = meeting("moderator", {"statuses": {"lost": ""}})
    assert (table.legal(), table.play("greet").hero.statuses) == ({"greet"}, {})
