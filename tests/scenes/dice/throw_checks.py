"""Random throws, and a judge of them that works from the dice's corners alone."""

import math
from itertools import accumulate, combinations, pairwise

from pygame import Vector2

from scenes.dice.throws import Die, Flick, Tray

SIDES = (4, 6, 8, 10, 12, 20)
TOLERANCE = 1e-3


def random_dice(rng, count):
    return [Die(sides, rng.randint(1, sides)) for sides in rng.choices(SIDES, k=count)]


def random_flick(rng, tray):
    speed = rng.choice([0, 0.01, rng.uniform(1, 20), rng.uniform(20, 60), 1e4, 1e200])
    reach = rng.choice([0.5, 0.5, 2, 1000])
    start = Vector2(
        tray.width * rng.uniform(-reach, reach), tray.depth * rng.uniform(-reach, reach)
    )
    return Flick(Vector2(speed, 0).rotate(rng.uniform(0, 360)), rng.choice([start, start, None]))


def random_throw(rng):
    """Choose dice, a flick and a tray. Most throws have few dice, as in play."""
    tray = rng.choice([Tray(8, 6), Tray(rng.uniform(8, 30), rng.uniform(6, 18))])
    count = rng.randint(1, 12 if rng.random() < 0.2 else 2)
    return random_dice(rng, count), random_flick(rng, tray), tray


def corners(shape, pose):
    return [pose.position + pose.rotation.apply(corner) for corner in shape.corners]


def number_facing_player(shape, pose):
    """Read the top face, or for a d4 the face it lies on."""
    heights = [pose.rotation.apply(face.normal).z for face in shape.faces]
    return heights.index(min(heights) if len(heights) == 4 else max(heights)) + 1


def degrees_between(a, b):
    """Measure the turn from one pose to another."""
    a, b = a.rotation, b.rotation
    cosine = (a.x.dot(b.x) + a.y.dot(b.y) + a.z.dot(b.z) - 1) / 2
    return math.degrees(math.acos(max(-1, min(cosine, 1))))


def resting_faults(throw, dice, tray):
    faults, outlines = [], []
    for die, shape, pose in zip(dice, throw.solids, throw.poses_at(2.5), strict=True):
        points = corners(shape, pose)
        outlines.append([point.xy for point in points])
        if len(shape.faces) != die.sides or number_facing_player(shape, pose) != die.number:
            faults.append("wrong face")
        if any(abs(p.x) > tray.width / 2 or abs(p.y) > tray.depth / 2 for p in points):
            faults.append("outside")
        if sum(abs(p.z) < TOLERANCE for p in points) != len(shape.faces[0].corners):
            faults.append("cocked")
    if any(_overlap(a, b) for a, b in combinations(outlines, 2)):
        faults.append("overlapping")
    return faults


def motion_faults(throw):
    faults = []
    if throw.seconds > 2.5:
        faults.append("still moving")
    for track in throw.tracks:
        turns = accumulate(degrees_between(a, b) for a, b in pairwise(track[::4]))
        if not any(so_far >= 90 for so_far in turns):
            faults.append("did not tumble")
        if track[-1].position.distance_to(track[max(0, len(track) - 2)].position) > 0.01:
            faults.append("stopped short")
    return faults


def _overlap(a, b):
    """Look for a gap along the line between two outlines' middles."""
    axis = sum(b, Vector2()) / len(b) - sum(a, Vector2()) / len(a)
    return max(map(axis.dot, a)) >= min(map(axis.dot, b))
