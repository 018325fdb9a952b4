"""The row of things a hero can do, and the button that ends the turn."""

from functools import partial

from pygame import Rect

from game.dungeon_crawl.cast import Cost, ability_of, cast
from game.dungeon_crawl.limits import why_not_act
from game.dungeon_crawl.state import CrawlState
from game.engine.words import phrase
from scenes import theme
from scenes.dungeon_crawl.aiming import Aim, is_aimed
from scenes.packs_in_use import has_packs
from scenes.table.table import Table
from scenes.widgets.buttons import button, button_face, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target
from scenes.wording import ui

_EVERYONES = ("search", "treasure", "drink")


def compose_actions(frame: Frame, area: Rect, table: Table, aim: Aim) -> None:
    m, hero = frame.m, aim.hero
    if table.view.turn is None:
        frame.panel(area, theme.PLUM, theme.INK, has_shadow=True)
        frame.line(
            ui("crawl.monsters-turn"), area, theme.TITLE.sized(34).colored(theme.WHITE), "center"
        )
        return
    own = cast().heroes[hero.id].abilities
    verbs, suggested = (*own, *_EVERYONES), aim.suggestion()
    places = grid(area, len(verbs), len(verbs), m.px(9), (m.roomy(170), area.height))
    for number, (verb, place) in enumerate(zip(verbs, places, strict=True), start=1):
        is_in_hand = verb == aim.verb
        if verb in own and is_aimed(verb):
            target = _taking_up(table, aim, verb, place)
        else:
            target = _acting(table, aim, verb, place)
        ability = ability_of(hero.id, verb)
        target.number, target.tip = number, target.reason or ability.note
        target.is_focusable = aim.turn is not None
        fill = (
            theme.YELLOW if verb == suggested else theme.PALE_YELLOW if is_in_hand else theme.PAPER
        )
        face = button_face(frame, target, fill)
        room = inset(face, m.px(8), m.px(4))
        style = theme.HEADING.sized(20).colored(theme.QUIET if target.reason else theme.INK)
        is_long = frame.width_of(ability.name, style.sized(15)) > room.width
        name = take_bottom(room, 2.2 * m.smallest_font if is_long else m.line(20))
        frame.text(ability.name, name, style, "center", may_clip=has_packs())
        if is_long and has_packs():
            target.tip = f"{ability.name}\n{target.tip}"
        frame.art(ability.icon, centered(room, room.height), is_gray=bool(target.reason))
        counts = {Cost.SPELL: hero.spells, Cost.RAGE: hero.rages, None: None}
        left = table.view.potions if verb == "drink" else counts[ability.cost]
        if left is not None:
            corner = face.left + m.px(24), face.top + m.px(20)
            tag(frame, str(left), corner, fill=theme.INK, style=theme.CAPTION.colored(theme.WHITE))
        if is_in_hand and not target.reason:
            tick(frame, face.move(-m.px(18), m.px(18)).topright, 28)


def _taking_up(table: Table, aim: Aim, verb: str, place: Rect) -> Target:
    view: CrawlState = table.view
    why = why_not_act(view, aim.hero, ability_of(aim.hero.id, verb))
    reason = table.spell(phrase(why)) if why else ""
    if verb == "disarm" and not view.armed_traps and aim.turn and (barred := aim.turn.offer(verb)):
        reason = table.spell(barred.reason or "")
    return Target(
        f"take-up:{verb}",
        place,
        partial(aim.take_up, verb),
        reason if aim.turn else ui("table.wait"),
    )


def _acting(table: Table, aim: Aim, verb: str, place: Rect) -> Target:
    option = aim.turn and aim.turn.offer(verb)
    target = table.option_target(option, place) if option else None
    return target or Target(f"waiting:{verb}", place, reason=ui("table.wait"))


def compose_end_turn(frame: Frame, area: Rect, table: Table, aim: Aim) -> None:
    view: CrawlState = table.view
    target = _acting(table, aim, "end", area)
    target.number, target.is_focusable = 0, aim.turn is not None
    # Yellow once there is nothing better to do.
    can_act = not view.has_acted and any(
        (plan.act and not plan.reason) for plan in aim.plans().values()
    )
    can_walk = view.steps_left > 0 and not (view.has_acted and view.is_combat)
    can_walk &= aim.doorkeeper() is None
    target.is_default = aim.turn is not None and not (can_act or can_walk or aim.suggestion())
    ability = cast().actions["end"]
    button(
        frame,
        target,
        ability.name,
        ability.icon,
        fill=theme.YELLOW if target.is_default else theme.PAPER,
    )
