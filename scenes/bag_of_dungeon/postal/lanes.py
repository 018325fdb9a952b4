"""A plan's steps as the form shows them: one lane, which may end by forking into two."""

from typing import Literal

from msgspec.structs import replace

from game.bag_of_dungeon.orders import Action, Deed, Plan

Lane = Literal["start", "then", "else"]
Steps = tuple[Action, ...]
BRANCHES: tuple[Lane, ...] = ("then", "else")


def fork_of(plan: Plan) -> Deed | None:
    last = plan.actions[-1] if plan.actions else None
    return last if isinstance(last, Deed) and last.if_ is not None else None


def steps_in(plan: Plan, lane: Lane) -> Steps:
    fork = fork_of(plan)
    if lane == "start":
        return plan.actions[:-1] if fork else plan.actions
    return (fork.then if lane == "then" else fork.else_) or () if fork else ()


def steps_before(plan: Plan, lane: Lane) -> Steps:
    return () if lane == "start" else steps_in(plan, "start")


def with_steps(plan: Plan, lane: Lane, steps: Steps) -> Plan:
    fork = fork_of(plan)
    if lane == "start" or fork is None:
        return replace(plan, actions=(*steps, fork) if fork else steps)
    fork = replace(fork, then=steps) if lane == "then" else replace(fork, else_=steps or None)
    return replace(plan, actions=(*plan.actions[:-1], fork))


def is_move(step: Action) -> bool:
    return isinstance(step, Deed) and step.move is not None


def without_step(plan: Plan, lane: Lane, index: int) -> Plan:
    """What came after a walk was meant for where it ended, so it goes too."""
    steps = steps_in(plan, lane)
    if not is_move(steps[index]):
        return with_steps(plan, lane, (*steps[:index], *steps[index + 1 :]))
    if lane == "start":
        return replace(plan, actions=steps[:index])
    return with_steps(plan, lane, steps[:index])
