"""The grown-up's menu, by mouse."""

from game.sitting import Sitting, resume
from game.starting import new_match
from scenes.widgets import text
from tests.scenes.positions import at_page


def opened(player):
    player.escape()
    player.click("hand")
    return player


def test_gold_is_given_shown_and_saved_and_six_heroes_fit_the_smallest_window(sit):
    player = sit(at_page("boots", *[{"gold": 1}] * 6), (1024, 640), text_percent=150)
    player.read_on()
    opened(player)
    sheet = player.app.screen.get_rect()
    assert all(sheet.contains(it.area) and min(it.area.size) >= 44 for it in player.scene.targets)
    assert not text.clipped
    player.click("gift:heroes/2/gold")
    player.click("gift:heroes/2/gold")
    player.escape()
    player.settle()
    assert [hero.gold for hero in player.table.view.heroes] == [1, 1, 3, 1, 1, 1]
    path = player.table.sitting.path
    player.app.quit()
    assert resume(path).match.view().heroes[2].gold == 3


def test_the_computer_takes_over_a_seat_at_once_and_gives_it_back(sit):
    player = sit(Sitting(new_match("gods", seed=1, players=1)))
    player.read_on()
    opened(player).click("seat:0")
    player.escape()
    while player.table.view.turn < 2:
        player.tick(0.5)
    opened(player).click("seat:0")
    player.escape()
    player.read_on()
    asked = player.table.asked
    player.wait(3, 0.5)
    assert asked is not None and player.table.asked is asked


def test_no_gift_is_offered_while_the_story_is_still_being_read(sit):
    player = sit(Sitting(new_match("gods", seed=1)))
    player.choose("do:1")
    opened(player)
    assert player.find("seat:1") and not player.find("gift:coins")
