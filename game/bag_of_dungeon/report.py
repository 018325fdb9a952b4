"""A postal turn report. The window and the printer both lay it out."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.bag_of_dungeon.read_back import say_way
from game.bag_of_dungeon.state import BagState
from game.bag_of_dungeon.tiles import DIRECTIONS
from game.engine.words import Texts

_ENDINGS = ("won", "won-some", "too-late", "all-out")
_MOST_AP = 20  # more than any card and boots give


class Passage(NamedTuple):
    seat: int | None  # whose turn it tells, if anyone's
    title: str
    lines: list[str]


class Report(NamedTuple):
    turn: int  # the one that was played; 0 before the first
    passages: list[Passage]
    press: list[tuple[int, str]]  # with its seat
    next_order: list[int]  # seats; none once the game is over


def turn_report(view: BagState, chapter: Sequence[str], texts: Texts) -> Report:
    """`chapter` is the match's. The dungeon and each hero's state are in the view itself."""
    turn = view.round if view.result else view.round - 1
    press = list(view.press.items())
    printed = {texts("log.press", name=view.name_of(seat), text=text) for seat, text in press}
    printed |= {texts("log.orders-opened", n=turn)}
    # Each hero's action points for the next turn are shown with the order of play.
    printed |= {
        texts(f"log.refilled.{why}", name=it.name, n=it.ap)
        for it in view.heroes
        for why in ("turn", "repaid")
    }
    passages = [Passage(None, texts("report.packing" if turn else "report.setting-out"), [])]
    players = len(view.heroes)
    to_go = [view.heroes[(turn - 1 + place) % players] for place in range(players)]
    headings = {
        texts("log.round.postal", n=turn + 1): "revealed",
        texts("happened.countdown.postal", n=view.rounds_left): "countdown",
        **{texts(f"story.{ending}"): "ending" for ending in _ENDINGS},
    }
    for line in chapter:
        hero = next((it for it in to_go if line == texts("log.turn", name=it.name)), None)
        if hero:
            to_go.remove(hero)
            passages.append(Passage(hero.seat, hero.name, []))
        elif heading := headings.get(line):
            lines = [] if heading == "revealed" else [line]
            passages.append(Passage(None, texts(f"report.{heading}"), lines))
        elif line not in printed:
            passages[-1].lines.append(line)
    for passage in passages:
        if passage.seat is not None:
            stayed = texts("report.stayed", name=passage.title)
            passage.lines[:] = _with_walks_joined(passage, texts) or [stayed]
    inside = [seat for seat in view.order if view.heroes[seat].at and not view.result]
    return Report(turn, [it for it in passages if it.lines], press, inside)


def _with_walks_joined(passage: Passage, texts: Texts) -> list[str]:
    """The log has a line for each step, which would make a dull newspaper."""
    name, told = passage.title, []
    steps = {
        texts("log.stepped", name=name, way=texts(f"direction.{way}"), left=left): (way, left)
        for way in DIRECTIONS
        for left in range(_MOST_AP)
    }
    if len(steps) < len(DIRECTIONS) * _MOST_AP:  # a pack's wording leaves out the way or the count
        return passage.lines
    for is_walk, run in groupby(passage.lines, steps.__contains__):
        lines = list(run)
        if is_walk and lines[1:]:
            way = say_way(tuple(steps[it][0] for it in lines), texts)
            lines = [texts("report.walked", name=name, way=way, left=steps[lines[-1]][1])]
        told += lines
    return told
