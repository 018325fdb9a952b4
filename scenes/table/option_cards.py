"""A choice as a row of illustrated cards. A barred one stays in place, with its reason."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.requests import Choose, Need, Option
from scenes import theme
from scenes.table.card_faces import CardFace, draw_card, plan_cards
from scenes.table.tray.tie_break import choice_in_the_air
from scenes.widgets.buttons import main_button, raised, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid
from scenes.widgets.targets import Target
from scenes.wording import ui, window_texts

if TYPE_CHECKING:
    from scenes.table.table import Table

Numbers = Mapping[str, tuple[tuple[str, int], ...]]  # by option id: stats, with their values


def need_text(need: Need) -> str:
    return window_texts().spell(need.wording)


def shown_choice(table: Table) -> Choose | None:
    """The choice to lay out: on offer, being settled by a die, or having its outcome played."""
    if table.playback.pause:
        return None
    chosen = table.playback.chosen
    return table.choice or (chosen.request if chosen else choice_in_the_air(table))


def compose_choice(frame: Frame, area: Rect, table: Table, numbers: Numbers | None = None) -> None:
    """Fill an area with whatever the players are asked for: to read on, to type, or to pick."""
    if table.invitation:
        table.invitation.compose(frame, area)
    elif table.playback.pause:
        _compose_read_on(frame, area, table)
    elif table.name_form:
        table.name_form.compose(frame, area)
    elif request := shown_choice(table):
        compose_cards(frame, area, table, request, numbers or {})


def _compose_read_on(frame: Frame, area: Rect, table: Table) -> None:
    m = frame.m
    size = min(area.width, m.roomy(330)), min(area.height, max(m.target, m.roomy(72)))
    target = Target("read-on", centered(area, *size), table.playback.read_on)
    target.is_default = target.is_final = True
    main_button(frame, target, ui(f"table.pause.{table.playback.pause}.button"))


def compose_cards(
    frame: Frame, area: Rect, table: Table, request: Choose, numbers: Numbers
) -> None:
    m, offers = frame.m, request.offers
    faces = tuple(option_face(table, option, index, numbers) for index, option in enumerate(offers))
    plan = plan_cards(m, area.size, faces)
    places = grid(area, len(faces), plan.across, m.px(14), plan.size)
    chosen = None if table.choice else table.playback.chosen
    for option, face, place in zip(offers, faces, places, strict=True):
        target = table.option_target(option, place)
        shown = raised(frame, target) if target else place
        is_chosen = chosen is not None and chosen.option is option
        frame.still(draw_card, shown, face, plan)
        if is_chosen or (target and frame.focus == target.id):
            frame.ring(shown.inflate(-m.px(4), -m.px(4)), 12)
        if is_chosen:
            tick(frame, shown.move(-m.px(8), m.px(6)).topright)
        elif chosen and not face.reason:
            frame.panel(shown, theme.PAPER, opacity=0.5)


def option_face(table: Table, option: Option, index: int, numbers: Numbers) -> CardFace:
    tint = theme.TINTS[index % len(theme.TINTS)]
    if option.seat is not None:
        tint = theme.mix(theme.seat_color(option.seat), theme.WHITE, 0.6)
    return CardFace(
        table.spell(option.label),
        index + 1,
        tint,
        option.art,
        table.presenter.look_of(option),
        note=table.spell(option.note or ""),
        numbers=tuple(
            (stat, value, table.match.texts(f"stat.{stat}"))
            for stat, value in numbers.get(option.id, ())
        ),
        reason=table.spell(option.reason or ""),
        need=need_text(option.need) if option.need else "",
        stat=option.need.stat if option.need else "",
        is_name=option.seat is not None,
        need_tip=_need_tip(table, option.need) if option.need else "",
    )


def _need_tip(table: Table, need: Need) -> str:
    return ui("dice.need-tip", what=table.spell(need.label), need=need_text(need))
