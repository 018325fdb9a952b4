"""A card for each ready-made hero, for a family that would rather start at once."""

from functools import partial

from game.dot_dungeon.cast import BLANK_FIGURE, cast, item
from game.dot_dungeon.ready_made import filled_in, sign_on_sheet
from game.dot_dungeon.state import Hero
from game.dot_dungeon.traits import Stat, icon_of
from game.engine.looks import Look
from printables.dot_dungeon.dice_art import draw_die
from printables.dot_dungeon.wording import name, paper
from printables.figures import draw_standing
from printables.geometry import Box
from printables.palette import INK, SEAT_TINTS
from printables.paragraphs import HEADING, LABEL, NOTE
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, WIDTH, Piece
from printables.symbols import draw_frame

_PORTRAIT_SCALE = 0.17


def ready_made_cards() -> list[Piece]:
    heroes = [
        filled_in(Hero(seat=0, figure=key, name=figure.name))
        for key, figure in cast().figures.items()
        if key != BLANK_FIGURE
    ]
    return [
        Piece(
            paper("ready-made.name", name=hero.name),
            WIDTH / 2,
            HEIGHT / 3,
            partial(_draw, hero=hero, tint=SEAT_TINTS[at % len(SEAT_TINTS)]),
        )
        for at, hero in enumerate(heroes)
    ]


def _draw(pen: Pen, box: Box, hero: Hero, tint: str) -> None:
    title, rest = draw_frame(pen, box, margin=1.5).inset(2.2, 1.8).split_top(7, 0.8)
    hint, rest = rest.split_bottom(4.5, 0.8)
    dice, rest = rest.split_bottom(17, 1.5)
    portrait, facts = rest.split_left(36, 2.5)
    pen.write(paper("ready-made.name", name=hero.name), title, HEADING.sized(15))
    pen.box(portrait, tint, radius=2, bare="drop")
    draw_standing(pen, Look(cast().figures[hero.figure].art), portrait.inset(2), _PORTRAIT_SCALE)
    for row, (key, art, text) in zip(facts.rows(4, 0.6), _facts(hero), strict=True):
        icon, words = row.split_left(9, 2)
        kind, value = words.inset(0, 0.4).split_top(4)
        pen.art(art, icon)
        pen.write(paper(key), kind, NOTE)
        pen.write(text, value, HEADING.sized(11))
    for place, stat in zip(dice.columns(len(Stat)), Stat, strict=True):
        label, die = place.split_bottom(4.2, 0.3)
        draw_die(pen, Box.around(die.middle, die.height), hero.dice[stat])
        pen.write(name("stat", stat), label, LABEL, CENTER)
    pen.write(paper("ready-made.hint"), hint, NOTE.colored(INK), CENTER)


def _facts(hero: Hero) -> list[tuple[str, str, str]]:
    ((skill, level),), sign = hero.skills.items(), cast().signs[sign_on_sheet(hero)]
    weapon, trained = (
        item(hero.weapon),
        paper("ready-made.trained", skill=name("skill", skill), n=level),
    )
    return [
        ("sheet.sign", sign.art, sign.name),
        ("ready-made.skill", icon_of("skill", skill), trained),
        ("ready-made.weapon", weapon.art, weapon.name),
        ("sheet.role", icon_of("role", hero.role), name("role", hero.role)),
    ]
