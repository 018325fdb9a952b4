"""Abilities, adventure cards and totems, as tiles that take command."""

from pygame import Rect

from game.engine.requests import Choose
from game.sleeping_gods.captions import spell_power
from game.sleeping_gods.cast import powers, source_of
from game.sleeping_gods.spending import why_not_now
from scenes.sleeping_gods.desk import is_on_desk
from scenes.sleeping_gods.part import Part
from scenes.sleeping_gods.side.crew_board import draw_power
from scenes.sleeping_gods.wording import words
from scenes.widgets.buttons import raised
from scenes.widgets.frame import Frame


def compose_power(frame: Frame, area: Rect, part: Part, source: str) -> None:
    table, power, owner = part.table, powers()[source], source_of(source)
    option, name, asked = part.offer(f"use:{source}"), f"power:{source}", table.asked
    tip = words("table.power", name=owner.name, does=table.spell(spell_power(power)), n=power.cost)
    is_twin = option and isinstance(asked, Choose) and is_on_desk(asked, option)
    target = part.shortcut_to(option, name, area) if is_twin else part.target_of(option, area)
    if target is None:
        target = part.explainer(name, area, f"{tip} {table.spell(why_not_now(source))}")
    target.tip = target.tip or tip
    if target.reason:
        target.reason = f"{tip} {target.reason}"
    is_live = option is not None and not option.reason
    place = raised(frame, target)
    art = "" if source in part.view.crew else owner.art
    frame.still(draw_power, place, art, power, part.view.spent.get(source, 0), is_live)
    if frame.focus == target.id:
        frame.ring(place.inflate(-6, -6), 8)
    table.spots["power", source] = area
