"""Keys, undo, story and saving at the table."""

import pygame
import pytest

from game.sitting import Sitting, resume
from game.starting import new_match
from scenes.menus.pause import Pause
from scenes.menus.reading import Reading
from tests.scenes.positions import at_page

RICH = {"gold": 5}
FRENCH_2, RUSSIAN_H, RUSSIAN_Z = ord("é"), ord("р"), ord("я")


def pixels(player):
    player.move((2, 2))
    return pygame.image.tobytes(player.app.screen, "RGB")


def test_a_barred_choice_says_why_and_changes_nothing(sit):
    player = sit(at_page("boots", {"gold": 5}, {"gold": 1}))
    player.read_on()
    before = player.table.match.view()
    player.click("boots/pay")
    assert player.scene.notice[0] == "Waffleby has only 1 gold"
    assert player.table.match.view() == before


def test_undo_takes_back_everything_that_a_choice_showed(sit):
    player = sit(at_page("trapped"))
    player.read_on()
    before = pixels(player)
    for _ in range(2):
        player.choose("panic")
        assert player.table.view.marks == ["B1"]
        player.key(pygame.K_z, pygame.KMOD_LCTRL)
        player.settle()
        assert pixels(player) == before


def test_undo_stops_at_thrown_dice(sit):
    player = sit(at_page("boots"))
    player.choose("haggle")
    player.click("throw")
    player.settle()
    player.click("undo")
    assert "nothing to undo" in player.scene.notice[0]
    assert player.table.asked.seat == 1


@pytest.mark.parametrize(
    ("key", "scancode"), [(pygame.K_2, 0), (pygame.K_KP_2, 0), (FRENCH_2, pygame.KSCAN_2)]
)
def test_a_digit_picks_an_option_on_any_layout(sit, key, scancode):
    player = sit(at_page("traveler", RICH))
    player.read_on()
    player.key(key, scancode=scancode)
    assert player.table.match.view().marks == ["A2"]


def test_hint_and_undo_work_on_a_russian_layout(sit):
    player = sit(at_page("trapped"))
    player.read_on()
    player.key(RUSSIAN_H, scancode=pygame.KSCAN_H)
    player.key(pygame.K_RETURN)
    assert player.table.match.view().marks == ["B3"]
    player.key(RUSSIAN_Z, pygame.KMOD_LCTRL, pygame.KSCAN_Z)
    assert player.table.match.view().marks == []


def test_arrows_move_a_visible_focus(sit):
    player = sit(at_page("traveler", RICH))
    player.read_on()
    visited = []
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT):
        player.key(key)
        visited.append(player.scene.attention().focus)
    assert visited == ["traveler/cash", "traveler/nothing", "traveler/food", "traveler/nothing"]


@pytest.fixture
def namer(sit):
    player = sit(Sitting(new_match("cloud", players=1, seed=1)))
    player.choose("knight")
    player.choose("none")
    return player


@pytest.mark.parametrize("name", ["Zoë", "Łukasz", "Маша", "ليلى", "<b>&", "{name}", "h 1"])
def test_a_name_is_kept_as_typed(namer, name):
    for letter in name:
        namer.key(ord(letter))
        namer.type(letter)
    namer.key(pygame.K_RETURN)
    namer.settle()
    assert namer.table.view.heroes[0].name == name


def test_a_name_from_an_input_method_arrives_whole(namer):
    namer.post(pygame.TEXTEDITING, text="はな", start=0, length=2)
    namer.key(pygame.K_RETURN)
    namer.type("花子")
    namer.key(pygame.K_RETURN)
    assert namer.table.match.view().heroes[0].name == "花子"


def test_the_name_maker_glues_a_food_to_a_town_and_keeps_neither(namer):
    for field, word in (("food", "pizza"), ("town", "Boston")):
        namer.click(field)
        namer.type(word)
    namer.click("name-done")
    path = namer.table.sitting.path
    namer.app.quit()
    assert resume(path).match.view().heroes[0].name == "Pizton"
    assert "Boston" not in path.read_text()


def test_a_result_waits_to_be_read_before_the_page_turns(sit):
    player = sit(at_page("trapped"), speed="normal")
    player.choose("calm")
    player.wait(30, 0.1)
    assert player.table.view.page == "trapped"
    assert "PULL" in player.table.playback.narration.text


def test_no_line_of_story_is_pushed_off_the_page_unread(sit):
    sitting = at_page("top", *[{}] * 6, bots=5)
    player, read = sit(sitting), ""
    while player.table.view.page == "top":
        player.settle()
        read += player.table.playback.narration.text
        player.act_with_mouse()
    told = [line for line in sitting.match.log() if "” says" in line]
    assert len(told) == 6
    assert all(line in read for line in told)


def test_f1_shows_this_pages_rules_and_escape_the_menu(sit):
    player = sit(at_page("bones"))
    player.key(pygame.K_F1)
    assert isinstance(player.scene, Reading)
    assert any("skeleton" in line for line in player.scene._paragraphs)
    player.escape()
    player.escape()
    assert isinstance(player.scene, Pause)


def test_quitting_in_mid_throw_resumes_after_that_same_roll(sit):
    sitting = at_page("top")
    player = sit(sitting, speed="normal")
    player.read_on()
    player.click("throw")
    player.post(pygame.QUIT)
    again = sit(resume(sitting.path))
    again.read_on()
    assert again.table.asked.seat == 1
    assert again.table.match.log() == sitting.match.log()


@pytest.mark.parametrize(("page", "choice"), [("trapped", "panic"), ("sign", "draw")])
def test_quitting_at_unread_story_or_an_invitation_resumes_right_there(sit, page, choice):
    def sight(player):
        table = player.table
        return table.view, table.playback.pause, table.invitation and table.invitation.heading

    sitting = at_page(page)
    player = sit(sitting)
    player.choose(choice)
    left = sight(player)
    assert left[1] in ("turn-page", "draw")
    for _ in range(2):
        player.post(pygame.QUIT)
        player = sit(resume(sitting.path))
        player.settle()
        assert sight(player) == left
    player.read_on()
    player.post(pygame.QUIT)
    assert resume(sitting.path).bookmark is None


def test_undo_in_a_shop_does_not_squeeze_the_pages_opening_into_the_caption(sit):
    player = sit(at_page("armor", RICH))
    player.choose("leggings")
    player.click("undo")
    assert player.table.playback.narration.lines == []


def test_one_heros_remark_does_not_run_into_the_next_heros_turn(sit):
    player = sit(at_page("dragon", {"strength": 12}, {"strength": 11}))
    player.choose("attack")
    player.click("throw")
    player.settle()
    assert "Pizton" in player.table.playback.narration.text
    player.choose("attack")
    assert player.table.playback.narration.text == ""


def test_a_save_that_fails_warns_and_play_goes_on(sit, home):
    (home / "saves").write_text("a file where the folder should be")
    player = sit(at_page("trapped"))
    player.table._autosave.finish()
    player.tick()
    assert "can’t be saved" in player.scene.notice[0]
    player.choose("calm")
    assert player.table.view.marks == ["B3"]


def test_nothing_is_repainted_while_the_table_waits(sit, monkeypatch):
    player = sit(at_page("boots"), speed="normal")
    player.read_on()
    player.wait(2)
    updates = []
    monkeypatch.setattr(pygame.display, "update", updates.append)
    player.wait(2)
    assert updates == []
    player.move("boots/haggle")
    (patches,) = updates
    assert sum(patch.w * patch.h for patch in patches) < 1280 * 720 / 10


def test_repainting_only_what_changed_gives_the_same_picture_as_repainting_all(sit):
    player = sit(at_page("weapons", RICH, RICH), speed="fast")
    for step in range(60):
        player.act_with_mouse()
        player.wait(0.05 * (step % 7))
        patched = player.app.screen.copy()
        whole = pygame.Surface(patched.size).convert()
        for image, (x, y, width, height), offset in player.app._compositor._shown:
            whole.blit(image, (x, y), (*offset, width, height))
        assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(whole, "RGB")
