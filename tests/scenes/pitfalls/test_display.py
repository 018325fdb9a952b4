"""Large screens, full screen, silence, and telling seats apart without color."""

from itertools import combinations

import pygame
import pytest

from game.sitting import Sitting
from game.starting import new_match
from scenes import window
from scenes.table.figures import face, figure
from scenes.theme import Metrics
from scenes.widgets import frame
from tests.scenes.bag_of_dungeon.positions import new_game
from tests.scenes.bag_of_dungeon.postal_tour import at_durics_orders, click
from tests.scenes.pitfalls.sights import ON_BOARDS, SMALL
from tests.scenes.positions import at_page, in_the_tomb


def test_at_4k_no_text_or_piece_is_smaller_than_twice_the_least_allowed(sit, monkeypatch):
    sizes, write = set(), frame.text_block

    def note(text, typeface, color, fit):
        sizes.update(fit.sizes)
        return write(text, typeface, color, fit)

    monkeypatch.setattr(frame, "text_block", note)
    player = sit(size=window.first_size((3840, 2160)))
    for name in ("cloud-standee", "crawl-standee", "bag-tile"):
        errand = ON_BOARDS[name](player)
        for target in (errand.piece, errand.goal, "menu"):
            assert min(player.find(target).area.size) >= 88, (name, target)
    assert min(sizes) >= 28


def test_the_first_window_on_a_small_laptop_leaves_room_for_its_title_bar_and_a_task_bar():
    size = window.first_size((1366, 768))
    assert size[0] <= 1366 and size[1] <= 768 - 31 - 48
    assert Metrics.of(size)[:2] == size


@pytest.mark.parametrize(
    ("start", "way"),
    [
        (lambda: None, "album close play back settings screen:False close"),
        (lambda: at_page("boots"), "card:0 done menu fullscreen"),
        (lambda: in_the_tomb("chunk"), "help close menu fullscreen"),
        (lambda: Sitting(new_match("bag", seed=1)), "menu fullscreen"),
        (at_durics_orders, "report-done open-orders menu fullscreen"),
    ],
)
def test_in_full_screen_the_mouse_alone_gets_back_to_a_window_and_quits(
    sit, monkeypatch, start, way
):
    asked = []
    monkeypatch.setattr(window, "set_fullscreen", asked.append)
    player = sit(start(), SMALL)
    player.key(pygame.K_F11)
    click(player, *way.split())
    assert asked == [True, False]
    player.key(pygame.K_F11)
    player.click("quit")
    assert player.app.scenes == []


def test_with_no_audio_device_a_game_plays_to_its_end_and_its_settings_open(sit, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    player = sit(Sitting(new_match("cloud", players=1, seed=11)), SMALL)
    while not player.table.view.result:
        for key in (pygame.K_h, pygame.K_RETURN):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
        player.tick(0.2)
    click(player, "menu", "gear")
    assert player.find("speed:fast") and not player.find("mute")
    assert pygame.mixer.get_init() is None


def unlike(first, second):
    """Count the pixels of two pictures that differ plainly in gray."""
    side = [max(pair) for pair in zip(first.size, second.size, strict=True)]
    grays = [pygame.Surface(side) for _ in range(2)]
    for gray, image in zip(grays, (first, second), strict=True):
        gray.fill("white")
        gray.blit(pygame.transform.grayscale(image), image.get_rect(center=gray.get_rect().center))
    alike = pygame.mask.from_threshold(grays[0], 0, (48, 48, 48, 255), grays[1]).count()
    return side[0] * side[1] - alike


@pytest.mark.parametrize(
    "start",
    [
        lambda: at_page("boots", *[{}] * 6),
        lambda: at_page("boots", *[{"figure": "knight"}] * 6),
        lambda: in_the_tomb("smackalot", "chunk", "fleming", "facepunch"),
        lambda: Sitting(new_game("galhorn", "marria", "firkin", "rill")),
    ],
    ids=["cloud", "six-knights", "crawl", "bag"],
)
def test_without_color_no_two_seats_have_the_same_standee_or_face(sit, start):
    """The same face is on a hero's card, and beside their dice."""
    player = sit(start(), SMALL)
    player.read_on()
    looks = [player.table.look(seat) for seat in range(player.table.match.settings.players)]
    for draw in (lambda it: figure(it, 90).image, lambda it: face(it, 48, "#888888", 24)):
        for first, second in combinations(looks, 2):
            assert unlike(draw(first), draw(second)) >= 50
