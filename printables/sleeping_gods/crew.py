"""The crew's boards, standees and level cards."""

from functools import partial

from game.engine.looks import Look
from game.sleeping_gods.captions import ICONS, spell_card, spell_level, spell_power
from game.sleeping_gods.cast import MOP, ability_deck, cast, every_card
from game.sleeping_gods.state import LEVEL_HEALTH, LEVEL_PRICES, MOST_FATIGUE, GodsState, Sailor
from game.sleeping_gods.traits import Skill, icon_of, name_of
from game.sleeping_gods.wording import texts
from printables.figures import draw_standing
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, FAINT, INK, MIST, ROSE, SEAT_TINTS, SEATS, SKY, YELLOW
from printables.paragraphs import HEADING, LABEL, NOTE, TITLE
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, WIDTH, Piece, standee
from printables.sleeping_gods.saved import crew_of
from printables.sleeping_gods.shapes import TOKEN, draw_space, draw_ticked
from printables.sleeping_gods.wording import paper, spell
from printables.tabs import TAB_WIDTH, TabStrip, heart_tabs

_BOARD = Box(0, 0, WIDTH / 2, HEIGHT / 2)
_LEVEL_CARD = Box(0, 0, WIDTH / 3, HEIGHT / 8)
_PORTRAIT_SCALE = 0.19


def _color_of(sailor: Sailor) -> int:
    """The crew of a saved game wear their player's color, and the captain a spare one."""
    place = list(cast().crew).index(sailor.id) - 1
    return (place if sailor.seat is None else sailor.seat) % len(SEATS)


def standees(order: Order) -> list[Piece]:
    return [
        *(
            standee(it.name, look, SEATS[_color_of(it)], SEAT_TINTS[_color_of(it)])
            for it, look in crew_of(order)
        ),
        standee(paper("token.ship"), Look("gods/ship"), YELLOW, SKY, 0.3),
        standee(paper("token.figure"), Look("gods/figure"), YELLOW, CREAM, 0.3),
    ]


def boards(order: Order) -> list[Piece]:
    pieces = []
    for sailor, look in crew_of(order):
        edge = _BOARD.split_right(TAB_WIDTH)[0]
        tabs = TabStrip(edge, ROSE, heart_tabs(sailor.health, sailor.full_health))
        draw = partial(_draw_board, sailor=sailor, look=look, tabs=tabs, view=order.view)
        pieces.append(Piece(sailor.name, _BOARD.width, _BOARD.height, draw, tabs.cuts))
    return pieces


def _draw_board(
    pen: Pen, box: Box, sailor: Sailor, look: Look, tabs: TabStrip, view: GodsState | None
) -> None:
    tabs.draw(pen)
    member, tint = sailor.member, SEAT_TINTS[_color_of(sailor)]
    title, rest = box.split_right(TAB_WIDTH)[1].inset(3, 2.5).split_top(8)
    note, rest = rest.split_top(4.5, 1)
    middle, rest = rest.split_top(50, 1.5)
    ability, rest = rest.split_top(TOKEN + 2, 1.5)
    portrait, skills = middle.split_left(43, 1.5)
    pen.write(member.name, title, TITLE)
    pen.write(_subtitle(sailor, view), note, NOTE)
    pen.box(portrait, tint, INK, 3)
    draw_standing(pen, look, portrait.inset(1.5, 2), _PORTRAIT_SCALE)
    _draw_skills(pen, skills, sailor)
    _draw_ability(pen, ability, sailor, view.spent.get(sailor.id, 0) if view else 0)
    _draw_foot(pen, rest, sailor)


def _subtitle(sailor: Sailor, view: GodsState | None) -> str:
    if view and sailor.seat is not None:
        player = spell(view.name_of(sailor.seat))
        return paper("crew.run-by", job=sailor.member.job, player=player)
    return sailor.member.note or sailor.member.job


def _draw_skills(pen: Pen, box: Box, sailor: Sailor) -> None:
    for row, skill in zip(box.rows(len(Skill), 0.8), Skill, strict=True):
        level = sailor.member.skills.get(skill, 0)
        pen.box(row, YELLOW if level else MIST, radius=2)
        icon, rest = row.inset(0.8).split_left(6.5, 0.8)
        number, name = rest.split_right(4)
        pen.art(icon_of(skill), icon)
        pen.write(spell(name_of(skill)), name, LABEL if level else NOTE)
        pen.write(str(level), number, HEADING.sized(15).colored(INK if level else FAINT), CENTER)


def _draw_ability(pen: Pen, box: Box, sailor: Sailor, spent: int) -> None:
    power = sailor.member.ability
    pen.box(box, CREAM, radius=2.5)
    spaces, words = box.inset(1).split_right(power.cost * (TOKEN + 0.5), 1)
    does, cost = words.inset(1, 0).split_top(10)
    pen.write(spell(spell_power(power)), does, HEADING)
    pen.write(paper("card.use", n=power.cost), cost, NOTE)
    for at, place in enumerate(spaces.columns(power.cost)):
        draw_space(pen, place, ICONS["command"], is_filled=at < spent)


def _draw_foot(pen: Pen, box: Box, sailor: Sailor) -> None:
    line, rest = box.split_bottom(11, 0.5)
    fatigue, levels = rest.split_right(MOST_FATIGUE * (TOKEN + 0.5) + 1, 0.5)
    label, spaces = fatigue.split_bottom(3.4)
    for at, place in enumerate(spaces.columns(MOST_FATIGUE)):
        draw_space(pen, place, ICONS["fatigue"], is_filled=at < sailor.fatigue)
    pen.write(paper("token.fatigue"), label, NOTE, CENTER)
    for level, row in enumerate(levels.rows(len(LEVEL_PRICES)), 1):
        text = paper("crew.level", n=level, does=spell(spell_level(sailor.id, level)))
        draw_ticked(pen, row, text, sailor.level >= level)
    mop = every_card()[MOP]
    lines = [paper("crew.mop", name=mop.name, does=spell(spell_card(mop)))]
    if held := _held_by(sailor):
        lines.append(paper("crew.has", things=texts().join(held)))
    pen.write("\n".join(lines), line, NOTE.colored(INK))


def _held_by(sailor: Sailor) -> list[str]:
    skills = (name_of(ability_deck()[it].skill) for it in sailor.equipped)
    return [
        *(every_card()[it].name for it in sailor.weapons),
        *(texts()("ability-card", skill=spell(it)) for it in skills),
        *(spell(name_of(it)) for it in sailor.statuses),
    ]


def level_cards(order: Order) -> list[Piece]:
    """The last level brings its own health tabs, unless the crew member's board has them."""
    pieces = []
    for sailor, look in crew_of(order):
        for level in range(1, len(LEVEL_PRICES) + 1):
            tabs = None
            if level == len(LEVEL_PRICES) > sailor.level:
                health = sailor.full_health + LEVEL_HEALTH
                edge = _LEVEL_CARD.split_right(TAB_WIDTH)[0]
                tabs = TabStrip(edge, ROSE, heart_tabs(health, health)[:LEVEL_HEALTH])
            name = paper("crew.level-card", name=sailor.name, n=level)
            draw = partial(_draw_level, sailor=sailor, look=look, level=level, tabs=tabs)
            pieces.append(Piece(name, *_LEVEL_CARD[2:], draw, tabs.cuts if tabs else ()))
    return pieces


def _draw_level(
    pen: Pen, box: Box, sailor: Sailor, look: Look, level: int, tabs: TabStrip | None
) -> None:
    if tabs:
        tabs.draw(pen)
        box = box.split_right(TAB_WIDTH)[1]
    pen.box(box.inset(1.5), SEAT_TINTS[_color_of(sailor)], INK, 2.5)
    figure, words = box.inset(2.5, 3).split_left(15, 1)
    draw_standing(pen, look, figure)
    name, rest = words.split_top(5.5)
    price, does = rest.split_bottom(4.5)
    pen.write(sailor.name, name, HEADING)
    pen.write(spell(spell_level(sailor.id, level)), does, HEADING.sized(10.5))
    pen.write(paper("crew.level-price", n=level, xp=LEVEL_PRICES[level - 1]), price, NOTE)
