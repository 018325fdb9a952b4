"""The game in a few pictures and short sentences, for the youngest player."""

from game.dungeon_crawl.cast import SUCCESS
from game.dungeon_crawl.state import STEPS
from printables.dungeon_crawl.wording import paper
from printables.geometry import Box
from printables.palette import CREAM, LEAF, LILAC, MINT, PEACH, ROSE, SKY, WHITE
from printables.paragraphs import BODY, BOLD, HEADING
from printables.pen import CENTER, Pen
from printables.symbols import draw_die
from printables.topics import GAP

_PICTURES = {
    "walk": ("crawl/icon-move", CREAM),
    "open": ("crawl/door-closed", PEACH),
    "attack": ("crawl/icon-attack", ROSE),
    "search": ("crawl/icon-search", SKY),
    "monsters": ("figures/goblin", LEAF),
    "win": ("props/chest", MINT),
}
_ATTACK, _DEFENSE = (6, 4, 2, 1), (5, 3)
_FIGHT_HEIGHT, _DIE = 58, 12


def draw_picture_sheet(pen: Pen, box: Box) -> None:
    tiles, fight = box.split_top(box.height - _FIGHT_HEIGHT - GAP, GAP)
    for (key, (art, tint)), tile in zip(_PICTURES.items(), tiles.grid(3, 2, GAP), strict=True):
        pen.box(tile, tint, radius=2.2)
        picture, words = tile.inset(4).split_top(tile.height * 0.42, 2)
        title, text = words.split_top(9)
        pen.art(art, picture)
        pen.write(paper(f"pictures.{key}.title"), title, HEADING.sized(17), CENTER)
        pen.write(paper(f"pictures.{key}.text", steps=STEPS), text, BODY.sized(13), CENTER)
    _draw_fight(pen, fight)


def _draw_fight(pen: Pen, box: Box) -> None:
    pen.box(box, LILAC, radius=2.2)
    title, row = box.inset(4, 3).split_top(9, 1)
    pen.write(paper("pictures.fight.title"), title, HEADING.sized(17))
    hits, blocks = (sum(face >= SUCCESS for face in dice) for dice in (_ATTACK, _DEFENSE))
    panels = (
        ("attack", hits, "crawl/hero-smackalot", _ATTACK),
        ("defense", blocks, "figures/goblin", _DEFENSE),
        ("damage", hits - blocks, "props/heart", ()),
    )
    for (key, count, art, dice), panel in zip(panels, row.columns(3, GAP), strict=True):
        pen.box(panel, WHITE, radius=2.2)
        words, picture = panel.inset(2.5).split_bottom(11, 1)
        if dice:
            picture, tray = picture.split_left(picture.width / 2, 1)
            places = Box.around(tray.middle, 2 * _DIE, len(dice) // 2 * _DIE)
            for face, place in zip(dice, places.grid(2, len(dice) // 2, 1.5), strict=True):
                draw_die(pen, place, face)
        pen.art(art, picture)
        pen.write(paper(f"pictures.fight.{key}", n=count), words, BOLD.sized(12), CENTER)
