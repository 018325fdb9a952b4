"""What is coming: the order of play, and the dice that an attack would roll."""

from typing import NamedTuple

from pygame import Rect

from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.dice import Hand, spell_dice
from game.dot_dungeon.fights import order_of_play
from game.dot_dungeon.state import Fight
from scenes import theme
from scenes.dot_dungeon.fight.bodies import CURRENT, die_cutout
from scenes.dot_dungeon.fight.formation import stepped
from scenes.dot_dungeon.wording import words
from scenes.table.figures import face
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_right, take_top


class Matchup(NamedTuple):
    seat: int
    ours: Hand
    theirs: Hand
    verdict: str  # the chance, or why it can't be tried
    fill: str


def compose_order(frame: Frame, row: Rect, table: Table, fight: Fight) -> None:
    m, style = frame.m, theme.HEADING.sized(22).colored(theme.WHITE)
    text = words("fight.round", n=fight.round) if fight.round else words("fight.get-ready")
    actors = order_of_play(table.view, fight) if fight.round else []
    pad, wide = m.px(14), frame.width_of(text, style)
    pitch = min(row.height, (row.width - wide - 2 * pad) // max(1, len(actors)))
    bar = Rect(row.topleft, (wide + 2 * pad + pitch * len(actors), row.height))
    frame.panel(bar, theme.INK, theme.PAPER, 99, 2)
    if actors:
        names = (breed(it).name if isinstance(it, str) else it.name for it in actors)
        frame.explain(bar, words("fight.tip.order", names=", ".join(names)))
    take_left(bar, pad)
    frame.line(text, take_left(bar, wide, pad // 2), style)
    side = pitch - max(6, m.px(10))
    for actor in actors:
        place = centered(take_left(bar, pitch), side)
        if fight.striker == actor if isinstance(actor, str) else fight.turn == actor.seat:
            frame.panel(centered(place, pitch + m.px(6)), theme.YELLOW, theme.INK, 99)
        if isinstance(actor, str):
            frame.panel(place, theme.TINTS[0], theme.RED, 99)
            frame.art(breed(actor).art, place)
        elif look := table.look(actor.seat):
            frame.center(face(look, side, theme.seat_color(actor.seat), side), place.center)


def draw_matchup(frame: Frame, area: Rect, matchup: Matchup) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, theme.INK, 14, has_shadow=True)
    room = inset(area, m.px(8))
    verdict = take_bottom(room, m.line(24) + m.px(2), m.px(2))
    frame.panel(verdict, matchup.fill, radius=8)
    frame.name(matchup.verdict, inset(verdict, 4, 0), theme.HEADING.sized(24), "center")
    versus = theme.HEADING.sized(20).colored(theme.QUIET)
    half = (room.width - frame.width_of(words("fight.duel.against"), versus) - 6) // 2
    _draw_hand(frame, take_left(room, half), matchup.ours, theme.seat_color(matchup.seat))
    _draw_hand(frame, take_right(room, half), matchup.theirs, CURRENT)
    frame.line(words("fight.duel.against"), room, versus, "center")


def _draw_hand(frame: Frame, area: Rect, hand: Hand, color: str) -> None:
    dice = take_top(area, area.height - frame.m.line(18))
    frame.name(spell_dice(hand.dice, hand.bonus), area, theme.LABEL, "center")
    side = stepped(min(dice.height * 0.9, dice.width * 0.9 / (0.3 + 0.7 * len(hand.dice))), 4)
    pitch = min(side, (dice.width - side) / max(1, len(hand.dice) - 1))
    for index, sides in enumerate(hand.dice):
        x = dice.centerx + (index - (len(hand.dice) - 1) / 2) * pitch
        frame.piece(die_cutout(sides, side, color), (x, dice.centery))
