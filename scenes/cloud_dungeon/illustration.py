"""A page's picture: its scenery, whoever is met there, and the party's own heroes."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from assets.anchors import outline
from game.cloud_dungeon.content import content
from game.cloud_dungeon.state import CloudState, Hero, creature_subject
from game.engine.drawings import hero_subject
from game.engine.looks import Look, pin_on
from scenes import theme
from scenes.cloud_dungeon.doors import VISITOR, compose_doors, is_choosing_door
from scenes.table.carrying import Piece
from scenes.table.crowd import crowd
from scenes.table.figures import figure
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.papers import bubble
from scenes.wording import ui

_FOOTWEAR = ("cloud-boots", "leg-casts")
_WEAPONS = {"sword": "props/lightning-sword", "club": "props/cloud-club"}


def compose_illustration(frame: Frame, area: Rect, table: Table) -> None:
    view: CloudState = table.view
    page = content().book.pages[view.page]
    name = f"scenery/ending-{view.result}" if view.result else page.scenery
    backdrop = pictures.scenery(name, area.size, frame.m.px(12))
    frame.put(backdrop.image, area.topleft)
    ground = area.top + backdrop.ground
    unit = min(area.height, area.width * 0.9)
    guest = "" if view.result else view.guest or page.figure
    if view.result == "lost":
        guest = "figures/dragon"
    right = area.right - area.width * 0.04
    with frame.clipped(area):
        if guest:
            right = _put_guest(frame, area, guest, ground, unit, table)
        compose_doors(frame, area, backdrop, table)
        heroes = _heroes_shown(table)
        is_alone = len(heroes) == 1 and not is_choosing_door(table)
        # A crowd stands smaller, so as not to hide what the page is about.
        tallest = unit * (0.6 if is_alone else 0.48 if len(heroes) <= 3 else 0.39)
        places, height = crowd(
            len(heroes), area.left + area.width * 0.02, right, ground + unit * 0.03, tallest
        )
        for hero, feet in sorted(zip(heroes, places, strict=True), key=lambda pair: pair[1].y):
            _put_hero(frame, table, hero, feet, height, unit)
    frame.panel(area, "", theme.INK, 12)
    key = f"{view.page}.bubble"
    is_opening = not table.playback.chosen and view.spotlight is None and not view.result
    if (
        places
        and is_opening
        and not is_choosing_door(table)
        and table.playback.is_page_new
        and key in table.match.texts
    ):
        top = min(place.y for place in places) - height * (
            0.86 if _is_sinking(view, heroes[0]) else 0.98
        )
        bubble(frame, table.match.texts(key), (places[0].x, top), area.inflate(-12, -12))


def _heroes_shown(table: Table) -> Sequence[Hero]:
    view: CloudState = table.view
    if view.page == "creation":
        seat = table.acting_seat if table.invitation else table.playback.seat
        return view.heroes if seat is None else view.heroes[seat : seat + 1]
    invited = table.invitation.invited.subject if table.invitation else ""
    if drawn := [hero for hero in view.heroes if hero_subject(hero.seat) == invited]:
        return drawn
    if view.page == "prologue" and view.guest and view.spotlight is None:
        return [view.heroes[table.acting_seat or 0]]
    if is_choosing_door(table):
        return [view.heroes[table.playback.seat or 0]]
    if view.spotlight is not None and not view.result:
        return [view.heroes[view.spotlight]]
    return view.heroes


def _put_guest(frame: Frame, area: Rect, art: str, ground: int, unit: float, table: Table) -> float:
    """Stand the page's figure on the right, and give the edge that the heroes must stop at."""
    shape = outline(art)
    height = unit * (0.54 if shape.width < shape.height and len(table.view.heroes) < 4 else 0.46)
    width = height * shape.width / shape.height
    place = Rect(0, 0, width, height).move_to(bottomright=(area.right, ground + height * 0.08))
    entering = table.motions.progress("guest")
    shown = place.move(0 if entering is None else width * (1 - entering) ** 3, 0)
    if creature := creature_look(table, art):
        frame.piece(figure(creature, place.height), shown.move(0, -height * 0.05).midbottom)
    else:
        frame.sticker(art, shown)
    table.spots["guest"] = place
    return place.left + width * 0.16


def creature_look(table: Table, art: str) -> Look | None:
    """Find a prologue creature by its picture, with whatever has been drawn on it."""
    for key, creature in content().prologue.creatures.items():
        if creature.art == art:
            return table.presenter.subject(creature_subject(key)).look
    return None


def _is_sinking(view: CloudState, hero: Hero) -> bool:
    return view.page == "boots" and not view.result and not hero.first_of(*_FOOTWEAR)


def _put_hero(
    frame: Frame, table: Table, hero: Hero, feet: Vector2, height: float, unit: float
) -> None:
    view: CloudState = table.view
    look = table.look(hero.seat)
    assert look
    if view.result == "won" and hero.seat == view.spotlight:
        weapon = pin_on(look.figure, _WEAPONS[view.weapon])
        look = Look(look.figure, (*look.gear, weapon), look.drawing, look.is_ghost)
    sunk = table.motions.glide(("sunk", hero.seat), Vector2(0, _is_sinking(view, hero)), 0.5).y
    at = feet + Vector2(table.motions.shake(("hurt", hero.seat), frame.m.px(10)), 0)
    at.y += height * (0.1 * sunk - 0.14 * hero.is_ghost)
    body = Rect(0, 0, height * 0.6, height).move_to(midbottom=at)
    table.spots["hero", hero.seat] = body
    if is_choosing_door(table) and hero.seat == table.playback.seat:
        cutout = figure(look, round(height), theme.seat_color(hero.seat))
        piece = Piece(f"standee:{hero.seat}", VISITOR, cutout, at, ui("cloud.drop-on-door"))
        frame.add(table.hand.target_for(piece, body))
        table.hand.show(frame, piece)
    else:
        frame.piece(figure(look, round(height)), at)
    frame.explain(body, hero.name)
    if hero.pet and not sunk:
        side = round(height * 0.44)
        pet = Rect(0, 0, side, side).move_to(midbottom=feet + Vector2(height * 0.3, unit * 0.03))
        frame.sticker(content().cast.pets[hero.pet].art, pet)
    if sunk:
        puff = Rect(0, 0, height * 1.3, height * 0.65)
        frame.art(
            "props/icon-cloud-white",
            puff.move_to(center=(feet.x, feet.y + height * (0.5 - 0.46 * sunk))),
        )
