"""Lay the party's cards on the table."""

from functools import partial

from pygame import Rect

from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import CloudState, Hero
from game.engine.drawings import hero_subject
from game.engine.requests import Roll
from scenes.cloud_dungeon.hero_card import (
    HeroFace,
    draw_hero_card,
    parts_of,
    tabs_of,
)
from scenes.cloud_dungeon.stage import Stage
from scenes.table.seat_cards import draw_empty_seat, draw_pencil
from scenes.table.table import Table
from scenes.widgets.buttons import verdict_badge
from scenes.widgets.frame import Frame
from scenes.widgets.targets import Target
from scenes.wording import ui


def compose_party(frame: Frame, places: list[Rect], table: Table, stage: Stage) -> None:
    view: CloudState = table.view
    for seat, place in enumerate(places):
        parts = parts_of(frame.m, place)
        table.spots["card", seat] = place
        if frame.focus == f"card:{seat}" or seat == table.acting_seat:
            frame.ring(parts.card.inflate(-2, -2))
        if seat >= len(view.heroes):
            frame.still(draw_empty_seat, parts.card, table.spell(view.name_of(seat)))
        else:
            hero = view.heroes[seat]
            target = stage.card_target(hero, parts.card)
            frame.add(target or _studio_door(frame, table, hero, parts.card))
            shown = place.move(table.motions.shake(("hurt", seat), frame.m.px(9)), 0)
            frame.still(draw_hero_card, shown, _face(table, hero))
            if (verdict := table.playback.roll_call.get(seat)) is not None:
                verdict_badge(frame, parts.portrait.move(-6, -6).bottomright, verdict)
            if f"card:{seat}" in (frame.hover, frame.focus) and not target:
                draw_pencil(frame, parts.portrait)


def _studio_door(frame: Frame, table: Table, hero: Hero, area: Rect) -> Target:
    """Any card can be opened and drawn on."""
    name = f"card:{hero.seat}"
    tip = _about(hero) if name in (frame.hover, frame.focus) else ""
    draw = partial(table.artwork.open_studio, hero_subject(hero.seat))
    return Target(name, area, draw, tip=tip, is_final=True)


def _face(table: Table, hero: Hero) -> HeroFace:
    look = table.look(hero.seat)
    assert look
    return HeroFace(
        hero.seat,
        hero.name,
        tuple([content().quirk(it).text for it in hero.quirks]),
        look,
        (hero.smarts, hero.strength, hero.sanity),
        _stat_names(table),
        hero.gold,
        content().cast.pets[hero.pet].art if hero.pet else "",
        tabs_of(hero),
        hero.seat in table.match.settings.bots,
        _stat_in_play(table) if hero.seat == table.playback.seat else "",
    )


def _stat_names(table: Table) -> tuple[str, ...]:
    return tuple(table.match.texts.entries[f"stat.{stat}"][0] for stat in Stat)


def _stat_in_play(table: Table) -> str:
    roll = table.request if isinstance(table.request, Roll) else table.tray.roll_in_play
    return roll.need.stat if roll and roll.need else ""


def _about(hero: Hero) -> str:
    lines = [ui("cloud.quirk", name=hero.name, text=content().quirk(q).text) for q in hero.quirks]
    if hero.items:
        lines.append(
            ui("cloud.carries", items=", ".join(content().items[i].name for i in hero.items))
        )
    return "\n".join([*lines, ui("cloud.draw-tip")])
