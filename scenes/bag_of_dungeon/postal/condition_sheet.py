"""Build the "if" of an order from pictures."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import K_F1, Event, Rect

from game.bag_of_dungeon.cast import RING, cast, item
from game.bag_of_dungeon.orders import ANYONE, Condition, Sighting, Span, Way
from game.bag_of_dungeon.tiles import Direction, beside
from game.engine.requests import Cell
from game.engine.spelling import as_id
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.postal.cards import Card, Portrait, compose_card, compose_row
from scenes.bag_of_dungeon.postal.clauses import Clause, clauses_of, condition_of
from scenes.bag_of_dungeon.postal.range_row import RangeRow
from scenes.bag_of_dungeon.postal.route_map import compose_lit_tile, dim_all_but, tile_target_id
from scenes.bag_of_dungeon.standees import draw_standees
from scenes.bag_of_dungeon.wording import words
from scenes.menus.dialog import Dialog
from scenes.theme import INSET, LABEL, STORY, seat_color
from scenes.widgets.buttons import main_button, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom, take_right, take_top
from scenes.widgets.targets import Target

if TYPE_CHECKING:
    from scenes.bag_of_dungeon.postal.form import OrderForm

_FACTS_FOR = {
    "fork": ("collected", "monster_at", "hero_at", "health", "ap", "has", "ring"),
    "round": ("health", "alone", "monster_health", "has"),
    "tag": ("monster_health", "health", "has"),
    "accept_tag": ("health", "caller", "monster_health", "ap", "ring"),
    "allow_bomb": ("health", "caller"),
}
_PICTURES = {
    "collected": "props/chest",
    "monster_at": "bag/monster-blank",
    "hero_at": "props/icon-person",
    "health": "props/heart",
    "ap": "bag/icon-ap",
    "has": "bag/icon-pack",
    "ring": "props/ring",
    "alone": "props/icon-players",
    "monster_health": "bag/ogre",
    "caller": "bag/icon-call",
}
_PLACES = ("collected", "monster_at", "hero_at")
_SWITCHES = ("alone", "ring")


def _way(start: Cell, end: Cell) -> Way:
    across, down = end[0] - start[0], end[1] - start[1]
    counts: dict[Direction, int] = {"north": -down, "south": down, "east": across, "west": -across}
    return tuple(way for way, count in counts.items() for _ in range(count))


class ConditionSheet(Dialog):
    size = (1300, 860)

    def __init__(
        self,
        form: OrderForm,
        purpose: str,
        condition: Condition,
        keep: Callable[[Condition], object],
        origin: Cell | None = None,
    ) -> None:
        """`origin` is where the hero will stand when the condition is read."""
        super().__init__(form.app)
        self.title = words(f"postal.if.title.{as_id(purpose)}")
        self._form, self._draft, self._keep = form, form.draft, keep
        self._origin = origin or form.draft.hero.cell
        self._first = self._condition = condition
        self._clauses = clauses_of(condition) or {}
        self._facts = tuple(dict.fromkeys((*_FACTS_FOR[purpose], *self._clauses)))
        self._open = next(iter(self._clauses), "")
        self._mat, self._focused = Mat(), ""
        self._mat.camera.follow([self._origin])

    def on_escape(self) -> None:
        self.app.pop()
        if self._condition != self._first:
            self._keep(self._condition)

    def on_key(self, event: Event) -> bool:
        if event.key != K_F1:
            return False
        self._form.open_help()
        return True

    def on_wheel(self, notches: int) -> None:
        if self._open in _PLACES and not self.pointer.gesture:
            self._mat.zoom(notches, self.pointer.position)

    def update(self) -> bool:
        was, self._focused = self._focused, self.focus.id
        if was != self._focused and self._open in _PLACES:
            cells = self._cells_for(self._open)
            self._mat.show(*(it for it in cells if tile_target_id(it) == self._focused))
        return was != self._focused

    # Changing

    def _set(self, value: Any, is_so: bool | None = None) -> None:
        old = self._clauses.get(self._open, Clause(value))
        self._clauses[self._open] = Clause(value, old.is_so if is_so is None else is_so)
        self._condition = condition_of(self._clauses)

    def _pick_fact(self, fact: str) -> None:
        self._open = fact
        if fact not in self._clauses:
            self._set(self._first_value(fact))
        if fact in _PLACES:
            self._mat.camera.follow([self._place, self._origin])

    def _forget(self) -> None:
        del self._clauses[self._open]
        self._condition, self._open = condition_of(self._clauses), next(iter(self._clauses), "")

    def _first_value(self, fact: str) -> Any:
        hero, friend = self._draft.hero, next(iter(self._draft.others), self._draft.hero)
        if fact in _PLACES:
            ways = (_way(self._origin, cell) for cell in self._cells_for(fact))
            way = min(ways, key=lambda it: len(it) or 99)
            return way if fact == "monster_at" else Sighting(ANYONE, way)
        return {
            "health": Span(min=hero.full_health // 2 + 1),
            "monster_health": Span(min=10),
            "ap": Span(min=1),
            "has": RING,
            "caller": friend.id,
        }.get(fact, True)

    def _cells_for(self, fact: str) -> list[Cell]:
        return [
            tile.at
            for tile in self._draft.view.tiles
            if fact == "hero_at"
            or (tile.kind == "item" if fact == "collected" else tile.is_guarded)
        ]

    @property
    def _place(self) -> Cell:
        value, cell = self._clauses[self._open].value, self._origin
        for direction in value.at if isinstance(value, Sighting) else value:
            cell = beside(cell, direction)
        return cell

    def _pick_place(self, cell: Cell) -> None:
        value, way = self._clauses[self._open].value, _way(self._origin, cell)
        self._set(Sighting(value.who, way) if isinstance(value, Sighting) else way)

    # Drawing

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m, gap = frame.m, frame.m.px(14)
        compose_row(
            frame, take_top(area, m.roomy(124), gap), list(map(self._fact_card, self._facts))
        )
        footer = take_bottom(area, max(m.target * 1.3, 3 * m.line(19)), gap)
        frame.panel(area, INSET)
        self._compose_editor(frame, inset(area, gap))
        row = centered(footer, footer.width, m.target * 1.15)
        done = Target("if-done", take_right(row, m.roomy(180), gap), self.on_escape, is_final=True)
        if self._open:
            card = Card("forget", words("postal.if.forget"), "props/icon-clear", self._forget)
            compose_card(frame, take_right(row, m.roomy(190), gap), card)
        main_button(frame, done, words("postal.if.done"), "props/icon-check")
        footer.width = row.width
        frame.text(self._sentence(), footer, LABEL.sized(22), may_clip=True)

    def _sentence(self) -> str:
        if isinstance(self._condition, bool):
            return ""
        return words("postal.if.sentence", condition=self._form.say_condition(self._condition))

    def _fact_card(self, fact: str) -> Card:
        is_missing = fact in _PLACES and fact not in self._clauses and not self._cells_for(fact)
        return Card(
            f"fact:{fact}",
            words(f"postal.if.{as_id(fact)}.name"),
            _PICTURES[fact],
            partial(self._pick_fact, fact),
            words("postal.if.none-in-sight") if is_missing else "",
            fact in self._clauses,
        )

    def _compose_editor(self, frame: Frame, area: Rect) -> None:
        fact, m = self._open, frame.m
        if not fact:
            is_plain = isinstance(self._condition, bool)
            hint = words("postal.if.pick" if is_plain else "postal.if.from-file")
            area = centered(area, area.width * 0.7, min(area.height, m.roomy(340)))
            frame.sticker(
                "bag/icon-fork", centered(take_top(area, area.height * 0.55), m.roomy(160))
            )
            frame.text(hint, area, STORY.sized(26), "center")
            return
        value = self._clauses[fact].value
        if isinstance(value, Span):
            icon = "bag/icon-ap" if fact == "ap" else "props/heart"
            RangeRow(self._numbers(fact), icon, value, self._set).compose(frame, area)
        elif fact in _PLACES:
            side = take_right(area, area.width * 0.36, m.px(14))
            self._compose_map(frame, area)
            if heroes := self._who_cards():
                compose_row(frame, take_top(side, side.height * 0.36, m.px(14)), heroes)
            for card, cell in zip(
                self._verdicts(), grid(side, 2, 1, m.px(10), (side.width, m.roomy(90))), strict=True
            ):
                compose_card(frame, cell, card)
        elif fact in _SWITCHES:
            compose_row(frame, centered(area, area.width, m.roomy(240)), self._verdicts(), 260)
        else:
            area = centered(area, area.width, min(area.height, m.roomy(290)))
            compose_row(frame, take_bottom(area, m.roomy(80), m.px(20)), self._verdicts(), 320)
            compose_row(frame, area, self._item_cards() if fact == "has" else self._who_cards())

    def _numbers(self, fact: str) -> range:
        hero = self._draft.hero
        if fact == "ap":
            return range(max(1, hero.ap) + 1)
        toughest = max(monster.health for monster in cast().monsters.values())
        return range(1, (hero.full_health if fact == "health" else toughest) + 1)

    def _verdicts(self) -> list[Card]:
        fact, (value, is_so) = self._open, self._clauses[self._open]
        cards = []
        for name, wanted, art in (("so", True, "check"), ("not", False, "cross")):
            picture, is_chosen = f"props/icon-{art}", is_so == wanted
            act = partial(self._set, value, wanted)
            if fact in _SWITCHES:
                act, is_chosen = partial(self._set, wanted, True), (value == is_so) == wanted
            if fact == "alone":
                picture = "props/icon-person" if wanted else "props/icon-players"
            label = words(f"postal.if.{as_id(fact)}.{name}")
            cards.append(Card(f"verdict:{name}", label, picture, act, is_chosen=is_chosen))
        return cards

    def _who_cards(self) -> list[Card]:
        value = self._clauses[self._open].value
        if isinstance(value, tuple):
            return []
        cards = []
        for hero in self._draft.others:
            picture = Portrait(self._form.looks[hero.seat], seat_color(hero.seat))
            new = Sighting(hero.id, value.at) if isinstance(value, Sighting) else hero.id
            act = partial(self._set, new)
            cards.append(
                Card(f"who:{hero.id}", hero.name, picture, act, "", new == value, hero.name)
            )
        if isinstance(value, Sighting):
            act, label = partial(self._set, Sighting(ANYONE, value.at)), words("postal.if.anyone")
            cards.insert(
                0, Card("who:anyone", label, "props/icon-players", act, "", value.who == ANYONE)
            )
        return cards

    def _item_cards(self) -> list[Card]:
        chosen, hero = self._clauses[self._open].value, self._draft.hero
        lying = self._draft.view.tile(self._origin).items
        held = list(dict.fromkeys([RING, *hero.pack, *lying, *hero.worn]))[:7]
        return [
            Card(f"has:{it}", item(it).name, item(it).art, partial(self._set, it), "", it == chosen)
            for it in held
        ]

    def _compose_map(self, frame: Frame, area: Rect) -> None:
        mat, view = self._mat, self._draft.view
        mat.compose_floor(frame, area, view)
        with frame.clipped(mat.viewport):
            dim_all_but(frame, mat, view, cells := self._cells_for(self._open))
            for cell in cells:
                compose_lit_tile(frame, mat, cell, partial(self._pick_place, cell))
            frame.ring(inset(mat.square(self._place), frame.m.px(4)), 6)
            draw_standees(frame, mat, view, self._form.looks)
            tick(frame, inset(mat.square(self._place), frame.m.px(8)).topright)
        mat.compose_rim(frame)
