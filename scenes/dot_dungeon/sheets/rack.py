"""The weapon rack. Each weapon has a tag that says what this hero would roll with it."""

from pygame import Rect, Vector2

from game.dot_dungeon.cast import item
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.traits import icon_of, name_of
from game.dot_dungeon.trying_on import hand_with
from game.dot_dungeon.wording import texts
from game.engine.options import target_in
from game.engine.requests import Option
from scenes import theme
from scenes.dot_dungeon.sheets.backdrops import barracks, box, put_backdrop
from scenes.dot_dungeon.sheets.board import Board, Caption
from scenes.dot_dungeon.sheets.loose_dice import loose_die
from scenes.dot_dungeon.sheets.picking import Picking
from scenes.dot_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.table.table import option_target_id
from scenes.widgets.buttons import raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    grid,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.papers import tag
from scenes.widgets.pictures import cut_picture
from scenes.widgets.shapes import paint

WEAPON = "rack-weapon"
_SHELVES = 2


class Rack(Board):
    def caption(self, picking: Picking, option: Option) -> Caption:
        assert picking.hero
        caption, weapon = super().caption(picking, option), target_in(option.id)
        if option.reason or not (kind := item(weapon).type):
            return caption
        dice, bonus, _ = hand_with(picking.view, picking.hero, weapon)
        roll, name = spell_dice(dice, bonus), picking.table.spell(name_of("type", kind))
        return caption._replace(
            title=words("sheets.weapon.rolls", weapon=caption.title, dice=roll, type=name)
        )

    def compose(self, frame: Frame, area: Rect, picking: Picking) -> None:
        put_backdrop(frame, area, _shelves)
        offers, m = picking.request.offers, frame.m
        room = inset(area, round(area.width * 0.035), m.px(10))
        cells = grid(room, len(offers), -(-len(offers) // _SHELVES), m.px(10))
        for option, cell in zip(offers, cells, strict=True):
            _compose_weapon(frame, cell, picking, option)


def _shelves(width: int, height: int) -> str:
    line, thick = height / 220, height / 28
    post, plank = paint(theme.DARK_WOOD, theme.INK, line), paint("#c4874a", theme.INK, line)
    posts = [box(x - thick / 2, -9, thick, height + 18, post) for x in (thick, width - thick)]
    planks = [
        box(thick / 4, height * down, width - thick / 2, thick * tall, painted, thick / 4)
        for top in (0, 0.49)
        for down, tall, painted in ((top + 0.13, 0.6, post), (top + 0.31, 1.2, plank))
    ]
    return barracks(width, height) + "".join(posts + planks)


def _compose_weapon(frame: Frame, cell: Rect, picking: Picking, option: Option) -> None:
    hand, hero, weapon = picking.table.hand, picking.hero, target_in(option.id)
    assert hero
    room = cell.copy()
    label = take_bottom(room, max(46, min(cell.height * 0.33, cell.width * 0.5)))
    stand = centered(room, min(room.size))
    piece_id = option_target_id(picking.request, option.id)
    cutout, stray = cut_picture(option.art, stand.size), words("sheets.weapon.stray")
    piece = Piece(piece_id, WEAPON, cutout, Vector2(stand.center), stray)
    if target := picking.target(option, cell):
        target.grab = None if option.reason else hand.target_for(piece, cell).grab
        piece.home.y += 2 * (raised(frame, target).top - cell.top)
    if option.reason:
        frame.art(option.art, stand, is_gray=True)
    elif option != picking.chosen:
        hand.show(frame, piece)
    picking.explain(frame, option, stand)
    is_attended = option == picking.attended(frame)
    fill = theme.DISABLED if option.reason else theme.PALE_YELLOW if is_attended else theme.PAPER
    dice, bonus, _ = hand_with(picking.view, hero, weapon)
    roll = "" if option.reason else spell_dice(dice, bonus)
    frame.still(_draw_label, label, weapon, fill, roll, dice[0], hero.seat)
    picking.show_key(frame, option, cell.move(frame.m.px(8), frame.m.px(4)).topleft)
    if weapon == hero.weapon and not picking.chosen:
        middle = cell.centerx, label.top - frame.m.px(22)
        tag(frame, words("sheets.trade.yours"), middle, fill=theme.YELLOW)
    picking.mark(frame, option, label)


def _draw_label(
    frame: Frame, area: Rect, weapon_id: str, fill: str, roll: str, sides: int, seat: int
) -> None:
    """With no `roll`, show the skill that the hero lacks."""
    m, weapon = frame.m, item(weapon_id)
    frame.panel(area, fill, theme.INK if roll else theme.METAL, 10, 2, has_shadow=bool(roll))
    room, style = inset(area, m.px(8), m.px(4)), theme.HEADING.sized(23)
    title = take_top(room, room.height * 0.45)
    frame.line(weapon.name, title, style if roll else style.colored(theme.QUIET), "center")
    side = min(room.height, round(room.width * 0.24))
    if not roll:
        room = centered(room, 2 * side, side)
        skill = weapon.skill or "melee"
        tip = words("sheets.weapon.needs", skill=texts().spell(name_of("skill", skill)))
        frame.art("props/lock", take_left(room, side), tip=tip)
        frame.art(icon_of("skill", skill), room, tip=tip)
        return
    frame.piece(loose_die(sides, seat, round(side * 0.9)), take_left(room, side).center)
    if weapon.type:
        tip = words("sheets.weapon.type", type=texts().spell(name_of("type", weapon.type)))
        frame.art(icon_of("type", weapon.type), take_right(room, side), tip=tip)
    frame.line(roll, room, style.sized(26), "center")
