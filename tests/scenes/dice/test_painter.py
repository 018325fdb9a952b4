import pygame
import pytest
from pygame import Rect, Surface, Vector2, Vector3

from scenes.dice import numerals
from scenes.dice.handful import lying_at
from scenes.dice.painter import DicePainter, DieColors, View, die_sprites
from scenes.dice.physics import throw_dice
from scenes.dice.throws import Die, Flick, Pose, Tray, lay_out_dice
from scenes.dice.tumble import Tumble
from tests.scenes.dice.throw_checks import SIDES

VIEW = View((500, 400), 64)
COLORS = DieColors(body=(255, 255, 255), ink=(255, 0, 0))
FULL_INK = (*COLORS.ink, 255)


def thrown(*dice, seed=0):
    return throw_dice(dice, Flick(), Tray(), seed)


def painter_of(throw):
    return DicePainter(throw, [COLORS] * len(throw.solids), VIEW)


def inked(image):
    """Mask what is at full strength in the ink's color."""
    return pygame.mask.from_threshold(image, COLORS.ink, (60, 60, 60, 255))


def top_of(throw):
    height = throw.solids[0].rest_height
    return VIEW.to_screen(throw.tracks[0][-1].position + Vector3(0, 0, height))


@pytest.mark.parametrize("number", range(1, 7))
def test_the_top_of_a_drawn_d6_has_as_many_pips_as_were_rolled(number):
    for throw in thrown(Die(6, number), seed=number), lay_out_dice([Die(6, number)], Tray()):
        _, body = painter_of(throw).sprites(throw.seconds)
        top = top_of(throw) - body.area.topleft
        pips = inked(body.image).connected_components()
        assert sum(top.distance_to(pip.centroid()) < 0.4 * 64 for pip in pips) == number


@pytest.mark.parametrize("sides", [8, 10, 12, 20])
def test_the_one_numeral_at_full_strength_is_the_roll_and_is_on_top(sides, monkeypatch):
    drawn = []
    glyph = numerals._glyph
    monkeypatch.setattr(numerals, "_glyph", lambda *args: drawn.append(args) or glyph(*args))
    for number in range(1, sides + 1):
        drawn.clear()
        throw = thrown(Die(sides, number), seed=number)
        _, body = painter_of(throw).sprites(throw.seconds)
        strong = [(n, is_underlined) for n, _, ink, is_underlined in drawn if ink == FULL_INK]
        assert strong == [(number, sides > 8 and number in (6, 9))]
        middle = Vector2(inked(body.image).centroid()) + body.area.topleft
        assert middle.distance_to(top_of(throw)) < 0.25 * 64


@pytest.mark.parametrize("number", range(1, 5))
def test_a_d4_shows_one_number_all_round_its_tip_and_on_its_badge(number, monkeypatch):
    throw = thrown(Die(4, number), seed=number)
    turn = throw.tracks[0][-1].rotation
    round_tip = [n for n in numerals._numerals(throw.solids[0]) if turn.apply(n.middle).z > 0.2]
    assert [numeral.number for numeral in round_tip] == [number] * 3
    drawn = []
    glyph = numerals._glyph
    monkeypatch.setattr(numerals, "_glyph", lambda *args: drawn.append(args) or glyph(*args))
    painter_of(throw).sprites(throw.seconds)
    assert [n for n, _, ink, _ in drawn if ink == FULL_INK] == [number]


@pytest.mark.parametrize("sides", SIDES)
def test_a_body_is_solid_and_whole_with_no_dark_fringe(sides):
    throw = thrown(Die(sides, 1))
    painter = painter_of(throw)
    for seconds in 0, 0.1, 0.3, 0.5, throw.seconds:
        _, body = painter.sprites(seconds)
        solid = pygame.mask.from_surface(body.image, 245)
        holes = solid.copy()
        holes.invert()
        assert len(holes.connected_components()) == 1
        assert body.image.get_rect().inflate(-2, -2).contains(solid.get_bounding_rects()[0])
        rim = pygame.mask.from_surface(body.image, 0)
        rim.erase(solid, (0, 0))
        assert rim.count() > 50
        backing = Surface(body.area.size)
        backing.fill((140, 140, 140))  # a little darker than a white die's darkest side
        backing.blit(body.image)
        dark = pygame.mask.from_threshold(backing, "black", (135, 255, 255))
        assert dark.overlap_area(rim, (0, 0)) == 0
        outside = pygame.mask.from_surface(body.image, 0)
        outside.invert()
        assert inked(body.image).overlap_area(outside, (0, 0)) == 0


def test_shadows_come_first_then_bodies_from_low_to_high():
    throw = thrown(*[Die(6, 1)] * 5)
    poses = sorted(throw.poses_at(0.1), key=lambda pose: pose.position.z)
    pairs = [die_sprites(throw.solids[0], pose, COLORS, VIEW, is_resting=False) for pose in poses]
    shadows, bodies = zip(*pairs, strict=True)
    assert [s.area for s in painter_of(throw).sprites(0.1)] == [s.area for s in shadows + bodies]


def test_only_a_die_that_moved_gets_new_surfaces():
    throw = thrown(*[Die(6, 1)] * 5)
    painter = painter_of(throw)
    counts = set()
    for frame in range(round(throw.seconds * 30) + 2):
        then, now = frame / 30, (frame + 1) / 30
        still = sum(a is b for a, b in zip(throw.poses_at(then), throw.poses_at(now), strict=True))
        before, after = painter.sprites(then), painter.sprites(now)
        assert sum(a.image is b.image for a in before for b in after) == 2 * still
        counts.add(still)
    assert counts > {0, 5}


def test_sliding_a_resting_die_moves_the_same_surfaces():
    throw = thrown(Die(20, 13))
    shape, pose = throw.solids[0], throw.tracks[0][-1]
    slid = Pose(pose.position + Vector3(2, 0, 0), pose.rotation)
    before, after = (die_sprites(shape, p, COLORS, VIEW, is_resting=True) for p in (pose, slid))
    for a, b in zip(before, after, strict=True):
        assert b.image is a.image
        assert b.area == a.area.move(128, 0)


@pytest.mark.parametrize("sides", SIDES)
def test_a_die_stays_in_place_when_it_is_redrawn_at_rest(sides):
    throw = thrown(Die(sides, 2))
    moving, resting = (
        die_sprites(throw.solids[0], throw.tracks[0][-1], COLORS, VIEW, is_resting=is_resting)
        for is_resting in (False, True)
    )
    for a, b in zip(moving, resting, strict=True):
        assert Vector2(a.area.center).distance_to(b.area.center) < 2


@pytest.mark.parametrize("pixels_per_edge", [4, 200])
def test_tiny_and_huge_dice_are_drawn_to_scale(pixels_per_edge):
    throw = thrown(*(Die(sides, 1) for sides in SIDES))
    painter = DicePainter(throw, [COLORS] * len(SIDES), View((0, 0), pixels_per_edge))
    for sprite in painter.sprites(0.2) + painter.sprites(9):
        assert sprite.image.get_size() == sprite.area.size
        assert pixels_per_edge <= sprite.area.width <= 3 * pixels_per_edge


@pytest.mark.parametrize("sides", [4, 8, 10, 12, 20])
def test_a_small_dies_result_is_upright_and_large_however_it_lands(sides):
    view, shapes = View((0, 0), 24), set()
    for seed in range(6):
        throw = thrown(Die(sides, 1), seed=seed)
        _, body = DicePainter(throw, [COLORS], view).sprites(throw.seconds)
        marks = inked(body.image).get_bounding_rects()
        one = max((it for it in marks if it.width < 10), key=lambda it: it.height)  # not a rim
        shapes.add(one.size)
    assert all(height >= 9 and height > 1.4 * width for width, height in shapes)


@pytest.mark.parametrize("sides", SIDES)
def test_dice_rattling_in_the_hand_look_the_same_whatever_was_rolled(sides):
    def hand(number):
        tumble = Tumble([Die(sides, number)], [COLORS], Tray(), Flick(), 0)
        return [
            pygame.image.tobytes(it.image, "RGBA") for it in tumble.sprites(Rect(0, 0, 700, 450))
        ]

    assert hand(1) == hand(sides)


def test_a_cube_that_waits_looks_like_no_result():
    def pixels(number, is_result):
        _, body = lying_at(Die(6, number), DieColors(), Vector2(), 40, is_result=is_result)
        return pygame.image.tobytes(body.image, "RGBA")

    assert len({pixels(number, False) for number in range(1, 7)}) == 1
    assert pixels(6, False) not in [pixels(number, True) for number in range(1, 7)]
