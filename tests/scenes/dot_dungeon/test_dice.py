"""Every roll of .dungeon, as the tray shows it."""

import pygame
import pytest
from pygame import Rect

from game.dot_dungeon.quest import host_rolls
from game.dot_dungeon.sources import hero_sources
from game.engine.chance import Chance
from game.engine.events import Rolled
from game.engine.requests import Roll
from game.sitting import Sitting
from game.starting import new_match
from scenes.dice.throws import Die
from scenes.dot_dungeon.table_tally import table_tally
from scenes.table.top_bar import announcement
from scenes.table.tray import tie_break
from scenes.table.tray.tally import Cast, Chip, Line, Tally
from scenes.table.tray.tally_layout import TallyLayout
from scenes.theme import Metrics
from scenes.widgets.text import clipped
from tests.scenes.dice.throw_checks import SIDES, number_facing_player, resting_faults
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER, set_up

SMALL = (1024, 640)


def bot_plays_to(topic, page, *heroes, dice="screen", **keys):
    match = set_up(page, *heroes, options={"real_dice": dice == "real"}, **keys)
    while not (isinstance(match.request, Roll) and match.request.topic == topic):
        match.let_bot_answer()
    return Sitting(match, is_resumed=True)


def attacking(**options):
    """A d20 with Melee +2 and a giant weapon's +1, against a goblin's d4."""
    return bot_plays_to("attack", "room-6", FIGHTER, **options)


def card(player):
    return player.table.tray.card(player.table.frame())


def lines(player):
    return player.table.tray.rolling.tally.lines


def throw(player, monkeypatch, *faces):
    player.read_on()
    script = iter(faces)
    with monkeypatch.context() as patch:
        patch.setattr(Chance, "roll", lambda _, dice: next(script))
        player.key(pygame.K_SPACE)
    player.table.tray.rolling.land()


def type_keys(player, *keys):
    for key in keys:
        player.key(key)


def last_entered(player):
    return next(it.faces for it in player.table.match.events if isinstance(it, Rolled))


def test_both_sides_and_their_sources_are_shown_before_the_throw(sit):
    sitting = attacking()
    before = sitting.match.record()
    player = sit(sitting, SMALL)
    player.read_on()
    ours, theirs = player.table.tray.waiting.lines
    assert (ours.chips, ours.bonus, ours.total) == ((Chip(20),), 3, "?")
    assert ours.sources.replace("\xa0", " ").startswith("Build d20, Melee +2, ")
    assert (theirs.name, theirs.chips) == ("Goblin", (Chip(4),))
    assert "Goblin: d4" in player.find("roll-card").tip
    assert sitting.match.record().reaches == before.reaches


def test_a_tie_and_then_a_win_is_a_critical_hit(sit, monkeypatch):
    player = sit(attacking(), SMALL)
    throw(player, monkeypatch, (1,), (4,))
    assert card(player)[:3] == ("4 against 4", "", "It’s a tie!")
    player.read_on()
    assert card(player).beside == "Tie! Win for a crit"
    throw(player, monkeypatch, (9,), (2,))
    assert (card(player).beside, card(player).verdict) == ("Critical hit!", True)


def test_a_loss_after_a_tie_is_a_fumble(sit, monkeypatch):
    player = sit(bot_plays_to("attack", "room-6", {}), SMALL)
    throw(player, monkeypatch, (2,), (2,))
    throw(player, monkeypatch, (1,), (4,))
    assert (card(player).beside, card(player).verdict) == ("Fumble, by 3!", False)


@pytest.mark.parametrize(
    ("faces", "verdict", "dropped", "winners"),
    [((3, 5, 2), "Won by 3!", 0, [1]), ((4, 1, 6), "Lost by 2", 1, [2])],
)
def test_of_two_heroes_the_higher_counts(sit, monkeypatch, faces, verdict, dropped, winners):
    player = sit(bot_plays_to("check", "room-7", FIGHTER, ARCHER), SMALL, "normal")
    throw(player, monkeypatch, *zip(faces))
    assert card(player).beside == verdict
    assert [line.total for line in lines(player)] == list(map(str, faces))
    assert [n for n, line in enumerate(lines(player)) if line.is_dropped] == [dropped]
    assert [n for n, line in enumerate(lines(player)) if line.is_winner] == winners


def test_a_lone_heros_lower_die_is_dropped(sit, monkeypatch):
    player = sit(bot_plays_to("check", "room-7", FIGHTER), SMALL)
    throw(player, monkeypatch, (2, 9), (5,))
    assert [chip.is_dropped for chip in lines(player)[0].chips] == [True, False]
    assert card(player).above == "9 against 5"


def test_the_card_gives_nothing_away_and_skipped_dice_show_the_same_faces(sit):
    player = sit(bot_plays_to("check", "room-7", FIGHTER, ARCHER), SMALL, "normal")
    player.read_on()
    before = card(player)
    player.click("throw")
    assert player.table.tray.is_tumbling
    assert card(player) == before
    player.key(pygame.K_SPACE)
    rolling = player.table.tray.rolling
    dice = [Die(it.request.dice[0], it.faces[0]) for it in player.table.tray.result]
    assert [chip.die for chip in rolling.tally.chips] == dice
    assert resting_faults(rolling.tumble.throw, dice, rolling.tumble.tray) == []


def test_a_contest_can_be_flung_across_the_table(sit):
    player = sit(attacking(), SMALL, "fast")
    player.read_on()
    player.drag("dice", (300, 300))
    while player.table.tray.is_tumbling:
        player.tick(0.1)
    thrown = player.table.tray.rolling.tumble.throw
    shown = list(map(number_facing_player, thrown.solids, thrown.poses_at(9)))
    assert shown == [line.chips[0].number for line in lines(player)]
    assert card(player).above == f"{shown[0] + 3} against {shown[1]}"


def test_everyone_can_roll_initiative_at_once(sit):
    player = sit(bot_plays_to("initiative", "room-6", FIGHTER, ARCHER, ARCHER), SMALL, "normal")
    player.read_on()
    player.click("together")
    player.key(pygame.K_SPACE)
    thrown = player.table.tray.rolling.tumble.throw
    shown = list(map(number_facing_player, thrown.solids, thrown.poses_at(9)))
    assert [len(shape.faces) for shape in thrown.solids] == [12, 20, 20]
    player.settle()
    assert player.table.view.fight.early == tuple(n for n, face in enumerate(shown) if face > 4)


@pytest.mark.parametrize(
    ("topic", "dice", "faces", "number", "beside", "meanings"),
    [
        ("strike", (4, 4, 4), (1, 4, 2), "", "3 hits, 7 in all!", [""]),
        ("trap", (10,), (2,), "2", "The rug", [""]),
        ("backup", (6,), (5,), "5", "No backup", [""]),
        ("fish", (20,), (5,), "", "1 Supply", [""]),
        ("sun", (6, 6), (3, 4), "7", "Tired sun", [""]),
        ("bytes", (4, 6), (3, 6), "9", "Bytes", [""]),
        ("loot", (20, 20), (7, 20), "", "2 finds!", ["1 Supply", "Card pack"]),
        ("weather", (6, 6, 10), (6, 6, 1), "", "Look up!", ["Snow", "Eclipse"]),
        ("types", (8, 8), (1, 8), "", "Now you know", ["Immune to Slash", "Weak to Magic"]),
    ],
)
def test_dice_add_up_or_count_singly(sit, topic, dice, faces, number, beside, meanings):
    table = sit(attacking(), SMALL).table
    tally = table_tally(table, Cast(next(host_rolls(topic, dice)), faces), [])
    assert (tally.answer.number, tally.answer.beside) == (number, beside)
    assert [line.meaning for line in tally.lines] == meanings


def test_every_roll_of_a_whole_game_is_explained_and_nothing_is_left_over(sit):
    table, topics = sit(attacking(), SMALL).table, set()
    for players in 1, 4:
        match = new_match("dot", players=players, seed=2, mode="island")
        while roll := match.request:
            table.playback.view = view = match.glimpse()
            if isinstance(roll, Roll) and roll.is_opposed and not roll.roller:
                sources = hero_sources(view, roll)
                assert tuple(it.sides for it in sources if it.sides) == roll.dice
                assert sum(it.bonus for it in sources) == roll.bonus
                assert not {"extra", "bonus"} & {it.kind for it in sources}
            rolled, *events = match.let_bot_answer()
            if isinstance(roll, Roll) and not roll.is_opposed and roll.against is None:
                tally = table_tally(table, Cast(roll, rolled.faces), events)
                assert tuple(chip.number for chip in tally.chips) == rolled.faces
                topics.add(roll.topic)
    assert topics >= {"strike", "loot", "sun", "encounter", "hex", "initiative"}


@pytest.mark.parametrize("counts", [(12,), (1, 1), (5, 8), (4, 2, 6)])
@pytest.mark.parametrize("text_percent", [100, 150])
def test_dice_lie_apart_and_inside_the_smallest_tray(counts, text_percent):
    pygame.font.init()
    floor, is_contest = Rect(0, 0, 176, 160), len(counts) > 1
    sides = [
        Line(
            tuple(Chip(SIDES[n % 6], 1) for n in range(count)),
            sources="Build d20, Boon d8, Melee +2",
            bonus=2 * is_contest,
            total="23" * is_contest,
        )
        for count in counts
    ]
    places = TallyLayout(Metrics.of(SMALL, text_percent), floor, Tally(tuple(sides), None)).places
    assert len(places) == sum(counts)
    assert all(floor.contains(it) and len(it.collidelistall(places)) == 1 for it in places)
    assert places[0].width >= 22


@pytest.mark.parametrize("sides", SIDES)
def test_every_face_of_a_real_die_can_be_tapped(sit, sides):
    player = sit(
        bot_plays_to("attack", "room-6", {"build": sides}, dice="real"), SMALL, text_percent=150
    )
    player.read_on()
    clipped.clear()
    seen = set()
    while not player.find(f"face:{sides}"):
        seen |= {it.id for it in player.scene.targets}
        player.click("more-faces")
    keys = [it for it in player.scene.targets if it.id.startswith("face:")]
    assert seen | {it.id for it in keys} >= {f"face:{n}" for n in range(1, sides + 1)}
    assert all(min(it.area.size) >= 44 for it in keys)
    player.click(f"face:{sides}")
    assert last_entered(player) == (sides,)
    assert not clipped


@pytest.mark.parametrize(
    ("sides", "typed", "face"),
    [
        (20, [pygame.K_1, pygame.K_7], 17),
        (20, [pygame.K_KP_2, pygame.K_KP_0], 20),
        (20, [pygame.K_2, pygame.K_RETURN], 2),
        (20, [pygame.K_1, pygame.K_BACKSPACE, pygame.K_9], 9),
        (12, [pygame.K_1, pygame.K_3, pygame.K_2], 2),
        (10, [pygame.K_0], 10),
        (4, [pygame.K_5, pygame.K_0, pygame.K_1], 1),
    ],
)
def test_real_dice_can_be_typed_and_impossible_faces_are_refused(sit, sides, typed, face):
    player = sit(bot_plays_to("attack", "room-6", {"build": sides}, dice="real"), SMALL)
    player.read_on()
    type_keys(player, *typed)
    assert last_entered(player) == (face,)


@pytest.mark.parametrize("undoes", [False, True])
def test_real_dice_make_one_contest_even_across_an_undo(sit, undoes):
    player = sit(bot_plays_to("check", "room-7", FIGHTER, ARCHER, dice="real"), SMALL)
    for key in pygame.K_8, pygame.K_3:
        player.read_on()
        player.key(key)
    player.settle()
    if undoes:
        player.key(pygame.K_z, pygame.KMOD_LCTRL)
        player.key(pygame.K_3)
        player.settle()
    player.key(pygame.K_5)
    assert card(player)[:3] == ("8 against 5", "", "Won by 3!")
    assert [line.total for line in lines(player)] == ["8", "3", "5"][undoes:]


def test_a_larger_die_settles_a_choice_among_more_than_six(sit, monkeypatch):
    player = sit(Sitting(set_up("hex-1", FIGHTER, ARCHER)), SMALL)
    player.read_on()
    options = [it for it in player.table.asked.options if it.verb != "pack"]
    monkeypatch.setattr(player.table.tray.referee, "contenders", lambda request: options)
    player.move((2, 2))
    monkeypatch.setattr(tie_break._luck, "randrange", lambda count: count - 1)
    player.click("tie-break")
    (shown,) = player.table.tray.result
    assert 6 < len(options) <= shown.request.dice[0]
    assert shown.faces == (len(options),)
    assert player.table.match.events[0].option == options[-1]


@pytest.mark.parametrize(
    ("page", "is_fork"), [("room-14", False), ("hex-8", False), ("hex-6", True)]
)
def test_a_die_is_offered_only_where_there_is_something_to_disagree_about(sit, page, is_fork):
    player = sit(Sitting(set_up(page, FIGHTER, ARCHER)), SMALL)
    player.read_on()
    assert bool(player.find("tie-break")) == is_fork


def test_asking_for_real_dice_does_not_put_a_comma_after_a_full_stop(sit):
    player = sit(attacking(dice="real"), SMALL)
    player.read_on()
    assert announcement(player.table)[1] == "Roll Melee. Tap what you roll."


def test_the_total_to_beat_is_shown_while_the_other_sides_real_die_is_typed(sit):
    player = sit(attacking(dice="real"), SMALL)
    player.read_on()
    type_keys(player, pygame.K_7)
    player.settle()
    assert card(player).beside == "Against your 10"
