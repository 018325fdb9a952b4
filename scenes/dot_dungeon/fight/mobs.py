"""The mobs' side of the stage."""

from functools import partial

from pygame import Rect, Vector2

from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.state import Fight, Mob
from scenes import theme
from scenes.dot_dungeon.fight.bodies import PlacedSet, body_of, draw_body, figure_area, girth_of
from scenes.dot_dungeon.fight.formation import FILE_PITCH, Ranks, heaps, ranks
from scenes.dot_dungeon.fight.scenery import draw_risers, draw_spotlight
from scenes.dot_dungeon.fight.staging import HERO, Staging, Stand
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words
from scenes.table.motions import arc, ease_out
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_right
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target

TALLEST, TALLEST_LEADER = 280, 430
LEADERS_SHARE = 0.55  # of the width, beside followers
SHUFFLE_SECONDS = 0.3


class Mobs(Part):
    def compose(self, frame: Frame, area: Rect, fight: Fight, staging: Staging) -> None:
        roster, room = staging.roster, area.copy()
        roster.enlist(fight, fight.mobs.values())
        if leader := roster.leader:
            share = LEADERS_SHARE if roster.places else 1
            cell = take_right(room, room.width * share)
            height = min(cell.height, frame.m.px(TALLEST_LEADER))
            cell = Rect(cell.left, cell.bottom - height, cell.width, height)
            if mob := fight.mobs.get(leader.id):
                self._compose_mob(frame, cell, height, [mob], staging)
        if not roster.places:
            return
        groups = [[fight.mobs[it.id]] if it.id in fight.mobs else [] for it in roster.places]
        formed = self._ranks(frame, room, len(groups), roster.places)
        while any(groups) and not any(groups[: formed.across]):  # the front rank has gone
            groups = groups[formed.across :]
            formed = self._ranks(frame, room, len(groups), roster.places)
        if formed.least_side < theme.SMALLEST_TARGET and any(groups):
            groups = [group for group in groups if group]  # they close ranks
            formed = self._ranks(frame, room, len(groups), roster.places)
        if formed.least_side < theme.SMALLEST_TARGET and any(groups):
            groups = heaps([mob for group in groups for mob in group], staging.on_top)
            formed = self._ranks(frame, room, len(groups), roster.places)
        taken = [cell for cell, group in zip(formed.cells, groups, strict=True) if group]
        highest = min([cell.bottom for cell in taken], default=room.bottom)
        draw_risers(frame, [it for it in formed.cells if it.bottom >= highest], room.bottom)
        for cell, group in sorted(zip(formed.cells, groups, strict=True), key=lambda it: it[0].y):
            if group:
                self._compose_mob(frame, cell, formed.height, group, staging)

    def _ranks(self, frame: Frame, room: Rect, count: int, mobs: list[Mob]) -> Ranks:
        girth = max(girth_of(breed(kind).art) for kind in {mob.kind for mob in mobs})
        return ranks(room, count, frame.m.px(TALLEST), max(FILE_PITCH, girth * 0.95))

    def _compose_mob(
        self, frame: Frame, cell: Rect, height: int, heap: list[Mob], staging: Staging
    ) -> None:
        table, mob, m = self.table, heap[0], frame.m
        actor = "mob", mob.id
        body = body_of(
            breed(mob.kind).art, mob.beaten + mob.sets, len(mob.sets), (cell.width, height)
        )
        place = Vector2(cell.centerx / m.width, cell.bottom / m.height)
        place = table.motions.glide((actor, m), place, SHUFFLE_SECONDS)
        foot = Vector2(round(place.x * m.width), round(place.y * m.height))
        for each in heap:
            staging.stands[each.id] = Stand(body, foot)
            table.spots["mob", each.id] = figure_area(body, foot)
        lean = staging.lean(actor, m.scale)
        if target := self._target(mob, cell):
            frame.add(target)
            lean.y -= m.px(6) * (target.id == frame.hover and not target.reason)
        is_dueling = staging.duel is not None and staging.duel.mob == mob.id
        if is_dueling or (target and not target.reason):
            draw_spotlight(frame, foot, min(cell.width * 0.92, height * 1.1))
        if (progress := table.motions.progress(("drop-in", mob.id))) is not None:
            foot = foot - (0, (foot.y - 0.05 * m.height) * (1 - progress**2))
        if (progress := table.motions.progress(("step-up", mob.id))) is not None:
            body = body._replace(sets=(_stepping_up(mob, cell, height, progress), *body.sets[1:]))
        draw_body(frame, body, foot, lean)
        if not target:  # one that can be attacked shows its odds instead
            dice = spell_dice(mob.sets[0])
            frame.explain(cell, words("fight.tip.body", mob=breed(mob.kind).name, dice=dice))
        if {f"target/target:{mob.id}", f"mob:{mob.id}"} & {frame.hover, frame.focus}:
            frame.ring(cell.inflate(-m.px(8), -m.px(8)), 16)
        if len(heap) > 1:
            tag(frame, words("fight.heap", n=len(heap)), (foot.x + height * 0.25, foot.y - 14))

    def _target(self, mob: Mob, cell: Rect) -> Target | None:
        request = self.choice_of("turn", "berserk", "target")
        verb = "target" if request and request.topic == "target" else "attack"
        option = request.offer(f"{verb}:{mob.id}") if request else None
        target = self.table.option_target(option, cell) if option else None
        if target and verb == "target":  # its token in the hand has the option's own id
            act = partial(self.table.answer, f"target:{mob.id}")
            return Target(f"mob:{mob.id}", cell, act, is_focusable=False, is_final=True)
        if target and request:
            target.accepts, target.number = HERO, 0
            target.is_default = option is request.options[0]
        return target


def _stepping_up(mob: Mob, cell: Rect, height: int, progress: float) -> PlacedSet:
    """Move the next set from the pile to the front."""
    art, sets, room = breed(mob.kind).art, mob.beaten + mob.sets, (cell.width, height)
    was = body_of(art, sets, min(len(sets), len(mob.sets) + 1), room).sets[1]
    front = body_of(art, sets, len(mob.sets), room).sets[0]
    if not progress:
        return was._replace(dice=front.dice)
    foot = arc(Vector2(was.foot), Vector2(front.foot), ease_out(progress), front.side * 0.5)
    return front._replace(foot=(foot.x, foot.y))
