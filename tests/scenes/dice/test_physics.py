import random
from itertools import pairwise
from statistics import mean

import pytest
from pygame import Vector2

from scenes.dice import physics
from scenes.dice.physics import record_throw, throw_dice
from scenes.dice.throws import STEP, Die, Flick, Tray
from scenes.dice.tumble import Tumble
from tests.scenes.dice.throw_checks import (
    SIDES,
    corners,
    degrees_between,
    motion_faults,
    number_facing_player,
    random_dice,
    random_flick,
    random_throw,
    resting_faults,
)

BOUNDLESS = Tray(200, 200)
SIDE_TRAYS = [Tray(4, 3), Tray(4.5, 4), Tray(5, 6)]


def assert_sound_throw(dice, flick, tray, seed):
    throw = throw_dice(dice, flick, tray, seed)
    faults = resting_faults(throw, dice, tray) + motion_faults(throw)
    assert not faults, (dice, flick, tray, seed)


def places(throw):
    return [[tuple(pose.position) for pose in track] for track in throw.tracks]


def knock_steps(throw, *, is_on_floor):
    return {round(k.seconds / STEP) for k in throw.knocks if k.is_on_floor == is_on_floor}


def velocity_changes(track):
    """Map each step to the change of velocity around it, as the positions show it."""
    velocities = [(b.position - a.position) / STEP for a, b in pairwise(track)]
    return {step: b - a for step, (a, b) in enumerate(pairwise(velocities), start=1)}


@pytest.mark.parametrize("batch", range(20))
def test_any_throw_tumbles_and_rests_flat_apart_and_on_its_numbers(batch, is_thorough):
    for seed in range(batch * 100, batch * 100 + (100 if is_thorough else 25)):
        assert_sound_throw(*random_throw(random.Random(seed)), seed)


@pytest.mark.parametrize("sides", SIDES)
@pytest.mark.parametrize(("count", "tray"), [(12, Tray(8, 6)), (3, Tray(4, 3))])
def test_a_full_tray_of_one_shape_comes_to_rest(sides, count, tray):
    for seed in range(3):
        assert_sound_throw([Die(sides, sides)] * count, Flick(), tray, seed)


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("tray", SIDE_TRAYS)
def test_any_throw_works_in_the_side_tray(tray, count):
    rng = random.Random(count)
    for seed in range(20):
        assert_sound_throw(random_dice(rng, count), random_flick(rng, tray), tray, seed)


@pytest.mark.parametrize("tray", SIDE_TRAYS)
def test_a_die_in_the_side_tray_tumbles_more_than_it_ricochets(tray):
    throws = [throw_dice([Die(6, 1)], Flick(Vector2(99, 30)), tray, seed) for seed in range(20)]
    turnovers = mean(
        sum(a != b for a, b in pairwise(number_facing_player(t.solids[0], p) for p in t.tracks[0]))
        for t in throws
    )
    ricochets = mean(len(knock_steps(throw, is_on_floor=False)) for throw in throws)
    assert ricochets < 3 < turnovers
    assert mean(throw.seconds for throw in throws) > 0.7


def flicked_tracks(speed, tray):
    flick = Flick(Vector2(speed, 0), Vector2(-1, 0))
    return [throw_dice([Die(6, 1)], flick, tray, seed).tracks[0] for seed in range(10)]


def test_a_harder_flick_travels_farther():
    gentle, firm, hard = (
        mean(
            track[-1].position.x - track[0].position.x for track in flicked_tracks(speed, BOUNDLESS)
        )
        for speed in (3, 18, 40)
    )
    assert 0 < gentle * 1.3 < firm < hard / 1.3


@pytest.mark.parametrize("tray", [Tray(4, 3), Tray()])
def test_a_harder_flick_leaves_the_hand_faster(tray):
    gentle, firm, hard = (
        mean(track[2].position.x - track[0].position.x for track in flicked_tracks(speed, tray))
        for speed in (3, 18, 40)
    )
    assert 0 < gentle * 1.3 < firm < hard / 1.3


def test_dice_leave_from_the_hand_in_the_direction_of_the_flick():
    flick = Flick(Vector2(-10, 10), Vector2(3, -2))
    track = throw_dice([Die(6, 1)], flick, Tray(), 0).tracks[0]
    assert track[0].position.xy == flick.start
    assert abs((track[5].position.xy - flick.start).angle_to(flick.velocity)) < 20


@pytest.mark.parametrize("sides", SIDES)
def test_the_number_changes_the_labels_but_not_the_motion(sides):
    throws = [throw_dice([Die(sides, n)], Flick(), Tray(), 5) for n in range(1, sides + 1)]
    assert all(places(throw) == places(throws[0]) for throw in throws)
    shown = [number_facing_player(throw.solids[0], throw.tracks[0][-1]) for throw in throws]
    assert shown == list(range(1, sides + 1))


def test_the_seed_varies_the_motion():
    first, second = (throw_dice([Die(6, 1)], Flick(), Tray(), seed) for seed in (1, 2))
    assert places(first) != places(second)


@pytest.mark.parametrize("seed", range(10))
def test_no_die_jumps_or_swaps_its_face(seed):
    throw = throw_dice([Die(sides, 1 + seed % sides) for sides in SIDES], Flick(), Tray(), seed)
    for track in throw.tracks:
        moves = [(a, b) for a, b in pairwise(track) if a is not b]
        # The smallest turn that maps any of the solids onto itself is 72 degrees.
        assert max(degrees_between(a, b) for a, b in moves) < 36
        assert max(a.position.distance_to(b.position) for a, b in moves) < 0.4
        for a, b in moves[-3:]:
            assert degrees_between(a, b) < 1.5
            assert a.position.distance_to(b.position) < 0.02


@pytest.mark.parametrize("sides", SIDES)
def test_felt_knocks_are_the_bounces(sides):
    throw = throw_dice([Die(sides, 1)], Flick(start=Vector2()), BOUNDLESS, sides)
    shape, track = throw.solids[0], throw.tracks[0]
    heard = knock_steps(throw, is_on_floor=True)
    bounces = {step for step, change in velocity_changes(track).items() if change.z > 8}
    assert bounces
    assert all(heard & {step - 1, step, step + 1} for step in bounces)
    assert all(min(corner.z for corner in corners(shape, track[step])) < 0.02 for step in heard)
    assert not knock_steps(throw, is_on_floor=False)


@pytest.mark.parametrize("seed", range(5))
def test_hard_knocks_are_the_meetings_with_walls_and_dice(seed):
    tray = Tray(8, 6)
    throw = throw_dice([Die(6, 1)] * 4, Flick(Vector2(40, 5)), tray, seed)
    heard = knock_steps(throw, is_on_floor=False)
    for step in heard:
        spots = [track[step].position.xy for track in throw.tracks]
        to_wall = min(min(tray.width / 2 - abs(x), tray.depth / 2 - abs(y)) for x, y in spots)
        to_die = min(a.distance_to(b) for a in spots for b in spots if a is not b)
        assert min(to_wall, to_die / 2) < throw.solids[0].radius
    rebounds = {
        step
        for track in throw.tracks
        for step, change in velocity_changes(track).items()
        if change.xy.length() > 12
    }
    assert rebounds
    assert all(heard & {step - 1, step, step + 1} for step in rebounds)
    assert throw.knocks == sorted(throw.knocks)


@pytest.mark.parametrize("frames", [0, 400])
@pytest.mark.parametrize("shapes", [*[(sides,) * 12 for sides in SIDES], SIDES * 2])
def test_a_skipped_throw_shows_the_same_faces_flat_and_apart(shapes, frames):
    dice = [Die(sides, sides - index % sides) for index, sides in enumerate(shapes)]
    tumble = Tumble(dice, [], Tray(8, 6), Flick(), 0)
    for _ in range(frames):
        tumble.advance(1 / 6000)
    tumble.settle()
    assert tumble.is_resting
    assert resting_faults(tumble.throw, dice, tumble.tray) == []


def test_recording_pauses_for_every_die_at_every_step():
    *pauses, throw = record_throw([Die(6, 1)] * 7, Flick(), Tray(), 0)
    assert set(pauses) == {None}
    assert len(pauses) > sum(map(len, throw.tracks))


def test_dice_that_never_settle_are_laid_out_on_their_numbers(monkeypatch):
    monkeypatch.setattr(physics, "MAX_SECONDS", 0.1)
    dice = [Die(6, 2), Die(20, 17)]
    throw = throw_dice(dice, Flick(), Tray(), 0)
    assert resting_faults(throw, dice, Tray()) == []
    assert "did not tumble" in motion_faults(throw)


@pytest.mark.parametrize("seed", range(5))
def test_twelve_dice_of_all_shapes_rest_in_the_smallest_tray(seed):
    dice = [Die(sides, 1 + (seed + copy) % sides) for sides in SIDES for copy in (0, 3)]
    assert_sound_throw(dice, Flick(), Tray(8, 6), seed)
