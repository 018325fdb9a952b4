"""Where the thing in hand can go. Legal places light up, and the rest give their reason."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pygame import Rect

from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import SLOTS, item
from game.bag_of_dungeon.numbers import shot_bonus
from game.bag_of_dungeon.reach import blast_cells, in_the_blast, line_of_fire
from game.bag_of_dungeon.state import PACK_SIZE
from game.bag_of_dungeon.tiles import DIRECTIONS
from game.engine.requests import Cell
from scenes import theme
from scenes.bag_of_dungeon.cards.handling import KIND, Handling, Thing
from scenes.bag_of_dungeon.cards.large_card import LargeLayout
from scenes.bag_of_dungeon.cards.slots import Slots
from scenes.bag_of_dungeon.explaining import dice_in_words
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.wording import words
from scenes.theme import INK, WHITE
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target


class Destination(NamedTuple):
    name: str
    area: Rect
    act: Act | None = None  # with neither this nor a refusal, the thing just goes back
    lit: Rect | None = None  # the part that lights up if the act is legal
    refusal: str = ""
    is_on_mat: bool = False


class Destinations:
    def __init__(self, handling: Handling, thing: Thing, mat: Mat) -> None:
        self._handling, self._thing, self._mat = handling, thing, mat
        self._table, self._hero = handling.table, handling.hero
        self._is_dragged = handling.table.hand.is_dragging
        self._is_shot = thing.source == "pack" and bool(handling.offered("shoot", thing.item))

    def cells(self) -> list[Cell]:
        """List the tiles that matter: the hero's own, and any targets."""
        return [self._hero.cell, *(cell for _, cell in self._shots())]

    def compose_on_mat(self, frame: Frame) -> None:
        with frame.clipped(self._mat.viewport):
            if self._is_shot:
                self._draw_range(frame)
            for place in self._on_mat():
                self._compose(frame, place._replace(is_on_mat=True))

    def compose_on_cards(
        self, frame: Frame, parts: LargeLayout, others: Mapping[int, Rect], slots: Slots
    ) -> None:
        for place in self._on_cards(parts, others, slots):
            self._compose(frame, place)

    def _compose(self, frame: Frame, place: Destination) -> None:
        hand, handling = self._table.hand, self._handling
        if place.act:
            target = handling.target(place.act, place.area)
        else:
            target = Target("", place.area, hand.cancel, place.refusal)
        target.id, target.accepts, target.is_focusable = f"to:{place.name}", KIND, False
        target.bounds = self._mat.viewport if place.is_on_mat else None
        label = handling.label(place.act) if place.act and not target.reason else ""
        target.tip = label
        frame.add(target)
        if hand.is_over(target):
            hand.label = label, "props/icon-check"
        if label and place.lit:
            if hand.is_over(target) or frame.hover == target.id:
                frame.panel(place.lit, theme.YELLOW, radius=10, opacity=0.4)
            frame.ring(inset(place.lit, 3), 10)
            if place.name.startswith("card:") and place.act:
                verb = words(f"cards.on-card.{place.act.verb}")
                tag(frame, verb, place.lit.midtop, fill=theme.YELLOW, style=theme.LABEL.sized(16))

    def _toward(self, seat: int, name: str, area: Rect) -> Destination:
        """Say what it means to put the thing on a hero."""
        thing, other = self._thing, self._handling.view.heroes[seat]
        if thing.source == "skill":
            act = Act("heal", hero=other.id)
        elif other is not self._hero and thing.source == "floor":
            return Destination(name, area, refusal=words("cards.refusal.take-first"))
        elif other is not self._hero:
            act = Act("give", thing.item, hero=other.id)
        elif thing.source == "worn" or self._is_shot or not self._handling.purposes(thing):
            return Destination(name, area)
        else:
            act = self._handling.purposes(thing)[0]
        return Destination(name, area, act, area)

    def _on_cards(
        self, parts: LargeLayout, others: Mapping[int, Rect], slots: Slots
    ) -> Iterator[Destination]:
        thing, hero, is_dragged = self._thing, self._hero, self._is_dragged
        for seat, card in others.items():
            yield self._toward(seat, f"card:{seat}", card)
        if is_dragged:
            yield Destination("back", parts.card)
        yield self._toward(hero.seat, f"card:{hero.seat}", parts.portrait)
        gap = parts.pack.slots[len(hero.pack)] if len(hero.pack) < PACK_SIZE else None
        if thing.source == "floor":
            yield Destination("floor", slots.floor)
            yield Destination("pack", parts.card, Act("take", thing.item), parts.pack.whole)
        elif thing.source == "worn" and (area := parts.pack.whole if is_dragged else gap):
            yield Destination("pack", area, Act("unequip", thing.item), gap)
        elif thing.source == "pack":
            use = item(thing.item).use
            slot = parts.wearing.slots[SLOTS.index(use)] if use in SLOTS else None
            if area := parts.wearing.whole if is_dragged else slot:
                yield Destination("wearing", area, Act("equip", thing.item), slot)
        if gap := slots.places.get(("floor", "")):
            yield Destination("floor", slots.floor if is_dragged else gap, self._drop, gap)

    @property
    def _drop(self) -> Act:
        return Act("drop", self._thing.item)

    def _on_mat(self) -> Iterator[Destination]:
        thing, mat, view = self._thing, self._mat, self._handling.view
        is_carried = thing.source in ("worn", "pack")
        if self._is_shot and self._is_dragged:
            yield Destination("mat", mat.viewport, refusal=self._why_no_shot())
        elif is_carried and self._is_dragged:
            yield Destination("mat", mat.viewport, self._drop)
        else:
            yield Destination("mat", mat.viewport)
        if is_carried:
            yield Destination("tile", mat.square(self._hero.cell), self._drop)
        for hero in view.inside:
            if figure := self._table.spots.get(("figure", hero.seat)):
                place = self._toward(hero.seat, f"figure:{hero.seat}", figure)
                if place.act or place.refusal:
                    yield place
        for act, cell in sorted(self._shots(), key=lambda shot: bool(shot[0].hero)):
            area = mat.square(cell)
            if act.hero:
                area = self._table.spots.get(("figure", view.hero(act.hero).seat), area)
            yield Destination(act.id, area, act, area)

    def _shots(self) -> list[tuple[Act, Cell]]:
        offers = self._handling.request.offers if self._is_shot else ()
        aimed = [it for it in offers if it.verb == "shoot" and it.piece == self._thing.item]
        return [(Act.of(offer.id), offer.cell) for offer in aimed if offer.cell]

    def _why_no_shot(self) -> str:
        reason = self._handling.reason(self._handling.purposes(self._thing)[0])
        return reason or words("cards.refusal.out-of-line", n=item(self._thing.item).range)

    def _draw_range(self, frame: Frame) -> None:
        """Dot the tiles that the shot can reach, and mark each target's dice and blast."""
        view, mat, item_id = self._handling.view, self._mat, self._thing.item
        shot, shots = item(item_id), self._shots()
        for quarters, way in enumerate(DIRECTIONS):
            for tile in line_of_fire(view, self._hero.cell, way, item_id):
                if not tile.is_guarded:
                    square = mat.square(tile.at)
                    dot = centered(square, min(square.width * 0.4, frame.m.px(44)))
                    frame.panel(dot, WHITE, INK, 99, 2)
                    frame.art(
                        "props/icon-arrow", centered(dot, dot.width * 0.7), 90 * quarters - 90
                    )
        dice = dice_in_words(shot.dice, shot_bonus(self._hero, item_id))
        for act, cell in shots:
            if self._handling.reason(act):
                continue
            if shot.has_blast:
                self._draw_blast(frame, cell)
            square = mat.square(cell)
            gap = frame.m.px(24)  # on the far side, so as not to hide who shoots
            beyond = square.bottom + gap if act.way == "south" else square.top - gap
            text = words("cards.shot", dice=dice, ap=shot.ap)
            tag(frame, text, (square.centerx, beyond), "props/icon-dice", within=mat.viewport)

    def _draw_blast(self, frame: Frame, cell: Cell) -> None:
        view, style = self._handling.view, theme.CAPTION.colored(WHITE)
        for near in blast_cells(view, cell):
            frame.panel(inset(self._mat.square(near), 3), "#e8553f", radius=10, opacity=0.35)
        for at in {hero.cell for hero in in_the_blast(view, cell)}:
            tag(
                frame,
                words("cards.blast"),
                self._mat.square(at).move(0, self._mat.camera.side // 5).center,
                fill=theme.RED,
                style=style,
            )
