"""A lone hero has room beside their card for the monsters they have beaten."""

from pygame import Rect

from game.bag_of_dungeon.cast import cast
from game.bag_of_dungeon.state import Hero
from scenes import theme
from scenes.bag_of_dungeon.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_top


def compose_trophies(frame: Frame, area: Rect, hero: Hero) -> None:
    frame.still(_draw_trophies, area, tuple(hero.slain))


def _draw_trophies(frame: Frame, area: Rect, slain: tuple[str, ...]) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, has_shadow=True)
    room = inset(area, m.px(9))
    title = inset(take_top(room, m.line(19), m.px(4)), m.px(6), 0)
    frame.line(words("cards.trophies"), title, theme.HEADING.sized(19))
    frame.panel(room, theme.INSET, radius=10)
    if not slain:
        frame.text(words("cards.no-trophies"), inset(room, m.px(8)), theme.ASIDE, "center")
    for monster_id, place in zip(slain, _fanned(room, len(slain)), strict=True):
        monster = cast().monsters[monster_id]
        tip = words("cards.tip.trophy", monster=monster.name, n=monster.health)
        frame.art(monster.art, place, tip=tip)


def _fanned(area: Rect, count: int) -> list[Rect]:
    """Many overlap, like a hand of cards."""
    room = inset(area, 3, 2)
    side = min(room.height, max(room.height * 0.6, 1.3 * room.width / max(1, count)))
    pitch = min(side * 1.08, (room.width - side) / max(1, count - 1))
    top = room.centery - side / 2
    return [Rect(room.left + index * pitch, top, side, side) for index in range(count)]
