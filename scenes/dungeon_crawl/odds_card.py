"""The paper beside the tray: the chance to wound, or else what the turn has left."""

from typing import NamedTuple

from pygame import Rect

from game.dungeon_crawl.approach import chance_to_wound
from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.looks import monster_look
from game.dungeon_crawl.state import STEPS, CrawlState, Hero, Monster
from game.engine.words import percent
from scenes import theme
from scenes.dungeon_crawl.aiming import WEAPON, Aim, Plan
from scenes.packs_in_use import has_packs
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_left, take_top
from scenes.widgets.meters import chance_meter
from scenes.wording import ui


class OddsFace(NamedTuple):
    ability: str
    art: str
    percent: int
    dice: str
    other_way: str


def compose_odds(
    frame: Frame, area: Rect, view: CrawlState, aim: Aim, attended: Plan | None
) -> None:
    monster = attended.monster if attended else None
    if monster is None and aim.turn and not view.has_acted:
        in_reach = [plan for plan in aim.plans().values() if plan.monster and not plan.reason]
        nearest = min(
            in_reach, key=lambda plan: len(plan.move.path) if plan.move else 0, default=None
        )
        monster = nearest.monster if nearest else None
    # Pointing at an ability's button shows that ability's chance.
    pointed = (frame.hover or frame.focus).replace("take-up:", "turn/").removeprefix("turn/")
    ability = cast().heroes[aim.hero.id].abilities.get(pointed) if aim.turn else None
    verb = pointed if ability and ability.dice else aim.verb
    monster = monster or (view.monsters[0] if ability and ability.dice and view.monsters else None)
    if monster:
        frame.still(draw_odds, area, odds_of(view, aim.hero, verb, monster))
    else:
        is_heros_turn = view.turn is not None
        facts = view.round, view.steps_left, is_heros_turn and not view.has_acted, view.gold
        frame.still(_draw_turn, area, *facts)


def odds_of(view: CrawlState, hero: Hero, verb: str, monster: Monster) -> OddsFace:
    abilities = {verb: it for verb, it in cast().heroes[hero.id].abilities.items() if it.dice}
    verb = verb if verb in abilities else WEAPON
    odds = {it: chance_to_wound(view, hero.seat, it, monster) for it in abilities}
    others = [it for it in odds if it != verb]
    other = max(others, key=lambda it: odds[it].chance, default=None)
    return OddsFace(
        abilities[verb].name,
        monster_look(view, monster).figure,
        percent(odds[verb].chance),
        ui("crawl.dice-against", n=odds[verb].attack_dice, against=odds[verb].defense_dice),
        ui("crawl.with", name=abilities[other].name, n=percent(odds[other].chance))
        if other
        else "",
    )


def _paper(frame: Frame, area: Rect, title: str) -> Rect:
    frame.panel(area, theme.PAPER, radius=12, has_shadow=True)
    room = inset(area, frame.m.px(12), frame.m.px(8))
    write = frame.name if has_packs() else frame.line
    write(
        title,
        take_top(room, min(frame.m.line(24), room.height * 0.22)),
        theme.HEADING.sized(23),
        "center",
    )
    return room


def draw_odds(frame: Frame, area: Rect, odds: OddsFace) -> None:
    m = frame.m
    room = _paper(frame, area, ui("crawl.chance", name=odds.ability))
    line = min(m.line(17), room.height // 5)
    write = frame.name if has_packs() else frame.line
    write(odds.other_way, take_bottom(room, line, m.px(3)), theme.LABEL.sized(17), "center")
    chance_meter(frame, take_bottom(room, m.px(16), m.px(4)), odds.percent / 100)
    frame.art(odds.art, take_left(room, room.width * 0.32))
    frame.line(odds.dice, take_bottom(room, line), theme.CAPTION, "center")
    frame.line(f"{odds.percent}%", room, theme.TITLE.sized(54), "center")
    frame.explain(area, ui("crawl.tip.odds"))


def _draw_turn(
    frame: Frame, area: Rect, round_number: int, steps: int, can_act: bool, gold: int
) -> None:
    m = frame.m
    room = _paper(frame, area, ui("crawl.round", n=max(1, round_number)))
    line = min(m.line(18), room.height // 4)
    frame.line(ui("crawl.steps-left", n=steps), take_top(room, line), theme.CAPTION, "center")
    row = take_top(room, room.height * 0.45, m.px(6))
    for step, place in enumerate(columns(row, STEPS, m.px(4))):
        box = centered(place, min(place.size))
        frame.panel(box, theme.PALE_YELLOW if step < steps else theme.INSET, radius=8)
        if step < steps:
            frame.art("crawl/icon-move", inset(box, m.px(4)))
    frame.explain(row, ui("crawl.tip.steps"))
    action = ui("crawl.action-ready" if can_act else "crawl.action-used")
    facts = (
        ("crawl/icon-attack", action, "action", not can_act),
        ("props/coin", ui("crawl.gold", n=gold), "gold", False),
    )
    for (icon, text, tip, is_gray), place in zip(facts, columns(room, 2, m.px(4)), strict=True):
        words, side = place.copy(), min(place.height, m.px(30))
        frame.art(icon, centered(take_left(words, side, m.px(4)), side), is_gray=is_gray)
        frame.text(text, words, theme.LABEL)
        frame.explain(place, ui(f"crawl.tip.{tip}"))
