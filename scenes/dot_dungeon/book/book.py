"""The open player's guide: a picture and its story, then the map and the choices."""

from functools import partial
from typing import TYPE_CHECKING, cast

from pygame import Rect

from game.dot_dungeon.events import ChallengeChanged, Met, Staged, SyncChanged
from game.dot_dungeon.looks import stage_of
from game.engine.events import Event, PageTurned, Said
from game.engine.requests import Choose, Request, Text
from scenes import theme
from scenes.dot_dungeon.book.binding import COVER, wire_bound
from scenes.dot_dungeon.book.choices import (
    HERO_TOPICS,
    Choices,
    can_travel,
    is_only_travel_left,
    offers_in,
)
from scenes.dot_dungeon.book.entries import draw_meeting, draw_tally
from scenes.dot_dungeon.book.face_off import FaceOff
from scenes.dot_dungeon.book.headings import draw_aside, draw_heading
from scenes.dot_dungeon.book.login import Login
from scenes.dot_dungeon.book.news import News
from scenes.dot_dungeon.book.picture import ENTRANCE, compose_scene, take_window
from scenes.dot_dungeon.book.teaming import Teaming
from scenes.dot_dungeon.book.telling import Telling, changes_picture
from scenes.dot_dungeon.part import Spread
from scenes.dot_dungeon.party.questions import PRIZE
from scenes.dot_dungeon.wording import words
from scenes.table.open_book import margins_of
from scenes.table.option_cards import compose_choice
from scenes.table.table import Table
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, reachable, take_bottom, take_left, take_top
from scenes.widgets.long_text import LongText
from scenes.widgets.targets import Target
from scenes.widgets.text import wrapped_height

if TYPE_CHECKING:
    from scenes.dot_dungeon.presenter import DotPresenter

SMALLEST_MAP = (300, 170)
TALLY_SECONDS = 0.5
_STORY = theme.STORY.sized(25)


class Book(Spread):
    word_room = 52

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.binding = wire_bound(table.motions)
        self.news, self.telling, self._choices = News(table), Telling(table), Choices(table)
        self._story, self._login = LongText(), Login(table)
        self.face_off, self.teaming = FaceOff(table), Teaming(table)
        self._is_map_large = False

    @property
    def _presenter(self) -> "DotPresenter":
        return cast("DotPresenter", self.table.presenter)

    @property
    def _request(self) -> Choose | None:
        """A card that shows its odds stays for its own roll. Others make way for the dice."""
        chosen, request = self.table.playback.chosen, self._choices.request
        if request and self.teaming.presumes(request):
            return None
        if request and chosen and not self.table.choice and self.face_off.is_shown:
            is_kept = chosen.option.chance is not None and request.topic not in HERO_TOPICS
            return request if is_kept else None
        return request

    @property
    def is_open(self) -> bool:
        return True

    def react(self, event: Event) -> float:
        motions = self.table.motions
        self.news.react(event)
        self.telling.react(event)
        self.face_off.react(event)
        self.teaming.react(event)
        match event:
            case PageTurned() if self.view.at:
                self.binding.turn()
            case Staged() if changes_picture(self.view, event):
                self.binding.turn()
            case Said():
                return self.binding.seconds_to_turn  # or a sheet might cover it in mid-air
            case Met(meeting=meeting) if meeting:
                motions.start(ENTRANCE, 0.4)
            case SyncChanged(seat=int(seat)) if event.by < 0 and not self.view.fight:
                motions.start(("hurt", seat), 0.4)
            case ChallengeChanged(challenge=tally) if tally and self.view.challenge:
                return TALLY_SECONDS
        return 0

    def bring_forward(self, option_id: str) -> None:
        self._choices.bring_forward(option_id)

    def instruction(self, request: Request) -> str:
        if not (isinstance(request, Choose) and request.topic == "page"):
            return ""
        return words("book.do.either" if can_travel(request) else "book.do.pick")

    def compose(self, frame: Frame, area: Rect) -> None:
        m, held, request = frame.m, self.table.during_drag, self._request
        left, right = margins_of(m, area)
        upper, lower = self._divide(m, right)
        is_traded = request is not None and not upper and can_travel(request)
        with self.binding.opened(frame, area):
            with self.binding.page(frame):
                story = take_bottom(left, _story_height(m, left), m.px(10))
                if is_traded:
                    self._compose_map(frame, left)
                else:
                    held.compose(
                        frame, "picture", lambda: self._compose_picture(frame, left, story)
                    )
                self._story.compose(frame, self.telling.text, story, _STORY)
            with self.binding.page(frame):
                if request and is_traded:
                    self._compose_vignette(frame, lower, request)
                elif upper:
                    self._compose_box(frame, upper)
                held.compose(frame, "choices", lambda: self._compose_actions(frame, lower))

    def _divide(self, m: theme.Metrics, page: Rect) -> tuple[Rect, Rect]:
        """Share the right page. The map grows when it is all there is, and yields to many cards."""
        table, view, request = self.table, self.view, self._request
        is_busy = table.invitation or table.name_form or self._presenter.party.questions.question
        if request:
            self._is_map_large = is_only_travel_left(request)
        elif is_busy or view.meeting or view.challenge or self.face_off.is_shown:
            self._is_map_large = False
        heights = [max(SMALLEST_MAP[1], page.height * 0.49)]
        if self._is_map_large:
            heights.insert(0, max(heights[0], page.height - max(116, m.roomy(146))))
        for height in heights:
            lower = page.copy()
            upper = take_top(lower, height, m.px(6))
            if not request or self._choices.fit(m, _under_heading(m, lower), request):
                return upper, lower
        lower = page.copy()
        return take_top(lower, m.roomy(52), m.px(6)) if view.challenge else Rect(), lower

    def _compose_picture(self, frame: Frame, area: Rect, story: Rect) -> None:
        stage, telling = stage_of(self.view), self.telling
        pane = take_window(frame, area, stage.title)
        compose_scene(frame, pane, self.table, stage.scene, telling.heroes, telling.guests)
        self._offer_standees(frame)
        spare = story.copy()
        take_top(spare, _text_height(frame.m, telling.text, story.width))
        if self.news.fits(frame.m, spare):
            self.news.compose(frame, spare, share=1)
        else:
            self.news.compose(frame, inset(pane, frame.m.px(8)))

    def _offer_standees(self, frame: Frame) -> None:
        """When a hero is to be picked, the one in the picture will do."""
        table, questions = self.table, self._presenter.party.questions
        for option in table.asked.options if isinstance(table.asked, Choose) else ():
            if option.verb == "hero" and (spot := table.spots.get(("figure", option.seat))):
                pick = partial(questions.pick if questions.question else table.answer, option.id)
                target = Target(f"figure:{option.seat}", reachable(spot), pick, accepts=PRIZE)
                target.tip, target.is_focusable = table.spell(option.label), False
                target.is_final = True
                frame.add(target)

    def _compose_vignette(self, frame: Frame, page: Rect, request: Choose) -> None:
        """Where the map has the picture's place, take what the cards can spare for a small one."""
        m, stage, rest = frame.m, stage_of(self.view), page.copy()
        strip = take_top(rest, m.roomy(146), m.px(6))
        if self._choices.fit(m, _under_heading(m, rest), request):
            page.update(rest)
            picture = take_left(strip, strip.height * 1.5, m.px(8))
            guests = self.telling.guests
            heroes = () if guests else self.telling.heroes
            compose_scene(frame, picture, self.table, stage.scene, heroes, guests)
        else:
            strip = take_top(page, m.roomy(36))
        title = take_top(strip, m.roomy(36)) if self.news.notices else strip
        frame.text(stage.title, title, theme.TITLE.colored(COVER), may_clip=True)
        if self.news.notices and strip.height > m.target:
            self.news.compose(frame, strip, share=1)

    def _compose_map(self, frame: Frame, area: Rect) -> None:
        self._presenter.chart.compose(frame, area.copy())

    def _compose_box(self, frame: Frame, area: Rect) -> None:
        if challenge := self.view.challenge:
            frame.still(draw_tally, area, challenge)
        elif (meeting := self.view.meeting) and self.telling.guests:
            frame.still(draw_meeting, area, meeting)
        else:
            self._compose_map(frame, area)

    def _question(self, request: Choose) -> str:
        is_travel = is_only_travel_left(request)
        return words("book.travel.or") if is_travel else self.table.spell(request.prompt)

    def _compose_actions(self, frame: Frame, area: Rect) -> None:
        table, request, room = self.table, self._request, _under_heading(frame.m, area)
        heading = Rect(area.topleft, (area.width, room.top - area.top - frame.m.px(5)))
        if table.invitation:
            frame.still(draw_heading, heading, table.spell(table.invitation.invited.prompt))
            compose_choice(frame, room, table)
        elif isinstance(asked := table.asked, Text):
            frame.still(draw_heading, heading, table.spell(asked.prompt))
            self._login.compose(frame, room, asked)
        elif table.playback.pause:
            compose_choice(frame, area, table)
        elif request and not _is_all_done(request):
            frame.still(draw_heading, heading, self._question(request))
            self._choices.compose(frame, room, request)
        elif request:
            frame.still(draw_aside, area, "dot/party-flag", words("book.travel.only"))
        elif table.choice and table.choice.topic == "portal":
            frame.still(draw_aside, area, "dot/act-door", words("book.asked.portal"))
        elif table.choice and table.choice.topic == "pack":
            frame.still(draw_aside, area, "dot/item-satchel", words("book.asked.pack"))
        elif not table.choice and self.face_off.is_shown:
            is_met = self.view.meeting or self.view.challenge
            rival, can_swap = self.telling.guests[: 1 if is_met else 0], self.teaming.can_swap
            footer = self.face_off.compose(frame, area, *rival, has_button=can_swap)
            if can_swap:
                self.teaming.compose(frame, footer)


def _is_all_done(request: Choose) -> bool:
    """A spent idea is not worth a card to itself."""
    return all(it.id == "idea" and it.reason for it in offers_in(request))


@cached(8)
def _text_height(m: theme.Metrics, text: str, width: int) -> int:
    return wrapped_height(text, _STORY.face, m.font(_STORY.size), width) + m.px(8)


def _story_height(m: theme.Metrics, page: Rect) -> int:
    """Larger text takes its room from the picture."""
    return round(page.height * (0.32 if m.text_scale <= m.scale else 0.42))


def _under_heading(m: theme.Metrics, area: Rect) -> Rect:
    room = area.copy()
    take_top(room, m.roomy(27), m.px(5))
    return room
