"""Dice throws that show a result the rules have already decided.

A throw is simulated and recorded before any of it is shown. Pymunk slides one
circle per die around the tray (walls, die against die); a small rigid-body
solver drops the real solid on the floor (height, bounce, tumble). Each die's
recording is then turned by a rotation that maps the solid onto itself, so the
motion is unchanged and the rolled number is the one that ends on top.
"""

import math
import random
from collections.abc import Generator, Iterator, Sequence
from itertools import combinations, pairwise

import pymunk
from pygame import Vector2

from scenes.dice.moving_die import REST_SPEED, MovingDie
from scenes.dice.relabeling import symmetry_showing
from scenes.dice.slots import CLEARANCE, slots_near
from scenes.dice.solids import Solid
from scenes.dice.throws import (
    STEP,
    STEPS_PER_SECOND,
    Die,
    Flick,
    Pose,
    Throw,
    Tray,
    lay_out_dice,
    solids_for,
)

MAX_SECONDS = 2.5
MAX_ATTEMPTS = 6

ROLLING_DRAG = 1.0  # per second, while touching the floor
LATE_DRAG = 14.0  # added per second after LATE_SECONDS, to stop round dice
LATE_SECONDS = 1.0

WALL_THICKNESS = 5.0  # far more than a die travels in a step
ELASTICITY = 0.8  # Pymunk multiplies the values of the two shapes that meet
COLLISION_SLOP = 0.005

SLOWEST_LAUNCH, FASTEST_LAUNCH = 9.0, 30.0
HARDEST_FLICK = 40.0  # and anything harder launches at the fastest
CLICK_STRENGTH = 0.55
FULL_SPEED_RUN = 12.0  # a shorter tray slows the launch, or the dice would only ricochet
MIN_SPEED_SHARE = 0.45


def record_throw(
    dice: Sequence[Die], flick: Flick, tray: Tray, seed: int
) -> Iterator[Throw | None]:
    """Work out a throw that shows `dice`: yield None many times, then the throw.

    Each stretch between yields takes a fraction of a millisecond. The whole job is
    too long for one frame, so a scene advances it for a few milliseconds a frame
    while the dice rattle in the hand.
    `seed` varies the motion only. Never draw it from the rules' generator.
    """
    solids = solids_for(dice)
    rng = random.Random(seed)
    for _ in range(MAX_ATTEMPTS):
        throw = yield from _simulate(solids, flick, tray, rng)
        if throw and _lie_apart(solids, throw.poses_at(throw.seconds), tray):
            for die, shape, track in zip(dice, solids, throw.tracks, strict=True):
                yield from _relabel(track, shape, die.number)
            yield throw
            return
    yield lay_out_dice(dice, tray)


def throw_dice(dice: Sequence[Die], flick: Flick, tray: Tray, seed: int) -> Throw:
    """Record a whole throw at once."""
    return next(filter(None, record_throw(dice, flick, tray, seed)))


def _relabel(track: list[Pose], shape: Solid, number: int) -> Iterator[None]:
    """Turn every pose of a track, in place, so that it ends showing `number`."""
    symmetry = symmetry_showing(number, shape, track[-1].rotation)
    previous = None
    for step, pose in enumerate(track):
        if pose is previous:
            track[step] = track[step - 1]
        else:
            track[step] = Pose(pose.position, pose.rotation.after(symmetry))
            yield
        previous = pose


def _launch(flick: Flick, tray: Tray, rng: random.Random) -> tuple[Vector2, Vector2]:
    """Give the throw's starting place, and a velocity neither feeble nor wild."""
    flick_speed = math.hypot(*flick.velocity)
    if flick_speed < REST_SPEED:
        strength, angle = CLICK_STRENGTH, rng.uniform(0, math.tau)
    else:
        strength = min(1, flick_speed / HARDEST_FLICK)
        angle = math.atan2(flick.velocity.y, flick.velocity.x)
    heading = Vector2(1, 0).rotate_rad(angle)
    run = Vector2(heading.x * tray.width, heading.y * tray.depth)
    share = max(MIN_SPEED_SHARE, min(run.length() / FULL_SPEED_RUN, 1))
    speed = (SLOWEST_LAUNCH + (FASTEST_LAUNCH - SLOWEST_LAUNCH) * strength) * share
    return run / -2 if flick.start is None else flick.start, heading * speed


def _lie_apart(solids: Sequence[Solid], poses: Sequence[Pose], tray: Tray) -> bool:
    """Check that resting dice overlap neither each other nor a wall."""
    discs = [(p.position.xy, s.footprint) for s, p in zip(solids, poses, strict=True)]
    inside = all(
        abs(at.x) + radius <= tray.width / 2 and abs(at.y) + radius <= tray.depth / 2
        for at, radius in discs
    )
    return inside and all(
        a.distance_to(b) >= a_radius + b_radius
        for (a, a_radius), (b, b_radius) in combinations(discs, 2)
    )


def _simulate(
    solids: Sequence[Solid], flick: Flick, tray: Tray, rng: random.Random
) -> Generator[None, None, Throw | None]:
    """Record every die until all lie flat; give None if that takes too long."""
    start, velocity = _launch(flick, tray, rng)
    slots = slots_near(start, solids, tray.floor)
    yield
    space = _walled_space(tray)
    dice: list[MovingDie] = []
    bodies: list[pymunk.Body] = []
    for shape, slot in zip(solids, slots, strict=True):
        yield
        dice.append(MovingDie(shape, slot, velocity, rng))
        bodies.append(_add_circle(space, slot, shape.footprint + CLEARANCE))
        bodies[-1].velocity = dice[-1].velocity.x, dice[-1].velocity.y
    for step in range(round(MAX_SECONDS * STEPS_PER_SECOND)):
        drag = ROLLING_DRAG + LATE_DRAG * max(0, step * STEP - LATE_SECONDS)
        space.step(STEP)
        for die, body in zip(dice, bodies, strict=True):
            slide = body.velocity
            die.advance(Vector2(*body.position), Vector2(*slide), drag)
            if slide != (slowed := (die.velocity.x, die.velocity.y)):  # Pymunk is slow to tell
                body.velocity = slowed
            yield
        if all(die.is_resting for die in dice):
            knocks = sorted(knock for die in dice for knock in die.knocks)
            return Throw(list(solids), [die.track for die in dice], knocks)
    return None


def _walled_space(tray: Tray) -> pymunk.Space:
    space = pymunk.Space()
    space.collision_slop = COLLISION_SLOP
    x, y = tray.width / 2 + WALL_THICKNESS, tray.depth / 2 + WALL_THICKNESS
    for start, end in pairwise([(-x, -y), (x, -y), (x, y), (-x, y), (-x, -y)]):
        wall = pymunk.Segment(space.static_body, start, end, WALL_THICKNESS)
        wall.elasticity = ELASTICITY
        space.add(wall)
    return space


def _add_circle(space: pymunk.Space, at: Vector2, radius: float) -> pymunk.Body:
    body = pymunk.Body(mass=1, moment=math.inf)
    body.position = at.x, at.y
    circle = pymunk.Circle(body, radius)
    circle.elasticity = ELASTICITY
    space.add(body, circle)
    return body
