"""What is on show is true at this moment, and nothing that matters is hidden."""

import pytest
from msgspec.structs import replace

from game.bag_of_dungeon.cast import kind_of
from game.bag_of_dungeon.floor import Floor
from game.bag_of_dungeon.laying import doors_of
from game.bag_of_dungeon.table_events import SecretDoorOpened
from game.sitting import Sitting
from scenes import routes
from scenes.bag_of_dungeon import troupe
from scenes.widgets import text
from tests.scenes.bag_of_dungeon.positions import legal, new_game, offering, played_until

SMALL = (1024, 640)
FOUR = ("galhorn", "duric", "marria", "sirrus")


def seated(play, sitting, *arguments, **options):
    player = play(sitting, *arguments, **options)
    player.read_on()
    player.rest()
    return player


def test_walkable_tiles_go_dark_while_an_item_is_in_hand(play):
    player = seated(play, offering("move", {"id": "duric", "pack": ["potion"]}))
    assert player.mat.lit
    player.click("pack:potion")
    assert not player.mat.lit
    player.escape()
    assert player.mat.lit


def test_the_camera_keeps_clear_of_the_floors_tray(play):
    player = seated(play, offering("take"), SMALL)
    assert player.mat.clear.left >= player.find("floor").area.right


def test_the_monster_being_fought_wears_no_tag(play, monkeypatch):
    marked = []
    monkeypatch.setattr(troupe, "draw_marks", lambda _, __, it, *rest: marked.append(it.key))
    player = seated(play, offering("fight"))
    assert marked
    assert ("monster", player.table.view.fight.lair) not in marked


def test_friends_on_one_tile_are_large_enough_to_point_at(play):
    player = seated(play, offering("draw", *FOUR), SMALL)
    friends = [it for it in player.scene.targets if it.id.startswith("friend:")]
    assert len(friends) == 3
    assert all(min(it.area.size) >= 44 for it in friends)


def test_a_fights_dice_are_cleared_for_the_next_hero(play):
    player = seated(play, offering("fight", {"id": "duric", "worn": ["sword"]}, "galhorn"))
    while player.table.view.fight:
        player.act_with_mouse()
        player.read_on()
    assert legal(player.table.match, "end")
    assert player.table.tray.result
    player.choose("end")
    player.read_on()
    assert not player.table.tray.result


@pytest.mark.parametrize("rolls_made", [0, 1])
def test_a_duel_is_on_show_when_resumed(play, rolls_made):
    sitting = played_until(lambda it: legal(it, "attack"), *FOUR, betrayal=True, real_dice=True)
    match = sitting.match
    traitor, attack = match.request.seat, legal(match, "attack")[-1]
    match.answer(attack.id)
    for _ in range(rolls_made):
        match.answer((1, 2))
    panel = seated(play, sitting).table.presenter.fight
    assert panel.area
    assert panel._seats() == (traitor, attack.seat)


@pytest.mark.parametrize("text_percent", [100, 150])
def test_party_setup_gives_each_heros_numbers(play, text_percent):
    text.clipped.clear()
    player = play(None, SMALL, text_percent=text_percent)
    routes.to_party_setup(player.app, "bag")
    player.tick()
    player.click("add")
    player.click("add")
    for index, seat in enumerate(player.scene.lineup.seats):
        kind = kind_of(seat.figure.id)
        assert [it.value for it in seat.figure.stats[:2]] == [str(kind.health), str(kind.ap)]
        assert [it.words for it in player.scene.frame().tooltips].count("Combat") > index
    assert not text.clipped


def test_the_only_way_onward_is_in_view(play):
    """Lay each tile so as to leave the fewest ways on, until a secret door has to open."""
    match = new_game("duric", seed=311)

    def open_ends(tiles):
        floor = Floor(tiles)
        return [near for tile in tiles for _, near in floor.doorways(tile.at)]

    def ways_on(option):
        view = match.view()
        laid = replace(view.held_tile, at=option.cell, doors=doors_of(view.held_tile, option))
        return len(open_ends([*view.tiles, laid]))

    happened = []
    while not any(isinstance(event, SecretDoorOpened) for event in happened):
        options = sorted(legal(match, "lay"), key=ways_on) or legal(match, "draw")
        happened = match.answer(options[0].id) if options else match.let_bot_answer()
    player = seated(play, Sitting(match, is_resumed=True), (1600, 900))
    (end,) = open_ends(match.view().tiles)
    assert player.mat.viewport.contains(player.mat.square(end))


def test_a_fight_resumed_at_the_monsters_roll_is_in_view(play):
    def is_there(match):
        return match.request.topic == "monster" and match.view().is_ring_in_play

    for seed in (1, 3):
        player = seated(play, played_until(is_there, *FOUR, seed=seed), SMALL)
        assert player.mat.square(player.table.view.fight.at) in player.mat.viewport
