"""The picture of a fight: both sides face to face, with their numbers and the chance to win."""

from typing import NamedTuple

from pygame import Rect

from game.bag_of_dungeon.numbers import Throw
from game.engine.looks import Look
from game.engine.words import percent as rounded_percent
from scenes import theme
from scenes.bag_of_dungeon import dice_marks
from scenes.bag_of_dungeon.explaining import dice_in_words
from scenes.bag_of_dungeon.wording import words
from scenes.table.figures import figure
from scenes.table.tabs import HEALTH, MOST_TABS, TabKind, Tabs, draw_tabs
from scenes.widgets import pictures
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, rows, take_left, take_right, take_top
from scenes.widgets.meters import chance_meter, mood_of
from scenes.widgets.papers import tag
from scenes.wording import ui

TABS_TO_A_ROW = 7


class Fighter(NamedTuple):
    name: str
    color: str
    look: Look | str  # a hero's, or a monster's picture
    health: int
    full_health: int
    dice: int
    bonus: int


class Lineup(NamedTuple):
    left: Fighter
    right: Fighter
    helpers: tuple[tuple[Look, str], ...] = ()  # with their colors


def draw_backdrop(frame: Frame, area: Rect) -> None:
    frame.put(pictures.scenery("scenery/bag-arena", area.size, frame.m.px(10)).image, area.topleft)
    frame.panel(area, "", theme.INK, 10)


def draw_title(frame: Frame, area: Rect, title: str) -> None:
    style = theme.HEADING.sized(21).colored(theme.WHITE)
    tag(frame, title, (area.centerx, area.top - frame.m.px(4)), fill=theme.RED, style=style)


def draw_figures(frame: Frame, area: Rect, lineup: Lineup, shakes: tuple[int, int]) -> None:
    ground = area.bottom - area.height * 0.07
    height = round(min(area.height * 0.8, area.width * 0.54))
    shares = (0.38, 0.77) if lineup.helpers else (0.27, 0.74)
    height = round(min(height, area.width * 0.46)) if lineup.helpers else height
    with frame.clipped(inset(area, 2)):
        for index, (look, color) in enumerate(lineup.helpers):
            back = len(lineup.helpers) - index - 1
            feet = area.left + area.width * (0.13 + 0.07 * back), ground - height * 0.3 * back
            frame.piece(figure(look, round(height * 0.75), color), feet)
        for fighter, share, shake in zip((lineup.left, lineup.right), shares, shakes, strict=True):
            across = area.left + area.width * share + shake
            if isinstance(fighter.look, str):
                box = round(area.width * (1 - share) * 2), round(height * 1.12)
                tall = pictures.fitted(fighter.look, box)[1]
                frame.piece(pictures.cut_picture(fighter.look, box), (across, ground - tall * 0.45))
            else:
                frame.piece(figure(fighter.look, height, fighter.color), (across, ground))


def tab_rows(lineup: Lineup) -> int:
    return 1 + (max(lineup.left.full_health, lineup.right.full_health) > TABS_TO_A_ROW)


def tabs_of(fighter: Fighter, area: Rect, row_count: int) -> list[tuple[Rect, Tabs]]:
    """Share a fighter's health out among rows. With too much of it, one tab has the number."""
    kind = TabKind(HEALTH.icon, theme.mix(fighter.color, theme.WHITE, 0.72))
    left, full = fighter.health, fighter.full_health
    tip = ui("table.health", n=left, of=full)
    if full > MOST_TABS:
        return [(area, Tabs(kind, left, full, tip))]
    across, shared = max(TABS_TO_A_ROW, -(-full // row_count)), []
    for row, first in zip(rows(area, row_count), range(0, full, across), strict=False):
        count = min(across, full - first)
        row.width = row.width * count // across
        shared.append((row, Tabs(kind, max(0, min(count, left - first)), count, tip)))
    return shared


def draw_health(frame: Frame, area: Rect, lineup: Lineup) -> None:
    """Hang each side's health under its own half of the picture."""
    for fighter, half in zip((lineup.left, lineup.right), halves(area), strict=True):
        for row, tabs in tabs_of(fighter, half, tab_rows(lineup))[::-1]:
            draw_tabs(frame, row, (tabs,))


def halves(area: Rect) -> list[Rect]:
    return columns(inset(area, area.width // 80, 0), 2, area.width // 30)


def draw_plates(frame: Frame, area: Rect, lineup: Lineup) -> None:
    """Give each side's name over its health and dice."""
    m = frame.m
    for fighter, place in zip((lineup.left, lineup.right), columns(area, 2, m.px(6)), strict=True):
        frame.panel(place, theme.mix(fighter.color, theme.WHITE, 0.72), radius=10)
        room = inset(place, m.px(5), m.px(2))
        frame.name(fighter.name, take_top(room, room.height / 2), theme.HEADING.sized(21), "center")
        side = min(room.height, m.px(24))
        throw, style = Throw(fighter.dice, fighter.bonus), theme.HEADING.sized(20)
        health = take_left(room, side + frame.width_of(str(fighter.health), style) + m.px(8))
        frame.art("props/heart", centered(take_left(health, side, 1), side))
        frame.line(str(fighter.health), health, style)
        wanted = min(room.width, dice_marks.width_of(frame, throw, style))
        dice_marks.draw_throw(frame, take_right(room, wanted), throw, style)
        dice = dice_in_words(fighter.dice, fighter.bonus)
        tip = words("board.walk.monster", name=fighter.name, health=fighter.health, dice=dice)
        frame.explain(place, tip)


def percent(chance: float) -> int:
    """Dice can always surprise, so never promise all or nothing."""
    return max(1, min(99, rounded_percent(chance)))


def draw_chance(frame: Frame, area: Rect, chance: float) -> None:
    chance_meter(frame, area, percent(chance) / 100)
    room = inset(area, frame.m.px(12), 1)
    number = words("fight.chance", n=percent(chance))
    frame.line(number, take_right(room, room.width * 0.52), theme.LABEL, "right")
    frame.line(words(f"fight.mood.{mood_of(chance)}"), room, theme.HEADING.sized(19))
    frame.explain(area, words("fight.about-chance", n=percent(chance)))
