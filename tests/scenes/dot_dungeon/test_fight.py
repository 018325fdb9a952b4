from itertools import combinations

import pygame
import pytest
from pygame import Rect, Vector2

from game.dot_dungeon import choices
from game.dot_dungeon.bestiary import bestiary
from game.dot_dungeon.cast import cast
from game.dot_dungeon.state import Band, Fight, Mob
from game.engine.requests import Choose
from game.sitting import Sitting
from scenes.dot_dungeon.fight import field
from scenes.dot_dungeon.fight.bodies import body_of
from scenes.dot_dungeon.fight.chronicle import Chronicle
from scenes.dot_dungeon.fight.formation import Roster
from scenes.widgets import text
from tests.scenes.dot_dungeon.brawls import fighting, throw_the_contest
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER, set_up
from tests.scenes.player import Player

SMALL = (1024, 640)
TOMES = [key for key, it in cast().items.items() if it.kind == "tome"]
MAGE = {"skills": ["magic", "accuracy"], "hands": 20, "items": ["satchel", "bow", *TOMES[:12]]}


@pytest.fixture
def seated():
    players = []

    def seat(sitting, speed="instant", text_percent=150):
        text.clipped.clear()
        players.append(Player(sitting, SMALL, speed, text_percent))
        players[-1].read_on()
        return players[-1]

    yield seat
    for player in players:
        player.app.quit()
    assert not text.clipped


def battlefield(player):
    return player.table.presenter.field


def assert_can_be_picked(player, target_id):
    target = player.find(target_id)
    assert target, target_id
    assert min(target.area.size) >= 44, target_id
    assert player._top_at(Vector2(target.area.center)) == target_id


@pytest.mark.parametrize("way", ["drag", "click", "two clicks", "keys"])
def test_every_way_of_attacking_picks_the_same_mob(seated, way):
    player = seated(fighting("room-14", ARCHER))
    if way == "drag":
        player.drag("standee:0", "turn/attack:3")
    elif way == "keys":
        while player.table.focus.id != "turn/attack:3":
            player.key(pygame.K_TAB)
        player.key(pygame.K_RETURN)
    else:
        if way == "two clicks":
            player.click("standee:0")
        player.click("turn/attack:3")
    player.settle()
    assert battlefield(player).staging.duel.mob == 3
    assert player.table.asked.topic == "attack"


def test_a_carried_hero_shows_both_sides_dice_and_the_chance(seated, monkeypatch):
    shown = []
    monkeypatch.setattr(field, "draw_matchup", lambda frame, area, it: shown.append(it))
    player = seated(fighting("room-6", {"build": 4}))
    player.press("standee:0")
    player.carry("turn/attack:1")
    assert (shown[-1].ours.dice, shown[-1].theirs.dice) == ((4,), (4,))
    assert shown[-1].verdict == "50% to win"


def test_the_chandelier_is_clicked_where_it_hangs(seated):
    player = seated(fighting("room-6", ARCHER))
    assert player.spot("turn/chandelier").y < player.spot("turn/attack:8").y
    player.click("turn/chandelier")
    assert player.table.playback.chosen.option.id == "chandelier"


def test_fourteen_goblins_and_a_paged_hand_can_all_be_picked(seated):
    player = seated(fighting("room-6", *[MAGE] * 5, bytes=50))
    request = player.table.asked
    mobs = [player.find(f"turn/attack:{n}").area for n in range(1, 15)]
    assert not any(one.colliderect(other) for one, other in combinations(mobs, 2))
    assert player.find("more-tokens")
    for option in request.offers:
        player.table.presenter.bring_forward(option.id)
        player.table.compose_again()
        player.tick()
        assert_can_be_picked(player, f"turn/{option.id}")


def test_a_number_key_picks_the_token_that_bears_it(seated):
    player = seated(fighting("room-6", ARCHER))
    player.key(pygame.K_3)  # after Attack and Aim
    assert "defending" in player.table.match.glimpse().heroes[0].tokens


def test_each_kind_of_mob_has_an_attack_token(seated):
    player = seated(fighting("room-14", ARCHER))
    tokens = [it.id for it in player.scene.targets if it.id.startswith("token/")]
    assert tokens == ["token/attack:1", "token/attack:2"]  # the Commander, and one of four goblins
    player.click("token/attack:2")
    player.settle()
    assert battlefield(player).staging.duel.mob == 2


def struck_by_goblins(seated, faces, sync=100):
    """Five heroes with no armor lose the initiative, so five d4s strike."""
    heroes = [{"role": "tank"}, *[{"role": "dps"}] * 4]
    match = set_up("room-6", *heroes, sync=sync, options={"real_dice": True})
    match.answer("do:fight")
    while match.request.topic != "hit":
        match.answer(faces if match.request.topic == "strike" else [1])
    return seated(Sitting(match, is_resumed=True))


def test_small_hits_can_be_taken_unasked_until_an_undo(seated):
    player = struck_by_goblins(seated, [2, 1, 3, 4, 2])
    player.click("take-small")
    player.settle()
    assert (player.table.view.sync, player.table.asked.options[0].price) == (94, 4)
    assert not player.find("take-small")
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    player.settle()
    assert (player.table.view.sync, player.table.asked.options[0].price) == (97, 3)


def test_every_hit_is_asked_about_once_it_would_leave_sync_low(seated):
    player = struck_by_goblins(seated, [2, 1, 3, 4, 2], sync=33)
    player.click("take-small")
    player.settle()
    assert (player.table.view.sync, player.table.asked.topic) == (31, "hit")
    assert not player.find("take-small")


def test_goblins_step_down_when_the_rank_in_front_has_gone(seated):
    player = seated(fighting("room-6", ARCHER))
    floor = player.find("turn/attack:1").area.bottom
    mobs = player.table.view.fight.mobs
    for mob in [it for it in mobs if player.find(f"turn/attack:{it}").area.bottom == floor]:
        del mobs[mob]
    player.table.compose_again()
    player.tick()
    assert player.find(f"turn/attack:{min(mobs)}").area.bottom == floor


def test_the_log_counts_a_line_that_repeats():
    log = Chronicle()
    for line in ("Crash!", "It pops.", "It pops.", "It pops."):
        log.add(line)
    assert [it.shown for it in log.lines] == ["Crash!", "It pops ×3"]


def test_mobs_with_no_room_stand_in_a_heap_from_which_any_can_be_picked(seated, monkeypatch):
    def sixty_four(*_):
        return 64
        yield

    monkeypatch.setattr(choices, "number_appearing", sixty_four)
    player = seated(fighting("room-4", ARCHER))
    for mob in (1, 37, 64):
        player.table.presenter.bring_forward(f"attack:{mob}")
        player.table.compose_again()
        player.tick()
        assert_can_be_picked(player, f"turn/attack:{mob}")


def test_a_set_stays_on_until_the_dice_rest(seated):
    player = seated(fighting("room-14", ARCHER), "normal")
    stage = battlefield(player)

    def sets_on_show():
        return len(stage.staging.stands[1].body.sets)

    assert sets_on_show() == 9  # six d12s, a d8 and two d6s
    player.click("turn/attack:1")
    player.settle()
    told = list(stage.chronicle.lines)
    player.key(pygame.K_SPACE)
    assert player.table.tray.is_tumbling
    assert len(player.table.match.glimpse().fight.mobs[1].sets) == 8
    assert (sets_on_show(), list(stage.chronicle.lines)) == (9, told)
    throw_the_contest(player)
    player.wait(0.3, 0.1)
    assert sets_on_show() == 8
    assert "loses its d12" in stage.chronicle.lines[-1].text


def test_undo_takes_back_the_spotlight_on_the_mob_attacked(seated):
    player = seated(fighting("room-14", ARCHER))
    player.click("turn/attack:2")
    player.settle()
    assert battlefield(player).staging.duel
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert battlefield(player).staging.duel is None
    assert player.table.asked.topic == "turn"


def test_a_whole_fight_can_be_played_with_hints_and_the_mouse(seated):
    alchemist = ARCHER | {"aspect": "alchemist", "found-roles": ["wolf-knight"]}
    player = seated(fighting("hex-5", FIGHTER, alchemist, until="prepare"))
    topics = set()
    while player.table.view.fight:
        if isinstance(request := player.table.asked, Choose):
            topics.add(request.topic)
            player.key(pygame.K_h)
            assert_can_be_picked(player, player.table.focus.id)
        player.act_with_mouse()
        player.settle()
    assert {"prepare", "turn"} <= topics


def test_the_hand_waits_while_a_spell_asks_whom_it_is_for(seated):
    mage = MAGE | {"items": ["bow", "vanishment"]}
    player = seated(fighting("room-6", mage, mage, bytes=50))
    player.choose("use:vanishment")
    assert player.table.asked.topic == "hidden"
    assert not [it for it in player.scene.targets if it.id.startswith("turn/")]


def test_a_split_jelly_takes_its_parents_place_and_nobody_else_moves():
    jellies = [Mob(n, "solar-jelly", ((6,),)) for n in (1, 2, 3)]
    fight = Fight(
        mobs={it.id: it for it in jellies}, bands={"solar-jelly": Band(kind="solar-jelly")}
    )
    roster = Roster()
    roster.enlist(fight, jellies)
    del fight.mobs[2]
    roster.enlist(fight, [Mob(n, "solar-jelly", ((4,),)) for n in (4, 5)], parent=2)
    assert [it.id for it in roster.places] == [1, 4, 3, 5]


def test_every_mob_shows_all_its_dice_within_its_room():
    room = Rect(-90, -240, 180, 240).inflate(4, 4)
    for breed in bestiary().values():
        body = body_of(breed.art, breed.sets, len(breed.sets), (180, 240))
        assert tuple(it.dice for it in body.sets) == breed.sets
        for placed in body.sets:
            assert placed.side <= body.sets[0].side
            for middle in placed.middles():
                assert room.contains(Rect(0, 0, placed.side, placed.side).move_to(center=middle))


def test_a_boss_and_its_followers_share_one_locked_talk_token(sit):
    player = sit(fighting("room-14", FIGHTER), (1024, 640))
    player.read_on()
    assert sum(it.verb == "parley" for it in player.table.asked.offers) == 2
    assert sum(it.id.startswith("turn/parley:") for it in player.scene.targets) == 1
