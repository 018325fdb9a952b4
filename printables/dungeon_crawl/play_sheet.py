"""The rules that every scenario shares: a page of pictures, then all of them in full."""

from game.dungeon_crawl.cast import SUCCESS
from game.dungeon_crawl.content import texts
from game.dungeon_crawl.harm import POTION_HEALTH
from game.dungeon_crawl.state import STEPS
from printables.dungeon_crawl.picture_sheet import draw_picture_sheet
from printables.dungeon_crawl.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, LEAF, LILAC, MINT, PEACH, ROSE, SKY, YELLOW
from printables.paragraphs import BODY, BOLD, HEADING
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, Page
from printables.strips import Strip, stacked
from printables.symbols import DIE_FACES, draw_die, draw_labeled, draw_write_line
from printables.topics import COLUMN, GAP, GUTTER, in_two_columns, rules_topics

_DICE_HEIGHT, _PURSE_HEIGHT = 21, 14
_TOPICS = {
    "turn": ("crawl/icon-move", CREAM),
    "attack": ("crawl/icon-attack", ROSE),
    "search": ("crawl/icon-search", SKY),
    "traps": ("crawl/trap", PEACH),
    "monsters": ("figures/goblin", LEAF),
    "terror": ("crawl/icon-terror", LILAC),
    "health": ("props/potion", ROSE),
    "ending": ("props/icon-star", MINT),
}


def play_sheet(order: Order) -> list[Page]:
    lost = texts()("ending.lost.title")
    topics = rules_topics(paper, _TOPICS, steps=STEPS, potion=POTION_HEALTH, lost=lost)
    room = HEIGHT - _DICE_HEIGHT - _PURSE_HEIGHT - 2 * GAP
    dice, purse = Strip(_DICE_HEIGHT, _draw_dice), Strip(_PURSE_HEIGHT, _draw_purse)
    first = stacked([dice, Strip(room, draw_picture_sheet), purse], GAP)
    in_full = in_two_columns(list(topics.values()), HEIGHT)
    return [
        Page(paper("part.rules"), first.draw),
        *(Page(paper("rules.in-full"), pair.draw) for pair in in_full),
    ]


def _draw_dice(pen: Pen, box: Box) -> None:
    pen.box(box, YELLOW, radius=2.2)
    words, dice = box.inset(4, 2).split_left(COLUMN - 4, GUTTER)
    title, text = words.split_top(7)
    pen.write(paper("rules.dice.title"), title, HEADING.sized(15))
    pen.write(paper("rules.dice.text", n=SUCCESS), text, BODY)
    for face, place in zip(DIE_FACES, dice.columns(len(DIE_FACES)), strict=True):
        die, label = place.split_top(11.5, 1)
        draw_die(pen, die, face)
        is_success = face >= SUCCESS
        style = (BOLD if is_success else BODY).sized(9.5)
        pen.write(
            paper("rules.dice.success" if is_success else "rules.dice.miss"), label, style, CENTER
        )


def _draw_purse(pen: Pen, box: Box) -> None:
    pen.box(box, CREAM, radius=2.2)
    label, line = box.inset(4, 3).split_left(48, 2)
    draw_labeled(pen, label, "props/coin", paper("rules.gold"), HEADING.sized(13))
    draw_write_line(pen, line)
