"""Picture cards to choose from, and the sheet that deals them out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.looks import Look
from scenes.app import App
from scenes.bag_of_dungeon.postal.leaves import Leaves, Paragraph, compose_arrows
from scenes.menus.dialog import Dialog
from scenes.packs_in_use import has_packs
from scenes.table.figures import face
from scenes.theme import INSET, LABEL, NOTE, PALE_YELLOW, QUIET, WHITE
from scenes.widgets.buttons import button_face, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom, take_left
from scenes.widgets.targets import Target

CARDS_ACROSS, CARDS_TO_A_LEAF = 4, 8
_ARROW_TURNS = {"east": 0, "south": 90, "west": 180, "north": 270}


class Portrait(NamedTuple):
    look: Look
    color: str


class Arrow(NamedTuple):
    way: str


Picture = str | Portrait | Arrow


class Card(NamedTuple):
    id: str
    label: str
    picture: Picture
    act: Callable[[], object]
    reason: str = ""  # why it can't be picked
    is_chosen: bool = False
    tip: str = ""


def draw_picture(frame: Frame, area: Rect, picture: Picture, *, is_gray: bool = False) -> None:
    square = centered(area, min(area.size))
    if isinstance(picture, Portrait):
        frame.put(face(picture.look, square.width, picture.color, square.width), square.topleft)
    elif isinstance(picture, Arrow):
        frame.art("props/icon-arrow", square, _ARROW_TURNS[picture.way], is_gray=is_gray)
    else:
        frame.art(picture, square, is_gray=is_gray)


def compose_card(frame: Frame, area: Rect, card: Card, number: int = 0) -> None:
    """Put the picture over the label, or beside it on a card that is low and wide."""
    m = frame.m
    tip = card.tip or card.reason or (card.label if has_packs() else "")
    may_clip = has_packs() or card.tip == card.label
    target = Target(card.id, area, card.act, card.reason, tip, number)
    front = button_face(frame, target, PALE_YELLOW if card.is_chosen else WHITE)
    room = inset(front, m.px(7), m.px(6))
    style = LABEL.colored(QUIET) if card.reason else LABEL
    if not card.label:
        place = room
    elif room.width > 2.4 * room.height:
        place = take_left(room, room.height, m.px(6))
        frame.text(card.label, room, style.sized(20), "center", may_clip=may_clip)
    else:
        lines = 1 if frame.width_of(card.label, style) <= room.width else 2
        lines += lines > 1 and room.height > 6 * m.line(18)
        label = take_bottom(room, min(lines * m.line(18), room.height * 0.55), m.px(2))
        frame.text(card.label, label, style, "center", may_clip=may_clip)
        place = inset(room, 0, room.height // 14)
    draw_picture(frame, place, card.picture, is_gray=bool(card.reason))
    if card.reason:
        frame.art("props/lock", Rect(inset(front, m.px(6)).topleft, [m.roomy(26)] * 2))
    if card.is_chosen:
        tick(frame, (front.right - m.px(10), front.top + m.px(8)), 28)


def compose_row(frame: Frame, row: Rect, cards: Sequence[Card], widest: float = 190) -> None:
    if cards:
        largest = frame.m.roomy(widest), row.height
        cells = grid(row, len(cards), len(cards), frame.m.px(10), largest)
        for card, cell in zip(cards, cells, strict=True):
            compose_card(frame, cell, card)


class Picker(Dialog):
    """Picking a card puts the sheet away, and then does what the card says."""

    def __init__(self, app: App, title: str, cards: Sequence[Card], note: str = "") -> None:
        super().__init__(app)
        self.title, self.note = title, note
        self._cards = [card._replace(act=partial(self._pick, card)) for card in cards]
        self._leaf, self._notes = 0, Leaves("note")
        self._leaf_count = max(1, -(-len(cards) // CARDS_TO_A_LEAF))
        rows = min(2, -(-len(cards) // CARDS_ACROSS))
        self.size = (980, 140 + 230 * rows + 70 * (self._leaf_count > 1) + 190 * bool(note))

    def _pick(self, card: Card) -> None:
        self.app.pop()
        card.act()

    def _turn(self, by: int) -> None:
        self._leaf = max(0, min(self._leaf + by, self._leaf_count - 1))

    def on_wheel(self, notches: int) -> None:
        self._turn(-notches)

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        if self.note:
            box = take_bottom(area, m.roomy(178), m.px(12))
            frame.panel(box, INSET)
            lines = [Paragraph(line, NOTE.sized(19)) for line in self.note.split("\n")]
            self._notes.compose(frame, inset(box, m.px(14), m.px(8)), lines)
        footer = take_bottom(area, m.target, m.px(12)) if self._leaf_count > 1 else None
        if shown := self._cards[self._leaf * CARDS_TO_A_LEAF :][:CARDS_TO_A_LEAF]:
            cells = grid(area, len(shown), CARDS_ACROSS, m.px(14), (area.width, m.roomy(220)))
            for number, (card, cell) in enumerate(zip(shown, cells, strict=True), start=1):
                compose_card(frame, cell, card, number)
                frame.targets[-1].is_final = True
        if footer:
            compose_arrows(frame, footer, "cards", self._leaf, self._leaf_count, self._turn)
