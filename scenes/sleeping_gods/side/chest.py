"""The sea chest: the journey log, ongoing events, totems and adventure cards."""

from functools import partial

from pygame import Rect

from game.sleeping_gods.captions import spell_effects, spell_pay
from game.sleeping_gods.storybook import storybook
from scenes import theme
from scenes.sleeping_gods.part import Part
from scenes.sleeping_gods.side.power_tiles import compose_power
from scenes.sleeping_gods.wording import words
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.buttons import button, raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import grid, inset, take_top
from scenes.widgets.targets import Target


class Chest(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._first = 0  # of the things in view

    @property
    def _things(self) -> list[str]:
        view = self.view
        return [
            *(f"end:{it}" for it in view.ongoing),
            *(f"use:{it}" for it in view.totems + view.cards),
        ]

    def bring_forward(self, option_id: str) -> None:
        if option_id in self._things:
            self._first = self._things.index(option_id)

    def compose(self, frame: Frame, area: Rect) -> None:
        m, things = frame.m, self._things
        is_roomy = area.height >= 2 * m.target + m.px(24)
        if is_roomy:
            self._compose_log(frame, take_top(area, m.target, m.px(8)), words("table.log"))
        frame.panel(area, theme.DARK_WOOD, theme.INK, 14)
        room = inset(area, m.px(5), min(m.px(5), (area.height - theme.SMALLEST_TARGET) // 2))
        across, down = room.width // m.target, max(1, room.height // m.target)
        side = min(room.width // across, room.height // down)
        cells = grid(
            Rect(room.topleft, (room.width, side * down)), across * down, across, 0, (side, side)
        )
        if not is_roomy:
            self._compose_log(frame, cells.pop(0), "")
        elif not things:
            frame.text(words("table.empty-chest"), room, theme.ASIDE.colored(theme.CREAM), "center")
        first = 0
        if len(things) > len(cells):
            more = cells.pop()
            first = self._first % len(things) // len(cells) * len(cells)
            turn = partial(
                setattr, self, "_first", first + len(cells) if things[first + len(cells) :] else 0
            )
            button(
                frame,
                Target("chest:more", more, turn, tip=words("table.more")),
                icon="props/icon-arrow",
            )
        for thing, cell in zip(things[first:], cells, strict=False):
            verb, _, key = thing.partition(":")
            if verb == "use":
                compose_power(frame, cell, self, key)
            else:
                self._compose_ongoing(frame, cell, key)

    def _compose_log(self, frame: Frame, area: Rect, label: str) -> None:
        target = Target("journey-log", area, self.presenter.open_log, tip=words("table.log-tip"))
        button(frame, target, label, "gods/log", style=theme.HEADING.sized(22))

    def _compose_ongoing(self, frame: Frame, area: Rect, event_id: str) -> None:
        event, spell = storybook().events[event_id], self.table.spell
        assert event.each_turn and event.pay
        does, pay = spell(spell_effects(event.each_turn)), spell(spell_pay(event.pay))
        tip = words("table.ongoing", title=event.title, does=does, pay=pay)
        target = self.target_of(self.offer(f"end:{event_id}"), area, tip)
        target = target or self.explainer(f"ongoing:{event_id}", area, tip)
        target.reason = target.reason and tip
        place = raised(frame, target)
        frame.put(
            pictures.scenery(event.art, place.size, frame.m.px(10), True).image, place.topleft
        )
        frame.panel(place, "", theme.RED, 10, 4)
        frame.sticker("gods/event", Rect(place.center, (place.width // 2, place.height // 2)))
        if frame.focus == target.id:
            frame.ring(place.inflate(-6, -6), 8)
