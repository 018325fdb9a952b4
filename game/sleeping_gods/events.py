"""What happens to the voyage: its turns, the ship, the stores and the story."""

from copy import deepcopy
from typing import ClassVar, Literal

from game.engine.events import Event, PageTurned, State
from game.engine.words import Words, phrase
from game.sleeping_gods.captions import amount_of, find_captions, listed, place_name
from game.sleeping_gods.cast import cast, every_card
from game.sleeping_gods.state import ACTIONS, GodsState, Player, Sailor, Stage, Store
from game.sleeping_gods.storybook import storybook

Cause = Literal["crew", "ship"]  # of a defeat


class Gathered(Event, frozen=True):
    players: tuple[Player, ...]
    crew: tuple[Sailor, ...]
    is_gentle: bool
    is_brutal: bool

    def apply(self, state: GodsState) -> None:
        state.players = deepcopy(list(self.players))
        state.crew = {sailor.id: deepcopy(sailor) for sailor in self.crew}
        state.is_gentle, state.is_brutal = self.is_gentle, self.is_brutal


class TurnBegan(Event, frozen=True):
    turn: int
    seat: int

    def apply(self, state: GodsState) -> None:
        state.turn, state.active, state.stage, state.actions = self.turn, self.seat, "ship", ACTIONS

    def describe(self, state: GodsState) -> Words:
        return phrase("log.turn", n=self.turn, name=state.name_of(self.seat))


class StageReached(Event, frozen=True):
    stage: Stage

    def apply(self, state: GodsState) -> None:
        state.stage = self.stage


class ActionUsed(Event, frozen=True):
    left: int

    def apply(self, state: GodsState) -> None:
        state.actions = self.left

    def describe(self, state: GodsState) -> Words:
        return phrase("log.action-used" if self.left else "log.last-action", n=self.left)


class Counted(Event, frozen=True):
    store: Store
    by: int
    now: int

    def apply(self, state: GodsState) -> None:
        setattr(state, self.store, self.now)

    def describe(self, state: GodsState) -> Words:
        amount = amount_of(self.store, abs(self.by))
        return phrase("log.gained" if self.by > 0 else "log.lost", amount=amount, now=self.now)


class FigureMoved(Event, frozen=True):
    room: str

    def apply(self, state: GodsState) -> None:
        state.figure = self.room


class ShipChanged(Event, frozen=True):
    """A room is damaged or repaired."""

    room: str
    by: int
    now: int  # its damage

    def apply(self, state: GodsState) -> None:
        state.damage[self.room] = self.now

    def describe(self, state: GodsState) -> Words:
        key = "log.ship-damaged" if self.by > 0 else "log.ship-repaired"
        return phrase(key, room=cast().rooms[self.room].name, n=abs(self.by), all=state.ship_damage)


class Found(Event, frozen=True):
    reveals: ClassVar[bool] = True
    token: int

    def apply(self, state: GodsState) -> None:
        state.finds.append(self.token)

    def describe(self, state: GodsState) -> Words:
        captions = find_captions(cast().search[self.token])
        return phrase("log.found", list=listed([it.words for it in captions]))


class SearchEnded(Event, frozen=True):
    kept: int

    def apply(self, state: GodsState) -> None:
        state.finds = []


class Sailed(Event, frozen=True):
    region: str
    is_jump: bool = False  # towed or carried, and not to the next region

    def apply(self, state: GodsState) -> None:
        state.region = self.region

    def describe(self, state: GodsState) -> Words:
        page = storybook().pages[state.here.page].title
        return phrase("log.jumped" if self.is_jump else "log.sailed", region=self.region, page=page)


class EventDrawn(Event, frozen=True):
    reveals: ClassVar[bool] = True
    id: str

    def apply(self, state: GodsState) -> None:
        state.event, state.events_gone = self.id, state.events_gone + 1
        state.events_now.append(self.id)
        if self.id not in state.events_seen:
            state.events_seen.append(self.id)

    def describe(self, state: GodsState) -> Words:
        return phrase("log.event", title=storybook().events[self.id].title, n=state.turns_left)


class EventsDiscarded(Event, frozen=True):
    count: int

    def apply(self, state: GodsState) -> None:
        state.events_gone += self.count

    def describe(self, state: GodsState) -> Words:
        return phrase("log.events-discarded", n=self.count, left=state.turns_left)


class OngoingSet(Event, frozen=True):
    id: str
    is_on: bool

    def apply(self, state: GodsState) -> None:
        state.ongoing = _with(state.ongoing, self.id, self.is_on)

    def describe(self, state: GodsState) -> Words:
        title = storybook().events[self.id].title
        return phrase("log.ongoing" if self.is_on else "log.ongoing-over", title=title)


class OngoingStruck(Event, frozen=True):
    """Its effects come next."""

    id: str

    def describe(self, state: GodsState) -> Words:
        return phrase("log.ongoing-struck", title=storybook().events[self.id].title)


class PassEnded(Event, frozen=True):
    is_last: bool

    def apply(self, state: GodsState) -> None:
        state.passes, state.is_finale = state.passes + 1, self.is_last
        state.events_gone, state.events_now = 0, []

    def describe(self, state: GodsState) -> Words:
        return phrase("log.finale" if self.is_last else "log.new-pass", n=state.turns_left)


class Read(Event, frozen=True):
    """The book opens at a paragraph, and what has been read can't be unread."""

    reveals: ClassVar[bool] = True
    id: str

    def apply(self, state: GodsState) -> None:
        paragraph, state.paragraph = storybook().paragraphs[self.id], self.id
        if paragraph.title or paragraph.scene or paragraph.figure:
            state.staged = self.id


class Opened(PageTurned, frozen=True):
    """Whatever lay on the last page is put away."""

    def apply(self, state: State) -> None:
        assert isinstance(state, GodsState)
        state.page = self.page
        state.paragraph = state.staged = state.event = ""
        state.finds, state.wares, state.challenge, state.fight = [], [], None, None


class Explored(Event, frozen=True):
    place: str

    def apply(self, state: GodsState) -> None:
        if self.place not in state.seen:
            state.seen.append(self.place)

    def describe(self, state: GodsState) -> Words:
        return phrase("log.explored", n=len(state.seen))


class RetrySet(Event, frozen=True):
    place: str
    is_on: bool

    def apply(self, state: GodsState) -> None:
        state.retry = _with(state.retry, self.place, self.is_on)


class ChoiceDone(Event, frozen=True):
    key: str

    def apply(self, state: GodsState) -> None:
        state.done.append(self.key)


class KeywordSet(Event, frozen=True):
    keyword: str
    is_on: bool

    def apply(self, state: GodsState) -> None:
        state.keywords = _with(state.keywords, self.keyword, self.is_on)

    def describe(self, state: GodsState) -> Words | None:
        if quest := storybook().quests.get(self.keyword):
            key = "log.quest" if self.is_on else "log.quest-done"
            return phrase(key, title=quest.title, place=place_name(quest.to))
        note = storybook().notes.get(self.keyword)
        return phrase("log.noted", note=note) if note and self.is_on else None


class TotemGained(Event, frozen=True):
    id: str

    def apply(self, state: GodsState) -> None:
        state.totems.append(self.id)

    def describe(self, state: GodsState) -> Words:
        return phrase("log.totem", name=every_card()[self.id].name, n=len(state.totems))


class CardGained(Event, frozen=True):
    id: str
    holder: str = ""  # of a weapon

    def apply(self, state: GodsState) -> None:
        (state.crew[self.holder].weapons if self.holder else state.cards).append(self.id)

    def describe(self, state: GodsState) -> Words:
        card = every_card()[self.id].name
        if self.holder:
            return phrase("log.armed", name=state.crew[self.holder].name, card=card)
        return phrase("log.card", card=card)


class MarketOpened(Event, frozen=True):
    reveals: ClassVar[bool] = True
    wares: tuple[str, ...]

    def apply(self, state: GodsState) -> None:
        state.wares = list(self.wares)

    def describe(self, state: GodsState) -> Words:
        names = listed([cast().cards[it].name for it in self.wares])
        return phrase("log.wares", list=names) if names else phrase("log.no-wares")


class Bought(Event, frozen=True):
    slot: int

    def apply(self, state: GodsState) -> None:
        state.bought.append(state.wares[self.slot])
        state.wares[self.slot] = ""


class Defeated(Event, frozen=True):
    cause: Cause

    def apply(self, state: GodsState) -> None:
        state.defeats, state.stage, state.actions = state.defeats + 1, "actions", 0

    def describe(self, state: GodsState) -> Words:
        return phrase(f"log.defeat.{self.cause}")


def _with(words: list[str], word: str, is_on: bool) -> list[str]:
    return [it for it in words if it != word] + [word] * is_on
