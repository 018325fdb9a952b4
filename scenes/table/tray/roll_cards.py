"""The card in the tray: what a roll needs, and then what it came to."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.engine.events import Rolled
from game.engine.looks import Look
from game.engine.requests import Need, Roll
from game.engine.words import Texts
from scenes import theme
from scenes.table.figures import face
from scenes.table.option_cards import need_text
from scenes.widgets.buttons import verdict_badge
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_top
from scenes.widgets.text import text_width
from scenes.wording import ui

if TYPE_CHECKING:
    from scenes.table.table import Table
    from scenes.table.tray.clash import Clash
    from scenes.table.tray.contest import Contest

_ABOVE, _NUMBER, _BESIDE = (
    theme.LABEL.colored(theme.QUIET),
    theme.TITLE.sized(66),
    theme.TITLE.sized(32),
)


class RollCard(NamedTuple):
    above: str
    number: str
    beside: str
    icon: str = ""
    verdict: bool | None = None
    roller: tuple[Look, str] | None = None  # whose roll it was, and their color


def need_card(need: Need, texts: Texts) -> RollCard:
    beside = ui("dice.or-more" if need.is_minimum else "dice.or-under")
    icon = f"props/{need.stat}" if need.stat else ""
    return RollCard(texts.spell(need.label), str(need.target), beside, icon)


def request_card(request: Roll, texts: Texts) -> RollCard:
    if request.need:
        return need_card(request.need, texts)
    count = len(request.dice)
    above = ui("dice.luck") if request.against is None else ui("dice.answer", n=request.against)
    beside = ui("dice.count", n=count) + (f" {request.bonus:+}" if request.bonus else "")
    return RollCard(above, str(count), beside, "props/icon-dice")


def result_card(rolled: Rolled, table: Table) -> RollCard:
    request, look = rolled.request, table.look(rolled.request.seat)
    roller = (look, theme.seat_color(request.seat or 0)) if look else None
    if request.need is None:
        above = ui("dice.it-is")
        if request.seat is not None:
            above = ui("dice.rolled", name=table.spell(table.view.name_of(request.seat)))
        if not (request.bonus or table.tray.referee.adds_dice_up):
            return RollCard(above, "  ".join(map(str, rolled.faces)), "", roller=roller)
        terms = [*rolled.faces, *filter(None, [request.bonus])]
        beside = f"({'+'.join(map(str, terms))})" if len(terms) > 1 else ""
        return RollCard(above, str(request.total(rolled.faces)), beside, roller=roller)
    is_met = request.need.is_met_by(rolled.faces)
    needed = ui("dice.needed", need=need_text(request.need))
    total = str(sum(rolled.faces))
    if request.seat is None:  # what a monster manages is nothing to cheer
        return RollCard(needed, total, ui("dice.works" if is_met else "dice.fails"))
    verdict = ui("dice.made-it" if is_met else "dice.missed")
    return RollCard(needed, total, verdict, "", is_met, roller)


def clash_card(clash: Clash, table: Table) -> RollCard:
    seat = next((it.request.seat for it in clash if it and it.request.seat is not None), None)
    look = table.look(seat)
    news = clash.is_good_news, (look, theme.seat_color(seat or 0)) if look else None
    if clash.defense is None:
        return RollCard(
            ui("dice.attack"), str(clash.hits), ui("dice.hits", n=clash.hits), "", *news
        )
    above = ui("dice.tally", hits=clash.hits, blocks=min(clash.blocks, clash.hits))
    if not clash.damage:
        return RollCard(
            above, "", ui("dice.all-blocked" if clash.hits else "dice.missed"), "", *news
        )
    return RollCard(above, str(clash.damage), ui("dice.wounds", n=clash.damage), "", *news)


def rules_of_contest() -> RollCard:
    return RollCard(ui("dice.both-throw"), "", ui("dice.higher-wins"), "props/icon-dice")


def contest_card(contest: Contest) -> RollCard:
    first = contest.sides[0]
    if contest.totals is None:
        return RollCard(ui("dice.rolled", name=first.name), str(first.total), "")
    ours, theirs = contest.totals
    margin = ui("dice.tie") if ours == theirs else ui("dice.margin", n=abs(ours - theirs))
    above = ui("dice.totals", first=ours, second=theirs)
    return RollCard(above, "", contest.outcome.verdict or margin, "", contest.is_good_news)


def draw_roll_card(frame: Frame, area: Rect, card: RollCard) -> None:
    m = frame.m
    fill, ink = {
        None: (theme.PAPER, theme.INK),
        True: ("#e4f5d3", theme.GREEN),
        False: ("#fde3df", theme.RED),
    }[card.verdict]
    frame.panel(area, fill, radius=10, has_shadow=True)
    if card.verdict is not None:
        verdict_badge(frame, area.move(-m.px(8), -m.px(8)).bottomright, card.verdict, 36)
    room = inset(area, m.px(8), m.px(6))
    top = take_top(room, min(m.line(20), room.height * 0.36))
    side = top.height + m.px(7) if card.icon or card.roller else 0
    top = centered(top, min(top.width, frame.width_of(card.above, _ABOVE) + side), top.height)
    if card.icon:
        frame.art(card.icon, take_left(top, top.height, m.px(4)))
    elif card.roller:
        look, color = card.roller
        portrait = take_left(top, top.height, m.px(7))
        frame.center(face(look, portrait.height + m.px(4), color, portrait.height), portrait.center)
    frame.name(card.above, top, _ABOVE)
    widths = [frame.width_of(card.number, _NUMBER), frame.width_of(card.beside, _BESIDE)]
    gap = m.px(8) if all(widths) else 0
    shrink = min(
        1,
        (room.width - gap) / sum(widths),
        room.height / m.font(_NUMBER.size) if card.number else 1,
    )
    least = text_width(card.beside, _BESIDE.face, m.smallest_font)  # words shrink no further
    beside = max(widths[1] * shrink, min(least, room.width) if card.number else 0)
    number = min(widths[0] * shrink, room.width - gap - beside)
    room = centered(room, number + beside + gap + 2, room.height)
    if card.number:
        frame.line(card.number, take_left(room, number + 1, gap), _NUMBER.colored(ink))
    if card.number and card.beside:
        frame.line(card.beside, room.move(0, m.px(8) * shrink), _BESIDE.colored(ink))
    elif card.beside:
        frame.text(card.beside, room, _BESIDE.sized(28).colored(ink), "center", may_clip=True)
