"""Rat cards, dealt face down and flipped by hand."""

from typing import NamedTuple

from pygame import Rect, Vector2

from assets.fonts import Face
from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Rat
from game.cloud_dungeon.state import RatCard
from game.cloud_dungeon.table_events import RatBeaten, RatFlipped, RatsDealt
from game.engine.events import Event
from game.engine.requests import Request
from game.engine.words import signed
from scenes import theme
from scenes.cloud_dungeon.stage import Stage
from scenes.packs_in_use import has_packs
from scenes.table.card_faces import draw_need
from scenes.table.motions import ease_out
from scenes.table.option_cards import compose_choice, need_text
from scenes.table.table import Table
from scenes.widgets import shapes
from scenes.widgets.buttons import raised
from scenes.widgets.frame import Frame
from scenes.widgets.layout import best_grid, centered, grid, inset, take_bottom, take_top
from scenes.widgets.papers import tag
from scenes.widgets.targets import Target
from scenes.widgets.text import text_width
from scenes.wording import ui

DEAL_SECONDS, DEAL_GAP, FLIP_SECONDS, LEAVE_SECONDS = 0.3, 0.07, 0.3, 0.55
CARD = (210, 290)
MOST_COINS = 4  # a larger bounty is written as a number
_SLIME = "#cfe8ae"
_BLOBS = "".join(
    f'<circle cx="{x}" cy="{y}" r="{r}" fill="#a9d675"/>'
    for x, y, r in ((16, 18, 7), (84, 26, 5), (20, 112, 9), (36, 126, 4), (82, 116, 7), (70, 12, 3))
)


class _Face(NamedTuple):
    rat: Rat
    roll: str
    about: str


class Rats(Stage):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        # Any face-down card can be flipped: it trades places with the one the rules turn next.
        self._slots: list[int] = []
        self._adopted: set[int] = set()

    def instruction(self, request: Request) -> str:
        return ui("cloud.do.flip") if request.topic == "rats.flip" else super().instruction(request)

    def react(self, event: Event) -> float:
        match event:
            case RatsDealt(count=count):
                for index in range(count):
                    self.motions.start(("deal", index), DEAL_SECONDS, delay=index * DEAL_GAP)
                    self.motions.sound("deal", index * DEAL_GAP)
                return DEAL_SECONDS + count * DEAL_GAP
            case RatFlipped(index=index):
                self.motions.start(("flip", index), FLIP_SECONDS)
                self.motions.sound("flip")
                return FLIP_SECONDS
            case RatBeaten(index=index, is_adopted=is_adopted):
                self._adopted |= {index} if is_adopted else set()
                self.motions.start(("leave", index), LEAVE_SECONDS)
                self.motions.sound("sparkle" if is_adopted else "tear")
                return LEAVE_SECONDS / 2
        return 0

    def compose(self, frame: Frame, area: Rect) -> None:
        m, table, cards = frame.m, self.table, self.view.rats or []
        self._slots = self._slots or list(range(len(cards)))
        is_adopting = bool(table.choice and table.choice.topic == "rats.adopt")
        width = min(area.width * 0.62, m.roomy(560)) if is_adopting else 0
        controls = self.take_strip(frame, area, width, m.roomy(96))
        with self.field(frame, area, is_backdrop=True) as (picture, _):
            room = inset(picture, m.px(18))
            places = best_grid(room, len(cards), (m.roomy(CARD[0]), m.roomy(CARD[1])), m.px(14))
            places = _widened(places, room, m.px(14))
            for slot, place in enumerate(places):
                index = self._slots.index(slot)
                self._compose_card(frame, place, index, cards[index], picture)
        if is_adopting:
            compose_choice(frame, controls, table)

    def _compose_card(
        self, frame: Frame, place: Rect, index: int, card: RatCard, picture: Rect
    ) -> None:
        motions = self.motions
        leaving = motions.progress(("leave", index))
        if card.is_beaten:
            frame.panel(place, theme.WHITE, opacity=0.18)
            if leaving is not None:
                self._compose_leaving(frame, place, index, card, leaving)
            return
        if (dealing := motions.progress(("deal", index))) is not None:
            start = Vector2(picture.centerx, picture.bottom + place.height)
            place = place.move_to(center=start.lerp(place.center, ease_out(dealing)))
        target = self._target(index, card, place)
        shown = raised(frame, target) if target else place
        if card.is_faced:
            self.table.spots["guest"] = place
        if card.is_faced or (target and frame.focus == target.id):
            frame.ring(shown)
        elif target:
            frame.panel(shown.inflate(frame.m.px(8), frame.m.px(8)), theme.PALE_YELLOW, radius=18)
        flipping = motions.progress(("flip", index))
        with frame.warped(squeeze=1 if flipping is None else max(0.02, abs(1 - 2 * flipping))):
            if card.rat and (flipping is None or flipping > 0.5):
                frame.still(_draw_face, shown, self._face(index, card))
            else:
                frame.still(_draw_back, shown)

    def _compose_leaving(
        self, frame: Frame, place: Rect, index: int, card: RatCard, progress: float
    ) -> None:
        """A beaten card is torn in two. An adopted rat just hops off it."""
        face = self._face(index, card)
        if index in self._adopted:
            with frame.warped(squeeze=max(0.02, 1 - progress)):
                frame.still(_draw_face, place, face)
            return
        for side in (-1, 1):
            half = Rect(0, place.top, place.width // 2, place.height).move_to(
                centerx=place.centerx + side * place.width // 4
            )
            drift = side * progress * frame.m.px(60), progress**2 * frame.m.height * 0.6
            with frame.warped(turn=side * 30 * progress), frame.clipped(half.move(drift)):
                frame.still(_draw_face, place.move(drift), face)

    def _face(self, index: int, card: RatCard) -> _Face:
        rat, request = content().rats[card.rat], self.table.choice
        option = request and request.offer(f"rat:{index}")
        texts = self.table.match.texts
        about = ui(
            "cloud.tip.rat", name=rat.name, stat=texts(f"stat-word.{rat.stat}"), n=rat.bounty
        )
        if rat.modifier:
            key = "easier-rat" if rat.modifier > 0 else "harder-rat"
            about += "\n" + ui(f"cloud.tip.{key}", n=abs(rat.modifier))
        if option and option.need:
            return _Face(rat, need_text(option.need), about)
        stat = texts(f"stat.{rat.stat}")
        return _Face(rat, f"{stat} {signed(rat.modifier)}" if rat.modifier else stat, about)

    def _target(self, index: int, card: RatCard, place: Rect) -> Target | None:
        request = self.table.choice
        if request is None or request.topic == "rats.adopt":
            return None
        option = request.offer(f"rat:{index}" if card.rat else "flip")
        if option is None:
            return (
                Target(f"rat:{index}", place, reason=ui("cloud.flip-first"), is_focusable=False)
                if self.table.asked
                else None
            )
        target = self.table.option_target(option, place)
        if target and not card.rat:
            next_index = sum(1 for other in self.view.rats or () if other.rat)
            if index != next_index:
                target.id, target.number = f"face-down:{index}", 0
            target.act = lambda: self._flip(index, next_index)
        return target

    def _flip(self, index: int, next_index: int) -> None:
        self._slots[index], self._slots[next_index] = self._slots[next_index], self._slots[index]
        self.table.answer("flip")


def _widened(places: list[Rect], room: Rect, gap: int) -> list[Rect]:
    """Let cards grow toward square where there is width to spare, as their words need it."""
    across = sum(place.top == places[0].top for place in places)
    height = places[0].height
    return grid(room, len(places), across, gap, (round(height * 0.9), height))


def _draw_back(frame: Frame, area: Rect) -> None:
    frame.panel(area, _SLIME, theme.INK, has_shadow=True)
    frame.center(
        shapes.shape(
            _BLOBS, (round(area.height * 0.68), round(area.height * 0.95)), (0, 0, 100, 140)
        ),
        area.center,
    )
    frame.panel(inset(area, frame.m.px(8)), "", "#8cc84f", 9, 3)
    circle = centered(area, min(area.size) * 0.56)
    frame.panel(circle, theme.WHITE, theme.INK, 200)
    frame.art("props/icon-help", centered(circle, circle.width * 0.7))
    frame.explain(area, ui("cloud.tip.face-down"))


def _draw_face(frame: Frame, area: Rect, face: _Face) -> None:
    m, rat = frame.m, face.rat
    frame.panel(area, theme.WHITE, theme.INK, has_shadow=True)
    room, gap = inset(area, m.px(7)), m.px(4)
    line = min(m.line(22), max(m.smallest_font + 3, room.height // 7))
    is_long = text_width(rat.name, Face.TITLE, m.smallest_font) > room.width
    name = take_top(room, 2.2 * m.smallest_font if is_long else line, gap)
    frame.text(rat.name, name, theme.HEADING.sized(23), "center", may_clip=has_packs())
    draw_need(frame, take_bottom(room, line + gap, gap), face.roll, rat.stat)
    frame.panel(room, "#fde2bf" if rat.stat == "strength" else "#fff0b8", radius=8)
    with frame.clipped(room):
        frame.art(
            rat.art, Rect(0, 0, room.width, room.height * 1.08).move_to(midbottom=room.midbottom)
        )
    _draw_bounty(frame, room, rat)
    frame.explain(area, face.about)


def _draw_bounty(frame: Frame, room: Rect, rat: Rat) -> None:
    if rat.bounty > MOST_COINS:
        tag(frame, str(rat.bounty), room.topright, "props/coin", fill=theme.WHITE, within=room)
        return
    coin = min(frame.m.px(30), room.height // MOST_COINS)
    for index in range(rat.bounty):
        frame.art(
            "props/coin", Rect(room.right - coin - 2, room.top + 2 + index * coin * 0.8, coin, coin)
        )
