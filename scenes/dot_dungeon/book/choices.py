"""The choices that the book offers, as cards or as a line of standees."""

from functools import reduce

from pygame import Rect

from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.captions import dice_faced, foes_of
from game.engine.requests import Choose, Option
from scenes import theme
from scenes.dot_dungeon.book import cards, line_up
from scenes.dot_dungeon.book.cards import Card
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words
from scenes.table.option_cards import shown_choice
from scenes.table.table import Table
from scenes.widgets.buttons import raised, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import grid
from scenes.widgets.pager import Pager

HERO_TOPICS = ("leader", "helper", "thinker")
TOPICS = ("page", "meet", "daring", "idea-prize", *HERO_TOPICS)
MOST_CARDS = 8  # a pack may bring more
_ELSEWHERE = ("go", "pack")  # on the map, and on the heroes' cards
_TINTS = {"fight": 0, "challenge": 2, "camp": 4, "leave": 3, "back": 3, "deeper": 2, "delve": 2}


def offers_in(request: Choose) -> list[Option]:
    """The way into a dungeon, or on through it, comes before an idea or a camp."""
    offers = [it for it in request.offers if it.verb not in _ELSEWHERE]
    return sorted(offers, key=lambda it: it.verb not in ("delve", "deeper"))


def can_travel(request: Choose) -> bool:
    return any(it.verb == "go" for it in request.options)


def is_only_travel_left(request: Choose) -> bool:
    """An idea or a camp is always there to be had, and so doesn't count."""
    verbs = {it.verb for it in request.options}
    return "go" in verbs and verbs <= {*_ELSEWHERE, "idea", "camp"}


class Choices(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._pager = Pager("cards")
        self._made: tuple[Choose, tuple[Card, ...]] | None = None

    @property
    def request(self) -> Choose | None:
        """The choice on offer or being played out, if it is the book's."""
        request = shown_choice(self.table)
        return request if request and request.topic in TOPICS else None

    def bring_forward(self, option_id: str) -> None:
        ids = [it.id for it in offers_in(self.request)] if self.request else []
        if option_id in ids:
            self._pager.show(ids.index(option_id))

    def _cards(self, request: Choose) -> tuple[Card, ...]:
        """They are made once, as the view moves on while a choice is played out."""
        if self._made is None or self._made[0] is not request:
            offers = enumerate(offers_in(request), 1)
            self._made = request, tuple(self._card(option, number) for number, option in offers)
        return self._made[1]

    def _card(self, option: Option, number: int) -> Card:
        spell, foes = self.table.spell, foes_of(self.view, option)
        note, art = spell(option.reason or option.note or ""), option.art
        if foes:
            art = breed(foes[0].kind).art
            named = reduce(_both, (_count_of(*it) for it in foes))
            note = note or named * (named.casefold() not in spell(option.label).casefold())
        tint = theme.TINTS[_TINTS.get("fight" if foes else option.verb, 1 + 4 * (number % 2))]
        if option.seat is not None:
            tint = theme.mix(theme.seat_color(option.seat), theme.WHITE, 0.72)
        is_idea = option.id == "idea"
        return Card(
            spell(option.label),
            note,
            art,
            number,
            theme.YELLOW if is_idea else tint,
            theme.CREAM if is_idea else theme.WHITE,
            is_barred=option.reason is not None,
            chance=option.chance,
            dice=dice_faced(self.view, option) if option.note else (),
            price=option.price,
        )

    def fit(self, m: theme.Metrics, area: Rect, request: Choose) -> bool:
        """Whether they can all be made out in an area."""
        faces = self._cards(request)
        if request.topic in HERO_TOPICS:  # the leader and the helper are picked on the same layout
            return line_up.fits_in_a_row(m, area, max(len(faces), len(self.view.heroes)))
        if not faces or len(faces) > MOST_CARDS:
            return not faces
        plan = cards.plan_for(m, area.size, faces)
        return plan.score > 0 and plan.has_notes

    def compose(self, frame: Frame, area: Rect, request: Choose) -> None:
        m, table, room = frame.m, self.table, area.copy()
        offers, faces = offers_in(request), self._cards(request)
        shown = self._pager.compose(frame, room, len(offers), MOST_CARDS)
        offers, faces = offers[shown.start : shown.stop], faces[shown.start : shown.stop]
        if request.topic in HERO_TOPICS:
            plan, places = None, line_up.line_up(m, room, len(faces))
        else:
            plan = cards.plan_for(m, room.size, faces)
            places = grid(room, len(faces), plan.across, m.px(cards.GAP), plan.size)
        chosen = None if table.choice else table.playback.chosen
        for option, card, place in zip(offers, faces, places, strict=True):
            target = table.option_target(option, place) if table.choice else None
            if target:
                target.number = card.number if card.number <= 9 else 0
                target.tip = "" if plan and plan.has_notes else card.note
                place = raised(frame, target)
            if plan:
                frame.still(cards.draw_card, place, card, plan)
            else:
                look, color = table.look(option.seat), theme.seat_color(option.seat or 0)
                frame.still(line_up.draw_candidate, place, card, look, color)
            is_chosen = chosen is not None and chosen.option.id == option.id
            if is_chosen or (target and frame.focus == target.id):
                frame.ring(place.inflate(-m.px(6), -m.px(6)), 10)
            if is_chosen:
                tick(frame, place.move(-m.px(12), m.px(8)).topright)
            elif chosen:
                frame.panel(place, theme.PAPER, radius=12, opacity=0.5)


def _both(first: str, second: str) -> str:
    return words("book.both", first=first, second=second)


def _count_of(kind: str, count: str) -> str:
    block = breed(kind)
    if count == "1":
        return block.name
    return words("book.mobs", n=count, mobs=block.plural or block.name)
