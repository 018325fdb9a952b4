"""A lone hero has room beside their card for the monsters they have beaten."""

from pygame import Rect

from game.bag_of_dungeon.cast import cast
from game.bag_of_dungeon.state import Hero
from scenes import theme
from scenes.bag_of_dungeon.cards.small_card import item_places
from scenes.bag_of_dungeon.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_top
from scenes.widgets.targets import Target


def compose_trophies(frame: Frame, area: Rect, hero: Hero) -> None:
    frame.still(_draw_trophies, area, tuple(hero.slain))
    beaten = (cast().monsters[slain] for slain in hero.slain)
    tip = " ".join(words("cards.tip.trophy", monster=it.name, n=it.health) for it in beaten)
    frame.add(Target("trophies", area, tip=tip, is_focusable=False))


def _draw_trophies(frame: Frame, area: Rect, slain: tuple[str, ...]) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, has_shadow=True)
    room = inset(area, m.px(9))
    title = inset(take_top(room, m.line(19), m.px(4)), m.px(6), 0)
    frame.line(words("cards.trophies"), title, theme.HEADING.sized(19))
    frame.panel(room, theme.INSET, radius=10)
    if not slain:
        frame.text(words("cards.no-trophies"), inset(room, m.px(8)), theme.ASIDE, "center")
    for monster, place in zip(slain, item_places(room, len(slain)), strict=True):
        frame.art(cast().monsters[monster].art, place)
