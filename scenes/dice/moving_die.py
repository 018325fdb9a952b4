"""A small rigid-body solver for one die against the floor: height, bounce and tumble."""

import math
import random

from pygame import Vector2, Vector3

from scenes.dice.solids import EPSILON, UP, Rotation, Solid
from scenes.dice.throws import STEP, Knock, Pose

GRAVITY = 55.0
FLOOR_BOUNCE = 0.55
FLOOR_FRICTION = 0.36
MIN_BOUNCE_SPEED = 2.5
MIN_KNOCK_SPEED = 3.0  # a smaller change of speed makes no sound
CONTACT_HEIGHT = 0.012
CONTACT_PASSES = 2
INERTIA_PER_RADIUS_SQUARED = 0.33  # the same about every axis; mass is 1
TWIRL_DRAG = 4.0  # per second, so that no die spins on a corner like a top
TEETER_SPIN = 5.0  # slower than this, a die is helped onto its face
TIPPING = 60.0
CORNERS_OF_A_FACE = 3
FLAT_DAMPING = 0.6  # per step, or the solver's leftovers keep a flat die trembling
SPIN_PER_JOLT = 0.6  # a wall or another die sends this one rolling away, not sliding

FLICK_SCATTER = 0.3  # as a share of the flick's speed
DROP_HEIGHTS = (1.6, 2.8)
SPIN_SPEEDS = (16.0, 28.0)
TOPSPIN = 8.0  # dice roll off the fingers

REST_SPEED = 0.35
REST_SPIN = 0.7
REST_STEPS = 5
FLAT = math.cos(math.radians(1.5))


def _random_direction(rng: random.Random) -> Vector3:
    return Vector3(rng.gauss(), rng.gauss(), rng.gauss()).normalize()


class MovingDie:
    """One die in flight. The caller slides it in x and y; it owns its height and rotation."""

    def __init__(
        self,
        shape: Solid,
        slot: Vector2,
        velocity: Vector2,
        rng: random.Random,
    ) -> None:
        self.shape = shape
        self.inertia = INERTIA_PER_RADIUS_SQUARED * shape.radius**2
        self.height = rng.uniform(*DROP_HEIGHTS)
        self.rotation = Rotation.facing(_random_direction(rng), _random_direction(rng))
        self.spin = _random_direction(rng) * rng.uniform(*SPIN_SPEEDS)
        self.spin += UP.cross(Vector3(velocity.x, velocity.y, 0).normalize()) * TOPSPIN
        scatter = _random_direction(rng) * velocity.length() * FLICK_SCATTER
        self.velocity = Vector3(velocity.x, velocity.y, 0) + scatter
        self.calm_steps = 0
        self.knocks: list[Knock] = []
        self.track = [Pose(Vector3(slot.x, slot.y, self.height), self.rotation)]

    @property
    def is_resting(self) -> bool:
        return self.calm_steps >= REST_STEPS

    def advance(self, place: Vector2, slide: Vector2, drag: float) -> None:
        """Move one step in 3D and record the pose, given its new place and level velocity."""
        jolt = slide - self.velocity.xy
        if jolt.length() > MIN_KNOCK_SPEED:
            self._hear(jolt.length(), is_on_floor=False)
            self.spin += UP.cross(Vector3(jolt.x, jolt.y, 0)) * SPIN_PER_JOLT
        self.velocity.xy = slide
        if self.is_resting and self.velocity.length() < REST_SPEED:
            self.velocity = Vector3()
        else:
            self._tumble(drag)
            self._settle()
        self._record(place)

    def _tumble(self, drag: float) -> None:
        self.height += self.velocity.z * STEP
        self.rotation = self.rotation.turned(self.spin * STEP)
        self.velocity.z -= GRAVITY * STEP
        contacts = self._meet_floor()
        if contacts:
            self._drag(drag)
        for arm in contacts * CONTACT_PASSES:
            self._bounce(arm)
        if len(contacts) >= CORNERS_OF_A_FACE and self.spin.length() < TEETER_SPIN:
            self.spin *= FLAT_DAMPING
            self.velocity.z *= FLAT_DAMPING

    def _drag(self, drag: float) -> None:
        """Slow a die that touches the felt, and tip it over if it lingers on an edge."""
        self.spin *= 1 - drag * STEP
        self.spin.z *= 1 - TWIRL_DRAG * STEP
        if self.spin.length() < TEETER_SPIN:
            self.spin += self._underside().cross(-UP) * (TIPPING * STEP)

    def _meet_floor(self) -> list[Vector3]:
        """Lift the die out of the floor; list touching corners, from its middle."""
        if self.height > self.shape.radius + CONTACT_HEIGHT:
            return []
        down = -self.rotation.heights()
        depths = list(map(down.dot, self.shape.corners))
        self.height = max(self.height, *depths)
        return [
            self.rotation.apply(corner)
            for corner, depth in zip(self.shape.corners, depths, strict=True)
            if self.height - depth < CONTACT_HEIGHT
        ]

    def _bounce(self, arm: Vector3) -> None:
        """Stop one corner sinking, and resist its sliding."""
        motion = self.velocity + self.spin.cross(arm)
        if motion.z >= 0:
            return
        bounce = FLOOR_BOUNCE if -motion.z > MIN_BOUNCE_SPEED else 0
        support = -(1 + bounce) * motion.z * self._mass_at(arm, UP)
        self._push(arm, UP * support)
        self._hear(support, is_on_floor=True)
        slide = self.velocity + self.spin.cross(arm)
        slide.z = 0
        speed = slide.length()
        if speed > EPSILON:
            against = slide / -speed
            grip = min(speed * self._mass_at(arm, against), FLOOR_FRICTION * support)
            self._push(arm, against * grip)

    def _mass_at(self, arm: Vector3, direction: Vector3) -> float:
        """How heavy the die feels when pushed at `arm` along `direction`."""
        return 1 / (1 + arm.cross(direction).length_squared() / self.inertia)

    def _push(self, arm: Vector3, impulse: Vector3) -> None:
        self.velocity += impulse
        self.spin += arm.cross(impulse) / self.inertia

    def _settle(self) -> None:
        """Count calm steps, easing the die exactly flat over them."""
        self.calm_steps = self.calm_steps + 1 if self._is_calm() else 0
        if self.calm_steps:
            share = 1 / max(1, REST_STEPS - self.calm_steps + 1)
            self.rotation = self.rotation.turned(self._underside().cross(-UP) * share)
            self.height += (self.shape.rest_height - self.height) * share
        if self.is_resting:
            self.velocity, self.spin = Vector3(), Vector3()

    def _is_calm(self) -> bool:
        return (
            self.velocity.length() < REST_SPEED
            and self.spin.length() < REST_SPIN
            and self.height < self.shape.rest_height + 2 * CONTACT_HEIGHT
            and self._underside().dot(-UP) > FLAT
        )

    def _underside(self) -> Vector3:
        return self.rotation.apply(self.shape.lowest_face(self.rotation).normal)

    def _hear(self, speed: float, *, is_on_floor: bool) -> None:
        if speed > MIN_KNOCK_SPEED:
            self.knocks.append(Knock(len(self.track) * STEP, speed, is_on_floor))

    def _record(self, place: Vector2) -> None:
        last = self.track[-1]
        position = Vector3(place.x, place.y, self.height)
        is_still = self.rotation is last.rotation and position == last.position
        self.track.append(last if is_still else Pose(position, self.rotation))
