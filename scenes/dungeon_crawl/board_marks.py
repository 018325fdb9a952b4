"""What is laid over the board: lit squares, badges and tooltips."""

from pygame import Rect, Vector2

from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.state import CrawlState, Hero, Monster
from game.engine.requests import Cell
from scenes import theme
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset
from scenes.widgets.papers import tag
from scenes.wording import ui

_POINTER = f'<path d="M14 24H86L50 84Z" {shapes.paint(theme.YELLOW, theme.INK, 10)}/>'
_POINTER_TURNS = {(0, -1): 0, (-1, 0): -90, (1, 0): 90, (0, 1): 180}


def about_figure(view: CrawlState, figure: Hero | Monster) -> str:
    if isinstance(figure, Hero):
        about = ui("crawl.tip.hero", name=figure.name, n=figure.health, of=figure.full_health)
        return f"{about}\n{ui('crawl.tip.frightened')}" if figure.is_frightened else about
    numbers = {"health": figure.health, "attack": figure.attack, "defense": figure.defense}
    blurb = scenarios()[view.scenario].kinds[figure.kind].blurb
    return ui("crawl.tip.monster", name=figure.name, blurb=blurb, **numbers).strip()


def about_squares(view: CrawlState) -> list[tuple[Cell, Cell, str]]:
    """List what lies on the board: its top left square, its size, and what it is."""
    traps = [
        (it.at, ui("crawl.tip.spent-trap") if it.is_spent else ui("crawl.tip.trap", n=it.dice))
        for it in view.traps
    ]
    doors = [(cell, ui("crawl.tip.door")) for cell in view.board.closed_doors]
    stairs = [(view.stairs, ui("crawl.tip.stairs"))] if view.stairs else []
    return [
        *((cell, (1, 1), words) for cell, words in (*traps, *doors, *stairs)),
        *((it.at, it.size, ui("crawl.tip.furniture")) for it in view.furniture),
    ]


def badge_of(monster: Monster) -> tuple[str, str]:
    """Give a tough monster's health, or else the number in its name."""
    if monster.full_health > 1:
        return str(monster.health), "props/heart"
    return monster.id.rpartition("-")[2] if not monster.is_boss else "", ""


def draw_monster_marks(frame: Frame, square: Rect, badge: tuple[str, str], is_target: bool) -> None:
    if is_target:
        frame.panel(square.inflate(4, 4), "", theme.WHITE, 11, 7)
        frame.panel(square.inflate(2, 2), "", "#e8553f", 10, 4.5)
        sword = centered(square, square.width * 0.46).move_to(center=square.scale_by(0.8).topleft)
        frame.sticker("crawl/icon-attack", sword)  # so that red is not the only sign
    text, icon = badge
    style = theme.CAPTION.colored(theme.INK)
    if icon:
        tag(frame, text, square.move(0, -frame.m.px(4)).midbottom, icon, style=style)
    elif text:
        disc = Rect(0, 0, *[frame.m.smallest_font * 1.45] * 2).move_to(
            bottomright=square.bottomright
        )
        frame.panel(disc, theme.WHITE, theme.INK, 99, 1.5)
        frame.name(text, disc, style, "center")


def free_side(view: CrawlState, hero: Hero) -> Cell:
    """Find a side to point at a hero from. Over a neighbor, the arrow would seem to be theirs."""
    taken = {it.at for it in view.heroes} | {it.at for it in view.monsters}
    x, y = hero.square
    return next((it for it in _POINTER_TURNS if (x + it[0], y + it[1]) not in taken), (0, 1))


def draw_hero_marks(
    frame: Frame, square: Rect, pointed_from: Cell | None, is_frightened: bool
) -> None:
    side = square.width
    if pointed_from:
        body = f'<g transform="rotate({_POINTER_TURNS[pointed_from]} 50 50)">{_POINTER}</g>'
        pointer = shapes.shape(body, (round(side * 0.5),) * 2, (0, 0, 100, 100))
        reach = side * (0.88 if pointed_from == (0, -1) else 0.66)  # a standee is tall
        frame.center(pointer, square.center + Vector2(pointed_from) * reach)
    if is_frightened:
        frame.sticker(
            "crawl/icon-terror", centered(square, side * 0.55).move(side * 0.4, -side * 0.5)
        )


def draw_lit(frame: Frame, origin: Rect, lit: tuple[tuple[Cell, str], ...]) -> None:
    side = origin.width
    for (x, y), verb in lit:
        square = inset(origin.move(x * side, y * side), max(2, side // 18))
        if verb == "move":
            frame.panel(square, theme.PALE_YELLOW, "#e9b63a", 7, 2, opacity=0.8)
            frame.panel(centered(square, side * 0.2), theme.YELLOW, theme.INK, 99, 2)
        elif verb == "outline":
            frame.panel(square.inflate(side // 9, side // 9), "", theme.YELLOW, 10, 5)
        else:
            frame.panel(square, "#e8553f", theme.INK, 8)
