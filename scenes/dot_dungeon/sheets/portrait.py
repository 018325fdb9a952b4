"""The room's picture, with whoever is choosing in it."""

from functools import partial

from pygame import Rect

from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.looks import hero_look, stage_of
from game.dot_dungeon.state import CHALLENGE_LENGTH, Challenge, Hero
from game.dot_dungeon.trying_on import armed_with
from game.engine.drawings import hero_subject
from game.engine.looks import Look
from game.engine.options import target_in
from scenes import theme
from scenes.dot_dungeon.sheets.picking import Picking
from scenes.dot_dungeon.sheets.rack import WEAPON
from scenes.dot_dungeon.wording import words
from scenes.table.figures import figure
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, rows, take_left, take_top
from scenes.widgets.papers import tag
from scenes.widgets.pictures import cut_picture, scenery
from scenes.widgets.targets import Target

_HEROES_SIDE = 0.46  # of the width, leaving the rest of the room on view
_TEAMS_SIDE = 0.62


def compose_portrait(frame: Frame, area: Rect, picking: Picking) -> None:
    m, view = frame.m, picking.view
    stage = stage_of(view)
    frame.put(scenery(stage.scene, area.size, m.px(12)).image, area.topleft)
    others, room = stage.figures, area.copy()
    if view.challenge:
        others = (breed(view.challenge.kind).art,)
        take_top(room, _tally_height(frame))
    elif view.fight:
        others = tuple(band.breed.art for band in view.fight.standing)
    with frame.clipped(inset(area, 2)):
        if others:
            share = 0.85 if view.challenge else 0.5
            side = round(min(room.height * share, room.width * (share + 0.1)))
            place = Rect(0, 0, side, side).move_to(bottom=room.bottom - room.height * 0.14)
            frame.piece(
                cut_picture(others[0], place.size), (room.right - side * 0.44, place.centery)
            )
        _compose_heroes(frame, room, picking, has_company=bool(others))
    frame.panel(area, "", theme.INK, 12)
    if view.challenge:
        strip = inset(area, m.px(6)).move_to(height=_tally_height(frame))
        frame.still(_draw_tally, strip, view.challenge)
    if hero := picking.hero:
        _compose_name(frame, area, picking, hero)
    if picking.request.topic == "idea-skill":
        bulb = Rect(area.topleft, [round(min(area.size) * 0.28)] * 2)
        frame.sticker("dot/act-idea", bulb.move(area.width * 0.18, m.px(8)))


def _compose_heroes(frame: Frame, area: Rect, picking: Picking, *, has_company: bool) -> None:
    heroes = [picking.hero] if picking.hero else picking.view.heroes
    if picking.hero:
        height, feet = min(area.height * 0.45, area.width * 0.6), area.bottom - frame.m.roomy(52)
    else:
        height, feet = min(area.height, area.width) * 0.38, area.bottom - frame.m.px(16)
    side = _HEROES_SIDE if picking.hero and area.width > area.height * 0.9 else _TEAMS_SIDE
    floor = Rect(
        area.left,
        0,
        area.width * (1 if area.width < area.height * 0.7 and not has_company else side),
        1,
    )
    for hero, lane in zip(
        heroes, columns(inset(floor, frame.m.px(12), 0), len(heroes)), strict=True
    ):
        if look := _look(frame, picking, hero):
            cutout = figure(look, round(height), theme.seat_color(hero.seat))
            picking.table.spots["stand", hero.seat] = lane
            picking.table.spots["figure", hero.seat] = frame.piece(cutout, (lane.centerx, feet))


def _look(frame: Frame, picking: Picking, hero: Hero) -> Look | None:
    """A hero tries on the weapon that is pointed at."""
    table, option = picking.table, picking.attended(frame)
    if option and option.verb == "weapon" and not (option.reason or table.hand.is_dragging):
        drawing = table.sitting.drawings.get(hero_subject(hero.seat))
        return hero_look(armed_with(hero, target_in(option.id)), drawing)
    return table.look(hero.seat)


def _compose_name(frame: Frame, area: Rect, picking: Picking, hero: Hero) -> None:
    """Name the hero, or invite the weapon that is being carried."""
    hand, text = picking.table.hand, hero.name
    fill = theme.mix(theme.seat_color(hero.seat), theme.WHITE, 0.55)
    option = picking.attended(frame)
    if option and hand.piece and hand.piece.kind == WEAPON:
        take = partial(_take, picking, option.id)
        target = Target("wielder", area, take, accepts=WEAPON, is_focusable=False)
        frame.add(target)
        frame.ring(inset(area, frame.ring_reach), 8)
        text, fill = words("sheets.weapon.drop"), theme.YELLOW
    middle = picking.table.spots.get(("stand", hero.seat), area).centerx, area.bottom
    within = inset(area, frame.m.px(6))
    tag(frame, text, middle, fill=fill, style=theme.HEADING.sized(21), within=within)


def _take(picking: Picking, option_id: str) -> None:
    picking.table.hand.catch_drop()
    picking.table.answer(option_id)


def _tally_height(frame: Frame) -> int:
    return max(46, frame.m.px(84))


def _draw_tally(frame: Frame, area: Rect, tally: Challenge) -> None:
    frame.panel(area, theme.PAPER, theme.INK, 10, 2, has_shadow=True)
    lines = ("wins", tally.wins, "props/icon-star"), ("losses", tally.losses, "props/icon-cross")
    room = inset(area, frame.m.px(10), frame.m.px(5))
    for (key, count, icon), row in zip(lines, rows(room, 2, 2), strict=True):
        frame.line(words(f"sheets.tally.{key}"), take_left(row, row.width * 0.38), theme.HEADING)
        for index, cell in enumerate(columns(row, CHALLENGE_LENGTH)):
            socket = centered(cell, min(cell.size))
            frame.panel(socket, theme.INSET, theme.METAL, 99, 1.5)
            if index < count:
                frame.art(icon, socket)
