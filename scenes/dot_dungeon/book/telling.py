"""What the left page shows and says, and how that follows the events."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.captions import standing_text
from game.dot_dungeon.events import Dawned, Staged
from game.dot_dungeon.fight_events import FightEnded
from game.dot_dungeon.looks import stage_of
from game.dot_dungeon.state import CHALLENGE_LENGTH, DotState, Hero
from game.engine.events import Chose, Event, PageTurned, Said
from game.engine.requests import Text
from game.engine.words import Phrase
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words

_MOB_ART = "dot/mob-"


def changes_picture(view: DotState, event: Staged) -> bool:
    return stage_of(replace(view, reading=event.paragraph)) != stage_of(view)


class Telling(Part):
    _of_view: DotState | None = None  # an undo brings another view
    _standing = ""  # said while nothing else is
    _gone: frozenset[str] = frozenset()  # the art of mobs that the story has yet to send away
    _is_arriving = False  # the dice have yet to say who is here

    def _follow_jump(self) -> None:
        if self._of_view is not self.view:
            self._of_view, self._standing = self.view, standing_text(self.view)
            self._gone, self._is_arriving = self._just_beaten(), False

    def _just_beaten(self) -> frozenset[str]:
        """While loot is shared out, the page has yet to hear that its mobs are gone."""
        said = [it.words.key for it in self.table.match.narration if isinstance(it.words, Phrase)]
        if "fight.won" not in said:
            return frozenset()
        return frozenset(art for art in stage_of(self.view).figures if art.startswith(_MOB_ART))

    def react(self, event: Event) -> float:
        self._follow_jump()
        if isinstance(event, FightEnded) and event.outcome == "won" and self.view.fight:
            self._gone = frozenset(breed(kind).art for kind in self.view.fight.bands)
        elif isinstance(event, PageTurned | Staged) or (
            isinstance(event, Chose) and event.request.topic == "page"
        ):
            self._gone = frozenset()
        if isinstance(event, Staged) or (isinstance(event, Said) and not event.is_remark):
            self._is_arriving = False
        if isinstance(event, PageTurned):
            self._is_arriving = True
            self._standing = words("book.arriving")
        elif isinstance(event, Said):
            self._standing = self.table.spell(event.words)
        elif isinstance(event, Dawned):
            self._standing = words("book.dawn")
        elif isinstance(event, Staged | FightEnded):
            self._standing = ""
        return 0

    @property
    def text(self) -> str:
        self._follow_jump()
        table, view = self.table, self.view
        if table.choice and table.choice.topic == "page":
            self._is_arriving = False
            is_between_rooms = view.is_delving and view.at == view.page and bool(view.reading)
            self._standing = words("book.between-rooms") if is_between_rooms else ""
            self._standing = self._standing or standing_text(view)
        if view.challenge and not table.playback.narration.text:
            return words("book.tally.rule", n=CHALLENGE_LENGTH)
        return table.playback.narration.text or self._standing

    @property
    def guests(self) -> Sequence[str]:
        self._follow_jump()
        view = self.view
        if view.meeting:
            arts = [breed(view.meeting.kind).art] * view.meeting.count
        elif view.challenge:
            arts = [breed(view.challenge.kind).art]
        else:
            arts = [] if self._is_arriving else list(stage_of(view).figures)
        return [art for art in arts if art not in self._gone]

    @property
    def heroes(self) -> Sequence[Hero]:
        """Whoever is being named or drawn on has the picture to themself."""
        table, heroes = self.table, self.view.heroes
        is_personal = table.invitation or isinstance(table.request, Text)
        seat = table.acting_seat if is_personal else None
        return heroes if seat is None else heroes[seat : seat + 1]
