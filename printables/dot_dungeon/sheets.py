"""Character sheets: a portrait to draw on, a space for each die, skills, and slots for cards."""

from functools import partial
from itertools import zip_longest

from game.dot_dungeon.atlas import RIDER
from game.dot_dungeon.cast import BLANK_FIGURE, cast, item
from game.dot_dungeon.state import RESPAWNS, SLOTS, Hero
from game.dot_dungeon.traits import EXPERT, SKILLS, TRAINED, Stat, icon_of
from game.engine.looks import Look
from printables.dot_dungeon.dice_art import draw_die
from printables.dot_dungeon.items import ITEM_HEIGHT, ITEM_WIDTH, draw_item
from printables.dot_dungeon.ready_made import ready_made_cards
from printables.dot_dungeon.saved import heroes_of
from printables.dot_dungeon.wording import name, note, paper
from printables.figures import draw_standing
from printables.geometry import Box
from printables.order import Order
from printables.palette import FAINT, INK, QUIET, SEAT_TINTS, SEATS, WHITE
from printables.paragraphs import HEADING, LABEL, NOTE, TITLE
from printables.pen import CENTER, RIGHT, Pen
from printables.pieces import HEIGHT, WIDTH, Piece
from printables.storybook_pages import draw_small_tick
from printables.symbols import draw_labeled, draw_write_line

DIE_SPACE = 23.0  # a d20 is about 22 mm from point to point
_SLOTS_ACROSS, _SLOT_GAP = 5, 1.0
_PORTRAIT_SCALE = 0.28


def sheets(order: Order) -> list[Piece]:
    made = heroes_of(order)
    view, blank = order.view, Look(cast().figures[BLANK_FIGURE].art)
    rider = view.rider if view and view.has(RIDER) else None
    to_copy = [] if made else ready_made_cards()
    made += [
        (Hero(seat=seat, figure=BLANK_FIGURE, name=""), blank)
        for seat in range(len(made), order.players)
    ]
    return [
        Piece(
            hero.name or paper("sheet.blank"),
            WIDTH,
            HEIGHT,
            partial(_draw, hero=hero, look=look, is_ridden=hero.seat == rider),
        )
        for hero, look in made
    ] + to_copy


def _draw(pen: Pen, box: Box, hero: Hero, look: Look, is_ridden: bool) -> None:
    rows = -(-SLOTS // _SLOTS_ACROSS)
    slots, rest = box.inset(3).split_bottom(rows * (ITEM_HEIGHT + _SLOT_GAP) - _SLOT_GAP, 0.5)
    heading, rest = rest.split_bottom(8, 1)
    stats, rest = rest.split_bottom(63, 2.5)
    portrait, facts = rest.split_left(70, 4)
    pen.box(portrait, SEAT_TINTS[hero.seat], radius=3, bare="drop")
    draw_standing(pen, look, portrait.inset(3), _PORTRAIT_SCALE)
    pen.box(portrait, None, INK, 3)
    if not hero.name:
        pen.write(paper("sheet.draw"), portrait.inset(3, 2).split_top(5)[0], NOTE, CENTER)
    _draw_facts(pen, facts, hero)
    _draw_stats(pen, stats, hero)
    _draw_slots(pen, heading, slots, hero, is_ridden)


def _draw_facts(pen: Pen, box: Box, hero: Hero) -> None:
    title, rest = box.split_top(14, 1)
    if hero.name:
        pen.write(hero.name, title, TITLE.sized(26))
    else:
        pen.write(paper("sheet.name"), title.split_bottom(6)[0], HEADING.colored(QUIET))
    draw_write_line(pen, title)
    sign, role, aspect, state, respawns = rest.rows(5, 0.6)
    chosen = cast().signs.get(hero.sign)
    _draw_line(pen, sign, "sign", [(chosen.art, chosen.name, chosen.note)] if chosen else [])
    roles = [_trait("role", it) for it in (hero.role, *hero.found_roles) if it]
    _draw_line(pen, role, "role", roles)
    _draw_line(pen, aspect, "aspect", [_trait("aspect", hero.aspect)] if hero.aspect else [])
    _draw_line(pen, state, "status", [_trait("status", it) for it in hero.statuses])
    label, rest = respawns.split_left(21)
    marks, boon = rest.split_left(14 * RESPAWNS, 6)
    pen.write(paper("sheet.respawns"), label, HEADING.sized(11))
    for at, place in enumerate(marks.columns(RESPAWNS)):
        mark = Box.around(place.middle, 10.5)
        pen.art("dot/respawn", mark, finish="color" if at < hero.respawns else "lineart")
        if at >= hero.respawns:
            pen.art("props/icon-cross", mark.inset(1))
    label, space = boon.split_left(24)
    draw_labeled(pen, label.inset(0, 2), "dot/boon", paper("sheet.boon"), HEADING.sized(11))
    draw_write_line(pen, space.inset(0, 1))
    if hero.boon:
        pen.write(f"d{hero.boon}", space, HEADING.sized(14), CENTER)


def _trait(kind: str, trait: str) -> tuple[str, str, str]:
    return icon_of(kind, trait), name(kind, trait), note(kind, trait)


def _draw_line(pen: Pen, box: Box, key: str, traits: list[tuple[str, str, str]]) -> None:
    label, rest = box.split_left(21)
    pen.write(paper(f"sheet.{key}"), label, HEADING.sized(11))
    draw_write_line(pen, box)
    if traits:
        icon, rest = rest.inset(0, 0.6).split_left(10, 2)
        names, words = rest.split_top(4.6)
        pen.art(traits[0][0], icon)
        pen.write(", ".join(it[1] for it in traits), names, HEADING)
        pen.write(traits[0][2], words, NOTE)


def _draw_stats(pen: Pen, box: Box, hero: Hero) -> None:
    bare, skilled = box.split_right(DIE_SPACE + 3, 1)
    others = [stat for stat in Stat if stat not in SKILLS]
    places = [*skilled.columns(len(SKILLS), 1), *bare.rows(len(others), 1)]
    for stat, place in zip([*SKILLS, *others], places, strict=True):
        pen.box(place, SEAT_TINTS[hero.seat], radius=2.5)
        title, rest = place.inset(1.3, 0.7).split_top(5.6, 0.4)
        space, rest = rest.split_top(DIE_SPACE, 0.6)
        draw_labeled(pen, title, icon_of("stat", stat), name("stat", stat))
        die = (
            space._replace(width=DIE_SPACE)
            if stat in SKILLS
            else Box.around(space.middle, DIE_SPACE)
        )
        pen.box(die, WHITE, INK, 3, width=0.35)
        if stat in hero.dice:
            draw_die(pen, die.inset(2), hero.dice[stat])
        else:
            pen.write(paper("sheet.die"), die.inset(2), NOTE.colored(FAINT), CENTER)
        if stat in SKILLS:
            _draw_skills(pen, rest, SKILLS[stat], hero)


def _draw_skills(pen: Pen, box: Box, skills: tuple[str, ...], hero: Hero) -> None:
    levels = (TRAINED, EXPERT)
    for at, level in enumerate(levels):
        head = Box(box.right - 4.5 * (len(levels) - at), box.y - 3.8, 4.5, 3.6)
        pen.write(f"+{level}", head, LABEL, CENTER)
    for row, skill in zip(box.rows(len(skills)), skills, strict=True):
        ticks, label = row.split_right(4.5 * len(levels))
        pen.write(name("skill", skill), label, LABEL if skill in hero.skills else NOTE.colored(INK))
        for place, level in zip(ticks.columns(len(levels)), levels, strict=True):
            draw_small_tick(pen, Box.around(place.middle, 3.7), hero.skills.get(skill, 0) >= level)


def _draw_slots(pen: Pen, heading: Box, box: Box, hero: Hero, is_ridden: bool) -> None:
    """Bags fill no slot, so they are named above the slots with whatever they hold."""
    held = list(hero.items)
    for bag in hero.bags:
        held.remove(bag)
    title, rest = heading.split_left(30)
    draw_labeled(
        pen, title.inset(0, 0.8), "dot/item-satchel", paper("sheet.pack"), HEADING.sized(13)
    )
    hints = [paper("sheet.wields", item=item(hero.weapon).name)] if hero.weapon else []
    hints += [paper("sheet.rider")] * is_ridden
    if extras := [item(it).name for it in (*hero.bags, *held[SLOTS:])]:
        hints.append(paper("sheet.also", items=", ".join(extras)))
    pen.write(" ".join(hints) or paper("sheet.pack-hint"), rest, NOTE.colored(INK), RIGHT)
    width = _SLOTS_ACROSS * (ITEM_WIDTH + _SLOT_GAP) - _SLOT_GAP
    grid = Box.around(box.middle, width, box.height)
    places = grid.grid(_SLOTS_ACROSS, -(-SLOTS // _SLOTS_ACROSS), _SLOT_GAP)[:SLOTS]
    for number, (place, thing) in enumerate(zip_longest(places, held[:SLOTS]), 1):
        pen.box(place, WHITE, FAINT, 2.5, width=0.3)
        if thing:
            draw_item(pen, place, item(thing))
        else:
            pen.write(
                str(number),
                place,
                TITLE.colored(SEATS[hero.seat] if pen.ink == "color" else FAINT),
                CENTER,
            )
