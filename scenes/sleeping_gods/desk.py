"""The desk asks the question, and lays out as cards the options that have no place of their own."""

from collections.abc import Callable, Collection, Hashable

from pygame import Rect

from game.engine.requests import Choose, Option
from game.sleeping_gods.cast import powers
from game.sleeping_gods.spending import CARE
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.traits import Use
from scenes import theme
from scenes.sleeping_gods.faces import draw_row, face_of, with_sold_wares
from scenes.sleeping_gods.part import CREW_VERBS, NIGHT, Part
from scenes.sleeping_gods.signposts import draw_signpost, signpost_for
from scenes.table.card_faces import draw_card, plan_cards
from scenes.table.option_cards import compose_choice
from scenes.table.table import Table
from scenes.widgets.buttons import button, raised, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, grid, take_bottom, take_top
from scenes.widgets.pager import Pager
from scenes.widgets.targets import Target
from scenes.widgets.text import wrapped_height

Draw = Callable[..., None]

_BUTTONS = ("evenly", "accept", "take", "enough", "keep", "skip", "stay", "waive", "back", "leave")
_SIDE_VERBS = ("equip", "give", "end")  # done on the players' cards and the crew's sheets
_PICTURED = ("story", "search", "market", "port", "galley", "replace")
SHIP_TOPICS = ("dent", "repair")
_QUESTION = theme.HEADING.sized(23).colored(NIGHT)


def is_on_desk(view: GodsState, request: Choose, option: Option) -> bool:
    """A boost is laid out here while it can be used. Looking after the crew is done on the side."""
    if option.verb == "use":
        use = powers()[option.piece].use
        timely = ("counter", Use.HEAL) if view.fight else ("fate", Use.DRAW)
        is_timely = (request.topic, use) == timely
        return not option.reason and (use not in CARE or is_timely)
    if option.verb == "equip":
        return request.topic == "hand" and not option.reason
    return option.verb not in (*CREW_VERBS, *_SIDE_VERBS)


class Desk(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._pager = Pager("desk")
        self._wanted = ""

    def bring_forward(self, option_id: str) -> None:
        self._wanted = option_id

    def compose(
        self, frame: Frame, area: Rect, elsewhere: Collection[str] = (), *, is_quiet: bool = False
    ) -> Rect:
        """`elsewhere` are the verbs that the spread shows. Give the room that is left blank."""
        m, request, room = frame.m, self.shown, area.copy()
        if self.table.playback.pause:
            compose_choice(
                frame, take_bottom(room, max(m.target, m.roomy(72)), m.px(8)), self.table
            )
        if request is None:
            return room
        if not is_quiet:
            self._compose_question(frame, room, request)
        offers = [
            it
            for it in request.offers
            if it.verb not in elsewhere and is_on_desk(self.view, request, it)
        ]
        if buttons := [it for it in offers if it.id in _BUTTONS]:
            self._compose_buttons(frame, take_bottom(room, m.target, m.px(10)), buttons)
        cards = [it for it in offers if it.id not in _BUTTONS]
        if request.topic == "market":
            cards = with_sold_wares(self.view, cards)
        if cards and request.topic in SHIP_TOPICS and room.width >= 300 and room.height >= 200:
            self.presenter.board.compose(frame, room)
        elif cards:
            return self._compose_cards(frame, room, cards)
        elif request.seat in self.table.match.settings.bots:
            return room
        elif signpost := signpost_for(self.view, request):
            frame.still(draw_signpost, room, signpost)
        else:
            return room
        return Rect(room.topleft, (0, 0))

    def _compose_question(self, frame: Frame, room: Rect, request: Choose) -> None:
        m, text = frame.m, self.table.spell(request.prompt)
        height = wrapped_height(text, _QUESTION.face, m.font(_QUESTION.size), room.width)
        frame.text(
            text, take_top(room, min(height, room.height * 0.3), m.px(10)), _QUESTION, "center"
        )

    def _compose_buttons(self, frame: Frame, row: Rect, options: list[Option]) -> None:
        m = frame.m
        row = centered(row, min(row.width, m.roomy(330) * len(options)), row.height)
        for option, place in zip(options, columns(row, len(options), m.px(8)), strict=True):
            target = self.target_of(option, place) or Target(f"idle:{option.id}", place)
            target.is_focusable = target.act is not None
            fill = theme.YELLOW if option.id == "evenly" else theme.WHITE
            label, style = self.table.spell(option.label), theme.HEADING.sized(21)
            button(frame, target, label, option.art, fill=fill, style=style)

    def _compose_cards(self, frame: Frame, room: Rect, options: list[Option]) -> Rect:
        """Use picture cards while they all fit, or else a list. Give the room left below."""
        m, gap = frame.m, frame.m.px(8)
        fit = room.width // m.roomy(150) * (room.height // m.roomy(190))
        if self.topic in _PICTURED and len(options) <= fit:
            faces = tuple(face_of(self, it, n) for n, it in enumerate(options))
            plan = plan_cards(m, room.size, faces)
            places = grid(room, len(faces), plan.across, m.px(14), plan.size)
            for option, face, place in zip(options, faces, places, strict=True):
                tip = face.note if face.reason else ""  # which the reason has covered
                self._compose_card(
                    frame, place, option, face.number, draw_card, face, plan, tip=tip
                )
            return Rect(room.topleft, (0, 0))
        if self._wanted in (ids := [it.id for it in options]):
            self._pager.show(ids.index(self._wanted))
        self._wanted, down = "", max(1, (room.height + gap) // (m.target + gap))
        across = max(1, room.width // m.roomy(300)) if len(options) > down else 1
        shown = self._pager.compose(frame, room, len(options), across * down)
        largest = m.roomy(560), m.roomy(76)
        places = grid(room, len(shown), across, gap, largest)
        rise = places[0].top - room.top
        for n, (option, place) in enumerate(zip(options[shown.start :], places, strict=False)):
            face = face_of(self, option, n)
            tip = " · ".join(filter(None, (face.label, face.need, face.note)))
            tip *= bool(face.need and face.note) or place.width < m.roomy(280)  # all may not fit
            row = place.move(0, -rise)
            self._compose_card(frame, row, option, face.number, draw_row, face, tip=tip)
        below = places[-1].bottom - rise + gap
        return Rect(room.left, below, room.width, max(0, room.bottom - below))

    def _compose_card(
        self,
        frame: Frame,
        area: Rect,
        option: Option,
        number: int,
        draw: Draw,
        *facts: Hashable,
        tip: str = "",
    ) -> None:
        m, chosen = frame.m, None if self.table.choice else self.table.playback.chosen
        if target := self.target_of(option, area, tip):
            target.number = number if number <= 9 else 0
            area = raised(frame, target)
        frame.still(draw, area, *facts)
        if target and frame.focus == target.id:
            frame.ring(area.inflate(-m.px(4), -m.px(4)), 12)
        if chosen and chosen.option is option:
            tick(frame, area.move(-m.px(8), m.px(6)).topright)
