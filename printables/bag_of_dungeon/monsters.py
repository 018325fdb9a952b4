"""Monster tokens to draw from a bag, the dragon's card, and a standee for each."""

from functools import partial

from game.bag_of_dungeon.cast import DRAGON, MonsterKind, cast
from game.bag_of_dungeon.monsters import loot_count
from game.bag_of_dungeon.numbers import spell_dice
from game.engine.looks import Look
from printables.bag_of_dungeon.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, ROSE, STONE
from printables.paragraphs import BODY, HEADING
from printables.pen import CENTER, Pen
from printables.pieces import WIDTH, Piece, standee
from printables.symbols import draw_labeled

_WIDTH, _HEIGHT = WIDTH / 4, 40.0


def monsters(order: Order) -> list[Piece]:
    kinds = cast().monsters
    bagged = [kind for monster_id, kind in kinds.items() if monster_id != DRAGON]
    return [
        *(Piece(kind.name, _WIDTH, _HEIGHT, partial(_draw_token, kind=kind)) for kind in bagged),
        Piece(kinds[DRAGON].name, WIDTH, _HEIGHT, _draw_dragon),
        *(standee(kind.name, Look(kind.art), STONE, CREAM) for kind in kinds.values()),
    ]


def _draw_token(pen: Pen, box: Box, kind: MonsterKind) -> None:
    pen.box(box.inset(1), ROSE, radius=2, bare="drop")
    name, rest = box.inset(2.2).split_top(7, 1)
    numbers, art = rest.split_right(20, 1.5)
    pen.write(kind.name, name, HEADING.sized(14), CENTER)
    pen.art(kind.art, art)
    facts = {
        "props/heart": str(kind.health),
        "bag/sword": spell_dice(kind.dice, kind.bonus),
        "props/chest": paper("monster.loot", n=loot_count(kind.health)),
    }
    for row, (icon, text) in zip(numbers.rows(len(facts)), facts.items(), strict=True):
        style = HEADING.sized(10) if icon == "props/chest" else HEADING
        draw_labeled(pen, Box.around(row.middle, row.width, 5.5), icon, text, style)


def _draw_dragon(pen: Pen, box: Box) -> None:
    dragon, fury = cast().monsters[DRAGON], cast().fury
    pen.box(box.inset(1), ROSE, radius=2, bare="drop")
    art, rest = box.inset(3).split_left(48, 3)
    pen.art(dragon.art, art)
    heading, rest = rest.split_top(10, 1)
    name, health = heading.split_left(48)
    pen.write(dragon.name, name, HEADING.sized(20))
    draw_labeled(pen, health.inset(0, 1.5), "props/heart", str(dragon.health), HEADING.sized(16))
    rolls, note = rest.split_left(78, 4)
    pen.write(paper("monster.dragon"), note, BODY.sized(10))
    bonuses = {
        "pair": fury.pair,
        "party": fury.party,
        "postal": fury.postal,
        "sturdy": fury.sturdy_solo,
        "frail": fury.frail_solo,
    }
    for row, (case, bonus) in zip(rolls.rows(len(bonuses)), bonuses.items(), strict=True):
        roll, label = row.split_left(22)
        dice = spell_dice(dragon.dice, dragon.bonus + bonus)
        draw_labeled(pen, roll.inset(0, 0.4), "bag/sword", dice)
        pen.write(paper(f"monster.fury.{case}", n=fury.sturdy_health), label, BODY.sized(10))
