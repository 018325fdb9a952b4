"""The spread on which heroes are made and skills picked: a room, its story, and a board."""

from pygame import Rect

from game.dot_dungeon.events import ChallengeChanged, SyncChanged
from game.dot_dungeon.hero_events import DicePlaced, Named, SkillLearned
from game.dot_dungeon.state import DotState
from game.dot_dungeon.traits import EXPERT, Stat
from game.engine.events import Chose, Event, Invited, PageTurned, Said
from game.engine.requests import Choose, Request, Roll, Text
from scenes import theme
from scenes.dot_dungeon.part import Spread
from scenes.dot_dungeon.sheets.board import Board, Caption, draw_caption
from scenes.dot_dungeon.sheets.fan import Fan
from scenes.dot_dungeon.sheets.layout import lay_out
from scenes.dot_dungeon.sheets.orrery import Orrery
from scenes.dot_dungeon.sheets.picking import Peek, Picking
from scenes.dot_dungeon.sheets.pillars import Pillars
from scenes.dot_dungeon.sheets.portrait import compose_portrait
from scenes.dot_dungeon.sheets.rack import Rack
from scenes.dot_dungeon.sheets.skill_board import SkillBoard
from scenes.dot_dungeon.sheets.stat_sheet import StatSheet
from scenes.dot_dungeon.wording import words
from scenes.table.effects import send_art
from scenes.table.table import Table
from scenes.widgets.frame import Frame

_MAKING = ("sign", "dice", "job", "skill", "weapon", "trade", "role", "aspect")
_ROLLED_HERE = ("expertise", "any-skill")
TOPICS = (*_MAKING, *_ROLLED_HERE, "idea-skill")
_PEEKED = ("sign", "job", "skill", "aspect")
_ASKED_OVERHEAD = ("hit", "forced", "lucky", "full")  # these lie over whatever spread is open
FLIGHT_SECONDS, LANDING_SECONDS, GLANCE_SECONDS, NEWS_SECONDS = 0.45, 0.8, 0.35, 1.4


class Sheets(Spread):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._stat_sheet, rack = StatSheet(table), Rack()
        self._boards: dict[str, Board] = dict.fromkeys(TOPICS, SkillBoard())
        self._boards |= {"sign": Orrery(), "dice": self._stat_sheet, "weapon": rack, "trade": rack}
        self._boards |= {"role": Pillars(), "aspect": Fan()}
        self._chose: Chose | None = None  # the pick whose outcome is being played
        self._peek = Peek()
        self._news = ""  # what it has changed
        self._played_on: DotState | None = None  # undo swaps the view, which voids both

    @property
    def is_open(self) -> bool:
        return self._picking is not None

    @property
    def _picking(self) -> Picking | None:
        table, request = self.table, self.table.request
        if table.playback.pause:
            return None
        if isinstance(request, Choose) and request.topic in TOPICS:
            return Picking(table, request, None, self._peek if request.topic in _PEEKED else None)
        coming = next(iter(table.playback.upcoming), None)
        if isinstance(coming, Chose) and coming.request.topic in TOPICS:
            return Picking(table, coming.request, None)
        chose = self._chose if self._played_on is self.view else None
        if chose is None:
            return None
        is_its_roll = isinstance(request, Roll) and chose.request.topic in _ROLLED_HERE
        is_bot_naming = isinstance(request, Text) and table.match.is_bots_turn
        if request is None or is_its_roll or is_bot_naming or request.topic in _ASKED_OVERHEAD:
            return Picking(table, chose.request, chose.option)
        return None

    def react(self, event: Event) -> float:
        if self._played_on is not self.view:
            self._played_on, self._chose, self._news = self.view, None, ""
        match event:
            case Chose() if event.request.topic in TOPICS:
                self._chose, self._news = event, ""
                return self._land(event)
            case Chose() if event.request.topic in _ASKED_OVERHEAD and not self.view.fight:
                pass
            case DicePlaced() if event.seat in self.table.match.settings.bots:
                self.table.playback.hurry()  # a bot need not ponder each of six dice
            case SyncChanged() if self.view.challenge or self._chose:
                self._news = self.table.spell(event.describe(self.view))
            case SkillLearned() if event.level == EXPERT:
                self._news = self.table.spell(event.describe(self.view))
                return NEWS_SECONDS
            case ChallengeChanged(challenge=None) | PageTurned():
                self._chose, self._news = None, ""
            case Chose() | Said(is_remark=False) | Named() | Invited():
                self._chose = None
        if self.view.fight:
            self._chose = None
        return 0

    def _land(self, chose: Chose) -> float:
        """Send a pick to its hero. Give the seconds to watch it for."""
        table, option, seat = self.table, chose.option, chose.request.seat
        if option.verb == "place":
            return 0
        if chose.request.topic not in _MAKING:
            return GLANCE_SECONDS
        is_flown = option.id != "done" and not table.hand.is_dropping
        table.motions.sound("sparkle", FLIGHT_SECONDS if is_flown else 0)
        if is_flown:
            send_art(
                table.motions,
                option.art,
                lambda: table.spots.get(("offer", option.id)),
                lambda: table.spots.get(("figure", seat)),
                FLIGHT_SECONDS,
            )
        return LANDING_SECONDS

    def bring_forward(self, option_id: str) -> None:
        if self.choice_of("dice") and option_id.startswith("place:"):
            self._stat_sheet.take_up(int(option_id.partition(",")[2]))

    def instruction(self, request: Request) -> str:
        if not isinstance(request, Choose) or request.topic not in _MAKING:
            return ""
        if peeked := self._peek.within(request):
            return words("sheets.tap-again", name=self.table.spell(peeked.label))
        if request.topic == "skill" and self._has_just_picked(request):
            return words("sheets.skill.again")
        if request.topic == "dice" and request.seat is not None:
            if (sides := self._stat_sheet.held) and not self.table.hand.is_dragging:
                return words("sheets.dice.put", sides=sides)
            if len(self.view.heroes[request.seat].dice) == len(Stat):
                return words("sheets.dice.full")
        return words(f"sheets.{request.topic}.do")

    def _has_just_picked(self, request: Choose) -> bool:
        last = self._chose.request if self._chose and self._played_on is self.view else None
        return last is not None and (last.topic, last.seat) == (request.topic, request.seat)

    def compose(self, frame: Frame, area: Rect) -> None:
        picking = self._picking
        assert picking
        board, story = self._boards[picking.request.topic], self._story(picking)
        places = lay_out(frame.m, area, story, has_caption=board.has_caption)
        frame.panel(area, theme.PAPER, theme.INK, 16, has_shadow=True)
        frame.text(places.text, places.story, theme.STORY.sized(26))
        compose_portrait(frame, places.picture, picking)
        if board.has_caption:
            frame.still(draw_caption, places.caption, self._caption(frame, board, picking))
        board.compose(frame, places.board, picking)

    def _story(self, picking: Picking) -> str:
        if picking.request.topic == "idea-skill" and picking.hero:
            return words("sheets.idea-skill.tell", name=picking.hero.name)
        told = self.table.playback.narration.text or self.table.spell(picking.request.prompt)
        has_news = self.view.challenge and self._played_on is self.view
        return f"{told} {self._news}".strip() if has_news else told

    def _caption(self, frame: Frame, board: Board, picking: Picking) -> Caption:
        if picking.chosen and self._news and not self.view.challenge:
            return Caption(self._news)
        if option := picking.attended(frame):
            return board.caption(picking, option)
        return Caption(words(f"sheets.{picking.request.topic}.peek"))
