"""Throwing dice at the table."""

import pygame
import pytest
from pygame import Vector2

from game.engine.chance import Chance
from game.engine.events import Rolled
from game.engine.requests import Roll
from scenes.dice.solids import solid
from scenes.table.option_cards import shown_choice
from scenes.table.top_bar import announcement
from scenes.table.tray.ready_dice import DiceInHand
from scenes.table.tray.roll_cards import result_card
from tests.scenes.positions import at_page
from tests.scenes.widgets.finger import hold, point_at

SEED = 1
FIRST_ROLL = Chance(SEED).roll((6, 6))
DOOMED = {"strength": 2, "smarts": 2, "sanity": 2}


def faces_on_top(player):
    throw = player.table.tray.rolling.tumble.throw
    return tuple(solid(6).number_shown(pose.rotation) for pose in throw.poses_at(throw.seconds))


def until_landed(player):
    frames = 0
    while player.table.tray.is_tumbling:
        player.tick()
        frames += 1
    return frames / 60


def flick(player, by):
    player.press("dice")
    player.move(player.at + Vector2(0, 12))
    player.tick(0.2)
    player.carry(player.at + Vector2(by), 3)
    player.release()


@pytest.mark.parametrize(
    "throw",
    [
        lambda player: player.click("throw"),
        lambda player: player.click("dice"),
        lambda player: player.key(pygame.K_SPACE),
        lambda player: flick(player, (30, -30)),
        lambda player: flick(player, (-600, 40)),
    ],
)
def test_however_they_are_thrown_the_dice_land_on_what_the_rules_rolled(sit, throw):
    player = sit(at_page("top", seed=SEED), speed="normal")
    player.read_on()
    throw(player)
    assert 0.3 < until_landed(player) < 4
    assert faces_on_top(player) == FIRST_ROLL


def test_a_harder_flick_throws_harder(sit):
    def first_stretch(by):
        player = sit(at_page("top"), speed="normal")
        player.read_on()
        player.press("dice")
        player.carry((700, 300))
        player.tick(0.2)
        player.carry(player.at + Vector2(by, 0), 3)
        player.release()
        until_landed(player)
        throw = player.table.tray.rolling.tumble.throw
        pairs = zip(throw.poses_at(0), throw.poses_at(0.1), strict=True)
        return sum(start.position.x - end.position.x for start, end in pairs)

    assert first_stretch(-120) > 1.3 * first_stretch(-10) > 0


def test_nothing_gives_a_roll_away_before_the_dice_rest(sit):
    player = sit(at_page("dragon", DOOMED, seed=SEED), speed="normal")
    player.choose("attack")
    table = player.table
    story, log = table.playback.narration.text, table.match.log()
    player.click("throw")
    assert table.match.view().heroes[0].health == 7
    player.wait(0.2)
    player.escape()
    player.click("log")
    assert player.scene._paragraphs == log
    player.escape()
    player.escape()
    while table.tray.is_tumbling:
        assert (table.view.heroes[0].health, table.playback.narration.text) == (8, story)
        assert table.request is None
        assert not table.tray.result
        player.tick()
    player.settle()
    assert table.view.heroes[0].health == 7


def test_a_click_skips_the_tumble_and_shows_the_same_faces(sit):
    player = sit(at_page("top", seed=SEED), speed="normal")
    player.read_on()
    player.click("throw")
    player.click((300, 200))
    assert not player.table.tray.is_tumbling
    assert faces_on_top(player) == FIRST_ROLL


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_however_fast_players_skip_each_result_is_shown_once_in_order(sit, speed):
    player = sit(at_page("boots", *[{"gold": 4}] * 4, seed=SEED), speed=speed)
    player.choose("haggle")
    shown = []
    while not player.table.playback.pause:
        player.key(pygame.K_SPACE)
        shown += [rolled for rolled in player.table.tray.result if rolled not in shown[-1:]]
    chance = Chance(SEED)
    assert [(r.request.seat, r.faces) for r in shown] == [
        (s, chance.roll((6, 6))) for s in range(4)
    ]


def test_throwing_together_gives_the_same_game_as_one_by_one(sit):
    heroes = [{"gold": 4}] * 6
    together, apart = at_page("boots", *heroes), at_page("boots", *heroes)
    player = sit(together, speed="fast")
    player.choose("haggle")
    player.click("together")
    until_landed(player)
    chance = Chance(SEED)
    assert faces_on_top(player) == chance.roll((6,) * 12)
    player.settle()
    apart.match.answer("haggle")
    for _ in heroes:
        apart.match.throw()
    assert together.match.log() == apart.match.log()


def test_dice_in_the_hand_are_put_down_when_the_window_loses_focus(sit):
    player = sit(at_page("top"))
    player.read_on()
    request = player.table.asked
    player.press("dice")
    player.carry((500, 300))
    assert isinstance(player.scene.pointer.gesture, DiceInHand)
    player.post(pygame.WINDOWFOCUSLOST)
    player.release()
    assert player.table.asked is request


def test_real_dice_take_one_tap_each_and_a_slip_can_be_corrected(sit):
    player = sit(at_page("entrance", {"strength": 6}, {}, real_dice=True))
    player.read_on()
    for target in ("face:1", "take-back", "face:6"):
        player.click(target)
    player.click("face:6", pause=0.05)
    player.settle()
    assert "rolls 6 + 6 = 12" in "".join(player.table.match.log())
    player.click("undo")
    player.settle()
    player.key(pygame.K_2)
    player.key(pygame.K_KP_3)
    player.settle()
    assert player.table.view.heroes[0].items == ["board"]


def test_a_die_settles_a_split_without_touching_the_rules_dice(sit):
    picked = set()
    for _ in range(12):
        sitting = at_page("boots", {"gold": 0}, seed=SEED)
        player = sit(sitting, (1024, 640))
        player.read_on()
        player.click("tie-break")
        (shown,) = player.table.tray.result
        picked.add(shown.faces)
        is_haggling = sitting.match.request.topic == "boots.roll"
        assert shown.faces == ((2,) if is_haggling else (3,))
        if is_haggling:
            assert sitting.match.throw()[0].faces == FIRST_ROLL
    assert picked <= {(2,), (3,)}


def test_the_choices_stay_on_the_page_while_a_die_settles_them(sit):
    player = sit(at_page("boots"), speed="normal")
    player.read_on()
    table, request = player.table, player.table.asked
    player.click("tie-break")
    assert table.tray.is_tumbling and not player.find("boots/haggle")
    assert (shown_choice(table), announcement(table)[0]) == (request, "Team decision")
    player.key(pygame.K_SPACE)
    assert table.tray.result and (shown_choice(table), table.playback.chosen) == (request, None)


def test_a_recalled_roll_lies_in_the_tray_however_many_dice_it_has(sit):
    player = sit(at_page("top"), (1024, 640))
    player.read_on()
    felt = player.find("dice").area.inflate(0, 200)
    for count in (1, 4, 12):
        player.table.tray.recall(Rolled(Roll("many", 0, "", (6,) * count), (5,) * count))
        fives = [it.area for it in player.scene.frame().tooltips if it.words.endswith("shows 5.")]
        assert len(fives) == count and all(felt.collidepoint(it.center) for it in fives)


def test_a_die_tells_its_shape_and_once_thrown_its_number(sit):
    player = sit(at_page("top", seed=SEED), speed="normal")
    player.read_on()
    request = player.table.asked

    def dice():
        return [it for it in player.scene.frame().tooltips if it.words.startswith("A die")]

    assert hold(player, dice()[0].area.center) == "A die with 6 sides"
    assert player.table.asked is request
    player.key(pygame.K_SPACE)
    assert dice() == []
    player.key(pygame.K_SPACE)
    assert [it.words[-2] for it in dice()] == list(map(str, FIRST_ROLL))
    assert point_at(player, dice()[1].area.center).endswith(f"It shows {FIRST_ROLL[1]}.")


def test_dice_that_a_game_reads_one_by_one_are_not_added_up(sit):
    player = sit(at_page("top"))
    rolled = Rolled(Roll("abilities", 0, "", (6, 6, 6)), (2, 5, 3))
    assert result_card(rolled, player.table).number.split() == ["2", "5", "3"]


@pytest.mark.parametrize(
    ("answer", "verdict", "is_good"),
    [((6, 1), "Won by 6", True), ((6, 6, 1), "It’s a tie!", None), ((6, 6, 5), "Won by 4", False)],
)
def test_any_game_can_show_a_contest_of_totals(sit, answer, verdict, is_good):
    player = sit(at_page("boots"))
    player.read_on()
    table = player.table
    table.request = None  # as while events play
    ours = Roll("ours", 0, "", (6, 6), is_opposed=True, bonus=1, doubles_pair=True)
    theirs = Roll("theirs", None, "", (6,) * len(answer), roller="A goose", against=13)
    table.tray.throw((Rolled(ours, (3, 3)), Rolled(theirs, answer)))
    card = table.tray.card(table.frame())
    assert card.above == f"13 against {sum(answer)}"
    assert (card.beside, card.verdict) == (verdict, is_good)
