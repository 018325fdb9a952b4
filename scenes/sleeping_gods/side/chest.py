"""The sea chest: the journey log, ongoing events, totems and adventure cards."""

from functools import partial

from pygame import Rect

from game.sleeping_gods.captions import listed, pay_captions, spell_effects, spell_pay
from game.sleeping_gods.storybook import storybook
from scenes import theme
from scenes.sleeping_gods.part import Part
from scenes.sleeping_gods.side.close_up import Tile
from scenes.sleeping_gods.side.power_tiles import compose_power, draw_name_plate
from scenes.sleeping_gods.wording import words
from scenes.table.table import Table
from scenes.widgets import pictures
from scenes.widgets.buttons import button, raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_top
from scenes.widgets.targets import Target

_ONGOING_FILL = "#fbc9c0"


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
        self.table.spots["chest"] = area
        frame.panel(area, theme.DARK_WOOD, theme.INK, 14)
        room = inset(area, m.px(5), min(m.px(5), (area.height - theme.SMALLEST_TARGET) // 2))
        if is_roomy and 0 < len(things) <= room.height // (m.target + m.px(4)):
            for thing in things:
                self._compose_thing(frame, take_top(room, m.target, m.px(4)), thing, is_named=True)
            return
        across, down = room.width // m.target, max(1, room.height // m.target)
        side = min(room.width // across, room.height // down)
        cells = grid(
            Rect(room.topleft, (room.width, side * down)), across * down, across, 0, (side, side)
        )
        if not is_roomy:
            self._compose_log(frame, cells.pop(0), "")
        elif not things:
            frame.still(_draw_empty, room)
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
            self._compose_thing(frame, cell, thing)

    def _compose_log(self, frame: Frame, area: Rect, label: str) -> None:
        target = Target("journey-log", area, self.presenter.open_log, tip=words("table.log-tip"))
        button(frame, target, label, "gods/log", style=theme.HEADING.sized(22))

    def _compose_thing(
        self, frame: Frame, area: Rect, thing: str, *, is_named: bool = False
    ) -> None:
        verb, _, key = thing.partition(":")
        if verb == "use":
            compose_power(frame, area, self, key, is_named=is_named)
            return
        tile = self._ongoing_tile(key)
        target = self.presenter.close_up.tile_target(tile, f"ongoing:{key}", area)
        place = raised(frame, target)
        if is_named:
            frame.still(draw_name_plate, place, tile.title, tile.does, _ONGOING_FILL)
        square = Rect(place.topleft, (place.height, place.height))
        frame.put(
            pictures.scenery(tile.art, square.size, frame.m.px(10), True).image, square.topleft
        )
        frame.panel(place, "", theme.RED, 10, 4)
        frame.sticker("gods/event", Rect(square.center, (square.width // 2, square.height // 2)))
        if frame.focus == target.id:
            frame.ring(place.inflate(-6, -6), 8)

    def _ongoing_tile(self, event_id: str) -> Tile:
        event, spell = storybook().events[event_id], self.table.spell
        assert event.each_turn and event.pay
        does, pay = spell(spell_effects(event.each_turn)), spell(spell_pay(event.pay))
        return Tile(
            f"end:{event_id}",
            event.art,
            event.title,
            words("news.each-turn", does=does),
            words("tile.ongoing"),
            words("tile.end", price=spell(listed([it.words for it in pay_captions(event.pay)]))),
            words("tile.end-later", pay=pay),
            words("table.ongoing", title=event.title, does=does, pay=pay),
        )


def _draw_empty(frame: Frame, area: Rect) -> None:
    m = frame.m
    room = centered(area, area.width - m.px(16), min(area.height, m.roomy(190)))
    if room.height > m.roomy(150):
        frame.art("gods/totem", take_top(room, room.height * 0.5), is_gray=True)
    frame.text(words("table.empty-chest"), room, theme.ASIDE.colored(theme.CREAM), "center")
