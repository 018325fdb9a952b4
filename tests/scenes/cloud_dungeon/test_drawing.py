"""A drawing follows its hero everywhere."""

import pygame
import pypdfium2
import pytest
from pygame import Vector2

from game.album import Album
from game.engine.drawings import Stroke
from game.engine.looks import Look
from game.sitting import Sitting, resume
from game.starting import new_match
from printables.kits import Order, make_pdf, party_of
from scenes.studio.studio import Studio
from tests.scenes.positions import at_page, ready_made


def marks(player, subject="hero:0"):
    drawing = player.table.sitting.drawings.get(subject)
    return drawing.marks if drawing else ()


def scribble(player):
    """Draw a short line in the studio, wherever the middle of the card is."""
    card = max(player.scene.targets, key=lambda t: t.grabs_at_once * t.area.width).area
    player.drag(card.center, card.move(60, 20).center)
    return card


@pytest.fixture
def invited(sit):
    player = sit(at_page("sign"))
    player.choose("draw")
    assert player.table.invitation.heading == "Pizton grows a magic mustache!"
    return player


def test_the_ready_made_sticker_takes_one_click(invited):
    invited.click("stick")
    assert [mark.art for mark in marks(invited)] == ["stickers/mustache"]


def test_a_skipped_drawing_still_counts_for_the_story(invited):
    invited.click("skip")
    invited.choose("draw")
    invited.click("skip")
    invited.settle()
    assert marks(invited) == ()
    assert invited.table.view.marks == ["A4"]


def test_an_invitation_opens_the_studio_and_the_story_goes_on_after(invited):
    invited.click("draw")
    assert isinstance(invited.scene, Studio)
    scribble(invited)
    invited.click("done")
    invited.settle()
    assert [type(mark) for mark in marks(invited)] == [Stroke]
    assert invited.table.asked.seat == 1


def test_undoing_a_move_never_removes_a_drawing(invited):
    invited.click("stick")
    invited.settle()
    invited.click("undo")
    assert invited.table.view.heroes[0].befell == []
    assert len(marks(invited)) == 1


def test_in_the_prologue_heroes_are_drawn_on_by_their_neighbors(sit):
    match = new_match("cloud", players=3, seed=1, mode="prologue", presets=ready_made(3))
    player, pairs = sit(Sitting(match), (1024, 640)), []
    while player.table.view.page != "boots":
        player.settle()
        if invitation := player.table.invitation:
            pairs.append((invitation.invited.seat, invitation.invited.subject))
        player.act_with_mouse()
    on_heroes = [(seat, int(subject[-1])) for seat, subject in pairs if subject.startswith("hero")]
    assert on_heroes == [(0, 2), (1, 0), (2, 1), (0, 1), (1, 2), (2, 0)]
    assert all(marks(player, subject) for _, subject in pairs)


def test_a_hero_drawn_on_in_one_game_can_play_the_next(sit):
    player = sit(at_page("boots"))
    player.click("card:1")
    scribble(player)
    player.click("done")
    drawing = player.table.sitting.drawings["hero:1"]
    assert [(hero.name, hero.drawing) for hero in Album().heroes()] == [("Waffleby", drawing)]
    for target in ("menu", "home", "play", "kind:0:album", "play", "start"):
        player.click(target)
    player.read_on()
    assert player.table.asked.topic == "creation.pet"
    assert player.table.view.heroes[0].name == "Waffleby"
    assert player.table.look(0) == Look("figures/hero-wizard", drawing=drawing)


PEN = (0x41, 0xBD, 0xB2)  # teal, which the knight has none of
PLUME = (0xE8, 0x55, 0x3F)  # the red of the knight's plume and cape


def middle_and_height(image, color):
    """Find the box around one color."""
    mask = pygame.mask.from_threshold(image, color, (14, 14, 14, 255))
    first, *others = [it for it in mask.get_bounding_rects() if it.w * it.h > 3]
    box = first.unionall(others)
    return Vector2(box.center), box.height


def place_of_the_stroke(image):
    """Measure from the knight's red to the stroke, in heights of that red."""
    knight, height = middle_and_height(image, PLUME)
    return (middle_and_height(image, PEN)[0] - knight) / height


def test_a_stroke_is_in_the_same_place_on_the_card_the_standee_and_the_pdf(sit):
    sitting = at_page("dragon", {})
    player = sit(sitting, (1920, 1080))
    player.click("card:0")
    player.click("color:teal")
    player.click("size:large")
    card = max(player.scene.targets, key=lambda t: t.grabs_at_once * t.area.width).area
    player.drag(card.move(card.w // 5, 0).center, card.move(card.w // 5, card.h // 6).center)
    player.move((2, 2))
    drawn = place_of_the_stroke(player.app.screen.subsurface(card.inflate(-30, -30)))
    player.post(pygame.QUIT)

    resumed = resume(sitting.path)
    player = sit(resumed, (1920, 1080))
    standee = player.table.presenter.stage.standee(0, 300).image
    assert place_of_the_stroke(standee).distance_to(drawn) < 0.04

    later = at_page("top", {})
    later.drawings = resumed.drawings
    player = sit(later, (1920, 1080))
    portrait = player.table.spots["card", 0].inflate(0, 10)
    portrait.size = portrait.width // 3, portrait.height * 0.78
    on_card = player.app.screen.subsurface(portrait)
    assert place_of_the_stroke(on_card).distance_to(drawn) < 0.06

    pdf = make_pdf(Order("cloud", 1, parts=("cards",), party=party_of(resumed)))
    page = pypdfium2.PdfDocument(pdf.data)[0].render(scale=2).to_pil().convert("RGB")
    page = page.crop((page.width * 0.13, page.height * 0.1, page.width * 0.63, page.height * 0.45))
    printed = pygame.image.frombytes(page.tobytes(), page.size, "RGB")
    assert place_of_the_stroke(printed).distance_to(drawn) < 0.04
