"""The table while a step is played, and the small things that every rule does at it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.dot_dungeon.dice import MOST_DICE, Dice, amount_in
from game.dot_dungeon.events import Counted, Done, KeywordSet, Span
from game.dot_dungeon.state import Counter, DotState, Hero
from game.engine.events import Emit, Said
from game.engine.options import seat_in
from game.engine.requests import TEAM, Asking, Cell, Choose, Faces, Need, Option, Roll
from game.engine.settings import Settings
from game.engine.words import Phrase, Words, phrase

_ONE_BY_ONE = ("strike", "loot", "foil", "spell", "types", "hex", "weather")  # topics of rolls


class Interruption(Exception):
    """Ends the step from however deep in a rule."""


class OutOfSync(Interruption):
    pass


class Whisked(Interruption):
    """Magic carries the party off."""

    def __init__(self, to: Cell) -> None:
        self.to = to


@dataclass(slots=True)
class Quest:
    state: DotState
    settings: Settings
    emit: Emit

    def say(self, key: str, /, **blanks: Words | int) -> None:
        self.emit(Said(phrase(key, **blanks)))

    def remark(self, key: str, /, **blanks: Words | int) -> None:
        state = self.state
        variant = state.sync + state.bytes + state.day + len(state.visited)
        self.emit(Said(Phrase(key, blanks, variant), is_remark=True))

    def count(self, counter: Counter, by: int, why: Words = "") -> None:
        """Change a shared counter, which stops at 0."""
        before: int = getattr(self.state, counter)
        if by := max(by, -before):
            self.emit(Counted(counter, by, before + by, why))

    def set_keyword(self, keyword: str, *, is_on: bool = True) -> None:
        if (keyword in self.state.keywords) != is_on:
            self.emit(KeywordSet(keyword, is_on))

    def mark(self, deed: str, span: Span = "done_today") -> bool:
        """Note a deed, and say whether this is its first time."""
        if deed in getattr(self.state, span):
            return False
        self.emit(Done(deed, span))
        return True


def choose(
    topic: str, hero: Hero | None, offers: Iterable[Option], /, **blanks: Words | int
) -> Choose:
    """Ask a hero, or with None the whole table."""
    if hero is None:
        return Choose(topic, TEAM, Phrase(f"ask.{topic}", blanks), tuple(offers))
    prompt = Phrase(f"ask.{topic}", {"name": hero.name, **blanks})
    return Choose(topic, hero.seat, prompt, tuple(offers))


def hero_option(hero: Hero, note: Words | None = None, chance: float | None = None) -> Option:
    return Option(f"hero:{hero.seat}", hero.name, note, seat=hero.seat, chance=chance)


def pick_hero(topic: str, heroes: Sequence[Hero], /, **blanks: Words | int) -> Asking[Hero]:
    """Let the table pick, if there is more than one."""
    if len(heroes) == 1:
        return heroes[0]
    answer = yield choose(topic, None, map(hero_option, heroes), **blanks)
    return next(hero for hero in heroes if hero.seat == seat_in(answer))


def at_least(label: Words, target: int) -> Need:
    return Need(label, max(1, target), is_minimum=True)


def hero_rolls(
    topic: str, hero: Hero, dice: Dice, need: Need | None = None, bonus: int = 0
) -> Roll:
    prompt = phrase(f"roll.{topic}", name=hero.name)
    return Roll(topic, hero.seat, prompt, dice, need, bonus=bonus, counts_each=topic in _ONE_BY_ONE)


def host_rolls(
    topic: str, dice: Dice, roller: Words = "", need: Need | None = None, *, group: Words = ""
) -> Asking[Faces]:
    """Roll as the game master does, a tray at a time. One `roller` may roll for a `group`."""
    roller, faces = roller or Phrase("host"), list[int]()
    prompt = phrase(f"roll.{topic}", name=group or roller)
    need = need if len(dice) <= MOST_DICE else None
    for start in range(0, len(dice), MOST_DICE):
        handful = dice[start : start + MOST_DICE]
        faces += yield Roll(
            topic,
            TEAM,
            prompt,
            handful,
            need,
            roller=roller,
            is_hosted=True,
            counts_each=topic in _ONE_BY_ONE,
        )
    return tuple(faces)


def roll_amount(written: str, topic: str = "amount") -> Asking[int]:
    amount = amount_in(written)
    return amount if isinstance(amount, int) else sum((yield from host_rolls(topic, amount)))
