"""A shop: drag gear from the shelves onto your hero."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect, Vector2

from game.cloud_dungeon.asking import item_effect
from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Item, Stat
from game.cloud_dungeon.state import Hero
from game.cloud_dungeon.table_events import Sold
from game.engine.events import Event
from game.engine.requests import Choose, Request
from game.engine.words import Texts, signed
from scenes import theme
from scenes.cloud_dungeon.stage import Stage
from scenes.packs_in_use import has_packs
from scenes.table.card_faces import draw_reason
from scenes.table.carrying import Piece
from scenes.table.many_cards import number_from_one
from scenes.table.option_cards import compose_choice
from scenes.table.table import Table
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom, take_left, take_top
from scenes.widgets.pager import Pager
from scenes.widgets.papers import tag
from scenes.widgets.pictures import cut_picture
from scenes.widgets.targets import Target
from scenes.widgets.text import text_width
from scenes.wording import ui

GEAR = "gear"
MOST_ACROSS = 4  # where the shelves have to be leafed through


class _Label(NamedTuple):
    name: str
    effects: tuple[tuple[str, str, str], ...]  # icon, number, word
    reason: str


def _effects(item: Item, texts: Texts) -> tuple[tuple[str, str, str], ...]:
    changes = [
        ("props/shield", item.armor, texts("stat-word.armor")),
        *((f"props/{stat}", getattr(item, stat), texts(f"stat-word.{stat}")) for stat in Stat),
        ("props/icon-star", item.any_stat, ui("cloud.any-stat")),
        ("props/heart", -item.hurts, texts("stat-word.health")),
        ("figures/bunny", -item.ambush, ui("cloud.to-bunny")),
        ("figures/dragon", -item.ambush, ui("cloud.to-dragon")),
    ]
    return tuple((icon, signed(by), word) for icon, by, word in changes if by)


class Shop(Stage):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._pager = Pager("shelves")

    def bring_forward(self, option_id: str) -> None:
        if self.view.shop and option_id in self.view.shop.stock:
            self._pager.show(list(self.view.shop.stock).index(option_id))

    def instruction(self, request: Request) -> str:
        if request is not self._buying:
            return super().instruction(request)
        if self.table.hand.piece:
            return ui("cloud.do.wear")
        can_buy = any(option.price for option in self._buying.options) if self._buying else False
        return ui("cloud.do.shop" if can_buy else "cloud.do.leave-shop")

    @property
    def _buying(self) -> Choose | None:
        request = self.table.choice
        return request if request and request.topic.endswith(".buy") else None

    def react(self, event: Event) -> float:
        if isinstance(event, Sold) and (shelf := self.table.spots.get(("ware", event.item))):
            dropped = self.table.hand.catch_drop()
            self.table.spots["source"] = shelf if dropped is None else Rect(dropped, (1, 1))
        return 0

    def card_target(self, hero: Hero, area: Rect) -> Target | None:
        return self._wearer(hero.seat, f"card:{hero.seat}", area)

    def _wearer(self, seat: int, target_id: str, area: Rect) -> Target | None:
        """Make a hero a place to put the gear that is in the hand."""
        table, request = self.table, self._buying
        if table.hand.piece is None or request is None:
            return None
        buyer = table.spell(self.view.name_of(request.seat))
        reason = "" if seat == request.seat else ui("cloud.not-your-turn", name=buyer)
        buy = partial(table.answer, table.hand.piece.id.removeprefix("ware:"))
        return Target(target_id, area, buy, reason, accepts=GEAR, is_focusable=False, is_final=True)

    def compose(self, frame: Frame, area: Rect) -> None:
        m, table = frame.m, self.table
        is_picking_stat = table.choice is not None and self._buying is None
        width = min(area.width, m.roomy(760)) if is_picking_stat else m.roomy(210)
        if is_picking_stat and area.width - width < m.roomy(300):
            width = area.width
        controls = self.take_strip(frame, area, width, m.roomy(104 if is_picking_stat else 72))
        with self.field(frame, area) as (picture, ground):
            room = inset(picture, m.px(12))
            self._compose_buyer(
                frame, take_left(room, min(room.width * 0.21, room.height * 0.6), m.px(8)), ground
            )
            self._compose_wares(frame, room)
        if is_picking_stat:
            compose_choice(frame, controls, table)
        elif not table.playback.pause:
            self._compose_done(
                frame, centered(controls, controls.width, max(m.target, m.roomy(72)))
            )

    def _compose_done(self, frame: Frame, area: Rect) -> None:
        request = self._buying
        done = request and request.offer("done")
        target = self.table.option_target(done, area) if done else None
        is_only_choice = request is not None and len(request.options) == 1
        button(
            frame,
            target or Target("waiting", area, reason=ui("table.wait"), is_focusable=False),
            self.table.match.texts("shop.done.label"),
            "props/icon-check",
            fill=theme.YELLOW if is_only_choice else theme.PAPER,
        )

    def _compose_buyer(self, frame: Frame, area: Rect, ground: int) -> None:
        table, seat = self.table, self.table.playback.seat
        for hero in self.view.heroes:
            table.spots.pop(("hero", hero.seat), None)
        if seat is None:
            return
        height = min(area.width * 1.35, area.height * 0.72)
        feet = Vector2(area.centerx, min(ground, area.bottom - height * 0.1))
        if target := self._wearer(seat, "buyer", area):
            frame.add(target)
            is_over = table.hand.is_over(target) or frame.hover == target.id
            glow = Rect(0, 0, area.width, height * 1.25).move_to(
                midbottom=feet + Vector2(0, height * 0.14)
            )
            frame.panel(glow, theme.YELLOW, theme.INK, 40, opacity=0.95 if is_over else 0.6)
        body = self.put_hero(frame, seat, feet, height)
        gold = ui("cloud.purse", n=self.view.heroes[seat].gold)
        tag(frame, gold, (body.centerx, body.top - height * 0.22), "props/coin", within=area)

    def _compose_wares(self, frame: Frame, area: Rect) -> None:
        assert self.view.shop
        m, everything = frame.m, list(self.view.shop.stock.items())
        narrowest = max(m.roomy(150), 7 * m.smallest_font)
        most = 2 * max(2, min(MOST_ACROSS, (area.width - Pager.width(m)) // narrowest))
        most = most if has_packs() else len(everything)
        shown = self._pager.compose(frame, area, len(everything), most)
        stock = dict(everything[shown.start : shown.stop])
        is_one_row = (
            area.width / len(stock) >= max(m.px(118), 84) and area.width > 1.7 * area.height
        )
        across = len(stock) if is_one_row else -(-len(stock) // 2)
        places = grid(area, len(stock), across, m.px(8), (m.roomy(240), m.roomy(330)))
        lines = max(len(_effects(content().items[i], self.table.match.texts)) for i in stock)
        wanted = 2 * m.line(19) + max(2, lines) * m.line(18) + m.px(8)
        label_height = min(wanted, round(places[0].height * 0.66))
        for (item_id, left), place in zip(stock.items(), places, strict=True):
            self._compose_ware(frame, place, item_id, left, label_height)
        if (request := self._buying) and len(stock) < len(everything):
            hidden = self.view.shop.stock.keys() - stock.keys()
            offers = tuple(it for it in request.offers if it.id not in hidden)
            number_from_one(frame, replace(request, offers=offers))

    def _compose_ware(
        self, frame: Frame, area: Rect, item_id: str, left: int | None, label_height: int
    ) -> None:
        m, table, item = frame.m, self.table, content().items[item_id]
        option = self._buying.offer(item_id) if self._buying else None
        target = table.option_target(option, area) if option else None
        reason = table.spell(option.reason or "") if option else ""
        if target and frame.focus == target.id:
            frame.ring(area)
        shelf = area.copy()
        label = take_bottom(shelf, label_height)
        frame.panel(area, theme.CREAM, theme.INK, has_shadow=True)
        frame.still(
            _draw_label, label, _Label(item.name, _effects(item, table.match.texts), reason)
        )
        spot = table.spots["ware", item_id] = centered(
            shelf, min(shelf.height * 0.86, shelf.width * 0.7)
        )
        cutout = cut_picture(item.art, spot.size)
        if left and left > 1:
            frame.piece(cutout, spot.move(spot.width * 0.2, -spot.height * 0.04).center)
        piece = Piece(
            f"ware:{item_id}", GEAR, cutout, Vector2(spot.center), ui("cloud.drop-on-hero")
        )
        if reason or left == 0:
            frame.art(item.art, spot, is_gray=True)
        else:
            piece.home.y -= m.px(5) if target and frame.hover == target.id else 0
            table.hand.show(frame, piece)
        if target:
            if not reason:
                pick_up = table.hand.target_for(piece, area)
                target.key_act, target.act, target.grab = target.act, pick_up.act, pick_up.grab
                target.is_final = False
            frame.add(target)
        tag(
            frame,
            str(item.price),
            area.move(m.px(30), m.px(20)).topleft,
            "props/coin",
            fill=theme.WHITE,
            within=inset(area, m.px(3)),
        )
        if not table.hand.piece:
            frame.explain(area, self._about(item, left))

    def _about(self, item: Item, left: int | None) -> str:
        effect = self.table.spell(item_effect(item)).rstrip(".")
        facts = [
            ui("cloud.ware", name=item.name, effect=effect),
            ui("cloud.tip.price", n=item.price),
        ]
        return " ".join(facts if left is None else [*facts, ui("cloud.tip.stock", n=left)])


def _draw_label(frame: Frame, area: Rect, label: _Label) -> None:
    m = frame.m
    frame.panel(
        Rect(area.left + 2, area.top - m.px(4), area.width - 4, m.px(9)), "#c4874a", theme.INK, 4, 2
    )
    room = inset(area, m.px(6), m.px(5)).move(0, m.px(2))
    is_long = text_width(label.name, theme.HEADING.face, m.font(17)) > room.width
    name = take_top(room, max(2.3 * m.smallest_font, room.height * 0.38) if is_long else m.line(21))
    if is_long and text_width(label.name, theme.HEADING.face, m.smallest_font) > 1.5 * room.width:
        name.inflate_ip(m.px(8), 0)
    frame.text(label.name, name, theme.HEADING.sized(21), "center", may_clip=has_packs())
    if label.reason:
        height = min(room.height - 2, m.line(16) * 3)
        draw_reason(frame, centered(room, room.width, height), label.reason)
        return
    line = min(m.line(19), room.height // max(1, len(label.effects)))
    if line < m.smallest_font and len(label.effects) > 3:
        cells = grid(room, len(label.effects), 2, 0, (room.width, m.line(19)))
        for (icon, number, _), cell in zip(label.effects, cells, strict=True):
            frame.art(icon, take_left(cell, min(cell.height, cell.width // 3), 2))
            frame.line(number, cell, theme.LABEL)
        return
    has_words = all(
        text_width(f"{number} {word}", theme.LABEL.face, m.font(15)) + line + 2 <= room.width
        for _, number, word in label.effects
    )
    for icon, number, word in label.effects:
        text = f"{number} {word}" if has_words else number
        row = take_top(room, line)
        row = centered(row, min(row.width, frame.width_of(text, theme.LABEL) + line + 2), line)
        frame.art(icon, take_left(row, line, 2))
        frame.line(text, row, theme.LABEL)
